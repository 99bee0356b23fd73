# The company's last day, in order. The needed chapters make sense by themselves, and the others
# lean only on the needed ones before them.
stories:
  - id: the-rattle
    title: Chi tintinna
    chapter: 1
    needed: yes
    themes: [last-day]
    weight: 1
    text: |
      L'ultimo giorno l'ho sempre rimandato. Ve lo racconto un pezzo alla volta, con altre cose in
      mezzo. Questo è un pezzo allegro. Non si fa male nessuno.

      Era un mercoledì, alle cinque del mattino, in un frutteto bagnato. C'era un fiume da
      attraversare, e di là un mulino da prendere. E bisognava farlo senza il minimo rumore. Così
      tu, chiunque tu sia, sei stato nominato addetto ai tintinnii.

      Ci hai passati in rassegna con una grossa latta di prugne, vuota. Ognuno doveva fare un
      salto, e tu ascoltavi a occhi chiusi. Cucchiaio, dicevi. Scarpone sinistro. Sono venute fuori
      monete, chiavi, e un'armonica che credevamo di aver sotterrato. E tutti tintinnavano al
      collo, dove portavamo le due piastrine con il nome. Così nella latta sono finite anche
      quelle.

      Uno ha chiesto come avrebbero fatto a riconoscerlo. Può stare senza nome, un uomo? Tu hai
      detto quello che dicevamo di ogni cosa. Fino a giovedì regge.

      Adesso tutti insieme, hai detto. Come faccio io. Abbiamo saltato, e pareva che fosse caduto
      il cassetto delle posate.

      Ci hai fatto togliere le fibbie. Abbiamo saltato di nuovo, tu per primo, ed era peggio. Hai
      appoggiato l'orecchio alla pancia del caporale. Hai guardato dentro il mulo. Hai detto, qui
      c'è qualcuno che fa lo spiritoso. Hai battuto un piede per terra, ed ecco di nuovo quel
      rumore.

      [pause] Hai guardato che cosa avevi in mano.

      La latta l'hai data a me. Ce l'ho qui. I vostri Nomi sono lì dentro, tutti alla rinfusa, in
      mezzo ai cucchiai.

      Ancora una volta, hai detto. E trentotto uomini sono saltati su nella nebbia, e sono ricaduti
      sull'erba. E io non ho sentito niente. Come se in quel frutteto ci fossi soltanto io.

      Perfetto, hai bisbigliato. Restate così.
    cues:
      - Prima di attraversare il fiume fa saltare tutti, per sentire chi tintinna
      - Cucchiai e piastrine finiscono in una latta, e lui dimentica di averla in mano
      - Dà la latta al marconista, e la compagnia salta senza un rumore
    gist:
      - >-
        L'ultimo giorno dovevamo attraversare un fiume in silenzio, e tu hai messo in una latta le
        cose che facevano rumore.
      - >-
        Ci sono finite anche le piastrine con i nostri nomi, ma l'ultimo rumore era la latta che
        avevi in mano.
      - L'hai data a me, e allora tutti hanno saltato senza fare rumore.
    questions:
      - ask:
          - Perché non leggi i nostri nomi sulle piastrine?
          - C'è anche il mio nome nella latta?
          - Qual è la mia piastrina?
          - Ma se hai le medagliette, come fai a non sapere chi siamo?
          - Non puoi pescarne una e dirci cosa c'è scritto?
        answer: Le so leggere tutte, una per una. Quello che non so più è a quale collo vanno.
      - ask:
          - Le piastrine ce le hanno mai ridate?
          - Perché hai ancora tu la latta?
          - Non dovevi restituirci la nostra roba?
          - Che fine ha fatto il barattolo?
          - Quando dovevamo riavere indietro le nostre cose?
        answer: Si doveva restituire tutto il giovedì. Io c'ero, con la latta.
      - ask:
          - Perché nessuno gli ha detto che era la latta?
          - Voi lo sapevate da dove veniva il rumore?
          - Ma gli altri non se n'erano accorti?
          - Lo stavamo prendendo in giro?
          - Perché continuavamo a saltare?
        answer: >-
          L'avevamo capito tutti al primo salto. Ma finché si saltava, al fiume non si andava.
      - ask:
          - Perché dovevamo fare così piano?
          - Cosa c'era nel mulino?
          - Di là dal fiume c'era il nemico?
          - Chi ci poteva sentire?
          - A che serviva tutto quel silenzio?
        answer: >-
          Ci avevano detto che nel mulino c'erano le mitragliatrici. Aveva undici finestre, e
          ognuno di noi le aveva contate.
      - ask:
          - Che vuol dire fino a giovedì regge?
          - Perché proprio giovedì?
          - Da dove viene quel modo di dire?
          - Era il nostro motto?
          - Chi l'ha inventata quella frase?
        answer: >-
          L'ha detto uno parlando di un tetto, un attimo prima che gli cadesse in testa. Da allora
          lo dicevamo di tutto, e il giovedì era sempre arrivato.
      - ask:
          - Perché ci ha tolto le piastrine?
          - Cosa sono le piastrine?
          - Cos'è che ci tintinnava al collo?
          - Perché i nostri nomi sono finiti nella latta?
          - Che fastidio davano le medagliette?
        answer: >-
          Ognuno portava al collo due piastrine con il suo nome, e sbattevano una contro l'altra.
          Bisognava attraversare senza rumore, e così sono finite nella latta.
      - ask:
          - Cos'era che faceva rumore?
          - Che cosa aveva in mano?
          - Quindi il fracasso era la latta?
          - Perché ha guardato dentro il mulo?
          - Perché ha dato il barattolo a te?
        answer: >-
          Era la latta, piena di cucchiai e di piastrine, e ce l'aveva in mano lui. Suonava a ogni
          suo salto. L'ha data a me, e non si è sentito più niente.
      - ask:
          - Perché ci faceva saltare?
          - Che cosa fa un addetto ai tintinnii?
          - Cosa ci ha messo nella latta?
          - Perché raccoglieva cucchiai e chiavi?
          - Qual era il suo compito quella mattina?
        answer: >-
          Doveva scovare tutto quello che poteva fare rumore sulla strada del mulino. Uno saltava,
          e quello che tintinnava andava nella latta. Cucchiai, monete, chiavi, tutto.
      - ask:
          - Di chi era l'armonica?
          - Perché avevate sotterrato l'armonica?
          - Suonava così male?
          - L'armonica a bocca ce l'hai ancora?
          - Chi aveva seppellito quello strumento?
        answer: >-
          Era di uno che sapeva metà di un canto di chiesa. L'avevamo sotterrata due volte. Adesso
          non so cosa darei per quella metà.
      - ask:
          - Come l'ha presa quando ha capito?
          - Si è vergognato?
          - È diventato rosso?
          - Ha chiesto scusa al caporale?
          - Cosa ha detto dopo quella figuraccia?
        answer: >-
          È diventato rosso piano piano, dal colletto in su. Poi ha bisbigliato che voleva proprio
          vedere chi ci arrivava per primo.
      - ask:
          - Perché hanno scelto proprio lui?
          - Chi gli ha dato l'incarico?
          - Aveva l'udito fino?
          - Come faceva a riconoscere un cucchiaio?
          - Aveva un buon orecchio?
        answer: >-
          Aveva l'orecchio più fino della compagnia, e si era già lamentato di ognuno di noi. Il
          capitano ha pensato che tanto valeva farlo fruttare.
      - ask:
          - Hai saltato anche tu?
          - Ci sono anche le tue piastrine lì dentro?
          - E il tuo nome dov'è?
          - Tu eri uno dei trentotto?
          - A te ha sequestrato qualcosa?
        answer: >-
          Dall'ultimo salto ero dispensato, per via della latta. Le mie piastrine sono lì con le
          vostre. Non me la sono mai sentita di tirarle fuori.

  - id: the-socks
    title: Le calze asciutte
    chapter: 2
    themes: [last-day, farce, luck]
    weight: 1
    text: |
      Torniamo all'ultimo giorno. Sono le sette, siamo ancora nel frutteto, ed è ancora vietato
      fare rumore. Questo è il tuo trionfo, quindi petto in fuori.

      Da due anni, qualunque cosa ordinassimo, il furiere mandava prugne. Chiedevamo calze, e
      arrivavano prugne. Chiedevamo un medico, e arrivavano prugne. Gli altri brontolavano. Tu
      riflettevi. E una notte ti sei alzato a sedere tra le coperte. Ti sei fatto portare un
      modulo. E hai ordinato prugne.

      Quella mattina è arrivata una cassa. Hai tolto i chiodi con le dita, uno per uno.

      Erano calze. Un paio a testa, asciutte, spesse come fette di polenta.

      Non so chi altro abbia mai visto una compagnia esultare in silenzio. Bocche spalancate, vene
      gonfie sul collo. Battevano le mani, e sbagliavano apposta la mira. Ti hanno portato in
      trionfo intorno ai meli, in punta di piedi. Tu hai tenuto un discorso, con le sole braccia. E
      due volte hai dovuto aspettare che si facesse silenzio.

      C'era già chi si sfilava gli scarponi. Ma tu vedevi sempre più lontano di noi. Hai indicato
      le calze. Hai indicato il fiume. Hai fatto il gesto di strizzarle, e hai scosso la testa.
      Domani, hai detto, solo con le labbra.

      Hai lasciato che ognuno se ne tenesse un paio contro la guancia. Il tempo di contare fino a
      cinque. Poi hai fatto il giro a ritirarle, e hai rimesso i chiodi col pollice.

      Era la cosa più sensata. Lo pensavamo tutti.

      Sono calze ottime. Non riuscirò mai a consumarle tutte.
    cues:
      - Qualunque cosa si ordini arrivano prugne, così lui ordina prugne e arrivano calze
      - La compagnia lo porta in trionfo per il frutteto, in perfetto silenzio
      - Ne lascia toccare un paio a ciascuno, poi le mette via per domani
    gist:
      - >-
        L'esercito ci mandava sempre prugne al posto di quello che chiedevamo, così tu hai ordinato
        prugne e sono arrivate calze.
      - >-
        Ti abbiamo festeggiato in silenzio, ma tu hai messo via le calze per il giorno dopo, per
        non bagnarle.
      - Gli uomini non le hanno mai indossate, e sono rimaste tutte a me.
    questions:
      - ask:
          - Qualcuno è riuscito a mettersi le calze?
          - Nessuno se n'è tenuto un paio?
          - Quindi non le abbiamo mai indossate?
          - Qualcuno ha rubato un calzino di nascosto?
          - Ne mancava qualcuna?
        answer: >-
          Quando le ho contate, mancava una calza. Ci penso spesso, a quell'uomo, con un piede al
          caldo.
      - ask:
          - Perché il furiere mandava sempre prugne?
          - Da dove venivano tutte quelle prugne?
          - Era un errore del magazzino?
          - Ma avevano solo prugne?
          - Come mai arrivava sempre frutta in scatola?
        answer: >-
          Una volta qualcuno ne ha ordinata una scatola, e si è appoggiato col gomito sul tasto
          dello zero. Da qualche parte dovevano pur andare.
      - ask:
          - Che fine hanno fatto le calze?
          - Le hai ai piedi adesso?
          - Perché ti sei tenuto i nostri calzini?
          - Ce le hai ancora?
          - Non potevi restituire la cassa?
        answer: >-
          Ne ho un paio ai piedi anche adesso. Ho provato a restituirle, ma sul registro del
          furiere risultano prugne.
      - ask:
          - Cosa ha detto nel discorso?
          - Come si fa un discorso senza parlare?
          - Cosa volevano dire quei gesti?
          - Si capiva qualcosa da come si sbracciava?
          - È stato un bel discorso?
        answer: >-
          È partito dalle sue umili origini, per quel che ho capito. Verso la fine ha ringraziato
          sua madre, oppure ha munto qualcosa.
      - ask:
          - Perché ci ha fatto aspettare fino al giorno dopo?
          - Non ci siamo arrabbiati quando se le è riprese?
          - Perché non potevamo metterle subito?
          - Nessuno ha protestato?
          - Le ha messe via per non bagnarle nel fiume?
        answer: >-
          A mezzogiorno sarebbero state fradicie, e non ha protestato nessuno. Così avevamo tutti
          qualcosa da aspettare.
      - ask:
          - Perché ha ordinato prugne?
          - Come ha fatto ad avere le calze?
          - Qual era il trucco?
          - Cosa ha scritto sul modulo?
          - Come ha fregato il furiere?
        answer: >-
          Qualunque cosa chiedessimo, ci mandavano prugne. Allora lui ha chiesto prugne, per vedere
          cosa arrivava. E sono arrivate le calze.
      - ask:
          - Perché esultavamo in silenzio?
          - Come si fa ad applaudire senza rumore?
          - Perché tutti in punta di piedi?
          - Come l'abbiamo festeggiato?
          - Perché non si poteva gridare?
        answer: >-
          Era ancora vietato fare rumore. Così gridavano a bocca aperta senza che uscisse niente, e
          lo portavano intorno ai meli in punta di piedi.
      - ask:
          - Cosa c'era nella cassa?
          - Quante paia erano?
          - Com'erano queste calze?
          - Bastavano per tutti?
          - Cosa ci siamo tenuti contro la guancia?
        answer: >-
          Calze, un paio a testa, asciutte e spesse come fette di polenta. Ognuno ha tenuto le sue
          contro la guancia, contando fino a cinque.
      - ask:
          - Perché le calze erano così importanti?
          - Com'erano quelle vecchie?
          - Come avevamo i piedi?
          - Tanta gioia per dei calzini?
          - Da quanto non ce le cambiavamo?
        answer: >-
          Portavamo le stesse dall'inverno, e asciutte non erano mai state. Le mie ho dovuto
          metterle a mollo per staccarle, come i francobolli.
      - ask:
          - Il furiere l'ha mai scoperto?
          - Il trucco avrebbe funzionato di nuovo?
          - Voleva ordinare qualcos'altro?
          - È stato solo un colpo di fortuna?
          - Pensava di riprovarci?
        answer: >-
          Aveva già in tasca un altro modulo, per il doppio delle prugne. Secondo lui potevano
          essere cappotti.
      - ask:
          - Le mangi ancora, le prugne?
          - Non eravamo stufi di prugne?
          - Ti piacciono le prugne?
          - Che ne facevamo di tutte quelle scatole?
          - Almeno erano buone?
        answer: >-
          Le mangiavamo, ci ungevamo le ruote, e una volta ci abbiamo tirato su un muro. L'anno
          scorso me ne hanno offerta una, e sono dovuto andare a sedermi nell'orto.
      - ask:
          - Era fiero di sé?
          - Era contento quella mattina?
          - Lui se n'è tenuto un paio per sé?
          - È toccato anche a lui il suo turno?
          - Si è montato la testa per il trionfo?
        answer: >-
          Non ho mai visto un uomo così felice. Il suo turno l'ha fatto per ultimo. Contavo io, e
          l'ho lasciato arrivare a sei.

  - id: five-kings
    title: Il quinto re
    chapter: 3
    themes: [last-day, fear, tenderness]
    weight: 2
    text: |
      Ancora l'ultimo giorno, verso le dieci del mattino. Il cappellano era venuto su dal comando,
      per accompagnarci al fiume. Ti ha chiesto, sottovoce, se ti andava una briscola.

      Giocavi con lui ogni settimana da due anni, a soldi, e non avevi mai vinto. Teneva i re nel
      breviario. Tu lo sapevi, e lui sapeva che lo sapevi. Era tutta lì, la tua religione.

      Vi siete inginocchiati ai due lati di un ceppo. Noi, in tre o quattro, stavamo a guardare. E
      hai vinto tu. Ha ridato le carte, e avevi in mano solo briscole. Alla terza partita ha
      pescato un asso, un signor asso. Se l'è infilato nella manica. E l'ha lasciato lì.

      Hai guardato il tuo mucchietto di soldi. Hai detto, reverendo, che cosa le hanno detto al
      comando?

      Lui ha risposto che toccava a te mescolare.

      Una partita come quella non l'ho più vista. Tu buttavi via le briscole, e lui te le ridava.
      Hai lasciato cadere un fante nell'erba, e lui te l'ha ritrovato. Gli hai indicato un merlo, e
      hai scambiato le tue carte con le sue. Ma lui l'aveva previsto. Eravate pallidi tutti e due,
      in un bagno di sudore. Si è giocato la stilografica su due scartine. Ha cominciato a
      slacciarsi l'orologio.

      Tu l'hai preso per il polso. Non si azzardi, hai detto. Lei adesso mi imbroglia come si deve,
      vecchio ladro. Mi imbroglia come se dovesse rivedermi la settimana prossima.

      Lungo la fila arrivava già l'ordine, zaino in spalla. Lui è rimasto fermo ancora un momento.
      Poi ha aperto il breviario. Le mani gli tremavano tanto che ci siamo messi tutti a guardare
      gli alberi.

      [pause] Cinque re, ha detto.

      I soldi non ti bastavano, e lui ti ha fatto credito. E te ne sei andato giù al fiume, che ti
      era tornato il colore. Dicevi a tutti che era un furto bello e buono.
    cues:
      - Il cappellano, che a briscola bara sempre, comincia a lasciarlo vincere
      - Lui capisce che cosa vuol dire, e tutti e due barano per perdere
      - Pretende di essere imbrogliato come si deve, e il cappellano cala cinque re
    gist:
      - >-
        Il nostro prete ti imbrogliava sempre a carte, ma quella mattina ha cominciato a lasciarti
        vincere.
      - Hai capito che ti dava già per morto, e gli hai detto di imbrogliarti come al solito.
      - Ti ha battuto con cinque re, e tu sei sceso al fiume molto più tranquillo.
    questions:
      - ask:
          - Cosa avevano detto al cappellano al comando?
          - Il prete sapeva che saremmo morti?
          - Perché lo lasciava vincere?
          - Il cappellano sapeva qualcosa dell'attacco?
          - Perdeva apposta per pietà?
        answer: >-
          Al comando non gli avevano detto niente. Gli avevano solo chiesto se giovedì era libero
          tutto il giorno, e se poteva portare un collega.
      - ask:
          - Quanto doveva al cappellano?
          - Il debito è mai stato pagato?
          - Quanti soldi ha perso?
          - Il prete ha poi riscosso?
          - La famiglia ha saldato il conto?
        answer: >-
          Il debito era di undici giorni di paga. La famiglia li ha spediti, e il cappellano li ha
          rimandati indietro. Ha detto che li voleva da lui in persona.
      - ask:
          - Che fine ha fatto il cappellano?
          - Il prete è ancora vivo?
          - Bara ancora a carte?
          - L'hai più rivisto dopo la guerra?
          - Dov'è adesso il cappellano?
        answer: >-
          Ha una parrocchia sul mare. Sono andato a farci una partita. Ha giocato onestamente, e io
          sono venuto via presto.
      - ask:
          - Perché voleva perdere?
          - Non era contento di vincere, per una volta?
          - Perché farsi imbrogliare lo faceva stare meglio?
          - Perché non si è tenuto la vincita e l'orologio?
          - Vincere era un brutto segno?
        answer: Con chi è spacciato sono tutti gentili. Nessuno si prende il disturbo di derubarlo.
      - ask:
          - Perché continuava a giocare con un baro?
          - Non gli seccava perdere ogni settimana?
          - Perché non l'ha mai smascherato?
          - Sapeva che barava e ci giocava lo stesso?
          - Che gusto c'era a farsi spennare per due anni?
        answer: >-
          Diceva che lo riposava. In tutta la guerra, era l'unico caso in cui sapeva chi lo stava
          fregando.
      - ask:
          - Come fanno a esserci cinque re?
          - Ma nel mazzo i re non sono quattro?
          - Da dove è uscito il quinto re?
          - Cosa c'era nel breviario?
          - Alla fine chi ha vinto?
        answer: >-
          Il cappellano teneva dei re di scorta nel breviario. Alla fine ha barato come si deve,
          secondo gli ordini, e si è preso tutto.
      - ask:
          - Perché il cappellano ha nascosto l'asso nella manica?
          - Cercavano di perdere tutti e due?
          - Perché gli ha indicato un merlo?
          - Che combinavano con quelle carte?
          - Perché giocarsi la stilografica su due scartine?
        answer: >-
          Baravano tutti e due, per perdere. Il cappellano nascondeva l'asso e puntava la penna su
          due scartine. Il nostro buttava le briscole e scambiava le carte.
      - ask:
          - Cosa ha detto lui al cappellano?
          - Perché l'ha preso per il polso?
          - Che c'entra la settimana prossima?
          - Perché gli ha dato del vecchio ladro?
          - Che vuol dire mi imbroglia come si deve?
        answer: >-
          L'ha preso per il polso, prima che si levasse l'orologio. Gli ha detto di barare sul
          serio, come se dovesse rivederlo la settimana dopo.
      - ask:
          - A che gioco giocavano?
          - Ma era davvero briscola?
          - Con che regole si giocava?
          - A briscola non si hanno tre carte in mano?
          - Giocavano sempre a soldi?
        answer: >-
          In origine era briscola. Dopo due anni di cappellano, aveva parecchie varianti locali.
      - ask:
          - Perché il cappellano barava?
          - Cosa ci faceva con i soldi delle vincite?
          - Che razza di prete imbroglia a carte?
          - Barare non è peccato?
          - Era un sacerdote vero?
        answer: >-
          Diceva che sul lavoro doveva già affidarsi fin troppo alla provvidenza. Le vincite
          andavano in sigarette per l'ospedale. In buona parte.
      - ask:
          - Perché gli tremavano le mani?
          - Perché vi siete messi a guardare gli alberi?
          - Il cappellano piangeva?
          - Il prete gli voleva bene?
          - Gli è costato tanto, al cappellano?
        answer: >-
          A quell'uomo voleva un gran bene. Nel tirarli fuori, gli sono caduti due re. Ci è parso
          brutto stare a guardarlo mentre lavorava male.
      - ask:
          - Noi avevamo capito cosa voleva dire?
          - Tu ti sei spaventato?
          - Quelli che guardavano erano preoccupati?
          - Ha avvertito gli altri?
          - Si è sparsa la voce nella compagnia?
        answer: >-
          Noi che guardavamo abbiamo capito benissimo. Ci siamo detti che il cappellano covava un
          raffreddore, e siamo andati a sistemare gli zaini.

  - id: the-footbridge
    title: Il mulo seduto
    chapter: 4
    needed: yes
    themes: [last-day]
    weight: 2
    text: |
      Vi sarete chiesti come mai io sono vivo. Era mezzogiorno, l'ultimo giorno, ed eravamo scesi
      al fiume piano piano, nella nebbia. C'era una passerella, larga due assi. In fondo c'era il
      mulino, e tutti lo credevamo pieno di mitragliatrici.

      Il mulo era affidato a te. Per lo sbaglio di qualche ufficio era nostro superiore, e tu gli
      davi del lei. Quel giorno aveva in groppa la mia radio.

      Ha messo uno zoccolo sulla passerella. Tu hai bisbigliato, prego, signore, si accomodi. E lui
      si è seduto.

      Ricordatevi che non si poteva fiatare. In due lo tiravano per la cavezza. In tre spingevano
      di spalla dall'altra parte. E appena faceva per alzarsi, tu ti buttavi in ginocchio a
      supplicarlo. La prego, signore. Oh, la prego. E lui, giù di nuovo.

      Abbiamo provato a levargli la radio. Ma i nodi li avevi fatti tu.

      E così si è deciso. La radio restava su questa riva, e io restavo con la radio. Gli altri
      andavano di là, srotolando il filo del telefono. Mi hai messo in mano la corda. Mi hai detto
      che non gli piaceva farsi toccare le orecchie. E ti sei avviato sulle assi.

      Il motivo è tutto qui. Non sono stato coraggioso. Non ho avuto nemmeno l'occasione di fare il
      vigliacco.

      Quel mulo, dopo, me lo sono portato a casa. Attraversava qualunque ponte. Un giorno mi stava
      con uno zoccolo sul cappotto, e io gli ho detto, ma spostati, ti prego. [pause] E lui si è
      seduto. E si è voltato a cercare lo zucchero.

      Prego. Bastava quella parola. Ci avrai messo dei mesi, a insegnargliela. Be', a quella bestia
      volevi bene, e sulla passerella non hai voluto che ci salisse. Io ero solo il paletto a cui
      l'hai legata.

      Però la radio l'avevo sempre portata io. Tutti i giorni della guerra. E quella mattina sei
      venuto a togliermela dalle spalle. Hai detto che avevo l'aria stanca.

      [pause 2] Era solo per il mulo? A me puoi dirlo. Non me la prendo, né in un caso né
      nell'altro.
    cues:
      - Alla passerella lui dice prego, e il mulo si siede con la radio in groppa
      - Il marconista deve restare indietro, e poi scopre che il mulo era ammaestrato
      - Quella mattina era stato lui a togliere la radio dalle spalle del marconista
    gist:
      - >-
        Al ponte tu hai detto prego, il mulo si è seduto con la mia radio, e io sono dovuto restare
        indietro.
      - >-
        Questo mi ha salvato la vita, e poi ho scoperto che gli avevi insegnato tu a sedersi a
        quella parola.
      - La radio sul mulo l'avevi messa tu quella mattina, quindi forse volevi salvare anche me.
    questions:
      - ask:
          - Secondo te voleva salvarti?
          - L'ha fatto per te o per il mulo?
          - Perché ti ha tolto la radio dalle spalle?
          - Ti ha fatto restare indietro apposta?
          - Era solo per il mulo?
        answer: >-
          Nei giorni buoni penso che fosse per il mulo. Se era per me, nella vita avrei dovuto
          combinare qualcosa di più.
      - ask:
          - Che fine ha fatto il mulo?
          - Il mulo è ancora vivo?
          - Ce l'hai ancora tu, quella bestia?
          - Dov'è adesso l'asino?
          - E il mulo come sta?
        answer: Il mulo è qui fuori che si mangia lo steccato. Di pensione prende più di me.
      - ask:
          - Perché non è rimasto lui con il mulo?
          - Non poteva salvarsi anche lui?
          - Perché ha dato la corda a te?
          - Non potevate restare tutti e due?
          - Quindi ti ha ceduto il suo posto?
        answer: >-
          Per tenere un mulo basta un uomo. La corda ce l'aveva in mano lui. L'ha guardata, e l'ha
          data a me.
      - ask:
          - Come faceva un mulo a essere nostro superiore?
          - Che grado aveva il mulo?
          - Perché gli dava del lei e lo chiamava signore?
          - Chi l'ha promosso ufficiale?
          - Che sbaglio avevano fatto in ufficio?
        answer: >-
          Uno scrivano ha messo la sua matricola nella colonna sbagliata, e il mulo si è ritrovato
          sergente. Poi è salito per anzianità, dato che non faceva mai niente.
      - ask:
          - Come ha insegnato al mulo a sedersi?
          - Qualcun altro sapeva del trucco?
          - Perché ha scelto proprio la parola prego?
          - Quando trovava il tempo di addestrarlo?
          - L'ha ammaestrato con lo zucchero?
        answer: >-
          Ha fatto tutto da solo, di notte, con la sua razione di zucchero. Come parola era sicura.
          Nell'esercito non la usava nessun altro.
      - ask:
          - Perché tu sei vivo?
          - Come hai fatto a sopravvivere?
          - Quindi ti ha salvato la vita un mulo?
          - Come mai tu te la sei cavata e noi no?
          - È solo per questo che non sei morto?
        answer: Perché un mulo si è seduto. Un motivo migliore l'ho cercato, e non c'è.
      - ask:
          - Perché il mulo non voleva attraversare?
          - Qual era la parola?
          - Perché continuava a sedersi?
          - Come hai scoperto il trucco?
          - Quindi le suppliche erano tutta una finta?
        answer: >-
          Gli aveva insegnato a sedersi alla parola prego, e continuava a dirgliela. Io l'ho
          scoperto solo a casa, quando quella parola è scappata a me. Si è seduto, e ha cercato lo
          zucchero.
      - ask:
          - Perché dovevi restare con la radio?
          - Non si poteva scaricare la radio dal mulo?
          - Non potevate sciogliere i nodi o tagliarli?
          - A cosa serviva il filo del telefono?
          - Perché non hai attraversato con gli altri?
        answer: >-
          La radio era sul mulo, e non c'era verso di levarla, con i nodi che aveva fatto lui. Così
          io sono rimasto lì, e gli altri sono andati di là con il filo del telefono.
      - ask:
          - Dove stavamo andando?
          - Cosa c'era dall'altra parte del fiume?
          - Com'era la passerella?
          - Perché non si poteva fiatare?
          - Cosa credevamo che ci fosse nel mulino?
        answer: >-
          Scendevamo nella nebbia verso una passerella larga due assi. In fondo c'era il mulino, e
          lo credevamo pieno di mitragliatrici.
      - ask:
          - Lui sapeva come sarebbe finita?
          - Si aspettava di morire?
          - Aveva un presentimento?
          - Perché prepararlo mesi prima?
          - Come sapeva che quel ponte era pericoloso?
        answer: >-
          Non ne sapeva più di noi. Credo che l'avesse sempre saputo, che prima o poi ci
          sarebbe stato un ponte.
      - ask:
          - Ti ha salutato?
          - Quali sono state le sue ultime parole?
          - Si è voltato indietro?
          - Ha detto addio al mulo?
          - Cos'è questa faccenda delle orecchie?
        answer: >-
          Mi ha detto delle orecchie, e basta. Una volta si è voltato, sì. Ma io stavo proprio
          accanto al mulo.
      - ask:
          - Al mulo lui manca?
          - Si siede ancora se gli dici prego?
          - Glielo dai, lo zucchero?
          - Il mulo si ricorda di lui?
          - Il trucco funziona ancora?
        answer: >-
          Glielo dico una volta al giorno. Lui si siede, e prende il suo zucchero. Poi guarda
          dietro di me, per vedere chi altro è venuto.
      - ask:
          - Come ti sei sentito a restare indietro?
          - Eri sollevato di rimanere a riva?
          - Gli sei grato?
          - Sei arrabbiato con lui perché ti ha salvato?
          - Avresti preferito venire con noi?
        answer: >-
          Ero così sollevato che quasi mi cadeva la corda. Da allora gli sono grato e ce l'ho con
          lui, a giorni alterni.

  - id: the-post
    title: Nebbia sul fiume
    chapter: 5
    themes: [last-day, death, drowning, guilt]
    weight: 3
    text: |
      Devo riportarvi alla passerella, l'ultimo giorno. C'è un pezzo che ho lasciato fuori.

      La nebbia stava sospesa un metro sopra il fiume. Gli uomini sulle assi ci avevano dentro
      la testa, e non riuscivano a vedersi i piedi. Ma io ero seduto sulla riva, con il mulo. Io
      vedevo da sotto.

      Tu portavi le munizioni di scorta. A metà strada hai messo un piede nel vuoto. Sei entrato
      in acqua dritto, senza uno spruzzo, e ti sei aggrappato a un palo, a due mani. Quello
      dietro di te ha serrato la fila.

      Quello zaino pesava come un vitello. Ti tirava all'indietro, e restava fuori appena il mento.
      Gli scarponi ti passavano sopra la faccia, a un braccio da te. Bastava dire, sono qua sotto.
      Ma c'era il mulino, con tutte quelle finestre. E c'era tutta la compagnia in fila su due
      assi.

      Così guardavi gli scarponi. Vedevo che li contavi. Credo che volessi chiamare dopo, con
      l'ultimo paio al sicuro.

      E mi hai visto. Mi ero tirato su in ginocchio. Avevo preso fiato, avevo la bocca aperta,
      stavo per farlo. Voglio che tu lo sappia, stavo per farlo. Tu hai fatto di no con la testa. E
      io lo stesso, io stavo per gridare lo stesso, e tu lo vedevi. E allora tu. [pause 2]

      Per quel palo ti servivano tutte e due le mani. [pause 2]

      Ti sei messo un dito sulle labbra. [pause 5]

      Scusate un momento. È la batteria. Ogni tanto fa così. [pause 4]

      Un minuto dopo, qualcuno ha sfondato con un calcio la porta del mulino. L'ho sentito che si
      metteva a ridere. Si è affacciato a una finestra, e l'ha urlato da una riva all'altra.

      È vuoto, ragazzi. Non c'è nessuno. Fate pure tutto il rumore che volete.
    cues:
      - Nella nebbia cade dalla passerella, e si aggrappa a un palo senza chiamare
      - Il marconista sta per gridare, e lui stacca una mano per mettersi un dito sulle labbra
      - Un minuto dopo si scopre che il mulino è vuoto
    gist:
      - Sei caduto dal ponte e ti sei tenuto a un palo, in silenzio, perché il nemico non sentisse.
      - >-
        Io stavo per gridare, allora ti sei messo un dito sulle labbra, e il fiume ti ha portato
        via.
      - Un minuto dopo abbiamo saputo che il mulino era vuoto, e che stare zitti non serviva.
    questions:
      - ask:
          - Perché non hai gridato lo stesso?
          - Non potevi salvarlo?
          - Perché non ti sei tuffato ad aiutarlo?
          - Sei rimasto lì a guardarlo annegare?
          - Ti penti di non aver urlato?
        answer: >-
          Erano dodici metri, e lui mi aveva chiesto di non farlo. Ho gridato dopo, a tutte le ore.
          I vicini sono stati molto comprensivi.
      - ask:
          - Gli altri sapevano che era annegato?
          - L'hai detto alla compagnia?
          - Nessuno si è accorto che mancava?
          - Dove credevano che fosse?
          - Te lo sei tenuto per te?
        answer: >-
          Credevano che fosse rimasto indietro con me. Erano così contenti, al telefono. Ho deciso
          che gliel'avrei detto la mattina dopo.
      - ask:
          - Il corpo l'hanno mai trovato?
          - È tornato a galla?
          - L'hanno ripescato dal fiume?
          - Ha avuto una sepoltura?
          - Hanno riconosciuto il cadavere?
        answer: >-
          È venuto su qualche giorno dopo, alla ruota del mulino, e l'hanno messo con gli altri.
          Gli hanno cercato il nome al collo. Ce l'avevo io, nella latta.
      - ask:
          - Perché non si è tolto lo zaino?
          - Non poteva buttare le munizioni?
          - Perché non è risalito sulla passerella?
          - Non riusciva a slacciare le cinghie?
          - Non poteva liberarsi del peso e nuotare?
        answer: >-
          Lo zaino non veniva via, e con quel peso non poteva tirarsi su. Quella mattina avevamo
          consegnato le fibbie, e ci eravamo legati tutto addosso con lo spago.
      - ask:
          - Quindi è morto per niente?
          - Ha mai saputo che il mulino era vuoto?
          - È stato un sacrificio inutile?
          - Credeva di salvarci?
          - Bastava un minuto in più e sarebbe vivo?
        answer: >-
          Per quello che ne sapeva lui, aveva salvato tutta la compagnia. Mi dispiace che abbia
          dovuto sentire il resto.
      - ask:
          - Cos'è successo quando si è messo il dito sulle labbra?
          - Ha mollato il palo?
          - Quindi è annegato?
          - Perché gli servivano tutte e due le mani?
          - È affogato per farti stare zitto?
        answer: >-
          Io stavo per gridare, e lui ha staccato una mano dal palo per farmi tacere. Con quello
          zaino gli servivano tutte e due. Se l'è preso il fiume.
      - ask:
          - Perché non ha chiamato aiuto?
          - Perché contava gli scarponi?
          - Che cosa aspettava?
          - Perché lui stava zitto, lì in acqua?
          - Non poteva bisbigliare a quelli di sopra?
        answer: >-
          Credevamo il mulino pieno di mitragliatrici, e tutta la compagnia era in fila su due
          assi. Penso che volesse chiamare dopo, con l'ultimo paio di scarponi al sicuro.
      - ask:
          - Come ha fatto a cadere?
          - È scivolato?
          - Perché lo vedevi solo tu, con quella nebbia?
          - Che cosa portava sulle spalle?
          - A cosa si era aggrappato?
        answer: >-
          Avevano tutti la testa nella nebbia. Lui ha messo un piede nel vuoto, con le munizioni in
          spalla, e si è aggrappato a un palo. Io ero seduto in basso, e vedevo da sotto.
      - ask:
          - Ti senti in colpa?
          - È colpa tua se ha lasciato la presa?
          - Se stavi fermo si salvava?
          - Te lo sogni la notte?
          - Pensi che ti abbia perdonato?
        answer: >-
          Se fossi stato un po' più vigliacco, lui avrebbe tenuto tutte e due le mani sul palo.
          Quasi ogni notte rifaccio tutto da capo, e tengo la bocca chiusa.
      - ask:
          - Era davvero la batteria?
          - Stai piangendo?
          - Perché hai smesso di parlare?
          - Ti serve un momento?
          - Ti costa raccontare questo pezzo?
        answer: È una batteria vecchia, e cede sempre nello stesso punto. L'ho anche fatta vedere.
      - ask:
          - Che faccia aveva alla fine?
          - Aveva paura?
          - Quanto ha resistito?
          - Ha sofferto?
          - Era calmo o si agitava?
        answer: >-
          Ha resistito un paio di minuti. Aveva la faccia di chi ha appena fatto addormentare un
          bambino. E poi c'era soltanto il palo.
      - ask:
          - Cosa hai fatto quando hai sentito che era vuoto?
          - Chi ha sfondato la porta?
          - Chi è che urlava dalla finestra?
          - Gli altri hanno esultato?
          - E tu, dopo, hai risposto qualcosa?
        answer: >-
          Uno dei nostri aveva buttato giù la porta, e si sono messi tutti a gridare evviva. Io
          avevo ancora dentro quel fiato. L'ho lasciato uscire piano.

  - id: the-scale
    title: La bilancia
    chapter: 6
    themes: [last-day, tenderness]
    weight: 2
    text: |
      L'ultimo giorno ha avuto anche un bel pomeriggio. Il mulino, alla fine, era vuoto. Ed eccovi
      là, al coperto, vivi, con le ginocchia che ballavano ancora. A me arrivava tutto per
      telefono.

      C'era una bilancia, di quelle per i sacchi. Tu hai annunciato che sapevi indovinare il peso
      di chiunque. Ti bastava mettergli le braccia intorno, e stringere un po'.

      Hai cominciato dal cuoco. Poi il caporale, che stava lì come un armadio. E piano piano ti ha
      posato la fronte sulla spalla. Sei arrivato a uno con cui non parlavi dai tempi della
      fornace. Era così difficile da stimare che hai dovuto stringerlo due volte.

      Non ne azzeccavi uno. La bilancia, del resto, non la guardava nessuno. Da te c'era la coda.

      Dopo averli pesati tutti, hai preso il telefono. Tocca a te, hai detto. Prova ad appoggiarti.

      Mi sentivo uno scemo. Mi sono appoggiato.

      Oh, ma non pesi niente, hai detto. Ti porterei in braccio tutto il giorno.
    cues:
      - Al sicuro nel mulino vuoto, si offre di indovinare il peso di ognuno stringendolo
      - Sbaglia sempre, nessuno guarda la bilancia, e tutti fanno la coda
      - Fa appoggiare il marconista al telefono, e dice che lo porterebbe in braccio tutto il giorno
    gist:
      - >-
        Il mulino era vuoto ed eravate vivi, così ti sei offerto di indovinare il peso di ognuno
        stringendolo.
      - Era solo un modo per abbracciare tutti, e gli uomini facevano la coda.
      - >-
        Poi mi hai fatto appoggiare al telefono, e hai detto che mi avresti portato in braccio
        tutto il giorno.
    questions:
      - ask:
          - Sapeva davvero indovinare il peso?
          - Dove aveva imparato?
          - Lavorava alle fiere?
          - Che mestiere faceva prima della guerra?
          - Era sempre stato un tipo affettuoso?
        answer: >-
          Diceva di aver avuto un baraccone alle fiere. I suoi mi dicono che era impiegato
          all'azienda del gas, e che non gli piaceva farsi toccare.
      - ask:
          - Voleva solo abbracciare tutti?
          - Era una scusa, vero?
          - Perché facevano la coda?
          - Il peso non c'entrava niente, eh?
          - Avevamo bisogno di un po' di affetto?
        answer: >-
          Era strettamente una questione di peso. A dire il contrario, in quella coda, c'era da
          prendersi un pugno.
      - ask:
          - Perché non si parlavano dai tempi della fornace?
          - Per cosa avevano litigato?
          - Quei due hanno fatto pace?
          - Cos'era successo alla fornace?
          - Perché con quello l'ha rifatto due volte?
        answer: >-
          Era per un posto vicino al forno, e per chi ci aveva messo prima la coperta. Quel
          pomeriggio li ho sentiti giurare, tutti e due, che il posto era dell'altro.
      - ask:
          - Perché il mulino era vuoto?
          - Dov'era finito il nemico?
          - E le mitragliatrici?
          - Da quanto se n'erano andati?
          - Quindi siamo stati zitti tutta la mattina per niente?
        answer: >-
          Erano partiti il lunedì, dopo aver spazzato. Avevamo camminato tutta la mattina in punta
          di piedi per riguardo a un gatto.
      - ask:
          - Perché non ci hai raggiunti al mulino?
          - Ti sentivi solo sull'altra riva?
          - Non volevi essere lì con noi?
          - Eri invidioso?
          - Perché sei rimasto di là dal fiume?
        answer: >-
          Ne avevo una gran voglia, ma non potevo lasciare la radio. Mi ricordo che pensavo, tutte
          a me le sfortune.
      - ask:
          - Come faceva a indovinare il peso?
          - In cosa consisteva il gioco?
          - A cosa serviva la bilancia?
          - Da chi ha cominciato?
          - Perché li stringeva tra le braccia?
        answer: >-
          C'era una bilancia per i sacchi. Lui diceva di saper indovinare il peso di un uomo
          tenendolo stretto tra le braccia. Ha cominciato dal cuoco, e li ha pesati tutti.
      - ask:
          - E a te come ti ha pesato?
          - Perché ti sei appoggiato al telefono?
          - A te cosa ha detto?
          - È toccato anche a te?
          - Cos'è che porterebbe tutto il giorno?
        answer: >-
          Pesati tutti gli altri, ha preso il telefono e mi ha detto di appoggiarmi. E io l'ho
          fatto. Ha detto che non pesavo niente, e che mi avrebbe portato in braccio tutto il
          giorno.
      - ask:
          - Cosa ha fatto il caporale?
          - Chi è che stava lì come un armadio?
          - Chi gli ha posato la fronte sulla spalla?
          - Il caporale si è lasciato abbracciare?
          - Era tanto rigido, il caporale?
        answer: >-
          Il caporale si è lasciato stringere, rigido come un armadio. E poi, piano piano, gli ha
          posato la fronte sulla spalla.
      - ask:
          - Cosa hai provato quando ti sei appoggiato?
          - Hai sentito qualcosa attraverso il filo?
          - Ti sei commosso?
          - Sembrava un abbraccio vero?
          - Ci ripensi ancora?
        answer: >-
          Giurerei che mi ha sorretto. Ogni tanto mi ci appoggio ancora, a un telefono, quando non
          suona.
      - ask:
          - E il suo peso l'ha indovinato qualcuno?
          - E a lui chi l'ha abbracciato?
          - Lui quanto pesava?
          - Qualcuno ha ricambiato?
          - Lui ci è mai salito sulla bilancia?
        answer: >-
          Non ci ha pensato nessuno. Ma è una cosa che non puoi fare a uno senza che lui la faccia
          a te. Così ha avuto più turni di tutti.
      - ask:
          - Di quanto sbagliava?
          - Quanti chili ha dato al cuoco?
          - Chi era il più pesante?
          - Che numeri sparava?
          - Qualcuno ha contestato la stima?
        answer: >-
          Al cuoco ha dato quaranta chili, e al caporale venticinque. Parecchi hanno contestato la
          cifra, e si sono rimessi in coda.
      - ask:
          - Come sapevi cosa succedeva nel mulino?
          - Come facevi a vedere, per telefono?
          - Chi te lo raccontava?
          - Cosa si sentiva dalla cornetta?
          - Come lo sai, se tu non c'eri?
        answer: >-
          Avevano posato la cornetta su un sacco, e il più vicino mi diceva a chi toccava. Più che
          altro sentivo strusciare i cappotti, e gente che si schiariva la voce.

  - id: one-tune
    title: Una canzone sola
    chapter: 7
    needed: yes
    themes: [last-day, death, killing, guilt, guns]
    weight: 3
    text: |
      Questa è la fine dell'ultimo giorno. La racconto una volta sola.

      Nel mulino il nemico non c'era. All'imbrunire la compagnia era là dentro, al caldo, con una
      lampada accesa. Io ero sull'altra riva con la radio, e avevo un solo ordine. Tenere la
      manopola sulla nostra artiglieria. E tu mi hai chiamato al telefono. Hai detto, dai, trovaci
      un po' di musica. Una canzone sola.

      Ho trovato un'orchestrina da ballo, in qualche città straniera. Ho appoggiato le cuffie alla
      cornetta. La sentivi solo tu, e allora l'hai divisa con gli altri. Sei salito su un sacco di
      farina, con un dito nell'orecchio. E tutto quello che arrivava dal filo, tu lo cantavi.
      Facevi la tromba. Facevi la ragazza, parola per parola, senza sapere che cosa diceva. Gli
      altri ti rispondevano in coro. Hanno chiamato dentro le sentinelle, per fare le coppie.

      Vi ho dato tre minuti. Tu cantavi ancora quando ho rimesso a posto la manopola. E c'erano i
      nostri artiglieri che parlavano. Avevano visto una luce nel mulino. Chiedevano a me se
      eravamo noi. L'avevano chiesto tre volte, e per regolamento ne bastavano due. Nessuna
      risposta, ha detto una voce. Colpi partiti.

      Da laggiù una granata ci mette venti secondi. Sono tanti. C'erano due porte, il tempo bastava
      e avanzava. Ho preso il telefono e ho urlato, correte, correte tutti. [pause 2]

      E tu l'hai cantato. [pause 2]

      Andava a tempo con la musica. Correte, correte tutti, cantavi, e gli altri in coro. E
      correvano. Sentivo gli scarponi. In tondo, in tondo, si tenevano per mano, credo, da come
      ridevano. E io dicevo, ascolta. Dicevo, non è la. Continuavo a dire, questa non è. [pause]
      Questa non è la canzone. [pause 3]

      Ti sei fermato. Hai detto, oh, ciao. Sei tu? [pause 5]

      Dodici cannoni, per dieci minuti. Qualcuno di voi è arrivato fino al cortile, sui gomiti.

      È così che siete morti. I cannoni erano i nostri, e la mano sulla manopola era la mia.
      [pause 2]

      E tu mi hai chiesto se ero io, e non ho fatto in tempo a dirtelo. [pause]

      Sono io. Sono qui. Sono io.
    cues:
      - Chiede una canzone, e canta quello che arriva dal telefono mentre la compagnia balla
      - Il marconista non sente l'artiglieria che chiede della luce, poi urla, correte tutti
      - Lui canta anche quello, e corrono in tondo finché arrivano le granate
    gist:
      - >-
        Per trovarti una canzone, non ho sentito i nostri artiglieri che chiedevano chi c'era nel
        mulino.
      - >-
        Hanno sparato, e io ho urlato al telefono di correre, ma tu hai creduto che fosse la
        canzone.
      - >-
        I nostri cannoni vi hanno uccisi tutti, e tu hai chiesto se ero io, ma non ho potuto
        rispondere.
    questions:
      - ask:
          - È colpa tua se siamo morti?
          - Ti senti in colpa?
          - Vuoi che ti perdoniamo?
          - Quindi ci hai fatti ammazzare tu?
          - Non è stata colpa tua, non potevi saperlo.
        answer: >-
          L'ordine ce l'avevo, e la manopola l'ho girata io. Non sono venuto a farmi assolvere. Mi
          pareva giusto che lo sapeste da me.
      - ask:
          - Che canzone era?
          - Ti ricordi il titolo?
          - L'hai più risentita, quella musica?
          - Ce la canticchi?
          - Cosa suonava l'orchestra?
        answer: >-
          Il titolo non l'ho mai saputo. Ma l'estate dopo la guerra la suonavano dappertutto. Sono
          dovuto uscire da parecchi negozi.
      - ask:
          - Perché i nostri non sapevano che eravamo nel mulino?
          - Nessuno aveva avvisato il comando?
          - Perché la nostra artiglieria ci ha sparato addosso?
          - Ci hanno presi per il nemico?
          - Il Maggiore non sapeva che l'avevamo occupato?
        answer: >-
          All'una avevo detto al Maggiore che il mulino era nostro. Mi ha risposto, benissimo,
          insistete.
      - ask:
          - L'hai mai raccontato a qualcuno?
          - Ti hanno punito o processato?
          - Le nostre famiglie sanno la verità?
          - C'è stata un'inchiesta?
          - Hai tenuto il segreto per tutti questi anni?
        answer: >-
          L'inchiesta ha dato la colpa alla cattiva ricezione, e alle vostre famiglie hanno detto
          così. Della canzone, siete i primi a saperlo.
      - ask:
          - Abbiamo sofferto?
          - È stata una cosa veloce?
          - Ci siamo accorti di qualcosa?
          - Siamo morti ballando?
          - Abbiamo sentito dolore?
        answer: >-
          Eravate quasi tutti in pieno ballo, e non vi siete accorti di niente. L'ho detto a ogni
          famiglia, e per quasi tutte era vero.
      - ask:
          - Si è salvato qualcuno?
          - Siamo morti tutti?
          - Chi ci ha uccisi, i nostri cannoni?
          - Neanche un sopravvissuto?
          - E poi cos'è successo?
        answer: >-
          Sono stati i nostri cannoni, e non si è salvato nessuno. Io sono rimasto seduto sulla
          riva finché ha fatto giorno.
      - ask:
          - Perché non siamo scappati?
          - Perché ha cantato il tuo avvertimento?
          - Credeva che fosse parte della canzone?
          - Perché correvamo in tondo?
          - Che cosa hai urlato per avvisarci?
        answer: >-
          Ho urlato, correte tutti. Lui ha creduto che fosse il seguito della canzone, e l'ha
          cantato. E voi vi siete messi a correre, in tondo, ridendo.
      - ask:
          - Perché non hai risposto agli artiglieri?
          - Come hai fatto a perdere la chiamata?
          - Che cosa chiedeva l'artiglieria?
          - Perché hai girato la manopola?
          - Cos'era quella luce nel mulino?
        answer: >-
          Gli artiglieri hanno visto la vostra lampada, e hanno chiesto tre volte se eravamo noi. Io
          dovevo stare in ascolto. Ma avevo girato la manopola per tre minuti, per trovarvi una
          canzone.
      - ask:
          - Come facevamo a sentire la musica?
          - Perché cantava lui?
          - Chi ha chiesto la musica?
          - Perché stava sul sacco di farina a fare la tromba?
          - Perché sono entrate le sentinelle?
        answer: >-
          Lui ha chiesto una canzone, e io gli ho messo al telefono un'orchestrina straniera. La
          sentiva solo lui, così la cantava per tutti. E le sentinelle sono entrate a ballare.
      - ask:
          - Dai la colpa a lui?
          - È colpa sua, che si è messo a cantare?
          - Sei arrabbiato con lui?
          - Ha sbagliato lui a chiedere la musica?
          - Non doveva capirlo, che era un allarme?
        answer: >-
          Ha chiesto una canzone, e ha riferito fedelmente tutto quello che gli mandavo. Non
          permetto a nessuno di dargli la colpa. Nemmeno a lui.
      - ask:
          - Perché a lui non hai risposto?
          - Quali sono state le sue ultime parole?
          - Perché continui a dire sono io?
          - È caduta la linea?
          - È per questo che ci chiami ancora?
        answer: >-
          Aveva appena riconosciuto la mia voce, e sembrava contento. La linea è caduta prima che
          potessi dire di sì. È da allora che richiamo.
      - ask:
          - Gli artiglieri l'hanno mai saputo?
          - Non potevi dirgli di cessare il fuoco?
          - Hai mai incontrato quello che ha sparato?
          - Perché il bombardamento è durato dieci minuti?
          - Non hai provato a fermare i cannoni?
        answer: >-
          Continuavo a gridare di smettere, ma con i cannoni non mi sentivano. Quello che ha
          chiesto tre volte mi manda una cartolina ogni anno. Non ci scrive niente.
      - ask:
          - Dove siamo sepolti?
          - Hai trovato i nostri corpi?
          - Sei andato al mulino, dopo?
          - Abbiamo una tomba?
          - Ci sei più tornato?
        answer: >-
          Sono andato di là la mattina, con la latta, e non ho saputo ridare un solo nome. Siete
          tutti insieme, nel frutteto. Io ci vengo quando maturano le mele.
