# These wordings were written by the language model that wrote the Italian templates, to tune them.
# They are model-labelled: no person has checked the labels.

briefing:
  over | out:
    - "Direi che ci siamo, puoi partire."
    - "Ok radio, siamo tutti pronti, si parte."
    - "Niente domande, via."
    - "Va bene, abbiamo capito, cominciamo pure."
    - "Dai il via agli esercizi."
    - "Qui tutto a posto, comincia."
    - "Perfetto, passiamo alla pratica."
    - "Sono tutti sdraiati, inizia pure."
    - "Iniziamo con la prima esercitazione."
    - "Proseguiamo, grazie."
  say again:
    - "Non ho sentito l'inizio, ripeti."
    - "Puoi rileggere tutto dall'inizio?"
    - "Eh? Ripeti un po'."
    - "Ce lo rispieghi?"
    - "Potresti dirlo un'altra volta?"
  what now:
    - "Che devo fare per farti partire?"
    - "Io cosa dovrei fare a questo punto?"
    - "Aiuto, non so come si usa."
    - "Mi spieghi cosa devo fare?"
  louder:
    - "Non si sente niente, alza."
    - "Un po' più di volume."
    - "Tira su l'audio."
    - "Parla un po' più forte che non ti sentiamo."
    - "Il volume è troppo basso."
  softer:
    - "Abbassa, ci stai spaccando i timpani."
    - "Parla più piano."
    - "Un filo più basso, grazie."
    - "Così è troppo alto."
  time check:
    - "Quanto ci vorrà in tutto?"
    - "Più o meno quanto dura?"
  stand by:
    - "Un momento, manca ancora una persona."
    - "Aspetta, non siamo ancora pronti."
    - "Fermo un attimo."
  static off:
    - "Si può spegnere questo rumore?"
    - "Leva sto fruscio."
    - "Il fruscio non lo voglio."
  static on:
    - "Fai sentire un po' di fruscio."
    - "Accendi il rumore di sottofondo."
  talk:
    - "Allora, benvenuti a tutti."
    - "Mettetevi comodi."
    - "Adesso la radio vi spiega tutto."
    - "Tra poco si comincia."
    - "Chi non ha ancora la scheda?"
    - "Iniziamo tra un minuto, ragazzi."
    - "Spegnete i cellulari."
    - "Io faccio il marconista."
    - "La pausa la facciamo verso le dieci."
    - "Abbassa la tapparella, per favore."
    - "Alza la mano chi ha già giocato."
    - "Spegni la luce."

crawl:
  over:
    - "Vai col prossimo."
    - "Un altro."
    - "Decidi tu il prossimo."
    - "Dimmi chi è il prossimo a cadere."
    - "Ammazzane un altro."
    - "Chiama il prossimo nome."
    - "Scegline uno tu."
    - "Ok, prossimo caduto."
    - "Abbatti un altro soldato."
    - "Tocca al prossimo."
  out:
    - "Può bastare, cambiamo esercizio."
    - "Termina qui l'avanzata."
    - "Hanno strisciato abbastanza."
    - "Ok, questo esercizio è concluso."
    - "Stop all'esercizio."
    - "Vai al secondo esercizio."
    - "Non è rimasto più nessuno, chiudi."
  alpha down:
    - "Alfa è appena caduto."
    - "Alfa si becca una pallottola."
    - "Il prossimo a morire è Alfa."
    - "Spara ad Alfa."
  bravo down:
    - "Bravo ci ha lasciato le penne."
    - "Elimina Bravo."
    - "Bravo abbattuto."
    - "Ora facciamo cadere Bravo."
  charlie down:
    - "A terra Charlie."
    - "Charlie è andato."
    - "Hanno colpito Charlie."
    - "Charlie l'hanno ammazzato."
  correction:
    - "No, non lui, annulla."
    - "Aspetta, ho detto il nome sbagliato."
    - "Annulla l'ultimo caduto."
  talk:
    - "State giù!"
    - "Striscia, Bravo, striscia!"
    - "Sei morto, resta immobile."
    - "Avanti, avanti, non mollate!"
    - "Ci sparano addosso!"
    - "Uomini, avanti!"
    - "Attento alla sedia."
    - "Più in fretta, soldato!"
    - "Silenzio assoluto."
    - "Nessuno si salva."
    - "Qualcuno lo aiuti!"
    - "Delta, giù quella testa."
    - "Charlie, a terra ho detto, non in ginocchio."
    - "Fermo lì, Alfa."
    - "Aprite gli occhi."

slap:
  guessed right:
    - "Beccato!"
    - "Sì, era proprio lui, ha indovinato."
    - "Stavolta ci ha azzeccato."
    - "Ha riconosciuto chi l'ha colpito."
    - "Ha detto il nome giusto."
    - "La risposta è corretta."
    - "Ha scoperto chi gli ha dato lo schiaffo."
    - "Ok, ha indovinato lei."
  guessed wrong:
    - "Non ci è riuscito."
    - "Mancato."
    - "No, non era lui."
    - "Ha accusato la persona sbagliata."
    - "Sbagliato ancora."
    - "Non ha capito chi era."
    - "Ha sbagliato anche stavolta."
    - "Niente da fare, non l'ha indovinato."
    - "Nome sbagliato."
  bravo is it:
    - "Adesso sotto ci va Bravo."
    - "Bravo deve indovinare."
    - "La nuova vittima è Bravo."
    - "Passiamo a Bravo."
  charlie is it:
    - "Ora tocca a Charlie prendere gli schiaffi."
    - "Mettiamo sotto Charlie."
    - "In mezzo adesso c'è Charlie."
  over | out:
    - "Direi che può bastare."
    - "Finiamola con gli schiaffi."
    - "Avanti col prossimo esercizio."
    - "Ok, ora la marcia."
    - "Abbiamo giocato abbastanza, passa oltre."
  talk:
    - "Un colpo solo, mi raccomando."
    - "Ahia, questo ha fatto male."
    - "Girati e indovina."
    - "Sbagliato, Alfa, riprova."
    - "Ma che bravi."
    - "Guardali bene in faccia."
    - "È stato Bravo o Charlie?"
    - "Chi sta sotto chiude gli occhi."
    - "Più piano, Delta."
    - "Giusto una pacca, non di più."
    - "Sotto a chi tocca, ragazzi."
    - "La mano sbagliata, l'altra."

march:
  over:
    - "Cambio della guardia."
    - "Avanti il prossimo."
    - "Cambiamo chi sta davanti."
    - "Manda avanti l'ultimo."
    - "Tocca a un altro fare il sergente."
    - "Passa il comando al prossimo."
    - "Altro cambio, grazie."
    - "Fai ruotare la fila."
  out:
    - "Compagnia, alt."
    - "Ferma la marcia."
    - "Ok, marcia conclusa."
    - "Possiamo chiudere con la marcia."
    - "Fine del riscaldamento."
  bravo is sergeant:
    - "Bravo passa in testa alla fila."
    - "Ora è Bravo che guida."
    - "Dai i gradi a Bravo."
    - "Facciamo guidare Bravo."
    - "Tocca a Bravo fare il sergente."
  talk:
    - "Un, due, un, due."
    - "Petto in fuori!"
    - "Più veloce, sergente!"
    - "Cambia direzione, Bravo."
    - "Il sergente decide la strada."
    - "Dietro al sergente!"
    - "Nessuno si ferma."
    - "Passo lungo e ben disteso."
    - "Alfa, stai davanti tu."
    - "Che razza di marcia è questa?"

rank:
  trade:
    - "Il sergente vorrebbe fare cambio."
    - "Ok, si va con lo scambio."
    - "Bravo mette una carta in offerta."
    - "Vediamo chi offre qualcosa."
    - "Ha deciso di scambiare."
    - "Sì, scambia."
    - "È ora di scambiare."
  trade with delta:
    - "Bravo e Delta hanno fatto uno scambio."
    - "Registra uno scambio con Delta."
    - "Ha barattato una carta con Delta."
    - "Scambio fatto con Delta."
    - "Delta scambia con Bravo."
  trade with delta giving alpha:
    - "Scambia con Delta e gli lascia l'Alfa."
    - "Scambio con Delta, dandogli la carta di Alfa."
    - "Bravo passa la sua Alfa a Delta."
  no trade:
    - "Questo giro niente scambi."
    - "Non c'è nessuno scambio da fare."
    - "Il sergente rinuncia allo scambio."
    - "Preferisce non scambiare."
    - "Lo scambio non si fa."
    - "Nessuno vuole scambiare."
    - "Non hanno scambiato niente."
    - "Bravo non ha niente da scambiare."
  charlie is sergeant:
    - "Cambia il sergente in Charlie."
    - "Guarda che il sergente è Charlie, non Bravo."
    - "Metti Charlie come sergente."
  roll call:
    - "Rifacciamo il conto delle carte."
    - "Voglio inserire le carte di ognuno."
    - "Controlliamo chi ha quali carte."
    - "C'è da sistemare le mani."
    - "Chiama l'appello."
  status:
    - "Ricordami chi ha cosa."
    - "Com'è la situazione delle carte?"
    - "Che carte hanno i giocatori?"
    - "Dimmi i punteggi."
    - "Quanti segnali in sintonia ha Alfa?"
  say again | status:
    - "Scusa, chi è il sergente?"
  over | trade:
    - "Bene, andiamo avanti."
    - "Passo successivo."
  what now:
    - "In questa fase cosa succede?"
    - "Mi sono perso, che si fa qui?"
  transmit:
    - "Salta tutto e trasmetti."
    - "Passiamo subito alla trasmissione."
    - "Niente ricezione, vai con la storia."
  talk:
    - "Il sergente è chi ha più carte."
    - "Tocca a te decidere, Bravo."
    - "Allora, scambi o no?"
    - "Su le carte, tutti."
    - "Con chi vuoi scambiare?"
    - "Bella collezione, Bravo."
    - "Lo scambio non è obbligatorio."
    - "Scambia con chi vuoi."
    - "Nessuno ti obbliga."

offers:
  trade with alpha:
    - "Va con Alfa."
    - "Ha accettato quella di Alfa."
    - "La scelta è Alfa."
    - "Alfa, direi."
    - "Ha preso la carta di Alfa."
  trade with charlie:
    - "Si è messo d'accordo con Charlie."
    - "Ehm, Charlie."
    - "Vuole quella di Charlie."
    - "Lo scambio è con Charlie."
  trade with delta giving charlie:
    - "Delta, e gli dà la carta Charlie."
    - "A Delta va la Charlie."
    - "Con Delta, cede Charlie."
  no trade:
    - "Non ha offerto nessuno."
    - "Nessuna gli va bene."
    - "Non ne accetta nessuna."
    - "Non ci sono offerte valide."
    - "Nessuno dei tre."
    - "Ci ha ripensato, non scambia."
  what now:
    - "Cosa ti devo rispondere?"
    - "Come te lo dico?"
  talk:
    - "Scegli, sergente."
    - "Quale prendi, Bravo?"
    - "Mostrate il codice."
    - "Alfa, vuoi offrire qualcosa?"
    - "Nessuno offre di più?"
    - "Bravo, scegli con calma."

scapegoat:
  alpha is it:
    - "No, il capro espiatorio è Alfa."
    - "Ha cambiato, ora è Alfa."
    - "Metti Alfa al posto di Charlie."
  guessed right:
    - "Charlie ha capito chi era."
    - "L'ha presa giusta."
  guessed wrong:
    - "Charlie ha sbagliato il nome."
    - "Non l'ha azzeccata."
  transmit | out:
    - "Chiudiamola qui e passiamo alla storia."
    - "Salta, andiamo alla trasmissione."

waiting:
  transmit | over | out:
    - "Riapri il collegamento."
    - "Vai con un'altra storia."
    - "Sono tornato, possiamo andare avanti."
    - "È il momento della trasmissione."
    - "Sotto con la prossima."
    - "Manda pure la prossima storia."
    - "Cominciamo un nuovo turno."
    - "Trasmissione, grazie."
  status:
    - "A che punto sono con i segnali?"
    - "Chi è più vicino a vincere?"
    - "Aggiornami sul punteggio."
    - "Fammi un riassunto della situazione."
    - "Quante ne hanno a testa?"
  time check:
    - "Quanto tempo abbiamo ancora?"
    - "Che ore sono?"
    - "Siamo nei tempi?"
    - "Per che ora pensi che finiamo?"
    - "Quanto manca ancora, più o meno?"
    - "Da quanto tempo è che giochiamo?"
    - "Controlla un po' l'orario."
  stand by:
    - "Ci prendiamo dieci minuti."
    - "Pausa caffè."
    - "Ferma tutto un momento, devo andare in bagno."
    - "Facciamo una piccola pausa."
    - "Mettiti in pausa."
  last transmission:
    - "Questa sarà l'ultima trasmissione."
    - "Facciamone ancora una e basta."
    - "Abbiamo tempo per un'ultima storia."
    - "Dopo la prossima si chiude."
    - "Fai che la prossima sia l'ultima."
    - "Ultimo round."
  goal is three:
    - "Cambia l'obiettivo, facciamo tre."
    - "Riduciamo a tre i segnali per vincere."
    - "Tre segnali per vincere."
    - "Il primo che arriva a tre vince."
    - "Ne bastano tre per vincere."
  goal is five:
    - "Alziamo l'obiettivo a cinque."
    - "Mettiamo che ne servono cinque."
  over and out:
    - "Finiamo qui la partita."
    - "Passa direttamente all'epilogo."
    - "Il gioco finisce qui."
    - "Basta, chiudiamo tutto."
    - "Concludiamo la serata."
    - "Vogliamo finire il gioco adesso."
  delta has left:
    - "Delta ci ha lasciati, doveva andare."
    - "Delta ha dovuto lasciare la partita."
    - "Delta è tornato a casa."
    - "Andiamo avanti senza Delta."
    - "Delta non c'è più."
    - "Delta abbandona."
  correction:
    - "Annulla quello che ho appena detto."
    - "Torna al passaggio precedente."
    - "Fai finta che non abbia detto niente."
    - "Ritiro quello che ho detto."
  static off:
    - "Possiamo fare senza fruscio?"
    - "Spegni quel gracchiare."
    - "Togli i disturbi di sottofondo."
  static on:
    - "Rimetti pure il rumore."
    - "Fai tornare il fruscio."
    - "Possiamo riavere il fruscio?"
  talk:
    - "Vado a vedere come stanno di là."
    - "Che storia, ragazzi."
    - "Il canale è ancora chiuso."
    - "Aspettate in silenzio."
    - "Manca poco, resistete."
    - "Chi ha preso la mia penna?"
    - "È finita l'acqua."
    - "Alfa è andato benissimo."
    - "Quanto manca al tuo treno, Delta?"
    - "La trasmissione di prima era bella."
    - "Ancora un po' di pazienza."
    - "Abbiamo finito i biscotti."
    - "Apri la finestra."
    - "Che ore fai, Charlie?"

roll_call:
  alpha holds delta delta:
    - "Alfa ha due carte Delta."
    - "Alfa ha un Delta e un altro Delta."
  bravo holds alpha charlie delta:
    - "Bravo tiene Alfa, Charlie e Delta."
    - "Bravo ha tre carte: Alfa, Charlie e Delta."
  charlie holds delta:
    - "La carta di Charlie è una Delta."
    - "Charlie ha il segnale di Delta."
    - "In mano a Charlie c'è un Delta."
  charlie holds charlie alpha:
    - "Charlie ha una sua e una di Alfa."
  alpha holds nothing:
    - "Alfa non ha nessuna carta."
    - "Alfa niente."
    - "Alfa è rimasto a mani vuote."
    - "Nessuna carta per Alfa."
    - "Alfa non ha carte in mano."
  over | out:
    - "Ok, li ho detti tutti."
    - "Appello finito."
    - "Basta, non ce ne sono altre."
    - "Questo è quanto."
    - "Ho inserito tutto."

story:
  memento | over:
    - "Ok, è il momento del memento."
    - "Adesso faccio vedere l'oggetto."
    - "Niente più domande, passiamo oltre."
    - "Si passa alla gara."
    - "Lasciamoli raccontare."
    - "Ecco l'oggetto."
  skip story:
    - "Questa storia non mi piace, cambiala."
    - "Raccontane un'altra."
    - "Meglio un'altra storia."
    - "Passa a un altro racconto."
    - "La conosciamo già."
    - "Non questa, un'altra."
    - "Salta questo racconto."
  answer that:
    - "A questa rispondi tu."
    - "Non saprei, rispondigli tu."
    - "Questa la lascio a te."
    - "Dagli tu una risposta."
    - "Rispondi a quello che ha chiesto."
  story notes:
    - "Cosa dicono gli appunti?"
    - "Fammi sentire le note della storia."
    - "Mi servono i dettagli di questa storia."
    - "Che domande potrebbero farmi?"
    - "Suggeriscimi le risposte."
  say again:
    - "Ripeti l'ultimo pezzo."
    - "Me la rileggi?"
    - "Non abbiamo sentito la fine."
  avoid children:
    - "Niente storie con bambini."
    - "Evita i racconti sui bimbi."
  slower:
    - "Parla più lentamente."
    - "Vai troppo veloce."
  talk:
    - "Avete altre domande?"
    - "Non me lo ricordo più."
    - "Il sergente era un brav'uomo."
    - "Faceva un freddo cane."
    - "Uno alla volta, prima Bravo."
    - "Questa è una bella domanda, Delta."
    - "Nessuno lo sa."
    - "La storia finisce così."
    - "Non vi sento bene, ragazzi."
    - "Il resto ve lo racconto un'altra volta."

contest:
  bravo takes alpha:
    - "L'oggetto va a Bravo, e il segnale è Alfa."
    - "Bravo ha vinto, ha preso una carta Alfa."
    - "Lo assegno a Bravo, è la carta di Alfa."
    - "Vince Bravo, codice Alfa."
    - "A Bravo il segnale Alfa."
    - "Bravo ottiene Alfa."
    - "Ha vinto Bravo, gli è capitata una Alfa."
  charlie takes delta:
    - "Diamolo a Charlie, dietro c'è scritto Delta."
    - "Il migliore è stato Charlie, carta Delta."
    - "Dai a Charlie la Delta."
    - "Charlie si porta a casa un Delta."
    - "Questo giro lo vince Charlie, e il codice sulla carta è Delta."
    - "Il segnale di Delta lo riceve Charlie."
    - "Charlie vince il memento con il segnale Delta."
  delta takes delta:
    - "Vince Delta, e la carta è la sua."
    - "Delta prende il proprio segnale."
    - "Lo prende Delta, ed è anche Delta."
    - "Delta ha vinto ed è in sintonia."
    - "Va a Delta, è il suo codice."
  out:
    - "Nessun vincitore stavolta."
    - "Questo giro non lo assegno."
    - "Chiudiamo la trasmissione senza premio."
    - "Nessuno se lo merita."
  stand by:
    - "Metti tutto in pausa un attimo."
  talk:
    - "Perché dovrei darlo a te?"
    - "Raccontami, Charlie."
    - "Bravo, bella questa."
    - "Sentiamo Alfa."
    - "Adesso Delta."
    - "Chi lo vuole?"
    - "È tuo, Bravo."
    - "Per me è difficile scegliere."
    - "Alfa ha ragione."
    - "Non ho capito, Delta."
    - "Uno alla volta, ragazzi."
    - "Era di tua madre?"
    - "Grazie, Bravo."

awarded:
  over | out:
    - "Ok, ha finito di leggere, andiamo avanti."
    - "Fine della trasmissione."
    - "Stacchiamo il collegamento."
    - "Ho preso il messaggio, chiudi."
    - "Avanti con la prossima ricezione."
    - "Possiamo chiudere qui."
  correction:
    - "Ho sbagliato carta, annulla."
    - "Aspetta, non era quello, cancella."
    - "Annulla l'assegnazione."
    - "No, hai segnato male."

unnamed:
  charlie wins:
    - "È Charlie il vincitore."
    - "Charlie è arrivato a quattro."
    - "Il nome torna a Charlie."
    - "Facciamo vincere Charlie."
    - "Ce l'ha fatta Charlie."
    - "Diamo la vittoria a Charlie."

confirming:
  confirm | yes:
    - "Sì, sì, vai."
    - "Sì, sono sicura, termina."
    - "Confermo, grazie."
    - "Assolutamente sì."
    - "Va bene, chiudiamo."
    - "Sì, finiamo qui la partita."
  cancel | no:
    - "No, no, aspetta."
    - "Ho sbagliato, annulla."
    - "No, vogliamo continuare a giocare."
    - "Meglio di no."
    - "Non chiudere."
    - "No, l'ho detto per sbaglio."
  talk:
    - "Siete sicuri, ragazzi?"
    - "Chi vuole continuare?"
    - "Tu che dici, Alfa?"
    - "Io sono un po' stanco."

stopped:
  resume:
    - "Ok, eccoci, puoi riprendere."
    - "Fine della pausa."
    - "Ricominciamo a giocare."
    - "Scusa l'interruzione, continua."
    - "Vai avanti con la storia."
    - "Riprendi da dove ti eri fermato."
    - "Si riparte."
  talk:
    - "Quando volete riprendiamo."
    - "Aspettiamo che torni Charlie."
    - "Io vado in bagno."
    - "Prendete pure da bere."
    - "Riprendiamo?"
    - "Dopo continuiamo."

one_left:
  delta is back:
    - "Delta è di nuovo in gioco."
    - "Buone notizie, è tornato Delta."
    - "Delta rientra in partita."
    - "Aggiungi di nuovo Delta."
    - "Delta ha deciso di tornare."
