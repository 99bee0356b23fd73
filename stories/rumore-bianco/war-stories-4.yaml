stories:
  - id: the-wool
    title: Il filo di lana
    themes: [tenderness, death, children]
    weight: 3
    text: |
      Sua figlia non l'aveva mai vista. Così ogni mese la moglie gli mandava un filo di lana, lungo
      quanto la bambina. Lui se lo stendeva sul braccio, e lo portava su e giù per la baracca. Noi
      dovevamo parlare piano.

      Di fili ne aveva cinque, uno più lungo dell'altro.

      A marzo è arrivata la lettera. L'ha scossa, e non è caduto niente. Ha tagliato la busta sui
      lati e l'ha aperta tutta. Ci ha fatto alzare i piedi.

      Uno ha detto, non è meglio se la leggi?

      Un momento, ha detto. Era per terra, a quattro zampe. Fermi tutti. È tanto piccola.
    cues:
      - Ogni mese la moglie gli manda un filo di lana lungo quanto la bambina
      - Lui culla ogni filo su e giù per la baracca
      - Arriva una lettera senza lana, e lui la cerca sul pavimento
    gist:
      - >-
        Uno di noi non aveva mai visto sua figlia, e ogni mese la moglie gli mandava un filo di
        lana lungo quanto lei.
      - >-
        Poi è arrivata una lettera senza lana, e probabilmente voleva dire che la bambina era
        morta.
      - Lui non ha voluto leggerla, e ha continuato a cercare il filo per terra.
    questions:
      - ask:
          - Cosa c'era scritto nella lettera?
          - La bambina è morta?
          - Perché nella busta non c'era la lana?
          - Cos'è successo a sua figlia?
          - Si era ammalata, la piccola?
        answer: >-
          La bambina era morta di febbre, in due giorni. La moglie il filo l'aveva tagliato. Poi
          non ha saputo decidere se mandarlo.
      - ask:
          - Che ne ha fatto della lana?
          - Ha conservato i cinque fili?
          - Di che colore era la lana?
          - Dove li teneva?
          - Li portava addosso, gli altri pezzi?
        answer: >-
          Era lana gialla. I cinque fili li portava al polso, e quando si lavava teneva quel
          braccio fuori dall'acqua.
      - ask:
          - Alla fine l'ha letta, la lettera?
          - Lui aveva già capito?
          - Per quanto ha continuato a cercare?
          - Perché non voleva leggerla?
          - In fondo lo sapeva, vero?
        answer: >-
          Ha cercato finché la lampada ha retto, e l'ha letta la mattina. Credo che avesse capito
          già tastando la busta.
      - ask:
          - Come si chiamava la figlia?
          - Quanti mesi aveva la bambina?
          - Quanto era grande?
          - Che nome le avevano dato?
          - Che età aveva la piccola?
        answer: >-
          Aveva cinque mesi, e gli arrivava dal gomito fino a un bel pezzo oltre le dita. Lui la
          chiamava sempre e solo la signorina.
      - ask:
          - Gli hanno dato la licenza?
          - È potuto tornare a casa per il funerale?
          - Ha risposto alla moglie?
          - Che cosa ha mandato alla madre?
          - Come ha consolato sua moglie?
        answer: >-
          La licenza gliel'hanno negata, dato che non c'era più niente da fare. Alla moglie ha
          mandato uno spago, lungo quanto le sue braccia aperte.
      - ask:
          - Perché la moglie gli mandava la lana?
          - A cosa serviva il filo?
          - Era la misura della bambina?
          - Perché erano sempre più lunghi?
          - Quanti fili aveva?
        answer: >-
          Sua figlia non l'aveva mai vista. Così ogni mese la moglie gli mandava un filo di lana
          lungo quanto lei. Di fili ne aveva cinque, uno più lungo dell'altro.
      - ask:
          - Perché lo portava su e giù per la baracca?
          - Perché dovevate parlare piano?
          - Faceva finta che fosse la bambina?
          - Cullava un filo di lana?
          - Perché se lo stendeva sul braccio?
        answer: >-
          Si stendeva il filo sul braccio, come se fosse lei, e lo portava su e giù per la baracca.
          E noi a parlare piano, come si fa quando c'è un neonato.
      - ask:
          - Cosa cercava per terra?
          - Perché ha detto che è tanto piccola?
          - Perché vi ha fatto alzare i piedi?
          - Credeva che gli fosse caduto sul pavimento?
          - Perché stava a quattro zampe?
        answer: >-
          Dalla lettera di marzo non è caduto nessun filo. Allora lui lo cercava per terra, e non
          voleva leggere. Dovevamo alzare i piedi e stare fermi, perché lei era tanto piccola.
      - ask:
          - Perché non aveva mai visto sua figlia?
          - È nata dopo che era partito?
          - Non aveva una fotografia?
          - L'ha mai tenuta in braccio?
          - È mai riuscito a conoscerla?
        answer: >-
          È nata dopo la nostra partenza, e lui non l'ha vista mai. Una fotografia c'era, quasi
          tutta scialle. Diceva che si capiva di più dalla lana.
      - ask:
          - E voi cosa avete fatto?
          - L'avete aiutato a cercare?
          - Voialtri avevate capito?
          - Qualcuno ha provato a consolarlo?
          - Nessuno l'ha fermato?
        answer: >-
          Avevamo capito tutti, e ci siamo messi giù a cercare. Io ho guardato due volte sotto la
          stufa. Non ci veniva in mente altro da fare, per lui.
      - ask:
          - Si è mai ripreso?
          - Ha pianto?
          - Com'era, dopo?
          - Come ha preso la notizia?
          - Ne ha più parlato?
        answer: >-
          Faceva il suo lavoro, e piangere non l'ho visto mai. Ma certe notti camminava su e giù
          per la baracca. E noi parlavamo piano.
      - ask:
          - La moglie ha mai spedito l'ultimo filo?
          - C'era un sesto filo?
          - Il pezzo di marzo è mai saltato fuori?
          - Chi ce l'ha adesso, l'ultimo?
          - Sei andato a trovare sua moglie?
        answer: >-
          Non l'ha mai spedito. Me l'ha mostrato quando sono andato a trovarla, dopo la guerra. Era
          due dita più lungo del quinto.

  - id: the-paraffin
    title: La tanica
    themes: [guilt, fire, civilians]
    weight: 3
    text: |
      Qualcuno ci aveva tagliato il filo del telefono, vicino a un paese. Ed è arrivato l'ordine di
      bruciare il paese. Erano quattordici case. La gente stava sulla strada, con quello che
      riusciva a portare. Noi in riga, di fronte. E a ognuno hanno dato una tanica di petrolio.

      Lui non era uno su cui avreste scommesso. Era un brontolone, e tirchio col tabacco. Ha preso
      la sua tanica come tutti. Ha letto l'etichetta. Poi ha piegato le ginocchia e l'ha posata a
      terra, piano, per non versarla. E si è rialzato senza.

      Dalla brigata era venuto un capitano, a controllare il lavoro. Ha detto, raccoglila.

      Signornò, ha detto lui.

      Il capitano gli ha chiesto se stava male. Gli offriva una scusa, quasi con gentilezza. Gli ha
      chiesto se era la schiena, o la religione. Una valeva l'altra, e per ognuna c'era il suo
      modulo.

      Signornò. È solo che ci abitano.

      Le ginocchia gli ballavano tanto che si vedeva attraverso i pantaloni. E ha guardato lungo la
      riga. Non ha fatto discorsi. Ha guardato e basta, come si guarda se arriva la corriera. Noi
      eravamo quasi quaranta, e il capitano era uno. Se andava giù un'altra tanica, secondo me
      andavano giù tutte. Ho rifatto il conto tante volte. Accanto a lui c'ero io. E sentivo il
      manico che mi scivolava verso la punta delle dita.

      [pause] L'ho impugnato meglio.

      Abbiamo finito verso le quattro. I tetti di paglia bruciano più adagio di quel che si crede.
      Lui l'hanno legato alla ruota di un carro, con la faccia al fuoco. Gli passavamo davanti ogni
      volta che andavamo a fare il pieno. La sua tanica l'ha usata un altro, e così il conto delle
      case è tornato lo stesso.

      Quella notte hanno mandato me a slegarlo. Sulle prime le braccia non gli venivano giù. Io
      avevo pronte le mie ragioni, ed erano buone. Ma non me le ha chieste. Ha detto, puzzi di
      petrolio. E si è lasciato massaggiare i polsi.

      Avevi ragione tu, e io lo sapevo già allora. Dovevo posare anche la mia. Mi dispiace di
      averti lasciato lì da solo.
    cues:
      - All'ordine di bruciare un paese, posa a terra la sua tanica di petrolio
      - Guarda lungo la riga, e nessuno lo segue
      - Legato alla ruota di un carro, guarda i compagni che bruciano le case
    gist:
      - >-
        Ci hanno ordinato di bruciare un paese, e uno di noi si è rifiutato, perché ci abitava
        della gente.
      - >-
        Nessuno l'ha seguito, così l'hanno legato a una ruota e ha dovuto guardarci mentre davamo
        fuoco alle case.
      - Io sapevo che aveva ragione, e mi è sempre dispiaciuto di averlo lasciato solo.
    questions:
      - ask:
          - Chi aveva tagliato il filo?
          - Gli abitanti erano colpevoli?
          - Perché bruciare il paese?
          - Era un sabotaggio dei partigiani?
          - Una rappresaglia per un cavo del telefono?
        answer: >-
          L'abbiamo bruciato per un filo tagliato, e quel filo l'ho riparato io. Era masticato. Da
          una mucca, credo.
      - ask:
          - L'hanno punito?
          - L'hanno fucilato per aver disobbedito?
          - È finito sotto processo?
          - Il capitano gli ha fatto rapporto?
          - Quanto gli è costato quel rifiuto?
        answer: >-
          Gli è toccata la ruota del carro, e ha perso un mese di paga. Alla fine sul modulo il
          capitano ha scritto comunque, mal di schiena.
      - ask:
          - Che fine hanno fatto gli abitanti?
          - È morto qualcuno nell'incendio?
          - Dov'è andata quella gente?
          - E le donne e i bambini?
          - Qualcuno del paese l'ha ringraziato?
        answer: >-
          Non è bruciato nessuno. Si sono avviati verso il paese vicino, sotto il nevischio. Un
          vecchio si è fermato alla ruota, e ha messo un cappello in testa al nostro.
      - ask:
          - Perché non hai posato la tanica anche tu?
          - Perché nessuno l'ha seguito?
          - Perché hai obbedito?
          - Avevi paura di rifiutarti?
          - Perché l'hai lasciato solo?
        answer: >-
          Aspettavo che lo facesse prima un altro. Poi ho saputo che aspettava anche quello accanto
          a me.
      - ask:
          - Perché si è rifiutato?
          - Cosa l'ha spinto a disobbedire?
          - Lui vi ha perdonati?
          - Era per la religione o per principio?
          - Ve l'ha mai rinfacciato?
        answer: >-
          Ragioni non ne ha mai date, a parte che ci abitavano. E non ci ha mai rinfacciato niente.
          Ha continuato a essere tirchio col tabacco.
      - ask:
          - Cosa c'era nella tanica?
          - A cosa serviva il petrolio?
          - Che ordine vi avevano dato?
          - Era benzina?
          - Lui cosa ha fatto con la sua tanica?
        answer: >-
          A ognuno hanno dato una tanica di petrolio, per bruciare il paese. Lui ha posato la sua a
          terra, piano, e non ha voluto raccoglierla.
      - ask:
          - Il paese è bruciato lo stesso?
          - Il suo rifiuto è servito a qualcosa?
          - Quante case avete bruciato?
          - Chi ha usato la sua tanica?
          - Hai appiccato il fuoco anche tu?
        answer: >-
          Le abbiamo bruciate tutte e quattordici, io con gli altri, e abbiamo finito verso le
          quattro. La sua tanica l'ha usata un altro, e il conto è tornato lo stesso.
      - ask:
          - Quanto è rimasto legato alla ruota?
          - L'hanno costretto a guardare?
          - Chi l'ha slegato?
          - Cosa ti ha detto quando l'hai liberato?
          - Perché gli hai massaggiato i polsi?
        answer: >-
          L'hanno legato con la faccia al fuoco, e ci è rimasto fino a notte, quando hanno mandato
          me. Le braccia non gli venivano giù. Ha detto, puzzi di petrolio, e si è lasciato
          massaggiare i polsi.
      - ask:
          - Gli hai mai chiesto scusa?
          - Ti senti ancora in colpa?
          - Ti sei perdonato?
          - Se tornassi indietro la poseresti?
          - Hai dei rimorsi?
        answer: >-
          Fino a stasera non gliel'avevo mai detto, e non mi sono assolto. Quella tanica la poso
          quasi ogni notte. È facilissimo, ho scoperto.
      - ask:
          - Come l'hanno trattato gli altri, dopo?
          - I compagni lo rispettavano?
          - Vi vergognavate?
          - Gli hanno dato del traditore?
          - Riuscivate a guardarlo in faccia?
        answer: >-
          Per un mese ci è stato antipatico, perché non riuscivamo a guardarlo. Poi ha cominciato a
          trovarsi del tabacco negli scarponi.
      - ask:
          - Che fine ha fatto il capitano?
          - Il capitano era un uomo crudele?
          - Da chi veniva l'ordine?
          - Non era un crimine di guerra?
          - Qualche ufficiale ha mai pagato?
        answer: >-
          L'ordine veniva dalla brigata, e non ne ha mai risposto nessuno. Il capitano era una
          persona perbene, e ci stava male. Credo che faccia il preside.
      - ask:
          - Sei mai tornato in quel paese?
          - L'hanno ricostruito?
          - Cosa c'è lì adesso?
          - Ci abita qualcuno, oggi?
          - Hai provato a rimediare con quella gente?
        answer: >-
          Ci sono stato una volta. Di quattordici ne hanno rifatte nove, con le tegole. Una donna
          mi ha dato un bicchiere d'acqua, e le ho lasciato credere che fossi un villeggiante.

  - id: the-goose
    title: Il vescovo e l'oca
    themes: [tenderness, death]
    weight: 3
    text: |
      Adesso una allegra. Da noi c'era uno che sapeva una barzelletta sola, e non è mai arrivato in
      fondo.

      Un vescovo sale sul tram con un'oca. Fin qui, tutto bene. Quando arrivava al bigliettaio, gli
      tremava già il mento. Quando l'oca prendeva il posto al finestrino, lui faceva il rumore di
      una pompa. Ci faceva segno di aspettare. Scivolava giù lungo il muro. Abbiamo provato con due
      uomini che lo tenevano dritto. Abbiamo provato a un funerale. È arrivato fin dove il vescovo
      fa, signora. E l'hanno dovuto portare dietro il carro funebre.

      Due anni così. Gliela chiedevamo ogni volta che le cose si mettevano male. Non ci è mai
      venuto in mente che avesse un finale.

      Be', la primavera scorsa ero dal barbiere. E quello della poltrona accanto dice, un vescovo
      sale sul tram.

      E l'ha raccontata. Così, tutta di fila. Ci vorranno, sono venti secondi. Non ha nemmeno, si
      guardava le unghie. E io non riuscivo a levarmi il telo, te lo infilano nel colletto, dicevo
      basta, non è, lì non si va avanti. Lì è dove lui scivola giù per il. [pause] Lì è dove lui.

      [pause 2] Scusate. La linea è disturbata.

      Non toccava a quello lì finirla. Un grassone col sapone sulla. Aveva sessant'anni. A lui
      l'hanno lasciato arrivare a sessanta, e tu ne avevi, a te dopo veniva il singhiozzo, sempre,
      e bisognava batterti sulla.

      [pause 2] No. Sto bene.

      Io non l'ho sentita. Per quel che mi riguarda, non l'ho sentita. Dilla tu. Dai. Un vescovo
      sale sul tram.

      [pause] Per favore.
    cues:
      - Sa una barzelletta sola, su un vescovo e un'oca in tram
      - Crolla sempre dal ridere, anche con due uomini che lo reggono
      - Anni dopo uno sconosciuto la finisce, e il marconista non regge
    gist:
      - Uno di noi sapeva una sola barzelletta, e rideva sempre troppo per finirla.
      - Anni dopo ho sentito uno sconosciuto che la raccontava tutta, e non ho retto.
      - Il nostro amico non è arrivato alla vecchiaia, e io il finale volevo sentirlo solo da lui.
    questions:
      - ask:
          - Come finisce la barzelletta?
          - Cosa dice il vescovo alla signora?
          - Dai, dicci il finale.
          - Qual è la battuta?
          - E all'oca cosa succede?
        answer: La fine di quella barzelletta da me non l'avrete. È sua.
      - ask:
          - Ma almeno faceva ridere?
          - Era bella, la barzelletta?
          - Valeva la pena di aspettare?
          - Tu hai riso, dal barbiere?
          - Il finale ti è piaciuto o ti ha deluso?
        answer: È una barzelletta niente male. Non ho mai odiato tanto una cosa.
      - ask:
          - Stai bene?
          - Stai piangendo?
          - Ti manca?
          - Perché ti fa così male?
          - È davvero la linea che è disturbata?
        answer: Mi manca, tutto qui. Mi prende così, all'improvviso, nei negozi.
      - ask:
          - Cosa hai fatto dal barbiere?
          - Chi era quello della poltrona accanto?
          - Gli hai dato un pugno, al grassone?
          - Te ne sei andato con il telo addosso?
          - Hai finito di tagliarti i capelli?
        answer: >-
          Era solo uno che si faceva radere, e non aveva fatto niente di male. Sono tornato a casa
          con i capelli tagliati a metà, e il telo ancora addosso.
      - ask:
          - Perché non riusciva a finirla?
          - Chi gliel'aveva insegnata?
          - Ma lui il finale lo sapeva?
          - Perché lo faceva ridere così tanto?
          - Dove l'aveva imparata, quella dell'oca?
        answer: >-
          L'aveva imparata da suo padre, che non riusciva a finirla neanche lui. Può darsi che il
          finale non l'abbia mai sentito.
      - ask:
          - Di cosa parlava la barzelletta?
          - Com'è che comincia?
          - Chi è che sale sul tram?
          - Fin dove riusciva ad arrivare?
          - Un vescovo con che cosa?
        answer: >-
          Un vescovo sale sul tram con un'oca. C'è un bigliettaio, e l'oca ha il posto al
          finestrino. Al massimo è arrivato fin dove il vescovo fa, signora.
      - ask:
          - Cosa succedeva quando provava a raccontarla?
          - Perché scivolava lungo il muro?
          - Perché dovevano tenerlo in due?
          - Perché l'hanno portato dietro il carro funebre?
          - Perché gli veniva il singhiozzo?
        answer: >-
          Rideva tanto che scivolava giù lungo il muro, anche con due uomini a reggerlo. E dopo
          aveva il singhiozzo. Al funerale l'hanno dovuto portare dietro il carro.
      - ask:
          - Tu dove hai sentito il finale?
          - Cos'è successo la primavera scorsa?
          - Chi è che l'ha finita?
          - Quindi una fine ce l'aveva?
          - Quanto dura, tutta intera?
        answer: >-
          La primavera scorsa, dal barbiere, quello della poltrona accanto l'ha detta tutta di
          fila. Venti secondi. Non toccava a quello lì finirla.
      - ask:
          - Perché continuavate a chiedergliela?
          - Non vi eravate stufati?
          - Perché vi tirava su di morale?
          - Perché proprio quando si metteva male?
          - Che gusto c'è in una barzelletta a metà?
        answer: >-
          Non era la barzelletta che volevamo. Non si può guardare un uomo così felice e avere
          ancora la stessa paura.
      - ask:
          - Di chi era il funerale?
          - Una barzelletta a un funerale?
          - I parenti del morto si sono offesi?
          - Chi stavano seppellendo?
          - Non era una mancanza di rispetto?
        answer: >-
          Era il funerale di un vecchio generale che nessuno di noi conosceva. Pensavamo che almeno
          lì sarebbe rimasto serio. La vedova si è commossa, a vedere un soldato così sconvolto.
      - ask:
          - Perché non ha scritto il finale su un foglio?
          - Avete provato a farlo ubriacare?
          - Non poteva cominciare dal fondo?
          - Avete tentato in altri modi?
          - Non la diceva nel sonno?
        answer: >-
          Ci ha provato da ubriaco, nel sonno e partendo dal fondo. Una volta gli abbiamo dato una
          matita. C'è scritto, un vescovo. Poi una riga che esce dal foglio.
      - ask:
          - Sapeva altre barzellette?
          - Era l'unica che conosceva?
          - Per il resto era un tipo spiritoso?
          - Rideva per qualsiasi cosa?
          - Era il buffone della compagnia?
        answer: >-
          Solo quella. Per il resto era un uomo piuttosto serio, e le barzellette degli altri
          bisognava spiegargliele.

  - id: the-stations
    title: Le due stazioni
    themes: [tenderness, luck]
    weight: 2
    text: |
      Vediamoci alla stazione, gli aveva scritto lei. Ho un'ora tra un treno e l'altro. Si faceva
      cinquecento chilometri apposta. E noi eravamo nella città con due stazioni.

      Lui ha scelto la stazione nord. Stava lì con i capelli bagnati e ben pettinati, e una scatola
      di prugne per regalo. Dopo dieci minuti gli è venuto il dubbio, ed è partito di corsa.
      Passando dal ponte, è un chilometro e mezzo. Alla stazione sud, un facchino gli ha detto che
      sì, c'era una signorina col cappello verde. Era andata via correndo.

      È tornato indietro di corsa. Lei aveva preso l'altro ponte.

      A quel punto tutta la compagnia era uscita a dare una mano. Avevamo un uomo in cima al
      gasometro, con le bandiere. E uno a ogni angolo, col dito puntato. Il cappellano ha lasciato
      sul tavolo tre briscole, che gli erano costate un certo lavoro. Abbiamo provato a dire a
      tutti e due di stare fermi. E sono stati fermi tutti e due, a un chilometro e mezzo di
      distanza, per sei minuti.

      Al terzo viaggio ha perso uno scarpone. Al quarto soffiava come un mantice, e due di noi gli
      correvano accanto con un secchio. Ed ecco che quello del gasometro si mette a saltare. Molla
      tutte e due le bandiere, e indica col dito il mercato del pesce.

      Lui è sbucato dall'angolo, da una parte. Lei era dall'altra, di spalle, con le scarpe in
      mano.

      Ora, l'orologio lo tenevo io. So quanto tempo restava, e so quando è partito il treno. Ma la
      storia è mia, e io la fermo qui. Lui ha appena preso fiato. Lei sta appena cominciando a
      voltarsi.
    cues:
      - La sua ragazza ha un'ora sola, e la città ha due stazioni
      - Corrono avanti e indietro tutti e due, mentre la compagnia fa segnali e indica
      - La storia si ferma quando lui la vede in fondo al mercato del pesce
    gist:
      - La ragazza di uno di noi aveva solo un'ora per vederlo, ma la città aveva due stazioni.
      - Correvano tutti e due dall'una all'altra senza incontrarsi, e noi cercavamo di aiutarli.
      - Ho fermato la storia quando lui l'ha vista, perché non volevo raccontare il resto.
    questions:
      - ask:
          - Alla fine si sono incontrati?
          - Quanto tempo hanno avuto?
          - L'ha raggiunta prima che partisse il treno?
          - Cos'è successo quando lei si è voltata?
          - Quanti minuti restavano?
        answer: >-
          Si sono incontrati, e hanno avuto quattro minuti. Per i primi tre lui non aveva fiato.
      - ask:
          - Gliele ha date, le prugne?
          - Perché proprio delle prugne?
          - Che fine ha fatto il regalo?
          - Non poteva portarle dei fiori?
          - E la scatola?
        answer: >-
          Al furiere aveva chiesto cioccolata, e ha avuto prugne. Quando il treno è partito, le
          aveva ancora in mano.
      - ask:
          - Chi era la ragazza?
          - Si sono sposati?
          - Era la sua fidanzata?
          - L'ha più rivista?
          - È stata l'ultima volta che si sono visti?
        answer: >-
          Dovevano sposarsi a guerra finita. È stata l'ultima volta che l'ha vista, e lui lo
          considerava un gran successo.
      - ask:
          - Perché fermi la storia proprio lì?
          - Perché non ci racconti il finale?
          - Non puoi lasciarci così.
          - Il resto è troppo triste?
          - Perché ti interrompi sul più bello?
        answer: Mi fermo lì perché hanno ancora tutto davanti. Vado a guardarli quasi ogni sera.
      - ask:
          - Qual era la stazione giusta?
          - Perché la città aveva due stazioni?
          - Lei intendeva la nord o la sud?
          - Non poteva aspettare, uno dei due?
          - Perché continuavano a correre tutti e due?
        answer: >-
          Due fratelli che non si parlavano avevano costruito una stazione per uno. Lei intendeva
          la sud. E nessuno dei due fidanzati sopportava di essere quello che sta fermo.
      - ask:
          - Perché non si trovavano mai?
          - Come mai non si sono incrociati sul ponte?
          - Cosa gli ha detto il facchino?
          - Quanto erano lontane le stazioni?
          - E quando gli avete detto di stare fermi?
        answer: >-
          Le stazioni erano a un chilometro e mezzo, e ognuno correva a quella dell'altro, per due
          ponti diversi. Gli abbiamo detto di stare fermi, e si sono fermati tutti e due. Sempre a
          un chilometro e mezzo.
      - ask:
          - Come l'ha aiutato la compagnia?
          - Che ci faceva uno sul gasometro?
          - A cosa servivano le bandiere?
          - Cosa ha fatto il cappellano?
          - E il secchio a che serviva?
        answer: >-
          Uno faceva segnali con le bandiere dal gasometro. A ogni angolo c'era uno col dito
          puntato, e in due correvano accanto al nostro con un secchio. Perfino il cappellano ha
          lasciato una partita già vinta.
      - ask:
          - Dov'è che l'ha vista, alla fine?
          - Cos'è successo al mercato del pesce?
          - Chi l'ha avvistata?
          - Perché lei aveva le scarpe in mano?
          - Perché quello ha mollato le bandiere?
        answer: >-
          Quello del gasometro gli ha indicato il mercato del pesce. Lei era là in fondo, con le
          scarpe in mano per il gran correre. Io li lascio così, lui che sta per chiamare e lei che
          comincia a voltarsi.
      - ask:
          - Cosa si sono detti?
          - Si sono baciati?
          - Di che hanno parlato?
          - Le ha detto che l'amava?
          - Almeno un abbraccio c'è stato?
        answer: >-
          Lei ha detto, e lo scarpone? Dopo, tutta la compagnia si è girata a studiare il pesce.
          Quindi non vi so dire.
      - ask:
          - Che fine ha fatto la ragazza?
          - Lei è ancora viva?
          - Ha sposato un altro?
          - Tu l'hai rivista dopo la guerra?
          - Dov'è adesso la signorina col cappello verde?
        answer: >-
          Vado a trovarla, ogni tanto. Non si è sposata, e ha ancora il cappello. Quando ti dà un
          appuntamento, ti manda la piantina.
      - ask:
          - Lo scarpone l'ha ritrovato?
          - Dove ha perso lo scarpone?
          - Correva con una scarpa sola?
          - Gli hanno fatto pagare lo stivale?
          - Come aveva i piedi, dopo?
        answer: >-
          È volato giù dal ponte, e lui non ha nemmeno rallentato. Ci ha rimesso un'unghia e
          quattro giorni di paga. Diceva che era stato un affare.
      - ask:
          - Perché lei aveva solo un'ora?
          - Non poteva prendere il treno dopo?
          - Dove era diretta?
          - Cinquecento chilometri per un'ora?
          - Perché non si è fermata per la notte?
        answer: >-
          Era infermiera, e andava a un nuovo ospedale. Aveva allungato di cinquecento chilometri
          per cambiare treno proprio lì. La coincidenza l'ha presa. Allora si usava così.

  - id: the-peace
    title: La notte della pace
    themes: [fear, drink]
    weight: 2
    text: |
      Una volta la guerra è finita, per cinque ore circa. È stata colpa mia. Ho trascritto male un
      messaggio.

      Una notte così non si è mai vista. Qualcuno ha trovato una botte. C'era chi baciava il mulo.
      Salivano sui tavoli a gridare la prima cosa che avrebbero fatto, e a quale porta
      avrebbero bussato.

      Uno è andato a fare i bagagli. Ci ha messo un minuto. È rimasto seduto sulla branda, con il
      fagotto sulle ginocchia. Dopo un po' si è alzato, e ha cominciato a girare per la festa con
      una matita. Chiedeva a ognuno se c'era lavoro, dalle sue parti. Se si trovavano stanze. Gli
      dicevano, vecchio mio, gli arruffavano i capelli, e via a ballare.

      Da noi era arrivato dall'orfanotrofio, dopo qualche notte nei portoni. Sotto le armi aveva
      messo su sei chili. Una volta mi ha detto che la cosa che gli piaceva di più era l'appello.
      Perché se non rispondeva, qualcuno veniva a cercarlo.

      Da me è venuto per ultimo. Ha detto, a casa tua sarete già stretti, immagino.

      Ho detto che c'era una specie di stanzino.

      Mi ha chiesto com'era esposto. Mi ha chiesto se poteva avere una mensola. Si è segnato,
      mensola.

      Alle tre è arrivato il messaggio giusto, e mi è toccato salire su un tavolo a leggerlo. Ho
      visto tutte quelle facce spegnersi, e una accendersi. È stato più forte di lui. Se l'è
      coperta con le mani, ed è scappato fuori.

      La mensola l'ho messa su, sai, quando sono tornato. Guarda a levante. Prende il sole fin
      verso le undici, e credo che ti sarebbe piaciuta molto.
    cues:
      - Un messaggio sbagliato annuncia che la guerra è finita, e tutti festeggiano
      - Lui non ha una casa, e va in giro a chiedere se ci sono stanze
      - Quando la guerra ricomincia, non riesce a nascondere la gioia
    gist:
      - >-
        Ho capito male un messaggio, e per una notte abbiamo creduto tutti che la guerra fosse
        finita.
      - >-
        Uno di noi non aveva una casa, così mi ha chiesto una stanza, ed è stato contento che la
        guerra continuasse.
      - Dopo la guerra ho montato una mensola per lui in quella stanza, ma lui non l'ha mai vista.
    questions:
      - ask:
          - Cosa diceva il messaggio vero?
          - Come hai fatto a sbagliare?
          - Perché credevi che la guerra fosse finita?
          - Quale parola hai capito male?
          - Com'è nato l'equivoco?
        answer: >-
          Il messaggio diceva che a mezzanotte cessava ogni ospitalità. Parlava della mensa
          ufficiali. Io ho capito ostilità.
      - ask:
          - Cosa c'è sulla mensola?
          - La mensola ce l'hai ancora?
          - Ci tieni sopra qualcosa?
          - È rimasto vuoto, quello scaffale?
          - L'hai montata davvero per lui?
        answer: La spolvero, ma sopra non c'è niente. Non è mia.
      - ask:
          - Perché era contento che la guerra continuasse?
          - Non aveva una casa o una famiglia?
          - Perché gli si è accesa la faccia?
          - Non voleva la pace?
          - Era orfano, non lo aspettava nessuno?
        answer: >-
          Al mondo aveva soltanto noi. Non è che volesse la guerra. Voleva solo che restassero
          tutti dov'erano.
      - ask:
          - Ti hanno punito per l'errore?
          - Gli altri si sono arrabbiati con te?
          - Ti hanno perdonato?
          - Come l'hanno presa i compagni?
          - Te l'hanno fatta pagare?
        answer: >-
          Per due giorni non mi ha parlato nessuno. Poi hanno cominciato a venire, uno alla volta,
          a ringraziarmi per le cinque ore.
      - ask:
          - Qualcun altro l'ha visto sorridere?
          - Dov'è andato quando è scappato fuori?
          - Gli sei corso dietro?
          - Si vergognava?
          - Perché si è coperto la faccia?
        answer: >-
          La sua faccia l'ho vista solo io. L'ho trovato dietro le cucine, che vomitava dalla
          vergogna. Gli ho detto che lo stanzino non scappava.
      - ask:
          - Cosa faceva con la matita?
          - Cosa chiedeva agli altri, alla festa?
          - Perché domandava se c'era lavoro?
          - Cercava un posto dove andare a vivere?
          - Perché ha fatto i bagagli così in fretta?
        answer: >-
          Ha fatto i bagagli in un minuto, e non aveva dove andare. Così girava con la matita in
          cerca di un lavoro e di una stanza. Gli arruffavano i capelli, e via a ballare.
      - ask:
          - Perché gli piaceva l'appello?
          - Perché voleva che qualcuno venisse a cercarlo?
          - Dove viveva prima di arruolarsi?
          - Dormiva per strada, nei portoni?
          - Come mai aveva messo su sei chili?
        answer: >-
          Veniva dall'orfanotrofio, e poi aveva dormito nei portoni. L'esercito gli dava da
          mangiare. E l'appello gli piaceva perché, se non rispondeva, qualcuno veniva a cercarlo.
      - ask:
          - Che cosa gli hai offerto?
          - Com'è questo stanzino?
          - A te cosa ha chiesto?
          - Doveva venire ad abitare da te?
          - Da che parte guarda la stanza, ci batte il sole?
        answer: >-
          Immaginava che a casa mia fossimo già stretti. Io ho detto che c'era una specie di
          stanzino, e lui ha chiesto una mensola. Guarda a levante, e prende il sole fin verso le
          undici.
      - ask:
          - A cosa gli serviva la mensola?
          - Cosa ci avrebbe messo sopra?
          - Perché proprio una mensola?
          - Cosa aveva nel fagotto?
          - Possedeva qualcosa di suo?
        answer: >-
          Aveva un rasoio, un pettine e mezzo asciugamano. Non aveva mai avuto un posto dove posare
          una cosa e ritrovarla il giorno dopo.
      - ask:
          - Dicevi sul serio, per la stanza?
          - L'avresti ospitato davvero?
          - L'hai detto solo per cortesia?
          - Ti sei pentito dell'offerta?
          - I tuoi sarebbero stati d'accordo?
        answer: >-
          Quando l'ho detto, era per cortesia, e per quello che c'era nella botte. Quando ha finito
          di scrivere mensola, dicevo sul serio.
      - ask:
          - L'ha mai vista, la stanza?
          - È poi venuto a stare da te?
          - Ne ha più parlato, dello stanzino?
          - Ha conservato il foglietto?
          - Ci contava, non vedeva l'ora?
        answer: >-
          Non l'ha mai vista. Ma il foglietto l'ha tenuto, e ogni due o tre settimane aveva
          un'altra domanda. La carta da parati la conosceva meglio di me.
      - ask:
          - Com'è stato leggere il messaggio giusto?
          - È stata dura dare la notizia?
          - Hai pensato di stare zitto?
          - Non potevi aspettare fino al mattino?
          - Come ti sei sentito quando è arrivata la smentita?
        answer: >-
          Me lo sono tenuto per dieci minuti, ed ero l'unico uomo in guerra. Poi sono salito sul
          tavolo, e mi hanno applaudito. Credevano che volessi cantare.
