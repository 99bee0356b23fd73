# Other ways to word each command. The format is in docs/reference/packs.md.
# A sentence may be several of these in a row, so each is kept to one clause.
# An elided word stands alone, so "c'è" is written "c è". An "e" may be an "è" without its accent.
paraphrases:
  # "Ora" is not a filler, since the set-up must hear the hour in "un'ora".
  fillers: >-
    ehm, em, eh, ehh, ah, oh, uh, uhm, um, mm, mmm, hmm, mh, mah, beh, be, bè, boh, ok, okay, okei,
    allora, dunque, quindi, ecco, bene, benissimo, perfetto, ottimo, vabbè, vabbe, vabbé, dai, orsù,
    grazie, favore, piacere, cortesia, prego, gentilmente, cortesemente, scusa, scusami, senti,
    ascolta, adesso, poi, e, ed, pure, ops, ehi, uffa, mannaggia, accidenti, caspita, cavolo,
    oddio, comunque, insomma, cioè, cioe, praticamente, subito, direttamente, intanto, invece, anzi,
    purtroppo, finalmente, ormai, decisamente, ovviamente
  small_words: >-
    il, lo, la, l, i, gli, le, un, uno, una, di, d, a, ad, da, in, su, per, del, dello, della, dell,
    dei, degli, delle, al, allo, alla, all, ai, agli, alle, dal, dallo, dalla, dall, nel, nello,
    nella, nell, sul, sullo, sulla, sull, sui, sulle, questo, questa, quest, questi, queste, sto,
    sta,
    quel, quello, quella, quell, è, ha, hanno, ho, abbiamo, siamo, sono, era, aveva, sia,
    stato, stata, stanno, stiamo, viene, mi, ci, c, ce, si, s, ne, n, me, io, noi, lui, lei, suo,
    sua,
    nostro, nostra, che, qui, qua, lì, li, là, già, gia, appena, proprio, anche, solo,
    soltanto, po, pochino, pochetto, tantino, molto, davvero, veramente, più, piu, bel, bella, sì,
    stasera, oggi, stavolta, veloce, rapido, breve, piccola, ufficialmente, leggermente, dire, ma
  # Italian asks by its tone, so no verb shows a question by coming first.
  asking_words: perché, perche, quando, dove, come
  wonderings: >-
    devo dire, devo premere, devo mostrare, devo scegliere, devo leggere, dovrei dire, dovrei fare
  questions: >-
    che ne dite, che ne dici, che dite, che dici, vi va, va bene se, è il caso, e il caso, posso,
    per caso, secondo te, secondo voi, o no, chissà, conviene, e se
  # "Puoi" is not listed alone, since no request ends a stop and "puoi riprendere" should.
  requests: >-
    potresti, riesci a, ti dispiace, ti spiace, possiamo avere, posso avere, potremmo avere, si può
    avere, mi fai, ci fai, mi dai, ci dai, mi racconti, ci racconti, ne racconti, mi leggi, ci
    leggi, ne hai, hai un'altra, mi segni, mi annulli, mi cambi, ci cambi, mi apri, ci apri, chi
    muore, chi cade, è il prossimo, a chi tocca, puoi annullare, puoi annullarlo, puoi cancellare,
    puoi correggere, puoi togliere, puoi tornare, puoi cambiare, puoi cambiarla, puoi saltare, puoi
    saltarla, puoi raccontare, puoi raccontarci, puoi raccontarne, puoi trasmettere, puoi aprire,
    puoi riaprire, puoi chiudere, puoi finire, puoi terminare, puoi concludere, puoi fare, puoi
    far, puoi passare, puoi iniziare, puoi cominciare, puoi partire, puoi avviare, puoi mandare,
    puoi scegliere, puoi sceglierne, puoi segnare, puoi registrare, puoi mettere, puoi rimettere,
    puoi impostare, puoi abbassare, puoi portare, puoi chiamare, puoi chiedere, puoi mostrare, puoi
    dare, puoi darci, puoi darmi, puoi assegnare, puoi evitare
  # "Un attimo" is left out, since it also softens an order.
  hesitations: aspetta, aspetta un attimo, aspetta un momento, aspetta un secondo, spetta
  retractions: >-
    macché, macche, come non detto, lascia stare, lascia perdere, fa niente, non importa, anzi
    niente,
    annulla, cancella, non ancora, non adesso, non ora, meglio di no, forse no, ho cambiato idea,
    ci ho ripensato, ripensandoci, scherzavo, scherzo, errore mio, colpa mia, mi correggo, ops,
    rettifica
  joining_words: quindi, perché, perche, perciò, percio, ma, però, pero, siccome, allora
  repair_words: no, scusa, scusami, pardon, aspetta, anzi, cioè, cioe, volevo, dire, intendevo
  subjects: >-
    io, noi, lui, lei, loro, qualcuno, tutti, nessuno, ognuno, suonano, bussano, squilla, arriva,
    manca, mancano, devo, dobbiamo, deve, devono, serve, sembra, troppo, fa, dà
  negations: >-
    no, non, né, mai, mica, nessuno, nessun, nessuna, niente, nulla, neanche, nemmeno, neppure,
    senza,
    quasi, forse, magari, probabilmente, sempre, chi, perché, perche, cosa, cos, come, com, quale,
    qual,
    quanto, dove, dov, detto, dice, diceva, disse, pensavo, credevo, voleva, successo, ieri, domani,
    dopo, tardi, prima, meno, sarà, sara, sarebbe
  # Verbs in the second person show as much as "you" does in English.
  talk_words: >-
    tu, te, ti, t, tuo, tua, tuoi, tue, voi, vi, ve, v, vostro, vostra, vostri, vostre, ragazzi,
    ragazzo,
    ragazze, raga, signori, signore, uomini, soldato, soldati, sergente, recluta, reclute, truppa,
    gente,
    amico, amici, fratello, fratelli, compagni, commilitoni, figliolo, figlioli, vecchio, caro,
    cari,
    vermi, lumache, lavativi, pelandroni, marmaglia, scansafatiche, scusate, forza, coraggio,
    marsch,
    se, quando, finché, finche, sennò, altrimenti, hai, sei, vuoi, devi, sai, stai, eri, avevi,
    siete, avete, state, fate, dite, date, andate, venite, potete, volete, dovete, sapete, eravate,
    avevate, sarete, avrete, potrete, dovrete, sentite, sentirete, vedete, guardate, ascoltate,
    parlate,
    aspettate, tenete, mettete, prendete, lasciate, alzate, abbassate, aprite, chiudete, leggete,
    contate, ripetete, raccontate, mostrate, scegliete, provate, continuate, cominciate, iniziate,
    restate, rimanete, tornate, passate, pensate, ricordate, spegnete, accendete, togliete,
    smettete,
    smettetela, finite, cambiate, scambiate, controllate, strisciate, marciate, rallentate,
    accelerate,
    preferite, fatemi, ditemi, datemi, aiutatemi, fatevi, fermatevi, muovetevi, mettetevi, sedetevi,
    alzatevi, giratevi, preparatevi, riposatevi, tenetevi, preoccupatevi, preoccupate, zitti, fermi
  numbers: >-
    uno, due, tre, quattro, cinque, sei, sette, otto, nove, dieci, undici, dodici, tredici,
    quattordici, quindici, sedici, diciassette, diciotto, diciannove, venti, ventuno, ventidue,
    ventitré, ventiquattro, venticinque, ventisei, ventisette, ventotto, ventinove, trenta,
    trentuno, trentadue, trentatré, trentaquattro, trentacinque, trentasei
  # Whisper is shown these after the live phrases, so that it expects the game's other words too.
  primers:
    - >-
      Allora. Il sergente è {soldier}, {soldier} sta sotto. {soldier} ha scambiato un segnale con
      {soldier}. Fruscio, memento, trasmissione, ricezione.
    - >-
      Va bene, chiudi l'esercizio, l'avanzata, la marcia. {soldier} è a terra. Il sergente è
      {soldier}, quindi {soldier} fa il capro espiatorio, e non ha indovinato. Scambio con
      {soldier}? Appello: chi ha quale carta? Prossima trasmissione. Salta la storia. Rispondi tu.
      Il memento, un segnale in sintonia. Annulla. Pausa. Abbassa il volume, spegni il fruscio.
      L'obiettivo è tre. Vai all'epilogo.
  # And these while the players perform. They have "passo" as a step too, and not only as a sign-off.
  turn_primers:
    - Fece un altro passo. È tutto, passo. Un passo dopo l'altro. Era mio. Passo e chiudo.
  # Any part of a Memento's name will do. These are its other everyday names.
  objects:
    cucchiaio di legno: mestolo, cucchiarella
    chiave: chiavi, chiavetta
    fante di coppe: carta da gioco, carta da briscola, jack
    pettine: pettinino
    guanto: guanti, muffola, manopola
    molletta da bucato: mollettone, molletta per i panni, ciappetto
    laccio da scarpe: stringa, stringhe, lacci, laccetto
    pastello: pastello a cera, matita colorata, colore
    tazzina: tazza, tazzina da caffè
    calzettone: calzino, calza, calzettoni
    moneta: monetina, soldo, soldino, spicciolo
    spugna: spugnetta
    metro da sarta: metro da sarto, metro a nastro, centimetro
    tappo di sughero: turacciolo
    scatolina vuota: scatoletta, scatola vuota
    cruciverba: parole crociate, parole incrociate, enigmistica
    asciugamano: asciugamani, salvietta
    bottone: bottoncino
    saponetta: sapone, pezzo di sapone
    pantofola: ciabatta, pantofole, babbuccia
    federa: cuscino, federa del cuscino
    moka: moca, caffettiera, macchinetta del caffè
    palla: pallina, pallone
    gomma da cancellare: gommina, gomma per cancellare
    spazzola: spazzolino, spazzola per capelli
    gomitolo di lana: matassa
    cintura: cinta, cinghia
    fagiolo secco: fagioli
    paio di occhiali: occhiali da vista, lenti
    candela: candelina, moccolo, cero, lumino
    strofinaccio: canovaccio, straccio, asciugapiatti
    fazzoletto: fazzolettino
    barattolo: vasetto, barattolino
    borsa dell'acqua calda: boule, bul, scaldino
    cartolina: cartolina postale
    rocchetto di filo: spoletta, spagnoletta
    torcia: pila, torcia elettrica
    matita: lapis
    nastro: nastrino, fiocco, fettuccia
    saliera: sale, spargisale
    bomboniera: confetti
    sacchetto del pane: busta, busta del pane, sacchetto di carta
    libro giallo: romanzo, romanzo giallo, libretto
    coperchio: coperchietto
    cerotto: cerottino, benda
  # Other names for the stories' themes.
  themes:
    animals: animale, bestie, cani, cavalli, muli, violenza sugli animali, animali che soffrono
    boredom: noiose, annoiarsi
    children: bambino, bambine, bimbi, ragazzini, neonati, minori, infanzia
    civilians: civile, paesani, popolazione, contadini
    confinement: claustrofobia, spazi stretti, luoghi chiusi, posti chiusi, posti stretti, sepolti
      vivi
    cowardice: codardia, viltà, vigliacchi, codardi, diserzione, disertori
    death: morti, morire, lutto, lutti, gente che muore
    drink: alcool, alcolici, bere, vino, ubriachi, sbronze, ubriachezza, alcolismo
    drowning: annegamenti, annegati, affogati, annegare, acqua, gente che annega
    farce: farse, comiche, buffonate
    fear: paure, terrore, panico, spavento
    fire: incendio, fuoco, fiamme, ustioni
    guilt: colpe, senso di colpa, sensi di colpa, rimorso, rimorsi
    guns: armi, armi da fuoco, fucili, sparatorie, esplosioni, bombe
    hunger: carestia, digiuno, cibo, denutrizione
    injury: ferita, feriti, sangue, mutilazioni, amputazioni
    killing: uccisione, uccidere, omicidi, omicidio, ammazzamenti, violenza
    last day: capitoli, capitoli dell'ultimo giorno
    luck: sfortuna, sorte
    tenderness: affetto, tenerezze

  rules:
    # The endings of an order: imperative, infinitive, "let's" and "will you", with any pronoun.
    it: (lo|la|mi|ci|melo|mela)
    a: (a[<it>]|are|ar<it>|iamo[lo|la]|i)
    ca: (a[<it>]|are|ar<it>|hiamo[lo|la]|hi)
    ia: (ia[<it>]|iare|iar<it>|iamo[lo|la]|i)
    e: (i[<it>]|ere|er<it>|iamo[lo|la])
    i: (i[<it>]|ire|ir<it>|iamo[lo|la])
    isc: (isci[<it>]|ire|ir<it>|iamo[lo|la])
    o: (o|a)
    is: (è|e)
    more: (più|piu)
    so: (così|cosi)
    down: (giù|giu)
    can: (può|puo)
    what: (cosa|cos|che cosa|che cos|che)
    with: (con|col|coi)
    do: (fa|fai|far[e|mi|ci|lo|la]|facciamo[ci|lo|la]|faccio|fammi|facci|fallo|falla)
    go: (vai|va|andiamo|andare|vado)
    put: (mett<e>|metto)
    remove: (togl(i[<it>]|iere|ier<it>|iamo[lo|la])|lev<a>|elimin<a>|rimuov<e>)
    choose: (scegl(i[ne|lo]|iere|ierne|iamo[ne])|selezion<a>|estrai[ne]|sorteggia[ne]|pesca[ne])
    begin: (inizi(a|are|amo|o)|[in]cominc<ia>|part(i|e|ire|iamo)|avvi(a|are|amo)|via)
    start: (<begin>|<do>|<go>
      [avanti]|pass(a|are|iamo|i)|apr<i>|lanc<ia>|attacca|proced<e>|salt(a|are|iamo)
      (a|al|alla|allo|all|alle)|(dai|diamo|dare) (inizio|il via)|(fai|far[e]|facciamo)
      (partire|iniziare|cominciare)|avanti|sotto|portaci|dacci|dammi|pront(i|o)
      (per|a)|(ora|tempo|momento) (di|del|della|dell)|tocca|manda|gioc(are|hiamo)) [ora] [<with>]
    end: (fin<isc>|termin<a>|chiud<e>|conclud<e>|interromp<e>|ferm<a>|smett<e>|salt<a>|basta
      [<so>]|stop|fine|(finito|terminato|chiuso|concluso)|esci|usciamo|lascia[mo]
      (stare|perdere)|<can> bastare) [ora] [<with>]
    ended: ((finit|terminat|conclus|chius|complet[at]|fatt)(o|a|e|i)|finisce|termina)
    onward: (<go>
      (avanti|oltre)|continu(a|are|iamo)|prosegu(i|ire|iamo)|proced(i|ere|iamo)|pass(a|are|iamo)
      oltre|si (va [avanti]|continua|prosegue|procede)|andiamo|(puoi|possiamo) andare|tiriamo
      avanti)
    next: prossim<o>
    later: (successiv<o>|seguente|dopo|prossim<o>)
    another: (altr<o>|nuov<o>)
    again: (ancora [una volta]|di nuovo|[un] altra volta|nuovamente|da capo|daccapo)
    part: (fase|parte|pezzo|punto|passaggio|tappa|sezione|cosa|step)
    next_part: (<next> (<part>|passo)|(<part>|passo) <later>|al prossimo|alla prossima)
    drill:
      (esercizi[o]|pratica|esercitazione|riscaldamento|addestramento|attività|attivita|prova|giochino)
    crawl: (avanzata|strisciare|strisciata|strisciamento)
    slap: ([gioco] (schiaff(o|i|oni)|sberle|ceffoni) [del soldato])
    card: (cart(a|e)|segnal(e|i)|codice|bigliett(o|i)|cartoncino|tessera)
    prize: (memento|mementi|oggetto|cimelio|ricordo|ricordino|premio|reliquia|souvenir)
    static:
      ((frusci[o]|fruscìo|rumor(e|i|ino|accio)|ronzio|crepitio|sibilo|brusio|gracchi(o|are)|sfrigolio|scariche|statico|statica|interferenz(a|e)|disturb(o|i)|sottofondo)
      [bianco|statico|statiche|[della] radio] [[di|in] (fondo|sottofondo)]|(suono|audio) di
      (fondo|sottofondo))
    volume: (volume|voce|audio|suono|radio|cassa|altoparlante)
    story: (storia|racconto|trasmissione|storiella|aneddoto)
    round: (giro|turno|round|manche)
    boss: (sergente|capo|capofila|comandante|caposquadra)
    chief: ({sergeant}|[il] sergente [{sergeant}])
    swap: (scambi[o]|baratt(o|i)|trattativ(a|e)|affare|accordo)
    to_swap: (scambiar(e|la|lo|si)|barattare|trattare|far[e] (<swap>|[a] cambio))
    wants: (vuole|ha
      (intenzione|voglia)|vorrebbe|intende|desidera|(decide|deciso|scelto|sceglie|accetta|accettato|prova|chiede))
    swapping: (scambi(a|ano|ato|ata|ati|ate|ando|amo)|baratt(a|ano|ato)|<wants>
      (<to_swap>|<swap>)|[fa|fanno|fatto|facendo|facciamo|fai|concluso|chiuso|conclude] <swap>
      [fatto|concluso|avvenuto]|(fa|fanno|fatto) [a] cambio) [cart(a|e)|segnal(e|i)]
    hands: ([gli|le]
      (dà|da|dato|data|dando[gli|le]|ced(e|uto|uta|endo[gli|le])|pass(a|ato|ando[gli])|consegn(a|ato|ando[gli])|lasci(a|ato|ando[gli])|offr(e|endo)|offerto|molla|perde|rinuncia)
      [via|in cambio])
    picks:
      (scegli(e|amo)|scelgo|scelt<o>|indic(a|ato|o)|nomin(a|ato|o)|design(a|ato)|vuole|preferi(sce|to)|opta[to]|punta[to]|scelta
      (cade|caduta|ricade))
    gets:
      (prend(e|ono)|pres<o>|vince|vint<o>|ricev(e|uto)|ott(iene|enuto)|aggiudic(a|ato|ata)|guadagn(a|ato)|conquist(a|ato)|merit(a|ato)|porta[to]
      (a casa|via)|becca[to]|pesca[to]|incassa|tiene)
    give:
      (do|dò|diamo[lo|la]|dai|dà|dal(lo|la)|dar(e|lo|la)|dat<o>|assegn(<a>|o|ato|ata)|consegn(<a>|o|ato)|premi(o|a|amo))
    goes: (va|vanno|andat<o>|spetta|finisce)
    to: (a|ad)
    thing: ({memento}|[<prize>|<card>] numero {number}|(<prize>|carta) {number}|(il|la|l) {number})
    marked: (dice|segna|segnat<o>|marcat<o>|scritto|riporta|porta|indica|siglat<o>|[<with>] [il]
      codice)
    coded: (<card> [<marked>] {signal}|(un|una|la|il|l|quell<o>|<marked>) {signal})
    own: ((su<o>|propri<o>) [stess<o>] {own} [<card>]|[<card>] [in] sintonia {own})
    award: (<coded>|<thing>|<own>)
    has: (ha|tiene|possiede|mostra|con|ha in mano|in mano ha|ritrova [con]|resta con)
    kind: ({held}|(su(o|a|e|oi)|propri(o|a|e)|[in] sintonia) {own} [<card>])
    counted: (([un] altr<o>|un|una|il|la|l|sol<o>) [<card>]|{times}) <kind>
    item: (<counted>|[<card>] <kind>)
    items: <item> [<item> [<item> [<item> [<item> [<item>]]]]]
    several: "{times} <card> <kind>"
    # "Due carte Alfa" are two of a kind, but "due carte, Alfa e Delta" are one of each.
    hand: (<items>|[<counted>] <several> [<counted>|<several>]
      [<counted>|<several>]|(due|tre|quattro|cinque|sei) <card> (<kind> <kind> [<kind> [<kind>
      [<kind> [<kind>]]]]|<counted> [<items>]))
    none: (niente [<card>]|nulla|zero [<card>]|nessun[o|a] [<card>]|senza
      (<card>|niente|nulla)|man(i|o) vuot(e|a)|a secco|non [ne] (ha|possiede|tiene)
      ((niente|nulla)|[nessun[a]|neanche|nemmeno|alcun[a]] <card>|nessun<o>|(neanche|nemmeno)
      un<o>)|non ne ha)
    goal: (obiettivo|obbiettivo|traguardo|soglia|limite|meta|punteggio [per vincere|vittoria])
    setting:
      (<put>|impost<a>|camb<ia>|port<a>|riport<a>|rimett<e>|fiss<a>|abbass<a>|alz<a>|riduci[amo]|ridurre|aument<a>|spost<a>|modific<ca>|corregg<e>|<do>)
    moment:
      (attim(o|ino)|moment(o|ino)|second(o|ino)|minut(o|ino)|istante|(due|cinque|dieci|quindici|pochi|paio
      di) (minuti|secondi)|qualche (minuto|secondo)|quarto d ora)
    briefly: (un (attimo|attimino|momento|secondo)|al volo)
    tell:
      (dimmi|dicci|dici|dirmi|dirci|dammi|dacci|dai|darmi|darci|[ri]legg<e>|mostr<a>|ricord<a>|elenc<ca>|controll(a|ami|are)|verifica|aggiorna(mi|ci|rmi)|ripet<e>|riepilog<ca>|<do>
      [sentire|sapere|vedere]|sentiamo|vediamo|sentire|sapere|avere|serv(e|ono)|bisogno) [<briefly>]
    right: (giust<o>|corrett(o|a|amente)|bene|esatt<o>)
    wrong: (sbagliat<o>|errat<o>|male)
    guesser: "[{other}|capro [espiatorio]|vittima]"
    slapper:
      (persona|nome|soldato|giocatore|colpevole|tizio|uomo|compagno|schiaffeggiatore|responsabile|autore|mano|quell<o>)
    who_hit: chi ((è|e) stat<o>|era|[lo|l|gli] [ha|aveva]
      (colpit<o>|schiaffeggiat<o>|picchiat<o>|(dato|tirato) <slap>))
    first_go: ([al] primo (colpo|tentativo)|[alla] prima|in pieno|al volo|questa volta)
    mark:
      (segn(<a>|o)|registr<a>|annot<a>|scriv<e>|<put>|dichiar(<a>|o)|nomin(<a>|o)|consider<a>|<do>)
    fallen: (a terra|per
      terra|cadut<o>|mort<o>|colpit<o>|uccis<o>|ammazzat<o>|abbattut<o>|eliminat<o>|ferit<o>|stecchit<o>|spacciat<o>|centrat<o>|fatto
      fuori|al tappeto|(è|e|va|andato) <down>)
    falls: (cade|muore|crolla|(va|finisce|andato|finito) a terra|(deve|a) (morire|cadere)|ci
      (resta|rimane|lascia[to] (la pelle|le penne))|ci <is> rimasto)
    kill: (uccid<e>|ammazz<a>|abbatt<e>|colp<isc>|spar<a>|elimin<a>|<do> (fuori|cadere|morire)|butta
      <down>|stendi)
    man: (soldato|uomo|vittima|caduto|morto|persona|giocatore|nome|bersaglio)
    goat: (capro [espiatorio]|vittima)
    middle: ([va|andare|stare|starà|finisce|finito|resta|rimane|torna] (sotto|in mezzo|al
      centro)|[fa|fare|farà|sarà|diventa|come] [nuov<o>|<next>] <goat>|(prende[re]|becca|riceve)
      <slap>|(deve|a) indovinare)
    front: ([fa|fare|farà|sarà|diventa[to]|come|passa|promoss<o>] [nuovo|prossimo]
      <boss>|[va|passa|andato|passato] (in testa|al comando|alla guida|in prima fila)
      [fila|gruppo|squadra|colonna]|(va|passa|è|e|sta) davanti|(guida[re]|comanda[re]|conduce|apre)
      [fila|marcia|gruppo|squadra]|(prende|preso|assume|ha) (comando|gradi|testa|guida)|promoss<o>)
    all: (tutti [quanti]|ognuno|ciascuno)
    hands_held: "[tutt(e|i)] (carte|mani|segnali|conti|conteggi[o]) [in mano] [<all>|[dei]
      (giocatori|soldati)]"
    degree: "[un (po|pochino|pochetto|tantino|filo|pelo|poco|attimo|attimino)|ancora [un
      po]|molto|appena|leggermente]"
    a_bit: ([ancora] [di] un
      (po|pochino|pochetto|tantino|filo|pelo|poco|attimo|attimino)|ancora|[di] una tacca|di
      <more>|leggermente|al (massimo|minimo))
    last: (ultim<o>
      [cosa|comando|mossa|inserimento|voce|passaggio|passo|ordine|azione|operazione|riga|registrazione|assegnazione|<swap>|caduto|morto|nome|carta|risposta|dato]
      [[che (ho|hai)] (dett<o>|inserit<o>|segnat<o>|fatt<o>)]|(quello|quel|ciò) che [ti] (ho|hai)
      (detto|inserito|segnato|scritto|fatto)|(comando|mossa|passaggio|ordine|azione|operazione|assegnazione|inserimento)
      [precedente|di prima]|quest<o>)
    said: ([ultim<o>|prima]
      (<part>|frase|domanda|regol(a|e)|consegne|istruzion(e|i)|ordine|spiegazione|introduzione|storia|racconto|fine|finale|inizio|nome|messaggio|riga|parol(a|e))
      [finale]|tutto|(quello|quel|ciò) che hai (detto|chiesto))
    game: (gioco|partita|serata|sessione|larp)
    about: (di|su|sul|sulla|sull|sui|sugli|sulle|<with>|(che parl(a|i|ano|ino)|a
      tema|riguardo|riguardanti|dove ci sono))
    notes:
      (appunti|note|annotazioni|suggerimenti|risposte|dettagli|retroscena|promemoria|bigino|bigliettino|scheda|dritte|spunti|contesto|informazioni|info)
    score: ([riassunto]
      situazione|puntegg(io|i)|classifica|punti|riepilogo|resoconto|rapporto|totali|conteggio|tabellone|quadro|bilancio|aggiornamento|status|risultat(o|i)|parziale|stato
      (della partita|del gioco|attuale|delle cose)|il punto|lo stato)
    leaves: (andarsene|ritirarsi|se n[e] (<is> andat<o>|va|sta andando|(deve|<is> dovut<o>) andare)
      [via|a casa]|(andat<o>|va|tornat<o>|torna|scappat<o>) (via|a casa)|(deve|dovut<o>)
      (andare|andarsene|scappare|uscire|lasciar(e|ci)|tornare a casa|abbandonare) [via|a
      casa|gioco|partita]|(lascia[to|ti]|abbandona[to]|molla[to]|esce|uscit<o>|ritira[to|ta])
      [gioco|partita|gruppo|compagnia]|non (gioca|c <is>|torna|partecipa) <more>|(smette|smesso) [di
      giocare]|fuori (dal gioco|dalla partita)|congedat<o>|ci saluta) [prima|per stasera]
    returns: (([ri]tornat<o>|[ri]torna|rientra|rientrat<o>|di ritorno) [in
      (gioco|partita|servizio|squadra)|(tra|fra|con) noi|giocare|nei ranghi|compagnia]|di nuovo
      (qui|qua|(tra|fra|con) noi|dei nostri|in (gioco|partita|servizio)|presente|dentro)|gioca (di
      nuovo|ancora)|(riprende|ricomincia) a giocare|(riunit<o>|riunisce) [a noi|gruppo])
    won: ((vince[re]|vinto) [gioco|partita]|vincitore|vincitrice|campione|(arrivat<o>|arriva)
      (prim<o>|[per primo] a {times})|ce l ha fatta|[ne] ha [tutt(i|e)] {times} [<card>] [in
      sintonia]|(riprende|ripreso|ritrova[to]|riottiene|riavuto|recupera[to]|riha|riconquista[to])
      nome)

  wordings:
    - means: nothing
      say:
        - (puoi|potresti|possiamo|potremmo|posso|si <can>|riesci a|ti (dispiace|spiace)) [magari|per
          caso]
        -
          (voglio|vorrei|vogliamo|vorremmo|devo|dobbiamo|dovremmo|bisogna|meglio|preferirei|preferisco|prov(a|iamo)
          a|<is> (ora|il momento|tempo) di)
        - (direi|credo|penso|mi sa|mi pare|sembra|pare|diciamo|ho detto|dicevo|dico|intendevo|volevo
          [dire]) [che|di]
        - (facciamo (che|<so>)|visto che|dato che|guarda [che]|vediamo [un po])
        - (per (favore|piacere|cortesia|carità)|grazie (mille|tante)|ti (prego|ringrazio)|se
          (puoi|possibile|non ti (dispiace|spiace))|chiedo scusa|mi (scuso|dispiace|spiace))
        - (va (bene|be|beh)|d accordo|molto bene|a posto|per (ora|adesso|il momento)|a questo
          punto|alla fine|in (realtà|realta|effetti|pratica)|a quanto pare|buon(a|e)
          notizi(a|e)|colpa mia|errore mio|dimenticavo|mi ero (dimenticat<o>|scordat<o>)|ho
          dimenticato|quest<o> (volta|<round>)|al volo|<more> o meno|temo|mamma mia|per
          (me|noi)|senza dubbio|peccato)
        - (ora|radio|computer|macchina|marconista)
        - "[no] aspetta [che (guardo|controllo|vedo|leggo|conto)]"
        - no (scusa|anzi|volevo dire|intendevo)
        - non ({other}|lui|lei|era (lui|lei|quell<o>))
        - (al posto|invece) di {other}
    - means: nothing
      at: set_up
      say:
        - (circa|all incirca|forse|[al] massimo|al <more>|non <more> di|fino
          a|tipo|sui|sulle|saremo|giochiamo in|avremo)
        - (o <down> di (lì|li)|in tutto|in totale|a disposizione|per giocare|di
          tempo|scars(e|i|a)|abbondanti)

    # Going on.
    - means: over
      at: briefing, rules
      generic: yes
      say:
        - <start> [prim<o>|<next>] (<drill>|<crawl>|ricezione|<round>|<part>|gioco|partita|giocare)
          [ver<o> [e propri<o>]]
        - (<begin> [giocare]|attacca|giochiamo|giocare|si (parte|comincia|inizia|gioca)|diamoci
          dentro|diamo (il via|inizio))
        - (<begin>|giochiamo|facciamo) (sul serio|davvero)
        - "[tutt(i|o)] (pront(i|o)|sdraiati|in posizione) [a
          (partire|iniziare|cominciare|giocare|andare)]"
        - (tutto|<is>) chiar(o|issimo)
        - (chiaro|ci siamo [tutti]|quando vuoi|ricevuto|tutto (a posto|bene|ok))
        - "[tutti] (capito|compreso|letto|sentito) [tutt(o|i)] [regole|consegne|schede]"
        - (nessuna|niente|basta|non ci sono|non (abbiamo|hanno)|nessuno ha) [altr(a|e)]
          (domand(a|e)|dubbi[o])
        - nessun dubbio
        - <end> (consegne|regole|introduzione|spiegazion(e|i)|briefing|domande)
        - (consegne|regole|introduzione|spiegazion(e|i)|briefing|domande)
          (<ended>|chiar(e|a)|capite|sappiamo|conosciamo)
        - "[tutti] finito [tutti] di (leggere|spiegare)"
        - prim<o> (<drill>|<round>|ricezione)
    - means: over
      at: briefing, rules, rank, scapegoat, waiting, awarded, epilogue
      generic: yes
      say:
        - <onward> [<with> (gioco|partita)|a giocare]
        - "[<start>] <next_part>"
        - "[tutto] (fatto|finito|terminato) [tutto]"
        - (basta|[va] bene|a posto) <so>
        - (<can> bastare|<is> tutto|tutto (a posto|giusto|ok)|pront(i|o)|siamo tornati|ci
          siamo|[ri]eccoci)
      shared: ["(avanti|vai|via|<next>)"]
    - means: [back, over]
      at: briefing, rules, rank, scapegoat, waiting, awarded, epilogue
      generic: yes
      say: ["(sono (tornat<o>|rientrat<o>|di ritorno)|[ri]eccomi)"]
    - means: over
      at: crawl
      say:
        - "[<choose>|<kill>|chiam<a>|<start>|prendi|dimmi] (<next>|altr<o>) [<man>] [(a|che)
          (cadere|morire|terra|cade|muore)]"
        - "[<start>] <man> <later>"
        - (<choose>|<kill>|chiama) (qualcuno|qualcun altro|uno|una|<man>) [a caso|di loro] [tu] [da
          (uccidere|abbattere|far (morire|cadere))]
        - (uccidi|ammazza|abbatti|elimina|colpisci|chiama|prendi|fa)(ne|nne) [fuori|cadere|morire]
          (uno|un altro) [a caso]
        - (chi <is> [il] prossimo [a (cadere|morire)]|chi (cade|muore) [dopo|per prossimo]|a chi
          tocca)
        - (<choose>|decidi|dimmi|dicci) [tu] chi (cade|muore|deve (cadere|morire)|va a terra|tocca)
        - (scegli|decidi|fai) tu [<next> [<man>]]
        - (ancora uno|ne (muore|cade) un altro|uno a caso|fuori (uno|un altro)|qualcun altro|<down>
          un altro|sotto a chi tocca)
        - (continua|prosegui|procedi|vai avanti)
    - means: out
      at: crawl, slap, march
      generic: yes
      say:
        - "[<start>] ((<next>|altr<o>|second<o>|terz<o>)
          (<drill>|gioco|fase|parte)|(<drill>|gioco|fase|parte) <later>)"
        - <end> [il resto] (<drill>|<crawl>|<slap>|marcia[re]|quest<o> [gioco|fase|parte]|<round>)
        - (<drill>|<crawl>|<slap>|marcia|questo gioco) (<ended>|basta|<can> bastare)
        - camb<ia> (<drill>|gioco)
        - <with> (quest<o>|<drill>|<crawl>|<slap>|marcia) (finito|chiuso|basta)
        - (chiud(iamo|i)[la|lo]|chiudere|finiamo[la]|concludi[amo]|termin(a|iamo)|fermiamoci
          qui|[tutto] (fatto|finito)|fine)
        - (basta <so>|<can> bastare|<is> (abbastanza|sufficiente)|va bene <so>|rompete le righe)
        - (pass(a|are|iamo) (oltre|ad altro)|and(iamo|are) (avanti|oltre))
        - (strisciato|marciato) abbastanza
        - (sono tutti (a terra|morti|caduti)|[sono] (morti|caduti) tutti|tutti (morti|caduti)|non
          <is> rimasto nessuno)
      shared: [basta]
    - means: out
      at: crawl
      say: ["(<start>|ora|adesso) <slap>"]
    - means: out
      at: slap, crawl_done
      generic: yes
      say: ["<onward>", "<start> <next>", "[<start>] <next_part>"]
      shared: ["(avanti|<next>)"]
    - means: out
      at: slap
      say: ["(<start>|ora|adesso) marcia[re]"]
    - means: over
      at: march
      say:
        - "[<start>] (<next>|<another>|cambio|camb<ia>|ruot<a>|sostitu<isc>)
          (<boss>|guida|comando|testa|turno|uomo|soldato|chi (guida|comanda|davanti|in testa)|il
          primo|guardia|fila|posto|posizion(e|i)) [della fila] [in testa|davanti]"
        - <boss> (<later>|nuovo)
        - "[<do>|ancora] [<next>|<another>] (cambio|rotazione|avvicendamento) [<again>]"
        - (cambiamo|cambiare|ruota[re]|ruotiamo|si cambia|cambia <again>|(falli|fai)
          (ruotare|cambiare|scorrere) [fila])
        - "[<do>|lascia] (guidare|comandare) (un altro|qualcun altro|<next>)"
        - (tocca|avanti|sotto|comando|pass(a|iamo) [comando]|guida|comanda) (un altro|qualcun
          altro|<next>) [fare <boss>|guidare|comandare]
        - (un altro|qualcun altro|<next>) (davanti|in testa|al comando|a (guidare|comandare))
        - "[mand<a>|<put>|port<a>|<do> (passare|andare)] (ultimo [della fila] [passa|va] (davanti|in
          testa)|(davanti|in testa|avanti) ultimo [della fila])"
        - (passo <again>|<again> passo)
      shared: ["([il] prossimo|cambia|ancora|di nuovo|un altro)"]
    - means: out
      at: march
      say:
        - "[compagnia|squadra|plotone|dai|ordina|chiama] (alt|halt)"
        - (fermali|fermiamoli|falli fermare|facciamoli fermare|ferma
          (compagnia|squadra|fila|colonna|plotone))
        - <start> (regole|spiegazione)
    - means: [memento]
      at: story
      say:
        -
          "[<start>|mostr(<a>|o|ando)|present(<a>|o)|rivel(<a>|o)|svel(<a>|o)|[tir(<a>|o)|port(<a>|o)]
          fuori|prend(i|o|iamo)|<do> vedere|vediamo|arriva|introduci|annuncia|<next>] <prize>"
        - (mostr(a|o|iamo)|passiamo al) momento
        - <prize> (mostr(o|iamo|ato)|sul tavolo|in (vista|palio))
        - "[mostr(o|ando)] <prize> <thing>"
        - (mostr(o|ando|iamo)|faccio vedere|tiro fuori|ecco|ho in mano|quest<o> <is>) {memento}
        - <start> (gara|contesa|sfida|competizione|disputa|racconti|loro storie)
        - (falli|facciamoli|lasciali|lasciamoli|possono)
          (competere|gareggiare|sfidar(e|si)|contender(e|si|selo)|raccontare) [<prize>|loro storie]
        - (tocca a loro [raccontare]|se lo (contendono|contendano|giocano))
        - (<end>|niente <more>|non ci sono (<more>|altre)|nessun altra|niente altre) domand(a|e)
        - (domande <ended>|(storia|racconto) (finit|terminat|conclus)<o>)
        - (finite|terminate|esaurite) domande
    - means: [memento]
      at: story
      generic: yes
      say: ["<onward>", "[<start>] <next_part>", "(fatto|finito)"]
      shared: ["(avanti|vai)"]
    - means: out
      at: contest, awarded
      say:
        - <end> (trasmissione|<round>|canale|linea|collegamento|comunicazione|contatto|gara|contesa)
        - (trasmissione|<round>|collegamento|comunicazione|canale) <ended>
        - "[<start>|[ri]torn(a|are|iamo)] [<next>|nuova] ricezione [<later>]"
        - "[ri]torn(a|are|iamo) al fruscio"
        - (chiud(i|iamo)[la]|chiudere|stacc(a|hiamo) [linea|collegamento]|finiamola)
    - means: out
      at: contest
      say:
        - (nessun[a]|niente|senza) (vincitor(e|i)|premi[o]|assegnazione|assegnar(e|lo)
          [niente|nulla|<prize>])
        - (salt<a> (assegnazione|premio|premiazione)|non c <is> [nessun] vincitore)
        - (nessuno [se] <gets> [<prize>|niente]|[<prize>] non [se] <gets> nessuno|nessuno lo vuole)
        - "[<prize>] non (<give>|va) ([<prize>|niente] a nessuno|niente|nulla)"
        - "[<prize>] non (assegno|assegnato|assegniamo)"
    - means: [over, out]
      at: awarded
      generic: yes
      say:
        - <end> (storia|racconto)
        - "[<start>] (<next> <round>|<round> <later>)"
        - "[{other}] (lett<o>|finito di
          leggere|(lasciato|dato|detto|consegnato|sussurrato|ricevuto|sentito|preso) messaggio)
          [carta|segnale|ricordo]"
        - (messaggio|ricordo) (<ended>|ricevuto|letto|consegnato|dato|arrivato|raccolto|riferito)
    - means: out
      at: epilogue
      say: ["[<start>] (commiato|debriefing|saluti)", "[ri]accend<e> luc(i|e)"]
    - means: transmit
      at: reception, rules
      say:
        - "[<start>|invia] [<next>|<another>|prima] trasmissione [<later>] [senza di (lui|lei)]"
        - (<start>|raccont<a>|legg<e>|sentiamo|ascoltiamo|trasmett<e>|sentire)
          [<next>|<another>|prima] (storia|racconto) [di guerra] [<later>] [senza di (lui|lei)]
        - ((<next>|<another>|prima) (storia|racconto)|(storia|racconto) (<later>|nuov<o>|di guerra))
        - "[<begin>|<go>|ricomincia|riprendi|torna] (trasmett(ere|iamo|i)|si trasmette) [<again>]"
        - ([ri]apr<i>|attiv<a>|stabil<isc>|ristabilisci)
          (canale|linea|collegamento|comunicazion(e|i)|frequenza|contatto|trasmissioni)
        - "[<go>|manda[ci]|torniamo|si va|mettici] in onda"
        - (sintonizza(ti|ci)|sintonizziamoci|collega(ti|ci)|colleghiamoci|mettiti in contatto)
        - (accend<e>|fai partire) la radio
        - (raccontane|raccontacene|sentiamone) (una|un altra)
        - pronti per (la prossima|un altra)
    - means: transmit
      at: awarded
      say: ["[<start>] (<next> (trasmissione|storia)|(trasmissione|storia) <later>)"]
    - means: transmit
      at: reception
      generic: yes
      say:
        - <end> (ricezione|capro espiatorio|<slap>|tutto questo|attesa|scenetta)
        - (salta|saltiamo) tutto
        - <start> la prossima
        - finito di (recitare|parlare|leggere)
        - "[<start>] ((<next>|<another>) <round>|<round> <later>)"
      shared: [storia]

    # The drills and the scapegoat.
    - means: down
      say:
        - "[no] [<mark>] {soldier} [come|ora] (<fallen>|<falls>) [a terra|in
          (azione|battaglia|combattimento)|a morte]"
        - (<fallen>|<falls>|<kill>|uomo a terra|<mark> come <fallen>) [ora] {soldier}
        - "[<next>|quello] (a|che) (cadere|morire|cade|muore) {soldier}"
        - "{soldier} <next> a (cadere|morire)"
        - "{soldier} (pres<o>|prende|becca[to]) (pallottola|proiettile|colpo)"
        - (sparato|cecchino (prende|colpisce|preso)) {soldier}
        - (uomo|soldato) a terra
        - "{soldier} {signals} [tutti e due|entrambi] (a terra|caduti|morti|colpiti|cadono|muoiono)"
        - (cadono|muoiono|caduti|morti|colpiti) {soldier} {signals}
    - means: down
      at: crawl
      say:
        - (pers<o>|perdiamo|pres<o>|beccato|tocca|<choose>|scelgo|<next>|fuori) {soldier}
          [morire|cadere]
        - "{soldier} (<is> (fuori|andato)|il prossimo|non ce l ha fatta)"
      shared: ["{soldier} <down>"]
    - means: is_it
      at: slap, reception
      say:
        - "[no] [<mark>|mand<a>|[<chief>] (<picks>|mette|messo|manda[to])|tocca] {soldier} [quello
          che|ora] <middle> [<again>]"
        - "[no] [<put>|mand<a>|[<chief>] (<picks>|mette|messo|manda[to])|chi|a] <middle> [ora]
          [va|sarà|fa|finisce|tocca|mettiamo|resta|<picks>] {soldier}"
        - (<setting>|cambio) <goat> [con] {soldier}
        - "[<chief>] (incolpa[to]|accusa[to]|(dà|da|dato) la colpa|se (la|l) (prende|presa) con)
          {soldier}"
        - <slap> (tocca[no]|prende|becca|va|vanno) {soldier}
        - (si schiaffeggia|schiaffeggiamo) {soldier}
    - means: is_it
      at: slap, scapegoat
      say:
        - "[<chief>] <picks> {soldier}"
        - (camb<ia>|cambio|pass(a|iamo)|<begin>|<put>) [con] {soldier}
        - (tocca|turno|volta|<next>) [ora] {soldier} [indovinare]
        - (<is>|c <is>|(ora|adesso) indovina) {soldier}
    - means: is_it
      at: asked_scapegoat
      say: ["{soldier}"]
    - means: guessed_right
      say:
        - <guesser> [ha] (indovinat<o>|azzeccat<o>|imbroccat<o>) [<first_go>] [<right>|<slapper>
          [<right>]|<who_hit>] [<first_go>]
        - <guesser> [ha]
          (beccat<o>|scopert<o>|trovat<o>|riconosciut<o>|individuat<o>|sgamat<o>|smascherat<o>|pizzicat<o>|identificat<o>)
          [<slapper> [<right>]|<who_hit>] [<first_go>]
        - <guesser> (ha capito (<who_hit>|subito)|ci ha preso|l ha pres<o> [<right>]|ha fatto
          centro|ce l ha fatta|ci azzecca|[<is>] riuscit<o> a indovinare|ci <is> riuscit<o>)
          [<first_go>]
        - <guesser> (risposto|scelto|indicato|detto|visto|puntato|accusato) [<slapper>] <right>
        - (ha (indovinato|azzeccato)|ci ha preso) {other}
        - ((risposta|scelta|tentativo|<slapper>) <right>|(era|<is>)
          (giust<o>|corrett<o>|esatt<o>)|ha ragione|colpevole (trovato|scoperto|beccato))
        - "{other} indovina"
    - means: guessed_wrong
      say:
        - <guesser> [<again>] ha [<again>] (sbagliat<o>|toppato|cannato|fallito|mancat<o>|fatto
          cilecca|cileccato) [<slapper>|risposta|a indovinare|colpo|bersaglio|tentativo] [<again>|in
          pieno]
        - <guesser> non [ci|l|lo] [ha]
          (indovin(a|ato|ata)|azzecc(a|ato|ata)|preso|beccat<o>|trovat<o>|scopert<o>|riconosciut<o>|individuato)
          [<slapper>|<who_hit>] [<again>|(neanche|nemmeno) (stavolta|questa volta)]
        - <guesser> non (ha capito <who_hit>|ce l ha fatta|[ci] <is> riuscit<o> [a indovinare]|ci
          <is> arrivat<o>)
        - <guesser> (risposto|scelto|indicato|detto|indovinato|puntato|accusato) [<slapper>] <wrong>
        - (ha (sbagliato|toppato)|non ha indovinato) {other}
        - (risposta|scelta|tentativo|<slapper>) (<wrong>|fallito|a vuoto|non <right>)
        - ({other} sbaglia|si <is> sbagliat<o>|(gli|le) <is> andata male|l ha fatta franca|l hanno
          fregat<o>|altro errore)
    - means: guessed_right
      at: slap, guess
      say: ["(corretto|esatto|indovina <first_go>)"]
      shared: ["(giusto|centro|bingo|preso)"]
    - means: guessed_wrong
      at: slap, guess
      say:
        - "[no] [<again>] (sbagliat<o>|errato|sbaglia|mancato|toppato|cannato|fallito|cilecca)
          [<again>]"
        - (niente da fare|buco nell acqua|[errore] non era (lui|lei|quell<o> [giust<o>]))
    - means: nothing
      at: slap, guess
      say:
        - "[{other}] (detto|indicato|scelto|accusato) {other} (ma|invece|però) era [stat<o>]
          {other}"
        - era [stat<o>] ({other}|[proprio] (lui|lei))
        - (niente|macché|macche)
    - means: is_sergeant
      say:
        - "[no] [<mark>|mand<a>|promuov(<e>|o)|lascia|tocca|scelgo] {soldier} [deve essere|dovrebbe
          essere|che|ora] <front>"
        - "[no] [<setting>|<mark>|mand<a>|cambio|lascia|chi|a] <front> [di quest<o> <round>|ora]
          [deve essere|dovrebbe essere|sarà|fa|diventa|va|passa|tocca|con|mettiamo|metti] {soldier}"
        - (<put>|mand<a>|port<a>) ({soldier} davanti|davanti {soldier})
        - (davanti (va|passa|c <is>) {soldier}|{soldier} passa avanti)
        - promuov(<e>|o) {soldier}
        - "[<give>|pass<a>] (gradi|comando|guida) [va|vanno|passa[no]] <to> {soldier}"
        - <give> {soldier} (gradi|comando)
        - "{soldier} (prende il posto|subentra) {other}"

    # A Reception.
    - means: trade
      say:
        - "[<chief>] (<wants> (<to_swap>|<swap>)|(fa|farà|propone|tenta|apre|chiede) <swap>)
          [<card>]"
        - (<chief> scambia|si scambia|scambiamo|<wants> <to_swap> <chief>)
        - "[<start>|fase|chied<e>|chiam<a>|propon(i|iamo)|prov(a|iamo)|tentiamo] <swap> [di]
          [<card>]"
        - "[<chief>] (interessat<o>|dispost<o>|pront<o>) (<swap>|<to_swap>)"
        - "[<start>|chied(<e>|e)|chiam<a>|raccogli[amo]|sentiamo|vediamo|sollecita]
          (offerte|proposte)"
        - (chiedi|senti[amo]|vedi[amo]) (chi|se qualcuno) (offre|vuole <to_swap>|scambia|ha offerte)
        - "[<chief>] (mette|offre|propone) <card> [<swap>|in (cambio|offerta|palio)|sul piatto]"
        - (<begin>|(ora|momento|tempo) di|<go>|passiamo) <to_swap>
        - (sì|si) scambia
    - means: trade_with
      say:
        - "[<mark>] [<chief>] <swapping> [<chief>|alla fine|lo fa] con {soldier} [prima|poco
          fa|(scors<o>|ultim<o>) (ricezione|<round>)|(ricezione|<round>) (scors<o>|precedente|di
          prima)]"
        - "{soldier} <swapping> <with> (<chief>|lui|lei)"
        - con {soldier} <swapping>
        - (<chief> {soldier}|{soldier} <chief>|lui e {soldier}) <swapping>
        - "[<mark>] <swapping> [tra|fra] ((<chief>|lui) {soldier}|{soldier} <chief>)"
        - (tra|fra) (<chief> {soldier}|{soldier} <chief>) <swapping>
        - (offerta|proposta) {soldier} accettata
        - "[<chief>] (accett(a|ato|ata)|prende|pres<o>|<picks>) (offerta|proposta|<swap>) {soldier}"
        - "[<chief>] <swapping> [<card>] [<marked>] {signal} con [quell<o> di] {soldier}"
        - "[<chief>] (accordat<o>|mess<o> d accordo) con {soldier}"
    - means: trade_with
      at: rank, offers, waiting, scapegoat
      say:
        - "[<chief>] [in cambio] <hands> [<card>] [<marked>] {signal} [in cambio]"
        - in cambio [<card>] {signal}
        - per <coded>
        - con {soldier}
        - "[<chief>] <hands> ([<card>] [<marked>] {signal} <to> {soldier}|<to> {soldier} [<card>]
          {signal}) [in cambio]"
        - <to> {soldier} (<hands>|<goes>) <coded>
        - <coded> (<goes>|passa|[la|lo] <hands>) <to> {soldier}
        - (gli|le) <hands> <own>
        - "{soldier} (riceve|ricevuto|prende|preso|ottiene) (<coded>|<own>) (da[l] <chief>|in
          cambio|nello scambio)"
    - means: trade_with
      at: offers
      say:
        - "[<chief>] (<picks>|accett(a|ato)|prende|pres<o>|(va|vada|andiamo)
          (con|per)|<is>|sarà|detto (sì|si)) [offerta|quell<o> di|<card> di] {soldier}"
        - (offerta|proposta|quell<o> di|<card> di) {soldier}
        - (vince|vinto|la spunta) [offerta] {soldier}
        - (lo fa|l ha fatto|va) con {soldier}
        - "{soldier} (gli|le) <hands> <coded>"
        - "{soldier} (riceve|ricevuto|prende|preso|ottiene|becca) (<coded>|<own>)"
    - means: answer
      at: giving
      say: ["[<chief>] [<hands>] [<card>] [<marked>] {soldier}"]
    - means: no_trade
      say:
        - (niente|nessun[a|o]|zero|senza|no) (<swap>|cambio|offert(a|e)|propost(a|e))
          [valid(a|e)|possibile|utile|buona|<with> nessuno]
        - non [c|ci] (<is>|sono|fa|fanno|fatto|sarà|stat(o|a|e|i)|arrivat(a|e))
          [nessun[a|o]|alcun[a]] (<swap>|offert(a|e)) [valid(a|e)|possibile|da fare]
        - "[<chief>] non
          [<can>|possono|riesce|potuto|vuole|vogliono|voluto|intende|voglia|interessa[to]]
          (<to_swap>|scambi(a|ano|ato)|<swap>) [niente|nulla|con nessuno]"
        - "[<chief>] (decide|deciso|preferisce|sceglie|scelto) non <to_swap>"
        - "[<chief>] (rifiut(a|ato|ate)|rinunci(a|ato)|declin(a|ato)|respin(ge|to)|scartat(e|o)|non
          accett(a|ato)|detto (di no|no)) [tutt(e|o|i)] [nessuna|niente]
          [<swap>|<to_swap>|offert(a|e)]"
        - "[<chief>] (tiene|tenuto|tenuta|(vuole|preferisce) tener(e|si)) (<card>|quello che
          ha|tutto|sue carte)"
        - (<chief> passa [la mano|<swap>]|passa la mano|ha passato|se l(a|e) tiene|[<chief>] non
          <is> interessat<o>|non gli interessa)
        - nessuno (<swapping>|<can> <to_swap>|offre|offerto|(fa|fatto|ha) offert(a|e)|vuole
          offrire|fatto avanti|ha (niente|nulla) [da (offrire|scambiare)]) [niente|nulla]
        - non (offre|offerto|scambia) [niente|nulla] nessuno
        - "[[<chief>] non (ha|hanno|c <is>)] (niente|nulla|<card>) (da (scambiare|offrire)|di
          fatto)"
        - <swap> (saltat<o>|salta|fallit<o>|sfumat<o>|rifiutat<o>|impossibile|niente|non (si
          fa|riuscito|possibile|c <is> [stato])|andato a monte)
        - (non se ne fa (niente|nulla)|(neanche|nemmeno) un offerta|offerte
          (zero|nessuna|rifiutate))
        - "[<start>|<choose>|serve|ci vuole] capro espiatorio"
    - means: no_trade
      generic: yes
      say: ["(salt<a>|lascia[mo] (stare|perdere)) [fase] <swap>"]
    - means: no_trade
      at: offers
      say: ["[con|<picks>|non <picks>] nessun<o> [di loro|(dei|delle) (due|tre)]"]
    # When the set runs the room, these are how a soldier says that he has nothing to offer.
    - means: no_trade
      at: operators_offers
      say: ["[non ho] (niente|nulla)", "no"]
    - means: roll_call
      say:
        - "[<start>|chiam<a>|rifa(i|re|cciamo)|serve] [<briefly>] [<another>]
          (appello|contrappello|inventario|riconteggio|conta|censimento|(controllo|verifica)
          <hands_held>) [<hands_held>]"
        - (<do>|rifa(i|re|cciamo)) conteggio <hands_held>
        - rifa(i|re|cciamo) (conti|conteggio)
        -
          ([ri]cont(<a>|o)|ricontroll<a>|controlliamo|verifichiamo|corregg(<e>|o)|sistem(<a>|o)|aggiorn(a|are|iamo|o)|modific<ca>|[re]inser(<isc>|isco)|registr(<a>|o)|segn(are|iamo)|dett(are|arti|o)|rived<e>|[ri]mett<e>
          a posto|fammi (inserire|correggere|aggiornare|sistemare|reinserire|dettare)) [<briefly>]
          (<hands_held>|chi ha (<what>|quali <card>)) [<again>]
        - (ti (dico|detto|leggo|do|elenco|ridico)|[fammi|lasciami] dirti) (<hands_held>|chi ha
          (<what>|quali <card>)|<what> (ha|hanno) [in mano] [<all>])
        - <hands_held> [segnat(e|i)] (sbagliat(e|i|o)|non (torna[no]|sono giust(e|i)|corrispondono))
        - (reinser(<isc>|iscile|iamole|irle)|fammele (reinserire|correggere|ridettare))
    # A verb is needed before one card, since "Bravo, Charlie" is also praise.
    - means: holds
      say:
        - "[<mark>] {soldier} [ora] [ne] <has> <hand> [in mano|e basta]"
        - (per|<to>|<mark> [per|<to>]|(mano|<card>) di|in mano <to>) {soldier} [risulta[no]|<mark>]
          <hand>
        - "{soldier} (<item> <items>|<counted>|<several>)"
        - <hand> (per|in mano <to>|ce l ha) {soldier}
        - "{soldier} (ha in mano|possiede)"
    - means: holds_nothing
      say:
        - "[<mark>] [per] {soldier} [ora] [<has>|rimast<o>|resta] <none> [in mano]"
        - <none> [in mano] (per|<to>) {soldier}
    - means: over
      at: roll_call
      say:
        - <end> [appello|conta|conteggio|contare]
        - (appello|conta|conteggio|elenco) <ended>
        - (<is> (tutto|quanto)|non ce ne sono (altr(e|i)|<more>)|(sono|ci sono|questi sono)
          tutt(i|e)|ecco tutto|tutto (qui|qua)|(a posto|va bene) <so>|ci siamo)
        - "[<hands_held>|tutt(o|i|e)] (<ended>|(inserit|segnat|registrat|dett)(o|i|e))
          [tutt(o|i|e)]"
        - (non c <is> [nient] altro|nient altro|niente altro|non manca (nessuno|niente)|nessun
          altro|torn(a|iamo) (gioco|giocare)|salva [tutto|<so>])
        - <onward>
      shared: [avanti]

    # A Transmission.
    - means: takes
      say:
        - "[no] {soldier} [se] <gets> [<prize>|<card>|quest<o> [<round>]|<round>|gara]"
        - "[no] {soldier} [se] <gets> [<prize>|<round>] [con] (<award>|{signal}) [da {other}]"
        # The winner often comes last, and then a pronoun shows that the card came first.
        - "[<prize>|<card>|quest<o> <round>] [se] [lo|la|l] <gets> [<prize>|{memento}] {soldier}"
        - <award> [se] (lo|la|l) <gets> {soldier}
        - (vince|vinto) {soldier} [con|<gets>] {signal}
        - "{soldier} (vince|vinto) <gets> {signal}"
        - "[<prize>|<card>|<award>] <give> [<prize>|<card>|<award>|{signal}|vittoria|punto] <to>
          {soldier}"
        - "[<give>] <to> {soldier} [<goes>|<give>|tocca] [<prize>|<card>|<award>]"
        - "[<prize>|<card>|<award>|{signal}|vittoria|punto] <goes> <to> {soldier}"
        - (<award>|<prize>|punto|vittoria) (<to>|per) {soldier}
        - <prize> <is> di {soldier}
        - (vincitore|vincitrice|a vincere|[storia|racconto] (migliore|<more> bell<o>)|miglior[e]
          (storia|racconto)) [raccontat<o>] {soldier}
        - "{soldier} [raccontato|fatto] (vincitore|vincitrice|[storia|racconto] (migliore|<more>
          bell<o>)|miglior[e] (storia|racconto))"
        - (scelgo|scegliamo|scelto|voto|votiamo|votato|votano|premio|premiamo|convinto) [tutti]
          {soldier}
        - per {soldier}
        - <mark> ((<award>|{signal}) (<to>|per) {soldier}|(<to>|per) {soldier} (<award>|{signal}))
        - <award> (vint<o>|pres<o>) da {soldier}
        - "{soldier} (prende|vince|riceve) (il|lo|la|l) {anything}"
        - (do|dai|diamo) (il|lo|la|l) {anything} <to> {soldier}
    - means: takes
      at: contest
      say:
        - "[<with>] <card> [sopra|dietro|fuori] [<with>] [<marked>] [<card>] {signal} [sopra]"
        - "[sopra|dietro|fuori] (<marked>|<is>|era|esce|uscit<o>|capita[to|ta]|toccat<o>|gli
          tocca|si tratta) [<card>] {signal} [sopra]"
        - (con|<gets>|trova[to]) (un|una|il|la|l) [<card>] {signal}
        - (<gets>|trova[to]) <card> [<marked>] {signal}
        - (<is>|<card>|<with>|<gets>) <own>
        - (in sintonia|sintonizzat<o>|corrisponde|coincide) {own}
        - (<prize>|<is>|era|con) ({memento}|numero {number})
      shared: ["(un|una) {signal}"]
    - means: takes
      at: missing_award
      say: ["{soldier}"]
    - means: nobody
      say:
        - (nessuno [di loro] [<gets> [<prize>]]|non <gets> nessuno)
        - non (assegnat<o>|dat<o>) [a nessuno]
    - means: new_kit
      say:
        - (us<a>|prend<e>|pass(a|iamo)) ((nuov(o|a|e)|altr(o|a|e)|ultim(o|a|e))
          (kit|carte|mescolata|mazzo)|(kit|carte|mescolata|mazzo) nuov(o|a|e))
        - (camb<ia>|cambio|nuov(o|e)) (kit|carte|mazzo)
    - means: skip_story
      say:
        - (salt<a>|camb<ia>|cambio|sostitu<isc>|scart<a>|evit<a>|lascia[mo]
          (stare|perdere)|<remove>|basta [con]|via) (quest<o>|storia|racconto)
        - (quest<o>|storia|racconto) (salt<a>|camb<ia>|scart<a>|no|non (va [bene]|[mi|ci] piace|la
          (voglio|vogliamo)|<is> adatt<o>|fa per noi))
        - non (quest<o>|raccontare quest<o>) [storia|racconto]
        -
          "(<start>|raccont<a>|<choose>|prov<a>|legg<e>|trov<a>|<put>|avere|hai|serve|sentiamo|voglio|vorrei|vogliamo|meglio)
          (<another> (storia|racconto)|(storia|racconto) (divers<o>|nuov<o>|<later>|<more>
          (legger<o>|allegr<o>))|<next> storia)"
        - (<start>|raccont<a>|<choose>|prov<a>|hai|avere|meglio|legg<e>) (un altra|una diversa)
        - (racconta[ce|me]|da(mme|cce)|prov(a|iamo)|trova|sentiamo|leggi|metti|fan|facciamo)ne (un
          altra|una diversa)
        - "[quest<o>|storia] ((già|gia) (sentit<o>|fatt<o>|raccontat<o>|ascoltat<o>)|(l|la) (abbiamo
          sentita|conosciamo|sappiamo|hai (già|gia) raccontata)) [storia|l altra volta]"
        - (salta[la]|saltiamo[la]|saltarla|cambia(la|mola))
        - "[raccont<a>] (qualcos altro|qualcosa (d altro|di (diverso|<more> (leggero|allegro))))"
        - storia sbagliata
      shared: ["un altra", "[un|una] (<another> (storia|racconto)|storia diversa)", prossima storia]
    - means: avoid
      say:
        - (niente|basta|nessuna|mai|non
          (voglio|vogliamo|raccontare)|evit<a>|salt<a>|esclud<e>|<remove>) [<more>] [tutte|altre]
          (stori(a|e)|racconti) <about> ({theme}|{anything})
        - (evit<a>|esclud<e>|lascia[mo] (stare|perdere|fuori)|stai (lontano|alla larga)|non
          (parlare|parliamo|nominare)) [di parlare|tema|argomento] {theme}
        - (niente|nulla) che (parli|riguardi|c entri con) {theme}
        - (evit<a>|esclud<e>) (tema|argomento)
        - evita {anything}
      shared: ["(niente [<more>] [<about>]|basta [<with>]) {theme}"]
    - means: avoid
      at: asked_theme
      say: ["{theme}"]
    - means: tell
      say:
        - (raccont<a>|legg<e>|sentiamo|<do> sentire) [(storia|quella) [intitolata|chiamata|che si
          (chiama|intitola)]] {story}
        - "[come] <next> [storia] [racconta] {story}"
    - means: sum_up
      say:
        - (riassum<e>|sintetizz<a>) [[ultima] (storia|racconto)] [in (breve|due parole)]
        - "[<tell>|qual <is>] (riassunt(o|ino)|sunto|sintesi|succo|versione (breve|corta)) [[ultima]
          (storia|racconto)]"
        - (dillo|dilla|raccont<a>|spieg<ca>) [storia] (in (breve|(due|poche) parole)|(in|con) parole
          (semplici|povere|facili)|<more> semplice[mente])
    - means: slower
      say:
        - "[parl<a>|legg<e>|<go>|raccont<a>] <degree> (<more>
          (lent<o>|lentamente|adagio)|lentamente|meno (veloce[mente]|in fretta)|con <more> calma)"
        - ((<go>|leggi) <degree> <more> piano|rallent(a|are) [<a_bit>]|non correre)
        - "[parli|vai|leggi|sei|stai (parlando|andando|leggendo)] <degree> troppo (veloce[mente]|in
          fretta|svelt<o>)"
    - means: faster
      say:
        - (parl<a>|legg<e>|<go>|raccont<a>) <degree> (<more> (veloce[mente]|in
          fretta|svelt<o>|rapid<o>)|meno lent(o|amente))
        - (acceler(a|are)|velocizza) [<a_bit>]
        - (parli|vai|leggi|stai (parlando|andando|leggendo)) <degree> troppo
          (lent<o>|lentamente|adagio)
      shared: ["<degree> <more> veloce"]
    - means: redraw
      say:
        - "[<choose>|prov<a>|dammi|dacci|dimmi|prendi] (<another> <prize>|<prize> diverso)"
        - (camb<ia> <prize>|ripesca|(pesca|estrai) <again>|(pesca|estrai|scegli|damme|dimme)ne un
          altro)
        - "[quest<o>|<prize>|{memento}] non ((ce l|lo|la) (ho|abbiamo|trovo|troviamo)|c <is> [nella
          scatola]|<is> nella scatola)"
        - (non (ho|abbiamo|trovo|troviamo|c <is>)|manca) ({memento}|<prize>)
    - means: pass
      say: ["(io passo|passo (il turno|la mano)|salto il turno|cedo (la parola|la mano))"]
    - means: answer_that
      say:
        - "[<to> (quest<o> [domanda]|{other})] rispond(i[gli|le]|ere|ergli) [tu] [<to>
          {other}|quest<o>|domanda [{other}]|loro|quello che (ha|hanno) chiesto] [tu]"
        - (diglielo|digli[ela]|dillo|spiegaglielo|spiegalo|pensaci|occupatene|veditela|[quest<o>]
          (prendila|la prendi)) tu
        - (<tell>|dagli|dare|qual <is>) [tu] risposta [<to> {other}|domanda]
        - (diglielo|risposta|(domanda|quest<o>) <is> per te|lascio (a te [la risposta]|rispondere
          te))
    - means: nothing
      at: story
      say: ["(non [lo] (so|saprei)|non ne ho idea|(bella|buona) domanda|non (mi|me lo) ricordo)"]
    - means: answers
      say:
        - "[<tell>|sussurr<a>|sugger<isc>|pass<a>|apri|hai|ci sono|quali sono|<what> (dicono|c <is>
          [scritto])] [qualche|miei|mie] (<notes>|appunto|nota|suggerimento)
          [privat(e|i)|riservat(e|i)|pronte] [[possibili|probabili] domande
          [probabili|possibili]|storia|racconto] [in (cuffia|privato)|orecchio|auricolare]"
        - "[<tell>|quali sono] ((probabili|possibili) domande|domande
          (probabili|possibili|previste))"
        - <what> (potrebbero|possono) (chiedermi|chiedere|domandarmi)
        - (che|quali) domande (potrebbero|possono|mi) (far(e|mi)|faranno)
        - (<what> mi chiederanno|<what> devo sapere [storia]|preparami [domande])

    # The set runs the room.
    - means: going_out
      say:
        - (esco|sto uscendo|vado (fuori|di là|di la|nell altra stanza)|mi (assento|allontano)|lascio
          la stanza) [stanza] [<moment>]
        - (vado|passo|faccio un salto) (dai|a trovare) (familiari|parenti)
        - (ti (lascio|affido)|(tieni|gestisci|conduci|prendi|pensa|pensaci) tu)
          (stanza|ricezione|gruppo)
    - means: back
      say:
        - (sono (tornat<o>|rientrat<o>|di nuovo (qui|qua))|[ri]eccomi [di nuovo|di ritorno])
          [stanza]
        - (marconista (di ritorno|rientrato)|<what> mi sono pers<o>|mi sono pers<o> qualcosa)
    - means: open_deck
      say: ["mazzo (aperto|scoperto)", "apr<i> mazzo"]
    - means: [memento, over]
      at: story
      say: ["(nessuna|niente|non (abbiamo|ho|ci sono)) [altre] domand(a|e)"]
    - means: over
      at: contest
      say: ["(trovat<o> [{memento}]|eccol<o>|ce l (ho|abbiamo)|pront(i|o))"]
    - means: tie
      say:
        - (pareggio|parità|parita|pari merito|ex aequo) [tra|fra] [{held} {signals}]
        - "{held} {signals} (pari [merito]|pareggi(ano|ato)|parità|parita)"
        - "{soldier} (pari [merito]|pareggia[to]) con {signals}"
        - (siamo|sono|<is>|finita) pari
    # Unasked, two Codes are two people calling out as they point.
    - means: tie
      at: asked_tied
      say: ["{held} {signals}"]

    # At any time.
    - means: say_again
      say:
        - (ripet<e>|ripeteresti|rilegg<e>|rispieg<ca>|ridi(llo|mmelo|mmi|re|rlo|ci)|risentiamo|<do>
          (risentire|riascoltare)|risentire|riascoltare) [<briefly>] [<again>] [<said>] [per
          {other}] [<again>]
        - (dillo|dimmelo|dici|dirlo|dire|legg<e>|spieg<ca>|chied<e>|raccontala|<do> sentire|sentire)
          (<again> [<said>]|<said> <again>)
        - (ancora una volta|un altra volta|come (scusa|prego|dici|hai detto)|scusa come|replay)
        - non [ti|l] (ho|abbiamo|hanno|si <is>) (sentito|capito|afferrato|colto) [bene|niente|nulla]
          [<said>|<what> hai detto]
        - "[mi|ci|me l] ((sono|siamo) pers(o|a|i)|<is> sfuggit<o>|(ho|abbiamo) perso) <said>"
        - (me (lo|la|l) (sono pers<o>|ero pers<o>)|mi <is> sfuggit<o>|ero distratt<o>|non (stavo
          ascoltando|ascoltavo))
        - (<what>|chi|quale [soldato|nome]) (hai (detto|chiesto|chiamato|nominato)|dicevi|stavi
          dicendo|mi chiedevi)
        - (qual[e] era|com era) (domanda|ordine|ultima <part>)
        - (chi era|(hai|ho|avrei) detto (cosa|che|chi))
        - (<again> <said>|<said> <again>)
        - (torna [indietro]|riparti) (di una|[dall|all] ultima) frase
      shared: ["(come|cosa|che cosa|prego|di nuovo|pardon|quale|chi)"]
    - means: what_now
      say:
        - e (adesso|ora|poi|quindi)
        - <what> (faccio|facciamo|si fa|dico|succede|viene|c <is> da fare|mi tocca [fare]|fare)
          [dopo|{anything}]
        - <what> [ti] (devo|dovrei|posso|dobbiamo|dovremmo|bisogna|si deve|dovevo|potrei)
          (fare|dire|dirti|rispondere|far(ne|ci)) [dopo|{anything}]
        - come (faccio|si fa|devo|posso|facciamo|si dice|ti dico|te lo dico) [{anything}]
        - come [si|lo|la]
          (inizi(o|a)|cominci(o|a)|part(o|e)|proced(o|e)|continu(o|a)|prosegu(o|e)|vado avanti|va
          avanti|rispond(o|e)|segn(o|a)|registr(o|a)|inseris(co|ce)|assegn(o|a)|chiud(o|e)|riprend(o|e)|ripart(o|e))
          [{anything}]
        - come funziona [<part>|gioco|appello|<swap>|<drill>]
        - devo (dire|dirti|premere|scegliere|mostrare|leggere) {anything}
        - (devo|c <is> qualcosa che devo) (fare|dire) [qualcosa]
        - (quali|che) (comandi|parole|opzioni|scelte|possibilità) (ci sono|ho|posso
          (usare|dire|dare)|conosci|capisci|accetti)
        - (qual[e]|quali|com|cos) (<is>|era|sono|erano) [mie|mio] (<next_part>|<next>
          mossa|comand(o|i)|frase|parol(a|e)|formula|opzioni|scelte|compito|istruzioni) [giust<o>|da
          dire|disponibili|per {anything}]
        - <what> (vuoi|ti serve|ti aspetti|aspetti|stai aspettando|hai bisogno) [da me|sapere|che
          [ti] (dica|faccia)]
        - "[<tell>|elenco|lista] (comandi|opzioni) [disponibili|possibili]"
        - (dammi|servono|bisogno) (istruzioni|indicazioni|una mano|un aiut(o|ino))
        - (dimmi|ricordami|spiegami|ricordi|spieghi|dici|non (so|ricordo|capisco)) (<what>
          ([devo|posso] (fare|dire)|succede|viene dopo|si fa)|come (si
          (fa|usa|gioca)|funziona|procedere|andare avanti|continuare)) [in questa <part>]
        - (non ricordo|dimenticato|scordato) (comand(o|i)|frase|parol(a|e))
        - (mi sono (pers<o>|bloccat<o>)|sono (pers<o>|confus<o>|bloccat<o>|in alto mare)|ci siamo
          persi|ho perso il filo|guidami|aiutami|aiutarmi)
        - (dove (eravamo|ero|siamo) [rimast(i|o|a)|arrivat(i|o|a)]|[in] (che|quale) (fase|parte)
          (siamo|<is>)|tocca a me|aspetti me)
      shared: ["[mi serve|ho bisogno di] aiuto"]
    - means: status
      say:
        - "[<tell>|qual[e] (<is>|era)|quali sono|com (<is>|era)|come (<is>|va|sta|sono)] <score>
          [<score>] [attual(e|i)|generale|aggiornat<o>|completo|finora|partita|gioco|prima]"
        - "[<tell>] chi (vince|vincendo|conduce|in (testa|vantaggio)|(<is>|sta)
          (avanti|davanti|primo|messo meglio)|[fa] sergente|comanda) [finora|al momento]"
        - "[<tell>] chi (ha|aveva|tiene) (<what> [in mano]|(quali|quante|<more>|meno) <card> [in
          sintonia]|di (<more>|meno))"
        - "[<tell>] (quant(e|i)|che|quali) [<card>] [in sintonia] [ne] (ha|hanno) [in mano] [<all>|a
          testa|{other}|sergente|(i|ogni) (soldat(i|o)|giocator(i|e))] [finora]"
        - "[<tell>] <what> (ha|hanno) [in mano] (<all>|{other}|sergente|in mano)"
        - "{other} (quant(e|i) [<card>]|<what>) [ne] ha"
        - quant(e|i) (<card>|mementi|oggetti) (restano|rimangono|mancano|rimast(e|i)|ci sono ancora)
        - "[<tell>] (come (siamo|sono|stiamo) (messi|andando) [<with> (punti|<card>)|a
          (punti|<card>)]|come (stanno le cose|va la partita)|a (quanto|quanti)
          (siamo|stiamo|stanno|sono)|a che punto (siamo|sono|<is>) [<with>]
          [partita|gioco|punti|<card>])"
        - <what> (hai segnato|ti risulta) [finora] [<all>]
        - (<tell>|riassumi) (<hands_held>|<score>) [finora]
        - (aggiornami|ricapitol(a|iamo)|riepiloga|lo stato)
        - chi (vicin<o>|manca (meno|poco)) [vittoria|vincere|obiettivo]
        - (qualcuno (arrivato [a] {times}|(già|gia) vinto|vicino [vittoria|vincere])|quanto manca
          <to> {other}|a quanto {other})
      shared: [stato]
    - means: time_check
      say:
        - (<tell>|controllo|verifica|stima|aggiornamento)
          (temp(o|i)|orario|orologio|tempistic(a|he)|l ora) [rimasto|rimanente|residuo|che
          (resta|manca|rimane)]
        - tempo (rimasto|rimanente|residuo|a disposizione|trascorso)
        - "[<tell>] quanto [tempo] [ancora]
          (manca|resta|rimane|rimasto|abbiamo|dura|durerà|durera|(ci|ce ne)
          (vuole|vorrà|vorra|mettiamo|metteremo)|passato|andremo avanti|ne abbiamo) [ancora]
          [fine|finire|<game>|tutto|a disposizione|<more> o meno] [<game>]"
        - "[<tell>] (quanti minuti|quante ore) (mancano|restano|rimangono|abbiamo) [ancora]"
        - da quanto [tempo] (giochiamo|giocando|andiamo avanti|abbiamo (iniziato|cominciato))
        - (quanto [tempo] ancora|quanto tempo|manca (molto|tanto) [fine]|per quanto ne abbiamo
          [ancora])
        - (siamo|stiamo|sono) (in (ritardo|orario|anticipo|tempo)|nei
          tempi|indietro|sforando|andando lunghi|(rispettando|dentro) tempi|facendo tardi) [<with>
          (temp(o|i)|orario)|tabella di marcia|programma]
        - (come (siamo|stiamo|andiamo|va) [messi|andando]|a che punto siamo) (<with>|a)
          (temp(o|i)|orari[o]|tempistiche)
        - "[<tell>] (quando|a che ora|(per|verso) che ora|(tra|fra) quanto) [pensi|prevedi|dovremmo]
          (finiamo|finiremo|finisce|finirà|finira|finire|termina) [<game>]"
        - "[<tell>] che or(a|e) (<is>|sono|abbiamo fatto)"
        - "[qual <is>] (ora|orario) [previst<o>] [di] fine [previst<o>]"
        - (ce la facciamo|finiamo|finiremo) (in (tempo|orario)|<with> temp(o|i))
        - (abbiamo|c <is>|resta) (ancora|abbastanza) tempo
      shared: ["(tempo|tempi|orario)"]
    - means: [deny, cancel, correction]
      say:
        - (annull<a>|cancell<a>|rettific(<ca>|o)|corregg(<e>|o)|ritir(a|o)|revoca|ignor<a>|disfa)
          [<last>|<swap>|tutto]
        - (<remove>|dimentic<ca>|scart<a>|non (contare|considerare)) <last>
        - (torn(a|are|iamo)|<go>) indietro (un passo|una mossa|uno|un passaggio|un
          comando|<briefly>)
        - ([<do>] un passo indietro|indietro di (uno|un passo|una mossa)|torn(iamo|are)
          indietro|torn(a|iamo) (a prima|com era [prima]|(passo|passaggio) (prima|precedente)))
        - (correzione|mi correggo|come non detto|(fatto|stato|era|c <is>)
          (errore|sbaglio|pasticcio)|(errore|sbaglio) mio|mio errore|errore)
        - (ho sbagliato [io] [a
          (dire|leggere|parlare|dettare|segnare)|nome|codice|persona|carta|soldato|comando|tutto]|mi
          sono (sbagliat<o>|confus<o>))
        - (ho|hai) (detto|letto|capito|sentito|segnato|scritto|inserito|registrato)
          (male|(nome|codice|carta|persona|cosa|soldato) <wrong>)
        - (hai frainteso|l ho detto per (sbaglio|errore)|[partit<o>|detto] (per sbaglio|troppo
          presto)|[li] ho (invertit(o|i)|detti al contrario))
        - non (<is>|era) (quello|ciò|quel) che (ho detto|volevo [dire]|intendevo)
        - non (volevo|intendevo) [dir(e|lo)|farlo] [quest<o>|quello|<so>]
        - non (volevo|intendevo|dovevo) (dire|far partire|iniziare|avviare|aprire|chiudere)
          {anything}
        - non ho detto (quest<o>|quello|<so>)
        - (fai|facciamo) finta (di niente|che non [l] abbia (detto|parlato) [niente|nulla])
      shared: ["(torna|vai) indietro"]
    - means: correction
      at: awarded, roll_call, waiting
      say:
        - (persona|soldato|vincitore|carta|codice|segnale|nome|<prize>) sbagliat<o>
        - "[no] (<is> sbagliato|non <is> (giusto|corretto|<so>)|non ha vinto (lui|lei))"
    - means: correction
      at: awarded
      say: ["(era|<is> stato) {other} a (vincere|prenderlo)"]
    - means: instead
      say:
        - "no (scusa|aspetta|anzi|volevo dire|intendevo) [volevo dire|intendevo|<is>|era] {soldier}"
        - "[no] (volevo dire|intendevo|mi correggo) {soldier}"
    - means: stand_by
      say:
        - (<put>|mettiti|tieni|resta|rimani) [<briefly>] [tutto|<game>|storia|radio] in
          (pausa|attesa|stand by|standby) [tutto|<game>|storia] [<moment>]
        - "[<do>|prend(iamo[ci]|ere|erci)|serve|bisogno|<go>|ora di|chiamo] [<moment>]
          (paus(a|etta)|intervallo|break|sosta|time out|timeout|stand by|standby)
          [caffè|caffe|bagno|sigaretta|cena|pizza|tecnica] [<moment>]"
        - (sospend<e>|congel<a>|blocc<ca>) [<briefly>] [tutto|<game>|storia] [<moment>]
        - (ferm<a>|interromp<e>) [<briefly>] (gioco|partita|storia|racconto|radio|lettura)
          [<moment>]
        -
          (aspett(a|are|iamo)|attend(i|ere)|ferm(o|a|ati|arti|iamoci)|interrompi[ti]|stop|dammi|dacci|serv(e|ono)|bisogno|solo|prendiamoci|ci
          (fermiamo|prendiamo)|zitt<o>) [tutto] <moment>
        - (aspetta|attendi) (a (partire|iniziare|continuare|chiudere)|che (torni|torna|tornino|arrivi|arriva|finiscano|finisca) [{anything}])
        - (aspetta|un <moment>) (manca|devo|dobbiamo|stiamo|stanno|suonano) {anything}
        - non (partire|iniziare|cominciare|continuare|andare avanti|chiudere) ancora
        - non (siamo|sono) [ancora] pront(i|o|a)
        - "[{other}] (sta|stanno) ancora
          (decidendo|pensando|contando|leggendo|parlando|trattando|scegliendo|discutendo)"
        - (fammi pensare|smetti di (parlare|leggere)|(resta|rimani) in attesa)
      shared: ["(aspetta|attendi|ferma|fermati|stop)", "un <moment> [solo|di pazienza]"]
    - means: cut
      say:
        - (cut cut|cat cat) [(ferma|stop) [tutto|gioco]]
        - (stop|arresto|fermata) di (emergenza|sicurezza)
        - ferm(a|ate) tutto
    - means: resume
      at: stopped
      say:
        - (<onward>|riprend(i|ere|iamo)|ripart(i|ire|iamo)|ricominc<ia>|riavvia|<do> ripartire|si
          (riprende|riparte|ricomincia)|giochiamo) [<with>]
          [gioco|partita|storia|racconto|giocare|trasmissione|leggere]
        - da dove (eravamo [rimasti]|(eri|sei) (rimast<o>|arrivat<o>)|ti (sei|eri)
          (fermat<o>|interrott<o>)|ci (siamo|eravamo)
          (fermati|interrotti)|(avevamo|abbiamo|hai|avevi) (lasciato|interrotto|smesso))
        - (siamo [tutti] (tornati|pronti|di nuovo (qui|qua))|sono (tornat<o>|pront<o>|tornati)|ci
          siamo [tutti|di nuovo]|[ri]ecco(ci|mi)|tutti pronti) [a
          (ripartire|riprendere|continuare|giocare|ricominciare)]
        - (fine|fin<isc>|finit<o>|termin<a>|chiud<e>|basta [con]|<remove>|esci)
          (pausa|intervallo|attesa)
        - (pausa|intervallo) <ended>
        - (torn(a|iamo|are)|si torna) (gioco|giocare|storia|partita|a noi)
      shared: ["(vai|avanti|via)"]
    # "Più piano" is taken to mean softer, not slower.
    - means: louder
      say:
        - (parl<a>|legg<e>|<put>|<do>) <degree> (<more> (forte|alt<o>)|a voce [<more>] alta|ad alta
          voce)
        - ((alz<a>|aument<a>|tir<a> su|pomp<a>) [<a_bit>] <volume>
          [<a_bit>]|(alza(lo|la|re)|alziamo|aumenta[lo]) [<a_bit>]|alza <a_bit>)
        - "[<put>] <volume> <degree> (<more> (alt<o>|forte)|su|al massimo)"
        - <degree> (<more>|su [<with>]) (volume|audio)
        - (<volume>|parli|<is>) <degree> (troppo|molto|un po) (bass<o>|piano|debole)
        - (<volume> <is> bass<o>|volume bassissimo|troppo basso|volume alto)
        - ((non|nessuno) (ti|si) (sente|sento|sentiamo|sentono)|non (sentiamo|sentono)) [quasi]
          [niente|nulla|bene] [in fondo|dietro|laggiù]
        - (in fondo|dietro) non [ti|si] (sente|sentono)
        - (ti|si) (sente|sento|sentiamo|sentono) (poco|pochissimo|appena|a
          (malapena|stento|fatica)|male|piano)
        - ([si fa|facciamo|faccio] fatica a sentir(e|ti)|non (riesco|riusciamo|riescono) a sentirti)
      shared: ["<degree> <more> (forte|alto)", alza]
    - means: softer
      say:
        - (parl<a>|<put>|<do>) <degree> (<more> (piano|bass<o>)|meno forte|a (voce [<more>]
          bassa|bassa voce))
        - ((abbass<a>|diminu<isc>|riduci|ridurre|cal<a>|tir<a> <down>) [<a_bit>] <volume>
          [<a_bit>]|(abbassa(lo|la|re)|abbassiamo|diminuisci) [<a_bit>]|abbassa <a_bit>)
        - "[<put>] <volume> <degree> (<more> (bass<o>|piano)|<down>|al minimo|meno (alt<o>|forte))"
        - <degree> (meno|<down> [<with>]) (volume|audio)
        - (<volume>|parli|<is>|sei) <degree> (troppo|molto|un po) (alt<o>|forte)
        - (<volume> (<is> alt<o>|altissim<o>|fortissim<o>)|<is>
          (altissimo|fortissimo|assordante)|troppo volume)
        - ((ci|mi) (assordi|stai assordando|(spacchi|stai spaccando) (i timpani|le orecchie))|stai
          urlando)
      shared:
        - <degree> (<more> (piano|basso)|meno forte)
        - (abbassa|troppo (forte|alto)|non ((urlare|gridare) [<so>]|<so> forte))
    - means: static_off
      say:
        -
          (<remove>|spegn<e>|spengo|ferm<a>|stacc<ca>|disattiv<a>|silenz<ia>|zitt<isc>|interromp<e>|tagl<ia>|azzer<a>|smett<e>
          [con]|<do> (smettere|sparire|tacere)|basta
          [<with>]|stop|via|niente|senza|[facciamo|fare|giochiamo|giocare] (senza|a meno)|non
          (voglio|vogliamo|serve|sopporto|ne posso)) [<briefly>] <static>
        - <static> (spento|off|non
          (voglio|vogliamo|serve|piace)|via|basta|<remove>|spegn<e>|disattiv(<a>|ato))
        - <static> {anything} (toglilo|spegnilo|levalo|fermalo)
        - <static> (fastidio[so]|insopportabile|disturba|distrae|di troppo)
          [toglilo|spegnilo|levalo]
    - means: static_on
      say:
        -
          ([ri]mett<e>|[ri]accend<e>|[ri]attiv<a>|ripristin<a>|aggiung<e>|riaggiungi|avvia|riattacca|<do>
          ([ri]partire|tornare|[ri]sentire)|[ri](dammi|dacci|dai)|riporta|rivoglio|rivogliamo|rivorrei|voglio|vorrei|[ri]avere|risentire|vai
          <with>|manda) [<again>] <static> [<again>]
        - <static> (acceso|on|attivo|<again>|[ri]mett<e>|[ri]accend<e>|[ri]attiv<a>)
        - (<again>|un po di) <static>
        - fruscio per (favore|piacere)
        - mi (manca|piaceva) <static> [rimettilo|riaccendilo]

    # The company, the house rules and the end.
    - means: has_left
      say:
        - "{soldier} [deciso di] <leaves> [(doveva|deve) (andare|scappare) [via|a casa]]"
        - <leaves> {soldier}
        - (<remove>|cancell<a>|esclud<e>) {soldier} (gioco|partita|compagnia|elenco|lista|giocatori)
        - (togli[amo]|togliere|rimuovi|conged<a>) {soldier}
        - (<onward>|giochiamo|giocare|restiamo|si gioca) senza {soldier}
        - <mark> {soldier} [come] (assente|ritirat<o>|congedat<o>|uscit<o>)
    - means: nothing
      say: ["(restiamo|rimaniamo|siamo [rimasti]|restano|sono rimasti) in {times}"]
    - means: is_back
      say:
        - "{soldier} (<returns>|(deciso di|vuole) (tornare|rientrare) [in (gioco|partita)|giocare])"
        - <returns> {soldier}
        - (rimett<e>|reinser<isc>|riaggiung<e>|aggiung<e>|riammett<e>|reintegr<a>|<do>
          (rientrare|tornare)|riecco|riabbiamo) [<again>|dentro] {soldier} [<again>]
          [gioco|partita|compagnia|squadra|dentro]
        - (c <is>|abbiamo) di nuovo {soldier}
    - means: goal
      say:
        - "[<setting>|nuovo] <goal> [nuovo|di nuovo|ora] [diventa|scende|sale|passa|torna|<setting>]
          [da {times} a] {number} [<card>|punti] [in sintonia]"
        - <setting> a {number} <goal>
        - facciamo {number} [<card>] (invece|al posto) di {times}
        - (camb<ia>|modific<ca>|impost<a>|nuovo) <goal>
        - (giochiamo|giocare|si gioca|si vince|vince|arriviamo|scendiamo|saliamo|si
          arriva|facciamo|[vince] (chi arriva|il primo [che arriva|ad arrivare])) [per
          primo|prima|fino] (a|con|ai) {number} [<card>|punti] [in sintonia] [vince]
        - (bastano|ne servono|servono|ce ne vogliono|ci vogliono) {number} [<card>|punti] [in
          sintonia] [per vincere]
        - "[facciamo] {number} [<card>|punti] [in sintonia] (per (vincere|la
          vittoria)|bastano|sufficienti|e si vince)"
        - per vincere [bastano|servono|ci vogliono|ce ne vogliono] {number} [<card>|punti] [in
          sintonia]
    - means: out_of_time
      say:
        - (non (abbiamo|ho|c <is>) [quasi] <more> tempo|(abbiamo|resta|rimane|c <is>) poco
          tempo|siamo (fuori tempo|a corto di tempo|agli sgoccioli|stretti <with> temp(o|i)))
        - (tempo [quasi] (finito|scaduto|esaurito|stringe|sta (finendo|per
          (finire|scadere)))|[quasi] (finito|scaduto|esaurito) il tempo)
    - means: last_transmission
      say:
        - "[<do>|annuncia|ancora] [quest<o>|<next>] (ultim<o> (<story>|<round>)|(<story>|<round>)
          finale)"
        - (quest<o>|<next>) [<story>|<round>] [deve essere|sarà] ultim<o>
        - (<do>|che sia) ultima
        - un[a|o] sol<o> (<story>|<round>) ancora
        - "[c <is>|abbiamo|resta] tempo per (un[a|o] [sol<o>|altr<o>|ultim<o>]) [<story>|<round>]
          [sol<o>]"
        - "[<do>] (ancora|solo) un[a|o] [altr<o>] [sol<o>] (<story>|<round>) [sol<o>]"
        - "[<do>|ne facciamo] [ancora] un[a|o] [altr<o>|ultim<o>|sol<o>] [<story>|<round>]
          [ancora|sol<o>] e [poi] (basta|finiamo|chiudiamo|smettiamo|si
          (chiude|finisce)|fine|stop|epilogo|abbiamo finito|ci fermiamo)"
        - (finiamo|chiudiamo|smettiamo|ci fermiamo|si (chiude|finisce)) (dopo|con) (quest<o>|<next>)
          [<story>|<round>]
        - (dopo|con) (quest<o>|<next>) [<story>|<round>] (finiamo|chiudiamo|smettiamo|basta|ci
          fermiamo|si (chiude|finisce))
    - means: [confirm, over_and_out]
      say:
        - (fin<isc>|termin<a>|chiud<e>|conclud<e>|fine) ([tutt<o>] (il gioco|del
          gioco|partita|serata|sessione)|gioco|tutto) [definitivamente]
        - ((il gioco|partita|serata) (<ended>|finisce)|game over|(finito|smettiamo|basta) [di]
          giocare|gioco finito)
        - (basta [<so>]|finito|finiamo[la]|chiudiamo[la]|smettiamo|ci fermiamo|fermiamoci) per
          (stasera|oggi|questa sera)
        - per (stasera|oggi|questa sera) (basta [<so>]|finito|finiamo[la]|chiudiamo[la]|smettiamo|ci
          fermiamo|fermiamoci|<is> tutto|<can> bastare)
        - <start> [dritt(i|o)] (epilogo|finale|conclusione|alla fine)
        - epilogo
    - means: over_and_out
      at: debrief
      say:
        - (fatto|finito|fine|<is> tutto|spegni[ti]
          [tutto]|chiudi|esci|arrivederci|addio|buonanotte|buona notte)
        - <end> commiato
    - means: wins
      at: unnamed, epilogue, question
      say:
        - "{soldier} <won>"
        - "[a] <won> [va] {soldier}"
        - ((<give>|<goes>) [vittoria|nome] <to>|(vittoria|nome) [<goes>|<give>|torna] <to>|<is>
          [stato]|sarà|<picks>|(vada|andiamo) (per|con)|direi|dico|facciamo) {soldier}
        - (<mark>|proclam(a|o|iamo)|<do> vincere) {soldier} [come] [vincitore]
        - (<mark>|proclam(a|o|iamo)) [come] vincitore {soldier}
    - means: sound_off
      say:
        - "[<start>|rifa(i|re|cciamo)] (prova|controllo|test|verifica|riconoscimento|appello|giro)
          (voc(i|e)|vocale)"
        - (impar<a>|registr<a>|memorizz<a>|prov(a|iamo)) [nostre|loro] voci
          [giocatori|soldati|tutti]
    - means: new_operator
      say:
        - (camb<ia>|cambio|altr<o>|nuov<o>) (marconista|operatore|operatrice)
        - ((impar<a>|reimpara|registra|memorizza) la mia voce|(subentro|faccio) io [come] [il]
          marconista|prendo io la radio)

    # Answers.
    - means: [affirm, confirm]
      at: question
      say:
        -
          (sì|si|sissignore|signorsì|certo|certamente|sicuro|esatto|esattamente|giusto|corretto|assolutamente|ovvio|naturalmente|ok|okay|va
          bene|d accordo|conferm(o|a|ato|iamo)|affermativo|procedi[amo]|vai|fallo|facciamolo|come
          no|senz altro|perché no|positivo)
        - (sono|siamo) sicur(o|a|i|issimo)
        - (proprio <so>|<is> <so>|l ho detto|<is> quello che (ho detto|volevo|intendevo)|hai capito
          bene|(direi|credo|penso|certo) (di|che) (sì|si))
        - (chiudi[amo][la]|finiamo[la]|termina|concludi[amo]|finito|basta <so>)
    - means: [deny, cancel]
      at: question
      say:
        - (no|negativo|nossignore|signornò|macché|macche|per niente|niente [affatto]|lascia[mo]
          (stare|perdere)|non importa|fa niente|sbagliato|neanche per (sogno|idea)|non
          (ancora|adesso|ora|confermo))
        - ((assolutamente|certo che|(direi|credo|penso|meglio) di) no|non (credo|direi|mi pare)|ho
          cambiato idea|ci ho ripensato|scherzavo|sono (sempre|ancora) io|falso allarme)
        - (continu(a|iamo|are)|and(iamo|are) avanti|proseguiamo|giochiamo ancora) [a
          giocare|gioco|partita|ancora]
        - non (farlo|chiudere|finire|terminare|cambiare|voglio (finire|chiudere)|vogliamo
          (finire|chiudere|smettere)) [niente|nulla|gioco|partita|ancora]
        - non (<is> (giusto|<so>|vero)|l ho detto|ho detto (niente|nulla)|ero io|(abbiamo|ho|<is>)
          [ancora] finit<o>)
    - means: answer
      at: asked_soldier, asked_signal, asked_memento
      say: ["[con|<card>] [<marked>] {soldier}"]
    - means: takes
      at: asked_memento
      say: ["(<thing>|{number})"]
    - means: goal
      at: asked_number
      say: ["{number}"]
    - means: holds
      at: asked_hand
      say: [<hand>]
    - means: holds_nothing
      at: asked_hand
      say: [<none>]

    - means: unclear
      say:
        - (radio|computer|macchina) {anything}
        - (ci sei|mi (senti|ricevi|ascolti|hai sentito)|stai ascoltando|(sei|<is>)
          acces<o>|funzion(a|i))
