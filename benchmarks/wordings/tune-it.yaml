# These wordings were written by the language model that wrote the Italian templates, to tune them.
# They are model-labelled: no person has checked the labels.

briefing:
  over | out:
    - "Nessuna domanda, possiamo partire."
    - "Ok, inizia."
    - "Siamo pronti."
    - "Cominciamo il riscaldamento."
    - "Vai pure."
    - "Tutto chiaro, andiamo avanti."
    - "Parti con il primo esercizio."
    - "Dai, si comincia."
    - "Hanno letto tutti, procedi."
    - "Per noi si può iniziare."
    - "Bene, diamo inizio al gioco."
    - "Avanti, per favore."
  say again:
    - "Puoi ripetere le consegne?"
    - "Scusa, non ho capito."
    - "Rileggi da capo."
    - "Me lo ridici?"
  what now:
    - "Come si comincia?"
    - "E adesso che faccio?"
    - "Cosa devo dire per iniziare?"
    - "Come funziona?"
  louder:
    - "Più forte, per favore."
    - "In fondo non sentono."
    - "Alza un po'."
    - "Ti sentiamo a malapena."
    - "Puoi alzare un attimo la voce?"
  softer:
    - "Oh, è troppo forte."
    - "Abbassa un pochino."
  time check:
    - "Quanto dura il gioco?"
  stand by:
    - "Aspetta un secondo."
  static off:
    - "Puoi togliere quel fruscio?"
    - "Niente rumore di fondo, grazie."
  static on:
    - "Metti il fruscio."
  talk:
    - "Lasciate le borse vicino alla porta."
    - "Marco, tu sei Bravo, e Giulia è Delta."
    - "Telefoni spenti, per favore."
    - "Dura circa quattro ore, con una pausa."
    - "Siete pronti?"
    - "Avete capito tutto?"
    - "Cominciamo appena Delta ha finito di leggere."
    - "Il fruscio è normale, tranquilli."
    - "Se è troppo forte ditemelo."
    - "Mi senti là in fondo, Alfa?"
    - "Potete fermare il gioco quando volete."
    - "Il bagno è in fondo a destra."
    - "Qualcuno ha domande?"
    - "Rileggi la scheda con calma, Charlie."
    - "Aiutami a spostare il tavolo, Bravo."
    - "Grazie a tutti di essere venuti."

crawl:
  over:
    - "Il prossimo."
    - "Avanti un altro."
    - "Scegli tu chi muore."
    - "Fanne cadere un altro."
    - "Uccidine uno a caso."
    - "Chi muore adesso?"
    - "Prossima vittima, grazie."
    - "Ancora uno."
    - "Spara a qualcuno."
    - "Vai col prossimo soldato."
  out:
    - "Basta strisciare."
    - "Fine dell'esercizio."
    - "Chiudiamo l'avanzata."
    - "Passiamo allo schiaffo del soldato."
    - "Sono morti tutti, prossimo esercizio."
    - "Con questo abbiamo finito."
    - "Salta il resto dell'esercizio."
    - "L'avanzata finisce qui."
  alpha down:
    - "Alfa è stato colpito."
    - "È morto Alfa."
    - "Fai fuori Alfa."
    - "Hanno preso Alfa."
  bravo down:
    - "Cade Bravo."
    - "Abbiamo perso Bravo."
    - "Bravo è a terra."
    - "Adesso tocca a Bravo morire."
  charlie down:
    - "Uomo a terra, Charlie."
    - "Segna Charlie come caduto."
    - "Charlie muore adesso."
  delta down:
    - "Colpito Delta."
    - "Fai morire Delta."
    - "Delta va giù."
  say again:
    - "Chi hai detto?"
    - "Scusa, quale?"
  correction:
    - "Ops, annulla."
    - "No, ho sbagliato persona, torna indietro."
  stand by:
    - "Pausa, pausa."
    - "Fermati un momento."
  softer:
    - "Meno volume."
  talk:
    - "Giù la testa!"
    - "Tutti a terra!"
    - "Più basso, Bravo, ti vedo il sedere."
    - "Avanti, strisciate!"
    - "Più veloci, lumache!"
    - "Giù, Charlie!"
    - "Continua a strisciare, Delta."
    - "Il prossimo potresti essere tu."
    - "Non fermatevi."
    - "Piano, che vi sentono."
    - "Lascialo, Delta, è morto."
    - "Bravo, Alfa, così."
    - "Occhi chiusi."
    - "Pancia a terra, soldati."
    - "Forza, avanti, manca poco."
    - "Chi è colpito resta fermo."
    - "Aspetta l'ordine, Alfa."
    - "Ancora un metro."

slap:
  guessed right:
    - "Ci ha preso."
    - "L'ha beccato subito."
    - "Indovinato al primo colpo."
    - "Risposta esatta."
    - "Sì, ha capito chi è stato."
    - "Alfa ha azzeccato."
    - "Ha indicato la persona giusta."
    - "Giusto."
  guessed wrong:
    - "Non ha indovinato."
    - "Sbagliato."
    - "No, ha toppato."
    - "Ha sbagliato di nuovo."
    - "Niente, non ci ha preso."
    - "Ha indicato quello sbagliato."
    - "Risposta errata."
    - "Purtroppo Alfa ha sbagliato persona."
  bravo is it:
    - "Tocca a Bravo."
    - "Ora sotto c'è Bravo."
    - "Metti Bravo in mezzo."
  charlie is it:
    - "Va sotto Charlie."
    - "È il turno di Charlie."
    - "Adesso è Charlie che sta sotto."
  delta is it:
    - "Delta al centro."
    - "Gli schiaffi li prende Delta."
    - "Tocca a Delta stare sotto."
  over | out:
    - "Basta schiaffi."
    - "Passiamo alla marcia."
    - "Ok, basta così, andiamo avanti."
    - "Esercizio finito."
    - "Chiudi questo gioco."
  correction:
    - "Cancella l'ultima cosa."
    - "Ho sbagliato io, annulla."
  what now:
    - "Che opzioni ho?"
  talk:
    - "Mano dietro la schiena."
    - "Piano, Bravo, è un amico."
    - "Prova a indovinare."
    - "Chi è stato?"
    - "Hai indovinato!"
    - "Hai sbagliato, resti sotto."
    - "Se indovini cambiate posto."
    - "Tocca a te, Charlie."
    - "Tutti col dito alzato."
    - "Non sbirciare, Alfa."
    - "Più forte, ragazzi, non è una carezza."
    - "Secondo te è stato Delta?"
    - "Bravo, Charlie!"
    - "Dai, indovina."
    - "Chi sbaglia resta sotto."
    - "Chiudi gli occhi."

march:
  over:
    - "Cambio."
    - "Cambia sergente."
    - "Prossimo capofila."
    - "L'ultimo passa in testa."
    - "Fai guidare un altro."
    - "Un altro cambio."
    - "Ok, ruotiamo."
    - "Nuovo sergente, per favore."
  out:
    - "Alt."
    - "Fine della marcia."
    - "Falli fermare."
    - "Basta marciare."
    - "Abbiamo finito il riscaldamento."
    - "Andiamo alle regole."
  alpha is sergeant:
    - "Guida Alfa."
    - "Metti Alfa in testa."
    - "Il sergente lo fa Alfa."
  charlie is sergeant:
    - "Charlie prende il comando."
    - "Promuovi Charlie."
    - "Adesso comanda Charlie."
  delta is sergeant:
    - "Il nuovo sergente è Delta."
    - "Nomina Delta sergente."
    - "Davanti va Delta."
  time check:
    - "Come siamo messi coi tempi?"
  static on:
    - "Ci rimetti il fruscio?"
  talk:
    - "Sinistra, destra, sinistra, destra."
    - "Avanti, marsch!"
    - "Tenete il passo."
    - "Cambia passo, Charlie."
    - "Seguite il sergente."
    - "Al passo!"
    - "In fila indiana."
    - "Più forte, voglio sentire gli scarponi!"
    - "Rallenta, Alfa, non ti stanno dietro."
    - "Continui pure, sergente."
    - "Quando dico passo, l'ultimo va davanti."
    - "Un altro giro del tavolo."
    - "Sei fuori tempo, Bravo."
    - "Su le ginocchia."
    - "Un passo indietro, Delta."

rules:
  over | out | transmit:
    - "Regole chiare, proseguiamo."
    - "Abbiamo capito."
    - "Iniziamo a giocare."
    - "Parti con la prima trasmissione."
    - "Nessun dubbio, vai avanti."
    - "Cominciamo il gioco vero."
  say again:
    - "Ripeti le regole."
    - "Puoi rispiegare l'ultima parte?"
  sound off:
    - "Facciamo la prova voci."
  goal is three:
    - "Giochiamo a tre."
    - "Imposta l'obiettivo a tre."
  stand by:
    - "Dacci un minuto."
  talk:
    - "Vince chi racconta la storia migliore."
    - "Servono quattro segnali col vostro codice."
    - "È tutto chiaro, ragazzi?"
    - "Chi ha più carte è il sergente."
    - "Da adesso si sussurra."
    - "Se non c'è scambio qualcuno prende gli schiaffi."
    - "Te lo rispiego, Charlie?"
    - "Il memento è un oggetto di casa."
    - "Prima racconto una storia, poi fate le domande."
    - "Potrete scambiare più tardi."

rank:
  trade:
    - "Vuole scambiare."
    - "Bravo vuole fare uno scambio."
    - "Chiedi le offerte."
    - "Apriamo gli scambi."
    - "Il sergente propone uno scambio."
    - "Passiamo alla fase di scambio."
  trade with alpha:
    - "Bravo scambia con Alfa."
    - "Alfa e Bravo si sono scambiati le carte."
    - "Ha fatto a cambio con Alfa."
  trade with charlie:
    - "C'è stato uno scambio tra Bravo e Charlie."
    - "Il sergente ha scambiato con Charlie."
    - "Charlie ha scambiato col sergente."
  trade with alpha giving charlie:
    - "Scambio con Alfa, gli dà la Charlie."
    - "Scambia la sua carta Charlie con Alfa."
  trade with charlie giving delta:
    - "Bravo dà a Charlie la carta Delta."
    - "Ha ceduto il segnale Delta a Charlie."
  no trade:
    - "Nessuno scambio."
    - "Il sergente passa."
    - "Non vuole scambiare."
    - "Saltiamo lo scambio."
    - "Stavolta non si scambia."
    - "Non possono scambiare, vai al capro espiatorio."
    - "Bravo si tiene le sue carte."
  alpha is sergeant:
    - "No, il sergente è Alfa."
    - "In realtà è Alfa il sergente."
  roll call:
    - "Facciamo l'appello."
    - "Devo correggere le carte."
    - "Ricontiamo i segnali."
    - "Ti dico io chi ha cosa."
    - "Facciamo un attimo l'appello."
  status:
    - "Qual è il punteggio?"
    - "Chi ha cosa?"
    - "Fammi il punto della situazione."
    - "Come siamo messi?"
    - "Quante carte ha ciascuno?"
  delta is it:
    - "Il capro espiatorio è Delta."
    - "Sceglie Delta come capro espiatorio."
  transmit:
    - "Vai direttamente alla prossima storia."
    - "Apri il canale."
  correction:
    - "Aspetta, torna indietro."
    - "Un passo indietro, per favore."
  talk:
    - "Vuoi scambiare o te la tieni?"
    - "Complimenti, sergente."
    - "Alzate i segnali."
    - "Puoi scambiare, se vuoi."
    - "Non sei obbligato a scambiare."
    - "Quante ne hai, Delta?"
    - "Bravo, sei tu il sergente."
    - "Scambia pure, sergente."
    - "Chi vuole scambiare?"
    - "Fatemi vedere le carte."

offers:
  trade with alpha:
    - "Alfa."
    - "Ha scelto Alfa."
    - "Accetta l'offerta di Alfa."
    - "Con Alfa, grazie."
  trade with charlie:
    - "Prende quella di Charlie."
    - "Direi Charlie."
    - "Lo scambio lo fa con Charlie."
  trade with delta:
    - "Alfa, anzi no, Delta."
    - "Alla fine sceglie Delta."
    - "Alfa, scusa, volevo dire Delta."
  trade with alpha giving delta:
    - "Con Alfa, e gli cede la Delta."
    - "Ha dato la Delta ad Alfa."
  trade with charlie giving alpha:
    - "Charlie riceve la carta Alfa."
    - "Con Charlie, in cambio del segnale Alfa."
  no trade:
    - "Nessuna offerta."
    - "Con nessuno."
    - "Le ha rifiutate tutte."
    - "Nessuno ha offerto niente."
    - "Ha cambiato idea, niente scambio."
    - "Non se ne fa nulla."
  stand by:
    - "Un attimo, stanno ancora decidendo."
  say again:
    - "Qual era la domanda?"
  talk:
    - "Dai, sergente, deciditi."
    - "Cosa offri, Alfa?"
    - "Tre offerte, che fortuna."
    - "Qualcuno ha una carta Bravo?"
    - "Pensaci bene."
    - "Non fare il timido, Delta."
    - "Nessuno si fa avanti, ragazzi?"

scapegoat:
  guessed right:
    - "Charlie ha indovinato."
    - "Ha trovato il colpevole."
    - "Esatto."
  guessed wrong:
    - "Ha detto Alfa ma era Delta, quindi sbagliato."
    - "Charlie non l'ha beccato."
    - "Ha fatto cilecca."
  alpha is it:
    - "Cambia il capro espiatorio, è Alfa."
    - "Invece ha scelto Alfa."
  delta is it:
    - "Scusa, sta sotto Delta, non Charlie."
  transmit | out:
    - "Basta così, prossima trasmissione."
    - "Lasciamo stare gli schiaffi e apri il canale."
  correction:
    - "Non è quello che ho detto, annulla."
  talk:
    - "Sfortuna, Charlie."
    - "Qualcuno deve pur pagare."
    - "Girati e copriti gli occhi."
    - "Se sbagli ti leggono la carta."
    - "Non troppo forte, Delta."

waiting:
  transmit | over | out:
    - "Raccontaci un'altra storia."
    - "Andiamo in onda."
    - "Prossimo giro."
    - "Eccomi, continuiamo."
    - "Fai partire la trasmissione."
    - "Puoi trasmettere."
    - "Siamo pronti per la prossima."
  status:
    - "Chi sta vincendo?"
    - "Leggimi la classifica."
    - "Mi dai un riepilogo?"
  time check:
    - "Quanto manca alla fine?"
    - "A che ora finiamo?"
    - "Siamo in ritardo?"
    - "Da quanto stiamo giocando?"
    - "Quanto tempo ci resta?"
  stand by:
    - "Facciamo cinque minuti di pausa."
    - "Metti in pausa, è arrivata la pizza."
    - "Sospendi un attimo il gioco."
  static off:
    - "Basta con questo ronzio."
    - "Quel rumore dà fastidio, spegnilo."
  static on:
    - "Rivoglio il fruscio."
    - "Riattiva il rumore bianco."
  last transmission:
    - "La prossima è l'ultima."
    - "Ancora una storia e poi chiudiamo."
    - "C'è tempo solo per un altro giro."
    - "Facciamo l'ultimo giro."
  goal is three:
    - "Abbassa l'obiettivo a tre."
    - "Bastano tre segnali in sintonia."
    - "Facciamo che si vince con tre."
  goal is two:
    - "Vince chi arriva a due."
  goal is five:
    - "Portiamo il traguardo a cinque."
  over and out:
    - "Andiamo all'epilogo."
    - "Termina la partita."
    - "Per stasera basta così."
    - "Chiudiamo qui il gioco."
    - "Salta al finale."
  delta has left:
    - "Delta se n'è andato."
    - "Delta è dovuto andare a casa."
    - "Continuiamo senza Delta."
  alpha has left:
    - "Alfa non gioca più."
    - "Togli Alfa dalla partita."
    - "Si è ritirato Alfa."
  trade with alpha:
    - "Alla fine lo scambio c'è stato, con Alfa."
  what now:
    - "E ora?"
    - "Cosa devo dire per la prossima storia?"
  correction:
    - "Annulla lo scambio."
    - "Puoi tornare indietro di un passo?"
  roll call:
    - "Le mani sono sbagliate, fammele reinserire."
    - "Aggiorniamo le carte di tutti."
  talk:
    - "C'è ancora del caffè?"
    - "Di là stanno piangendo tutti."
    - "Solo fruscio, là fuori, ragazzi."
    - "Volete fare una pausa?"
    - "La prossima storia sarà triste."
    - "Parlate piano."
    - "Delta ha lasciato la giacca sulla sedia."
    - "Torno subito."
    - "Chi vuole un bicchiere d'acqua?"
    - "Che silenzio."

roll_call:
  alpha holds alpha delta:
    - "Alfa ha la sua e una Delta."
    - "Alfa ha in mano Alfa e Delta."
  bravo holds bravo bravo charlie:
    - "Bravo ha due Bravo e un Charlie."
    - "Bravo: Bravo, Bravo, Charlie."
  charlie holds alpha:
    - "Per Charlie, una carta Alfa."
    - "Charlie ha solo un segnale Alfa."
  bravo holds bravo bravo:
    - "Bravo ne ha due delle sue."
  delta holds bravo delta:
    - "Segna a Delta un Bravo e un Delta."
    - "Le carte di Delta sono Bravo e Delta."
  delta holds nothing:
    - "Delta non ha niente."
    - "Niente per Delta."
    - "Delta zero carte."
    - "Delta non ne ha."
    - "Delta è senza segnali."
  over | out:
    - "È tutto."
    - "Ho finito l'appello."
    - "Sono tutti, grazie."
    - "Fatto, salva."
  correction:
    - "No, aspetta, ho letto male."
    - "Cancella l'ultima riga."
  status:
    - "Cosa hai segnato finora?"
  talk:
    - "Tu cos'hai, Alfa?"
    - "Uno alla volta."
    - "Bravo, Charlie."
    - "Controllate le tasche."
    - "Di chi è questa per terra?"
    - "Sono tutte qui? Guarda bene."

story:
  memento | over:
    - "Mostra il memento."
    - "Passiamo all'oggetto."
    - "Basta domande."
    - "Tiro fuori l'oggetto."
    - "Ora possono contenderselo."
    - "Le domande sono finite, vai col memento."
  skip story:
    - "Cambia storia."
    - "Questa l'abbiamo già sentita."
    - "Ce ne racconti un'altra?"
    - "Questa no, per favore."
    - "Saltala."
    - "È troppo pesante, scegline un'altra."
    - "Possiamo avere una storia diversa?"
  answer that:
    - "Rispondi tu."
    - "Non lo so, diglielo tu."
    - "Puoi rispondere alla domanda?"
    - "Radio, qual è la risposta?"
  story notes:
    - "Dammi gli appunti."
    - "Hai delle note su questa storia?"
    - "Mi leggi le risposte alle domande probabili?"
  say again:
    - "Mi sono perso il finale."
    - "Ancora una volta, per favore."
  stand by:
    - "Ferma la storia, suonano alla porta."
  cut cut:
    - "Cut, cut, cut!"
  correction:
    - "Ops, non volevo far partire la trasmissione."
  trade with charlie:
    - "Dimenticavo, il sergente ha scambiato con Charlie nella scorsa ricezione."
  talk:
    - "Domande, ragazzi?"
    - "Questa storia non l'ho mai raccontata a nessuno."
    - "Scambiava il rancio con le sigarette."
    - "Ti sento appena, vecchio mio."
    - "Gridò aiuto tutta la notte."
    - "Non lo so, Bravo, non me lo ricordo."
    - "Rispondi tu, Charlie."
    - "Dove ho messo l'oggetto?"
    - "Era l'ultimo giorno di neve."
    - "Bella domanda."
    - "È un'altra storia, quella."
    - "Poi siamo andati avanti."

contest:
  bravo takes delta:
    - "Vince Bravo, la carta è Delta."
    - "Lo prende Bravo, è un Delta."
    - "La Delta va a Bravo."
    - "La carta Delta la prende Bravo."
    - "Bravo si aggiudica il segnale Delta."
    - "Ha vinto Bravo e il codice è Delta."
  alpha takes charlie:
    - "Lo do ad Alfa, sopra c'è scritto Charlie."
    - "Ad Alfa va la carta Charlie."
    - "Vincitore Alfa, segnale Charlie."
    - "Alfa ha pescato un Charlie."
  charlie takes alpha:
    - "Assegna a Charlie, codice Alfa."
    - "Carta Alfa per Charlie."
    - "La storia migliore è di Charlie, e la carta dice Alfa."
    - "Vince Charlie con una carta Alfa."
  delta takes bravo:
    - "Il memento va a Delta, con il segnale di Bravo."
    - "Scelgo Delta, sulla carta c'è Bravo."
    - "Delta vince e prende Bravo."
  alpha takes alpha:
    - "Vince Alfa ed è in sintonia."
    - "Alfa prende la sua."
    - "Va ad Alfa, ed è proprio la sua carta."
  delta takes charlie:
    - "Bravo, no, scusa, Delta prende Charlie."
    - "Se lo merita Delta, il segnale è Charlie."
  out:
    - "Non vince nessuno."
    - "Chiudi senza vincitore."
    - "Non lo do a nessuno."
  what now:
    - "Come registro il vincitore?"
  status:
    - "Chi è in testa?"
  talk:
    - "Dimmi perché dovrebbe essere tuo, Alfa."
    - "Bella storia, Bravo."
    - "Vince la storia migliore."
    - "Bravo, Delta!"
    - "Più forte, Charlie, la linea è disturbata."
    - "Ripeti, Delta, non ho sentito."
    - "Cosa c'è scritto sulla carta?"
    - "A te, Charlie."
    - "Dai, Alfa."
    - "Tocca a Delta."
    - "Bravo dice che è suo."
    - "Prendi, Alfa."
    - "Vai avanti, ti ascolto."

awarded:
  over | out:
    - "Chiudi la trasmissione."
    - "Torniamo al fruscio."
    - "Ha letto, possiamo proseguire."
    - "Messaggio ricevuto."
    - "Passiamo alla ricezione."
    - "Fatto, avanti."
  correction:
    - "Mi sono sbagliato."
    - "Hai capito male, annulla."
    - "No, è sbagliato."
    - "Correggi, per favore."
  charlie has left:
    - "Charlie è andato via, restiamo in tre."
  talk:
    - "Ti serve la torcia?"
    - "Non è tua, ridammi l'oggetto."
    - "Qual è il tuo messaggio?"
    - "Tienila, potrai scambiarla dopo."
    - "Ben raccontata, Alfa."
    - "Leggila in silenzio."

unnamed:
  alpha wins:
    - "Ha vinto Alfa."
    - "Il vincitore è Alfa."
    - "Alfa ne ha quattro."
  bravo wins:
    - "Bravo."
    - "Bravo si riprende il nome."
    - "La vittoria va a Bravo."
  delta wins:
    - "Direi Delta."
    - "Dichiaro vincitore Delta."
    - "Delta ha vinto la partita."
  talk:
    - "Chi ne ha quattro?"
    - "Contale di nuovo, Bravo."
    - "È stato un onore."
    - "Ci siamo, ragazzi."

confirming:
  confirm | yes:
    - "Sì, chiudi pure."
    - "Sono sicuro."
    - "Confermato."
    - "Certo, procedi."
    - "Sì, abbiamo finito."
  cancel | no:
    - "No, continuiamo."
    - "Non ancora."
    - "Lascia stare."
    - "Scusa, non volevo."
    - "No, annulla tutto."
    - "Non abbiamo finito."
  talk:
    - "Volete fermarvi qui?"
    - "Che ne dici, Charlie?"
    - "Sono quasi le undici."
    - "Decidete voi."

stopped:
  resume:
    - "Riprendiamo."
    - "Continua pure."
    - "La pausa è finita."
    - "Riparti da dove eravamo rimasti."
    - "Siamo tornati, vai."
    - "Possiamo ricominciare."
    - "Togli la pausa."
  what now:
    - "Come faccio a ripartire?"
  talk:
    - "Chi vuole un caffè?"
    - "Siete pronti a riprendere?"
    - "Riprendiamo tra cinque minuti."
    - "Possiamo continuare?"
    - "Non dobbiamo continuare per forza."
    - "Tutto bene, Charlie?"
    - "È in pausa, parlate pure."

question:
  say again:
    - "Puoi ripetere?"
  talk:
    - "Mi sta chiedendo qualcosa."
    - "Un attimo, ragazzi."
    - "Non dicevo a te, Alfa."
    - "Si è messa a parlare da sola."

one_left:
  delta is back:
    - "Delta è tornato."
    - "È rientrato Delta."
    - "Rimetti Delta in gioco."
    - "Delta è di nuovo dei nostri."
  charlie has left:
    - "Se n'è andato anche Charlie."
  transmit | out:
    - "Partiamo con la prossima trasmissione senza di lui."
  talk:
    - "Ce la caviamo anche in tre."
    - "Delta è uscito a telefonare."
    - "Qualcuno ha sentito Delta?"
    - "Delta torna tra poco."
