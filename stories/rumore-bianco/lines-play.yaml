# From the first Reception on, the operator is an old comrade who only keeps the line open.
lines:
  reception_first: >-
    Adesso devo venire a cercarvi. Finché non vi trovo siete solo ombre nel rumore, e un'ombra al
    massimo bisbiglia. Chiedetevi l'un l'altro che cosa ricordate. Farete presto.
  reception_opens:
    - Vi sto perdendo. Alzate i Segnali, tutti quanti.
    - La linea se ne va. Tirate su i Segnali e contateli.
    - Per ora non prendo altro. Segnali in alto, per favore.
    - Ecco che torna il rumore. Mostratevi i Segnali.
    - Devo far riposare la batteria. Alzate i Segnali, che si possano contare.
    - Vi sento sempre più lontani. Su i Segnali, e guardate come siete messi.
    - Il tempo si guasta. Ognuno alzi i suoi Segnali.
    - Devo andare a trovare i vostri. Prima, però, alzate i Segnali.
    - Qualcuno si gratta contro l'antenna. Sarà il mulo. Su i Segnali, intanto che vado a vedere.
    - È partita una valvola. Ci metto un po' di carta, e fino a giovedì regge. Alzate i Segnali.
    - C'è un peschereccio che vi parla sopra. Svelti, su i Segnali.
    - Devo levarmi un momento le cuffie. Fate vedere i Segnali ai compagni.
  deck_empty:
    - Non ho più Mementi da portarvi. Scambiate finché potete. Finiti gli scambi, abbiamo finito.
    - Nella scatola non ci sono più Mementi. Si va avanti finché scambiate, e non oltre.
    - I Mementi sono finiti, purtroppo. La prima Ricezione senza scambi sarà anche l'ultima.
  promotion:
    - "{soldier}, il Sergente sei tu."
    - "I galloni se li cuce {soldier}. Ecco il vostro Sergente."
    - "{soldier}, sei promosso Sergente. La paga resta quella."
    - "Se ho contato bene, {soldier}, il Sergente sei tu."
    - "Dritto con la schiena, {soldier}. Qui il Sergente sei tu."
    - "Qualcuno deve pur fare il Sergente. Tocca a te, {soldier}."
    - "Finché non torno comandi tu, Sergente {soldier}."
    - "Sergente {soldier}, la compagnia è tua."
    - "Sei Sergente, {soldier}. Il mulo resta un tuo superiore."
    - "Ti ho segnato come Sergente, {soldier}. A matita."
  takes_over: "{soldier}, da adesso il Sergente lo fai tu."
  rank_nobody: >-
    Nessuno di voi ha un Segnale, quindi niente Sergente. Aspettatemi, e parlate solo sottovoce.
  rank_unbooked:
    - >-
      Chi ne ha di più è Sergente. A parità, decide il Segnale più recente. Sergente, alza un
      Segnale fuori sintonia, se ce l'hai.
    - >-
      Fa il Sergente chi ha più carte. Se siete pari, conta la più fresca. Sergente, se puoi,
      mostra un Segnale fuori sintonia.
    - >-
      Contate voi. Chi ha più Segnali è Sergente, e a parità vale l'ultimo arrivato. Se ha un
      Segnale fuori sintonia, lo alzi.
    - >-
      I galloni vanno al più ricco. Fra due ricchi, a quello arricchito da poco. Sergente, cerca un
      Segnale fuori sintonia da offrire.
  hold_up:
    - Alza un Segnale fuori sintonia, e vediamo chi lo vuole.
    - Scegli un Segnale fuori sintonia, e mostralo in giro.
    - Fai vedere a tutti un Segnale fuori sintonia.
    - Scegli un Segnale fuori sintonia che daresti via, e tienilo bene in alto.
    - Metti sul mercato un Segnale fuori sintonia.
    - Mostra alla compagnia uno dei tuoi Segnali fuori sintonia.
    - Hai in mano il ricordo di un altro. Alza un Segnale fuori sintonia.
    - Alza un Segnale fuori sintonia, con l'aria di chi non ha bisogno di vendere.
  nothing_to_offer:
    - Il guaio è che non hai niente da barattare.
    - Solo che in mano non hai niente da dar via.
    - Però ti manca la merce per trattare.
  offers:
    - >-
      Chi ha un Segnale fuori sintonia adesso può offrirlo. Sergente, se vedi il tuo Codice, puoi
      prenderlo.
    - Fate le vostre offerte, se vi va. Solo Segnali fuori sintonia. Il Sergente cerca il suo Codice.
    - >-
      Chi offre un Segnale fuori sintonia? Non è un obbligo. Sergente, puoi prendere soltanto il
      tuo Codice.
    - Ci sono offerte? Il Sergente vuole un Segnale con il suo Codice. Prugne non ne vuole.
    - Chi ha il Codice del Sergente può offrirlo. Oppure può tenerselo, e guardare che faccia fa.
  either_outcome:
    - >-
      Se hai scambiato, Sergente, leggi a bassa voce. Poi indica l'uomo della mia ultima storia, e
      recitatela tutti insieme. Se non hai scambiato, scegli un capro espiatorio per lo Schiaffo del
      soldato.
    - >-
      Hai scambiato, Sergente? Allora leggi a bassa voce. Poi scegli l'uomo della mia ultima storia,
      e falla recitare alla compagnia. Altrimenti c'è lo Schiaffo del soldato, e il capro espiatorio
      lo scegli tu.
    - >-
      Se l'affare si è fatto, il Sergente legge. Poi indica l'uomo della mia ultima storia, e la
      recitate tutti. Se non si è fatto, trova un capro espiatorio per lo Schiaffo del soldato.
  trade_made:
    - "{soldier} e {partner}, scambiatevi i Segnali. Sergente, quello è tuo. Leggilo a bassa voce."
    - >-
      Affare fatto. {soldier} e {partner}, fate cambio. Hai il tuo Codice, Sergente. Leggi a bassa
      voce.
    - >-
      Daglielo, {partner}, e prendi il suo. Quel Segnale torna a casa, {soldier}. Leggilo a bassa
      voce.
    - >-
      Fai cambio con {partner}, Sergente {soldier}. Te l'ha portato lui fin qui. Leggilo a bassa
      voce.
    - >-
      {soldier} e {partner}, scambiatevi le carte. Al furiere non diciamo niente. Leggi a bassa
      voce, Sergente.
  trade_both_attuned:
    - "Anche tu hai il tuo Codice, {soldier}. Puoi leggerlo."
    - "E quello lì è tuo, {soldier}. Puoi leggere anche tu."
  trade_reading:
    - Fai pure con calma. [pause 10]
    - Voialtri, guardate da un'altra parte. [pause 10]
    - Non c'è fretta. La linea la tengo io. [pause 10]
    - Leggilo due volte. Con le lettere facevamo sempre così. [pause 10]
  camaraderie:
    - >-
      Secondo te, chi era l'uomo della mia ultima storia? Indicalo. Puoi anche essere tu. La
      compagnia la recita finché non torno.
    - >-
      Allora, Sergente, di chi parlava la mia ultima storia? Indicalo, anche se sei tu. Poi
      recitatela tutti, da cima a fondo.
    - >-
      Quando hai finito, scegli l'uomo della mia ultima storia. Gli altri si prendono una parte a
      testa. Recitatela per lui, e andate avanti finché non mi sentite.
    - >-
      E chi era, quello dell'ultima storia? Decidi tu, Sergente. Indicalo, e la compagnia la reciti
      così com'è andata.
    - >-
      Adesso regala la mia ultima storia a uno della compagnia. Anche a te, se vuoi. Mettetelo in
      mezzo, e recitatela intorno a lui.
    - >-
      Hai riavuto qualcosa, Sergente, e ora tocca a te dare. Indica l'uomo della mia ultima storia.
      Voialtri, aiutatelo a viverla di nuovo.
    - >-
      Ora metti via il Segnale, e indica il soldato della mia ultima storia. Io l'ho vista solo da
      fuori. Recitatela fra voi, e metteteci quello che mi è sfuggito.
    - >-
      Alla fornace facevamo teatro con meno di così. Sergente, decidi chi era l'uomo della mia
      ultima storia. Voialtri, trovatevi una parte e recitatela.
  scapegoat:
    - Qualcuno la deve pagare. Sergente, scegli un capro espiatorio.
    - Il Sergente ha la luna storta. Adesso sceglierà un capro espiatorio.
    - Di qualcuno sarà pure la colpa. Scegli il tuo capro espiatorio, Sergente.
    - Allora si gioca allo Schiaffo del soldato. Sergente, nomina un capro espiatorio.
    - Per un Sergente sfortunato ci vuole un capro espiatorio. Serviti pure.
    - Voialtri, fate finta di lavorare. Il Sergente cerca un capro espiatorio.
    - >-
      Con questo gioco abbiamo fatto passare sette settimane in un campo di barbabietole. Sergente,
      indica il capro espiatorio.
    - Lì dove siete non c'è altro da fare. Trova un capro espiatorio, Sergente.
    - >-
      Il regolamento prevede un capro espiatorio. Il furiere li ha finiti, quindi provvede il
      Sergente.
    - La colpa è come l'acqua, va sempre in giù. Sergente, chi è il capro espiatorio?
    - >-
      Potresti protestare col Maggiore, ma è sordo dalla parte dove ti metti. Scegli un capro
      espiatorio, Sergente.
  scapegoat_named:
    - "Tocca a te, {soldier}. Copriti gli occhi e porgi la mano."
    - "Che scalogna, {soldier}. Occhi coperti, mano dietro la schiena."
    - "{soldier}, girati di spalle, e fuori la mano."
    - "Fatti avanti, {soldier}. E voialtri, andateci piano."
    - "Lo schiaffo se lo becca {soldier}. Colpisce uno solo, e senza esagerare."
    - "Niente di personale, {soldier}. Una mano sugli occhi, e fuori l'altra."
  scapegoat_right:
    - Ci ha preso, e il divertimento è finito. Aspettatemi in silenzio.
    - Che fiuto. E adesso non avete più niente da dirvi. Sedetevi e aspettate.
    - Ha trovato il colpevole, e vi ha rovinato il gioco. Aspettate zitti.
    - Se l'è cavata. Restate lì col muso lungo, senza parlare.
    - Proprio lui. Giù quelle dita, e aspettate senza fiatare.
    - Ha riconosciuto la mano. Del resto l'ha stretta tante volte. Aspettatemi, e niente chiacchiere.
  scapegoat_mocked:
    - >-
      Hai sbagliato persona, {soldier}. Consegna al Sergente un Segnale in sintonia. La compagnia lo
      legge e ti prende in giro. Poi te lo ridanno.
    - >-
      Questa la paghi, {soldier}. Dai al Sergente un Segnale in sintonia. Lo leggono tutti, ci
      ridono sopra, e poi lui te lo rende.
    - >-
      Hai fatto cilecca. {soldier}, presta al Sergente un Segnale in sintonia. Voialtri, leggetelo a
      turno, fatevi una risata e restituitelo.
    - >-
      Non era lui, {soldier}. Un Segnale in sintonia al Sergente, per favore. Rideteci sopra tutti,
      e ridateglielo intero.
    - >-
      Un buco nell'acqua, {soldier}. Il Sergente si fa prestare un Segnale in sintonia. Voialtri,
      leggetelo con la voce più scema che avete, e poi rendetelo.
    - >-
      Sbagliato, e tu hai qualcosa da perdere. {soldier}, consegna un Segnale in sintonia. Quando
      hanno finito di sfottere, te lo riprendi.
  scapegoat_again:
    - Sbagliato, e non ha ricordi da perdere. Fate un altro giro.
    - Non ci ha preso, e non c'è niente da portargli via. Allora un altro giro.
    - Non era quello. Copriti gli occhi, si fa un altro giro.
    - Niente da fare. Non ha un pegno da pagare, e resta sotto un altro giro.
    - Dito sbagliato. Fuori di nuovo la mano, per un altro giro.
    - Ha accusato un amico. Fategli fare un altro giro.
  scapegoat_wrong_unbooked:
    - >-
      Ha fatto cilecca. Se ha dei Segnali in sintonia, ne consegna uno al Sergente. Leggetelo,
      rideteci sopra e restituitelo. Se non ne ha, fate un altro giro.
    - >-
      Non era lui. Ha un Segnale in sintonia? Allora lo presta al Sergente, voi ci ridete sopra e
      glielo rendete. Altrimenti, un altro giro.
    - >-
      Gli è andata male. Se non ha Segnali in sintonia, resta sotto un altro giro. Se ne ha uno, lo
      dà al Sergente. Leggetelo, rideteci sopra e restituitelo.
  roll_call: Fatemi controllare il registro. Alzate i Segnali, con i Codici verso di me.

  transmission_opens:
    - Eccovi qua. Vi ho ritrovati. Sentite questa.
    - Chiamo la compagnia. Se mi sentite, venite qui intorno.
    - Forse ho la frequenza. Venite vicino, e lasciatemi parlare.
    - La linea è aperta. Fermi tutti. Mi è tornata in mente una cosa.
    - Qui parla il vostro marconista. Sento strusciare dei piedi, quindi comincio.
    - Vi ho presi. È un filo di voce, ma fino a giovedì regge. Ascoltate.
    - Compagnia, qui è la radio. State buoni. Ho una storia su uno di voi.
    - La lancetta si è mossa. Dovete essere voi. State fermi e ascoltate.
    - Pronto, compagnia. Pronto, compagnia. [pause] Ah. Questo silenzio lo riconoscerei fra mille.
    - Ho messo l'antenna in cima al pero, ed eccovi qua. Trovatevi da sedere.
    - Siete i miei? Poco fa ho preso un'altra compagnia. Sono stati gentilissimi.
    - Piantate lì tutto, e venite alla radio. Ve ne racconto una, prima che mi scappi.
    - Ecco. Bastava appoggiarsi alla radio in un certo modo. Adesso non respirate.
    - Marconista a compagnia. Cercavo un'altra cosa, e ho trovato questa.
    - Vi prendo solo se tengo il filo in mano, perciò la faccio breve.
    - Ci siete tutti? No, non contatevi. Venite a sentire e basta.
  transmission_last: È l'ultima volta che riesco a raggiungervi. Venite vicino.
  story_skipped:
    - Quella lasciamola perdere. Eccone un'altra.
    - Quella lasciamola dov'è. Ne ho delle altre.
    - Quella può aspettare. Sentite questa.
  questions:
    - È tutto qui. Se volete, chiedete pure.
    - Domande? Vi dico quello che posso.
    - Chiedete, finché la linea tiene.
    - Io arrivo fin qui. Che cosa volete sapere?
    - Ho tempo per un paio di domande.
    - Se avete domande, questo è il momento.
    - Qualcuno vuole chiedermi una cosa. Lo sento da qui.
    - Ecco, è andata così. Chiedete pure, uno alla volta.
    - Su, chiedete. Mi fate un piacere.
    - Ho parlato abbastanza. Chi ha una domanda?
    - Io sono ancora in linea, se c'è qualcosa da chiedere.
    - Prendete fiato. Poi chiedetemi quello che vi serve.
    - Avrete delle domande. Al posto vostro, io ne avrei.
    - Io me la ricordo così. Se ho saltato qualcosa, chiedete.
    - Mi fermo qui. C'è qualcosa che volete sapere?
  # Each must suit any question, after any story.
  answer_unknown:
    - In quel momento avevo le cuffie. Dovrà dirmelo uno di voi.
    - Quella pagina del registro ha preso l'acqua. Voi che cosa ricordate?
    - Ne ho sentite tre versioni, e ho creduto a tutte e tre. Sentiamo la tua.
    - Una volta lo sapevo. L'avevo messo via bene, e una mattina non c'era più.
    - Lo chiedi a me? Io speravo di chiederlo a te.
    - Prova con quello accanto a te. Se ne sta zitto zitto.
    - Potrei inventare, ma tu sei più bravo. Mettilo nella tua storia.
    - L'esercito ha aperto una pratica, e poi l'ha persa. Quindi è come dici tu.
    - Ho promesso a uno di non dirlo mai. Se è lì con voi, può dirvelo lui.
    - Ci perdo il sonno anch'io. Se ti torna in mente, mi fai un favore.
    - Non me lo sono mai chiesto. Credevo che ci fosse tempo.
    - Proprio in quel punto ho solo fruscio. Riempilo tu.
    - Te lo può dire un uomo solo, ed è lì nella stanza con te.
    - Me l'hanno chiesto anche i tuoi, e io mi sono guardato le scarpe. Che cosa dovevo dire?
  answer_no_question:
    - Non ho sentito la domanda. Rifalla, bella chiara.
    - Mi è arrivato solo fruscio. Vieni più vicino alla radio, e chiedimelo ancora.
    - Sto diventando sordo come il Maggiore. Rifammi la domanda.
  contest_opens:
    - Basta domande. Ecco il Memento. Ditemi perché è vostro.
    - Questo Memento lo mandano da casa. Se lo prende la storia migliore.
    - Ho qui un Memento. Giù le mani, e fuori la voce. Di chi è?
    - Guardate questo Memento. Uno di voi lo conosce. Convincetemi.
    - Con le domande basta così. Chi ha una storia per questo Memento?
    - Ecco che cosa vi ho portato. Parlatemi di questo Memento, e fate in modo che ci creda.
    - >-
      Qualcuno è andato di sopra a prendere questo Memento, e non scendeva più. Ditemi che cos'era
      per voi.
    - Questo Memento stava in fondo a un cassetto, in un panno pulito. Chi sa dirmi perché?
    - Ho dovuto promettere di trattarlo bene, questo Memento. Di chi è, e come fate a saperlo?
    - Per me questo Memento è solo roba che viene da una casa. Raccontatemi la casa.
    - Questo Memento è arrivato avvolto nei giornali di una settimana. Perché tanto riguardo?
    - Due volte sono stati lì lì per buttarlo, questo Memento. Ditemi perché non ci sono riusciti.
    - Per portarvi questo Memento ho preso due corriere. Sarà meglio che sia di qualcuno.
    - Questo Memento me l'hanno dato sulla porta, senza una parola. Le parole mettetecele voi.
    - Ecco un altro Memento. Tenetelo pure in mano, e ditemi dove l'avete visto l'ultima volta.
  award_attuned:
    - >-
      Quel Segnale è in sintonia, {soldier}. Quello che c'è dentro è solo per te. Dopo dimmi un
      Messaggio all'orecchio, e io lo porto a casa.
    - >-
      È il tuo Codice, {soldier}. In sintonia. Aprilo, e tienilo per te. Se ricordi dell'altro,
      quello è il tuo Messaggio. Devo sentirlo solo io.
    - "In sintonia, {soldier}. Aprilo, e fai con calma. Io aspetto il tuo Messaggio. Dillo piano."
    - >-
      Avevi ragione, {soldier}. È in sintonia. Leggi che cosa ricordano i tuoi, e non dirlo agli
      altri. Poi mi avvicino per il tuo Messaggio.
    - >-
      Questo è in sintonia, {soldier}. Voialtri, lasciatelo leggere in pace. Quando è pronto, mi
      dice il suo Messaggio all'orecchio.
    - >-
      È un Segnale in sintonia, {soldier}. A casa hanno solo metà del ricordo. Leggi, e dammi
      sottovoce la tua metà. Sarà il tuo Messaggio.
  award_unattuned:
    - "Quel Segnale è fuori sintonia, {soldier}. Tienilo chiuso, e ridammi il Memento."
    - >-
      Bella storia, {soldier}, ma è fuori sintonia. Tieni la carta senza leggerla. Il Memento
      devi ridarmelo.
    - "Fuori sintonia, purtroppo. Tieni la carta, {soldier}, e non aprirla. Dammi il Memento."
    - "È di un altro, {soldier}. Fuori sintonia. La carta resta chiusa, e il Memento torna a me."
    - >-
      E invece non era tuo, {soldier}. È fuori sintonia. Tieni il Segnale piegato, e restituisci il
      Memento.
    - >-
      È il ricordo di un altro, {soldier}. Fuori sintonia, quindi non si legge. Rendimi il Memento.
    - >-
      Ci avevo creduto, {soldier}, ma è fuori sintonia. Tienilo chiuso. Il Memento lo riprendo io.
    - >-
      Fuori sintonia, {soldier}. Ti sono arrivate le solite prugne. A te la carta, chiusa, e a me il
      Memento.
    - >-
      Storia giusta, frequenza sbagliata. È fuori sintonia, {soldier}. Tienilo da conto per un
      compagno, senza leggerlo, e dammi il Memento.

  # For the operator, when the box is empty or the books are wrong.
  next_more_trades: La scatola è vuota. Quando hanno finito, di' {say_out} per un'altra Ricezione.
  brief_more_trades: Per un'altra Ricezione, di' {say_out}.
  next_last_reception: >-
    La scatola è vuota. Se hanno scambiato, di' {say_trade}. Altrimenti di' {say_out}, e si va
    all'Epilogo.
  brief_last_reception: Per l'Epilogo, di' {say_out}.
  no_award: >-
    Non ho segnato nessun Memento. Se qualcuno l'ha vinto, di' {say_correction}, oppure
    {say_roll_call}.
  status_unbooked: >-
    Sul registro {count:manca un Memento già assegnato|mancano # Mementi già assegnati}. Per
    rimediare, di' {say_roll_call}.
  refuse_held_elsewhere: >-
    Così i Segnali {signal} sarebbero {count}, e non ce ne sono tanti. Gli altri mi risultano nelle
    mani di {soldiers}. Prima azzera le carte che ho segnato male. Per esempio, {say_holds_nothing}.

  house_last_next: >-
    Ecco una regola della casa. La prossima Trasmissione è l'ultima. Dopo, chi ha più Segnali in
    sintonia ritrova il suo Nome.
  house_last_now: >-
    Ecco una regola della casa. Questa Trasmissione è l'ultima. Dopo, chi ha più Segnali in
    sintonia ritrova il suo Nome.
  house_goal_differs: >-
    C'è una cosa diversa dalle vostre schede. Lì si parla di {printed:un Segnale|# Segnali} in
    sintonia. Stasera, per una regola della casa, {goal:ne basta uno|ne servono #}.
  house_goal: >-
    Ecco una regola della casa. Da adesso, per ritrovare il Nome,
    {goal:basta un Segnale|servono # Segnali} in sintonia.

  # The Epilogue, in the order that it is heard.
  epilogue_unnamed: >-
    Siamo quasi alla fine, e io ho perso il conto. Alzate tutti i Segnali in sintonia che avete. Chi
    ne ha di più li faccia vedere agli altri.
  # Only when the last chapter has not been told.
  epilogue_recap: >-
    Non vi ho mai detto com'è finita. Voi eravate di là dal fiume, in un mulino. Io ero rimasto
    sulla riva, con il mulo. Verso sera i nostri artiglieri mi hanno chiamato, per sapere chi c'era
    là dentro. Io non li ho sentiti, perché vi stavo cercando un po' di musica. Hanno sparato, e di
    voi non si è salvato nessuno. [pause 3]
  epilogue_last_day: |
    Mi resta da raccontare solo la notte. Quando i cannoni hanno smesso, si è messo a nevicare. Era
    la farina del mulino. È venuta giù per un'ora, su di me e sul mulo. Alla fine i morti sembravamo
    noi.

    Ho fatto l'appello al telefono da campo. L'ho fatto tutta la notte, finché i nomi sono diventati
    solo rumori. Da allora non sono più tornati a posto.

    A mezzanotte dovevo voltare la pagina del registro. Non ho ancora trovato il momento. Così per
    il mio registro è sempre mercoledì, e la compagnia tarda soltanto a rispondere. [pause 4]
  # In place of those two, when the last day is not part of the evening.
  epilogue_evening: |
    Qui è molto tardi. Sono in cucina, con l'antenna attaccata al filo del bucato. Ho ancora accanto
    il caffè che mi ero fatto quando abbiamo cominciato.

    Da quando sono tornato, mi siedo a questo tavolo tutte le sere. Finora non si sentiva niente, e
    io scrivevo, niente. Stanotte ho riempito undici pagine. Litigavate, proprio come allora.

    La valvola grande se ne sta andando, e non ne fanno più. È diventata del colore di un'albicocca.
    Allora provo ancora una volta, finché dura. Compagnia, chi c'è? [pause 4]
  # Only when the winner is level with others on Attuned Signals.
  epilogue_tie_to_most: >-
    Si decide per un soffio. {soldiers} hanno lo stesso numero di Segnali in sintonia. Allora conta
    chi ha più Segnali in tutto, ed è {soldier}.
  epilogue_tie_to_latest: >-
    Si decide per un soffio. {soldiers} hanno lo stesso numero di Segnali in sintonia, e contare gli
    altri non basta. Allora vince chi ha ricevuto un Segnale per ultimo, ed è {soldier}.
  epilogue_opens: >-
    Aspettate. [pause] Qualcuno risponde. Ti sento forte e chiaro, come se fossi qui nella stanza.
    Fatti avanti, {soldiers}. Io so chi sei.
  epilogue_opens_two: >-
    Aspettate. [pause] Qualcuno risponde. Siete in due, e vi parlate sopra, come al solito. Fatevi
    avanti, {soldiers}. Io so chi siete.
  epilogue_mementos:
    - >-
      A casa tua c'è una mensola, {soldier}, e guai se la spolvera un estraneo. I tuoi hanno
      conservato {mementos}. [pause]
    - >-
      Di te l'esercito ha solo una riga, {soldier}. I tuoi hanno {mementos}. Io so a chi darei
      retta. [pause]
  epilogue_memory:
    - Qualcuno di loro ha una cosa da dirti. [pause] {memory} [pause 3]
    - Questo arriva dal tavolo della tua cucina. [pause] {memory} [pause 3]
  epilogue_own_memory:
    - >-
      {soldier}, scegli uno dei tuoi Segnali in sintonia, quello che salveresti dal fuoco. Racconta
      a tutti che cosa ricordi. Non c'è più bisogno di parlare piano. [pause 20]
    - >-
      Mi hai ascoltato tutta la notte, {soldier}. Scegli un Segnale in sintonia, e racconta ad alta
      voce che cosa ricordi. Per una volta, una storia vorrei sentirla io. [pause 20]
  epilogue_farewells: Non mi sono dimenticato di voialtri.
  epilogue_farewell:
    - "{soldier}, adesso lo zaino puoi posarlo. Dove capita. Firmo io. [pause]"
    - "Addio, {soldier}. Per strada vado ancora dietro a quelli che camminano come te. [pause]"
    - "{soldier}, mi devi quattro sigarette. Vorrei che continuassi a dovermele. [pause]"
    - >-
      A casa apparecchiano ancora per te, {soldier}, per sbaglio. E quando se ne accorgono, lasciano
      il piatto dov'è. [pause]
    - "{soldier}, la tua tosse la riconoscerei fra diecimila. Copriti bene, e dormi. [pause]"
    - "Levati gli scarponi, {soldier}. Tutti e due. Non viene nessuno a svegliarti. [pause]"
    - "Hai avuto paura tante volte, {soldier}, ma c'eri sempre. Ce l'ho per iscritto. [pause]"
    - "{soldier}, mi ero preparato una cosa da dirti, e non la trovo più. Riguardati. [pause]"
  epilogue_farewell_all: >-
    Faccio l'appello ancora una volta, e non serve che rispondiate. {soldiers}. [pause 2] Facevate
    baccano, avevate le mani lunghe, e non vi pulivate mai le scarpe. Non ho più voluto a nessuno
    la metà del bene che volevo a voi. [pause]
  epilogue_before_name: >-
    Zitti, adesso. Il rumore se ne va. Non mi ricordavo più che sotto ci fosse qualcosa.
  epilogue_own_name: >-
    Ho qui il tuo Nome, soldato. Prendi la carta, aprila, e dillo ad alta voce. [pause 10]
  name: "{name}."
  # After the Name, if it is on a printed card.
  epilogue_name_card: >-
    È sulla carta con il tuo Codice. Prendila, aprila, e faccelo sentire dalla tua voce. [pause 10]
  epilogue_closes: |
    Tanto basta per trovare il posto dove siete tutti. Qualcuno verrà, porterà dei fiori, e
    sbaglierà i nomi degli altri.

    Dicevamo sempre, fino a giovedì regge. [pause] Ecco, è giovedì. Mettetevi giù. Stanotte non si
    monta di guardia, e io spengo la radio. [pause] Buonanotte, compagnia. [pause 6]

  # Out of role, so the players have no gender.
  debrief: |
    Il gioco è finito. Riaccendete le luci, poco alla volta. Sgranchitevi, e posate i Segnali.

    Non siete più soldati, e non avete più un Codice. A turno, dite il vostro vero nome. Poi, se vi
    va, raccontate un momento che portate con voi, e uno che preferite lasciare qui.
  debrief_scapegoat: >-
    La parte del capro espiatorio ha pesato soprattutto su {soldiers}. Il bersaglio era un soldato
    che non esiste. Che effetto fa, stare sotto? Il resto del gruppo ascolti, e dica grazie.
  debrief_closes: >-
    Parlare non è un obbligo, e non c'è nessuna fretta. Se qualcosa vi resta addosso, ditelo a
    qualcuno prima di tornare a casa. Grazie di aver giocato.
  sign_off: Fine delle trasmissioni. Buonanotte.
