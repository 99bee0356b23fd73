# The briefing is out of role. In the drills the operator is a sergeant: curt, dry, never cruel.
lines:
  briefing: |
    Buonasera. Questo è Rumore bianco. Prima di cominciare, due parole fuori dal gioco.

    Stasera interpretate dei soldati morti. Il gioco parla di guerra, di morte e di lutto. C'è un
    po' di contatto fisico. Si striscia vicini, e si dà uno schiaffo leggero su una mano aperta. Ci
    sono anche delle prese in giro. Sono rivolte al soldato, mai a chi lo interpreta.

    Si può fare tutto da seduti. Si può fare tutto senza toccarsi, battendo su una sedia
    invece che sulla mano. Se preferite una delle due cose, ditelo adesso al marconista. Non serve
    spiegare perché.

    Chiunque può fermare il gioco in qualsiasi momento, con le parole {say_cut}. La radio tace, e ci
    prendiamo cura gli uni degli altri. Chiunque può uscire dalla stanza, per un minuto o per tutta
    la sera.

    Se c'è un argomento di cui preferite non sentir parlare, ditelo al marconista, adesso o più
    tardi. Lo terrò fuori dalle mie storie.

    La radio impara le vostre voci sotto forma di numeri. Non conserva nessuna registrazione, e
    dimentica i giocatori insieme alla partita.

    Avete perso i vostri Nomi. I vostri Codici sono {soldiers}. Ora studiate le schede, in silenzio.
    Quando avete finito, stendetevi a pancia in giù e chiudete gli occhi.

  crawl_opens: |
    Signori, siete morti. State pure comodi. Vi voglio a pancia in giù, con gli occhi chiusi.
    [pause 4]

    Al mio ordine aprite gli occhi e strisciate sui gomiti, senza fiatare. Quando chiamo un Codice,
    quel soldato è colpito. Crolla, e rivive la sua morte, in silenzio. Gli altri possono provare a
    salvarlo. Non ha mai funzionato.

    Aprite gli occhi. Avanti, strisciare.
  crawl_falls:
    - "{soldier}, sei colpito. Sai già come va."
    - "Quel colpo era per te, {soldier}. Crolla lì dove sei."
    - "{soldier}, tu sei arrivato fin qui."
    - "Tenevi la testa troppo alta, {soldier}. Giù."
    - "{soldier}, tocca a te. Voialtri, fate quello che potete."
    - "Fermo lì, {soldier}. Il posto è questo."
  crawl_last_falls: >-
    Resti tu, {soldier}, e non verrà nessuno. Vai giù. [pause 6] E con questo la compagnia è al
    completo. Restate fermi un momento.

  slap_opens: |
    Morti siete e morti restate, ma non è un buon motivo per poltrire. In piedi. Qui abbiamo tutta
    l'eternità, e un gioco solo.

    Si chiama lo Schiaffo del soldato. Chi sta sotto si copre gli occhi, e tiene una mano aperta
    dietro la schiena. Uno di voi gli dà uno schiaffo sulla mano, piano. Poi alzate tutti un dito,
    lui si gira e prova a dire chi è stato. Se indovina, va sotto chi ha dato lo schiaffo. Se
    sbaglia, resta sotto lui.

    {soldier}, ti sei appena offerto volontario. Copriti gli occhi.
  slap_victim:
    - "{soldier}, copriti gli occhi e fuori la mano."
    - "Tocca a te, {soldier}. Mano dietro la schiena."
    - "Il prossimo schiaffo se lo becca {soldier}. E non si sbircia."
  slap_right:
    - Ti ha beccato. Datevi il cambio.
    - Che fiuto. Va sotto chi ha dato lo schiaffo.
    - Colto sul fatto. Adesso la mano ce la metti tu.
    - Colpevole. Il cappellano l'avrebbe fatta franca. Datevi il cambio.
  slap_wrong:
    - Hai sbagliato persona. Copriti di nuovo gli occhi.
    - Quel soldato è innocente. Girati un'altra volta.
    - Lui no. Gli costerebbe troppa fatica. Occhi coperti.
    - Ti è andata male. Stessa mano, stesso posto.

  march_opens: |
    Di morti ne ho visti tanti, ma così in disordine mai. In fila per uno, man mano che vi chiamo.
    {soldiers}.

    Il primo della fila è il Sergente. Sceglie lui la strada e l'andatura. Voi gli andate dietro,
    anche se sembra una scemenza. Alla parola {say_over}, l'ultimo corre in testa e prende il
    comando. Alla parola {say_out}, vi fermate tutti.

    {soldier}, il Sergente sei tu. Avanti, in marcia.
  # The first word is the order itself, as in English.
  march_over:
    - "Passo. {soldier}, vai in testa. Sei Sergente."
    - "Passo. Di corsa, {soldier}. Falli marciare."
    - "Passo. I galloni li ha {soldier}. Cercate di stargli dietro."
    - "Passo. In testa alla fila, {soldier}. Portaci da qualche parte."
    - "Passo. Adesso comanda {soldier}, che il cielo ci aiuti."
    - "Passo. La compagnia è tua, {soldier}. Dai tu l'andatura."
    - "Passo. Il mulo ha un altro impegno, quindi guida {soldier}."
  march_sergeant: "{soldier}, vai in testa. Sei Sergente."
  march_halts: Chiudo. Compagnia, alt.

  # The set learns each voice from its answer, and needs five words or so.
  sound_off_opens: >-
    Adesso conto quello che resta di voi. Quando chiamo il vostro Codice, rispondete così. Presente,
    e ancora morto, signor Sergente. Uno alla volta, e non si suggerisce.
  sound_off_call:
    - "Rispondi, {soldier}."
    - "Fatti sentire, {soldier}."
    - "Fuori la voce, {soldier}."
  sound_off_again: "Prima lasciami finire. Da capo, {soldier}."
  sound_off_closes: Basta così. Queste voci le riconoscerei dappertutto, per mia disgrazia.
  sound_off_unanswered: Un silenzio di tomba. Come volete.

  rules: |
    Riposo. E questo era l'ultimo vero ordine che avevo in corpo. Sono solo il vostro marconista.
    Io sono tornato a casa e voi no. Ormai posso soltanto tenere aperta la linea. La radio è
    vecchia, ma come dicevamo noi, fino a giovedì regge.

    Ogni volta che vi raggiungo è una Trasmissione. Vi racconto una storia su uno di voi. Su chi,
    non lo so più. Lasciatemi finire, e poi chiedete quello che volete, finché non vi mostro un
    Memento. È una cosa da poco, che i vostri hanno conservato.

    Lo vorrete tutti. E allora ditemi perché deve essere vostro. Usate l'oggetto, o la mia storia, o
    quello che avete scoperto. Nessuno può smentirvi. Le mani tenetele a posto. Io non vi vedo,
    quindi se lo prende la storia migliore.

    Con ogni Memento arriva un Segnale, cioè una carta piegata. Dentro c'è un ricordo di uno di voi,
    con le parole di un Familiare. Fuori c'è un Codice. Se il Codice è il vostro, il Segnale è in
    sintonia, e il ricordo parla di voi. Leggetelo, e non dite niente agli altri. Quello che vi
    torna in mente è il vostro Messaggio, e me lo dite all'orecchio. Con un altro Codice, il Segnale
    è fuori sintonia. La carta la tenete chiusa, e il Memento me lo riprendo io.

    Quando vi perdo, è una Ricezione. Chi ha più Segnali è Sergente. A parità, decide il Segnale più
    recente. Il Sergente alza un Segnale fuori sintonia, e voi potete offrirgliene uno dei vostri.
    Se vede il suo Codice può fare cambio, e allora recitate tutti la mia ultima storia.

    Se l'affare non si fa, sceglie un capro espiatorio per lo Schiaffo del soldato. Se il capro
    espiatorio non indovina, presta al Sergente un Segnale in sintonia. Lo si legge ad alta voce, ci
    si ride sopra, e lo si restituisce. Con le lettere degli altri avete sempre fatto così.

    Contano solo i Segnali in sintonia, e {goal:ne basta uno|ne servono #}. Il primo che ci arriva
    ritrova il suo Nome. Se ci arrivate in due con lo stesso scambio, vincete insieme. E poi potremo
    riposare tutti.
  rules_short: >-
    Stasera la batteria è quasi scarica, quindi mezzo minuto a testa per le vostre storie. Se ci
    molla prima della fine, il Nome va a chi ha più Segnali in sintonia.
