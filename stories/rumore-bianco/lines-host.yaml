# What the set says when it runs the room: while the operator is away, or with none at all.
lines:
  # To the operator, as he goes and comes back. The account is one line of each group.
  away_message: Ricordati il Messaggio di {soldier}. Portalo ai suoi.
  away_leaving: Alla stanza penso io. Quando torni, di' {say_back}.

  account_trade: "Il Sergente era {soldier}, e ha scambiato con {partner}."
  account_no_trade: "Il Sergente era {soldier}, e non ci sono stati scambi."
  account_no_answer: >-
    Il Sergente è {soldier}. Di scambi non mi hanno detto niente, e non ne ho segnati.
  account_no_sergeant: Sono tutti senza Segnali, quindi non c'era un Sergente.
  account_unbooked: Non so che cosa hanno in mano, così il Sergente se lo sono scelto loro.

  account_won: Con questo la vittoria è di {soldiers}. Per l'Epilogo, di' {say_out}.
  account_camaraderie: Hanno recitato la tua ultima storia.
  account_right: "Il capro espiatorio era {soldier}, e ci ha preso."
  account_mocked: "Il capro espiatorio era {soldier}, e hanno riso di un suo ricordo."
  account_scapegoat: "Il capro espiatorio era {soldier}, e non ha pagato pegno."
  account_unfinished: Non avevano finito, quindi il resto tocca a te.
  account_waited: Ti hanno aspettato nel fruscio.

  # A Reception.
  away_opens:
    - >-
      Vado a trovare i vostri. Resto in ascolto, perciò se vi chiedo qualcosa parlate
      forte.
    - Ho delle visite da fare. La radio resta accesa, e vi sente.
    - A casa c'è qualcuno che chiede di me. Voi continuate, e rispondete a voce alta.
    - Devo uscire un momento. Ho lasciato le cuffie sul tavolo, quindi parlate forte.
  away_holds:
    - Basta così. Restate vicino alla radio, e aspettatemi. Solo sottovoce.
    - Adesso basta. Finché non vi ritrovo, c'è soltanto il rumore.
    - Riposatevi lì. Sono dai vostri, e non ci metto molto.
    - Fermatevi qui, e ascoltate un po' il fruscio. Pare pioggia. Vi ritrovo io.
  next_host_whisper: Parlate solo sottovoce, e aspettatemi.
  next_host_rank: Sergente, alza un Segnale fuori sintonia.
  next_host_unbooked: Vedetevela fra voi. Tra un momento si va avanti.
  next_host_offers: Sergente, quando hai deciso, dimmi con chi scambi. Oppure di' {say_no_trade}.
  brief_host_offers:
    - Allora, Sergente? Dimmi con chi scambi, oppure di' {say_no_trade}.
    - Chi scegli, Sergente? Oppure {say_no_trade}?
    - Se scambi, Sergente, dimmi con chi.
  next_host_giving: Quale Segnale gli dai, Sergente? Dimmi il Codice che c'è sopra.
  brief_host_giving: E che Codice c'è su quello che dai?
  offers_unanswered:
    - >-
      Non ho sentito parlare di scambi, e non ho scritto niente. Se ce n'è stato uno, dite
      {say_correction}.
    - >-
      Non mi è arrivato niente, e il registro resta com'era. Se avete scambiato, dite
      {say_correction}.
  next_host_scapegoat: Dimmi il suo Codice, Sergente.
  brief_host_scapegoat: ["A chi tocca?", Dammi il suo Codice., Sentiamo chi è.]
  next_host_guess: >-
    Quando {soldier} ha scelto, uno di voi mi dica {say_guessed_right}, oppure {say_guessed_wrong}.
  brief_host_guess:
    - Ditemi se indovina.
    - Indovina o sbaglia? Fatemi sapere.
    - Ditemi se ha indovinato o no.
  scapegoat_unanswered:
    - Non vi sento, e allora penso al peggio. Adesso lasciatelo stare.
    - Tenetevelo per voi, allora. Basta così.
  scapegoat_let_off:
    - Ha sbagliato di nuovo, e può bastare. Si rimetta pure la mano in tasca.
    - Non ci arriverà mai. Lasciatelo in pace, poveretto.
  next_host_camaraderie: >-
    Recitatela insieme. Vi dico io quando smettere, oppure dite voi {say_over}.
  next_host_mockery: Fatevi una risata, e rendete il Segnale. Poi dite {say_over}, o aspettatemi.
  next_host_waiting: C'è solo da aspettare. Per fare prima, dite {say_over}.
  next_host_won: Finita la lettura, dite {say_over}.
  next_host_held: Aspettate nel fruscio. Solo il marconista può aprire la linea.
  next_host_roll_call: >-
    Se ho segnato male le carte di qualcuno, correggetemi in questo modo. {say_holds}. Oppure,
    {say_holds_nothing}. Alla fine dite {say_over}.
  brief_host_roll_call: Ditemi le carte di un altro soldato, oppure dite {say_over}.
  refuse_holds_no_away: >-
    Sul mio registro, {soldier} non ha nessun Segnale {signal}. Dammi un altro Codice. Oppure di'
    {say_no_trade}, e più tardi avvisa il marconista.

  # The end of "what now".
  host_away: >-
    Se ho capito male, dite {say_correction}. Per una pausa dite {say_stand_by}, e poi {say_resume}.
    Quando torna, il marconista dice {say_back}.
  host_upkeep: >-
    In ogni momento potete dire {say_say_again}, {say_correction} e {say_stand_by}. Adesso potete
    dire anche cose come queste: {phrases}.
  host_call_sign: Quando parlate alla radio, cominciate sempre con la parola {call_sign}.

  # With no operator: the warm-up.
  briefing_no_operator: |
    Buonasera. Questo è Rumore bianco. Prima di cominciare, due parole fuori dal gioco.

    Stasera voi interpretate dei soldati morti, e io sono la radio. Il gioco parla di guerra, di
    morte e di lutto. C'è un po' di contatto fisico. Si striscia vicini, e si dà uno schiaffo
    leggero su una mano aperta. Ci sono anche delle prese in giro. Sono rivolte al soldato, mai a
    chi lo interpreta.

    Si può fare tutto da seduti. Si può fare tutto senza toccarsi, battendo su una sedia
    invece che sulla mano. Se preferite una delle due cose, ditelo adesso agli altri. Non serve
    spiegare perché.

    Io non vi vedo, quindi badate gli uni agli altri. Chiunque può fermare il gioco in qualsiasi
    momento, con le parole {say_cut}. Io resto in silenzio, finché uno di voi non dice {say_resume}.
    Chiunque può uscire dalla stanza, per un minuto o per tutta la sera.

    Se c'è un argomento di cui preferite non sentir parlare, ditemelo, adesso o fra un turno e
    l'altro. Per esempio, dite {say_avoid}.

    Per una pausa dite {say_stand_by}, e dopo {say_resume}. Se capisco male, dite {say_correction}.
    Se non sapete che fare, dite {say_what_now}. Io ascolto tutta la sera, e non conservo nessuna
    registrazione.

    Tenete a portata di mano la scatola dei Mementi. Accanto mettete i Nomi, senza aprirli. I vostri
    Codici sono {soldiers}. Ora studiate le schede, in silenzio. Quando avete finito, stendetevi a
    pancia in giù e chiudete gli occhi.
  next_host_briefing: Quando siete tutti stesi, uno di voi dica {say_over}.
  next_host_crawl: Continuate a strisciare, finché non chiamo il vostro Codice.
  next_host_crawl_done: Restate giù, fermi.
  next_host_slap: Giocate fra voi. Ve lo dico io, quando ne avete abbastanza.
  next_host_march: Seguite il Sergente, finché non chiamo il cambio.
  rules_no_operator: |
    Riposo. E questo era l'ultimo vero ordine che avevo in corpo. Sono solo il vostro marconista.
    Io sono tornato a casa e voi no. Ormai posso soltanto tenere aperta la linea. La radio è
    vecchia, ma come dicevamo noi, fino a giovedì regge.

    Ogni volta che vi raggiungo è una Trasmissione. Vi racconto una storia su uno di voi. Su chi,
    non lo so più. Poi c'è un Memento, una cosa da poco che i vostri hanno conservato. Io vi dico
    qual è, e voi lo tirate fuori dalla scatola.

    Lo vorrete tutti. E allora ognuno, a turno, racconta perché deve essere suo. Nessuno può
    smentirvi. Io non vi vedo, quindi le storie dovete giudicarle voi.

    Con ogni Memento arriva un Segnale, cioè una carta piegata. Dentro c'è un ricordo di uno di voi.
    Fuori c'è un Codice. Se il Codice è il vostro, il Segnale è in sintonia, e potete leggerlo. Con
    un altro Codice è fuori sintonia, e la carta resta chiusa.

    Quando vi perdo, è una Ricezione. Chi ha più Segnali è Sergente, e può scambiarne uno per avere
    il suo Codice. Se non ci riesce, se la prende con un capro espiatorio. Vi guido io, strada
    facendo.

    Contano solo i Segnali in sintonia, e {goal:ne basta uno|ne servono #}. Il primo che ci arriva
    ritrova il suo Nome. E poi potremo riposare tutti.
  next_host_rules: Funziona così. Quando siete pronti, dite {say_over}.
  has_left_no_operator: >-
    Mettete da parte i suoi Segnali. Se nella scatola ce ne sono con il Codice {soldier}, li salto
    io.

  # With no operator: a Transmission.
  next_host_story: Chiedete a voce alta, uno alla volta. Finite le domande, dite {say_over}.
  questions_close:
    - Con le domande basta così. Da casa hanno mandato qualcosa.
    - Dunque. Mi hanno dato una cosa per uno di voi.
    - Io ho parlato abbastanza. C'è un pacco.
    - Ecco che cosa sono venuto a portarvi.
    - Qualcuno è andato di sopra a prendere questa cosa, e non scendeva più.
    - Questa cosa ho dovuto promettere di trattarla bene.
  next_host_contest: >-
    Cercate nella scatola {memento}. È il numero {number}. Tenete coperto il suo Segnale, e quando
    ci siete dite {say_over}. Se non c'è, dite {say_redraw}.
  brief_host_contest:
    - Cercate {memento}, numero {number}.
    - Tirate fuori dalla scatola {memento}. È il numero {number}.
    - Vi serve il numero {number}, {memento}.
  host_fetch_by_number: >-
    Prendete dalla scatola il Memento numero {number}. Tenete coperto il suo Segnale, e quando ci
    siete dite {say_over}.
  memento_redrawn: Quello lasciatelo perdere. Ho qualcos'altro.
  refuse_last_memento: È l'ultimo. Al suo posto prendete un oggetto qualsiasi, e dite {say_over}.
  turns_open:
    - Di chi è questo Memento? Chi parla lo tiene in mano.
    - Uno di voi quell'oggetto lo conosce. Parlate a turno.
    - Fate girare il Memento, e convincetevi a vicenda.
    - È di uno di voi. Uno alla volta, mi raccomando.
  turns_short: La batteria è quasi scarica, quindi {seconds} secondi a testa.
  next_host_turns: >-
    {soldier}, raccontaci perché questo Memento è tuo. Quando hai finito di' {say_over}, come si fa
    alla radio.
  brief_host_turns:
    - Parla pure, {soldier}.
    - "{soldier}, a te la linea."
    - Adesso tu, {soldier}.
    - Sentiamo, {soldier}.
    - "{soldier}, tu che cosa ricordi?"
  turn_ends:
    - Ricevuto, {soldier}.
    - Grazie, {soldier}.
    - Ho sentito tutto, {soldier}.
    - Forte e chiaro, {soldier}.
    - È arrivato tutto, {soldier}.
  turn_passed:
    - Va bene così, {soldier}.
    - Sarà per un'altra volta, {soldier}.
  turn_lapses:
    - Ti sto perdendo, {soldier}. Grazie.
    - Fermiamoci qui, {soldier}. Grazie.
  nudge_silent:
    - >-
      Con calma, {soldier}. Dov'era quest'oggetto, l'ultima volta che l'hai visto? Oppure puoi dire
      {say_pass}.
    - >-
      Va bene qualsiasi cosa, {soldier}. Chi ti ha dato quest'oggetto? Se non ti viene niente, di'
      {say_pass}.
    - Non c'è fretta, {soldier}. Che odore ha? Puoi anche dire {say_pass}.
  nudge_finished:
    - C'è altro, {soldier}? Se hai finito, di' {say_over}.
    - Ti ascolto ancora, {soldier}. Se è tutto, di' {say_over}.
  nudge_long:
    - È bella, {soldier}, ma la linea non tiene. Vieni al dunque.
    - Io ti ascolterei tutta la notte, {soldier}, ma la batteria no. Come va a finire?
  next_host_vote: >-
    Adesso giudicate voi. Al mio tre, indicate chi ha raccontato meglio. Non vale indicare se
    stessi. Uno. [pause] Due. [pause] Tre. [pause 3] Contate le dita. Uno di voi mi dica la parola
    votiamo, e poi il Codice del vincitore. Se due sono pari, ditemelo.
  brief_host_vote:
    - >-
      Scegliete la storia migliore, esclusa la vostra. Uno. [pause] Due. [pause] Tre. [pause 2]
      Ditemi chi votate.
    - Pronti con il dito. Uno. [pause] Due. [pause] Tre. [pause 2] Chi votate?
    - Al tre indicate un compagno. Uno. [pause] Due. [pause] Tre. [pause 2] Chi votate?
  nudge_vote: >-
    Le vostre dita non le vedo. Ditemi chi votate, in questo modo. {say_gets_it}. Oppure dite,
    {say_tie}.
  propose_gets_it: Il Memento lo prende {soldier}? Rispondete {say_affirm} o {say_deny}.
  refuse_tie_of_one: Per essere pari bisogna essere in due. Dite per esempio, {say_tie}.
  tie_to_least: A parità, lo prende chi finora ne ha vinti meno, cioè {soldier}.
  tie_to_earliest: >-
    Siete pari anche con i Mementi vinti. Allora guardo il registro, e il registro dice {soldier}.
  award_attuned_no_operator:
    - >-
      È tuo, {soldier}, ed è in sintonia. Tieni il Memento. Apri il Segnale, e leggilo in silenzio.
    - "In sintonia, {soldier}. È il tuo Codice. Aprilo, e fai con calma."
    - "Avevano ragione, {soldier}. È in sintonia. Voialtri, lasciatelo leggere in pace."
    - >-
      Quel Segnale è in sintonia, {soldier}. Leggi che cosa ricordano i tuoi, e non dirlo agli
      altri.
  award_unattuned_no_operator:
    - "Quel Segnale è fuori sintonia, {soldier}. Tienilo chiuso, e metti da parte il Memento."
    - >-
      Bella storia, {soldier}, ma è fuori sintonia. Tieni la carta senza leggerla, e metti via il
      Memento.
    - >-
      È di un altro, {soldier}. Fuori sintonia. La carta resta chiusa, e il Memento si mette da
      parte.
    - >-
      Storia giusta, frequenza sbagliata. È fuori sintonia, {soldier}. Tienilo da conto per un
      compagno, senza leggerlo, e posa il Memento.
  next_host_awarded: Metti da parte il Memento.
  next_host_message: >-
    Poi vieni vicino alla radio, e dammi un Messaggio per casa. Dillo piano. Io non scrivo niente.
    Alla fine di' {say_over}.
  brief_host_message:
    - Poi vieni vicino, e dammi il tuo Messaggio.
    - Resto alla radio, e aspetto il tuo Messaggio.
  nudge_message: Non c'è fretta. Quando hai finito il Messaggio, di' {say_over}.
  message_taken:
    - Lo porto a casa io.
    - Lo riferisco ai tuoi, parola per parola.
    - Lo sapranno a casa tua, e nessun altro.

  # With no operator: the house rules, when the slot is short.
  propose_goal: >-
    Due parole fuori dal gioco. A questo ritmo il tempo non ci basta. Una regola della casa ci
    aiuterebbe. Facciamo che si vince con {goal:un Segnale|# Segnali} in sintonia? Rispondete
    {say_affirm} o {say_deny}.
  propose_last_transmission: >-
    Due parole fuori dal gioco. Il tempo è quasi finito. Come regola della casa, facciamo che la
    prossima Trasmissione è l'ultima? Rispondete {say_affirm} o {say_deny}.
  proposal_lapses: Non ho sentito risposta, quindi si continua come prima.

  # With no operator: the end.
  next_host_unnamed: Ditemi chi è. Per esempio, {say_wins}.
  brief_host_unnamed: Ditemi chi vince.
  next_host_epilogue: Restate ancora un po' in silenzio.
  next_host_debrief: Quando tutti hanno detto la loro, uno di voi dica {say_over}, e io mi spengo.
  next_host_closed: Il gioco è finito.

  # These are listened for, and never said. Each is a list with commas between.
  # Other ways to end a turn. "Passo passo" is left out, since it means "step by step".
  turn_endings: passo a te, passo a voi, passo la parola, passo la linea, a te la linea, a voi la linea
  # After one of these, "passo" is part of the story. "Mio", "io" and "questo" are left out, since
  # a claim often ends with them, as in "è mio, passo".
  turn_goes_on: >-
    un, il, al, del, dal, nel, sul, col, quel, di, a, ogni, qualche, nessun, primo, secondo, ultimo,
    altro, stesso, mezzo, bel, buon, brutto, gran, grande, piccolo, lungo, suo, tuo, nostro, vostro,
    dopo, mi, ti, gli, lo, la, le, li, ci, vi, ne, glielo, gliela, glieli, gliele, gliene, non, che,
    se, quando, mentre, dove
