stories:
  - id: lone-bush
    title: Cespuglio Isolato
    themes: [farce]
    weight: 1
    text: |
      Mai essere bravi in qualcosa. Uno dei nostri è andato al corso di mimetismo. All'esame
      finale doveva attraversare una collina pelata, vestito da cespuglio, senza farsi notare. Era
      a metà quando sono arrivati certi ufficiali del comando, a fare la mappa della zona. Lui, si
      capisce, non ha mosso una foglia.

      Gli hanno preso le coordinate. Uno gli ha appeso addosso il cappotto. La sera lui era già
      stampato sulla mappa.

      Il giorno dopo, mentre faceva colazione, è suonato il telefono. L'artiglieria non trovava
      più Cespuglio Isolato. Tutti i tiri erano regolati su quel punto. Due battaglioni dovevano
      girare a sinistra al cespuglio, e stavano ancora andando dritto. Il nostro capitano ha
      spiegato come stavano le cose. C'è stato un silenzio. Poi gli hanno chiesto se aveva idea di
      quanto costa ristampare una mappa.

      E così è tornato su. Fino a giovedì regge, gli abbiamo detto, come a ogni disgrazia. Era
      giugno. Era di servizio dall'alba al tramonto, con le ginocchia piegate, un braccio più su e
      uno più giù. Gli portavamo la minestra e gliela versavamo dentro, verso la cima. Se si
      spostava per il mal di schiena, qualcuno telefonava a protestare. Tutto il fronte si era
      mosso di un metro.

      E si è montato la testa. Ci chiedeva se col venticello era stato convincente. A ottobre,
      senza che nessuno glielo ordinasse, ha cominciato a ingiallire.

      Alla fine è arrivato il permesso di prendere un cespuglio vero e piantarlo lassù. È venuto
      un generale a ispezionarli, uno accanto all'altro. Ci ha girato intorno un bel pezzo. Poi ha
      tirato un calcio a quello vero, e gli ha detto, guarda che non ci casca nessuno.
    cues:
      - Vestito da cespuglio, finisce sulla mappa degli ufficiali
      - Serve all'artiglieria, e ogni giorno deve tornare sulla collina
      - Un generale lo confronta con un cespuglio vero, e dà un calcio a quello sbagliato
    gist:
      - Uno di noi si è vestito da cespuglio così bene che gli ufficiali lo hanno messo sulla
        mappa.
      - La mappa doveva restare giusta, e così lui è rimasto per mesi su quella collina.
      - Alla fine abbiamo piantato un cespuglio vero, e un generale ha creduto che il soldato
        fosse quello.
    questions:
      - ask:
          - Ha superato il corso?
          - Che voto ha preso in mimetismo?
          - Ma l'esame l'ha passato?
          - L'hanno promosso o bocciato?
          - Almeno gli hanno dato il diploma?
        answer: Bocciato. Dall'altra parte della collina non è mai arrivato.
      - ask:
          - Il nemico non gli sparava?
          - Non era pericoloso stare allo scoperto?
          - I nemici si sono mai accorti di lui?
          - Non c'erano cecchini?
          - Non era un bersaglio facile?
        answer: Il nemico non si sognava nemmeno di sparargli. Era anche sulla loro mappa.
      - ask:
          - Per quanto tempo ha fatto il cespuglio?
          - Quando l'hanno fatto scendere dalla collina?
          - Quanti mesi è durata?
          - È ancora lassù?
          - Gli hanno mai dato il cambio?
        answer: È rimasto lassù da giugno a novembre. L'hanno lasciato andare quando ha perso le
          foglie.
      - ask:
          - Come faceva ad andare in bagno?
          - E se gli scappava la pipì?
          - Come mangiava e beveva?
          - Come faceva a stare fermo tutto il giorno?
          - Non gli venivano i crampi alle gambe?
        answer: A mezzogiorno gli portavamo la minestra, e per riposare si appoggiava a un
          paletto. Quanto al resto, da quel lato l'erba veniva su benissimo.
      - ask:
          - Perché non hanno cambiato la mappa?
          - Non potevano piantare subito un cespuglio vero?
          - Quanto costava ristampare la cartina?
          - Perché nessuno ha corretto l'errore?
          - Perché ci è voluto tanto per il permesso?
        answer: La mappa costava, e per un cespuglio vero ci voleva la domanda in carta bollata.
          Lui invece era già a libro paga.
      - ask:
          - Perché era vestito da cespuglio?
          - A cosa serviva il travestimento?
          - Che razza di corso era?
          - Cosa doveva fare all'esame?
          - Che vuol dire mimetismo?
        answer: Era al corso di mimetismo, dove si impara a nascondersi. All'esame doveva
          attraversare una collina pelata vestito da cespuglio, senza farsi notare.
      - ask:
          - Come è finito sulla mappa?
          - Cos'era Cespuglio Isolato?
          - In che senso era stampato?
          - Perché serviva all'artiglieria?
          - Perché gli ufficiali gli hanno preso le coordinate?
        answer: Certi ufficiali l'hanno preso per un cespuglio vero, e l'hanno segnato sulla mappa
          come Cespuglio Isolato. Da quel giorno l'artiglieria regolava tutti i tiri su di lui.
      - ask:
          - Perché il generale ha dato un calcio al cespuglio vero?
          - Chi si è preso la pedata?
          - Cosa ha detto il generale?
          - Com'è andata l'ispezione?
          - Il generale li ha confusi?
        answer: Il generale li ha visti uno accanto all'altro, e ha preso il cespuglio vero per il
          soldato. Così gli ha tirato un calcio, e gli ha detto che non ci cascava nessuno.
      - ask:
          - Come ha fatto a ingiallire?
          - Perché a ottobre è diventato giallo?
          - Di cosa era fatto il costume?
          - Le foglie erano vere?
          - Si è dipinto per l'autunno?
        answer: Erano frasche di nocciolo su una rete. L'autunno lo faceva con lo zafferano, poche
          foglie per notte. Diceva che non bisogna avere fretta.
      - ask:
          - Che fine hanno fatto i due battaglioni?
          - Stanno ancora marciando?
          - Poi hanno girato a sinistra?
          - Dove sono arrivati quelli che andavano dritto?
          - Qualcuno ha ritrovato le truppe che si erano perse?
        answer: I due battaglioni si sono fermati quando hanno trovato il mare. Hanno mandato una
          cartolina, per sapere se il cespuglio l'avevano già passato.
      - ask:
          - Gli piaceva fare il cespuglio?
          - Dopo gli mancava la collina?
          - Ne andava fiero?
          - Non si annoiava?
          - C'è rimasto male quando l'hanno sostituito?
        answer: Nessuno aveva mai avuto tanto bisogno di lui. Per settimane, dopo, a ogni filo di
          vento lo vedevi ondeggiare un po'.
      - ask:
          - Gli uccelli ci hanno fatto il nido?
          - Gli animali gli davano fastidio?
          - Nessun cane gli ha alzato la zampa addosso?
          - Le capre non lo brucavano?
          - Era pieno di insetti?
        answer: Due fringuelli gli hanno tirato su quattro piccoli sotto l'ascella sinistra. C'è
          stato anche un cane, ma di quello non voleva parlare.

  - id: the-door
    title: La dogana
    themes: [boredom]
    weight: 1
    text: |
      Vi spiego come si fa la guardia alla dogana, come l'ha spiegato a me quello che la faceva.
      Io ero andato solo a portargli le prugne.

      Per prima cosa, mi dice, mettiti in testa che la dogana non c'è. L'hanno spianata in
      primavera. C'è una porta, col suo telaio, in mezzo a un prato. Ma l'ordine è di sorvegliare
      l'edificio, e l'edificio è questo.

      Va tenuta chiusa, se no fa corrente.

      Chi arriva deve bussare. Fallo aspettare un po', potresti essere di sopra. Se gira intorno
      alla porta, non rivolgergli la parola. È uno che attraversa i muri, e non sei tenuto a
      crederci.

      Prima di entrare bisogna pulirsi i piedi.

      La cucina è dove c'è il cardo. Si dorme nella camera sul retro, e ci si va dal pianerottolo,
      anche se sei stanco morto. Le scale falle per bene. Sono dodici gradini e il nono
      scricchiola, ma il rumore devi farlo tu.

      Tutto questo me l'ha detto serio serio. Era lì da solo da ventisei giorni. Ho deciso che ne
      avrei parlato al dottore.

      Stavo per andarmene quando è scoppiato un acquazzone. Un portaordini ha attraversato il
      prato di corsa, e si è messo a picchiare alla porta. Per carità, gridava, aprite! Pioveva
      uguale su tutti e tre. Il nostro era in camera. Ha fatto il pianerottolo, ha sceso le scale,
      ha scricchiolato. Ha chiesto, chi è? Ha tirato il catenaccio. Il portaordini è entrato, si è
      dato una scrollata e ha detto, ah, qui si sta meglio.

      Il nostro l'ha pregato di non bagnargli il tappeto.
    cues:
      - Da settimane fa la guardia a una porta in mezzo a un prato
      - Mostra a un ospite la cucina e le scale, e spiega che si bussa
      - Sotto un acquazzone scende ad aprire a un portaordini
    gist:
      - Uno di noi doveva sorvegliare un edificio, ma ne restava solo la porta, in un prato.
      - È rimasto solo per settimane, e viveva come se le stanze ci fossero ancora.
      - Un soldato è entrato dalla porta per ripararsi dalla pioggia, e si è sentito meglio anche
        senza tetto.
    questions:
      - ask:
          - Poi ne hai parlato al dottore?
          - Ma era diventato matto?
          - Gli hai fatto rapporto?
          - Era impazzito a stare da solo?
          - Era fuori di testa, l'ha visto un medico?
        answer: Volevo parlarne al dottore. Ma mi pareva che stesse bene, e poi teneva la casa che
          era uno specchio.
      - ask:
          - Che fine ha fatto la porta?
          - La porta è ancora in piedi?
          - Gli hanno mai dato il cambio?
          - Il nemico è mai arrivato fin lì?
          - Ha chiuso a chiave quando vi siete ritirati?
        answer: Quando abbiamo ripiegato, l'ha chiusa a chiave. Mi dicono che il nemico l'ha
          dovuta sfondare.
      - ask:
          - Cos'è successo alla dogana?
          - Perché era rimasta solo la porta?
          - Chi ha distrutto l'edificio?
          - L'avevano bombardata?
          - Come mai sono crollati i muri e il telaio no?
        answer: Una granata sola si è portata via tutta la dogana. La porta per caso era aperta, e
          lo scoppio è passato di lì.
      - ask:
          - Cosa voleva il portaordini?
          - Che messaggio portava?
          - Quanto si è fermato il portaordini?
          - Che notizie aveva la staffetta?
          - L'ospite poi si è asciugato?
        answer: Portava l'ordine di difendere l'edificio stanza per stanza. Si è fermato finché
          non è stato asciutto, cioè fino al giorno dopo.
      - ask:
          - Perché faceva la guardia a una porta?
          - Chi aveva dato quell'ordine?
          - Perché non se ne andava e basta?
          - Al comando si erano dimenticati di lui?
          - Che senso ha sorvegliare una casa che non c'è?
        answer: Al comando qualcuno ha dato l'ordine, e poi è stato promosso. Il nostro diceva che
          una casa non si lascia vuota, perché prende l'umido.
      - ask:
          - C'erano davvero la cucina e la camera?
          - Le stanze erano immaginarie?
          - Ma quali scale?
          - Perché scricchiolava?
          - Il tappeto c'era o faceva finta?
        answer: C'era solo una porta in un prato, e un cardo dove lui diceva che stava la cucina.
          Il resto lo faceva tutto lui, compreso il nono gradino che scricchiola.
      - ask:
          - Perché il portaordini ha detto che si stava meglio?
          - Perché il portaordini ha bussato?
          - Ma dentro non pioveva lo stesso?
          - C'era un tetto?
          - Cos'è successo durante l'acquazzone?
        answer: Il portaordini ha bussato per ripararsi dalla pioggia, e il nostro è sceso ad
          aprire. Di qua pioveva come di là, ma lui si è sentito meglio.
      - ask:
          - Quali erano le regole per entrare?
          - E se uno girava intorno alla porta?
          - Perché la porta andava tenuta chiusa?
          - In che senso attraversa i muri?
          - Bisognava bussare e pulirsi i piedi?
        answer: Porta chiusa, se no fa corrente, e chi arriva bussa e si pulisce i piedi. Chi le
          gira intorno ha attraversato un muro, e non sei tenuto a crederci.
      - ask:
          - Tu sei stato al gioco?
          - Tu hai bussato quando sei arrivato?
          - Sei entrato anche tu?
          - Ti sei pulito i piedi?
          - Hai cominciato a crederci pure tu?
        answer: Ho bussato, e mi sono pulito i piedi. Uscendo mi sono accorto che abbassavo la
          testa per la trave.
      - ask:
          - Di cosa campava laggiù?
          - Che cosa mangiava?
          - Perché gli portavi le prugne?
          - Chi gli portava il rancio?
          - Aveva altro cibo?
        answer: Campava a prugne, come tutti noi. Gliele lasciavamo sulla soglia, e guai a
          mangiarle di sopra.
      - ask:
          - Dormiva davvero all'aperto?
          - Di notte non aveva freddo?
          - Aveva almeno una tenda o un letto?
          - Non si è preso una polmonite?
          - Come faceva a scaldarsi?
        answer: Dormiva sull'erba, nel telo tenda, e mai un raffreddore. Diceva che la camera era
          sopra la cucina, e veniva su il caldo.
      - ask:
          - Si sentiva solo?
          - Era contento di abitare lì?
          - Perché si è inventato le stanze?
          - Aveva nostalgia di casa sua?
          - Come sapeva com'era fatta la casa?
        answer: Credo che prima si sentisse solo, e poi si sentisse a casa. Una dogana con la
          camera sul retro non si è mai vista. Per me era la casa di sua madre.

  - id: the-chair
    title: La signora sulla sedia
    themes: [tenderness, civilians]
    weight: 2
    text: |
      Il paese doveva essere vuoto per le quattro, perché quelli del genio aprivano la diga. Alle
      tre e mezza restava solo una vecchia, in cucina, aggrappata alla sua sedia con tutte e due
      le mani. Due ufficiali avevano già provato a farla ragionare.

      Quello che abbiamo mandato noi non ci ha nemmeno provato. Le ha chiesto quanto pesava, e ha
      chiamato tre di noi. Abbiamo preso la sedia, una gamba per uno, e l'abbiamo tirata su con
      lei sopra.

      Lei l'ha picchiato sull'orecchio fino alla porta di casa. Lì lui ci ha fermati. Signora, ha
      detto, voleva mica controllare la finestra di dietro?

      Lei ha detto che forse sì.

      Allora l'abbiamo portata alla finestra, e lei l'ha chiusa. Poi ha voluto vedere la dispensa.
      L'abbiamo portata su per le scale, inclinata come un armadio, perché c'era una trapunta da
      sistemare. C'era una stanzetta dove non ha toccato niente. Lui ci ha tenuti fermi lì finché
      non hanno cominciato a tremarci le braccia. Fuori suonavano i fischietti. Lei si è fatta
      alzare fino alla pendola, e le ha dato la carica per otto giorni.

      In strada siamo partiti al trotto verso i camion, e lui ci ha fermati di nuovo. Ha detto che
      la tenevamo dal verso sbagliato.

      È una salita dura, quella, e sono ottocento metri. L'abbiamo fatta all'indietro, cercando le
      buche coi talloni, perché lei avesse la casa davanti. Quasi in cima si è accorta di come gli
      aveva ridotto l'orecchio. Si è leccata il pollice, e gliel'ha pulito.
    cues:
      - Stanno per aprire la diga, e una vecchia non vuole lasciare la cucina
      - In quattro la portano sulla sedia per tutte le stanze
      - Lui li fa salire all'indietro, perché lei veda la casa
    gist:
      - Una vecchia non voleva alzarsi dalla sedia, anche se il suo paese stava per essere
        allagato.
      - Uno di noi ha voluto che la portassimo per tutte le stanze, così lei ha potuto dire addio
        alla casa.
      - Poi l'abbiamo portata su per la salita all'indietro, perché vedesse ancora casa sua.
    questions:
      - ask:
          - Di chi era la stanzetta?
          - Perché in quella stanza non ha toccato niente?
          - Era la cameretta di un bambino?
          - Le era morto un figlio?
          - Cosa c'era nella stanza piccola?
        answer: Di chi era la stanzetta, non l'ha detto. Al chiodo c'era un grembiule di scuola,
          di quelli che non si fanno più da un pezzo.
      - ask:
          - Ha visto arrivare l'acqua?
          - La casa è stata sommersa?
          - Cos'è successo quando hanno aperto la diga?
          - Adesso il paese è in fondo a un lago?
          - Ha dovuto guardare la casa che si allagava?
        answer: Alle cinque la casa era sott'acqua. Proprio allora lui le si è messo davanti, e ha
          avuto un gran da fare coi bottoni.
      - ask:
          - Che fine ha fatto la vecchia?
          - Dove è andata a stare dopo?
          - Avete più rivisto la signora?
          - La nonnina aveva dei parenti?
          - L'ha mai ringraziato?
        answer: È andata da una nipote in città, sul cassone di un camion, sempre sulla sua sedia.
          A lui ha mandato una sciarpa, da tenere sull'orecchio.
      - ask:
          - Perché ha caricato la pendola?
          - Pensava di tornare?
          - Perché proprio otto giorni?
          - A che serve caricare un orologio che finisce sott'acqua?
          - Aveva capito che era per sempre?
        answer: Lo sapeva, che non tornava. Ha detto che quella pendola nessuno l'aveva mai
          lasciata fermare, e non voleva essere lei la prima.
      - ask:
          - Perché hanno aperto la diga?
          - Che bisogno c'era di allagare il paese?
          - L'inondazione ha fermato il nemico?
          - Perché dovevano sgomberare tutti?
          - Il piano del genio è servito a qualcosa?
        answer: L'acqua doveva impedire al nemico di salire per quella valle. È salito per
          un'altra.
      - ask:
          - Perché avete fatto la salita all'indietro?
          - In che senso dal verso sbagliato?
          - Perché l'avete girata?
          - Perché camminavate al contrario?
          - Perché vi ha fermati in strada?
        answer: Voleva che avesse la casa davanti, per guardarla mentre andava via. Così abbiamo
          fatto la salita all'indietro, tutti gli ottocento metri.
      - ask:
          - Cosa aveva all'orecchio?
          - Perché lei lo picchiava?
          - Perché si è leccata il pollice?
          - Cosa ha fatto in cima alla salita?
          - Perché gli ha pulito l'orecchio?
        answer: L'ha picchiato sull'orecchio fino alla porta, perché la portava via. Quasi in cima
          se n'è accorta, si è leccata il pollice e gliel'ha pulito.
      - ask:
          - Perché l'avete portata in giro per la casa?
          - Perché le ha chiesto della finestra?
          - Come l'ha convinta a uscire?
          - Perché sollevarla con tutta la sedia?
          - Stava dicendo addio alle sue stanze?
        answer: La sedia non la mollava, e l'abbiamo sollevata così. Lui le ha lasciato mettere in
          ordine la casa. Lei ha chiuso la finestra, ha guardato in dispensa, ha sistemato una
          trapunta e ha caricato la pendola.
      - ask:
          - Era pesante?
          - Quanti chili pesava?
          - Vi è mai caduta?
          - Tu quale gamba tenevi?
          - È stata una faticaccia portarla?
        answer: Sul peso, gli ha risposto che non erano affari suoi. Io reggevo la gamba di dietro
          a sinistra, e direi quarantacinque chili. In cima, centotrenta.
      - ask:
          - Vi hanno puniti per il ritardo?
          - Cosa hanno detto gli ufficiali?
          - Siete usciti in tempo per le quattro?
          - I camion vi hanno aspettato?
          - Chi suonava i fischietti?
        answer: Eravamo in ritardo di dieci minuti, e un ufficiale è corso giù a dircene quattro.
          Poi l'ha guardata, e ci è venuto dietro col cuscino.
      - ask:
          - Come sapeva di cosa aveva bisogno lei?
          - Perché è stato così gentile?
          - Gli ricordava sua nonna?
          - Che mestiere faceva prima?
          - Dove ha imparato tanta pazienza?
        answer: Da borghese faceva i traslochi. Diceva che alla gente non pesa tanto partire,
          quanto il pensiero di aver lasciato una finestra aperta.
      - ask:
          - Perché non voleva andarsene?
          - Da quanto tempo abitava lì?
          - Viveva da sola?
          - Era vedova o aveva un marito?
          - Perché era così testarda?
        answer: Era entrata lì da sposa, sessant'anni prima, e da quella porta aveva visto uscire
          tutti i suoi. Credo le sembrasse che in casa qualcuno dovesse pur restare.

  - id: the-stretcher
    title: La barella
    themes: [cowardice, injury, death, guns]
    weight: 3
    text: |
      Neanche un graffio. Era finito lungo disteso nei primi cinquanta metri, quando uno
      sconosciuto gli è scoppiato accanto. Aveva addosso tanto di quell'uomo che chiunque avrebbe
      pensato al peggio. Voleva solo restare lì a riprendere fiato. Ma sono arrivati due
      barellieri, l'hanno fatto rotolare sul telo, e ormai pareva tardi per dirlo.

      Fino al posto di medicazione era un chilometro e mezzo, per i campi arati, sotto il fuoco.
      Il barelliere dalla parte della testa aveva passato i cinquanta, e respirava col fischio. A
      ogni granata posavano la barella, e il vecchio gli si stendeva sopra. Ci siamo quasi,
      figliolo, gli diceva. Sei bravissimo.

      Il nostro teneva gli occhi chiusi. Mi ha detto che si è anche lamentato un po'. E che a
      poter cancellare una cosa sola, avrebbe cancellato quei lamenti.

      Per strada ce n'erano altri, che chiamavano. I barellieri rispondevano, poi torniamo, questo
      è grave.

      Arrivati, il vecchio gli ha tagliato la giubba, per far guadagnare tempo al dottore. Con uno
      straccio gli ha pulito il petto. Gli ha pulito la pancia. L'ha girato e gli ha pulito la
      schiena, e lo straccio andava sempre più piano.

      Il dottore, da lontano, ha gridato, quello cos'ha?

      Spostamento d'aria, ha detto il vecchio. Non sempre si vede. Si è chinato come per
      rimboccargli la coperta, e gli ha detto, il mio compagno è sfinito. Quando te la senti,
      dalla parte dei piedi ti ci metti tu.

      Quel giorno hanno fatto altri quattordici viaggi. Di quelli che chiamavano, due nel
      frattempo avevano smesso.
    cues:
      - Illeso ma coperto di sangue, si lascia mettere in barella
      - Lo portano sotto le granate, passando davanti ai feriti veri
      - Il vecchio barelliere non trova ferite, e gli dice di prendere la barella dalla parte dei
        piedi
    gist:
      - Uno di noi non era ferito, ma si è lasciato portare via dalla battaglia in barella.
      - Per lui hanno lasciato indietro dei feriti veri, poi il barelliere più vecchio ha capito
        tutto e non l'ha detto a nessuno.
      - Il nostro è tornato con lui a prendere gli altri, ma due erano già morti.
    questions:
      - ask:
          - Il vecchio l'ha denunciato?
          - L'hanno punito per aver fatto finta?
          - Perché il barelliere l'ha coperto?
          - È finito sotto processo o l'ha fatta franca?
          - Gli hanno dato una medaglia?
        answer: Il vecchio l'ha proposto per un encomio, per quei quattordici viaggi. Se sia stata
          bontà, non ve lo so dire.
      - ask:
          - Tu come fai a saperlo?
          - Te l'ha raccontato lui?
          - L'ha mai confessato a qualcuno?
          - Perché si è confidato proprio con te?
          - Chi ti ha detto il suo segreto?
        answer: Di notte quello sveglio ero io, con la radio. Me l'ha raccontato lui, girato
          dall'altra parte.
      - ask:
          - Chi erano i due che hanno smesso di chiamare?
          - È morto qualcuno per colpa sua?
          - Gli altri feriti si potevano salvare?
          - In che senso avevano smesso?
          - Quei due sono morti aspettando?
        answer: I due che sono morti erano di un altro reggimento. Il dottore ha detto che uno
          forse si poteva salvare. Il nostro non ha mai chiesto quale.
      - ask:
          - Che fine ha fatto il vecchio?
          - Il barelliere è sopravvissuto alla guerra?
          - Si sono più rivisti?
          - Com'è morto il vecchio?
          - Quel fischio era una malattia ai polmoni?
        answer: Il vecchio se n'è andato quell'inverno, per i polmoni. Il nostro c'era, al
          funerale, e la cassa l'ha portata dalla parte dei piedi.
      - ask:
          - Perché non ha detto che stava bene?
          - Perché è rimasto sulla barella?
          - Perché fingeva di essere ferito?
          - Non poteva alzarsi e camminare?
          - Perché si è lasciato portare a occhi chiusi?
        answer: Pensava, alla prossima siepe lo dico. E poi c'era un'altra siepe. Diceva che
          nessuno lo portava più in braccio da quando aveva quattro anni.
      - ask:
          - Ma era ferito o no?
          - Di chi era il sangue?
          - In che senso lo sconosciuto è scoppiato?
          - Di cosa era coperto?
          - Perché i barellieri lo credevano grave?
        answer: Non aveva un graffio. Uno sconosciuto è saltato in aria accanto a lui, e quel
          sangue l'aveva tutto addosso. I barellieri hanno pensato al peggio.
      - ask:
          - Che vuol dire mettersi dalla parte dei piedi?
          - Cosa gli ha sussurrato il vecchio?
          - Cos'erano i quattordici viaggi?
          - È tornato indietro ad aiutare?
          - Perché al vecchio serviva un altro compagno?
        answer: Il compagno del vecchio non ce la faceva più, e al nostro toccava reggere la
          barella dalla parte dei piedi. Sono tornati a prendere i feriti quattordici volte.
      - ask:
          - Come l'ha scoperto il vecchio?
          - Perché lo straccio andava più piano?
          - Cos'è successo al posto di medicazione?
          - Che vuol dire spostamento d'aria?
          - Perché gli ha tagliato la giubba?
        answer: Il vecchio l'ha pulito davanti e dietro, e di ferite non ne ha trovate. Al dottore
          ha detto che era stata la botta dello scoppio, che non sempre si vede.
      - ask:
          - Il vecchio era arrabbiato con lui?
          - Il barelliere l'ha perdonato?
          - Negli altri viaggi si sono parlati?
          - Gli ha mai chiesto scusa?
          - Il vecchio gliel'ha mai rinfacciato?
        answer: Il vecchio non ne ha mai fatto parola. Ma verso il nono viaggio gli ha detto, sei
          bravissimo, figliolo. E al nostro per poco non è scappata di mano la barella.
      - ask:
          - Si sentiva in colpa?
          - Si vergognava?
          - Perché si pentiva proprio dei lamenti?
          - Come ha vissuto con quel rimorso?
          - Dopo è cambiato?
        answer: Diceva che restare disteso gli era capitato, ma i lamenti li aveva fatti lui.
          Tempo dopo si è rotto un dito, e non ha fiatato.
      - ask:
          - Il dottore sapeva che fingeva?
          - Il medico l'ha visitato?
          - Il dottore ci ha creduto?
          - L'altro barelliere se n'è accorto?
          - Nessuno si è insospettito quando si è alzato?
        answer: Il compagno del vecchio dormiva dov'era caduto. Il dottore ha visto uno
          spostamento d'aria alzarsi e prendere una barella, e ha continuato a cucire.
      - ask:
          - Perché il vecchio gli si stendeva sopra?
          - Che ci faceva al fronte uno così anziano?
          - Il vecchio aveva un figlio?
          - Perché lo chiamava figliolo?
          - Perché rischiava la vita per proteggerlo dalle granate?
        answer: Li copriva tutti così. Si era tolto dieci anni per andare dietro a un figlio suo,
          e non aveva fatto in tempo.

  - id: the-milk
    title: La scorciatoia
    themes: [luck]
    weight: 1
    text: |
      Aveva due secchi di latte, e aveva trovato una scorciatoia attraverso un prato. Dalla nostra
      parte si vedevano i cartelli col teschio.

      Abbiamo urlato, ma avevamo il vento contro. Ci siamo sbracciati. Lui ha posato i secchi e ha
      ricambiato il saluto. Allora abbiamo spinto le mani avanti, per dire resta dove sei. L'ha
      preso per un ballo nuovo, e ha voluto provare. Di suo ci ha messo un bel colpo di tacco. Uno
      dei nostri ha vomitato.

      Ha visto un fungo, ed è tornato indietro a prenderlo.

      Alla fine ha scavalcato lo steccato, e ha chiesto chi era morto. Gliel'abbiamo detto.
      Trecento mine. Ci siamo messi dietro di lui, pronti per quando gli cedevano le ginocchia. Ma
      lui si guardava le mani.

      Oh, mannaggia, ha detto. Il latte.

      Aveva già una gamba di là quando siamo riusciti a tirarlo giù.
    cues:
      - Attraversa un campo minato con due secchi di latte, senza saperlo
      - I compagni gli fanno segno di fermarsi, e lui risponde ballando
      - Arrivato in salvo, vuole tornare a prendere i secchi
    gist:
      - Uno di noi attraversava un prato con il latte, e non sapeva che era pieno di mine.
      - Gli abbiamo fatto dei segni, ma lui ha posato il latte, ha ballato, ed è arrivato sano e
        salvo.
      - Quando gli abbiamo detto delle mine, voleva tornare a prendere il latte.
    questions:
      - ask:
          - Si è mai reso conto del pericolo?
          - Dopo si è spaventato?
          - Ha capito che poteva morire?
          - Poi le ginocchia gli hanno ceduto?
          - Non gli è venuta paura più tardi?
        answer: L'ha capito due giorni dopo, su una strada lastricata. Si è fermato con un piede
          per aria, e siamo dovuti andare a prendere un carretto.
      - ask:
          - Le mine erano vere?
          - Perché non ne è esplosa nessuna?
          - Come ha fatto a non saltare in aria?
          - Magari erano finte o difettose?
          - Poi è scoppiato qualcosa?
        answer: Anche noi abbiamo pensato che fossero guaste. Quel pomeriggio ha grandinato, ed è
          saltato mezzo prato.
      - ask:
          - Che fine ha fatto il latte?
          - Qualcuno ha recuperato i secchi?
          - Alla fine il latte l'avete bevuto?
          - I secchi sono ancora là?
          - Quindi niente caffellatte?
        answer: I secchi sono rimasti dove li aveva posati. Li guardavamo dallo steccato, e il
          caffè di cicoria l'abbiamo bevuto nero.
      - ask:
          - Il fungo l'ha mangiato?
          - Che fine ha fatto il fungo?
          - Il fungo era velenoso?
          - Era almeno un porcino buono?
          - Quindi non si è fatto niente, neanche un graffio?
        answer: Il fungo l'ha fatto trifolato, ed è stato tre giorni all'ospedale. In tutto quel
          prato, è l'unica cosa che gli ha fatto male.
      - ask:
          - Come ha fatto a non vedere i cartelli?
          - Non sapeva che il campo era minato?
          - Di chi erano le mine?
          - Non sapeva leggere gli avvisi?
          - Le aveva messe il nemico?
        answer: Le mine erano nostre, e i cartelli guardavano tutti verso di noi. Dalla sua parte
          erano solo tavolette, e ha pensato che avessero seminato l'insalata.
      - ask:
          - Perché si è messo a ballare?
          - Non vi sentiva urlare?
          - Cos'erano quei gesti con le mani avanti?
          - Avete provato ad avvertirlo?
          - Perché salutava invece di fermarsi?
        answer: Avevamo il vento contro, e non ci sentiva. Gli facevamo segno di restare dov'era,
          e lui l'ha preso per un ballo nuovo.
      - ask:
          - Perché voleva tornare indietro?
          - Perché si guardava le mani?
          - Si era dimenticato i secchi?
          - Perché ha detto mannaggia?
          - Perché l'avete tirato giù dallo steccato?
        answer: Aveva posato i secchi per salutare, e li aveva lasciati in mezzo alle mine. Stava
          tornando a prenderli, e l'abbiamo dovuto staccare dallo steccato.
      - ask:
          - Cosa c'era nel prato?
          - Cosa volevano dire i teschi?
          - Quante mine c'erano?
          - Perché urlavate tutti?
          - Perché ha chiesto chi era morto?
        answer: Era un campo minato, con trecento mine, e lui non ne sapeva niente. Ci è toccato
          guardarlo passeggiare lì in mezzo. Per questo avevamo quelle facce.
      - ask:
          - Dove aveva preso il latte?
          - Per chi era il latte?
          - L'aveva rubato?
          - Aveva munto una mucca?
          - Veniva da una fattoria?
        answer: Gliel'avevano dato in una cascina, in cambio di una mattinata a spaccare legna.
          Voleva farci una sorpresa, e ce l'ha fatta.
      - ask:
          - Com'era il ballo?
          - Era un bravo ballerino?
          - Quel ballo l'ha mai rifatto?
          - Ci fai vedere le mosse?
          - Quella danza è diventata di moda?
        answer: Due spinte e un colpo di tacco, e non era niente male. Una volta l'ha rifatto a
          una festa, e tutta la compagnia si è buttata per terra.
      - ask:
          - Perché nessuno è andato a salvarlo?
          - Non potevate guidarlo fuori?
          - C'era una mappa delle mine?
          - Esisteva un sentiero sicuro?
          - Non potevate sparare un colpo in aria?
        answer: Abbiamo mandato a chiedere la pianta del sentiero sicuro, ed è arrivata la
          settimana dopo. Su quel sentiero lui non aveva messo piede neanche una volta.
      - ask:
          - Sei tu quello che ha vomitato?
          - Chi è che ha dato di stomaco?
          - Tu cosa provavi a guardarlo?
          - Ti sei arrabbiato con lui?
          - Chi è stato a placcarlo?
        answer: Ho detto che uno dei nostri ha vomitato, e mi fermerei qui. Poco dopo stavo già
          abbastanza bene da sedermi sulla sua testa.

  - id: the-peaches
    title: L'inchiesta
    themes: [guilt, hunger]
    weight: 2
    text: |
      Chi ha mangiato le pesche? Quell'inverno non si parlava d'altro. Eravamo tagliati fuori da
      cinque settimane, e tenevamo da parte un barattolo. L'unico, in tutta la guerra, che non
      fosse di prugne. Andava aperto quando le cose si mettevano male davvero. Finché stava lì,
      voleva dire che non eravamo ancora a quel punto. Una mattina uno lo prende in mano, ed è
      leggero. Sul fondo c'erano due buchi di chiodo, e un taglio.

      Uno era più furioso di tutti, e abbiamo affidato le indagini a lui.

      È stato magnifico. Ci ha messi in fila con la lingua di fuori. Ci ha annusato le maniche. Ha
      fatto la ricostruzione, e la parte del ladro se l'è presa lui. Ci ha mostrato come doveva
      aver strisciato sui gomiti, quel disgraziato, in mezzo a noi che dormivamo. Come di sicuro
      voleva bere solo lo sciroppo. E come dopo doveva essersi seduto dietro le taniche, col mento
      appiccicoso, e con la voglia di morire.

      Neanche fosse stato lì a guardare, dicevamo.

      Poi però gli uomini hanno cominciato a volere un colpevole. Hanno scelto un autista
      piccolino, che era stato visto con l'aria allegra. L'hanno preso per le braccia. Volevano
      metterlo fuori senza cappotto.

      Fermi, dice il nostro commissario, non può essere lui. Il ladro si è tagliato un dito col
      barattolo. E alza la mano, per far vedere che dito doveva essere. E intorno al dito ha una
      pezza.

      Ci abbiamo messo un momento. Con quella fame, eravamo lenti a capire.

      Per picchiarlo non avevamo la forza. Qualcuno gli ha chiesto com'erano. E ce lo siamo fatto
      raccontare ogni sera, finché non hanno riaperto la strada. Spegnevamo il lume, ci stendevamo
      vicini, e lui cominciava dal chiodo che entra.

      Sono fredde, diceva. Più fredde di quanto ti aspetti. La prima è coricata su un fianco, e
      non vuole venire, e devi andarle dietro col dito. Più piano, dicevamo noi. E tutto intorno,
      nel buio, sentivo gli uomini che deglutivano.

      Di pesche ne ho mangiate, dopo, quante ne ho volute. Buone come quelle, mai più.
    cues:
      - L'ultimo barattolo di pesche è vuoto, e lui guida l'inchiesta
      - La sua ricostruzione è fin troppo precisa, ma gli uomini prendono un autista
      - Mostra il dito tagliato, e ogni sera deve raccontare le pesche
    gist:
      - Avevamo molta fame, e l'uomo scelto per scoprire il ladro delle nostre pesche era proprio
        il ladro.
      - Quando stavamo per punire un innocente, ci ha mostrato il suo dito tagliato.
      - Gli abbiamo fatto raccontare le pesche ogni sera, e nessuna pesca vera mi è mai sembrata
        così buona.
    questions:
      - ask:
          - Com'erano le pesche?
          - Che sapore avevano?
          - Come ve le descriveva?
          - Erano buone, erano dolci?
          - Quanto durava il racconto ogni sera?
        answer: Le pesche erano fredde, e scivolavano. Ci metteva mezz'ora, e se saltava una fetta
          lo correggevamo.
      - ask:
          - Voleva confessare?
          - Ha mostrato il dito apposta?
          - L'ha fatto per salvare l'autista?
          - Si è tradito per sbaglio?
          - Perché ha alzato la mano?
        answer: La raccontava in tutti e due i modi, secondo i giorni. Ma io l'ho visto guardare
          prima l'autista, e poi il dito.
      - ask:
          - Che fine ha fatto l'autista?
          - Perché l'autista era allegro?
          - L'hanno messo fuori senza cappotto?
          - Avete chiesto scusa a quel povero innocente?
          - Perché sospettavano proprio del piccoletto?
        answer: L'autista si è tenuto il cappotto, e ha avuto il barattolo da leccare. Non era
          allegro per niente. Erano i denti in fuori, che gli davano quell'aria.
      - ask:
          - Perché ha rubato le pesche?
          - Voleva mangiarle tutte?
          - Perché era così furioso?
          - Perché indagava, se il ladro era lui?
          - La sua rabbia era tutta scena?
        answer: Voleva bere solo lo sciroppo. Ed era davvero più furioso di noi, perché lui sapeva
          cosa ci eravamo persi.
      - ask:
          - L'avete perdonato?
          - Che punizione ha avuto?
          - Non l'avete picchiato?
          - Se l'è cavata così?
          - Gli avete portato rancore?
        answer: Raccontare è stata tutta la sua condanna. Quando hanno riaperto la strada, a quasi
          tutti pareva di aver avuto la propria parte di pesche.
      - ask:
          - Chi ha mangiato le pesche?
          - Ma chi era il ladro?
          - Quindi il colpevole era il commissario?
          - Cosa voleva dire la pezza sul dito?
          - Come avete capito che era stato lui?
        answer: È stato proprio il nostro commissario. Ha detto che il ladro si era tagliato un
          dito col barattolo, e ha alzato il suo, con la pezza intorno.
      - ask:
          - Perché tenevate da parte il barattolo?
          - Cosa avevano di speciale quelle pesche?
          - Perché non le avevate già mangiate?
          - Quando pensavate di aprirlo?
          - Tante storie per una scatola di frutta?
        answer: Eravamo isolati da cinque settimane, ed era l'unico barattolo mai visto che non
          fosse di prugne. Era per quando andava male davvero. Quindi, finché c'era, non andava
          così male.
      - ask:
          - Come ha tirato fuori le pesche?
          - A cosa servivano i buchi di chiodo?
          - Perché il barattolo era leggero?
          - Come ha fatto a non svegliare nessuno?
          - Come avete scoperto che erano sparite?
        answer: Ha strisciato tra noi che dormivamo, e ha fatto due buchi e un taglio sul fondo.
          Poi è finito dietro le taniche. Una mattina uno ha preso in mano il barattolo, ed era
          leggero.
      - ask:
          - Cos'altro avevate da mangiare?
          - Stavate morendo di fame?
          - Le prugne erano finite?
          - Di cosa campavate quell'inverno?
          - Non c'era altro cibo?
        answer: Mezza galletta al giorno, e un brodo che si faceva bollendo il sacco. Si è sentito
          qualcuno parlare bene delle prugne.
      - ask:
          - Quando hanno riaperto la strada?
          - Dopo quanto sono arrivati i soccorsi?
          - Per quante sere è andata avanti?
          - I rifornimenti sono mai arrivati?
          - Vi hanno mandato altre pesche?
        answer: La strada l'hanno riaperta diciannove sere dopo. Abbiamo pianto, a veder arrivare
          il primo camion. Hanno abbassato la sponda, ed erano prugne.
      - ask:
          - Tu sospettavi di lui?
          - Nessuno aveva notato la fasciatura?
          - Non era ovvio già dalla ricostruzione?
          - Ci sei cascato anche tu?
          - Tu chi pensavi che fosse stato?
        answer: Mai avuto un sospetto. Quella pezza gliel'avevo legata io, e gli avevo anche detto
          che lavorava troppo.
      - ask:
          - Ha più mangiato pesche in vita sua?
          - Si sentiva in colpa?
          - Era pentito?
          - Almeno se le è godute?
          - Si vergognava a raccontarlo?
        answer: Non ne ha più toccata una. Una volta mi ha detto che dalla vergogna non aveva
          sentito il sapore. Si era inventato tutto per noi.

  - id: the-drain
    title: Il tubo
    themes: [fear, confinement, drowning, injury]
    weight: 3
    text: |
      Io di questa storia non ho visto niente. L'ho sentita tutta in cuffia.

      Stava portando il filo del telefono sotto la ferrovia, dentro un tubo di scolo largo quanto
      due spalle. La cornetta l'aveva legata al collo. Per trenta metri ho sentito gomiti e
      parolacce. Poi i gomiti si sono fermati. E lui, con una voce da salotto, ha detto, temo di
      essere un pochino incastrato.

      Poi ha scoperto quanto, e si è fatto sentire. Ho abbassato il volume, perché nella stanza
      c'erano dei ragazzi.

      Quando è riuscito a parlare, mi ha chiesto se pioveva. Ho guardato la finestra, che
      grondava, e ho detto di no. Ah, ha detto, perché qui arriva dell'acqua.

      In tre gli erano strisciati dietro, a catena, tenendosi per le caviglie. L'avevano preso per
      gli scarponi e non riuscivano a smuoverlo. Il dottore si è chinato sulla mia spalla, e ha
      detto che era il torace. Chi ha paura si riempie i polmoni e non molla più. Doveva buttare
      fuori tutta l'aria, e restare vuoto mentre tiravano.

      Ho riferito. Ha detto che aveva l'acqua alle labbra. Che di fiato aveva solo quello, e
      preferiva tenerselo.

      Gli ho detto, prestamelo. Te lo ridò subito.

      Ho sentito un soffio lungo, qualche bolla, e il filo si è spezzato. Mi sono accorto che il
      fiato l'avevo preso io. E sono rimasto lì a trattenerlo, con la stanza che si riempiva di
      puntini, perché non era roba mia.

      Si è presentato verso sera, avvolto in una coperta, scorticato dal mento alle ginocchia. Si
      è fermato a gocciolare davanti al mio tavolo, e ha teso la mano.
    cues:
      - Resta incastrato in un tubo sotto la ferrovia, con l'acqua che sale
      - In tre lo tirano per i piedi, ma ha il petto troppo gonfio
      - Il marconista si fa prestare il fiato per telefono, e lui viene a riprenderselo
    gist:
      - Uno di noi era incastrato in un tubo con l'acqua che saliva, e per la paura non buttava
        fuori l'aria.
      - Al telefono gli ho chiesto di prestarmi il suo fiato, così gli altri potevano tirarlo
        fuori.
      - È uscito vivo, e quella sera è venuto a chiedermi indietro il fiato.
    questions:
      - ask:
          - Gli hai ridato il fiato?
          - Perché ha teso la mano?
          - Cosa voleva da te la sera?
          - Come gli hai restituito il respiro?
          - E tu cosa gli hai dato?
        answer: Era venuto per il suo fiato, e io gli ho soffiato sulla mano. Ha chiuso il pugno,
          l'ha messo sotto la coperta, ed è andato a dormire.
      - ask:
          - Perché gli hai detto che non pioveva?
          - Sapeva che mentivi sulla pioggia?
          - Ti ha perdonato la bugia?
          - Perché non gli hai detto la verità?
          - Ha scoperto che fuori diluviava?
        answer: Al telefono sentiva la pioggia sul mio tetto. Ha detto che gli aveva fatto
          piacere sentirsi dire di no.
      - ask:
          - Come ha fatto a uscire?
          - Come l'hanno liberato?
          - Come mai non è annegato?
          - Alla fine l'hanno tirato fuori per gli scarponi?
          - Cos'è successo dopo che si è spezzato il filo?
        answer: Ha svuotato il petto, i tre dietro hanno tirato, ed è venuto via come un tappo.
          Per fargli sputare l'acqua hanno dovuto salirgli sopra.
      - ask:
          - Perché l'hanno mandato nel tubo?
          - Non si poteva passare sopra i binari?
          - Perché hanno scelto proprio lui?
          - Il cavo poi l'avete fatto passare?
          - Non c'era un altro modo di attraversare la ferrovia?
        answer: Sulla ferrovia batteva una mitragliatrice, e lui era il più magro. Il giorno dopo
          il filo l'abbiamo fatto passare legato a un furetto.
      - ask:
          - Si è fatto molto male?
          - Gli è rimasta la paura degli spazi stretti?
          - La pelle è guarita?
          - È diventato claustrofobico?
          - Si è ripreso o aveva gli incubi?
        answer: La pelle è ricresciuta. Ma da allora dormiva vicino alla porta, e un maglione
          dalla testa non se l'è più infilato.
      - ask:
          - Perché doveva buttare fuori l'aria?
          - Perché era incastrato?
          - Cosa ha detto il dottore?
          - Perché non riuscivano a smuoverlo?
          - Perché non voleva svuotare i polmoni?
        answer: Il tubo era largo quanto le sue spalle, e la paura gli aveva gonfiato i polmoni.
          Per uscire doveva svuotarli, e con l'acqua alle labbra non ne aveva voglia.
      - ask:
          - In che senso prestamelo?
          - Come si fa a prestare il fiato?
          - Perché trattenevi il respiro?
          - Cos'è che non era roba tua?
          - Come l'hai convinto?
        answer: Era l'unico fiato che aveva, e non voleva darlo via. Allora gliel'ho chiesto in
          prestito. Quando l'ha lasciato andare, me lo sono trovato dentro io. E l'ho trattenuto,
          perché era suo.
      - ask:
          - Come facevi a parlargli là dentro?
          - Perché hai abbassato il volume?
          - Aveva un telefono con sé?
          - Si è messo a urlare?
          - Cosa sentivi in cuffia?
        answer: Lui aveva la cornetta legata al collo, e io ero al coperto, con le cuffie. Quando
          ha capito quanto era incastrato ho abbassato il volume, per via dei ragazzi nella
          stanza.
      - ask:
          - Per quanto tempo hai trattenuto il fiato?
          - Sei svenuto?
          - Quando hai ricominciato a respirare?
          - Sei rimasto in apnea fino a sera?
          - Sei diventato viola?
        answer: Due minuti circa, ha detto il dottore, poi sono scivolato sotto il tavolo. Al
          nostro non ho mai detto che un po' del suo fiato mi era scappato.
      - ask:
          - Pensavi che fosse morto?
          - Come ti sei sentito quando è caduta la linea?
          - Quando hai saputo che era vivo?
          - Eri preoccupato per lui?
          - Quanto hai aspettato per avere notizie?
        answer: Per quattro ore ho creduto di avergli portato via l'ultimo respiro, a forza di
          chiacchiere. Continuavo a chiedere al filo rotto se mi sentiva.
      - ask:
          - Come ti è venuto in mente?
          - Da dove hai preso l'idea del prestito?
          - Perché si è fidato di te?
          - Sapevi che avrebbe funzionato?
          - Avevi già usato quel trucco?
        answer: Mi è uscita così. Era uno che un prestito non lo sapeva rifiutare, e io gli dovevo
          già due lamette.
      - ask:
          - Chi erano i tre dietro di lui?
          - I soccorritori si sono salvati?
          - Che fine hanno fatto quelli della catena?
          - Ha ringraziato quelli che lo tiravano?
          - Gli altri tre non rischiavano di affogare?
        answer: Erano tre dei nostri, e sono usciti tutti. Nessuno gli aveva ordinato di entrare.
          Il primo ha portato per un mese un tacco stampato in fronte.

  - id: the-stakes
    title: Lavoro a cottimo
    themes: [boredom, death]
    weight: 3
    text: |
      Quel mese avremmo fatto qualunque cosa. Avevamo già contato i chiodi della baracca. Così,
      quando un camion ha scaricato delle assi e un bidone di vernice bianca, c'è stato chi si è
      messo a correre.

      I pezzi lunghi andavano segati a punta, quelli corti lasciati dritti. Novanta e novanta, in
      fasci separati. Sarà uno steccato, abbiamo pensato.

      Uno di noi si è scoperto un talento. Ci ha messi in fila, chi misurava, chi segava, chi
      verniciava, chi accatastava. Ha attaccato una canzone, per tenere il ritmo. Ha calcolato che
      col verniciatore in ginocchio si guadagnavano quattro secondi. Ogni sera scriveva il totale
      sulla porta, col gesso, e noi stavamo lì ad ammirarlo. Credo che non siamo mai stati così
      felici.

      Il venerdì i novanta erano pronti. Ma avanzava del legno, e c'era tutto il pomeriggio da far
      passare. Facciamogli vedere chi siamo, ha detto. Ne abbiamo fatti altri venticinque, per il
      gusto di farli.

      Stava portando l'ultima bracciata in magazzino quando è inciampato. Un pezzo corto è caduto
      di traverso su uno lungo, più o meno a un terzo dalla cima.

      È rimasto lì a guardare. Poi l'ha spostato col piede, prima che gli altri girassero
      l'angolo.

      Il lunedì il resto del battaglione è andato all'assalto. Noi ci hanno tenuti indietro, a
      scavare. Al comando, capite, qualcuno aveva fatto un conto, e gli era venuto novanta. Sono
      stati centododici. L'ufficiale delle sepolture è venuto apposta a chiedere chi aveva diretto
      il lavoro, e non finiva più di stringergli la mano. Diceva che a lui non bastavano mai, mai.
      E come diavolo avevamo fatto a saperlo?
    cues:
      - Arrivano assi e vernice bianca, e lui mette al lavoro i compagni annoiati
      - Ne fanno in più per divertimento, finché due pezzi cadono in croce
      - Dopo l'assalto l'ufficiale delle sepolture ringrazia, perché le croci sono bastate
    gist:
      - Ci annoiavamo, e abbiamo segato e verniciato del legno con gioia, credendo che fosse per
        uno steccato.
      - Uno di noi ci ha fatto fare dei pezzi in più, e poi ha capito che erano croci per le
        tombe.
      - Nell'assalto sono morti così tanti uomini che un ufficiale lo ha ringraziato per le croci
        in più.
    questions:
      - ask:
          - Quante ne avevate fatte in tutto?
          - Sono avanzate delle croci?
          - E le altre tre?
          - Sono bastate per tutti?
          - Che fine hanno fatto quelle rimaste?
        answer: Ne avevamo fatte centoquindici. Lui ogni tanto andava a guardare le altre tre.
      - ask:
          - Perché non l'ha detto agli altri?
          - Perché ha spostato il pezzo col piede?
          - Perché è stato zitto?
          - Perché l'ha tenuto nascosto?
          - Non voleva rovinarvi l'umore?
        answer: Quella sera c'era una festa, perché avevamo fatto più pezzi del previsto. Gli
          avevano fatto un cappello di carta.
      - ask:
          - A cosa servivano le assi?
          - Erano croci per le tombe?
          - Quindi non era uno steccato?
          - Cosa ha visto quando è inciampato?
          - Cos'erano i pezzi lunghi e quelli corti?
        answer: Erano croci, per le tombe. Le facevano fare in due pezzi per non impressionare
          nessuno.
      - ask:
          - Si sentiva in colpa?
          - Cosa ha risposto all'ufficiale?
          - Si è pentito di averne fatte di più?
          - Pensava di aver portato sfortuna?
          - Gli è rimasto sulla coscienza?
        answer: All'ufficiale ha detto, si figuri, dovere. Ma era convinto che se noi ci fermavamo
          a novanta, si fermavano anche loro.
      - ask:
          - Come faceva il comando a sapere che erano novanta?
          - Chi aveva fatto il conto?
          - Avevano calcolato i morti in anticipo?
          - Da dove veniva quel numero?
          - I generali lo sapevano e hanno attaccato lo stesso?
        answer: Al comando avevano una tabella, tanti morti al metro. Mi dicono che quello del
          conto c'è rimasto male, ad aver sbagliato di tanto.
      - ask:
          - Perché ne avete fatte di più?
          - Perché non vi siete fermati a novanta?
          - Di chi è stata l'idea delle altre venticinque?
          - Perché avevate tanta voglia di lavorare?
          - Avete continuato solo per divertimento?
        answer: Morivamo di noia, ed era qualcosa da fare. Il venerdì avevamo finito e avanzava
          del legno. Così ci ha fatto fare altre venticinque croci, per il gusto di farle.
      - ask:
          - Perché l'ufficiale l'ha ringraziato?
          - Cos'è che non gli bastava mai?
          - Perché gli stringeva la mano?
          - Chi è l'ufficiale delle sepolture?
          - Perché l'ufficiale era così contento?
        answer: L'ufficiale che seppelliva i morti non aveva mai abbastanza croci. Quella volta
          sì, grazie alle nostre in più, e credeva che l'avessimo previsto.
      - ask:
          - Quanti sono morti nell'assalto?
          - Centododici cosa?
          - Cos'è successo il lunedì?
          - Noi abbiamo partecipato all'attacco?
          - Cosa c'era da scavare?
        answer: Il lunedì il resto del battaglione è andato all'assalto, e ne sono morti
          centododici. Noi siamo rimasti indietro a scavare le fosse.
      - ask:
          - Voi altri quando l'avete scoperto?
          - Nessun altro aveva capito?
          - Tu sapevi che erano croci?
          - Come hanno reagito i compagni?
          - Chi le ha inchiodate?
        answer: L'abbiamo capito il lunedì sera, quando hanno distribuito i chiodi. Nessuno ha
          dovuto farsi spiegare dove andava il pezzo corto.
      - ask:
          - Che canzone era?
          - L'avete più cantata?
          - Ti ricordi il ritornello?
          - Cosa cantavate mentre segavate?
          - Ce la canti?
        answer: Parlava di una ragazza e di una bicicletta. Uno l'ha attaccata mentre scavavamo,
          per abitudine. E il ritmo lo teneva, niente da dire.
      - ask:
          - Tu che compito avevi?
          - Tu segavi o verniciavi?
          - Eri tu il verniciatore in ginocchio?
          - Ci hai lavorato anche tu?
          - Che effetto ti fa averle costruite?
        answer: Io ero il verniciatore, quello in ginocchio. Ho dato due mani di bianco a tutte le
          croci, e dopo ne sono stato contento.
      - ask:
          - Conoscevi qualcuno dei morti?
          - Erano amici nostri?
          - Ci avete scritto i nomi?
          - Le croci ci sono ancora?
          - Sei mai tornato al cimitero?
        answer: Li conoscevamo quasi tutti, e qualcuno era passato ad ammirare il lavoro. Adesso
          hanno delle croci di pietra, rifinite peggio.

  - id: the-waltz
    title: Il valzer
    themes: [tenderness]
    weight: 1
    text: |
      Il nostro maniscalco si sposava, con due giorni di licenza, e gli avevano detto che ci
      sarebbe stato un valzer. Era uno che sollevava l'incudine. L'hanno trovato dietro le stalle,
      col grembiule sulla faccia.

      La sposa la faccio io, ha detto uno. Quanto è alta?

      Il maniscalco ha fatto segno. Il nostro ha piegato le ginocchia fino a quell'altezza, e così
      è rimasto. Tutte le sere per tre settimane, a girare all'indietro in un capannone della
      fornace. Io facevo la musica, a bocca chiusa. Un altro li seguiva con una scopa, e faceva
      gli invitati.

      L'ha presa sul serio. Ha chiesto di leggere le lettere di lei, per entrare nella parte. Ha
      saputo che era timida e aveva una caviglia debole, e faceva anche quello, timidezza e
      caviglia. Quando il maniscalco gli pestava un piede non imprecava, perché lei non l'avrebbe
      fatto. Diceva solo, non è niente, caro, con un filo di voce e il sudore in fronte. Ci ha
      rimesso due unghie.

      E lo faceva parlare. Non puoi stare lì a fare un due tre e basta, diceva. Dimmi una cosa
      carina. Il maniscalco ha fatto altri due giri, e gli ha detto che aveva un bel collo
      robusto.

      C'è da lavorarci, ha detto lui.

      L'ultima sera hanno girato senza un errore. Il maniscalco ha guardato in giù e ha detto
      un'altra cosa, troppo piano perché la sentissi. Il nostro è andato fuori tempo. È stata
      l'unica volta.

      Questa va bene, ha detto. Dille questa. Ha raddrizzato le ginocchia, una alla volta, ed è
      andato a medicarsi i piedi.

      Io ero a tre metri, e facevo la musica. Mi fossi almeno fermato a prendere fiato. Che cosa
      gli ha detto? Ormai potreste anche dirmelo, no?
    cues:
      - Un maniscalco enorme deve imparare il valzer prima delle nozze
      - Un compagno fa la sposa, a ginocchia piegate, e si fa pestare i piedi
      - L'ultima sera il maniscalco trova la cosa giusta da dire
    gist:
      - Un soldato grosso e timido doveva imparare a ballare prima di sposarsi.
      - Uno di noi ha fatto la sposa per tre settimane, e gli ha insegnato a ballare e a dire cose
        gentili.
      - L'ultima sera il soldato gli ha detto qualcosa che lo ha commosso, ma io non ho sentito
        cosa.
    questions:
      - ask:
          - Cosa gli ha detto il maniscalco?
          - Cosa ha sussurrato l'ultima sera?
          - Hai mai scoperto qual era la frase?
          - Gli ha detto ti amo?
          - Secondo te che parole erano?
        answer: Ho offerto il tabacco di una settimana, per saperlo. Mi è stato risposto che erano
          cose dette in confidenza a una signora.
      - ask:
          - Com'è andato il matrimonio?
          - Alle nozze il valzer gli è riuscito?
          - Le lezioni sono servite?
          - Ha pestato i piedi alla sposa?
          - Alla fine si è sposato?
        answer: Il matrimonio è riuscito benissimo. Il maniscalco ci ha detto che lei ballava bene
          quasi quanto il nostro.
      - ask:
          - Si era innamorato del maniscalco?
          - Perché è andato fuori tempo?
          - C'era qualcosa tra quei due?
          - Era geloso della sposa?
          - Era gay, aveva una cotta per lui?
        answer: Cosa provasse non gliel'ho mai chiesto. Il giorno delle nozze si è offerto per la
          guardia, e l'ho sentito che canticchiava.
      - ask:
          - Perché si è offerto di fare la sposa?
          - Dove aveva imparato a ballare?
          - Perché ha aiutato il maniscalco?
          - Come mai sapeva la parte della donna?
          - Chi glielo faceva fare?
        answer: Aveva cinque sorelle, e l'avevano fatto ballare parecchio. Diceva che ai piedi di
          quella ragazza qualcuno doveva pur pensare.
      - ask:
          - I piedi gli sono guariti?
          - Le unghie sono ricresciute?
          - Dopo zoppicava?
          - Il maniscalco l'ha mai ringraziato?
          - Ha avuto un regalo in cambio?
        answer: Un'unghia è ricresciuta. Il maniscalco gli ha fatto due puntali di ferro, e glieli
          ha lasciati sulla branda senza una parola.
      - ask:
          - Cos'è un maniscalco?
          - Chi è che si sposava?
          - Perché si nascondeva dietro le stalle?
          - Perché aveva il grembiule sulla faccia?
          - Di cosa aveva paura quell'omone?
        answer: Il maniscalco ferrava i nostri cavalli, e sollevava l'incudine. Si sposava, gli
          avevano detto che c'era un valzer, e gli mancava il coraggio.
      - ask:
          - Perché piegava le ginocchia?
          - In che senso la sposa la faccio io?
          - Perché ha letto le sue lettere?
          - Perché non imprecava?
          - Cos'è questa storia della caviglia debole?
        answer: Faceva la sposa, per le prove. Piegava le ginocchia per essere alto come lei, e
          dalle lettere aveva preso la timidezza e la caviglia. Non imprecava perché lei non
          l'avrebbe fatto.
      - ask:
          - A cosa serviva la scopa?
          - Come facevate per la musica?
          - Dove facevano le prove?
          - Quanto sono durate le lezioni?
          - Chi faceva gli invitati?
        answer: Hanno provato tutte le sere per tre settimane, in un capannone della fornace. Io
          facevo la musica a bocca chiusa, e uno con la scopa faceva gli invitati.
      - ask:
          - La sposa l'ha mai saputo?
          - Lei sapeva con chi si era allenato?
          - Lui ha mai conosciuto la sposa vera?
          - Il maniscalco ha raccontato delle lezioni alla moglie?
          - Lei cosa pensava della sua sostituta?
        answer: Le è bastata una sera per far confessare il maniscalco. Al nostro ha mandato i
          confetti, con un biglietto che diceva, per l'altra donna.
      - ask:
          - Che fine ha fatto il maniscalco?
          - Il maniscalco è tornato vivo dalla guerra?
          - Sono stati felici insieme?
          - Hanno avuto dei figli?
          - Che ne è stato della moglie?
        answer: Hanno avuto quei due giorni, e lei dice che non c'è mai stato un litigio. Vado a
          trovarla, ogni tanto. Ha ancora un bel collo robusto.
      - ask:
          - Poi alla sposa l'ha detta, quella frase?
          - Ha usato quelle parole al matrimonio?
          - Con lei la frase ha funzionato?
          - Le ha fatto il complimento sul collo?
          - Si è ricordato cosa dirle mentre ballavano?
        answer: A lei ha detto del collo. Dopo ha spiegato che l'altra frase ormai era di seconda
          mano.
      - ask:
          - Gli altri ridevano di loro?
          - Qualcuno li prendeva in giro?
          - La compagnia sapeva delle lezioni?
          - Veniva qualcuno a guardare?
          - Non era imbarazzante, due uomini che ballano?
        answer: Uno ha riso, e il maniscalco l'ha messo sul tetto del capannone. Da allora
          venivano a guardare col berretto in mano.

  - id: the-letter
    title: La lettera d'addio
    themes: [cowardice]
    weight: 2
    text: |
      La notte prima dell'assalto alla ferrovia, un tale ha deciso di lasciare l'esercito. E io
      non gliene faccio una colpa. Il suo sbaglio è stato lasciare una lettera.

      Erano quattro pagine, indirizzate al maresciallo del battaglione, e non mancava niente.
      Trattavano della sua voce, dell'alito, e del modo che aveva di dire signorini. C'era anche
      uno schema. Gli ha infilato la lettera sotto il cuscino, ha scavalcato il recinto, ed era
      libero.

      Avrà fatto un chilometro e mezzo. Era buio pesto, e in una siepe qualcosa ha tossito. Lì ha
      capito che aveva troppa paura per scappare.

      Così alle tre di notte era lì a svegliare me e altri due. Il maresciallo dormiva a pancia in
      su, a bocca aperta, con la testa proprio sopra la lettera. Abbiamo fatto come con le bombe
      inesplose. Uno gli ha infilato le mani sotto la nuca. Uno ha preso le spalle. Io dovevo fare
      il rumore della pioggia in lontananza. L'abbiamo alzato di cinque centimetri, e ha smesso di
      russare. L'abbiamo tenuto così finché non ha ripreso. L'autore ha affondato il braccio fino
      all'ascella, e l'ha recuperata.

      Se l'è mangiata in cortile, tutte e quattro le pagine.

      All'alba eravamo stesi nelle ortiche, sotto la massicciata. Lui tremava tanto che gli
      tintinnavano le fibbie. Il maresciallo veniva lungo la fila a controllare le cinghie. Si è
      fermato, e gli ha stretto un po' la sua.

      Quando si va di là, stammi vicino, ha detto. E tricheco si scrive con l'acca.
    cues:
      - Diserta, e lascia una lettera di insulti sotto il cuscino del maresciallo
      - Torna per paura del buio, e gli amici sollevano il maresciallo che dorme
      - Prima dell'assalto il maresciallo gli corregge l'ortografia
    gist:
      - Uno di noi è scappato prima di un assalto, e ha lasciato una lettera di insulti sotto il
        cuscino del maresciallo.
      - Il buio gli ha fatto paura, così è tornato, e lo abbiamo aiutato a riprendersi la lettera.
      - Ma il maresciallo l'aveva già letta, e gli ha solo corretto un errore e detto di stargli
        vicino.
    questions:
      - ask:
          - Il maresciallo era sveglio?
          - Aveva già letto la lettera?
          - Faceva solo finta di dormire?
          - Come faceva a sapere del tricheco?
          - Quindi russava per finta e sapeva tutto?
        answer: Deve averla letta e rimessa a posto, e dubito che dormisse davvero. In effetti
          pareva che col collo ci aiutasse.
      - ask:
          - Poi gli è stato vicino?
          - Com'è andato l'assalto alla ferrovia?
          - È sopravvissuto all'attacco?
          - Sono tornati vivi tutti e due?
          - Quindi alla fine ha combattuto?
        answer: È rimasto attaccato al maresciallo come un francobollo. Sono tornati tutti e due,
          quel giorno.
      - ask:
          - Cosa c'era scritto nella lettera?
          - Cos'era lo schema?
          - Perché gli dava del tricheco?
          - Che insulti c'erano?
          - Il maresciallo aveva i baffi?
        answer: La lettera parlava soprattutto dei baffi. Lo schema mostrava dove andava a finire
          il brodo.
      - ask:
          - L'hanno punito per la diserzione?
          - Perché il maresciallo non l'ha denunciato?
          - È finito sotto processo o l'ha fatta franca?
          - I disertori non li fucilavano?
          - Il maresciallo non si è arrabbiato?
        answer: Non gli ha mai fatto rapporto. Il maresciallo diceva che di lettere così ne aveva
          avute undici, e lui era il primo che tornava a riprendersela.
      - ask:
          - Chi ha tossito nella siepe?
          - Cosa l'ha spaventato nel buio?
          - Ha più provato a scappare?
          - Era un animale o il nemico?
          - Cos'era quel colpo di tosse?
        answer: A tossire era stata una pecora. Non ci ha più riprovato, sapendo cosa c'era là
          fuori.
      - ask:
          - Cosa c'entra il tricheco?
          - In che senso con l'acca?
          - Cosa ha detto il maresciallo all'alba?
          - Aveva fatto un errore di ortografia?
          - Non ho capito la battuta finale.
        answer: Gli ha detto di stargli vicino, e che tricheco si scrive con l'acca. Quindi la
          lettera l'aveva letta, errori compresi.
      - ask:
          - Come avete recuperato la lettera?
          - Perché gli avete sollevato la testa?
          - Perché facevi il rumore della pioggia?
          - Chi ha infilato il braccio sotto il cuscino?
          - Perché è venuto a svegliarvi?
        answer: La lettera era sotto il cuscino, col maresciallo sopra. In due l'hanno alzato di
          cinque centimetri, io ho fatto la pioggia, e l'autore ha infilato il braccio.
      - ask:
          - Che fine ha fatto la lettera?
          - Se l'è mangiata davvero?
          - Ha ingoiato tutte e quattro le pagine?
          - Cosa ha fatto in cortile?
          - Come ha fatto sparire le prove?
        answer: Appena l'ha riavuta se l'è portata in cortile e l'ha mangiata, tutte e quattro le
          pagine.
      - ask:
          - Perché voleva disertare?
          - Dove pensava di andare?
          - Aveva paura dell'assalto?
          - Aveva un piano di fuga?
          - Come mai era scappato?
        answer: Era andato a vedere quella massicciata di giorno. Il suo piano era camminare
          finché non trovava una zia.
      - ask:
          - Perché ha lasciato una lettera?
          - Perché odiava il maresciallo?
          - Cosa gli aveva fatto il maresciallo?
          - Non poteva andarsene zitto zitto?
          - Che tipo era il maresciallo, un prepotente?
        answer: Era un anno che si prendeva le sue urla, e da qualche parte dovevano pur uscire.
          Secondo me ha disertato solo per avere l'occasione di scriverla.
      - ask:
          - Dopo sono diventati amici?
          - Ha cambiato idea sul maresciallo?
          - Gli ha chiesto scusa?
          - Il maresciallo ha smesso di urlargli contro?
          - Il soprannome gli è rimasto?
        answer: Le urla se le prendeva come prima. Ma una volta ha fatto a pugni con uno che aveva
          detto tricheco. E si è notato che i baffi erano stati spuntati.
      - ask:
          - Perché hai accettato di aiutarlo?
          - E se vi beccavano?
          - Non rischiavate anche voi?
          - Il maresciallo sapeva che eri complice?
          - A te il maresciallo ha detto qualcosa?
        answer: Alcuni aggettivi glieli avevo forniti io. Una settimana dopo il maresciallo mi ha
          fermato, e ha detto che era stata una pioggerella molto riposante.

  - id: the-mascot
    title: Il portafortuna
    themes: [luck, death, guns]
    weight: 3
    text: |
      Tre volte si è alzato da un posto, e tre volte proprio lì è caduta una granata. Una volta
      cercava da accendere, una volta aveva un crampo, e una volta gli era parso di sentirsi
      chiamare. Dopo la terza si è accorto che quando si alzava lui, si alzavano tutti.

      Non poteva più neanche grattarsi. Se infilava prima lo scarpone sinistro, si sentiva un
      tramestio per tutta la camerata. Alla latrina ci andava in testa a una colonna. Uno solo non
      ne voleva sapere, un maestro di scuola che ci avevano prestato i topografi. Giocava a dama
      con lui, e gli dava del cretino qualunque. Lui gliene era molto grato.

      L'idea è stata del maestro. Fai una cosa tanto stupida, gli ha detto, che dovranno per forza
      accorgersi di come sono ridotti. Io resto qui a badare alle pedine.

      Allora il nostro si alza, si ficca i pollici nelle orecchie, ed esce sull'aia su un piede
      solo. Venti uomini gli saltellano dietro, serissimi. Fa due volte il giro del pozzo in
      ginocchio. Bacia una carriola, e quelli si mettono in fila. Alla fine entra nello stagno
      delle anatre e si siede. E loro si siedono tutti intorno, con l'acqua al petto.

      Lo vedete, adesso? ha gridato. Lo vedete che quello che faccio io non cambia niente?

      Il maestro era alla finestra che rideva, e aveva appena alzato le mani per applaudire. La
      granata era di quelle grosse, e si è portata via tutta la casa.

      Nello stagno sono piovute tegole per un pezzo. Quando hanno smesso, quello accanto a lui ha
      chiesto sottovoce, i pollici li teniamo ancora nelle orecchie?
    cues:
      - Le granate lo mancano sempre, e tutti copiano ogni suo gesto
      - Per farli smettere saltella fin dentro uno stagno, coi pollici nelle orecchie
      - La casa viene colpita, e muore l'unico amico che non lo seguiva
    gist:
      - Uno di noi era così fortunato che tutti lo imitavano, tranne un suo caro amico.
      - Per mostrare che era una sciocchezza, li ha portati tutti fuori e si è seduto in uno
        stagno.
      - Poi una granata ha colpito la casa e ha ucciso l'amico, l'unico che non lo aveva seguito.
    questions:
      - ask:
          - E lui poi cosa ha fatto?
          - Come ha preso la morte del maestro?
          - Si è sentito in colpa?
          - Come ha reagito, ha pianto?
          - Cosa ha risposto sui pollici?
        answer: Si è messo le mani sulla testa, e si dondolava. Mi dispiace dirlo, ma qualcuno di
          noi ha fatto lo stesso.
      - ask:
          - La fortuna gli è durata?
          - Era davvero fortunato?
          - Alla fine una granata l'ha preso?
          - Erano solo coincidenze?
          - Tu ci credi che portava bene?
        answer: Della sua fortuna non dovete chiedere a me, vi pare? Guardate un po' da dove mi
          state parlando.
      - ask:
          - Il maestro è morto?
          - C'era qualcun altro in casa?
          - Il suo amico si è salvato?
          - Il maestro ha sofferto?
          - Avete ritrovato il corpo?
        answer: In casa c'era solo il maestro, ed è stato un attimo. Qualche pedina l'abbiamo
          ritrovata nello stagno.
      - ask:
          - Hanno continuato a imitarlo?
          - Dopo hanno smesso di seguirlo?
          - C'eri anche tu tra quei venti?
          - Lo copiavi pure tu?
          - La superstizione è peggiorata?
        answer: Lo seguivamo tutti, e dopo lo stagno non c'è più stato verso di farci smettere. Ha
          preso l'abitudine di stare seduto fermo fermo, per farci riposare.
      - ask:
          - Come sapeva dove cadevano le granate?
          - Chi era che lo chiamava?
          - Aveva un sesto senso?
          - Di chi era la voce che ha sentito?
          - Aveva dei presentimenti, vedeva il futuro?
        answer: Non sapeva niente, era solo uno che non stava mai fermo. Però diceva che la voce
          pareva quella di sua madre, quando c'era da portare dentro la legna.
      - ask:
          - Perché lo imitavano tutti?
          - Perché lo seguivano fino alla latrina?
          - Cos'è successo quelle tre volte?
          - Perché si alzavano quando si alzava lui?
          - Com'è cominciata la mania di copiarlo?
        answer: Per tre volte ha lasciato un posto un attimo prima che ci cadesse una granata.
          Così gli uomini hanno pensato che a fare come lui si stava al sicuro.
      - ask:
          - Perché si è seduto nello stagno?
          - Perché si è messo i pollici nelle orecchie?
          - Perché ha baciato una carriola?
          - Qual era l'idea del maestro?
          - Cosa voleva dimostrare saltellando?
        answer: Era un'idea del maestro. Doveva fare una cosa tanto stupida da aprire gli occhi a
          tutti. Così vedevano che quello che faceva lui non cambiava niente.
      - ask:
          - Perché il maestro è rimasto dentro?
          - Perché il maestro non l'ha seguito?
          - Cosa ci faceva alla finestra?
          - Perché voleva applaudire?
          - Perché gli dava del cretino qualunque?
        answer: Il maestro era l'unico a non crederci, e così è rimasto dentro a badare alle
          pedine. Era alla finestra e stava per applaudire, quando è arrivata la granata.
      - ask:
          - Nello stagno qualcuno si è ferito?
          - I venti uomini sono sopravvissuti?
          - Le tegole hanno colpito qualcuno?
          - Quindi ha salvato la vita a tutti?
          - E le anatre?
        answer: Neanche un graffio, né agli uomini né alle anatre. Aveva salvato venti vite, e ci
          ha chiesto di non parlarne mai.
      - ask:
          - Ha più giocato a dama?
          - Chi stava vincendo la partita?
          - Si è trovato un altro amico?
          - Qualcuno gli ha più dato del cretino?
          - Si sentiva solo senza il maestro?
        answer: Ha provato a fare una partita con me, ma io facevo sempre le sue stesse mosse.
          Nessuno gli ha più dato del cretino.
      - ask:
          - Il maestro aveva famiglia?
          - Chi ha avvisato i parenti?
          - Il maestro era sposato?
          - Dove insegnava?
          - I suoi alunni l'hanno saputo?
        answer: Aveva una sorella, e quaranta bambini in una scuola di paese. Il nostro ha scritto
          a tutti loro che il maestro aveva perfettamente ragione.
      - ask:
          - Quanto siete rimasti nello stagno?
          - Poi i pollici li avete tenuti nelle orecchie?
          - Quando siete usciti dall'acqua?
          - Chi è che ha parlato sottovoce?
          - Eri tu quello accanto a lui?
        answer: Siamo rimasti finché non è uscito lui, ed era già buio. Chi ha parlato sottovoce
          preferirei non dirlo, ma ero molto giovane.

  - id: the-boots
    title: Gli scarponi
    themes: [guilt, death, injury]
    weight: 3
    text: |
      Non si faceva mai aiutare a togliersi gli scarponi. Si sedeva in fondo alla branda e ci
      lottava, per tutto il tempo che ci voleva. Qualcuno di voi pensava che fosse orgoglio.

      Nella ritirata c'era una regola, per gli scarponi, ed era una regola onesta. Bisognava
      aspettare.

      Quello che dico io camminava da due giorni coi piedi nella tela di sacco, e lasciava sulla
      neve delle orme rosa. Dietro una curva c'era uno sconosciuto, di un altro reggimento. Era
      seduto contro un paracarro, con la brina sulle sopracciglia. Aveva un bellissimo paio di
      scarponi, foderati di feltro.

      Il nostro si è inginocchiato e ha sciolto i lacci. Il sinistro è venuto via. Il destro era
      più duro. Ha dovuto voltarsi e prendere la gamba tra le ginocchia, come si fa con un amico.
      Era lì che tirava, quando ha sentito l'altro piede salire, appoggiarsi al suo sedere, e
      spingere.

      Lo fanno tutti. Lo fai senza pensarci, per aiutare.

      Lo scarpone si è sfilato, e lui è caduto a faccia avanti. Quando si è girato, quello aveva
      gli occhi aperti. Lo sconosciuto ha detto, grazie, che bello. Ha detto, è ora di andare a
      letto?

      La colonna passava. Slitte non ce n'erano, e a quell'uomo una slitta non serviva più. Al
      nostro l'abbiamo detto tutti, dopo. Però gli scarponi poteva rimetterglieli. Era questione
      di un'ora, più o meno, e poi sarebbero stati suoi di diritto.

      È rimasto lì, con uno scarpone per mano. Lo sconosciuto l'ha chiesto di nuovo.

      [pause] Sì, ha detto. Sì, è ora di andare a letto.
    cues:
      - Nella ritirata sfila gli scarponi a uno sconosciuto congelato
      - Lo sconosciuto lo aiuta spingendo con l'altro piede, e lo ringrazia
      - Lo sconosciuto chiede se è ora di andare a letto, e lui si tiene gli scarponi
    gist:
      - Uno di noi era senza scarponi nella neve, e li ha presi a un uomo che sembrava morto.
      - Ma l'uomo si è svegliato e lo ha ringraziato, perché credeva che lo stessero mettendo a
        letto.
      - Il nostro si è tenuto gli scarponi, e non si è mai più fatto aiutare a toglierli.
    questions:
      - ask:
          - Non poteva aspettare un'ora?
          - Perché non glieli ha rimessi?
          - Perché non ha aspettato che morisse?
          - Che fretta c'era?
          - Avevate il nemico alle spalle?
        answer: La retroguardia era venti minuti dietro di noi. Passata quella, la strada non era
          più nostra.
      - ask:
          - E tu cosa facevi?
          - Perché non l'hai fermato?
          - Sei rimasto lì a guardare?
          - Tu li avresti presi?
          - Li volevi anche tu?
        answer: Io stavo lì a sperare che gli andassero stretti.
      - ask:
          - Che fine ha fatto lo sconosciuto?
          - È morto congelato?
          - Non potevate portarlo con voi?
          - L'avete abbandonato scalzo nella neve?
          - Quali sono state le sue ultime parole?
        answer: Portarlo non potevamo, e non sarà durata molto. Il nostro gli ha rimboccato il
          cappotto sui piedi nudi, e lo sconosciuto ha detto buonanotte.
      - ask:
          - Gli scarponi se li è tenuti?
          - Erano della sua misura?
          - Gli hanno salvato i piedi?
          - Quanta strada ci ha fatto?
          - Ha perso qualche dito per il gelo?
        answer: Quegli scarponi l'hanno portato per trecento chilometri, e le dita le ha salvate
          tutte. Un quarantatré, che pareva fatto su misura.
      - ask:
          - Chi era lo sconosciuto?
          - Perché chiedeva se era ora di andare a letto?
          - Stava delirando?
          - Perché l'ha ringraziato?
          - Credeva di essere un bambino con la mamma?
        answer: Chi fosse non l'abbiamo mai saputo. Il freddo, alla fine, ti scalda. Io credo che
          in quel momento avesse sei anni, e che fosse a casa sua.
      - ask:
          - Qual era la regola degli scarponi?
          - In che senso bisognava aspettare?
          - Aspettare cosa?
          - Era permesso prendere le scarpe ai morti?
          - Che vuol dire suoi di diritto?
        answer: Gli scarponi di un altro li potevi prendere, ma aspettavi che fosse morto. A
          quello mancava un'ora, più o meno.
      - ask:
          - Perché gli servivano gli scarponi?
          - Cos'erano le orme rosa sulla neve?
          - Cos'è la tela di sacco?
          - Gli sanguinavano i piedi?
          - Perché glieli ha presi, era senza scarpe?
        answer: Camminava da due giorni coi piedi avvolti nei sacchi, e sanguinava sulla neve. Lo
          sconosciuto aveva un bellissimo paio di scarponi, foderati di feltro.
      - ask:
          - Lo sconosciuto era ancora vivo?
          - Lui credeva che fosse morto?
          - Chi l'ha spinto?
          - Di chi era il piede sul sedere?
          - Quindi non era un cadavere?
        answer: Pareva morto, con la brina sulle sopracciglia, ma non lo era. Ha alzato l'altro
          piede e ha spinto, per aiutare. Poi ha aperto gli occhi e ha detto grazie.
      - ask:
          - Perché non si faceva aiutare a togliere gli scarponi?
          - Si sentiva in colpa?
          - Era davvero orgoglio?
          - Ne ha mai parlato?
          - Il rimorso lo tormentava?
        answer: Non ne ha mai parlato. Ma chi ti aiuta con uno scarpone ti volta la schiena, e a
          te viene da alzare l'altro piede. Era questo che non sopportava.
      - ask:
          - Perché gli ha risposto di sì?
          - Perché non gli ha detto la verità?
          - Gli ha mentito per pietà?
          - Voleva consolarlo?
          - Perché l'ha assecondato?
        answer: Non aveva altro da dargli in cambio. L'ha detto con molto garbo, come chi poi
          lascia la luce accesa.
      - ask:
          - Secondo te ha fatto male?
          - Gli altri gliel'hanno rinfacciato?
          - È stato punito?
          - Tu lo giudichi?
          - Non è stato un furto?
        answer: Nessuno gliene ha fatto una colpa, e credo che lui avrebbe preferito il contrario.
          Quegli scarponi li avevamo guardati tutti. Lui era solo il più vicino.
      - ask:
          - Che fine avevano fatto i suoi scarponi?
          - Come aveva perso i suoi?
          - Quelli vecchi si erano rotti?
          - Perché l'esercito non gliene dava di nuovi?
          - Non ce n'era un paio di ricambio?
        answer: I suoi si erano disfatti in un guado, perché erano più che altro cartone. Aveva
          fatto domanda per un altro paio, e gli avevano mandato delle prugne.
