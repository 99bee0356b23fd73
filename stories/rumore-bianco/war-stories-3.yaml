stories:
  - id: the-groundsheet
    title: Sotto la pioggia
    themes: [tenderness, death, injury]
    weight: 3
    text: |
      Il dottore gli ha dato dieci minuti e ha tirato dritto. Era uno dei loro, steso nel solco di
      una carraia, e non lo si poteva sollevare. Gli pioveva dritto in faccia. Lui sbatteva gli
      occhi e provava a girare la testa, ma il collo non gli dava retta.

      Uno dei nostri ha srotolato un telo tenda e gliel'ha teso sopra, per due angoli. Così però
      l'acqua gli colava tutta sul petto. Allora ci ha guardati. Siamo andati in tre, e abbiamo
      preso un angolo a testa. Tanto, per dieci minuti.

      Un'ora dopo eravamo ancora lì.

      Non si direbbe che un telo pesi. Ma nel mezzo si riempie, e ogni tanto bisogna inclinarlo.
      Tutti insieme, piano, lontano da lui. Le braccia prima bruciavano, poi tremavano, poi erano
      di qualcun altro. Ve lo dico com'è. Guardavo quel ragazzo e pensavo, su, dai, sbrigati. Lo
      pensavamo tutti. E lui ci guardava da sotto, uno dopo l'altro, come un bambino dalla
      carrozzina.

      Qualcuno ha detto che il telo si poteva montare su dei bastoni. Il nostro ha detto che sì, si
      poteva. E non si è mosso a cercarli.

      In tutto sono state quasi tre ore. Veniva buio, e per caso mi sono voltato. C'era una
      pozzanghera, liscia come uno specchio. Doveva aver smesso di piovere da un pezzo. Ho aperto
      la bocca per dirlo.

      Il nostro mi ha fatto di no con la testa, appena appena. Poi ha dato la voce, e abbiamo
      inclinato il telo un'altra volta. Per far scolare l'acqua che non c'era.
    cues:
      - Un nemico sta morendo in una carraia, con la pioggia in faccia
      - In quattro gli reggono sopra un telo per tre ore, con le braccia a pezzi
      - Ha smesso di piovere, ma lui non lascia che lo mettano giù
    gist:
      - Un giovane soldato nemico stava morendo, con la pioggia che gli cadeva in faccia.
      - Uno di noi ci ha fatto tenere un telo sopra di lui, per quasi tre ore.
      - La pioggia è finita, ma noi siamo rimasti lì con il telo, per non lasciarlo solo.
    questions:
      - ask:
          - Perché non avete usato i bastoni?
          - Non potevate montare una tenda e andarvene?
          - Ma due rami o dei paletti non bastavano?
          - Perché reggerlo a mano?
          - Come mai siete rimasti lì tre ore?
        answer: I bastoni si potevano usare. Ma poi saremmo stati liberi di andarcene, e credo sia
          stato per quello.
      - ask:
          - Il ragazzo ha detto qualcosa?
          - Quali sono state le sue ultime parole?
          - Vi ha ringraziato, almeno?
          - Ma parlava, lo capivate?
          - Che cosa diceva prima di morire?
        answer: Ha detto una parola sola, più volte, e io me la sono fatta spiegare da un
          prigioniero. Da loro si dice a chi fa tardi a cena per colpa tua.
      - ask:
          - Perché tenere il telo se non pioveva più?
          - Perché ti ha fatto di no con la testa?
          - Facevate finta che piovesse ancora?
          - Che senso ha inclinare un telo vuoto?
          - Come mai avete continuato anche se aveva smesso?
        answer: A vederci piegare il telo, il ragazzo avrebbe pensato che con lui avevamo finito. E
          poi pareva che gli piacesse, quando lo inclinavamo.
      - ask:
          - Perché aiutare un nemico?
          - Chi era quel ragazzo, lo conoscevate?
          - Gli avevate sparato voi?
          - Tanta fatica per uno dei loro?
          - Chi l'aveva ferito?
        answer: Del ragazzo non sapevamo niente, e può darsi che gli avessimo sparato noi. Il
          nostro diceva che non era un buon motivo per lasciarlo bagnare.
      - ask:
          - Alla fine il ragazzo è morto?
          - Che fine ha fatto il telo?
          - L'avete seppellito?
          - Ma il ferito se l'è cavata?
          - Quando è morto avete coperto il corpo?
        answer: Il ragazzo se n'è andato che era buio da poco, e gli abbiamo calato sopra il telo.
          Il nostro ha dormito bagnato per un mese.
      - ask:
          - Che cos'è un telo tenda?
          - A che serviva il telo?
          - Cosa gli tenevate sopra?
          - Era per ripararlo dalla pioggia?
          - Perché bisognava essere in quattro?
        answer: È un telo impermeabile, e lo tenevamo sopra il ragazzo perché non gli piovesse in
          faccia. Con due angoli soli l'acqua gli colava sul petto, così ci volevano quattro
          uomini.
      - ask:
          - Perché non l'avete spostato?
          - Non potevate portarlo in ospedale con una barella?
          - Che cosa ha detto il dottore?
          - In che senso gli ha dato dieci minuti?
          - Il medico non poteva salvarlo?
        answer: Stava morendo, e non lo si poteva sollevare. Il dottore gli ha dato dieci minuti di
          vita, e ha tirato dritto.
      - ask:
          - Come hai capito che non pioveva più?
          - Che c'entra la pozzanghera?
          - Quando ha smesso di piovere?
          - Cosa hai visto quando ti sei voltato?
          - Che cosa stavi per dire?
        answer: Dopo quasi tre ore mi sono voltato, e ho visto una pozzanghera tutta liscia. Doveva
          aver smesso da un pezzo, e per poco non l'ho detto.
      - ask:
          - Non vi facevano male le braccia?
          - Pesava tanto, il telo?
          - Vi davate il cambio?
          - Non eravate stanchi morti?
          - Non potevate fare a turno?
        answer: Qualcuno si è offerto di darci il cambio, ma lui ormai era abituato alle nostre
          facce. La mattina dopo, per bere il caffè, ho dovuto scendere io fino alla tazza.
      - ask:
          - Davvero volevi che morisse?
          - Ti senti in colpa per averlo pensato?
          - Perché pensavi sbrigati?
          - Non ti vergogni di quel pensiero?
          - Speravi che finisse in fretta?
        answer: Per quasi tre ore ho sperato che si sbrigasse. Quando se n'è andato, avrei dato
          qualunque cosa per altri dieci minuti.
      - ask:
          - Il ragazzo sapeva che stava morendo?
          - Aveva paura, il ragazzo?
          - Ha sofferto molto?
          - Sentiva dolore o era sereno?
          - Perché vi guardava come un bambino?
        answer: Credo che lo sapesse, e il dolore più forte era passato. Ha avuto paura finché
          non ci ha imparati a memoria tutti e quattro.
      - ask:
          - Chi teneva gli altri angoli?
          - C'eri anche tu tra i quattro?
          - Tu che angolo avevi?
          - Ve l'ha ordinato lui di aiutarlo?
          - Chi erano gli altri tre?
        answer: Io avevo l'angolo vicino al piede sinistro, e gli altri due erano i primi capitati.
          Ordini non ce ne sono stati. È bastata quell'occhiata.

  - id: the-bootlace
    title: La stringa
    themes: [cowardice]
    weight: 2
    text: |
      Si parla tanto dei grandi campioni. Ma io ho visto un uomo stare due anni senza essere mai
      scelto per niente. E un altro così non lo vedrò più.

      Il suo strumento era la stringa. Un ufficiale ci passava in rassegna, in cerca di qualcuno
      per un brutto lavoro. E proprio quando l'occhio arrivava lì, lì c'era un buco. Lui era giù,
      che si allacciava lo scarpone. L'occhio andava oltre, e lui tornava su. Era tutta questione
      di tempismo. Se parti presto, ti fai notare. Se parti tardi, è una riverenza.

      Gli riusciva di destro e di sinistro. Una volta l'ha fatto con gli stivali di gomma.

      Purtroppo era generoso, e dava lezioni. E così è venuta la mattina che al Maggiore serviva un
      uomo per attraversare a nuoto un canale. In febbraio. Il Maggiore si è piantato davanti alla
      compagnia, ha gonfiato il petto e ha detto, dunque. E trentotto uomini sono spariti alla
      vista.

      Ne restava uno. Lui se l'aspettava. Ma era un artista, e a una cosa tanto grossolana non se
      l'è sentita di partecipare. Stava lì da solo, con la faccia addolorata, sopra una fila di
      schiene.

      Al Maggiore sono venuti gli occhi lucidi. Si è avviato verso di lui con la mano già tesa.
      Venti metri, poi dieci, poi cinque. Noi guardavamo tutti da sotto l'ascella. Una via d'uscita
      non si vedeva.

      Attento, signor Maggiore, ha detto lui. La stringa. Ha dovuto dirglielo da tutte e due le
      parti, perché il Maggiore era sordo da una e anche dall'altra.

      Il Maggiore ha guardato giù. Sarà stato un secondo. Quando ha rialzato gli occhi, le schiene
      erano trentanove.

      Una volta gli ho detto che il suo era un dono. Mi ha risposto, sai, l'occhio non si ferma,
      quando trova un buco. Cade su quello dopo. E ha cominciato a dirmi chi era quello dopo, volta
      per volta, e che cosa gli era toccato. Li sapeva in ordine. La candela è finita prima
      dell'elenco.
    cues:
      - Scansa ogni lavoro pericoloso chinandosi ad allacciare lo scarpone
      - Tutta la compagnia lo copia, e lui resta l'unico in piedi
      - Indica la stringa al Maggiore, e si china appena quello guarda giù
    gist:
      - Uno di noi evitava ogni lavoro pericoloso chinandosi ad allacciare la scarpa al momento
        giusto.
      - Quando tutti lo hanno copiato è rimasto in piedi da solo, ma ha fatto guardare giù il
        Maggiore e si è salvato ancora.
      - Faceva ridere, ma lui ricordava tutti quelli mandati al suo posto, e che cosa gli era
        successo.
    questions:
      - ask:
          - Chi ha attraversato il canale?
          - Alla fine chi è andato a nuoto?
          - A chi è toccato buttarsi in acqua?
          - C'è dovuto andare il Maggiore?
          - Poi un volontario l'ha trovato?
        answer: Il canale se l'è fatto a nuoto il Maggiore. Si è scoperto che l'acqua arrivava al
          ginocchio, e gli hanno dato una medaglia.
      - ask:
          - Si sentiva in colpa?
          - Che fine hanno fatto quelli scelti al posto suo?
          - Quanti sono andati al suo posto?
          - Perché se li ricordava tutti, aveva rimorso?
          - Chi era quello dopo?
        answer: Al posto suo ne hanno scelti diciannove, e qualcuno non ha più dormito bene. Lui
          sbrigava le loro faccende, e quelli non hanno mai saputo perché.
      - ask:
          - L'hanno mai beccato?
          - Gli ufficiali non si accorgevano del trucco?
          - È mai stato punito?
          - L'ha sempre fatta franca?
          - In due anni non l'ha scoperto nessuno?
        answer: Non c'è ufficiale che l'abbia mai scoperto. Sul suo foglio matricolare c'è scritto,
          ha grande cura delle calzature.
      - ask:
          - Come ha fatto con gli stivali di gomma?
          - Ma gli stivali di gomma non hanno i lacci, no?
          - Qual era il suo segreto?
          - Che cosa insegnava a lezione?
          - La tecnica l'hai imparata anche tu?
        answer: A tutti noi ha insegnato che la stringa non c'entra. Devi essere convinto che
          laggiù qualcosa ha bisogno di te.
      - ask:
          - Il Maggiore aveva davvero la stringa slacciata?
          - E il Maggiore ci è cascato?
          - Che scarpe portava il Maggiore?
          - Ma il Maggiore ce li aveva, i lacci?
          - Era una bugia, quella della stringa del Maggiore?
        answer: Il Maggiore portava gli stivali da cavallo. Ha cercato lo stesso per un bel po'.
      - ask:
          - Perché si allacciava sempre lo scarpone?
          - Come faceva a non farsi scegliere?
          - In che senso c'era un buco?
          - Che c'entra la riverenza?
          - Si chinava per scansare i lavori pericolosi?
        answer: Quando un ufficiale cercava un uomo per un brutto lavoro, lui si chinava sullo
          scarpone, e l'occhio andava oltre. Se partiva presto si faceva notare, se partiva tardi
          era una riverenza.
      - ask:
          - Perché è rimasto in piedi solo lui?
          - Perché non si è abbassato con gli altri?
          - Come mai sono spariti in trentotto?
          - In che senso era un artista?
          - L'ha copiato tutta la compagnia?
        answer: Aveva dato lezioni, e quando il Maggiore ha cercato un nuotatore si sono chinati
          tutti insieme. Lui era un artista, e a una cosa tanto grossolana non poteva partecipare.
      - ask:
          - Come ha fatto a cavarsela all'ultimo?
          - Che cosa ha detto al Maggiore?
          - Perché le schiene erano trentanove?
          - Il Maggiore era sordo?
          - Come l'ha distratto?
        answer: Ha detto, attento, signor Maggiore, la stringa. Una volta per orecchio, perché era
          sordo. Il Maggiore ha guardato giù, e quando ha rialzato gli occhi il nostro era chino
          come gli altri.
      - ask:
          - A te è mai toccato al posto suo?
          - C'eri anche tu nella sua lista?
          - Sei mai stato tu quello dopo?
          - Eri uno dei diciannove?
          - Ti hanno mai scelto per colpa sua?
        answer: Ero il settimo, ho saputo poi. Avevo sempre dato la colpa alla sfortuna. E mi
          chiedevo chi fosse a rammendarmi le calze.
      - ask:
          - Ha mai smesso di farlo?
          - Si è mai offerto volontario?
          - Ha continuato anche dopo il canale?
          - Lo usava ancora, quel trucco?
          - Non ha mai provato a smettere di imboscarsi?
        answer: Tante volte si è messo in testa di smettere. Stava lì, ben deciso, poi arrivava
          l'occhio, e lui si ritrovava a guardarsi lo scarpone.
      - ask:
          - Perché bisognava attraversare il canale?
          - Qual era la missione?
          - Che cosa c'era sull'altra riva?
          - Non c'era un ponte o una barca?
          - A che serviva un nuotatore in febbraio?
        answer: Il comando desiderava sapere quanto era profondo il canale. A una pertica, lassù,
          non avevano pensato.
      - ask:
          - Gli altri non ce l'avevano con lui?
          - I compagni non si arrabbiavano?
          - Perché nessuno ha fatto la spia?
          - Non vi dava fastidio uno scansafatiche così?
          - Ma voi lo ammiravate?
        answer: Ne andavamo fieri, e portavamo quelli delle altre compagnie a vederlo. Eravamo così
          presi a guardare in basso che non guardavamo mai di fianco.

  - id: the-flight
    title: Il materasso volante
    themes: [luck, drink, fire]
    weight: 1
    text: |
      Ve la racconto come la raccontava lui, che di solito aveva bevuto.

      Stava su un materasso, in cima alla polveriera, a fumarsi una sigaretta in santa pace. Un
      momento dopo stava parecchio più in alto.

      Ha scoperto che a sporgersi si poteva sterzare. Gli storni si sono stretti per fargli
      posto. Da lassù si vedeva tutta la guerra, da un capo all'altro. Diceva che è più piccola di
      quel che si crede. E che c'è una strada per girarle intorno.

      Ha bucato il tetto dell'ospedale, ed è atterrato sull'unica branda libera. Un'infermiera gli
      ha detto che lì era vietato fumare.

      Ora, io il registro dei ricoveri l'ho visto. Dice, in barella, in barella, a piedi, in
      barella. E accanto al suo nome qualcuno ha scritto, per via aerea.
    cues:
      - La polveriera salta mentre lui ci fuma sopra, steso su un materasso
      - Sterza in mezzo agli storni e vede tutta la guerra dall'alto
      - Sfonda il tetto dell'ospedale e atterra sull'unica branda libera
    gist:
      - Uno di noi fumava sopra il deposito delle munizioni, e il deposito è esploso.
      - Diceva di aver volato con gli uccelli, e di essere atterrato su un letto dell'ospedale,
        sfondando il tetto.
      - Era difficile credergli, ma il registro dell'ospedale diceva che era arrivato per via
        aerea.
    questions:
      - ask:
          - Qual era la strada per girarle intorno?
          - Che cosa ha visto da lassù?
          - Vi ha spiegato come aggirare la guerra?
          - Ha disegnato una mappa della scorciatoia?
          - Com'era la guerra vista dall'alto?
        answer: Una volta la strada l'ha disegnata su un tavolo, col vino. Ma poi è arrivato l'oste
          con lo straccio.
      - ask:
          - Si è fatto male?
          - Come ha fatto a sopravvivere all'esplosione?
          - Non si è rotto niente?
          - Neanche un graffio?
          - Era ferito, dopo la caduta?
        answer: Il colpo l'ha preso tutto il materasso. Lui si è slogato una caviglia la mattina
          dopo, scendendo dalla branda.
      - ask:
          - È saltata per colpa della sua sigaretta?
          - Che cosa ha causato l'esplosione?
          - L'hanno punito per lo scoppio?
          - È finito nei guai, sotto processo?
          - È stato lui a dar fuoco alle munizioni?
        answer: Ha sempre detto che la sigaretta non c'entrava. E punirlo non si poteva. L'ospedale
          giurava che a quell'ora era lì da loro.
      - ask:
          - Che fine ha fatto il materasso?
          - Che ci faceva un materasso sulla polveriera?
          - Perché si era sdraiato proprio lì?
          - Ma chi va a dormire sugli esplosivi?
          - Il furiere gli ha fatto pagare il materasso?
        answer: Il materasso l'aveva portato lassù perché lì non veniva mai anima viva. Poi il
          furiere gliel'ha addebitato, per averlo fatto uscire dal campo.
      - ask:
          - Quanto è andato in alto?
          - Per quanti metri ha volato?
          - Quanto era lontano l'ospedale?
          - A che altezza è arrivato?
          - Che distanza ha fatto, in volo?
        answer: Dalla polveriera all'ospedale sono quattrocento metri. L'altezza dipendeva da chi
          pagava da bere.
      - ask:
          - Perché è finito per aria?
          - Che cos'è una polveriera?
          - Quindi la polveriera è esplosa?
          - In che senso stava più in alto?
          - Come faceva a volare, era su un aereo?
        answer: Fumava su un materasso, in cima alla polveriera, dove tenevamo le munizioni. La
          polveriera è saltata in aria, e lui dietro.
      - ask:
          - Dov'è atterrato?
          - Come è entrato in ospedale?
          - Ha sfondato il tetto?
          - Che cosa gli ha detto l'infermiera?
          - È caduto proprio su un letto?
        answer: Ha bucato il tetto dell'ospedale, ed è atterrato sull'unico letto libero.
          Un'infermiera gli ha detto che lì era vietato fumare.
      - ask:
          - Che cosa c'era scritto sul registro?
          - Che vuol dire per via aerea?
          - Ci sono le prove che ha volato?
          - Che c'entrano le barelle?
          - Tu l'hai visto, il registro dei ricoveri?
        answer: Il registro dell'ospedale dice com'è arrivato ogni malato, in barella o a piedi, e
          io l'ho visto. Accanto al suo nome c'è scritto, per via aerea.
      - ask:
          - È morto qualcuno nell'esplosione?
          - Ci sono stati altri feriti?
          - Che cosa è rimasto della polveriera?
          - Quanti danni ha fatto il botto?
          - C'era qualcun altro lì vicino?
        answer: Lì intorno, per un bel pezzo, non c'era un'anima. Adesso la polveriera è uno
          stagno, e mi dicono che ci sono le anatre.
      - ask:
          - Come faceva a sterzare?
          - Si può guidare un materasso?
          - Che cosa sono gli storni?
          - E gli uccelli come l'hanno presa?
          - Mirava apposta all'ospedale?
        answer: Si sporgeva, come in bicicletta, e andava dietro agli storni, che sono uccellini
          educati. Diceva che lui puntava allo spaccio.
      - ask:
          - Ha smesso di fumare?
          - La sigaretta l'ha finita?
          - Era ancora accesa quando è atterrato?
          - Poi l'ha spenta, la cicca?
          - Si è tolto il vizio del fumo?
        answer: La sigaretta era ancora accesa, così è andato a finirla fuori. Di fumare non ha mai
          smesso. Ha smesso di farlo sdraiato.
      - ask:
          - Ma era ubriaco?
          - Tu ci credi che ha volato?
          - Aveva bevuto, quel giorno?
          - La raccontava anche da sobrio?
          - Non sarà stato il vino a parlare?
        answer: Ha volato da sobrio, beveva solo per raccontarlo. Io al tetto ci credo. E nelle
          sere buone credo anche agli storni.

  - id: the-goat
    title: La capra
    themes: [guilt, killing, animals, children, hunger, civilians]
    weight: 3
    text: |
      Le piace essere grattata qui, e qui no. Se nel secchio c'è stato il sapone, non beve. Quando
      tuona, devi metterle un sacco in testa e parlarle d'altro.

      La bambina avrà avuto sette anni, e queste regole gliele faceva ripetere una per una.

      Non mangiavamo da quattro giorni, e avevamo una carta che ci dava diritto alla capra. Il
      nonno la carta l'aveva capita. Ma la piccola si era attaccata alla corda. Allora il nostro si
      è accovacciato, e le ha detto che al reggimento serviva una mascotte. Avrebbe marciato
      davanti alla fanfara. Avrebbe avuto un cappottino rosso.

      Lui voleva solo toglierle di mano la corda. Non si aspettava di vederla così fiera.

      Gli ha fatto vedere come sollevarle le zampe. Gliel'ha fatta portare in giro per l'aia. Gli ha
      detto che tirava troppo, e l'ha fatto ricominciare. Al cancello ci è corsa dietro con la
      spazzola.

      Abbiamo fatto tre chilometri, perché dalla cascina non si sentisse. Gli altri hanno acceso il
      fuoco. Lui ha detto, non ancora, prima deve bere. Ha sciacquato il secchio due volte. Ha
      spazzolato quella bestia da cima a fondo, per il verso del pelo. E trenta uomini affamati
      stavano lì a guardarlo. L'ha grattata qui, e qui no.

      La sua parte l'ha mangiata. Non vorrei che pensaste il contrario.

      Da ogni posto dove ci fermavamo, mandava una cartolina a quella cascina. A metà inverno la
      capra era già caporale. E in febbraio è arrivato un pacco, con dentro un cappottino rosso.
      L'aveva cucito la bambina, e per la misura era andata a occhio.

      Se l'è tenuto sulle ginocchia una sera intera. Poi le ha scritto com'era andata. Noi lo
      pregavamo di non farlo. Ha usato parole corte, perché potesse leggerle da sola. Avevamo fame.
      Lo sapevo già quando ho preso la corda. La fanfara non c'è mai stata.

      La risposta ci ha messo nove settimane. Era una riga sola, a matita. Diceva, ma prima ha
      bevuto?

      Lui ha fatto il giro della baracca, e l'ha mostrata a tutti, con le lacrime che gli colavano
      dal mento. Ha bevuto, continuava a dire. Mi avete visto. Ha bevuto.
    cues:
      - Dice a una bambina che la sua capra sarà la mascotte del reggimento
      - Lei gli insegna a curarla, e lui la spazzola prima che la mangino
      - Alla fine le scrive la verità, e lei chiede se prima ha bevuto
    gist:
      - Avevamo molta fame, e uno di noi ha preso la capra di una bambina, promettendo di averne
        cura.
      - Le ha dato da bere e l'ha spazzolata, poi l'abbiamo mangiata, e mesi dopo lui ha scritto la
        verità.
      - La bambina ha chiesto solo se prima la capra aveva bevuto, e lui ha pianto, perché poteva
        dirle di sì.
    questions:
      - ask:
          - La bambina l'ha perdonato?
          - Lui poi le ha risposto?
          - Si sono scritti ancora?
          - Sono arrivate altre lettere, dopo?
          - Gliel'ha fatto sapere che aveva bevuto?
        answer: Lei ha mandato quella riga. Lui ha risposto che la capra aveva bevuto, e che il
          secchio era sciacquato due volte. Poi più niente.
      - ask:
          - Perché le ha detto la verità?
          - Che cosa l'ha spinto a confessare?
          - Non era meglio continuare a fingere?
          - È stato il cappottino a fargli cambiare idea?
          - Come mai ha smesso con le cartoline?
        answer: Sono stati i punti del cappottino. Si vedeva dove lei aveva scucito e ci aveva
          riprovato.
      - ask:
          - Che fine ha fatto il cappottino rosso?
          - La spazzola l'ha tenuta?
          - Il cappotto era della misura giusta?
          - Che ne ha fatto del pacco?
          - Il regalo l'ha conservato o l'ha buttato?
        answer: Il cappottino lo teneva nello zaino, avvolto intorno alla spazzola. Alla capra non
          sarebbe mai entrato.
      - ask:
          - Avete mangiato la capra?
          - Chi l'ha ammazzata?
          - L'ha uccisa lui, la capra?
          - Com'è morta, ha sofferto?
          - La carne è bastata per tutti?
        answer: L'ha uccisa lui, con un sacco sulla testa, parlandole d'altro. Ci abbiamo mangiato
          in trenta per due giorni.
      - ask:
          - Perché ha mentito alla bambina?
          - Perché inventarsi la storia della mascotte?
          - Il nonno sapeva la verità?
          - Non poteva strapparle la corda, invece di dirle una bugia?
          - Il vecchio è stato al gioco?
        answer: O così, o spezzarle le dita per levarle la corda. Il nonno sapeva, e le ha letto
          tutte le cartoline senza mai tradirsi.
      - ask:
          - Perché avete preso la capra?
          - Che cos'era quella carta?
          - L'avete rubata?
          - Da quanto non mangiavate, avevate tanta fame?
          - Di chi era la capra?
        answer: Non mangiavamo da quattro giorni, e avevamo una carta che ci dava diritto alla
          capra. Era di una cascina, dove stavano una bambina di sette anni e suo nonno.
      - ask:
          - Che cosa le ha scritto nella lettera?
          - Perché ha usato parole corte?
          - Che cosa ha confessato?
          - Che vuol dire che la fanfara non c'è mai stata?
          - Lei come ha scoperto com'era andata?
        answer: Ha usato parole corte, perché lei potesse leggerle da sola. Avevamo fame. Lo sapevo
          già quando ho preso la corda. La fanfara non c'è mai stata.
      - ask:
          - Perché piangeva?
          - Che cosa ha risposto la bambina?
          - Cosa diceva quella riga a matita?
          - Perché continuava a dire ha bevuto?
          - Ma la capra l'acqua l'aveva avuta?
        answer: La bambina chiedeva soltanto, ma prima ha bevuto? E la capra aveva bevuto, ci aveva
          pensato lui, come gli era stato insegnato. Così ha fatto il giro della baracca in
          lacrime, per dircelo.
      - ask:
          - Come si chiamava la capra?
          - La capra aveva un nome?
          - E la bambina come si chiamava?
          - Ti ricordi il nome della piccola?
          - Che nome le aveva dato?
        answer: La bambina gli ha detto tutti e due i nomi, il suo e quello della capra. Lui non ce
          li ha mai voluti dire. Diceva che il resto ce l'eravamo già preso.
      - ask:
          - Che fine ha fatto la bambina?
          - L'ha più rivista?
          - Siete mai tornati alla cascina?
          - La piccola è sopravvissuta alla guerra?
          - Ha poi avuto un'altra capra?
        answer: Non ho mai saputo che ne è stato di lei. Una volta, dopo la guerra, sono arrivato
          fino al cancello della cascina. Lì accanto c'era un secchio, pulitissimo.
      - ask:
          - L'hai mangiata anche tu?
          - Che sapore aveva?
          - Era buona, almeno?
          - Qualcuno si è rifiutato di mangiare?
          - Con che coraggio hai preso la tua parte?
        answer: La mia parte l'ho mangiata, come tutti. Vorrei potervi dire che mi è rimasta in
          gola. È la cosa più buona che ho mangiato in vita mia.
      - ask:
          - Che cosa scriveva sulle cartoline?
          - Come ha fatto la capra a diventare caporale?
          - Quante cartoline ha mandato?
          - Faceva finta che fosse viva?
          - E lei credeva a quelle notizie?
        answer: Di cartoline ne ha mandate una dozzina, e lei ha creduto a tutte. La capra apriva
          le sfilate, e ha morso un generale. Non gli riusciva di lasciarla morta.

  - id: the-grip
    title: Dito per dito
    themes: [fear]
    weight: 2
    text: |
      Aveva già tolto la sicura a una bomba a mano, quando le ombre nella nebbia sono diventate i
      nostri, che portavano il rancio. Così non l'ha tirata. Abbiamo trovato la sicura, l'abbiamo
      rimessa, e gli abbiamo detto che poteva mollare.

      Sto mollando, ha detto.

      Ma alla mano avevano spiegato che, se si apriva, morivano tutti. E adesso non si fidava più
      neanche di lui. Fino a giovedì regge, diceva lui, battendo i denti.

      L'abbiamo fatto sedere vicino alla stufa e abbiamo provato con le buone. Solo per il mignolo
      si è fatta mezzanotte. Avevamo alzato altre due dita, quando ha scoppiettato un ceppo. E
      abbiamo perso tutto il terreno guadagnato.

      All'alba è entrato il caporale del rancio, che non sapeva niente. Tieni qua, che scottano, ha
      detto. E gli ha allungato due tazze.

      Lui le ha prese, una in ogni mano. La bomba è rotolata sotto la panca.
    cues:
      - Per poco non tira una bomba ai compagni, e la mano gli resta serrata
      - Rimessa la sicura, provano tutta la notte ad aprirgli le dita
      - Un caporale gli porge due tazze bollenti, e lui le prende e basta
    gist:
      - Uno di noi stava per tirare una bomba ai nostri, e per lo spavento non apriva più la mano.
      - Abbiamo rimesso la sicura e provato tutta la notte, ma lui non riusciva a lasciarla.
      - La mattina gli hanno dato due tazze calde, e per prenderle l'ha lasciata cadere senza
        pensarci.
    questions:
      - ask:
          - La bomba è esplosa?
          - E voi che avete fatto quando è caduta?
          - Siete scappati tutti?
          - Quindi non è scoppiata, niente botto?
          - Si è fatto male qualcuno?
        answer: La sicura c'era, lo sapevamo tutti, e non è scoppiato niente. Io comunque sono
          uscito dalla finestra.
      - ask:
          - La mano poi è guarita?
          - Gli è più capitato?
          - Gli si è bloccata altre volte?
          - Le dita sono tornate normali?
          - Dopo riusciva a usare la mano?
        answer: La mano è tornata quasi a posto. Era meglio non stringergliela nei giorni di
          nebbia.
      - ask:
          - Perché non riusciva a mollarla?
          - Non potevate aprirgli le dita con la forza?
          - Che cosa aveva alla mano?
          - Era bloccato dalla paura?
          - Perché non gliel'avete strappata dal pugno?
        answer: Ancora un secondo e ammazzava sei amici, e la mano era rimasta scossa. Con la
          forza abbiamo provato una volta, e ha solo stretto di più.
      - ask:
          - Il caporale l'ha mai saputo?
          - Il caporale l'ha fatto apposta?
          - Quelli del rancio hanno capito che cosa hanno rischiato?
          - Era un trucco, quello delle tazze?
          - L'ha poi ringraziato, il caporale?
        answer: Il caporale non ha mai saputo niente. Si chiedeva solo perché quell'uomo fosse
          sempre tanto contento di vederlo.
      - ask:
          - Che cosa c'era nelle tazze?
          - Il caffè poi l'ha bevuto?
          - Perché con le tazze ha funzionato?
          - Per chi era la seconda tazza?
          - Bastava qualcosa di caldo per fargliela mollare?
        answer: Erano due tazze di caffè di cicoria, e se le è bevute tutte e due. A casa gli
          avevano insegnato che, quando ti porgono una cosa, la prendi.
      - ask:
          - Perché aveva tolto la sicura?
          - Chi erano le ombre nella nebbia?
          - A chi la voleva tirare?
          - Li aveva presi per nemici?
          - Come mai non l'ha lanciata?
        answer: Ha visto delle ombre nella nebbia, e ha tolto la sicura, pronto a tirare. Invece
          erano i nostri che portavano il rancio, e si è fermato.
      - ask:
          - Come avete provato ad aprirgli la mano?
          - In che senso con le buone?
          - Che è successo quando ha scoppiettato il ceppo?
          - Quante dita avevate alzato?
          - Perché l'avete messo vicino alla stufa?
        answer: L'abbiamo fatto sedere vicino alla stufa, e abbiamo convinto le dita una alla
          volta. Eravamo a tre quando ha scoppiettato un ceppo, e si sono richiuse tutte.
      - ask:
          - Per quanto tempo ha tenuto la bomba?
          - L'ha stretta tutta la notte?
          - Quando l'ha lasciata andare?
          - Che cosa è successo all'alba?
          - Chi ha portato le tazze?
        answer: L'ha tenuta tutta la notte. All'alba il caporale del rancio gli ha allungato due
          tazze bollenti. Lui le ha prese, una in ogni mano, e la bomba è rotolata sotto la panca.
      - ask:
          - Che fine ha fatto la bomba?
          - Chi l'ha raccolta?
          - È ancora sotto la panca?
          - Quella granata poi l'avete usata?
          - Se l'è tenuta per ricordo?
        answer: L'ha ripescata il cuoco con la scopa, ed è tornata nella cassa. Si capiva sempre
          qual era. Era quella lucida.
      - ask:
          - Dov'era finita la sicura?
          - Chi ha rimesso la sicura?
          - Come avete fatto a ritrovarla?
          - Come funziona una bomba a mano?
          - Perché non scoppiava mentre la teneva?
        answer: Una bomba a mano aspetta, finché tieni giù la leva. Abbiamo cercato carponi per
          venti minuti, e la sicura ce l'aveva infilata all'altro pollice. L'ho rimessa io.
      - ask:
          - Che vuol dire fino a giovedì regge?
          - Perché proprio giovedì?
          - Che cosa succedeva giovedì?
          - Era un vostro modo di dire?
          - Voleva tenerla fino a giovedì?
        answer: Fino a giovedì regge lo dicevamo di tutto, da uno scarpone rotto in su. Giovedì non
          doveva succedere niente. Ci pareva solo abbastanza lontano.
      - ask:
          - L'avete preso in giro?
          - Si è vergognato?
          - Si è accorto di averla mollata?
          - I compagni hanno riso di lui?
          - Come si è sentito, dopo?
        answer: Se n'è accorto solo alla seconda tazza, e allora si è messo a tremare tutto. In
          giro non l'abbiamo preso. A quella mano eravamo piuttosto affezionati.

  - id: the-log
    title: Nulla da segnalare
    themes: [boredom, guns]
    weight: 2
    text: |
      Vi leggo dal registro dell'osservatorio. Lassù in collina c'era un uomo solo, con un
      cannocchiale, e mi chiamava ogni ora.

      Lunedì. Ore otto, nulla da segnalare. Ore nove, nulla. Ore dieci, lo stesso nulla, da
      sinistra.

      Mercoledì. Un soldato nemico sulla collina di fronte, con cannocchiale. Pare non abbia nulla
      da segnalare.

      Giovedì. Ore undici, fatto uno sbadiglio. Ore undici e un minuto, sbadiglia il nemico.

      Venerdì. Riprovato apposta. Bersaglio colpito in quaranta secondi.

      Sabato. Il nemico attacca all'alba senza preavviso. Due braccia, e stiracchiata completa.
      Resistito finché ho potuto.

      È andata avanti cinque settimane, a ottocento metri di distanza. Hanno messo a punto lo
      sbadiglio a miccia lunga, e quello dove fai finta di trattenerlo. Il nemico ha fatto salire
      una riserva, un anziano con una mascella enorme. Noi abbiamo mandato due uomini di rinforzo.
      Li ho visti, i nostri tre, in fila sul crinale, con la testa all'indietro e gli occhi che
      lacrimavano. Sbadigliavo anch'io, solo a scrivere. Il comando ha chiesto come mai dalla
      collina la voce arrivava sempre così lontana.

      Ed ecco l'ultima pagina. Ore sei, inviato sbadiglio, senza risposta. Ore sette, inviato di
      nuovo. Ore otto, è un altro uomo. Ore nove, quello nuovo è molto sveglio. Mi ha visto, e ha
      alzato la cornetta.

      Ore dieci, mi sono spostato dietro quel che resta dell'altra roccia. Chiedo se per caso
      quelli là si danno il cambio. Chiedo se c'è modo di saperlo.
    cues:
      - Solo col cannocchiale, vede una vedetta nemica sbadigliare dopo di lui
      - Duellano a sbadigli per cinque settimane, e arrivano anche i rinforzi
      - Una mattina c'è un altro uomo, che si attacca al telefono
    gist:
      - Uno di noi sorvegliava un soldato nemico su un'altra collina, e tutti e due si annoiavano
        molto.
      - Per cinque settimane hanno giocato a farsi sbadigliare a vicenda.
      - Poi un nemico nuovo gli ha fatto sparare addosso, ma lui era in pensiero solo per quello di
        prima.
    questions:
      - ask:
          - Che fine ha fatto la vedetta nemica?
          - Poi l'avete saputo dov'era finito il primo?
          - Quello che sbadigliava è morto?
          - L'avevano trasferito o era in licenza?
          - E tu che cosa gli hai risposto?
        answer: Ho girato la domanda al servizio informazioni, e nessuno mi ha risposto. A lui ho
          detto che quell'uomo risultava in licenza.
      - ask:
          - Chi vinceva?
          - Chi ha vinto la gara di sbadigli?
          - Qual era il punteggio?
          - Chi era in vantaggio nel duello?
          - Abbiamo perso o è finita pari?
        answer: Vincevano loro, di sei. Tutto merito della mascella.
      - ask:
          - Perché si è spostato dietro l'altra roccia?
          - A chi ha telefonato quello nuovo?
          - Ha chiamato l'artiglieria?
          - L'hanno bombardato?
          - Perché non si è nascosto dall'uomo nuovo?
        answer: Quello nuovo ha chiamato i suoi cannoni, com'era suo dovere. Il nostro stava in
          bella vista da cinque settimane, e si era scordato che non si fa.
      - ask:
          - Perché non si sparavano?
          - Erano diventati amici?
          - Come mai non l'ha fatto ammazzare?
          - Era una specie di tregua?
          - Perché non ha segnalato la posizione del nemico?
        answer: A tutti e due bastava una chiamata per togliere di mezzo l'altro. Lui diceva che
          non puoi far ammazzare uno, dopo che gli hai visto i molari.
      - ask:
          - Il comando sapeva degli sbadigli?
          - Tu che cosa riferivi ai superiori?
          - È finito nei guai per quel registro?
          - Che ne pensavano gli ufficiali dei suoi rapporti?
          - L'hanno punito o l'hai coperto tu?
        answer: Io riferivo sempre, mantenuto il contatto col nemico. Al comando erano molto
          contenti di quella collina.
      - ask:
          - Perché sbadigliavano?
          - Com'è cominciata la storia degli sbadigli?
          - In che consisteva il gioco?
          - Che vuol dire colpito in quaranta secondi?
          - Chi ha sbadigliato per primo?
        answer: Il nostro ha sbadigliato, e ha contagiato la vedetta nemica attraverso il
          cannocchiale. Poi l'hanno fatto apposta, a chi faceva cedere l'altro, per cinque
          settimane.
      - ask:
          - Che ci faceva sulla collina?
          - Che cos'è il registro dell'osservatorio?
          - A che serviva il cannocchiale?
          - Perché ti chiamava ogni ora?
          - Quanto era distante il nemico?
        answer: Stava all'osservatorio con un cannocchiale, e ogni ora mi diceva che cosa aveva
          visto. Io lo scrivevo nel registro. Il loro uomo era a ottocento metri, con un
          cannocchiale anche lui.
      - ask:
          - Che cosa succede nell'ultima pagina?
          - Perché lo sbadiglio è rimasto senza risposta?
          - Che vuol dire se si danno il cambio?
          - Che cosa voleva sapere alla fine?
          - Era preoccupato per quello di prima?
        answer: Una mattina il suo sbadiglio è rimasto senza risposta, e sulla collina c'era un
          altro. Lui voleva solo sapere se da loro si fanno i turni, o se al suo era successo
          qualcosa.
      - ask:
          - Il nostro è rimasto ferito?
          - È sopravvissuto al bombardamento?
          - Le cannonate l'hanno preso?
          - Si è salvato, dietro la roccia?
          - Dopo è restato lassù all'osservatorio?
        answer: Ci ha rimesso una borraccia e un po' di pelle. È rimasto lassù altri quindici
          giorni, e da lui non ho più avuto che coordinate.
      - ask:
          - Chi era quello con la mascella?
          - Che fine ha fatto l'anziano?
          - Quanto era grande quella mascella?
          - Chi era la riserva del nemico?
          - È sparito anche il vecchio?
        answer: Quello con la mascella, secondo noi, era il loro cuoco. Quando la apriva si vedeva
          senza cannocchiale. È sparito insieme all'altro.
      - ask:
          - Si sono mai incontrati?
          - Si sono mai parlati?
          - Sapeva come si chiamava il nemico?
          - Si salutavano, almeno?
          - Gli aveva dato un nome?
        answer: Mai incontrati, mai una parola, neanche un saluto con la mano. Salutare gli pareva
          intesa col nemico. Nel registro quell'uomo è sempre e solo il Nemico, con la maiuscola.
      - ask:
          - Sbadigliavi anche tu?
          - Ti contagiava anche per radio?
          - Perché dalla collina la voce arrivava lontana?
          - Ti faceva venire sonno?
          - Eri uno dei due di rinforzo?
        answer: A me gli sbadigli arrivavano solo per radio, e li inoltravo al comando a bocca
          spalancata. Credo che uno dei suoi sia arrivato fino a un generale.

  - id: the-sleeper
    title: Due zaini
    themes: [tenderness]
    weight: 2
    text: |
      Questa non te la puoi ricordare, chiunque tu sia, perché dormivi.

      Era la terza notte di marcia, e chi si fermava veniva lasciato lì. Da mezzogiorno portavi lo
      zaino di un altro, sopra il tuo. Gli dicevi che ti faceva da contrappeso. Un po' dopo il
      bivio ti ho fatto una domanda, e tu hai risposto, mettilo pure sulla mensola. Avevi gli occhi
      chiusi. Le gambe andavano per conto loro.

      Hai cominciato a sbandare verso il fosso. Il padrone dello zaino ti è venuto di fianco,
      spalla contro spalla. Allora hai sbandato dall'altra parte, e lì si è messo un altro. Io ti
      stavo dietro, e in discesa ti tenevo con un dito nel colletto.

      Ti abbiamo sfilato il fucile, e poi i due zaini, una cinghia alla volta. Come si spoglia un
      bambino dopo la festa. Al guado ti abbiamo alzato per le ascelle, e i piedi continuavano a
      camminare per aria. Ti abbiamo posato sull'altra riva che andavi ancora.

      La voce è corsa lungo la colonna. Chi ti arrivava vicino smetteva di bestemmiare. Una
      batteria intera ci ha superati passando sull'erba, per non far rumore con i cannoni. Si è
      scansato perfino il mulo, che era un tuo superiore.

      Quando hanno dato l'alt, tu hai tirato dritto dentro un pagliaio. Abbiamo fatto appena in
      tempo a riappenderti tutto addosso.

      Ti sei svegliato e ci hai guardati, tutti grigi, che non stavamo in piedi. Hai detto che non
      capivi che cosa avessimo. E che c'era gente che di zaini ne aveva portati due.

      Te l'abbiamo lasciato credere, ma adesso sono stufo. Devi saperlo. Sono stati diciotto
      chilometri, e si litigava sottovoce per fare un turno al tuo gomito. Hai sempre pensato che
      ti sopportassimo perché portavi la roba. Non era per quello. Ti volevamo bene. Ma non è una
      cosa che si può dire a un uomo finché è sveglio.
    cues:
      - In una marcia di notte, con due zaini addosso, si addormenta camminando
      - I compagni lo guidano, lo alleggeriscono e lo portano di peso oltre il guado
      - Gli rimettono tutto addosso, e lui si sveglia e li rimprovera
    gist:
      - In una lunga marcia, uno di noi portava anche lo zaino di un altro, e si è addormentato
        camminando.
      - Abbiamo portato la sua roba e lo abbiamo guidato per chilometri, poi gli abbiamo ridato
        tutto prima che si svegliasse.
      - Non l'ha mai saputo, e non sapeva che gli volevamo bene.
    questions:
      - ask:
          - Perché nessuno gliel'ha detto?
          - L'ha mai scoperto?
          - Perché gli avete rimesso addosso gli zaini?
          - Come mai tenerlo segreto?
          - Quindi non ha mai saputo niente?
        answer: Era così contento di sé che ci è mancato il cuore. E glielo sto dicendo adesso.
      - ask:
          - Che cosa stava sognando?
          - Che c'entra la mensola?
          - Ha detto altro nel sonno?
          - Dove credeva di essere?
          - Parlava mentre dormiva?
        answer: Credo che fosse in una serra. Vicino al guado ha detto, occhio ai pomodori, e
          abbiamo alzato i piedi tutti quanti.
      - ask:
          - Di chi era l'altro zaino?
          - Perché aveva due zaini?
          - Il compagno era malato, che non poteva portarselo?
          - Chi ha portato gli zaini mentre dormiva?
          - Chi stava aiutando?
        answer: L'altro zaino era di uno con la febbre, che se no restava indietro. Negli ultimi
          sei chilometri è stato il malato a portarli tutti e due.
      - ask:
          - Dove stavate andando?
          - Era una ritirata?
          - Siete arrivati tutti?
          - Qualcuno è rimasto indietro?
          - Da che cosa scappavate, per marciare tre notti?
        answer: Scappavamo da qualcosa, ma non ci hanno detto da cosa. I nostri sono arrivati
          tutti. Forse perché dovevamo badare a lui.
      - ask:
          - Come si fa a dormire camminando?
          - Per quante ore ha dormito?
          - Non si è svegliato neanche al guado?
          - Ma si può marciare da addormentati?
          - Era sonnambulo, come faceva a non cadere?
        answer: Ha dormito quattro ore, guado compreso. Alla terza notte è facile, le gambe non
          hanno bisogno di te.
      - ask:
          - Come facevate a tenerlo sulla strada?
          - Perché lo tenevi per il colletto?
          - È caduto nel fosso?
          - Che cos'è un guado?
          - Come gli avete fatto attraversare il fiume?
        answer: Aveva un compagno per parte, e io dietro con un dito nel colletto. Al guado, dove la
          strada entra nell'acqua, l'abbiamo portato di là per le ascelle.
      - ask:
          - Che cosa ha detto quando si è svegliato?
          - Che è successo al pagliaio?
          - Perché vi ha rimproverati?
          - Credeva di aver portato tutto lui?
          - Com'è stato il risveglio?
        answer: È entrato marciando in un pagliaio, e gli abbiamo riappeso tutto addosso prima che
          si svegliasse. Ha detto che non capiva che cosa avessimo. E che c'era gente che di zaini
          ne aveva portati due.
      - ask:
          - Perché avete fatto tutto questo per lui?
          - Perché litigavate per stargli al gomito?
          - Gli volevate bene davvero?
          - Che cos'è che deve sapere?
          - Come mai tutta la colonna faceva silenzio?
        answer: Lui pensava che lo sopportassimo perché portava la roba, e invece gli volevamo
          bene. Per questo siamo stati zitti diciotto chilometri, e si litigava sottovoce per un
          turno al suo gomito.
      - ask:
          - Perché non l'avete svegliato?
          - Non era più facile svegliarlo?
          - Perché lasciarlo dormire?
          - Non bastava dargli uno scrollone?
          - Nessuno ha provato a scuoterlo?
        answer: Da sveglio avrebbe rivoluto gli zaini. È stata l'unica occasione che abbiamo avuto
          di fare qualcosa per lui.
      - ask:
          - Perché il mulo era un suo superiore?
          - Che grado aveva il mulo?
          - Il mulo era un ufficiale?
          - Chi ha promosso il mulo?
          - Che c'entra l'asino?
        answer: Il mulo aveva avuto il grado per lo sbaglio di qualche ufficio. Per nessun altro si
          è mai scansato.
      - ask:
          - Che fine ha fatto quello con la febbre?
          - Il malato è guarito?
          - Il padrone dello zaino l'ha ringraziato?
          - Quello che aiutava se l'è cavata?
          - Il compagno gli è stato riconoscente?
        answer: Il malato in una settimana era guarito. L'ha ringraziato di avergli portato lo
          zaino per tutta la strada, ed è riuscito a restare serio.
      - ask:
          - Che domanda gli avevi fatto?
          - Che cosa gli avevi chiesto?
          - Cosa volevi sapere, dopo il bivio?
          - Ti ricordi qual era la domanda?
          - Tu che gli stavi dicendo?
        answer: Gli avevo chiesto se era stanco. È l'unica volta che non ha risposto di no.

  - id: the-cellar
    title: Il catenaccio
    themes: [cowardice, death, fire, confinement, civilians]
    weight: 3
    text: |
      Della cantina del birrificio esistono due versioni. E io le ho avute tutte e due dallo stesso
      uomo.

      Nella prima, lui scende i gradini per ultimo. Brucia tutta la strada, e il fuoco gli
      risucchia l'aria dietro le orecchie. Tiene aperta la porta di ferro e conta fino a trenta.
      Grida, c'è ancora qualcuno? Poi tira il catenaccio, perché di sotto ha tre uomini, e ha una
      manica in fiamme. Più tardi si sente bussare, ma è solo il metallo che si dilata. Lui attacca
      una canzone, per tenere su il morale.

      Questa è la versione che ha dato all'ufficiale. Gli altri tre hanno confermato, e hanno
      parlato molto bene della canzone.

      La seconda l'ha data a me, un anno dopo, alla fornace, mentre lavavamo le calze. Somiglia
      molto alla prima. Tiene la porta e conta fino a quattro. Non grida, perché qualcuno potrebbe
      rispondere. La manica non ha niente. Quando bussano, lui è seduto con la schiena contro il
      ferro. Così i colpi gli arrivano nelle scapole, prima che gli altri possano sentire. Battono
      sulla parte bassa della porta, tre colpi alla volta. Uno degli uomini alza la testa. Ed è lì
      che lui si mette a cantare. Sceglie una di quelle canzoni dove al ritornello si pestano i
      piedi. Batte il tempo, e li strapazza finché non cantano tutti. E ogni volta che finisce, li
      fa ricominciare. Ci vogliono sei volte.

      Io ho detto che il ferro caldo, in effetti, fa dei rumori. Lui ha detto, è vero. Ho detto che
      mi era capitato di sentirlo, tre colpi alla volta.

      Mi ha preso il polso, con la mano bagnata. Ha detto, sì? Davvero ti è capitato? Dove?
    cues:
      - Spranga la porta di una cantina mentre la strada brucia
      - Nella prima versione aspetta, e a bussare è il metallo caldo
      - Nella seconda siede contro la porta, e canta per coprire i colpi
    gist:
      - Durante un incendio uno di noi ha chiuso la porta di una cantina, e ha detto che fuori non
        c'era nessuno.
      - Poi mi ha confessato che aveva sentito bussare, e aveva cantato forte perché gli altri non
        sentissero.
      - Gli ho detto che il metallo caldo può fare quel rumore, e lui voleva tanto credermi.
    questions:
      - ask:
          - Qual è la versione vera?
          - Tu a quale delle due credi?
          - La manica bruciava davvero?
          - Ha mentito all'ufficiale?
          - Ha contato fino a quattro o fino a trenta?
        answer: Quella giubba poi l'ho vista, e una manica era bruciacchiata. Ma può averla
          bruciata lui, dopo.
      - ask:
          - Chi era che bussava?
          - Era rimasto fuori qualcuno?
          - Che cosa hanno trovato quando hanno aperto?
          - C'era un bambino dietro la porta?
          - La mattina c'era un morto sui gradini?
        answer: Dei nostri non mancava nessuno, ma in una città c'è tanta gente. La mattina è
          salito lui per primo, da solo. E ha chiamato gli altri dopo qualche minuto.
      - ask:
          - Che canzone ha cantato?
          - Perché si è messo a cantare?
          - L'ha più cantata, quella canzone?
          - Come faceva il ritornello?
          - Cantava per coprire i colpi?
        answer: Era quella del gatto dello stagnino, la più chiassosa che ci sia. Dopo, se qualcuno
          la attaccava, lui andava a vedere come stava il mulo.
      - ask:
          - Gli altri tre lo sapevano?
          - Anche gli altri hanno sentito bussare?
          - Perché i compagni hanno confermato?
          - Quello che ha alzato la testa aveva capito?
          - Hanno fatto tutti finta di niente?
        answer: Gli altri tre non hanno mai detto di aver sentito qualcosa. Ma non era gente che
          cantava, e l'hanno rifatta sei volte.
      - ask:
          - Perché non ha aperto la porta?
          - Se apriva morivano tutti?
          - Non poteva aspettare e farli entrare?
          - Poteva salvarli?
          - Ha chiuso così presto per il panico?
        answer: Ad aprire potevano morire tutti e quattro, oppure no. Diceva che non ci aveva
          ragionato. E che gli sarebbe piaciuto averci ragionato.
      - ask:
          - Che differenza c'è tra le due versioni?
          - Com'era la seconda versione?
          - Che cosa ti ha raccontato alla fornace?
          - All'ufficiale che cosa aveva detto?
          - Cosa cambia dal primo racconto?
        answer: All'ufficiale ha detto che ha contato fino a trenta, che ha gridato, e che i colpi
          erano il metallo caldo. A me, che ha contato fino a quattro, non ha gridato, e ha cantato
          per coprirli.
      - ask:
          - Perché erano in cantina?
          - Che cosa stava bruciando?
          - Si riparavano dall'incendio?
          - In quanti erano là sotto?
          - Che vuol dire tirare il catenaccio?
        answer: Bruciava tutta la strada, e in quattro erano scesi nella cantina del birrificio.
          Lui è entrato per ultimo, ed è stato lui a sprangare la porta di ferro.
      - ask:
          - Perché ti ha preso il polso?
          - Perché ti ha chiesto dove?
          - Tu che cosa gli hai detto?
          - Lo dicevi per consolarlo?
          - E lui ti ha creduto?
        answer: Bussavano tre colpi alla volta, e io gli ho detto che l'avevo sentito fare anche al
          ferro caldo. Aveva tanta voglia di crederci che mi ha preso il polso e mi ha chiesto
          dove.
      - ask:
          - Davvero hai sentito il ferro battere tre colpi?
          - Gli hai detto una bugia?
          - Che cosa hai risposto quando ha chiesto dove?
          - E dov'è che ti era capitato?
          - Te la sei inventata, la storia del metallo?
        answer: Il ferro che batte tre colpi non l'ho mai sentito in vita mia. Gli ho detto, nella
          fonderia di mio zio. Quello zio ho dovuto mantenerlo per tutta la guerra.
      - ask:
          - Perché l'ha raccontato proprio a te?
          - Come mai ha confessato dopo un anno?
          - L'ha detto a qualcun altro?
          - Perché proprio mentre lavavate le calze?
          - Aveva bisogno di sfogarsi?
        answer: Credo perché stavamo fianco a fianco, con le mani occupate, e non doveva guardarmi.
          Ad altri non l'ha mai detto.
      - ask:
          - L'hai denunciato?
          - È stato punito?
          - L'ufficiale ha mai saputo la verità?
          - Hai mantenuto il segreto?
          - Tu lo giudichi male?
        answer: Non ne ho fatto parola, e l'ufficiale l'ha elogiato per la canzone. Io non posso
          giudicarlo. Non so fino a quanto avrei contato.
      - ask:
          - Si sentiva in colpa?
          - Aveva gli incubi?
          - Se l'è mai perdonato?
          - Come ha fatto a vivere con quel rimorso?
          - Dopo quella notte è cambiato?
        answer: Non si è più seduto con la schiena contro una porta. E se bussavano, dovunque
          fosse, al secondo colpo aveva già aperto.

  - id: the-ice
    title: Il bucato
    themes: [luck, drowning, civilians]
    weight: 2
    text: |
      Il ghiaccio ha ceduto in mezzo al fiume. Lui è andato giù senza rumore, come una lettera
      nella buca. Io mi sono messo a contare i secondi. Non mi veniva in mente altro.

      In cinque secondi la corrente l'aveva portato via dal buco. Lì il ghiaccio era nero e
      limpido, e lo vedevamo. Ci scivolava sotto i piedi, a pancia in su. Premeva le mani aperte
      contro la lastra, come uno che lava i vetri.

      Gli correvamo accanto. Uno ha picchiato col calcio del fucile, e il calcio è rimbalzato.
      Andavamo più avanti, martellavamo, e lui sfilava lì sotto, guardandoci. L'abbiamo fatto tre
      volte. Mi ricordo che gli gridavo di aspettare.

      Quaranta secondi, e le mani non le usava più.

      Più a valle sul ghiaccio c'era la neve, e l'abbiamo perso. Andavamo carponi, e spazzavamo con
      le maniche. Dopo un minuto intero, uno si è seduto sui talloni. E poi tutti.

      Ora, dietro l'ansa c'era un paese. E in quel paese c'era una donna che aveva litigato con le
      vicine. Lavare dove lavavano loro, mai. Così quella mattina se n'era andata lontano, da sola.
      E con l'accetta si era fatta un buco tutto suo, per puro dispetto. Ci stava sciacquando un
      lenzuolo. Ero arrivato a novanta, quando il lenzuolo si è fatto pesante.

      Un'altra avrebbe mollato. Ma lei ha pensato che glielo volessero portare via.

      Quando siamo arrivati, lui era steso sul ghiaccio che restituiva il fiume. E lei lo picchiava
      con una camicia bagnata.
    cues:
      - Il ghiaccio del fiume cede, e lui scivola sotto i piedi dei compagni
      - Martellano con i fucili, lo perdono sotto la neve e si arrendono
      - Una lavandaia dispettosa lo tira su, impigliato nel suo lenzuolo
    gist:
      - Uno di noi è finito sotto il ghiaccio di un fiume, e l'acqua lo ha portato via.
      - Non siamo riusciti a rompere il ghiaccio, e lo credevamo morto.
      - Una donna arrabbiata lo ha tirato fuori per caso, perché pensava che le rubassero il
        bucato.
    questions:
      - ask:
          - Che cosa si ricordava?
          - Com'era stare sotto il ghiaccio?
          - Che cosa ha visto là sotto?
          - Lui vi vedeva, era cosciente?
          - A che pensava mentre era sott'acqua?
        answer: Si ricordava le suole dei nostri scarponi. Mi ha detto che le mie erano da rifare,
          ed era vero.
      - ask:
          - L'ha ringraziata?
          - Che fine ha fatto la lavandaia?
          - È tornato a trovare quella donna?
          - Le ha portato un regalo?
          - La signora ha avuto una ricompensa?
        answer: È tornato a ringraziarla, con dello zucchero. Lei gli ha raccomandato di non darne
          a quella della porta accanto.
      - ask:
          - Perché aveva litigato con le vicine?
          - Per che cosa era nata la lite?
          - Perché si era fatta un buco tutto suo?
          - Poi hanno fatto pace?
          - Come mai lavava da sola?
        answer: La lite era per una molletta, undici anni prima. Lui diceva che sperava non
          facessero mai pace.
      - ask:
          - Che ci faceva sul ghiaccio?
          - Perché attraversavate il fiume gelato?
          - Non c'era un ponte?
          - Come ha fatto a caderci dentro?
          - Perché era andato avanti lui?
        answer: Volevamo risparmiarci due chilometri fino al ponte. Lui era andato avanti per farci
          vedere che il ghiaccio teneva.
      - ask:
          - Poi si è ripreso?
          - Come ha fatto a non annegare?
          - Non si è preso una polmonite, con quel freddo?
          - Come si sopravvive novanta secondi sott'acqua?
          - Dopo aveva paura dei fiumi?
        answer: Il dottore ha detto che l'aveva conservato il freddo, e in una settimana era in
          piedi. Dei fiumi non si è fidato mai più.
      - ask:
          - Come ne è uscito?
          - Chi l'ha salvato?
          - Perché il lenzuolo si è fatto pesante?
          - Chi l'ha tirato fuori dal fiume?
          - Quindi l'ha ripescato la lavandaia?
        answer: Dietro l'ansa una donna sciacquava un lenzuolo, in un buco che si era fatta lei. La
          corrente l'ha portato lì. Lei non ha mollato, e lui è venuto su.
      - ask:
          - Perché lo picchiava?
          - Perché non ha mollato il lenzuolo?
          - L'ha preso per un ladro?
          - Che c'entra la camicia bagnata?
          - Credeva che le rubasse il bucato?
        answer: Pensava che volessero rubarle il lenzuolo, e per questo ha tenuto duro. Quando il
          ladro è venuto su, gli è andata addosso con una camicia bagnata.
      - ask:
          - Non potevate rompere il ghiaccio?
          - Avete provato a salvarlo?
          - Che facevate con i fucili?
          - Come l'avete perso di vista?
          - Perché non riusciva a tornare al buco?
        answer: La corrente l'ha portato via dal buco, e i calci dei fucili rimbalzavano. Tre volte
          gli siamo corsi davanti. Ma più a valle sul ghiaccio c'era la neve, e l'abbiamo perso.
      - ask:
          - Perché contavi?
          - A che serviva contare i secondi?
          - Pensavi che fosse morto?
          - Come mai hai continuato fino a novanta?
          - Tu che cosa provavi a guardarlo?
        answer: A sessanta lo davo per morto. Ma mi ero messo in testa che, finché contavo, non era
          ufficiale.
      - ask:
          - Che fine ha fatto il lenzuolo?
          - Lei ha riavuto il suo lenzuolo?
          - Il bucato si è rovinato?
          - L'avete avvolto nel lenzuolo?
          - Poi ha finito di lavare i panni?
        answer: Le abbiamo chiesto in prestito il lenzuolo, per coprirlo, e ha detto che non se ne
          parlava. Noi portavamo via lui, e lei era già lì che risciacquava.
      - ask:
          - Lui sapeva che vi eravate arresi?
          - Gli avete detto che avevate smesso di cercarlo?
          - Chi si è seduto per primo?
          - Ti senti in colpa per aver rinunciato?
          - Vi ha perdonati o se l'è presa?
        answer: Diceva di averlo sempre saputo, che non ci saremmo arresi. Non l'abbiamo smentito.
          E chi si è seduto per primo, nessuno l'ha mai detto.
      - ask:
          - Si è aggrappato lui al lenzuolo?
          - Ci è rimasto impigliato?
          - Come ha fatto lei a sollevare un uomo?
          - Era così forte, quella donna?
          - Come ha trovato proprio quel buco?
        answer: Lui non ci ha messo niente di suo, è entrato nel lenzuolo come una trota nella
          rete. Lei era piccolina, ma era arrabbiata da undici anni.

  - id: the-impression
    title: Il tenentino
    themes: [guilt, death, killing, guns]
    weight: 3
    text: |
      Facci il tenente, gli dicevamo, e lui non si faceva pregare. Gli veniva uguale. La tossetta,
      e quella testa che rientrava a ogni botto, come una tartaruga che riceve una brutta notizia.
      Andava su e giù per la baracca, abbassandosi a ogni scricchiolio, e noi piegati dal ridere.

      Una sera le risate si sono spente, a partire dal fondo. Lui è andato avanti un bel pezzo.
      Pensava di doverci mettere più impegno.

      Sulla porta c'era il tenente, con la nostra posta. Era fresco di liceo, e ce l'avevano solo
      prestato. Ha detto, davvero faccio così? Se l'è fatto rifare, e guardava con la testa di
      lato, come si fa dal sarto. Ha detto, grazie, mi è molto utile. E ci ha dato le lettere.

      Si è tolto il vizio in una settimana. Lo vedevamo dietro il magazzino, con l'attendente che
      picchiava su un vassoio. E quando siamo tornati in linea, è venuto avanti per la trincea
      dritto come un fuso. Fischiavano le pallottole, e gli altri stavano tutti curvi. Ha cercato
      gli occhi del nostro e ha alzato le sopracciglia. Come a dire, così va meglio?

      Il colpo l'ha preso appena sotto l'orlo dell'elmetto. Se si abbassava alla vecchia maniera,
      lo mancava di una spanna.

      In primavera ci hanno mandato un altro tenente. Uno zelante, che passeggiava a testa alta per
      dare l'esempio. La prima mattina il nostro comico gli è arrivato alle spalle. L'ha preso per
      il bavero e l'ha piegato in due. Così, signor tenente, ha detto. E gli ha fatto strada lungo
      la trincea, per mostrargli come si fa, tutto scatti e testa nelle spalle. Ha fatto anche la
      tossetta.
    cues:
      - Imita il tenentino che abbassa la testa, e il tenente entra
      - Il tenente si allena a stare dritto, e viene colpito
      - Con la stessa imitazione insegna al nuovo tenente ad abbassarsi
    gist:
      - Uno di noi ci faceva ridere imitando un giovane ufficiale che abbassava la testa a ogni
        botto.
      - L'ufficiale lo ha visto e ha imparato a stare dritto, e così un colpo lo ha ucciso.
      - Il nostro ha rifatto l'imitazione per il nuovo ufficiale, questa volta per insegnargli a
        restare vivo.
    questions:
      - ask:
          - È colpa sua se il tenente è morto?
          - Si sentiva in colpa per l'imitazione?
          - Voi gli avete dato la colpa?
          - Si è pentito di averlo preso in giro?
          - Vi sentite responsabili?
        answer: La colpa se la dava lui, ma noi non potevamo certo dargliela. Eravamo stati noi a
          chiederglielo.
      - ask:
          - Il nuovo tenente ha imparato?
          - Il secondo tenente si è salvato?
          - L'hanno punito per aver preso un ufficiale per il bavero?
          - Come l'ha presa quello nuovo?
          - La lezione è servita?
        answer: Quello nuovo gli ha dato quindici giorni di rigore, per insolenza. Però la testa
          l'ha abbassata. E la abbassava ancora quando ce l'hanno tolto.
      - ask:
          - Ha più fatto imitazioni?
          - Chi altro sapeva imitare?
          - Faceva anche te, o il Maggiore?
          - Dopo ha smesso di scherzare?
          - Ha continuato a fare il comico?
        answer: Prima faceva il Maggiore, il cappellano e me. Dopo, di imitazioni ne faceva una
          sola, e solo per gli ufficiali nuovi.
      - ask:
          - Il tenente si era offeso?
          - Quanti anni aveva il tenente?
          - Che tipo era, vi stava simpatico?
          - Perché ha smesso di abbassarsi?
          - Stava dritto per fare bella figura con voi?
        answer: Il tenente aveva diciannove anni, voleva esserci simpatico, e non portava rancore.
          E simpatico lo era. Per questo gli facevamo il verso.
      - ask:
          - Perché ha fatto anche la tossetta?
          - Che c'entra la tosse?
          - Era un modo per ricordarlo?
          - C'era bisogno di tossire?
          - Gli mancava, il primo tenente?
        answer: Diceva che senza la tossetta non gli veniva il resto. Io credo che gli facesse
          piacere avere ancora il ragazzo lì in giro.
      - ask:
          - Com'è morto il tenente?
          - Che cosa l'ha preso sotto l'elmetto?
          - Gli hanno sparato?
          - Che vuol dire alla vecchia maniera?
          - Se si abbassava si salvava?
        answer: Camminava per la trincea a testa alta, e una pallottola l'ha preso appena sotto
          l'orlo dell'elmetto. Se si abbassava come una volta, lo mancava di una spanna.
      - ask:
          - Com'era l'imitazione?
          - Che c'entra la tartaruga?
          - Perché avete smesso di ridere?
          - Il tenente l'ha visto mentre lo imitava?
          - Che cosa ha detto il tenente sulla porta?
        answer: Il nostro rifaceva la tossetta del tenente, e come abbassava la testa a ogni botto.
          Una sera il tenente era sulla porta. Ha chiesto il bis, e ha detto che gli era
          molto utile.
      - ask:
          - Perché l'attendente picchiava sul vassoio?
          - Come ha fatto il tenente a togliersi il vizio?
          - Che faceva dietro il magazzino?
          - Si allenava con i rumori?
          - A che serviva il vassoio?
        answer: Dietro il magazzino l'attendente picchiava su un vassoio, e il tenente si allenava
          a non abbassarsi. Ci ha messo una settimana.
      - ask:
          - Perché nessuno l'ha tirato giù?
          - Ha provato ad avvertirlo?
          - Ha risposto allo sguardo del tenente?
          - Non potevate gridargli di abbassarsi?
          - Gli ha fatto segno che andava meglio?
        answer: C'era il tempo di tirarlo giù, oppure di fargli segno di sì. Il ragazzo ci sperava
          così tanto che il nostro ha fatto segno di sì.
      - ask:
          - Gli ha mai chiesto scusa?
          - Si è scusato col tenente?
          - È stato punito per l'imitazione?
          - Poi ne hanno parlato, loro due?
          - È andato dal tenente a farsi perdonare?
        answer: La mattina dopo è andato a scusarsi, e si aspettava una punizione. Il tenente gli
          ha offerto un biscotto, e gli ha chiesto se aveva notato altro.
      - ask:
          - Chi ha avvisato la famiglia del tenente?
          - Che cosa hanno scritto alla madre?
          - I genitori hanno saputo la verità?
          - Che diceva la lettera a casa?
          - Gli hanno dato una medaglia, da eroe?
        answer: Il Maggiore ha scritto alla madre che suo figlio non aveva mai abbassato la testa.
          Lei ha risposto chiedendo se era sicuro di non confonderlo con un altro.
      - ask:
          - Ridevi anche tu?
          - Chi gliel'aveva chiesta, quella sera?
          - Sei stato tu a chiedere l'imitazione?
          - Tu non hai visto entrare il tenente?
          - A te faceva ridere?
        answer: Quella sera l'avevo chiesta io. Stavo davanti, con le spalle alla porta, e sono
          stato l'ultimo a smettere di ridere.

  - id: the-pillow
    title: Il cuscino
    themes: [guilt, civilians]
    weight: 1
    text: |
      Aveva preso soltanto un cuscino. Eravamo nella città con due stazioni. La casa era chiusa, la
      famiglia era sfollata al mare, e c'era chi si portava via i pianoforti. Ma lui non riusciva a
      dormirci. Diceva che quel cuscino aveva l'odore di una persona che si fida della gente.

      Così di notte è andato a restituirlo, con qualcuno di noi per fargli scaletta. Entrando, ha
      sfondato col ginocchio la finestra della dispensa.

      Non poteva mica lasciarla così. La notte dopo siamo tornati con un vetro, preso dalla casa
      accanto. Mentre lo montava, è indietreggiato un po' per vedere se era dritto. E si è seduto
      su un violoncello.

      Un violoncello non si trova dappertutto. Ci è toccato far visita al maestro di musica,
      dall'altra parte della piazza. Bisognava calarlo dal balcone, ed è venuto giù anche il
      balcone.

      A fine mese teneva una tabella. Entravamo in cinque o sei case per notte, scalzi, e da ognuna
      portavamo via qualcosa per risarcire quella di prima. La divisa gli ballava addosso. La
      polizia militare era convinta di avere a che fare con una banda. E che la banda fosse matta.

      Però i conti li ha fatti tornare. L'ultima sera, ogni casa della città aveva quel che doveva
      avere, o qualcosa di pari valore. Lui è entrato nella prima, è salito in punta di piedi, e ha
      posato il cuscino sul letto. L'ha lisciato con la mano. È rimasto lì un momento, da uomo
      libero.

      [pause] Le tende, ha detto, non erano queste.
    cues:
      - Ruba un cuscino, si pente, ed entra di nascosto per restituirlo
      - Per ogni danno svaligia un'altra casa, a partire da un vetro e un violoncello
      - Alla fine posa il cuscino, nella camera sbagliata
    gist:
      - Uno di noi ha rubato un cuscino in una casa vuota, poi si è pentito ed è andato a
        riportarlo.
      - Continuava a rompere cose, e per settimane ha rubato in altre case per sostituirle.
      - Alla fine ha messo il cuscino sul letto, e ha visto che era nella casa sbagliata.
    questions:
      - ask:
          - Che ha detto la gente quando è tornata?
          - I proprietari si sono accorti di qualcosa?
          - Gli abitanti hanno riavuto la loro roba?
          - Com'è finita per la città?
          - Le famiglie si sono ritrovate i mobili degli altri?
        answer: Mi dicono che in città ci hanno messo anni a sbrogliare la matassa, e che ne sono
          usciti due matrimoni.
      - ask:
          - Che fine ha fatto il cuscino?
          - Quindi era la casa sbagliata?
          - Che c'entrano le tende?
          - Ha ricominciato da capo?
          - Poi ha trovato la casa giusta?
        answer: Il cuscino è rimasto nella casa sbagliata. Lui l'abbiamo portato via di peso, prima
          che avesse il tempo di pensarci.
      - ask:
          - La polizia militare l'ha preso?
          - L'hanno arrestato per i furti?
          - Vi hanno mai beccati?
          - È finito nei guai o l'ha fatta franca?
          - I carabinieri hanno scoperto la banda?
        answer: La polizia l'ha fermato una volta, mentre entrava da una finestra con una pendola.
          Non hanno trovato una legge che lo vietasse.
      - ask:
          - Che fine ha fatto il violoncello?
          - E il balcone come l'ha aggiustato?
          - Al maestro di musica che cosa è toccato?
          - A chi è andato il violoncello rotto?
          - Dove si trova un altro balcone?
        answer: Al maestro di musica sono andati un armonium e il balcone della banca. Alla banca è
          andato il violoncello rotto.
      - ask:
          - Perché ha rubato proprio un cuscino?
          - Aveva mai rubato prima?
          - Voi perché lo aiutavate?
          - Non ce l'aveva, un cuscino suo?
          - Come mai nessuno di voi l'ha fermato?
        answer: Da un anno dormiva con la testa sugli scarponi, ed era la prima cosa che rubava.
          Noi gli andavamo dietro solo per vedere come finiva.
      - ask:
          - Perché ha voluto restituire il cuscino?
          - Perché non riusciva a dormirci?
          - Che odore aveva il cuscino?
          - Non poteva tenerselo e basta?
          - In che senso una persona che si fida?
        answer: Non riusciva a dormirci, perché diceva che aveva l'odore di una persona che si fida
          della gente. Così di notte è andato a rimetterlo a posto.
      - ask:
          - Perché continuava a entrare nelle case?
          - A che gli serviva un violoncello?
          - Che cosa ha rotto?
          - Perché prendere il vetro dalla casa accanto?
          - Rubava per rimediare ai danni?
        answer: Ha rotto una finestra riportando il cuscino, e si è seduto su un violoncello
          riparando la finestra. Quel che rompeva lo rimpiazzava rubando in un'altra casa, e così
          era in debito con quella.
      - ask:
          - A che serviva la tabella?
          - In quante case siete entrati?
          - Quanto è andata avanti?
          - In che senso ha fatto tornare i conti?
          - Che vuol dire di pari valore?
        answer: Teneva una tabella, e a fine mese facevamo cinque o sei case per notte. Alla fine i
          conti tornavano. Ogni casa aveva il suo, o qualcosa che valeva lo stesso.
      - ask:
          - Tu che compito avevi?
          - Facevi il palo?
          - Eri anche tu nella banda?
          - Tu hai rotto qualcosa?
          - Entravi anche tu a rubare?
        answer: Io reggevo la pila e leggevo la tabella. Ho rotto un portasapone, e non gliel'ho
          mai detto. Se no eravamo ancora là.
      - ask:
          - Come ha fatto a sbagliare casa?
          - Non si ricordava qual era?
          - C'era un errore nella tabella?
          - Le case erano tutte uguali?
          - Come mai ha confuso l'indirizzo?
        answer: In quella via avevamo cambiato tante cose che non si riconosceva più una casa. Ci
          siamo regolati sulla porta verde. Ci eravamo scordati di averla spostata.
      - ask:
          - Di chi era il cuscino?
          - Ha mai conosciuto il proprietario?
          - Chi abitava nella prima casa?
          - Era il cuscino di un bambino?
          - Sapevate a chi apparteneva?
        answer: Di chi fosse non l'abbiamo mai saputo. Sopra c'era un lungo capello grigio, e lui
          ha riportato anche quello.
      - ask:
          - Ha più rubato niente?
          - Ha imparato la lezione?
          - Dopo riusciva a dormire?
          - E poi che cosa usava come cuscino?
          - Si è messo la coscienza in pace?
        answer: È tornato a dormire sugli scarponi, e non ha più preso niente. Una volta è stato
          male tre giorni per aver colto una mora.

  - id: the-ladder
    title: Quattro minuti
    themes: [fear, death]
    weight: 3
    text: |
      Mancano quattro minuti alle sei, e siamo in trincea, ai piedi delle scale a pioli. L'orologio
      ce l'ho io, e da dove sto li vedo tutti.

      Lui si fruga nelle tasche. Taschino sinistro, taschino destro, calzoni, tasca di dietro. Poi
      ricomincia. Dice a quello accanto, ho dimenticato qualcosa.

      Quello gli chiede che cosa.

      A saperlo, dice lui.

      Tre minuti. Ha il fucile, la borraccia, il pacchetto di medicazione. Li ha messi in fila sul
      gradino e li tocca uno per uno. È una cosa importante, dice. Ce l'avevo un momento fa. Chiede
      se può fare un salto al ricovero, e naturalmente non può.

      Due minuti. Ormai ha contagiato gli altri. Il vicino si tasta il petto, e anche quello dopo.
      Per tutta la trincea si sente un battito leggero, come ali di piccioni. Si rovesciano gli
      zaini a vicenda. Un caporale grande e grosso cerca a tastoni nel fango. È il cucchiaio, gli
      chiedono. Sono i guanti? Hanno una gran voglia che salti fuori. Se solo gli viene in mente
      che cos'è, bisognerà mandare qualcuno a prenderlo. E toccherà aspettare tutti.

      Un minuto. Batte i denti così forte che quasi non riesce a parlare. Mi prende per la manica.
      Dice, tu me lo diresti, vero, se vedessi che cosa manca?

      Gli dico che è tutto lì.

      Dice, ci dev'essere uno sbaglio. Non può essere tutto qui.

      Arriva il fischio, e lui sale con una mano sola. L'altra sta ancora frugando nel taschino
      sinistro.

      [pause] Quella volta sei tornato, e non me la sono sentita di chiedere. Ma da allora mi sono
      frugato parecchio nelle tasche anch'io. Che cos'era? Ti è poi venuto in mente?
    cues:
      - A pochi minuti dall'assalto, è sicuro di aver dimenticato qualcosa
      - Tutta la trincea si tasta le tasche e fruga negli zaini
      - Arriva il fischio, e lui sale la scala cercando ancora
    gist:
      - Poco prima di un assalto, uno di noi aveva molta paura, ed era sicuro di aver dimenticato
        qualcosa.
      - Presto cercavano tutti, perché tutti volevamo un motivo per aspettare.
      - È andato all'assalto che cercava ancora, ed è tornato, ma non ho mai saputo che cosa fosse.
    questions:
      - ask:
          - Lui è tornato vivo?
          - Com'è andato l'assalto?
          - Quanti sono morti quella mattina?
          - Che è successo dopo il fischio?
          - Sono sopravvissuti tutti all'attacco?
        answer: Quella volta è tornato, e sono tornati tutti i nostri. La mitragliatrice è toccata
          alla compagnia di sinistra.
      - ask:
          - Ti sei frugato anche tu?
          - Sei andato anche tu all'assalto?
          - Tu avevi paura?
          - Tu sei rimasto in trincea con la radio?
          - Non dovevi salire con loro?
        answer: Io non dovevo neanche andare, restavo con la radio. Eppure mi sono frugato nelle
          tasche due volte.
      - ask:
          - Che cosa aveva dimenticato?
          - Gli è poi venuto in mente?
          - Gli mancava davvero qualcosa?
          - Secondo te che cosa cercava?
          - Era il cucchiaio, o i guanti?
        answer: Non mancava niente, la sua roba l'ho controllata io. Credo che cercasse i
          cinquant'anni che aveva davanti.
      - ask:
          - Che cosa c'era nel taschino sinistro?
          - Che cosa teneva in tasca?
          - Perché proprio quel taschino?
          - Ci teneva una foto, o una lettera?
          - La tasca era vuota?
        answer: Nel taschino sinistro c'era un biglietto del tram, e nient'altro. Andata e ritorno.
      - ask:
          - Perché si sono messi a cercare tutti?
          - Volevano ritardare l'assalto?
          - Era una scusa per prendere tempo?
          - Perché gli hai detto che era tutto lì?
          - Come mai gli altri ci tenevano tanto a trovarla?
        answer: Finché c'era qualcosa da trovare, non poteva essere l'ora. L'orologio ce l'avevo
          io, e quindi dirlo toccava a me.
      - ask:
          - A che servivano le scale?
          - Che cosa stavate aspettando?
          - Che succedeva alle sei?
          - Che voleva dire il fischio?
          - Perché avevi tu l'orologio?
        answer: Eravamo in trincea, l'assalto era alle sei, e l'orologio lo tenevo io. Al fischio
          gli uomini dovevano salire sulle scale e uscire allo scoperto.
      - ask:
          - Che cos'era quel rumore?
          - Che c'entrano i piccioni?
          - Che faceva il caporale nel fango?
          - C'erano degli uccelli in trincea?
          - In che senso ha contagiato gli altri?
        answer: Erano gli uomini che si battevano sulle tasche, per tutta la trincea, e parevano
          piccioni. Si rovesciavano gli zaini a vicenda, e un grosso caporale cercava a tastoni nel
          fango.
      - ask:
          - Che cosa ti ha detto prima di salire?
          - In che senso non può essere tutto qui?
          - Perché ti ha preso per la manica?
          - Che ti ha chiesto all'ultimo minuto?
          - E tu che gli hai risposto?
        answer: Mi ha preso per la manica, e mi ha chiesto se vedevo che cosa mancava. Ho risposto
          che era tutto lì. E lui, ci dev'essere uno sbaglio, non può essere tutto qui.
      - ask:
          - Perché dopo non gliel'hai chiesto?
          - Ne avete mai riparlato?
          - Che cosa ha detto al ritorno?
          - Gli altri poi l'hanno preso in giro?
          - Come mai non te la sei sentita di chiedere?
        answer: È tornato e ha chiesto se c'era del caffè, e il discorso non l'abbiamo toccato.
          Avevo paura che ricominciasse a cercare.
      - ask:
          - Lo faceva prima di ogni assalto?
          - Gli è più successo?
          - Era uno sbadato, perdeva sempre le cose?
          - Era il suo primo attacco?
          - Era un'abitudine, quella delle tasche?
        answer: È stata quella volta sola, e in vita sua non ha mai perso niente. Dopo si toccava
          appena quel taschino, così, senza fermarsi.
      - ask:
          - Perché adesso ti frughi nelle tasche?
          - Tu che cosa cerchi, ora?
          - Ti controlli ancora le tasche?
          - Ci pensi ancora, a quella mattina?
          - E nelle tue hai trovato qualcosa?
        answer: Lo faccio sulla porta di casa, quasi ogni mattina. Chiavi, occhiali, fazzoletto.
          Non manca niente, e io penso, non può essere tutto qui.
      - ask:
          - Perché non poteva tornare al ricovero?
          - E se si rifiutava di andare?
          - Non potevi fermare l'orologio?
          - Ha provato a scappare?
          - Lo fucilavano, se tornava indietro?
        answer: Tornare indietro era diserzione, anche per un cucchiaio, e lui non ci ha provato. A
          fermare l'orologio ci ho pensato. Ma c'erano altri orologi.
