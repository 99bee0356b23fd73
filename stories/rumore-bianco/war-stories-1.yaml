stories:
  - id: pay-parade
    title: Giorno di paga
    themes: [farce]
    weight: 1
    text: |
      Tre dei nostri se l'erano svignata per andare a ballare, e all'ora del caffè mancavano
      ancora. Alle nove ci hanno messi in fila davanti al magazzino, con uno scrivano e un elenco.
      Non poteva essere che la paga. Così un loro amico si è impegnato a rispondere per tutti e
      tre, in cambio di un decimo dei soldi.

      La prima volta è entrato a nome suo. Dentro c'era un dottore, con un ago che ci potevi fare
      la calza. Giù i calzoni, ha detto il dottore, e tieniti al tavolo.

      È uscito dal retro ed è rimasto un po' appoggiato al muro. Ma aveva dato la parola. Ha
      tirato su il bavero e si è rimesso in fila.

      Per il secondo ha fatto il vocione. Per il terzo ha fatto lo zoppo, e ormai gli veniva bene.
      Noialtri lo facevamo sempre passare avanti. Per il quarto abbiamo dovuto portarlo dentro
      per i gomiti. Lo scrivano gli ha chiesto il nome, e lui ha detto, chi ti è rimasto?

      Ora, quel dottore dall'alba ne aveva bucati duecento, e non ne aveva guardato in faccia uno.
      Ha riempito la siringa. Si è chinato sul lavoro. [pause] Poi ha cambiato occhiali e ha
      detto, ma noi non ci siamo già visti?
    cues:
      - Tre amici sono a ballare, e lui risponde per loro nella fila della paga
      - Nel magazzino c'è un dottore con l'ago, e lui rifà la fila camuffato
      - Alla quarta visita il dottore lo riconosce dal sedere
    gist:
      - Uno di noi ha fatto la fila per sé e per tre amici assenti, perché credeva che dessero la
        paga.
      - Invece c'era un dottore con un grosso ago, ma lui è entrato lo stesso quattro volte.
      - Il dottore non guardava mai le facce, ma la quarta volta ha riconosciuto il suo sedere.
    questions:
      - ask:
          - A cosa serviva la puntura?
          - Cosa c'era nella siringa?
          - Contro che malattia era il vaccino?
          - Per cos'era l'iniezione?
          - Perché ci vaccinavano, per il tifo o la malaria?
        answer: La puntura era contro una cosa che si prende in palude. Ci hanno mandati in
          montagna.
      - ask:
          - Ma poi i tre l'hanno pagato?
          - Ha avuto il suo decimo dei soldi?
          - Cos'hanno detto gli amici quando sono tornati?
          - Ci ha guadagnato qualcosa?
          - I compagni almeno l'hanno ringraziato?
        answer: I tre sono tornati a mezzogiorno, e gli hanno fatto notare che soldi non ce
          n'erano stati. Gli hanno offerto un decimo della puntura.
      - ask:
          - È stato male dopo quattro punture?
          - Riusciva a sedersi, dopo?
          - Che effetto gli hanno fatto tutte quelle dosi?
          - Gli faceva male il sedere?
          - Quanto ci ha messo a riprendersi dalle iniezioni?
        answer: Ha mangiato in piedi per nove giorni. Però non si è ammalato mai più, e le mosche
          gli giravano alla larga.
      - ask:
          - Il dottore gli ha fatto rapporto?
          - L'hanno punito?
          - È finito nei guai?
          - La quarta puntura gliel'ha fatta lo stesso?
          - Il medico l'ha denunciato o ha chiuso un occhio?
        answer: Il dottore gli ha fatto la quarta, e niente rapporto. Diceva che in un confronto
          non l'avrebbe riconosciuto, a meno di girarli tutti verso il muro.
      - ask:
          - Perché continuava a rimettersi in fila?
          - Perché non ha smesso dopo la prima puntura?
          - Ma chi gliel'ha fatto fare?
          - Perché ha coperto gli amici?
          - Non poteva tirarsi indietro, era scemo?
        answer: Aveva dato la parola. Era stupido solo in quello, e io gli avrei affidato
          qualunque cosa.
      - ask:
          - Come ha fatto il dottore a riconoscerlo?
          - L'ha riconosciuto dal sedere?
          - Perché ha detto ci siamo già visti?
          - Da cosa l'ha capito il medico, dal culo?
          - Perché il dottore ha cambiato occhiali?
        answer: In tutta la mattina il dottore non aveva guardato una faccia, solo l'altra parte.
          Alla quarta visita, quel sedere era una vecchia conoscenza.
      - ask:
          - Perché credeva che fosse giorno di paga?
          - Per cos'era davvero la fila?
          - Quindi non davano lo stipendio?
          - Cosa c'era dentro il magazzino?
          - Sapeva dell'ago prima di mettersi in coda?
        answer: Una fila, uno scrivano e un elenco, per noi non poteva essere che la paga. Invece
          nel magazzino c'era un dottore con un ago.
      - ask:
          - Come si è travestito?
          - Quante volte è entrato?
          - Perché zoppicava e faceva il vocione?
          - Come ha fatto a spacciarsi per gli altri?
          - Quante punture ha preso in tutto?
        answer: È entrato quattro volte. Prima a nome suo, poi col vocione, poi zoppicando, che
          gli veniva bene. Alla quarta ha dovuto chiedere allo scrivano chi era rimasto.
      - ask:
          - I tre amici poi sono stati vaccinati?
          - Gli altri tre si sono ammalati?
          - Hanno punito i tre che erano a ballare?
          - Qualcuno ha scoperto che erano assenti?
          - Quei tre l'hanno fatta franca, senza puntura?
        answer: Sull'elenco erano tutti e tre presenti e vaccinati, quindi non si poteva né
          punirli né curarli. Sono rimasti sani da fare schifo.
      - ask:
          - Lo scrivano non si è accorto di niente?
          - Quello con l'elenco ci è cascato?
          - Lo scrivano era d'accordo?
          - Perché l'impiegato non l'ha fermato?
          - Chi teneva la lista non vedeva che era sempre lui?
        answer: Lo scrivano aveva duecento nomi e voleva duecento crocette. Se poi entrava sempre
          lo stesso, non era affar suo.
      - ask:
          - Perché nessuno l'ha aiutato?
          - Non potevate dargli il cambio?
          - Perché lo facevate passare avanti?
          - C'eri anche tu in fila?
          - E tu la puntura l'hai fatta?
        answer: L'avevamo visto uscire, e non avevamo fretta. Io gli reggevo il gomito sinistro.
          Sono entrato per ultimo, con l'ago ormai spuntato.
      - ask:
          - Perché i tre hanno fatto così tardi?
          - Com'è andato il ballo?
          - Dov'erano stati tutta la notte?
          - Perché lui non è andato a ballare?
          - C'erano delle ragazze alla festa?
        answer: Avevano riaccompagnato tre sorelle, diciotto chilometri, e dicevano che ne valeva
          la pena. Lui non c'era andato perché voleva una mattinata tranquilla.

  - id: the-shop
    title: La ferramenta
    themes: [tenderness]
    weight: 2
    text: |
      Questa è la storia del miglior cliente che ho mai conosciuto.

      Alla fornace c'era un magazziniere sonnambulo. Da borghese aveva una ferramenta, e ogni
      notte alle due si alzava e apriva bottega. Tirava su una serranda che non c'era. Se non
      entrava nessuno, andava lui a cercare i clienti, dalla parte dei reticolati. Una volta
      abbiamo provato a svegliarlo, e ha pianto fino a giorno.

      Così una notte il nostro è uscito dalle coperte e ha detto, din din. Buongiorno, ha detto,
      mi servirebbe una cerniera.

      Di che misura, ha detto quello, dormendo.

      Lui ci ha pensato sul serio. Ha descritto la porta. Ha tenuto la scala mentre l'altro
      frugava sullo scaffale in alto. Ha tirato sul prezzo, e ha messo il dito sul nodo dello
      spago. Il bottegaio ha tirato giù la serranda e ha dormito come un papa.

      Il nostro c'è tornato ogni notte, per tutto l'inverno. Ha comprato viti, stucco, una
      trappola per topi e tre metri di catena. Aveva sempre vissuto a pensione, ma di ogni pezzo
      ti sapeva dire dove andava. Aveva tanto sonno arretrato che all'adunata è caduto in un
      fosso. E mai un grazie, perché di giorno il bottegaio non lo poteva soffrire. Aveva
      l'impressione che quel tale gli dovesse dei soldi.

      Verso il disgelo, il sonnambulo ha smesso da solo. Meno male, abbiamo detto tutti, adesso
      potrai dormire.

      Quella notte ero di turno alla radio. Alle due l'ho visto uscire dalle coperte, e andare a
      mettersi ai piedi della branda del magazziniere. Ha aspettato un bel pezzo. Ha detto, din
      din, ma piano.

      Si è accorto che lo guardavo, e non l'ha buttata sul ridere. Ha detto, mi stavo facendo una
      casa. Ero quasi arrivato al tetto.

      [pause] Magari mi fossi alzato a servirlo.
    cues:
      - Un sonnambulo apre la sua ferramenta, e un soldato gli fa da cliente
      - Compra ogni notte per tutto l'inverno, a cominciare da una cerniera
      - Il sonnambulo smette, e lui viene lo stesso a suonare il campanello
    gist:
      - Un uomo che prima aveva un negozio camminava nel sonno, e ogni notte cercava clienti.
      - Uno di noi ha fatto finta di essere suo cliente per tutto l'inverno, per farlo dormire al
        sicuro.
      - Quando è finita, il nostro era triste, perché con quelle cose si stava costruendo una casa
        immaginaria.
    questions:
      - ask:
          - Gli doveva davvero dei soldi?
          - Ha mai pagato il bottegaio?
          - Come pagava tutta quella roba?
          - Comprava a credito?
          - Aveva un debito, un conto da saldare?
        answer: Di regola pagava in contanti. Però la catena l'aveva fatta segnare.
      - ask:
          - Qualcuno l'ha detto al bottegaio?
          - Il sonnambulo l'ha mai scoperto?
          - Da sveglio si ricordava qualcosa?
          - Il magazziniere sapeva chi era il suo cliente?
          - Il negoziante non ha mai saputo niente?
        answer: Il bottegaio non ha mai saputo niente. Avevamo paura di mandarlo in fallimento.
      - ask:
          - Com'era la casa?
          - Che casa stava costruendo?
          - Ha mai finito il tetto?
          - Quante stanze aveva?
          - Poi la casa l'ha finita?
        answer: La casa aveva due stanze e un portico, e non l'ha mai finita. Quando pioveva stava
          in pensiero.
      - ask:
          - Perché faceva il cliente?
          - Perché aiutava il sonnambulo?
          - Cosa ci guadagnava a tornare ogni notte?
          - Gli piaceva far finta di comprare?
          - Chi glielo faceva fare, per tutto l'inverno?
        answer: All'inizio era per tenerlo lontano dai reticolati. Poi credo che gli piacesse
          sentirsi dire, il signore desidera?
      - ask:
          - Perché il sonnambulo ha smesso?
          - Il negozio ha mai riaperto?
          - Che fine ha fatto il bottegaio?
          - Com'è guarito il magazziniere?
          - Cos'è successo alla sua ferramenta vera?
        answer: Al magazziniere è arrivata una lettera. Il negozio vero era stato venduto. Da
          allora ha dormito tutta una tirata.
      - ask:
          - Perché diceva din din?
          - Cosa vuol dire din din?
          - Era il campanello del negozio?
          - Cos'era quel suono che faceva?
          - Qual è la prima cosa che ha detto al sonnambulo?
        answer: Era il campanello sulla porta del negozio, quando entra un cliente. Din din,
          diceva, buongiorno, mi servirebbe una cerniera.
      - ask:
          - Perché non lo svegliavate?
          - Cos'è successo quando l'avete svegliato?
          - Perché andava verso i reticolati?
          - Perché il magazziniere ha pianto?
          - Era pericoloso lasciarlo camminare nel sonno?
        answer: Se non entrava nessuno, andava a cercare i clienti verso i reticolati. Una volta
          l'abbiamo svegliato, e ha pianto fino a giorno.
      - ask:
          - Perché alla fine stava ai piedi della branda?
          - Cos'è successo l'ultima notte?
          - Cosa aspettava alle due davanti al letto?
          - Gli mancava il negozio?
          - Perché era triste, non era contento di dormire?
        answer: Il sonnambulo aveva smesso, ma lui alle due è andato lo stesso alla branda, ad
          aspettare che aprisse. Mi ha detto che si stava facendo una casa, ed era quasi arrivato
          al tetto.
      - ask:
          - Perché non ti sei alzato a servirlo?
          - Non potevi fare tu il negoziante?
          - Tu cosa gli hai detto quella notte?
          - Ti sei pentito di non averlo servito?
          - Cosa gli avresti venduto?
        answer: Avevo paura di fare la figura dello scemo. Gli ho detto di andare a dormire, e non
          l'ha servito nessuno. Voleva solo qualche tegola.
      - ask:
          - Ci ha riprovato la notte dopo?
          - Si svegliava ancora alle due?
          - Poi è riuscito a dormire?
          - Ne ha più parlato?
          - È mai tornato a suonare il campanello?
        answer: Non ha più suonato, e non ne ha più parlato. Però alle due si svegliava ancora. Lo
          sentivo, lì disteso, che non si alzava.
      - ask:
          - Per chi era la casa?
          - Perché ci teneva tanto a una casa?
          - Non aveva mai avuto una casa sua?
          - Chi ci doveva abitare?
          - Aveva sempre vissuto a pensione, in affitto?
        answer: Era per lui. Aveva sempre vissuto a pensione, e voleva piantare un chiodo senza
          chiedere permesso.
      - ask:
          - Le cose che comprava erano vere?
          - Che cosa ha comprato?
          - Dove teneva tutti gli acquisti?
          - A cosa serviva la trappola per topi?
          - Viti e catena erano roba immaginaria?
        answer: Cerniera, viti, stucco e catena. Tutta roba fatta d'aria, e la teneva sotto la
          branda. La trappola era perché aveva sentito un rumorino nel portico.

  - id: until-something-happens
    title: Su una gamba sola
    themes: [boredom]
    weight: 1
    text: |
      La scommessa era di quaranta sigarette, e ho ancora il foglio con i patti. Il sottoscritto
      starà su una gamba sola finché non succede qualcosa.

      Tenevamo quel campo di barbabietole da sette settimane. Secondo lui, ormai mancava poco.

      Ha cominciato alle nove e dieci, sulla gamba sinistra, con tre giudici seduti su una cassa.
      Alle nove e mezza è passata una nuvola. Lui ha fatto ricorso, e i giudici hanno accertato
      che era la stessa del giorno prima. Alle dieci il cuoco ha starnutito. I giudici si sono
      consultati, e hanno stabilito che uno starnuto è più che altro un commento.

      Un'ora dopo arrivava gente dalle altre compagnie. Si portavano da mangiare. Lui ormai stava
      a braccia larghe, e girava piano senza volerlo, come un prosciutto appeso al gancio. È
      venuto il cappellano a raccogliere le puntate, e l'hanno visto che gli smuoveva la terra
      intorno al piede. Qualcuno si è messo a vendere i posti sul tetto di un camion.

      Verso mezzogiorno ha supplicato un amico di svenire. L'amico si è prestato, ma ha esagerato,
      e si è preso un'ammonizione.

      All'una meno otto è caduto lungo disteso nelle barbabietole, e trecento uomini sono saltati
      in piedi urlando. Volavano i berretti. Si abbracciava gente che non si era mai vista.

      Lui ha tirato su la faccia dal fango, e ha chiesto ai giudici, e questo vi pare niente?

      Si sono ritirati per un'ora. Gli hanno dato venti sigarette.
    cues:
      - Scommette quaranta sigarette che starà su una gamba finché non succede qualcosa
      - Tre giudici bocciano una nuvola e uno starnuto, e intanto arriva la folla
      - Cade nelle barbabietole e sostiene che il boato è un avvenimento
    gist:
      - Per la noia, uno di noi ha scommesso di stare su una gamba sola finché non succedeva
        qualcosa.
      - Per ore non è successo niente, poi lui è caduto e una gran folla ha fatto festa.
      - Lui ha detto che così era successo qualcosa, e i giudici gli hanno dato metà del premio.
    questions:
      - ask:
          - Perché solo venti?
          - Perché gli hanno dato metà delle sigarette?
          - Ma allora ha vinto o ha perso la scommessa?
          - Cos'hanno deciso i giudici alla fine?
          - La caduta valeva, qual è stato il verdetto?
        answer: I giudici hanno ammesso che qualcosa era successo. Ma lui in quel momento era
          sdraiato, e così ha avuto metà delle sigarette.
      - ask:
          - È mai successo qualcosa in quel campo?
          - Il nemico ha mai attaccato?
          - Perché difendevate delle barbabietole?
          - Cosa c'era di importante in quel campo?
          - In sette settimane non si è mai combattuto?
        answer: Quel campo non è mai venuto a prenderlo nessuno, e non ci hanno mai detto a che
          serviva. Pare che il giorno dopo la nostra partenza sia crollato un capanno.
      - ask:
          - Chi erano i giudici?
          - I giudici erano onesti?
          - Non si potevano corrompere gli arbitri?
          - Tu eri nella giuria?
          - Chi li ha scelti, quei tre sulla cassa?
        answer: I giudici erano due cuochi e uno che una volta era stato sotto processo. Comprarli
          era impossibile, non avevamo abbastanza sigarette.
      - ask:
          - Cosa ne ha fatto delle sigarette?
          - Se le è fumate tutte?
          - Ha diviso la vincita con gli altri?
          - Ci ha riprovato con l'altra gamba?
          - C'è stata una rivincita?
        answer: Non fumava. Le sigarette le ha regalate la sera stessa, e ha chiesto se a qualcuno
          interessava la gamba destra.
      - ask:
          - Cosa combinava il cappellano?
          - Perché il prete smuoveva la terra?
          - Il cappellano ha barato?
          - Quanto ha vinto il prete con le puntate?
          - È stato il cappellano a farlo cadere?
        answer: Il cappellano aveva scommesso che cadeva poco prima dell'una, e ha incassato bene.
          Diceva che la paletta era per una sepoltura.
      - ask:
          - Qual era la scommessa?
          - Perché stava su una gamba sola?
          - Quali erano i patti?
          - Cosa doveva fare per vincere?
          - Cosa c'era in palio?
        answer: Aveva scommesso quaranta sigarette che stava su una gamba sola finché non
          succedeva qualcosa. Dopo sette settimane di barbabietole, secondo lui mancava poco.
      - ask:
          - Perché la nuvola non valeva?
          - Perché lo starnuto non contava?
          - Cos'hanno detto quando il cuoco ha starnutito?
          - Perché gli hanno respinto il ricorso?
          - In che senso uno starnuto è un commento?
        answer: I giudici hanno accertato che la nuvola era la stessa del giorno prima. Lo
          starnuto del cuoco, per loro, era più che altro un commento.
      - ask:
          - Quanto tempo è rimasto in piedi?
          - A che ora è caduto?
          - Quante ore ha resistito?
          - Quando ha cominciato?
          - Quanto è durato in equilibrio?
        answer: Ha cominciato alle nove e dieci, sulla gamba sinistra. All'una meno otto è caduto
          lungo disteso nelle barbabietole, davanti a trecento uomini che urlavano.
      - ask:
          - Come stava la gamba, dopo?
          - Si è fatto male cadendo?
          - Riusciva ancora a camminare?
          - Non gli sono venuti i crampi?
          - Non gli si è addormentato il piede?
        answer: La sinistra non dava noie, dormiva dalle dieci. Era la destra che non voleva più
          scendere. È andato a cena come un airone.
      - ask:
          - Perché è venuta tanta gente a guardare?
          - Perché la folla esultava?
          - Gli ufficiali non hanno detto niente?
          - Chi vendeva i posti sul camion?
          - In trecento non avevano di meglio da fare?
        answer: O guardavi lui o guardavi le barbabietole, così sono venuti tutti, anche le
          sentinelle. Sul tetto del camion c'erano gli ufficiali, e i soldi li prendeva un
          tenente.
      - ask:
          - Cos'è successo all'amico che è svenuto?
          - In che senso l'amico ha esagerato?
          - Perché l'hanno ammonito?
          - Perché lo svenimento non valeva?
          - Come hanno capito che sveniva per finta?
        answer: L'amico prima ha steso il cappotto, poi ha gridato, ahimè, io svengo. L'hanno
          ammonito, e mandato a sedere dietro il camion.
      - ask:
          - Tu hai puntato qualcosa?
          - Con chi aveva scommesso?
          - Perché hai ancora tu il foglio?
          - Chi ha messo le quaranta sigarette?
          - Chi ha scritto le regole, tu?
        answer: Aveva scommesso con me, e i patti li ho scritti io. Leggevo tutti i dispacci, e
          sapevo che non sarebbe successo niente.

  - id: the-loaf
    title: Sessanta metri
    themes: [guilt, death, killing, civilians, guns]
    weight: 3
    text: |
      Mi fai un favore, diceva. Era sempre verso l'imbrunire. Vai a metterti vicino a
      quell'albero, con qualcosa sotto il cappotto?

      Doveva essere o una pistola o mezza pagnotta. A scegliere era un amico, perché la prova
      fosse regolare. Ti allontanavi di sessanta metri e ti voltavi. Lui gridava alt, e tu dovevi
      venire avanti lo stesso, infilare la mano nel cappotto, e tirare fuori la cosa di scatto.
      Lui ti puntava contro le mani vuote, come se imbracciasse il fucile, e diceva quale delle
      due vedeva.

      In autunno aveva sparato a un uomo, a un posto di blocco, da sessanta metri. Un vecchio
      bracciante. Era sordo, ma questo si è saputo dopo. Il pane era per noi. C'è stata
      un'inchiesta, e ha concluso che con quella luce nessuno poteva vedere la differenza.

      Lui voleva solo esserne sicuro.

      Ma aveva la vista buona. Pane, diceva, ed era pane. Delle prime venti ne ha azzeccate
      diciannove, e ha smesso di mangiare. Allora ci siamo messi a barare. Portavamo tutte e due
      le cose, e tornando indietro le scambiavamo. Gli mostravamo l'altra e dicevamo, sbagliato
      anche stavolta, lo vedi che non si può? Lui ringraziava, e segnava sul taccuino. Dopo un
      paio di settimane sbagliava quasi sempre, e noi ci credevamo furbi.

      Una sera sono tornato dall'albero mostrandogli la pistola, e lui è rimasto un po' a
      guardarla.

      Vai più piano quando cambi mano, mi ha detto. Guarda che ti vedo.
    cues:
      - All'imbrunire chiede agli amici di tirare fuori dal cappotto pane o pistola
      - Ha sparato a un bracciante sordo che portava una pagnotta
      - Gli amici li scambiano per consolarlo, e lui vede anche quello
    gist:
      - Uno di noi aveva sparato a un vecchio sordo, che ci stava solo portando del pane.
      - Ogni sera faceva una prova, e sperava che da così lontano fosse impossibile distinguere il
        pane da una pistola.
      - Noi baravamo per farlo stare meglio, ma lui ci vedeva così bene che ha visto anche quello.
    questions:
      - ask:
          - Dopo ha smesso con le prove?
          - Avete continuato anche dopo che vi ha scoperti?
          - Fino a quando è andato avanti l'esperimento?
          - Avete smesso di barare?
          - Ti ha più mandato all'albero?
        answer: Da allora la prova l'abbiamo fatta senza trucchi, finché le giornate non si sono
          allungate. Ha smesso quando la luce non era più quella.
      - ask:
          - È stata colpa sua?
          - Quella sera poteva vedere la differenza?
          - Sapeva che era pane quando ha sparato?
          - Perché ha sparato al vecchio, per paura?
          - È stato un incidente o un omicidio?
        answer: Nelle prove non aveva paura, e quella sera sì. Gliel'ho detto. Ha risposto che la
          paura non sapeva come procurarsela.
      - ask:
          - Chi era il bracciante?
          - Il vecchio aveva famiglia?
          - Perché vi portava il pane?
          - Chi era l'uomo che ha ucciso?
          - Che ci veniva a fare il contadino con una pagnotta?
        answer: Il bracciante viveva con la sorella, e lei aveva fatto troppo pane. Ci aveva visti
          al posto di blocco, e gli eravamo sembrati magri.
      - ask:
          - Perché avete barato?
          - Di chi è stata l'idea di scambiarli?
          - Perché gli avete mentito?
          - Lo imbrogliavate per farlo stare meglio?
          - Era giusto truccare la prova invece di dirgli la verità?
        answer: L'idea di barare è stata mia. Aveva perso sei chili, e ho pensato che mangiare gli
          servisse più che avere ragione.
      - ask:
          - Cosa scriveva sul taccuino?
          - Hai mai letto il suo quaderno?
          - Segnava i risultati veri?
          - Sapeva fin dall'inizio che baravate?
          - Che fine ha fatto il taccuino?
        answer: Il taccuino aveva due colonne, quello che gli dicevamo e quello che vedeva. A noi
          aveva sempre mostrato solo la prima.
      - ask:
          - Come funzionava la prova?
          - Che favore vi chiedeva?
          - Cosa avevate sotto il cappotto?
          - Cosa voleva dimostrare con la pistola e la pagnotta?
          - Perché proprio a sessanta metri, e all'imbrunire?
        answer: Ti mettevi a sessanta metri, all'imbrunire, tiravi fuori pane o pistola, e lui
          diceva quale. Voleva essere sicuro che nessuno avrebbe potuto distinguerli, la sera del
          bracciante.
      - ask:
          - Cos'è successo al posto di blocco?
          - Perché il vecchio non si è fermato all'alt?
          - Il bracciante era armato?
          - Cos'ha concluso l'inchiesta?
          - L'hanno processato o l'hanno assolto?
        answer: Ha sparato a un vecchio bracciante, che era sordo e ci stava solo portando il
          pane. Per l'inchiesta, con quella luce nessuno poteva vedere la differenza.
      - ask:
          - Cosa voleva dire con quando cambi mano?
          - Perché ti ha detto di andare più piano?
          - Come si è accorto che li scambiavate?
          - Come facevate a barare?
          - Cos'ha detto alla fine, che ti vedeva?
        answer: Portavamo sia il pane che la pistola, e tornando li scambiavamo, per dirgli che
          aveva sbagliato. Ma lui aveva la vista buona, e mi vedeva mentre lo facevo.
      - ask:
          - Che fine ha fatto il pane?
          - Avete mangiato la pagnotta del vecchio?
          - Chi se l'è mangiato, quel pane?
          - Qualcuno ha raccolto la pagnotta?
          - Nelle prove usavate lo stesso pane?
        answer: La pagnotta del vecchio l'abbiamo mangiata il giorno dopo, tutti tranne lui. Magri
          lo eravamo davvero. Mi dispiace dirlo, ma era buonissima.
      - ask:
          - Si è mai perdonato?
          - L'ha mai superata?
          - Si sentiva in colpa, aveva rimorso?
          - Ha ricominciato a mangiare?
          - Ha mai trovato pace?
        answer: Ha ripreso a mangiare, e capitava anche che ridesse. Ma all'imbrunire non era più
          buono a niente. Non credo che se lo sia mai perdonato.
      - ask:
          - Ha più usato il fucile?
          - Ha mai sparato a qualcun altro?
          - È tornato a montare di guardia?
          - Perché faceva la prova a mani vuote, senza arma?
          - Non avevi paura che ti sparasse?
        answer: Non ha più puntato un fucile su nessuno, neanche scarico. I suoi turni di guardia
          li faceva, e lasciava venire la gente molto vicino.
      - ask:
          - È andato a trovare la famiglia del vecchio?
          - Ha mai chiesto scusa?
          - È andato al funerale?
          - La sorella l'ha perdonato?
          - Chi ha avvisato i parenti del bracciante?
        answer: È andato lui a dirlo alla sorella, e a chiedere perdono. Lei l'ha ascoltato fino
          in fondo, poi ha chiesto se poteva riavere il tovagliolo.

  - id: the-walnut
    title: Il bagno del Maggiore
    themes: [farce]
    weight: 1
    text: |
      Questa ve la racconto a rovescio, come l'ha ricostruita l'inchiesta.

      A mezzogiorno il Maggiore era in piazza del mercato, dentro una tinozza di zinco, e faceva
      il saluto. Salutava perché c'era il generale, e restava seduto per lo stesso motivo.

      Poco prima aveva attraversato la banda del reggimento.

      Prima ancora veniva giù per la discesa, alla velocità di un buon cavallo, con due attendenti
      che gli correvano dietro. Uno aveva l'asciugamano. Gridavano, salti, signor Maggiore, uno di
      qua e uno di là. Ma il Maggiore è sempre sordo dal lato dove stai tu. I testimoni dicono che
      era calmo, e che alla curva della chiesa ha messo fuori il braccio.

      Prima ancora era in cima alla collina, e si insaponava un piede. Per non stare nel fango
      aveva fatto issare la tinozza su un carro da fieno, con un paravento intorno. Ha fatto
      notare all'attendente come correvano le nuvole, quel giorno.

      Prima ancora il carro era fermo, e lo era da una settimana, con un mattone sotto la
      ruota.

      E un momento prima, uno della nostra compagnia veniva su per il viottolo, senza pensare a
      niente di male. Aveva trovato una noce. Aveva provato coi denti, e aveva provato col tacco.
      E si guardava in giro, se per caso c'era, che so, un mattone.
    cues:
      - Si racconta a rovescio, dal Maggiore che saluta in piazza dentro la tinozza
      - La tinozza viene giù su un carro da fieno, in mezzo alla banda
      - Un soldato con una noce si guarda in giro in cerca di un mattone
    gist:
      - Il Maggiore faceva il bagno su un carro, in cima a una collina.
      - Uno di noi voleva rompere una noce, e ha preso il mattone da sotto la ruota.
      - Il carro è sceso fino in paese, e il Maggiore ha dovuto salutare il generale dalla vasca.
    questions:
      - ask:
          - L'hanno beccato?
          - L'hanno punito per il mattone?
          - Hanno mai scoperto che era stato lui?
          - L'ha fatta franca o ha confessato?
          - Ha rimesso a posto il mattone?
        answer: Non l'hanno mai scoperto. Ha rimesso il mattone esattamente dove l'aveva trovato.
      - ask:
          - Cos'ha detto il generale?
          - Come l'ha presa il generale?
          - Il generale si è arrabbiato?
          - Il generale si è messo a ridere?
          - Come ha reagito il generale, ha risposto al saluto?
        answer: Il generale ha detto che in tutta la divisione era la prima cosa che arrivava in
          anticipo.
      - ask:
          - Com'era la noce?
          - È riuscito a rompere il guscio?
          - Poi la noce l'ha mangiata?
          - Ha aperto la noce, almeno era buona?
          - Cosa c'era dentro la noce?
        answer: La noce si è aperta al primo colpo. Era vuota.
      - ask:
          - Il Maggiore si è fatto male?
          - Come ha fatto a uscire dalla tinozza?
          - Che fine ha fatto il Maggiore?
          - Quanto è rimasto nudo nella vasca?
          - Il Maggiore è sopravvissuto, era ferito?
        answer: Il Maggiore non aveva un graffio. È rimasto dov'era fino a buio, e ha firmato un
          po' di carte.
      - ask:
          - Cos'è successo alla banda?
          - Ha investito i musicisti?
          - La banda ha continuato a suonare?
          - Si è rotto qualche strumento?
          - Qualcuno della banda si è fatto male?
        answer: La banda si è aperta in due senza smettere di suonare. Abbiamo perso un tamburo, e
          il Maggiore è arrivato con un ottavino.
      - ask:
          - Perché il carro è partito?
          - Cosa c'entra la noce?
          - A cosa gli serviva il mattone?
          - Quindi ha tolto il mattone da sotto la ruota?
          - Com'è finito in piazza il Maggiore?
        answer: Il nostro cercava qualcosa per rompere la noce, e ha preso il mattone da sotto la
          ruota. Così il carro è sceso fino in piazza, con sopra il Maggiore nella tinozza.
      - ask:
          - Perché la tinozza era su un carro?
          - Perché faceva il bagno in cima alla collina?
          - Il Maggiore non si è accorto che si muoveva?
          - Perché le nuvole correvano?
          - Chi ha messo lassù la vasca col paravento?
        answer: Aveva fatto issare la tinozza su un carro da fieno, per non stare nel fango, con
          un paravento intorno. Così, quando il carro si è mosso, ha creduto che a correre fossero
          le nuvole.
      - ask:
          - Perché il Maggiore non è saltato giù?
          - Il Maggiore era sordo?
          - Cosa gridavano gli attendenti?
          - Chi gli correva dietro?
          - Nessuno ha provato ad avvertirlo di scendere?
        answer: Due attendenti gli correvano dietro gridando, salti, signor Maggiore, uno di qua e
          uno di là. Ma il Maggiore è sempre sordo dal lato dove stai tu.
      - ask:
          - L'ha fatto apposta?
          - Si è reso conto di cosa aveva combinato?
          - Era uno scherzo o un incidente?
          - Non ha visto il carro che se ne andava?
          - Sapeva che lì sopra c'era il Maggiore?
        answer: Era girato di spalle, e pensava alla noce. Non voleva far male a nessuno. Dopo ci
          ha raccontato che qualcuno aveva lasciato un mattone in mezzo alla strada.
      - ask:
          - Cos'ha deciso l'inchiesta?
          - A chi hanno dato la colpa?
          - Qual è stata la versione ufficiale?
          - Com'è finita l'indagine, hanno incolpato gli attendenti?
          - Tu hai testimoniato?
        answer: L'inchiesta è risalita fino al mattone, l'ha trovato al suo posto, e ha dato la
          colpa alla discesa. Io c'ero solo per il verbale.
      - ask:
          - Come si è fermato il carro?
          - Il carro si è schiantato?
          - Chi guidava?
          - Come ha fatto a prendere la curva?
          - Contro cosa è andato a sbattere?
        answer: Il carro ha seguito i solchi, come ogni giorno di mercato da trent'anni, e si è
          fermato da solo davanti al negozio di granaglie.
      - ask:
          - Il Maggiore ha più fatto il bagno?
          - Il Maggiore si vergognava?
          - L'avete preso in giro?
          - Gli avete dato un soprannome?
          - Che fine ha fatto la tinozza?
        answer: Lui non ne ha mai fatto parola, e noi lo chiamavamo l'Ammiraglio. Ogni venerdì
          usava la stessa tinozza, legata a un albero.

  - id: one-too-many
    title: La conta nel bosco
    themes: [fear]
    weight: 2
    text: |
      Lo sapete come si fa, in un bosco senza luna. Ognuno si attacca al cinturone di quello
      davanti, e si va strisciando i piedi. Ogni tanto il primo bisbiglia uno, e la conta scende
      lungo la fila. Così sai che non hai perso nessuno.

      In quella pattuglia erano in quattro, e quello che dico io stava in coda. Ogni volta che
      toccava a lui, diceva quattro. E dopo un'ora e più ha pensato che in fondo faceva compagnia,
      sentirsi tirare piano il cinturone da dietro.

      Ci ha ragionato per cento metri.

      Poteva essere un ramo. Ha rallentato, e il ramo gli ha pestato un tallone. Lo sentiva
      respirare con la bocca. Odorava di un tabacco che a noi non davano.

      Il fucile ce l'aveva a tracolla, e per prenderlo doveva mollare il numero tre. Voleva dire
      restare solo con quello. Così ha continuato a camminare. Arrivato a un tronco caduto, ha
      fatto come si fa sempre. Ha allungato la mano indietro, e gli ha dato un colpetto per
      segnare l'altezza. L'altro ha risposto con un colpetto, per dire grazie.

      È tornata la conta. È arrivata a tre, e lui ha detto quattro. [pause] E proprio dietro il
      suo orecchio qualcuno ha preso fiato, e l'ha trattenuto.

      Verso la fine del bosco ha cominciato a schiarire, e il cinturone si è allentato. Ce l'ha
      raccontato all'ora del caffè. Diceva che l'ultimo chilometro l'aveva fatto col freddo alla
      schiena.

      Non ti sei mai voltato, vero? Eppure ormai ci si vedeva. Ho sempre voluto chiedertelo. Avevi
      paura di quello che poteva fare, o di dovergli sparare?
    cues:
      - Quattro uomini si tengono per il cinturone in un bosco nero, e lui è l'ultimo
      - Qualcuno è attaccato al suo cinturone, e lui lo aiuta a scavalcare un tronco
      - Alla fine del bosco il cinturone si allenta
    gist:
      - Uno di noi era l'ultimo di una fila di uomini che si tenevano per la cintura, in un bosco
        buio.
      - Ha sentito che un soldato nemico gli si era attaccato dietro, ma è andato avanti e lo ha
        anche aiutato.
      - Verso mattina lo sconosciuto si è staccato, e il nostro non si è mai voltato a guardare.
    questions:
      - ask:
          - Chi c'era dietro di lui?
          - Chi gli teneva il cinturone?
          - Era un nemico o un fantasma?
          - Chi era il quinto uomo?
          - Quello che lo seguiva si era perso?
        answer: Uno dei loro, immagino. Aveva perso la sua fila, e si è attaccato alla prima che
          passava.
      - ask:
          - Perché non ha gridato?
          - Perché non ha avvertito gli altri?
          - Perché non si è voltato a sparargli?
          - Perché non ha dato l'allarme?
          - Perché ha fatto finta di niente, senza girarsi?
        answer: Diceva che finché nessuno dei due lo sapeva ufficialmente, potevano continuare a
          camminare.
      - ask:
          - Dov'è andato lo sconosciuto?
          - Che fine ha fatto il quinto?
          - L'ha mai più rivisto?
          - L'altro è scappato, è sparito così?
          - Ha lasciato delle impronte, delle tracce?
        answer: Lo sconosciuto non l'ha visto nessuno. C'era una fila di orme nella rugiada, che
          tornava nel bosco. Di corsa.
      - ask:
          - Gli altri gli hanno creduto?
          - Non se l'è immaginato?
          - C'era qualche prova?
          - C'era davvero qualcuno, o se l'è sognato?
          - Tu ci credi, o era solo un ramo?
        answer: L'abbiamo preso in giro finché non si è tolto il cinturone. Dietro c'era infilata
          una sigaretta, e non era delle nostre.
      - ask:
          - A cosa serviva la pattuglia?
          - Che ci facevano nel bosco di notte?
          - Qual era la missione?
          - Cosa cercavano nella foresta?
          - Cos'hanno scritto nel rapporto al comando?
        answer: La pattuglia doveva vedere se nel bosco c'erano nemici. Hanno riferito che non ne
          avevano visto neanche uno.
      - ask:
          - Perché si tenevano per la cintura?
          - A cosa serviva la conta?
          - Perché bisbigliavano i numeri?
          - Perché diceva sempre quattro?
          - In quanti erano, e come restavano uniti al buio?
        answer: Non c'era luna, e ognuno dei quattro teneva il cinturone di quello davanti. Si
          contavano sottovoce per non perdere nessuno, e lui era l'ultimo.
      - ask:
          - Come si è accorto che c'era qualcuno?
          - Come sapeva che non era dei nostri?
          - Come ha capito che non era un ramo?
          - Cos'è questa storia dell'odore di tabacco?
          - Ma non era lui l'ultimo della fila?
        answer: Lui era in coda, eppure qualcosa gli tirava il cinturone. Gli ha pestato un
          tallone, respirava, e odorava di un tabacco che a noi non davano.
      - ask:
          - Cos'è successo al tronco caduto?
          - Perché gli ha dato un colpetto?
          - Ha davvero aiutato il nemico?
          - Lo sconosciuto l'ha ringraziato?
          - Come ha fatto l'altro a scavalcare l'albero?
        answer: Ha allungato la mano indietro e gli ha dato un colpetto, per segnare l'altezza del
          tronco, come si fa sempre. E l'altro gliel'ha reso, per dire grazie.
      - ask:
          - Lo sconosciuto sapeva di essere tra i nemici?
          - Perché l'altro ha trattenuto il fiato?
          - Stava per dire cinque?
          - Perché quello non l'ha attaccato?
          - Anche l'altro aveva paura?
        answer: Secondo me l'ha capito alla prima conta, e per poco non ha detto cinque. È stato
          zitto e non ha mollato. O noi, o il bosco.
      - ask:
          - Che fine ha fatto la sigaretta?
          - Se l'è fumata?
          - Perché gli ha lasciato una sigaretta?
          - Ha tenuto la sigaretta per ricordo?
          - Era un regalo, quella sigaretta?
        answer: La sigaretta nel cinturone, per noi, era il prezzo del biglietto. L'ha tenuta nel
          berretto senza fumarla. Se si rivedevano, voleva avere qualcosa da offrire.
      - ask:
          - Perché aveva freddo alla schiena?
          - Gli mancava lo sconosciuto?
          - Come si è sentito quando l'altro ha mollato?
          - Temeva una pallottola alle spalle?
          - Ci ha più ripensato, a quell'uomo?
        answer: Diceva che il freddo era perché si aspettava una pallottola. Un'altra volta ha
          detto che lo sentiva solo nel punto dove prima c'era la mano. Si chiedeva spesso se
          quello era tornato a casa.
      - ask:
          - Tu c'eri in quella pattuglia?
          - Eri uno dei quattro?
          - Eri tu il numero tre?
          - Chi erano gli altri tre?
          - Chi guidava la fila?
        answer: Io ero al campo, con la radio. In testa c'era il caporale, e il due e il tre non
          si sono accorti di niente. Il tre si è lamentato che il nostro tirava più del solito.

  - id: the-citation
    title: L'encomio
    themes: [cowardice]
    weight: 1
    text: |
      Fulgido esempio di attaccamento al dovere. La proposta di medaglia l'ho trasmessa io.

      Il giorno tre, questo soldato si offriva volontario per portare un ordine allo scoperto. Il
      tre era il giorno che veniva il dentista.

      Il giorno dieci, teneva un avamposto per trenta ore, sordo all'ordine di ripiegare. Per
      forza, da lì vedeva il furgone del dentista.

      È venuto il colonnello in persona a stringergli la mano. Ho saputo del tuo disturbo,
      figliolo, ha detto, e ti ho portato un amico.

      Ci siamo messi in tre per staccarlo dalla grondaia. Si è offerto di dire al dentista
      dov'erano i nostri cannoni. L'abbiamo steso su un tavolo, e ha urlato tanto che la gente
      correva nei rifugi.

      Il dentista ha aspettato che riprendesse fiato, e ha chiesto se poteva togliersi il cappotto
      e cominciare.
    cues:
      - Una proposta di medaglia elenca le sue prodezze, tutte nei giorni del dentista
      - Il colonnello viene a stringergli la mano e porta il dentista
      - Staccato dalla grondaia, urla prima che il dentista si tolga il cappotto
    gist:
      - Uno di noi è stato lodato per il suo coraggio, ma stava solo scappando dal dentista.
      - Il colonnello è venuto a stringergli la mano, e ha portato con sé il dentista.
      - Il nostro eroe ha urlato a più non posso, prima ancora che il dentista si togliesse il
        cappotto.
    questions:
      - ask:
          - Poi la medaglia l'ha avuta?
          - Che fine ha fatto l'encomio?
          - L'hanno decorato lo stesso?
          - Gli hanno tolto la medaglia?
          - La proposta è stata accettata, l'hanno premiato?
        answer: La medaglia è stata revocata, per via di quell'offerta sui cannoni.
      - ask:
          - Si è più offerto volontario?
          - Dopo era ancora coraggioso?
          - Ha fatto altre missioni pericolose?
          - Senza il dente ha smesso di fare l'eroe?
          - Dopo è diventato un fifone?
        answer: Tolto il dente, non lo convincevi neanche ad attraversare la strada.
      - ask:
          - Il dentista gli ha tolto il dente?
          - Alla fine gli ha fatto male?
          - Cos'aveva ai denti, una carie?
          - Quanto è durata l'estrazione?
          - Gliel'ha cavato, ha sentito dolore?
        answer: Era un molare marcio, e ci sono voluti quattro secondi. Lui in quel momento
          prendeva fiato, e se l'è perso.
      - ask:
          - Perché aveva tanta paura del dentista?
          - Il dentista era peggio del nemico?
          - Perché odiava i dentisti?
          - Preferiva le pallottole al trapano?
          - Aveva una fobia, cosa lo spaventava tanto?
        answer: Diceva che il nemico, almeno, può sbagliare mira.
      - ask:
          - Ha detto davvero dov'erano i cannoni?
          - Non è tradimento?
          - L'hanno punito per aver rivelato le posizioni?
          - Ha spifferato i segreti dell'artiglieria?
          - Il dentista era dei nostri?
        answer: Ha dato la posizione di tutti i cannoni, e non gli hanno fatto niente. Il dentista
          era dei nostri, e le posizioni erano quasi tutte sbagliate.
      - ask:
          - Perché si offriva volontario?
          - Perché è rimasto nell'avamposto senza ripiegare?
          - Che furgone era?
          - Cos'ha fatto per meritare l'encomio?
          - Quali imprese ha compiuto il tre e il dieci?
        answer: Ha portato un ordine allo scoperto, il giorno che veniva il dentista. E ha tenuto
          un avamposto per trenta ore, perché da lì vedeva il furgone del dentista.
      - ask:
          - Chi era l'amico del colonnello?
          - Perché è venuto il colonnello?
          - Quindi l'amico era il dentista?
          - Perché si è arrampicato sulla grondaia?
          - Come avete fatto a metterlo sul tavolo?
        answer: Il colonnello è venuto a stringergli la mano, e ha portato un amico, che era il
          dentista. Ci siamo messi in tre per staccarlo dalla grondaia e stenderlo sul tavolo.
      - ask:
          - Perché urlava?
          - Il dentista non l'aveva ancora toccato?
          - Cos'ha detto il dentista alla fine?
          - Perché tutti correvano nei rifugi?
          - Gridava già, e quello aveva ancora il cappotto?
        answer: Urlava tanto che la gente correva nei rifugi, e ancora non l'avevano toccato. Il
          dentista ha dovuto aspettare che prendesse fiato, per chiedere se poteva togliersi il
          cappotto.
      - ask:
          - Il colonnello sapeva che scappava dal dentista?
          - Chi ha detto al colonnello del dente?
          - Era una trappola?
          - Il colonnello voleva fargli un favore o un dispetto?
          - Cos'ha pensato il colonnello del suo eroe?
        answer: Il colonnello sapeva solo che un eroe aveva mal di denti, e voleva fargli un
          regalo. Ha guardato la grondaia per un po', poi è andato a sedersi in macchina.
      - ask:
          - Chi ha scritto l'encomio?
          - Tu sapevi la verità quando l'hai trasmesso?
          - Chi l'ha proposto per la medaglia?
          - Perché non hai detto il vero motivo?
          - La motivazione era tutta una bugia?
        answer: L'encomio l'ha scritto il Maggiore, ed era vero parola per parola. Il motivo lo
          sapevamo tutti, e io l'ho trasmesso lo stesso. Sul modulo non c'era la casella del
          perché.
      - ask:
          - Vi ha perdonati per averlo tenuto fermo?
          - Tu eri uno dei tre?
          - Ha fatto resistenza, ha morso qualcuno?
          - Dopo era arrabbiato con te?
          - Che fine ha fatto la grondaia?
        answer: Io gli tenevo la gamba sinistra, e non mi ha parlato per una settimana. A fargli
          mollare la presa non ci siamo riusciti. La grondaia è finita sul tavolo con lui.
      - ask:
          - Dopo l'avete preso in giro?
          - Si vergognava delle urla?
          - Lui poi cosa diceva?
          - I compagni lo sfottevano?
          - Ha ammesso di aver fatto una figuraccia?
        answer: Ha sempre sostenuto che era stata la sirena. Di solito lo lasciavamo dire. Ma per
          soffiargli un posto al caldo bastava togliersi il cappotto, piano piano.

  - id: the-leave-truck
    title: Il camion della licenza
    themes: [luck, death]
    weight: 3
    text: |
      Sul camion della licenza restava un posto solo, e lui se l'è giocato alla pagliuzza più
      corta col suo migliore amico, un geniere. Non ho mai visto uno prenderla così male.

      Voleva far misurare le pagliuzze. È corso dietro al camion e si è appeso alla sponda. Alla
      fine l'amico si è sporto, ridendo, e gli ha picchiato sulle nocche con un cucchiaio. Allora
      lui è rimasto in mezzo alla strada a gridare, e gliene augurava di tutti i colori.

      Era una strada lunga e dritta. Si vedeva fino al ponticello, dove c'era la mina.

      Il rumore ci ha messo due secondi ad arrivare. In quei due secondi lui gridava ancora.

      [pause] Adesso ascolta, chiunque tu sia. Io ero lì accanto a te, e scrivere quello che sento
      è il mio mestiere. Hai detto foruncoli. Hai detto pioggia per tutti e quindici i giorni. Di
      mine non hai mai parlato.
    cues:
      - Perde alla pagliuzza più corta l'ultimo posto sul camion della licenza
      - Si appende alla sponda, molla, e li maledice dalla strada
      - Il camion salta su una mina mentre lui grida ancora
    gist:
      - Uno di noi ha perso l'ultimo posto sul camion della licenza, e lo ha vinto il suo migliore
        amico.
      - Gli stava ancora gridando dietro brutte cose, quando il camion è saltato su una mina.
      - Io gli ho detto che non è colpa sua, perché una mina non l'aveva augurata a nessuno.
    questions:
      - ask:
          - Che cosa gridava?
          - Che maledizione gli ha mandato?
          - Gli ha augurato di morire?
          - Quali sono state le parole esatte?
          - Sicuro che ha urlato solo foruncoli e pioggia?
        answer: Foruncoli, più che altro, e pioggia per tutti e quindici i giorni. Di mine,
          neanche una parola.
      - ask:
          - Chi era il geniere?
          - Chi ha vinto il posto?
          - Erano davvero così amici?
          - Da quanto si conoscevano?
          - Chi era l'amico, erano cresciuti insieme?
        answer: Il geniere era il suo migliore amico. Erano nati nella stessa via. Con un estraneo
          certe scene non le fai.
      - ask:
          - Si è salvato qualcuno?
          - Quanti erano sul camion?
          - Il suo amico è morto?
          - Sono morti tutti?
          - Ci sono stati sopravvissuti, quante vittime?
        answer: Sul camion erano in dieci, tutti di altri reparti, e non se n'è salvato uno.
          Abbiamo trovato il cucchiaio.
      - ask:
          - Poi in licenza c'è andato?
          - Ha preso il camion dopo?
          - È mai tornato a casa?
          - Dove ha passato i suoi quindici giorni?
          - Gli hanno dato un altro permesso?
        answer: Quella sera si sono liberate dieci licenze, e lui era il primo della lista. I suoi
          quindici giorni li ha fatti al deposito, a pelare patate.
      - ask:
          - Si sentiva in colpa?
          - Credeva di averli uccisi lui con la maledizione?
          - Quindi perdere è stata la sua fortuna?
          - Si è mai perdonato?
          - Si è pentito, pensava di aver portato sfiga?
        answer: Tutti gli dicevano che era fortunato, ma era convinto di essere stato lui. Non ha
          più mandato un accidente a nessuno, neanche al mulo.
      - ask:
          - Cos'è successo al camion?
          - È saltato in aria?
          - Cosa c'era al ponticello?
          - Cos'era quel rumore dopo due secondi?
          - Lui ha visto l'esplosione?
        answer: È saltato su una mina al ponticello, in fondo alla strada, sotto i nostri occhi.
          Il rumore ci ha messo due secondi ad arrivare, e lui gridava ancora.
      - ask:
          - Perché era così arrabbiato?
          - Perché hanno tirato a sorte?
          - Cosa si giocavano a pagliuzze?
          - Perché lui non era sul camion?
          - Per cosa hanno litigato, non sapeva perdere?
        answer: Restava un posto solo per andare in licenza, e lui l'ha perso tirando le pagliuzze
          col suo migliore amico. Voleva farle misurare. Mai visto uno prenderla così male.
      - ask:
          - Perché l'amico l'ha picchiato col cucchiaio?
          - Cosa c'entra il cucchiaio?
          - Perché ha mollato la sponda?
          - Chi l'ha colpito sulle nocche?
          - Si era appeso dietro al camion?
        answer: Si era appeso alla sponda mentre il camion partiva. L'amico si è sporto, ridendo,
          e gli ha picchiato sulle nocche col cucchiaio finché non ha mollato.
      - ask:
          - Che fine ha fatto il cucchiaio?
          - Ha tenuto lui il cucchiaio?
          - Gli è rimasto un ricordo dell'amico?
          - Chi ce l'ha adesso il cucchiaio?
          - Ha conservato la pagliuzza?
        answer: Ha buttato la pagliuzza, e ha tenuto il cucchiaio. Non ci ha mai mangiato. Ogni
          tanto se lo batteva sulle nocche.
      - ask:
          - Il sorteggio era regolare?
          - Il geniere ha barato?
          - Le pagliuzze erano truccate?
          - Chi teneva le pagliuzze?
          - Qualcuno poi le ha misurate?
        answer: Le pagliuzze le tenevo io, ed era tutto regolare. Quella notte le ho misurate
          davvero. C'era un centimetro di differenza.
      - ask:
          - Chi ha messo la mina?
          - Era una mina nemica o nostra?
          - La strada non era stata bonificata?
          - Nessuno sapeva che c'era una mina?
          - Si poteva evitare?
        answer: L'aveva lasciata il nemico, mesi prima, e cento camion l'avevano mancata di un
          palmo. Era lì da molto prima che lui aprisse bocca.
      - ask:
          - Tu cosa gli hai detto?
          - Gliel'hai detto subito che non era colpa sua?
          - L'hai consolato?
          - Perché glielo dici solo adesso?
          - Secondo te è stata colpa sua?
        answer: Non è mai stata colpa sua, e volevo dirglielo. Invece gli ho detto, vieni via
          dalla strada. Col resto sono un po' in ritardo.

  - id: the-password
    title: La parola d'ordine
    themes: [farce]
    weight: 1
    text: |
      Alt, ha detto, parola d'ordine. E mentre lo diceva si è accorto che non aveva idea di quale
      fosse.

      L'uomo nel buio ha detto che gli pareva fosse rapa.

      Rapa, a lui, non diceva niente. D'altra parte poteva anche essere giusta. La nostra
      sentinella era un uomo scrupoloso. L'ha fatto stendere a faccia in giù con le mani sulla
      nuca, e hanno aspettato un secondo parere.

      Quello dopo ha detto tromba. È finito accanto al primo. Un barelliere ha detto che di sicuro
      era un nome di donna. A mezzanotte erano in sette, allineati come acciughe, e si era messo a
      piovigginare. Solo il mulo aveva avuto via libera, per riguardo al grado. Hanno cominciato a
      discuterne tra loro. Quello della rapa parlava bene. Si è votato per alzata di piede, e rapa
      ha vinto sei a uno.

      Si stavano giusto alzando, quando è arrivato il colonnello. Ha detto, faro.

      La sentinella ha detto, mi dispiace, signor colonnello, ma qui l'orientamento sarebbe per
      rapa.

      Il colonnello ha detto che quella maledetta parola l'aveva scelta lui. Gli altri hanno detto
      che una spia avrebbe detto proprio così. E così i sette sono andati a cena, e il
      colonnello è finito a faccia in giù sul viottolo, con una baionetta appoggiata al colletto.

      Ha tenuto duro fin quasi alle tre. Poi dal fango è salita una vocina, e ha detto, rapa.

      Esatto, ha detto la sentinella. Si accomodi.
    cues:
      - Una sentinella dimentica la parola d'ordine e fa stendere tutti a faccia in giù
      - Gli uomini sul viottolo votano, e vince rapa
      - Il colonnello sa la parola vera, ma alla fine dice rapa
    gist:
      - Uno di noi era di guardia e ha dimenticato la parola d'ordine, così ha fatto sdraiare
        tutti sulla strada.
      - Gli uomini hanno votato che la parola era rapa, e poi non hanno creduto al colonnello, che
        sapeva quella vera.
      - Il colonnello è rimasto nel fango per ore, finché si è arreso e ha detto rapa anche lui.
    questions:
      - ask:
          - L'hanno punito?
          - Cos'ha fatto il colonnello alla sentinella?
          - È finito nei guai, agli arresti?
          - Il colonnello si è vendicato?
          - La sentinella l'ha fatta franca?
        answer: Alla sentinella non hanno fatto niente. Al colonnello sarebbe toccato mettere
          tutto per iscritto.
      - ask:
          - Qual era la vera parola d'ordine?
          - Era davvero faro?
          - Rapa era la parola giusta?
          - Chi aveva ragione, il colonnello?
          - Era un nome di donna, alla fine?
        answer: Sono andato a controllare, e faro era della settimana prima. Quella notte era
          Margherita.
      - ask:
          - Perché il mulo è passato?
          - Che grado aveva il mulo?
          - Il mulo sapeva la parola d'ordine?
          - Chi ha promosso il mulo, era un ufficiale?
          - Perché non ha fermato l'asino?
        answer: Il mulo era diventato sergente per un errore su un modulo, e quindi era un suo
          superiore. A lui la parola non l'ha chiesta.
      - ask:
          - C'era davvero una spia tra loro?
          - Chi era quello della rapa?
          - Ha fatto entrare un nemico?
          - Erano tutti e sette dei nostri?
          - Che fine ha fatto il primo, era un infiltrato?
        answer: Sei erano dei nostri. Quello della rapa non l'aveva mai visto nessuno, e dopo cena
          non l'ha più visto nessuno.
      - ask:
          - Come ha fatto a dimenticare la parola?
          - Perché la sentinella non la sapeva?
          - Perché non è andato a chiedere?
          - Non gliel'avevano detta, o se l'è scordata?
          - Non poteva chiamare un ufficiale?
        answer: Gli avevano detto di non farla sapere a nessuno, e lui le cose le faceva fino in
          fondo. E andare a chiedere non poteva, non l'avrebbero più fatto rientrare.
      - ask:
          - Perché li ha fatti sdraiare?
          - Perché erano tutti a faccia in giù?
          - Che secondo parere aspettava?
          - Quanti ne ha fermati?
          - Perché li teneva stesi per terra come acciughe?
        answer: La parola d'ordine non la sapeva neanche lui, quindi non poteva dire chi aveva
          ragione. Li stendeva a faccia in giù in attesa di un secondo parere, e a mezzanotte ne
          aveva sette.
      - ask:
          - Perché hanno scelto proprio rapa?
          - Cos'è l'alzata di piede?
          - Hanno votato la parola d'ordine?
          - Com'è finita la votazione?
          - Come facevano a votare da sdraiati, coi piedi?
        answer: Al primo pareva che fosse rapa, ed era uno che parlava bene. Avendo le mani sulla
          nuca hanno votato coi piedi, ed è finita sei a uno.
      - ask:
          - Perché il colonnello ha detto rapa?
          - Perché non hanno creduto al colonnello?
          - Quanto è rimasto nel fango il colonnello?
          - Alla fine il colonnello è entrato?
          - Perché hanno preso il colonnello per una spia?
        answer: Il colonnello ha detto faro, e che la parola l'aveva scelta lui, proprio come
          direbbe una spia. È rimasto nel fango fin quasi alle tre, poi ha detto rapa, ed è potuto
          entrare.
      - ask:
          - Non ha riconosciuto il colonnello?
          - Non vedeva la divisa?
          - Nessuno conosceva la sua voce?
          - Era davvero il colonnello?
          - L'hanno fatto apposta, sapevano chi era?
        answer: Il colonnello ha fatto presente chi era, più di una volta, e la voce la
          conoscevano tutti. Ma la sentinella non se la sentiva di andare contro un voto.
      - ask:
          - Dopo hanno cambiato la parola d'ordine?
          - Rapa è diventata la parola ufficiale?
          - Qual era la parola la notte dopo?
          - Avete preso in giro il colonnello?
          - Al colonnello è rimasto un soprannome?
        answer: Da allora, qualunque parola scegliessero, con rapa entravi. In faccia al
          colonnello non lo diceva nessuno, ma il cuoco gli serviva una rapa al giorno.
      - ask:
          - Chi ha votato contro?
          - Chi era l'unico contrario?
          - Il barelliere era d'accordo?
          - Quello della tromba ha cambiato idea?
          - Perché non c'è stata l'unanimità?
        answer: Il barelliere ha insistito col nome di donna. È andato a cena con gli altri,
          protestando, e la mattina dopo stava ancora provando le sante del calendario.
      - ask:
          - L'hanno più messo di guardia?
          - Ha fatto ancora la sentinella?
          - Se l'è dimenticata di nuovo?
          - Ha imparato la lezione?
          - La volta dopo se l'è scritta?
        answer: La domenica era di nuovo di guardia, con la parola scritta a penna sulla mano. È
          piovuto. A mezzanotte ne aveva stesi undici.

  - id: the-dog
    title: La cagnetta
    themes: [boredom, animals]
    weight: 2
    text: |
      Il cane non c'era. Che sia chiaro fin da subito.

      Eravamo da cinque mesi al deposito carburanti, e una mattina uno ha attraversato il cortile
      col braccio teso in avanti, un po' inclinato all'indietro. Si è fermato a un palo. Ha
      aspettato, guardando il cielo con discrezione. Poi uno strattone se l'è portato via.

      Abbiamo pensato che puntasse a farsi riformare, e gli abbiamo fatto gli auguri. Ma davanti
      al dottore non lo faceva mai. Era solo per avere qualcosa da fare, alle sette e poi di nuovo
      alle quattro.

      Dopo una settimana, tutti scansavano un certo punto vicino alla stufa. Qualcuno ha
      riempito un modulo, e il furiere ha fornito una ciotola. Un caporale si è preso un morso, e
      se l'era cercato. Eravamo tutti d'accordo che era una cagnetta marrone, e che stava
      ingrassando. C'è stata una brutta lite su chi le dava da mangiare fuori pasto. La
      domenica le facevamo il bagno. Bisognava essere in quattro, e ne uscivamo fradici.

      Alla fine è arrivato l'ordine di andare in linea. L'ufficiale dei trasporti aveva un elenco
      di quello che non si poteva portare, e l'ha letto tutto d'un fiato. Mobili, biciclette,
      bestiame e animali da compagnia. Di noi non sapeva niente. Leggeva l'elenco, ecco tutto.

      Ora, direte che una cagnetta così si poteva anche portare di nascosto. Ma il nostro è sceso
      dal camion. È andato al cancello, si è accucciato, e ha slacciato qualcosa. Ha dovuto
      tirarle un sasso perché se ne andasse.

      Siamo partiti. Dopo un paio di chilometri uno degli autisti ha guardato nello specchietto, e
      ha detto, porca miseria, ci viene dietro.
    cues:
      - Al deposito carburanti comincia a portare a spasso una cagnetta che non c'è
      - Tutta la compagnia le dà da mangiare, e la domenica le fa il bagno
      - Sul camion gli animali sono vietati, e lui la libera al cancello
    gist:
      - Uno di noi si annoiava tanto che ha cominciato a portare a spasso una cagnetta che non
        c'era.
      - Ci siamo affezionati tutti, ma alla partenza gli animali erano vietati, e lui l'ha mandata
        via.
      - La cagnetta non è mai esistita, ma un autista ha guardato indietro e ha detto che ci
        seguiva.
    questions:
      - ask:
          - Come si chiamava?
          - Il cane aveva un nome?
          - Che nome le ha dato?
          - Come la chiamavate, la cagnetta?
          - Ti ricordi il nome della cagnolina?
        answer: Sul nome non si è mai deciso. Tanto, a chiamarla, non veniva.
      - ask:
          - Vi ha raggiunti?
          - Che fine ha fatto il cane?
          - Avete fermato il camion per lei?
          - L'avete più rivista?
          - La cagnetta è tornata, vi ha seguiti fino al campo?
        answer: Ve l'ho detto, il cane non c'era. Il giovedì era già con noi.
      - ask:
          - Perché l'ha abbandonata?
          - Perché non l'ha portata di nascosto sul camion?
          - Perché le ha tirato un sasso?
          - Perché lasciare lì un cane che nessuno vedeva?
          - Non poteva nasconderla, invece di cacciarla via?
        answer: Diceva che se l'elenco per lei non valeva, allora non era un cane. E questo torto
          non glielo voleva fare.
      - ask:
          - Che cane era?
          - Di che razza era?
          - Com'era fatta la cagnetta?
          - Di che colore era?
          - Era grande o piccola, una bastardina?
        answer: Era marrone, alta fino al ginocchio, con qualcosa del volpino. Un orecchio le
          stava su.
      - ask:
          - Perché si è inventato un cane?
          - Era matto o faceva finta?
          - Ci credeva davvero?
          - Il cane era vero o immaginario?
          - Era impazzito, o voleva farsi riformare?
        answer: Sapeva benissimo che lì non c'era niente. Diceva che dopo cinque mesi aveva
          bisogno di qualcuno che gli facesse le feste.
      - ask:
          - Perché teneva il braccio teso?
          - Cosa faceva in cortile?
          - Perché si è fermato al palo a guardare il cielo?
          - Teneva un guinzaglio?
          - A che ora la portava a spasso?
        answer: Portava a spasso la cagnetta, alle sette e alle quattro, e lei tirava. Quando si
          fermava a un palo, lui aspettava, e guardava il cielo con discrezione.
      - ask:
          - Cos'ha detto l'ufficiale dei trasporti?
          - Cosa c'era sull'elenco?
          - Perché gli animali erano vietati?
          - L'ufficiale sapeva del cane?
          - Cosa non si poteva portare, secondo la lista?
        answer: L'ufficiale dei trasporti ha letto quello che non si poteva portare. Mobili,
          biciclette, bestiame e animali da compagnia. Di lei non sapeva niente, leggeva solo
          l'elenco.
      - ask:
          - Cos'ha visto l'autista?
          - Cosa c'era nello specchietto?
          - Chi ha detto che vi veniva dietro?
          - Anche il guidatore la vedeva?
          - Perché l'autista ha detto porca miseria?
        answer: Dopo un paio di chilometri, uno degli autisti ha guardato nello specchietto. Porca
          miseria, ha detto, ci viene dietro.
      - ask:
          - Perché stavate tutti al gioco?
          - Ci credevi anche tu?
          - Tu la vedevi?
          - Era impazzita tutta la compagnia?
          - Anche tu le volevi bene, l'accarezzavi?
        answer: Non l'ha deciso nessuno. La scansavi una volta, per educazione, e da lì in
          poi ti conosceva. Io non ci ho mai creduto, e mi dormiva sui piedi.
      - ask:
          - Perché ha morso il caporale?
          - Come fa a mordere un cane immaginario?
          - Cos'aveva fatto il caporale?
          - Il morso ha lasciato il segno?
          - Perché se l'era cercato?
        answer: Il caporale ha detto che il cane non c'era, e ha tirato un calcio vicino alla
          stufa, proprio dove stava lei. Ha zoppicato una settimana, e non ne voleva parlare.
      - ask:
          - Chi le dava da mangiare fuori pasto?
          - Che cosa mangiava?
          - Perché ingrassava?
          - Eri tu a darle gli avanzi?
          - Il cibo nella ciotola spariva?
        answer: Mangiava gli avanzi, e la ciotola la puliva sempre. Quanto a chi l'ha fatta
          ingrassare, erano solo croste, e lei mi guardava con certi occhi.
      - ask:
          - Dov'è adesso il cane?
          - È sopravvissuta alla guerra?
          - Sta ancora con te?
          - La cagnetta è ancora viva?
          - Chi se ne occupa oggi, l'hai portata a casa?
        answer: Il cane non c'è. Le sta venendo il muso bianco, e quando accendo la radio viene a
          sedersi davanti.

  - id: left-a-bit
    title: Tiro di precisione
    themes: [tenderness, injury]
    weight: 1
    text: |
      Uno dei nostri non poteva vedere una cosa fatta male. Una volta si è fatto quindici
      chilometri a piedi fino all'ospedale, per restituire una matita. Il padrone della matita era
      un artigliere, ingessato dal collo ai fianchi. E aveva un prurito, da qualche parte sulla
      schiena, sotto il gesso. Ce l'aveva da sei giorni. Aveva chiesto a un'infermiera di
      sparargli.

      Il nostro ha dato un'occhiata ed è uscito. È tornato con un metro della mia antenna di
      scorta, e gliel'ha infilata dal collo.

      Un po' più a sinistra, diceva l'artigliere. L'altra sinistra. Torna dov'eri prima.

      Il nostro ha ritirato l'antenna. Ha detto che con dati del genere non si poteva lavorare. Si
      è fatto prestare di nuovo la matita, e ha diviso tutto il gesso a quadretti. Lettere sulle
      spalle, numeri lungo la spina dorsale. Ha messo un ferito ai piedi del letto come
      osservatore, e un altro a reggere la lampada. Si è rimboccato le maniche. E con voce secca
      ha detto, batteria pronta, chiedo bersaglio.

      Le coordinate sono arrivate subito. Ha tirato un colpo di aggiustamento. Ha accorciato di
      cinquanta. Ha corretto dieci a destra, con un occhio chiuso e la lingua tra i denti. Tutta
      la corsia si era tirata su sui gomiti.

      Centro, si è sentito in un soffio. Fuoco a volontà.

      Ci ha dato dentro a due mani. Io c'ero quando a uno hanno annunciato due gemelli, ma un
      verso così non l'ho sentito mai. La caposala è arrivata di corsa con un paravento. Ha
      trovato il nostro sull'attenti, che soffiava sulla punta dell'antenna.
    cues:
      - Va a trovare un artigliere che ha un prurito sotto il gesso
      - Porta un'antenna della radio e disegna a matita una griglia sul gesso
      - Aggiusta il tiro come in artiglieria, finché non centra il punto
    gist:
      - Un soldato in ospedale aveva il busto ingessato, e non poteva grattarsi la schiena.
      - Uno di noi ha disegnato una mappa sul gesso, e ha puntato un lungo filo di ferro come un
        cannone.
      - Alla fine ha trovato il punto giusto, e il soldato ha gridato di gioia.
    questions:
      - ask:
          - Il prurito è tornato?
          - Chi lo grattava, dopo?
          - I quadretti sono rimasti sul gesso?
          - Le infermiere hanno imparato il sistema?
          - Come ha fatto poi l'artigliere, se gli prudeva ancora?
        answer: Il prurito è tornato, ma i quadretti sono rimasti. A fine mese le infermiere lo
          centravano in due colpi.
      - ask:
          - Hai riavuto la tua antenna?
          - Che fine ha fatto l'antenna?
          - La radio funzionava senza antenna?
          - Te l'ha restituita, l'antenna?
          - L'hai lavata prima di riusarla?
        answer: L'antenna me la voleva restituire. Ho detto che mi arrangiavo.
      - ask:
          - Perché l'artigliere era ingessato?
          - Come si era fatto male?
          - Perché era in ospedale?
          - Era stato ferito in battaglia?
          - Cos'era successo all'artigliere, un incidente?
        answer: L'artigliere si era messo dietro il suo cannone, per mostrare alle reclute dove
          non bisogna mettersi.
      - ask:
          - Cos'ha detto la caposala?
          - A cosa serviva il paravento?
          - L'hanno cacciato dall'ospedale?
          - La caposala si è arrabbiata?
          - Cosa credeva l'infermiera che è arrivata di corsa?
        answer: Dal verso, la caposala aveva pensato a un parto. Ha messo il nostro alla porta, e
          si è tenuta l'osservatore.
      - ask:
          - Poi la matita l'ha restituita?
          - Quindici chilometri per una matita?
          - Che fine ha fatto la matita?
          - Si è tenuto di nuovo la matita?
          - Cos'aveva di speciale quella matita?
        answer: Aveva detto che riportava la matita, e l'ha riportata. Poi ha rifatto i quindici
          chilometri, e se l'è trovata dietro l'orecchio.
      - ask:
          - Perché ha disegnato i quadretti sul gesso?
          - A cosa serviva la griglia?
          - Come ha trovato il punto del prurito?
          - A che servivano lettere e numeri?
          - Come funzionavano le coordinate, era una mappa?
        answer: A forza di destra e sinistra non si poteva lavorare. Così ha diviso il gesso a
          quadretti, lettere sulle spalle e numeri lungo la schiena, e l'artigliere ha potuto
          dargli le coordinate.
      - ask:
          - Con cosa l'ha grattato?
          - A cosa serviva l'antenna?
          - Dov'era il prurito, e da quanto?
          - Non poteva grattarsi da solo?
          - Perché l'artigliere voleva farsi sparare?
        answer: L'artigliere aveva un prurito alla schiena da sei giorni, sotto un gesso dal collo
          ai fianchi. Il nostro c'è arrivato con un metro della mia antenna di scorta, infilata
          dal collo.
      - ask:
          - Cosa vuol dire fuoco a volontà?
          - Ha centrato il punto?
          - Che verso ha fatto l'artigliere?
          - Cos'è un colpo di aggiustamento?
          - Perché soffiava sulla punta?
        answer: Ha aggiustato il tiro come con un cannone, finché l'artigliere ha sussurrato,
          centro, fuoco a volontà. Allora ha grattato a due mani, e ha soffiato sulla punta. Mai
          sentita una gioia così.
      - ask:
          - L'artigliere l'ha ringraziato?
          - Cos'ha detto dopo l'artigliere?
          - Sono diventati amici?
          - Sono rimasti in contatto, si sono rivisti?
          - Ha avuto una ricompensa?
        answer: L'artigliere ha pianto, e gli ha chiesto il nome, per darlo a un figlio. Si sono
          scritti per un anno. Il nostro gli rimandava le lettere con le correzioni.
      - ask:
          - Perché non lo grattavano le infermiere?
          - I medici non potevano fare niente?
          - Nessuno ci aveva provato, con un ferro da calza?
          - Non potevano togliergli il gesso?
          - Cos'ha risposto l'infermiera quando le ha chiesto di sparargli?
        answer: Avevano provato con un ferro da calza, ed era ancora là dentro. Il dottore non
          voleva aprire il gesso, e l'infermiera ha detto che per sparargli doveva informarsi.
      - ask:
          - Era sempre così pignolo?
          - Era un perfezionista?
          - Faceva tutto così preciso?
          - Perché non sopportava le cose fatte male?
          - Era difficile vivere con un tipo così fissato?
        answer: Sempre. L'ho visto uscire dalla trincea, sotto il fuoco, per raddrizzare un
          sacchetto di sabbia. Ed era un sacchetto del nemico.
      - ask:
          - Cosa facevano gli altri pazienti?
          - A cosa serviva l'osservatore?
          - La corsia ha applaudito?
          - Chi reggeva la lampada?
          - Anche gli altri feriti volevano farsi grattare?
        answer: Uno reggeva la lampada, e l'osservatore riferiva sulle dita dei piedi
          dell'artigliere. Alla fine chi poteva ha applaudito, e in due hanno chiesto di farsi
          quadrettare.

  - id: the-woodpile
    title: La catasta di legna
    themes: [cowardice, death, civilians]
    weight: 3
    text: |
      Era morto un ragazzo della compagnia vicina, e il nostro aveva promesso di dirlo lui alla
      madre, prima del telegramma. La cascina era appena a un'ora da dove stavamo a riposo. Aveva
      in tasca l'orologio del ragazzo, e per tutta la strada ha fatto le prove con me.

      Lei ha aperto con le braccia infarinate. Ha riconosciuto subito le mostrine. Ha detto, siete
      i compagni di mio figlio, oh, che bello.

      Lui ha detto, siamo venuti per la legna.

      E così abbiamo fatto la legna. Lui spaccava e io accatastavo. Ogni volta che lei usciva
      sull'aia, lui posava la scure, si puliva le mani, si voltava, e le chiedeva se ce n'era
      dell'altra. Finita la legna, le ha pulito le grondaie. Io tenevo la scala, e gli dicevo tra
      i denti, diglielo. Per ultimo ha oliato il cancello, che cigolava da sentirlo in paese. Lei
      ha detto che il cigolio non le aveva mai dato noia. Le lasciava il tempo di togliersi il
      grembiule.

      Ci ha dato da mangiare, si capisce. Ha chiesto se suo figlio teneva i piedi all'asciutto, e
      lui ha detto di sì. Ha chiesto se riusciva a dormire. Lui ha detto, non fa altro.

      Siamo venuti via al tramonto, con una torta da portargli.

      Giù per il viottolo ci siamo dovuti stringere alla siepe, per far passare il postino. Aveva
      una busta sola. Di corsa, facevamo ancora in tempo ad arrivare prima noi. Siamo rimasti a
      guardare la bicicletta che saliva tra i campi, fino in cima. Lei era sull'aia, di spalle, ad
      ammirare la catasta.

      Il cancello non ha fatto nessun rumore.
    cues:
      - Va a dire a una madre che suo figlio è morto
      - Invece le spacca la legna e le unge il cancello che cigola
      - Viene via con una torta, e incontra il postino col telegramma
    gist:
      - Uno di noi è andato a dire a una madre che suo figlio era morto, ma non ci è riuscito.
      - Invece le ha tagliato la legna e ha oliato il cancello, che col suo rumore la avvisava
        quando arrivava qualcuno.
      - Poi il postino ha portato la brutta notizia, e lei non lo ha nemmeno sentito entrare.
    questions:
      - ask:
          - Cosa ne avete fatto della torta?
          - Avete mangiato la torta?
          - Che fine ha fatto il dolce?
          - E la torta?
          - La torta l'avete buttata o portata al campo?
        answer: La torta l'abbiamo lasciata su un muretto. Poi siamo tornati a prenderla, per
          paura che lei passasse di lì.
      - ask:
          - Perché non gliel'ha detto?
          - Perché non gliel'hai detto tu?
          - Perché ha mentito alla madre?
          - Gli è mancato il coraggio?
          - Perché spaccava la legna invece di dire la verità?
        answer: Diceva che finché lui spaccava, lei aveva un figlio. Le mie occasioni le ho avute
          anch'io, e mi sono detto che la promessa era sua.
      - ask:
          - Che fine ha fatto l'orologio?
          - Le ha dato l'orologio?
          - Si è tenuto l'orologio del ragazzo?
          - E l'orologio?
          - Gliel'ha mai spedito, o ce l'ha ancora in tasca?
        answer: L'orologio lo caricava ogni giorno. Era sempre sul punto di spedirlo.
      - ask:
          - Come ha preso la notizia la madre?
          - Siete mai tornati a trovarla?
          - Che fine ha fatto quella povera donna?
          - Cos'ha fatto quando ha letto il telegramma?
          - Vi ha perdonati, ha poi bruciato la legna?
        answer: Non ci siamo più tornati, e prima che lei si voltasse eravamo oltre la curva. Mi
          hanno detto che quell'inverno la legna l'ha comprata, e la nostra l'ha lasciata dov'era.
      - ask:
          - Com'è morto il figlio?
          - Chi era il ragazzo?
          - Lui e il figlio erano amici, si conoscevano bene?
          - Perché toccava proprio a lui dirglielo?
          - Lui c'era quando il ragazzo è stato ucciso?
        answer: Il ragazzo è stato colpito mentre portava il caffè, e il nostro era il più vicino.
          Si conoscevano da una ventina di minuti.
      - ask:
          - Perché il cancello non ha fatto rumore?
          - Perché ha oliato il cancello?
          - Cosa c'entra il grembiule?
          - Perché lei non ha sentito il postino?
          - Cosa vuol dire il finale, col cancello che non cigola?
        answer: Quel cancello cigolava, e le lasciava il tempo di togliersi il grembiule. Lui
          l'aveva oliato, e così il postino le è arrivato alle spalle senza che lei lo sentisse.
      - ask:
          - Cosa portava il postino?
          - Cosa c'era nella busta?
          - Quella lettera era il telegramma?
          - Chi era quello in bicicletta?
          - Come l'ha saputo lei, alla fine?
        answer: Era il telegramma che annunciava la morte del figlio. Abbiamo fatto passare il
          postino sul viottolo, e siamo rimasti a guardarlo pedalare fino alla cascina.
      - ask:
          - Perché siete andati alla cascina?
          - Cos'aveva promesso?
          - Cos'ha detto quando lei ha aperto la porta?
          - Che lavori avete fatto tutto il giorno?
          - Ma alla fine gliel'ha detto?
        answer: Aveva promesso di dirle che il figlio era morto, e invece ha detto, siamo venuti
          per la legna. Così l'ha spaccata, ha pulito le grondaie, ha oliato il cancello, e non
          gliel'ha mai detto.
      - ask:
          - Perché non siete corsi dietro al postino?
          - Perché non è tornato indietro di corsa?
          - Perché siete rimasti lì a guardare?
          - Non potevate fermare il postino?
          - Non c'era tempo di arrivare prima del telegramma?
        answer: Lui ha mosso un piede. Ma correre serviva solo ad arrivare là, e là c'eravamo
          stati tutto il giorno.
      - ask:
          - Lei sospettava qualcosa?
          - Secondo te lo sapeva già?
          - La madre aveva capito che il figlio era morto?
          - Faceva finta di non sapere?
          - Non ve lo leggeva in faccia?
        answer: Me lo sono chiesto. Ha domandato dei piedi, e del sonno, e neanche una volta ha
          domandato quando tornava a casa.
      - ask:
          - Dopo si è sentito in colpa?
          - Si è pentito di aver taciuto?
          - Cos'ha detto sulla strada del ritorno?
          - Ne avete più parlato, voi due?
          - Aveva rimorso, si vergognava?
        answer: Non ha aperto bocca fin quasi al campo. Poi ha detto, il cancello potevo lasciarlo
          stare. Non ne ha parlato mai più.
      - ask:
          - Era figlio unico?
          - Dov'era il marito?
          - Lei viveva da sola?
          - Era vedova, o c'era il padre del ragazzo?
          - Aveva altri figli, qualcuno che la consolasse?
        answer: Era vedova, e aveva solo quel ragazzo. La legna l'aveva sempre fatta lui. Per
          questo ce n'era tanta da spaccare.

  - id: kit-inspection
    title: Materiale danneggiato
    themes: [luck, guns]
    weight: 1
    text: |
      Una gavetta, con buco. Un libro di preghiere, con buco. Qui tutti si aspettano il miracolo,
      ma il colpo ha attraversato le preghiere come il burro.

      È il verbale del furiere, del giorno che il nostro si è chinato per una moneta, e un
      cecchino l'ha preso nello zaino.

      Una coperta, piegata, e quindi con sedici buchi. Il furiere riconosceva un solo buco per
      ogni pallottola. Gli altri, ha detto, erano incuria. Il nostro si è messo in ginocchio a
      ripiegarla, con un amico che faceva la pallottola. Non c'è stato verso di far combaciare i
      buchi. Gli hanno trattenuto nove giorni di paga.

      Ultima voce, una galletta militare, portata contro la spina dorsale. La pallottola l'hanno
      trovata appoggiata lì, piegata in due.

      La galletta è stata dichiarata intatta, e distribuita a un altro.
    cues:
      - Un cecchino lo prende nello zaino, e il furiere elenca i buchi
      - Lo multano perché la coperta piegata ne ha sedici
      - Una galletta ha fermato la pallottola, e viene distribuita di nuovo
    gist:
      - Una pallottola ha colpito lo zaino di uno di noi, e l'esercito gli ha fatto pagare i buchi
        nella coperta.
      - Il colpo ha bucato tutto, finché una galletta durissima l'ha fermato e gli ha salvato la
        vita.
      - La pallottola si è piegata, ma la galletta era intera, e così l'hanno data a un altro.
    questions:
      - ask:
          - Ha tenuto la moneta?
          - Che moneta era?
          - Quanto valeva quel soldo?
          - Poi la monetina l'ha raccolta?
          - Che fine ha fatto la moneta, era un portafortuna?
        answer: La moneta era una rondella. L'ha tenuta lo stesso.
      - ask:
          - A chi è toccata la galletta?
          - Che fine ha fatto la galletta?
          - Qualcuno l'ha mai mangiata?
          - Dov'è adesso quel biscotto?
          - La galletta ha salvato qualcun altro?
        answer: La galletta ha fatto il giro della compagnia per due anni. Per un po' l'ho avuta
          anch'io, e mi sentivo molto al sicuro.
      - ask:
          - Ha pagato davvero la multa?
          - Non ha fatto ricorso contro il furiere?
          - Nove giorni di paga per una coperta?
          - Ha riavuto i soldi, l'hanno rimborsato?
          - Quanti buchi gli hanno fatto pagare?
        answer: Ha pagato quindici buchi di coperta. C'era un modulo per il ricorso, ma per averlo
          ci voleva un modulo.
      - ask:
          - Si è fatto male?
          - È rimasto ferito?
          - Gli è venuto un livido?
          - Come stava la schiena?
          - Se l'è cavata senza un graffio?
        answer: Solo un livido quadrato. Ci si leggeva il nome del panificio.
      - ask:
          - Che fine ha fatto il cecchino?
          - Avete preso quello che ha sparato?
          - Il cecchino ha sparato ancora?
          - Perché non ha tirato un secondo colpo?
          - Qualcuno ha risposto al fuoco del tiratore?
        answer: Il cecchino non ha sparato mai più. Aveva visto un uomo prendersi una pallottola
          nella schiena, e rialzarsi a cercare una moneta.
      - ask:
          - Come fa una pallottola a fare sedici buchi?
          - Perché la coperta aveva tanti buchi?
          - Perché ripiegava la coperta?
          - Cosa intendeva il furiere per incuria?
          - Perché un amico faceva la pallottola?
        answer: La coperta era piegata, così una pallottola ha fatto sedici buchi, e il furiere ne
          riconosceva uno. Il nostro l'ha ripiegata per farglielo vedere, e non è riuscito a far
          combaciare i buchi.
      - ask:
          - Cos'ha fermato la pallottola?
          - Cosa gli ha salvato la vita?
          - Una galletta ha fermato un proiettile?
          - Non l'ha salvato il libro di preghiere?
          - Perché la pallottola era piegata in due?
        answer: La pallottola ha attraversato il libro di preghiere come il burro. A fermarla è
          stata una galletta, contro la spina dorsale. La pallottola si è piegata in due, la
          galletta è stata dichiarata intatta.
      - ask:
          - Dove l'hanno colpito?
          - Cosa c'era nello zaino?
          - Cos'ha attraversato il proiettile?
          - Perché si era chinato?
          - Cosa c'era di danneggiato nel verbale del furiere?
        answer: Si è chinato per una moneta, e un cecchino l'ha preso nello zaino. Il colpo ha
          attraversato una gavetta, un libro di preghiere e una coperta piegata, ed è arrivato
          fino alla galletta.
      - ask:
          - Di cos'era fatta la galletta?
          - Come fa un biscotto a essere così duro?
          - Le gallette erano tutte così?
          - Come facevate a mangiarle?
          - Quanto era vecchia, che sapore aveva?
        answer: Acqua e farina, dicevano, cotte per qualche guerra precedente. La mettevi a mollo
          la sera, e la mattina bevevi l'acqua.
      - ask:
          - Ha tenuto la pallottola?
          - Che fine ha fatto il proiettile?
          - Gliel'hanno lasciata per ricordo?
          - Chi ce l'ha adesso la pallottola?
          - Il proiettile se l'è preso il furiere?
        answer: La pallottola l'ha chiesta, ma era stata trovata dentro materiale dell'esercito.
          Se l'è tenuta il furiere, e l'ha registrata come danneggiata.
      - ask:
          - Gli hanno dato una coperta nuova?
          - Gli hanno sostituito l'equipaggiamento?
          - Ha dovuto dormire con tutti quei buchi?
          - Come mangiava con la gavetta bucata?
          - Che fine hanno fatto la coperta e il resto della roba?
        answer: Ha chiesto roba nuova, e sono arrivate prugne. Così si è tenuto tutto, ha dormito
          tra gli spifferi, e ha imparato a mangiare la minestra in fretta.
      - ask:
          - Come l'ha presa, di essere quasi morto?
          - È diventato religioso?
          - Si è spaventato?
          - Ha pensato a un miracolo?
          - Cos'ha detto quando è stato colpito?
        answer: Sul momento ha detto solo, chi è stato? La tremarella gli è venuta a cena. Più
          devoto non è diventato, ma del rancio non ha più parlato male.
