signals:
  - memento: un cucchiaio di legno
    voice: tua madre
    memory: >-
      Ti ho rincorso con questo intorno al tavolo, per la marmellata. Poi ti ho preso, e nessuno
      dei due sapeva più che fare. Mi hai consigliato di provare con la sedia. Quante ne
      ha prese, quella sedia. Gli strilli li facevi tu.
  - memento: una chiave
    voice: tua moglie
    memory: >-
      La prima sera in casa nostra ci hai chiusi fuori. Sul gradino, vestiti a festa, mi hai
      descritto le stanze una per una, con migliorie. Poi te l'ho trovata nel risvolto dei calzoni.
      Ho taciuto. Mi era piaciuto, il gradino.
  - memento: un fante di coppe
    voice: tuo fratello
    memory: >-
      Gli hai piegato l'angolo per riconoscerlo. Lo riconoscevo anch'io. Per anni abbiamo barato
      con la stessa carta, e finiva pari. Ieri ho fatto una briscola col mazzo nuovo. Ho scoperto
      che non so le regole.
  - memento: un pettine
    voice: tuo figlio
    memory: >-
      Mi hai fatto fare il barbiere. Ho usato l'acqua, poi il burro. Ha bussato un signore
      importante e ci hai parlato un'ora, con cinque righe in testa. Poi sei tornato a sederti e mi
      hai chiesto quanto mi dovevi.
  - memento: un guanto
    voice: tua madre
    memory: >-
      Sei tornato con uno solo, in pieno gelo. L'altro, dicevi, l'ha preso un cane. Ti ho sgridato.
      La domenica l'ho visto a un bambino delle baracche. Dovevo dirtelo, che l'avevo visto. Invece
      ti ho dato più polenta.
  - memento: una molletta da bucato
    voice: tua moglie
    memory: >-
      Non ci parlavamo, non so più perché, ma le lenzuola andavano piegate. Tu hai preso i tuoi due
      angoli e io i miei. A ogni piega mi venivi un po' più vicino. All'ultima avevi questa sul
      naso, e sempre la stessa faccia furibonda.
  - memento: un laccio da scarpe
    voice: tuo fratello
    memory: >-
      Andava dal tuo alluce al mio, tra i due letti. Uno strappo voleva dire sei sveglio. Due, sì.
      La notte che di sotto litigavano hai inventato il tre, e non mi hai detto cos'era. Hai
      continuato finché ho preso sonno.
  - memento: un pastello
    voice: tua figlia
    memory: >-
      Ho disegnato un cavallo sul muro e mi sono nascosta. Ti ho sentito fermarti lì. Ci sei stato
      tanto. Quando sono uscita c'era un recinto, e tu avevi scritto, questo può restare ma poi
      basta.
  - memento: una tazzina
    voice: tuo padre
    memory: >-
      Ci mettevi l'uovo già bevuto, col buco di sotto, e me lo portavi in regalo. Mi sono stupito
      ogni mattina per tre anni. L'hai rifatto una volta da grande, senza alzare gli occhi dal
      giornale, e ci sono cascato sul serio.
  - memento: un calzettone
    voice: tua moglie
    memory: >-
      Accanto alla cesta. Mai dentro, sempre accanto. Una volta ne ho lasciato lì uno, per prova, e
      ci hai spazzato intorno. Questo è spuntato ad aprile dietro il letto. L'ho messo accanto alla
      cesta.
  - memento: una moneta
    voice: tuo fratello
    memory: >-
      Testa o croce, a chi toccava confessare il vetro rotto. Hai guardato sotto la mano, hai detto
      porca miseria e sei entrato. Ho sentito tutto dal cortile. Ma la moneta l'avevo sbirciata.
      Avevi vinto tu.
  - memento: una spugna
    voice: tuo figlio
    memory: >-
      Avevo paura di finire nel buco della vasca. Tutti dicevano non fare lo sciocco. Tu ti sei
      tirato su la manica e hai provato a ficcarci questa, ma sul serio, sbuffando. Poi hai
      misurato la spugna, e poi hai misurato me.
  - memento: un metro da sarta
    voice: tua madre
    memory: >-
      Ogni compleanno, contro la porta di cucina. Tu alzavi i talloni e io ti lasciavo fare. Così
      le tacche sono tutte un po' più alte di te. In autunno è venuto l'imbianchino, e sono
      rimasta davanti a quella porta finché se n'è andato.
  - memento: un tappo di sughero
    voice: tua moglie
    memory: >-
      Quella bottiglia era per una grande occasione. Un martedì di pioggia sei entrato, mi hai
      guardata pelare le carote e l'hai tirata giù. Ti ho chiesto cos'era successo. Niente, hai
      detto, e hai versato. Era aceto. L'abbiamo finita.
  - memento: una scatolina vuota
    voice: tua sorella
    memory: >-
      Mi hai detto che dentro c'era un orso piccolissimo, che se vedeva la luce moriva. Per un
      anno, ogni domenica, ti ho dato mezza crostata per lui. Ormai sono grande, lo so benissimo.
      Non l'ho ancora aperta.
  - memento: un cruciverba
    voice: tua figlia
    memory: >-
      Ti tenevi sempre una parola, per essere tu a finirlo. Stavolta ne ho tenuta una anch'io.
      Siamo rimasti a guardare quei due buchi bianchi, e nessuno cedeva. Poi era ora di dormire.
      Adesso scrivi prima tu, se vuoi.
  - memento: un asciugamano
    voice: tua madre
    memory: >-
      La quarta notte di febbre l'ho strizzato fino a spaccarmi le mani. Ho fatto voti a tutti i
      santi del soffitto. Verso l'alba hai aperto gli occhi e hai chiesto, tutto seccato, chi ti
      aveva bagnato la testa. Sono dovuta uscire in cortile.
  - memento: un bottone
    voice: tua moglie
    memory: >-
      Hai bussato per chiedere se era mio. Non era mio. La settimana dopo ne avevi trovato un
      altro. Alla quinta visita ti tenevi chiuso il cappotto con la mano, a dicembre. Ti ho sposato
      prima che toccasse ai pantaloni.
  - memento: una saponetta
    voice: tua sorella
    memory: >-
      La parola te l'ho insegnata io, ma a tavola l'hai detta tu. Sei tornato dal lavandino con la
      schiuma sul mento, e non hai fatto la spia. Quella notte, dal tuo letto, mi hai chiesto
      piano, ne sai delle altre?
  - memento: una pantofola
    voice: tua figlia
    memory: >-
      Non dormivo davvero, quando mi portavi su in braccio. Sentivo questa a ogni scalino. Una
      volta ti sei fermato a metà e hai detto, una che dorme sul serio lascia penzolare un braccio.
      L'ho fatto, e hai detto, così va meglio.
  - memento: una federa
    voice: tuo padre
    memory: >-
      Ci hai messo del pane e una scarpa, e sei andato via di casa per sempre. Io dietro, di
      portone in portone. Allo stradone sei stato fermo un pezzo. Poi, senza voltarti, hai gridato
      che da solo non potevi attraversare. E allora ti ho fatto attraversare.
  - memento: una moka
    voice: tua moglie
    memory: >-
      Mi portavi il caffè ogni mattina, ed era tremendo. La prima volta ho detto buono, perché
      eravamo sposini, e dopo era tardi. Adesso posso farmelo come piace a me. Ho quasi capito dove
      sbagliavi. Secondo me lo pressavi col cucchiaino.
  - memento: una palla
    voice: tuo fratello
    memory: >-
      Eravamo a novecentosei lanci quando ci hanno chiamati a cena. Hai detto che valeva ancora,
      finché non cadeva. Anni dopo me l'hai tirata dopo un funerale e hai detto, e sette.
      Adesso tocca a me. È un bel po' che la tengo in mano.
  - memento: una gomma da cancellare
    voice: tuo figlio
    memory: >-
      Mi hai aiutato con le divisioni e abbiamo preso due. Ti sei arrabbiato tanto che le hai
      rifatte tutte e mi hai dato un biglietto per la maestra. Lei ci ha scritto, tre, il papà fa
      progressi. L'hai appeso in cucina.
  - memento: una spazzola
    voice: tuo padre
    memory: >-
      L'ultima sera ti ho detto una cosa dura, e non sapevo scusarmi. Così alle quattro ti ho
      lucidato gli scarponi. Anche le suole. Hai guardato loro, poi me, e hai detto che potevano
      andare. Avevi capito?
  - memento: un gomitolo di lana
    voice: tua moglie
    memory: >-
      La sciarpa era una sorpresa, così l'ho fatta al buio ed è venuta più larga da una parte. Hai
      detto che i colli sono fatti così. L'hai sfoggiata con gli amici. Questa è la lana avanzata.
      Basta sì e no per un orecchio.
  - memento: una cintura
    voice: tuo fratello
    memory: >-
      Me l'hai prestata per andare a chiedere il primo lavoro, e ci hai fatto un buco in più col
      chiodo. Mi hai insultato per tutta la strada, così non vomitavo. Hai detto che non mi
      aspettavi. Dalla finestra vedevo il tuo gomito, dietro un albero.
  - memento: un fagiolo secco
    voice: tuo figlio
    memory: >-
      Era della mia tombola. L'hai pestato scalzo, credevi che dormivo, e non hai fiatato. Sei
      sceso. Ti sei messo il cappotto. Sei andato in fondo alla via, e ho sentito lo stesso. Quella
      parola la tengo da parte per una cosa grossa.
  - memento: un paio di occhiali
    voice: tuo padre
    memory: >-
      Hai capito prima di me che non ci vedevo bene. Hai preso a leggere il giornale a voce alta,
      come per caso. I prezzi, più che altro, e chi era morto. Poi ho trovato questi vicino al
      piatto. Li ho lasciati lì un mese, per sentirti leggere.
  - memento: una candela
    voice: tua moglie
    memory: >-
      La sera che è mancata la luce mi hai detto la cosa peggiore che avevi fatto. Hai aspettato
      che questa fosse alla fine, per non vedermi in faccia. Ci penso spesso. Bastava che durasse
      un minuto di più, e vedevi che era tutto a posto.
  - memento: uno strofinaccio
    voice: tua sorella
    memory: >-
      Tu lavavi, io asciugavo, e alla minima macchia ti ridavo il piatto. Una sera ti ho ridato
      undici volte lo stesso, pulito. L'hai lavato undici volte. Poi ti sei messo il cappotto, sei
      uscito col piatto e me l'hai spedito.
  - memento: un fazzoletto
    voice: tua figlia
    memory: >-
      Ci hai fatto un nodo, per ricordarti di tornare. Poi mi ci hai soffiato il naso e me l'hai
      lasciato in mano per sbaglio. Ti sono corsa dietro, ma avevi già girato l'angolo. Ho sempre
      paura che è stato per quello.
  - memento: un barattolo
    voice: tuo padre
    memory: >-
      I barattoli li ho sempre aperti io. Un giorno non ce l'ho fatta, e l'hai aperto tu senza
      pensarci, continuando a parlare. Poi mi hai visto in faccia. Da allora si aprivano tutti che
      era un piacere. Lo so che di notte giravi ad allentarli.
  - memento: una borsa dell'acqua calda
    voice: tua moglie
    memory: >-
      La chiamavi il mio amante. Chiedevi se era venuto, e se aveva un mestiere. Quando si è bucato
      hai fatto le due a rattopparlo, dicendo che volevi solo vedermi felice. Si sta
      comportando da signore, ma parla poco.
  - memento: una cartolina
    voice: tua sorella
    memory: >-
      A ogni compleanno ci rimandavamo questa bruttura, cambiando il nome. L'anno che abbiamo
      litigato per i soldi non ci contavo. È arrivata puntuale, senza una riga e senza francobollo.
      La tassa l'ho pagata io, carogna.
  - memento: una patata
    voice: tuo figlio
    memory: >-
      Ne abbiamo sotterrata una, e io la tiravo fuori ogni giorno per vedere come stava. Hai detto
      che forse voleva stare sola. Poi una mattina erano dodici, già lavate. L'ho detto a tutta la
      scuola. Solo adesso mi chiedo chi le ha lavate.
  - memento: un rocchetto di filo
    voice: tua madre
    memory: >-
      Ti ho cucito il nome su tutto, anche sulle calze. Dicevi che l'esercito lo sapeva, chi eri.
      Io dicevo che l'esercito perde le cose. Mi avanzavano nove etichette, e buttarle era peccato.
      Ora sei su tutti i cuscini.
  - memento: una torcia
    voice: tua moglie
    memory: >-
      C'era un rumore di sotto. Resta qui, hai detto, e sei sceso con questa e una scarpa. Poi più
      niente. Ti ho trovato per terra in cucina, che facevi luce a un riccio. Hai detto che aveva
      sbagliato casa, ed era mortificato.
  - memento: una matita
    voice: tuo fratello
    memory: >-
      Hai tirato una riga in mezzo alla camera. A me la porta, a te la finestra, e si pagava il
      pedaggio. Adesso è tutta mia. Quando voglio un po' d'aria, ti lascio ancora una caramella sul
      letto.
  - memento: un nastro
    voice: tua figlia
    memory: >-
      Quella settimana mi pettinavi tu, e sapevi solo i nodi da marinaio. Ha tenuto nove giorni.
      Lo volevano tutte, e al cancello di scuola avevi la fila. Adesso so farlo da sola. È solo che
      mi piace quando tira troppo.
  - memento: una saliera
    voice: tua madre
    memory: >-
      Per un'ora di pace ti ho detto che gli uccelli si prendono col sale sulla coda. A sera sei
      tornato con un piccione in braccio. Nessuno dei due era stupito. Da allora ho pesato le
      parole, con te. Ti ho detto di tornare a casa.
  - memento: una bomboniera
    voice: tua moglie
    memory: >-
      Non sapevi ballare, e allora contavi. Alle nozze avevo il tuo un, due, tre nell'orecchio.
      Muovevi le labbra anche prima di chiedermi in moglie. Adesso lo dico io, la mattina, e al tre
      mi alzo.
  - memento: una conchiglia
    voice: tuo fratello
    memory: >-
      Piatta, perfetta per i rimbalzi. Ce la siamo litigata, ma era troppo bella per tirarla un
      giorno qualunque. Per undici estati l'abbiamo portata avanti e indietro. Domenica il mare era
      una tavola. Ho pensato di chiedere prima a te.
  - memento: un sacchetto del pane
    voice: tua figlia
    memory: >-
      Ci hai soffiato dentro e l'hai chiuso stretto. Hai detto che era fiato di scorta, se mi
      serviva mentre eri via. Ne ho preso un po' per la recita. Sono stata attentissima. Secondo me
      ce n'è ancora metà.
  - memento: una forchetta
    voice: tua madre
    memory: >-
      A otto anni hai cucinato per la mia festa. Era una torta, dicevi. Questa l'ho piegata sulla
      crosta. Mi guardavi a ogni boccone, e ho chiesto il bis. Da allora l'hai fatta ogni anno.
      Quest'anno mi è mancata. Pensa, mi è mancata.
  - memento: un libro giallo
    voice: tua moglie
    memory: >-
      Lo leggevamo in due, tu di giorno e io di notte, spostandoci il segno. Giuravi che era il
      dottore. Quando sei partito mancavano venti pagine, e ho promesso di aspettarti. Lo spolvero.
      Spero che sia il dottore.
  - memento: un coperchio
    voice: tua sorella
    memory: >-
      Me l'hai dato quando ho cambiato scuola. Battici sopra, hai detto, e arrivo. L'ho fatto
      subito, così, per vedere. Hai saltato due muri, con la penna ancora in mano, e mi hai dato
      una sberla. Non ho più provato. Preferisco non sapere.
  - memento: un cerotto
    voice: tuo figlio
    memory: >-
      Mi sono sbucciato un ginocchio e l'hai messo anche tu, così faceva male metà per uno. Hai
      zoppicato fino a sera, anche quando ti spiavo di nascosto. Non mi dicono dove ti sei fatto
      male. Non so dove metterlo.

names:
  - Tullio Marangotto
  - Efisio Murtinu
  - Calogero Sanfilardo
  - Gennaro Scognarello
  - Battista Perrucchio
  - Duilio Bartaccini
  - Rocco Laterzano
  - Ambrogio Colnaghetti
  - Saverio Macrillo
  - Donato Cianfarelli
  - Ermete Gualandrini
  - Aldo Parodetti
