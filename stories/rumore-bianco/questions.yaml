# What players ask after any story. Each answer must suit every wording and every story.
questions:
  - ask:
      - Chi era?
      - Come si chiamava?
      - Chi di noi era?
      - Ti ricordi il suo nome?
      - Di chi parla questa storia?
      - Aveva un soprannome?
      - Chi era quel soldato?
      - Come faceva di cognome?
      - Era uno di noi?
      - Perché non ricordi i nostri nomi?
    answer:
      - >-
        Ho tutti i nomi e ho tutte le storie. Ma si sono staccati, come le etichette in una cantina
        allagata.
      - >-
        Ce l'ho sulla punta della lingua da quando sono tornato. Bisogna che uno di voi si faccia
        avanti.
      - Io lo chiamavo ehi tu, di solito. Credevo di avere tutto il tempo per rimediare.
  - ask:
      - Ero io?
      - Sono io quello della storia?
      - Questa storia parla di me?
      - Potevo essere io quel soldato?
      - Sono stato io?
      - Stai parlando di me?
      - Secondo te ero io?
      - Mi sa che quello ero io.
      - Ti ricordo lui?
      - Come faccio a sapere se sono io?
    answer:
      - Potresti essere tu, da come l'hai chiesto. Ma lo penso di tutti voi.
      - Da qui non si capisce. Ma se ti ha punto sul vivo, un motivo ci sarà.
      - Fammelo credere, e sarai stato tu.
  - ask:
      - È morto?
      - È sopravvissuto alla guerra?
      - È tornato a casa?
      - È ancora vivo?
      - L'hanno ammazzato?
      - Se l'è cavata?
      - Non ce l'ha fatta, vero?
      - È morto anche lui come noi?
      - Adesso è qui con noi?
      - Qualcuno di noi è tornato a casa?
    answer:
      - Della compagnia sono tornato solo io. Lui è lì al buio con voi, e sta ascoltando.
      - È morto, come tutti voi. Io queste storie le racconto perché lì dentro è ancora vivo.
  - ask:
      - Tu c'eri?
      - L'hai visto con i tuoi occhi?
      - Dov'eri quando è successo?
      - Come fai a sapere tutto questo?
      - Chi te l'ha raccontato?
      - Eri presente?
      - Eri lì con lui?
      - Come l'hai saputo?
      - Te l'ha detto lui?
      - Tu intanto che cosa facevi?
    answer:
      - >-
        Non ero mai lontano. Quello che non ho visto l'ho sentito. E il resto me l'ha detto
        qualcuno alle tre di notte.
      - >-
        Di solito stavo in un angolo, con mezza cuffia in testa. La gente si scorda che il
        marconista di orecchie ne ha due.
  - ask:
      - Che aspetto aveva?
      - Ce lo puoi descrivere?
      - Era alto o basso?
      - Di che colore aveva i capelli?
      - Era bello?
      - Aveva i baffi o la barba?
      - Ti ricordi la sua faccia?
      - Com'erano i suoi occhi?
      - Era grasso o magro?
      - Hai una sua foto?
    answer:
      - >-
        Le facce sono state le prime ad andarsene. Ma lo riconoscerei tra mille da come si
        schiariva la gola.
      - >-
        Era color fango, con sopra un elmetto. Guarda quello che hai di fianco, e dimmi se gli
        somiglia.
      - Ho una fotografia della compagnia. Lui è quello venuto mosso.
  - ask:
      - Dove è successo?
      - Dove eravamo?
      - In che paese eravamo?
      - Come si chiamava quel posto?
      - Su che fronte era?
      - Sapresti ritrovare il posto?
      - Da che parti è stato?
      - Dove combattevamo?
      - Vicino a quale città eravamo?
      - Ce lo fai vedere sulla mappa?
    answer:
      - >-
        Avevano tolto i cartelli, per confondere il nemico. Dal principio alla fine della guerra
        non ho mai saputo dov'eravamo.
      - L'ho cercato sull'atlante. Dev'essere proprio nella piega tra le due pagine.
  - ask:
      - Quando è successo?
      - Che anno era?
      - Quanto tempo fa è stato?
      - Era all'inizio o alla fine della guerra?
      - Ti ricordi la data?
      - In che mese eravamo?
      - Che giorno era?
      - Quanti anni sono passati?
      - È stato prima dell'ultimo giorno?
      - Che stagione era?
    answer:
      - >-
        Mi ricordo se pioveva, ma per le date sono negato. Visto da qui, è successo tutto la
        settimana scorsa.
      - Sul registro c'è, ma si sono staccate le pagine. Era quando vi avevo ancora tutti.
  - ask:
      - Aveva famiglia?
      - Era sposato?
      - Aveva figli?
      - Qualcuno lo aspettava a casa?
      - Aveva una fidanzata?
      - Parlava mai di sua madre?
      - Aveva fratelli o sorelle?
      - Aveva una moglie o una ragazza?
      - Era innamorato?
      - Riceveva lettere da casa?
    answer:
      - >-
        Qualcuno gli scriveva. Le lettere andava a leggersele dietro l'angolo, quindi chi era
        dovete dirmelo voi.
      - A casa aveva qualcuno, che chiede ancora di lui. Chi è, lo sa lui meglio di me.
  - ask:
      - Era tuo amico?
      - Ti stava simpatico?
      - Lo conoscevi bene?
      - Eravate molto legati?
      - Che cosa pensavi di lui?
      - Andavate d'accordo?
      - Eravate amici?
      - Gli volevi bene?
      - Ti dava sui nervi?
      - Senti la sua mancanza?
    answer:
      - >-
        Sapevo che cosa diceva nel sonno, e non sapevo quando compiva gli anni. Non so come si
        chiama, una cosa così.
      - Certi giorni l'avrei strozzato. Non so che cosa darei per uno di quei giorni.
  - ask:
      - È vero?
      - È successo davvero?
      - Te lo stai inventando?
      - E noi dovremmo crederci?
      - Non stai esagerando?
      - È una storia vera?
      - Dici sul serio?
      - Ci prendi in giro?
      - Non ci credo.
      - Sei sicuro che è andata così?
    answer:
      - >-
        Più vera di così non mi viene. L'ho rigirata tante volte, e gli spigoli si sono
        consumati.
      - Io la so così. Se tu la ricordi diversa, correggo il registro.
      - Forse ci ho messo un po' più di sole. Sul resto posso giurare.
  - ask:
      - Che cosa è successo dopo?
      - E poi?
      - Dopo che cosa ha fatto?
      - Com'è andata a finire?
      - Come finisce la storia?
      - Tutto qui?
      - Come continua?
      - Raccontaci il resto.
      - Puoi dirci qualcosa di più?
      - E il giorno dopo cos'è successo?
    answer:
      - La guerra è andata avanti. Non si accorgeva mai di niente, quella.
      - Per adesso arrivo fin qui. Se lui è lì con voi, magari ha il pezzo che viene dopo.
  - ask:
      - Come siamo morti?
      - Che fine ha fatto la compagnia?
      - Chi ci ha uccisi?
      - Come sono morto?
      - Siamo morti tutti insieme?
      - Lui com'è morto?
      - Che cosa ci è successo?
      - Quando siamo morti?
      - Perché siamo morti?
      - Sono morto da solo?
    answer:
      - >-
        È stato tutto in un giorno, e nessuno era lontano dagli altri. Di più non riesco, se me lo
        chiedete così.
      - >-
        Ve ne siete andati lo stesso giorno, tutta la compagnia, e io ero in ascolto. Non è una
        cosa che riesco a dire due volte.
  - ask:
      - Perché tu sei vivo?
      - Come hai fatto a sopravvivere?
      - Perché non sei morto anche tu?
      - Come mai tu sei tornato e noi no?
      - Perché sei rimasto solo tu?
      - Dov'eri quando siamo morti?
      - Come ti sei salvato?
      - Come te la sei cavata?
      - Perché sei l'unico sopravvissuto?
      - Ti sei salvato per fortuna?
    answer:
      - Ero un po' più in là. Non ho fatto niente per salvarmi, e niente per meritarlo.
      - Me lo chiedono anche i vostri, ma solo con gli occhi. È dipeso da dov'ero seduto.
  - ask:
      - Dove siamo adesso?
      - Che posto è questo?
      - Siamo in paradiso o all'inferno?
      - Siamo morti davvero?
      - Siamo fantasmi?
      - Perché siamo bloccati qui?
      - Dove mi trovo?
      - Sono morto?
      - Questo è l'aldilà o il purgatorio?
      - Che cosa ci facciamo qui?
    answer:
      - >-
        Siete morti, e state tra due stazioni radio, dove la manopola è quasi a fine corsa. La mia
        teologia finisce qui.
      - >-
        Per quel che ne capisco, siete morti e vi hanno detto di aspettare. Somiglia molto alla
        naia.
  - ask:
      - Chi ha vinto la guerra?
      - Abbiamo vinto?
      - La guerra è finita?
      - Ne è valsa la pena?
      - Per che cosa combattevamo?
      - Com'è finita la guerra?
      - Si combatte ancora?
      - Abbiamo perso?
      - Adesso c'è la pace?
      - A che cosa è servita la guerra?
    answer:
      - >-
        Un bel giorno è finita. Hanno suonato le campane, e uno ha spiegato tutto da un balcone. Ma
        io ero in fondo e non si sentiva.
      - È finita, e di qua e di là hanno tirato su lo stesso monumento. Di più non so dirvi.
  - ask:
      - Ci vedi?
      - Ci senti?
      - Riesci a vedermi?
      - Mi senti?
      - Come fai a parlare con noi?
      - Come funziona questa radio?
      - Come ti arrivano le nostre voci?
      - Ci stai ascoltando?
      - Come fai a parlare con i morti?
      - Come ci hai trovati?
    answer:
      - >-
        Non vedo niente. Giro la manopola finché il fruscio non comincia a brontolare. E quelli
        siete voi.
      - Ho solo una lancetta e una cuffia. Mi arrivate come gente che parla nella stanza accanto.
  - ask:
      - Quanti anni aveva?
      - Era giovane?
      - Che età aveva?
      - Era solo un ragazzo?
      - Era più vecchio di noi?
      - Era il più giovane?
      - Era anziano?
      - Era maggiorenne?
      - Aveva la tua età?
      - A quanti anni è morto?
    answer:
      - >-
        Allora mi pareva un uomo fatto. Adesso vedo quelli della sua età, e mi viene da chiedere
        chi bada a loro.
      - Aveva un'età per l'esercito e una per le ragazze. Quella vera non l'ho mai saputa.
  - ask:
      - Che grado aveva?
      - Era un ufficiale?
      - Era un soldato semplice?
      - L'hanno mai promosso?
      - Aveva i galloni?
      - Era caporale o sergente?
      - Era tenente o capitano?
      - Comandava lui?
      - Era un tuo superiore?
      - L'hanno mai degradato?
    answer:
      - >-
        Da noi i gradi andavano e venivano, li tenevamo solo imbastiti. Lui prendeva ordini dal
        mulo, come tutti.
      - Abbastanza in alto per prendersi la colpa. Non abbastanza per sapere qualcosa.
  - ask:
      - Di dov'era?
      - Da dove veniva?
      - Dov'è cresciuto?
      - Dov'era nato?
      - Era di città o di campagna?
      - Che accento aveva?
      - Dove abitava prima della guerra?
      - Era del nord o del sud?
      - Era un tuo compaesano?
      - Parlava mai del suo paese?
    answer:
      - Di un posto dove facevano tutto meglio, a sentire lui. Il nome del paese ditemelo voi.
      - Una volta me l'ha mostrato sulla carta, ma lo copriva col pollice.
  - ask:
      - Aveva paura?
      - Era spaventato?
      - Era coraggioso?
      - Era un vigliacco?
      - Era un eroe?
      - Si è fatto prendere dal panico?
      - Aveva fegato?
      - Era un fifone?
      - Avevamo tutti paura?
      - Avevi paura anche tu?
    answer:
      - >-
        Paura ne avevamo tutti, a tratti. Era come l'umido. Lui certi giorni la sopportava meglio,
        certi peggio.
      - >-
        Ho visto lo stesso uomo fare il leone e il coniglio prima del caffè. Quel giorno che
        cos'era, può dirvelo lui.
  - ask:
      - Perché ce lo racconti?
      - Qual è il senso di questa storia?
      - Perché ti ricordi proprio questa?
      - Che cosa vuoi da noi?
      - Perché continui a chiamarci?
      - Qual è la morale?
      - Perché hai scelto questa storia?
      - Che cosa vuoi dirci?
      - E noi che c'entriamo?
      - Perché dovrebbe importarci?
    answer:
      - Perché è roba di uno di voi, e io l'ho tenuta abbastanza.
      - Spero sempre che uno mi interrompa e dica, non è andata così, lo saprò bene io.
  - ask:
      - Che cosa faceva prima della guerra?
      - Che lavoro faceva?
      - Qual era il suo mestiere?
      - Di che cosa viveva?
      - Che cosa faceva da civile?
      - Dove lavorava?
      - Faceva il contadino?
      - Era uno studente?
      - Ha sempre fatto il soldato?
      - Com'era la sua vita prima di arruolarsi?
    answer:
      - Aveva lasciato un lavoro a metà, e contava di tornare a finirlo. Quale, può dirvelo lui.
      - Della vita di prima non si chiedeva molto. Era come guardare nel portafoglio di un altro.
  - ask:
      - Le nostre famiglie si ricordano di noi?
      - Come stanno i miei?
      - Manco a qualcuno?
      - Hai visto mia moglie?
      - Mia madre sta bene?
      - Che cosa dicono di noi i familiari?
      - Come sta la mia famiglia?
      - Ci hanno dimenticati?
      - Come stanno i miei figli?
      - Hai notizie da casa?
    answer:
      - >-
        Vado a trovarli tutti, i vostri. Tirano avanti, e parlano di voi. Mai delle cose che vi
        aspettereste.
      - >-
        Mi danno il caffè e la sedia buona, e guardano la porta dietro di me. Nessuno vi ha
        dimenticati.
  - ask:
      - Chi sei?
      - Tu come ti chiami?
      - Che cosa fai adesso?
      - Com'è la tua vita dopo la guerra?
      - Come stai?
      - Ti manchiamo?
      - Chi parla?
      - Sei tu il marconista?
      - Vivi da solo?
      - Dove sei adesso?
    answer:
      - >-
        Sono solo il marconista. Di giorno aggiusto le radio degli altri, e non mi sveglio del
        tutto finché non trovo voi.
      - A me non ci pensate. Ho una cucina, una sedia, e fin troppo posto.
