# These Italian wordings are model-written and model-labelled, without sight of the templates.
# No person has checked the labels.

briefing:
  over | out:
    - "Bene, possiamo cominciare."
    - "Tutto chiaro, vai pure avanti."
    - "Partiamo."
    - "Ci siamo, attacca con il primo esercizio."
    - "Ehm, sì, passo."
    - "Hanno capito tutti, procedi."
    - "Dai, si comincia."
    - "Quando vuoi, noi siamo pronti."
  say again:
    - "Scusa, me lo ridici?"
    - "Puoi rileggere le consegne da capo?"
  what now:
    - "E adesso che si fa?"
    - "Non mi ricordo cosa ti devo dire."
  louder:
    - "Più forte, per favore."
    - "Alza un po', in fondo non si sente."
  talk:
    - "Giulia, ti spiace abbassare la tapparella?"
    - "Telefoni spenti, reclute, qui non vi cerca più nessuno."
    - "Chi non ha finito di leggere la scheda alzi la mano."
    - "Da questo momento un Nome non ce l'avete più."
    - "Se qualcosa vi mette a disagio, venite a dirmelo."

crawl:
  over:
    - "Avanti un altro."
    - "Il prossimo."
    - "Fanne cadere un altro."
    - "Sotto a chi tocca."
    - "Ok, passo."
    - "Puoi chiamare il prossimo caduto."
    - "Ancora uno."
  out:
    - "Basta così con l'Avanzata."
    - "Chiudiamo qui l'esercizio."
    - "Va bene, chiudo."
  alpha down:
    - "Alfa è stato colpito."
    - "Adesso muore Alfa."
  bravo down:
    - "Fai cadere Bravo."
    - "Giù Bravo."
  charlie down:
    - "Charlie è morto."
    - "Ora tocca a Charlie cadere."
  delta down:
    - "A terra Delta."
    - "Abbatti Delta, per favore."
  say again:
    - "Chi hai chiamato, scusa?"
    - "Ridai l'ordine."
  softer:
    - "Abbassa, ci assordi."
    - "Un po' meno forte."
  talk:
    - "Pancia a terra, razza di lumache!"
    - "Occhio allo spigolo del tavolo."
    - "Lascialo, Bravo, per lui non c'è più niente da fare."
    - "Con quei gomiti, soldato, non sei in spiaggia!"
    - "Occhi chiusi finché non lo dico io."
    - "Fate spazio che passo in mezzo."

slap:
  guessed right:
    - "Ci ha preso."
    - "L'ha beccato."
    - "Indovinato."
    - "Sì, era proprio lui, ha azzeccato."
    - "Risposta esatta."
    - "Stavolta ha detto giusto."
  guessed wrong:
    - "Non ci ha preso."
    - "Sbagliato."
    - "Niente, ha toppato di nuovo."
    - "Ha indicato quello sbagliato."
    - "Alfa non ha indovinato."
    - "Errore, non era lei."
  bravo is it:
    - "Adesso sotto c'è Bravo."
    - "Metti sotto Bravo, per favore."
  charlie is it:
    - "Tocca a Charlie."
    - "Va sotto Charlie."
  delta is it:
    - "Lo schiaffo ora lo prende Delta."
    - "È il turno di Delta."
  over | out:
    - "Passiamo alla Marcia."
    - "Basta schiaffi, andiamo avanti."
    - "Prossimo esercizio."
    - "Direi che con questo abbiamo finito."
  what now:
    - "Qui cosa devo dire?"
    - "Dammi una mano, come si continua?"
  correction:
    - "No, aspetta, ho detto una cosa per un'altra, cancella."
  talk:
    - "E quella sarebbe una sberla? Mia nonna picchia più forte."
    - "Non si sbircia, Charlie."
    - "Allora, soldato, chi è stato?"
    - "Piano, che la mano gli serve ancora."
    - "Chi sbaglia resta sotto, lo sapete."
    - "Su quel dito, tutti quanti, e facce da innocenti."

march:
  over:
    - "Cambio."
    - "L'ultimo vada in testa."
    - "Cambia sergente."
    - "Avanti il prossimo."
    - "Facciamo guidare un altro."
    - "E passo, di nuovo."
  out:
    - "Compagnia, alt!"
    - "Fine della Marcia."
    - "Hanno marciato abbastanza, falli fermare."
    - "Basta marciare."
    - "Ok, chiudiamo la Marcia."
  alpha is sergeant:
    - "Il sergente lo fa Alfa."
    - "Nomina sergente Alfa."
  charlie is sergeant:
    - "Guarda che in testa c'è Charlie."
  delta is sergeant:
    - "Adesso guida Delta."
  say again:
    - "Non ho sentito, chi hai detto?"
  louder:
    - "Su il volume."
  talk:
    - "In fila per uno, branco di sfaticati!"
    - "Tieni il passo, Delta!"
    - "Un, due, un, due, su quelle ginocchia!"
    - "Alfa, la sinistra è quell'altra."
    - "Più forte quei tacchi, vi devono sentire i vivi!"

rules:
  over | out:
    - "Le regole sono chiare, andiamo."
    - "Via con la prima Ricezione."
    - "Nessuna domanda, prosegui."
    - "Possiamo iniziare a giocare."
    - "Ricevuto, passo."
    - "A posto così, vai."
  say again:
    - "Ce lo rispieghi un'altra volta?"
    - "Ci siamo persi l'ultimo pezzo."
  sound off:
    - "Facciamo la prova voci."
    - "Ti faccio sentire le voci dei giocatori, così le impari."
  what now:
    - "Bene, e io ora cosa faccio?"
  goal is three:
    - "Giochiamo a tre Segnali."
    - "Metti l'obiettivo a tre."
  stand by:
    - "Fermati un attimo, per piacere."
  talk:
    - "Lo leggete solo se sopra c'è il vostro Codice."
    - "Io ordini non ve ne posso più dare, ragazzi."
    - "Con quattro Segnali in sintonia vi torna il Nome."
    - "Qualcuno ha dei dubbi prima di cominciare?"
    - "No, lo scambio lo propone solo il Sergente."

rank:
  trade:
    - "Si scambia."
    - "Il Sergente vuole fare uno scambio."
    - "Apriamo gli scambi."
    - "Bravo vorrebbe scambiare una carta."
    - "Sentiamo le offerte."
  trade with alpha:
    - "Bravo scambia con Alfa."
    - "Ha fatto a cambio con Alfa."
    - "Il Sergente e Alfa si sono scambiati i Segnali."
    - "Segna uno scambio con Alfa, per favore."
  trade with charlie:
    - "Scambia con Charlie."
    - "Scambio fatto, con Charlie."
    - "Il Sergente ha accettato la carta di Charlie."
    - "Allora, c'è uno scambio tra Bravo e Charlie."
  trade with delta:
    - "Mi dicono che mentre ero di là Bravo ha scambiato con Delta."
    - "Delta fa cambio col Sergente."
    - "Bravo e Delta scambiano."
  trade with alpha giving charlie:
    - "Bravo scambia con Alfa e gli dà il Segnale Charlie."
    - "Scambio con Alfa, in cambio gli lascia un Charlie."
  trade with delta giving alpha:
    - "Nello scambio il Sergente ha dato a Delta la carta Alfa."
  trade with charlie giving delta:
    - "Scambia con Charlie e cede il Delta."
  no trade:
    - "Non si scambia."
    - "Stavolta nessuno scambio."
    - "Il Sergente preferisce tenersi le sue carte."
    - "Non hanno niente da scambiare."
    - "Bravo non vuole scambiare."
  transmit | out:
    - "Apri pure il canale."
    - "Andiamo direttamente alla prossima storia."
    - "Vai con la Trasmissione."
  over | trade:
    - "Procedi."
    - "Vai pure avanti."
  alpha is sergeant:
    - "Veramente il Sergente sarebbe Alfa."
  charlie is sergeant:
    - "Non Bravo, il Sergente è Charlie."
  delta is sergeant:
    - "Dai i gradi a Delta."
  roll call:
    - "Rifacciamo il conto delle carte."
    - "I conti non tornano, ti ridetto i Segnali di tutti."
  status:
    - "Come siamo messi a Segnali?"
    - "Chi è in vantaggio?"
    - "Dimmi che carte ha ognuno."
  say again:
    - "Come, scusa?"
    - "Non ho capito, ridillo."
  what now:
    - "Che opzioni ho adesso?"
    - "Mi sono perso, che devo fare?"
  correction:
    - "Togli l'ultima cosa che ho detto."
    - "Ops, ho fatto un pasticcio, annulla tutto l'ultimo comando."
  talk:
    - "In alto i Segnali, fatemeli contare."
    - "Ne hai più di tutti, Bravo, i gradi ti donano."
    - "Al fronte scambiavamo le sigarette con le prugne."
    - "Sergente, scegline uno che non sia tuo e mostralo."
    - "Fate i bravi, che il Maggiore ha orecchie dappertutto."
    - "E tu, Delta, cosa nascondi in quella mano?"

offers:
  trade with alpha:
    - "Con Alfa."
    - "Ha scelto Alfa."
    - "Prende quella di Alfa."
    - "Direi Alfa."
    - "Lo scambio lo fa con Alfa."
  trade with charlie:
    - "Accetta l'offerta di Charlie."
    - "Ehm, Charlie."
    - "Con Charlie, grazie."
    - "Affare fatto con Charlie."
    - "Aspetta che guardo, sì, è Charlie."
  trade with delta:
    - "Va con Delta."
    - "Il suo Codice ce l'aveva Delta, scambiano loro due."
    - "È Delta."
    - "Alla fine con Delta."
  trade with alpha giving delta:
    - "Con Alfa, e gli passa il Delta."
  trade with charlie giving alpha:
    - "Con Charlie, dandogli un Segnale Alfa."
  trade with delta giving charlie:
    - "Delta, e il Sergente cede Charlie."
  no trade:
    - "Non offre niente nessuno."
    - "Nessuna offerta buona."
    - "Il suo Codice non è uscito."
    - "Ci ha ripensato, non se ne fa niente."
    - "Con nessuno."
  say again:
    - "Cos'è che hai chiesto?"
  what now:
    - "Come ti devo rispondere?"
  stand by:
    - "Aspetta un momento, stanno ancora decidendo."
  talk:
    - "Forza, chi ha qualcosa da offrire al Sergente?"
    - "Charlie, la offri o ti ci fai vento?"
    - "Uno per uno, qui non siamo al mercato."
    - "Pensaci bene, Bravo, io non ci metto bocca."
    - "Alfa tirava sul prezzo anche col furiere."

scapegoat:
  guessed right:
    - "L'ha azzeccata."
    - "Charlie ha beccato il colpevole."
    - "Giusto."
    - "Indovinato al primo colpo."
    - "Sì, ci ha preso in pieno."
    - "Ha capito chi è stato."
  guessed wrong:
    - "Non l'ha beccato."
    - "Charlie ha sbagliato persona."
    - "Mancato."
    - "No, non era lui."
    - "Ha fatto cilecca."
    - "Risposta sbagliata."
    - "Purtroppo non ha indovinato."
  alpha is it:
    - "Il capro espiatorio è Alfa."
    - "No, sotto ci va Alfa."
  delta is it:
    - "Il Sergente ha scelto Delta."
    - "Guarda che è Delta a stare sotto."
  transmit | out:
    - "Lasciamo perdere gli schiaffi, vai con la storia."
    - "Basta così, inizia a trasmettere."
  correction:
    - "Come non detto."
    - "Scusa, mi correggo, togli l'ultima."
  say again:
    - "Chi hai detto che sta sotto?"
  what now:
    - "E una volta dato lo schiaffo cosa ti dico?"
  talk:
    - "Girati, Charlie, e guardali bene in faccia."
    - "Te la senti? Se no lasciamo stare."
    - "Qualcuno deve pur pagare, soldato."
    - "Leggilo forte, Sergente, che ridiamo tutti."
    - "Hai sbagliato a nascere, Charlie, te lo diceva sempre il caporale."

waiting:
  transmit | over | out:
    - "Vai con la prossima storia."
    - "Raccontacene un'altra."
    - "Apriamo il canale."
    - "Nuova Trasmissione."
    - "Puoi trasmettere, grazie."
    - "Avanti."
    - "Siamo pronti per un altro racconto."
    - "Andiamo in onda."
    - "Radio, ci sei? Parti con la storia."
    - "Facciamo un altro giro."
    - "Qui hanno finito, proseguiamo."
    - "Ti dispiace far partire la Trasmissione?"
    - "Dai, trasmetti pure."
    - "Sentiamo un po' un'altra storia di guerra."
    - "Continua."
  status:
    - "Fammi il punto dei Segnali."
    - "Com'è il punteggio?"
  time check:
    - "Quanto tempo ci resta?"
    - "Siamo in ritardo sulla tabella di marcia?"
    - "Da quanto stiamo giocando?"
  stand by:
    - "Facciamo una pausa."
    - "Metti in pausa."
    - "Ci fermiamo dieci minuti per un caffè."
    - "Sospendi un attimo il gioco."
  static off:
    - "Spegni il fruscio."
    - "Basta con questo ronzio."
    - "Puoi levare il rumore di fondo?"
  static on:
    - "Rimetti il fruscio."
    - "Fai ripartire il rumore bianco, per favore."
  last transmission:
    - "La prossima è l'ultima storia."
    - "Ancora una Trasmissione e poi basta."
    - "Facciamo l'ultimo giro."
  goal is three:
    - "Abbassa l'obiettivo a tre."
    - "Vince chi arriva a tre."
  goal is two:
    - "Facciamo che bastano due Segnali."
  goal is five:
    - "Portiamo il traguardo a cinque."
  over and out:
    - "Finiamo qui la partita."
    - "Vai all'Epilogo."
    - "Si è fatto tardi, dobbiamo chiudere il gioco."
  delta has left:
    - "Delta è dovuta andare a casa."
    - "Togli Delta dalla partita."
  alpha has left:
    - "Alfa non gioca più."
  trade with alpha:
    - "Ah, dimenticavo, prima Bravo ha scambiato con Alfa."
  what now:
    - "Tocca a me dire qualcosa?"
    - "Come si va avanti da qui?"
  correction:
    - "L'ultima cosa era sbagliata, cancellala."
    - "Mi rimangio quello che ho detto."
  softer:
    - "Abbassa la voce."
  talk:
    - "Parlate sottovoce, le ombre non fanno chiasso."
    - "L'antenna è legata con lo spago, ma fino a giovedì regge."
    - "Marco, a che ora hai l'ultimo autobus?"
    - "Quando la radio trasmette, voi zitti e ascoltate."
    - "Abbiate pazienza, ragazzi, prima o poi il canale si apre."
    - "Sergente, secondo te di chi parlava quella storia?"
    - "Di notte, con questo fruscio, mi sembra di sentirvi ancora tutti."

roll_call:
  alpha holds alpha delta:
    - "Alfa ha un Alfa e un Delta."
    - "In mano ad Alfa ci sono Alfa e Delta."
  bravo holds bravo bravo charlie:
    - "Bravo ha due Bravo e un Charlie."
    - "Bravo ne ha due dei suoi più uno di Charlie."
  charlie holds alpha:
    - "Charlie ha solo un Alfa."
    - "Per Charlie segna un Segnale Alfa."
  delta holds bravo charlie:
    - "Poi Delta, che ha Bravo e Charlie."
  delta holds delta delta:
    - "Delta ha due carte Delta."
  delta holds nothing:
    - "Delta non ha niente."
    - "Delta è senza carte."
  alpha holds nothing:
    - "Alfa, zero Segnali."
  charlie holds nothing:
    - "Charlie non ne ha neanche uno."
  over:
    - "Ho finito."
    - "Ecco, sono tutti."
    - "A posto, appello concluso."
  correction:
    - "No, l'ultimo l'ho detto male, toglilo."
  status:
    - "Rileggimi quello che hai segnato."
  talk:
    - "Tenetele chiuse, mi basta vedere il Codice."
    - "Uno alla volta, che non ho quattro occhi."
    - "Alfa, ti è caduta una carta sotto la sedia."
    - "Il furiere contava meglio di me, lo so."

story:
  memento | over:
    - "Passiamo al Memento."
    - "Adesso mostro l'oggetto."
    - "Le domande sono finite, vai avanti."
    - "Tiro fuori il Memento."
    - "Via alla gara di storie."
    - "È il momento del cimelio."
    - "Ok, presenta pure l'oggetto."
    - "Ecco il Memento."
    - "Possono cominciare a contenderselo."
    - "Prosegui pure."
    - "Vai col ricordino, lì, il Memento."
    - "Memento, per favore."
  skip story:
    - "Questa saltala."
    - "Cambia storia."
    - "Questa l'abbiamo già sentita, raccontane un'altra."
    - "Meglio di no, è troppo pesante, scegline una diversa."
  answer that:
    - "Rispondi tu."
    - "Puoi rispondere a questa domanda?"
    - "Diglielo pure."
    - "Dagli tu una risposta, per favore."
  story notes:
    - "Cosa dicono gli appunti?"
    - "Dammi i retroscena in auricolare."
    - "Mi leggi le note di questa storia?"
  say again:
    - "Puoi ripetere?"
    - "Mi è sfuggita la fine."
    - "Ridilla, per favore."
  what now:
    - "Finita la storia che cosa dico?"
    - "Qual era il comando, adesso?"
  louder:
    - "Parla più forte."
    - "Ti sentiamo a malapena."
  softer:
    - "Tieni il volume un po' più basso."
  stand by:
    - "Un attimo di pausa."
    - "Fermati un secondo, hanno suonato al citofono."
  cut cut:
    - "Ferma tutto subito, qualcuno sta male!"
    - "Cut, cut, cut, fermi tutti!"
  trade with charlie:
    - "Non ti ho detto che c'è stato uno scambio con Charlie."
  correction:
    - "No, no, non dovevi partire, torna a prima."
  talk:
    - "Al mulino ci siamo rimasti sei giorni, sotto la pioggia."
    - "Questo non te lo so dire, Delta, io ero alla radio."
    - "Vi torna in mente qualcosa?"
    - "Forse era Bravo, forse Charlie, al buio eravate tutti uguali."
    - "Il mulo non voleva fare un passo di più."
    - "Chiedevamo istruzioni al comando e non rispondeva nessuno."
    - "Avete domande, ragazzi?"
    - "È passato tanto tempo, le facce mi si confondono."

contest:
  bravo takes delta:
    - "Ha vinto Bravo, sulla carta c'è scritto Delta."
    - "Bravo si prende un Delta."
    - "Il Memento va a Bravo, Segnale Delta."
    - "Lo do a Bravo, ma il Codice è Delta."
  alpha takes charlie:
    - "Vince Alfa, ed è un Charlie."
    - "Ad Alfa il Segnale di Charlie."
    - "Allora, Alfa prende, ehm, Charlie."
    - "Se lo aggiudica Alfa, Codice Charlie."
  charlie takes alpha:
    - "La storia migliore è di Charlie, la carta è Alfa."
    - "Charlie ha preso Alfa."
    - "Charlie si porta a casa un Alfa."
  delta takes bravo:
    - "A Delta va un Bravo."
    - "Vincitore Delta, Segnale Bravo."
    - "Delta riceve la carta Bravo, passo."
  alpha takes alpha:
    - "Vince Alfa ed è proprio il suo."
    - "Alfa, in sintonia."
    - "Lo prende Alfa e c'è scritto Alfa."
  bravo takes bravo:
    - "Bravo ha trovato il suo Codice."
    - "Ha vinto Bravo, il Segnale è in sintonia."
  charlie takes charlie:
    - "Va a Charlie, e anche la carta è Charlie."
    - "Charlie prende il suo."
  delta takes delta:
    - "Delta vince un Segnale Delta."
    - "Lo assegno a Delta, ed è la sua carta."
  alpha takes bravo:
    - "Segna un Bravo ad Alfa."
    - "Alfa ha pescato Bravo."
  alpha takes delta:
    - "Ad Alfa è toccato un Delta."
    - "Premio Alfa, il Segnale dice Delta."
  bravo takes alpha:
    - "Bravo ottiene Alfa."
    - "Bravo, carta Alfa."
  bravo takes charlie:
    - "La spunta Bravo, però il Segnale è di Charlie."
    - "Dai a Bravo il Charlie."
  charlie takes bravo:
    - "Charlie vince e trova Bravo."
    - "Questo giro è di Charlie, con un Segnale Bravo."
  charlie takes delta:
    - "Vince Charlie, fuori sintonia, è un Delta."
    - "Ok, Charlie si becca Delta."
  delta takes alpha:
    - "L'oggetto lo prende Delta, il Codice è Alfa."
    - "Mah, direi che ha vinto Delta, e sopra c'è Alfa."
  delta takes charlie:
    - "Delta guadagna un Charlie."
    - "Il Segnale Charlie va a Delta."
  what now:
    - "Ho scelto, come te lo comunico?"
    - "Com'era la frase per assegnarlo?"
  say again:
    - "Eh? Che hai detto?"
  stand by:
    - "Mettiti in attesa un minuto."
  static off:
    - "Via il fruscio, che copre le voci."
  time check:
    - "Come stiamo coi tempi?"
  talk:
    - "Non mi rendete la vita facile, ragazzi."
    - "Delta, tu non hai ancora aperto bocca."
    - "Giù le mani, si vince a parole."
    - "Quindi è stato Bravo a portare Alfa in spalla fino al mulino?"
    - "Questo Memento era in fondo allo zaino del cappellano."
    - "E poi, soldato? Com'è andata a finire?"
    - "Charlie prende sempre tutto sul personale."
    - "Bravo, bella storia, mi hai fatto venire la pelle d'oca."
    - "Chi di voi lo riconosce?"

awarded:
  over | out:
    - "Fine della Trasmissione."
    - "Chiudi pure il canale."
    - "Per ora è tutto, chiudo."
    - "Andiamo avanti."
    - "Ho il Messaggio, possiamo proseguire."
    - "Si torna in Ricezione."
    - "Qui marconista, chiudo."
    - "Questo giro è concluso."
    - "Stacca il collegamento."
    - "Perfetto, procedi pure."
    - "Ha ridato l'oggetto, passiamo oltre."
  correction:
    - "Li ho invertiti, scusa."
    - "Cancella l'assegnazione."
    - "Alt, mi sono sbagliato."
    - "Correzione."
    - "Hai capito male, non è quello che ho detto."
    - "Puoi annullare l'ultima carta?"
    - "No, no, è sbagliato, rifacciamo."
  say again:
    - "Me lo ripeti?"
    - "Parlavano, non ti ho sentito."
  status:
    - "Adesso quanti ne hanno a testa?"
    - "Dammi la classifica."
  what now:
    - "E dopo questo cosa viene?"
    - "Ora che ti dico?"
  last transmission:
    - "Questa era l'ultima storia, poi non ne facciamo altre."
  charlie has left:
    - "Charlie ci lascia, esce dal gioco."
  bravo has left:
    - "Bravo si è ritirato."
  over and out:
    - "Per stasera la partita finisce qui."
  talk:
    - "Leggilo con calma, nessuno ti corre dietro."
    - "Glielo farò arrivare, hai la mia parola."
    - "Non è il tuo, Alfa, tienilo chiuso e ridammi l'oggetto."
    - "Vieni qui e dimmelo all'orecchio."
    - "Te lo sei meritato, vecchio mio."
    - "Sarà per la prossima volta, voialtri."

unnamed:
  alpha wins:
    - "Ha vinto Alfa."
    - "È Alfa."
    - "Il Nome torna ad Alfa."
  bravo wins:
    - "Il vincitore è Bravo."
    - "Ce l'ha fatta Bravo."
    - "Ehm, direi Bravo."
  charlie wins:
    - "Charlie ne ha quattro in sintonia."
    - "Si tratta di Charlie."
  delta wins:
    - "È stato Delta."
    - "Delta, è arrivata prima lei."
  status:
    - "A te chi risulta che ne abbia di più?"
  say again:
    - "Qual era la domanda?"
  talk:
    - "Charlie, fammi vedere quanti sono i tuoi."
    - "Stringetevi qui, è l'ultima volta che vi parlo."
    - "Tra poco potrete riposare, ragazzi."

confirming:
  confirm | yes:
    - "Sì, sono sicuro."
    - "Confermato."
    - "Certo, chiudi la partita."
    - "Sì, sì, confermo."
    - "Esatto, andiamo all'Epilogo."
    - "Fallo pure."
  cancel | no:
    - "No, per carità, non chiudere."
    - "Lascia stare."
    - "Ci ho ripensato, giochiamo ancora."
    - "Non confermo."
    - "No, volevo solo chiudere la Trasmissione."
    - "Annulla, annulla."
  say again:
    - "Scusa, cos'è che devo confermare?"
  talk:
    - "Che dite, ragazzi, ve la sentite di finire qui?"
    - "La sala dobbiamo lasciarla a mezzanotte."
    - "Qualcuno ha confermato la pizzeria?"

stopped:
  resume:
    - "Riprendiamo."
    - "Pausa finita."
    - "Sono tornati tutti, si riparte."
    - "Togli la pausa."
    - "Radio, sveglia, si gioca."
    - "Eccoci, puoi continuare."
    - "Ricomincia da dove eravamo rimasti."
    - "Riprendi pure."
    - "Tutto a posto, andiamo avanti."
    - "Torniamo in gioco."
    - "Fine dell'intervallo."
    - "Ok, ci siamo di nuovo."
  what now:
    - "Come ti faccio ripartire?"
    - "Qual è la parola per uscire dalla pausa?"
    - "Aiuto, cosa si dice per riprendere?"
  cut cut:
    - "Cut, cut, stop di sicurezza."
  talk:
    - "Lunedì riprendo a lavorare, che tristezza."
    - "Chi vuole un caffè? Metto su la moka."
    - "Prendete pure, i taralli sono per tutti."
    - "Il bagno è in fondo al corridoio."
    - "Tutto bene? Ti ho vista un po' scossa."
    - "Domani passo da te a riprendere le sedie."
    - "Ricominciamo appena torna Luca."
    - "Sgranchitevi le gambe, ma non sparite."

question:
  "yes":
    - "Certo."
    - "Esatto."
    - "Sì, grazie."
    - "Proprio così."
    - "Va bene, fai pure."
    - "Signorsì."
    - "Sì, sì, è quello che volevo."
    - "Ovvio."
  "no":
    - "No, no."
    - "Assolutamente no."
    - "Macché."
    - "No, grazie."
    - "Lascia perdere, non dicevo a te."
    - "Direi di no."
    - "Niente affatto."
  say again:
    - "Cosa mi hai chiesto?"
    - "Rifammi la domanda."
  talk:
    - "No, Charlie, quella carta lasciala dov'è."
    - "Sì, Sara, l'acqua è in frigo."
    - "Zitti un secondo, che la radio vuole qualcosa da me."

one_left:
  delta is back:
    - "È tornato Delta."
    - "Rimetti in gioco Delta."
    - "Delta è di nuovo dei nostri."
    - "Riecco Delta."
    - "Delta riprende a giocare."
    - "Puoi far rientrare Delta, per favore?"
  charlie has left:
    - "Se n'è andato anche Charlie."
  transmit | out:
    - "Avanti con un'altra storia."
    - "Va bene, trasmettiamo."
  status:
    - "Chi è rimasto, e con quali carte?"
  time check:
    - "Per che ora finiamo, più o meno?"
  goal is three:
    - "D'ora in poi si vince con tre."
  stand by:
    - "Stiamo in pausa finché non torna."
  static on:
    - "Riattacca il fruscio."
  talk:
    - "Le sue carte lasciatele sul tavolo."
    - "Siamo uno di meno, ragazzi, serrate le file."
    - "Qualcuno sa se Delta torna?"
    - "Se Delta rientra gli ridiamo il suo posto."
