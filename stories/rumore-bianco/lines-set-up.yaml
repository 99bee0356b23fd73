# The questions before a new game. Each has a second wording, for when its answer was missed.
lines:
  set_up_opens: Si comincia. Prima, qualche domanda. Per saltarle, di' {say_over}.
  set_up_themes: Per lasciare fuori un tema, adesso o in partita, di' per esempio {say_avoid}.
  set_up_prepared: >-
    Hai preparato una serata per {count} soldati e un marconista. {slot}, e l'obiettivo è {goal}.
    {stories} Tutto giusto?
  set_up_prepared_no_operator: >-
    Hai preparato una serata per {count} soldati, senza marconista. {slot}, e l'obiettivo è {goal}.
    {stories} Tutto giusto?
  set_up_prepared_own: Tra le storie troverai {items}.
  set_up_prepared_avoid: "Ecco che cosa lascio fuori dalle storie: {items}."
  set_up_prepared_help: >-
    Per cominciare, di' {say_affirm}. Per cambiare la compagnia o la durata, di' {say_deny}.
  set_up_short: >-
    Il tempo è poco. Accorcerò il riscaldamento e i turni, e a decidere la fine sarà l'orologio.
  set_up_kit: L'ultimo kit che hai stampato è per {codes}, con obiettivo {goal}. Giocate con quello?
  set_up_kit_help: >-
    Se quelle carte sono sul tavolo, di' {say_affirm}. Per un'altra compagnia, di' {say_deny}.
  set_up_no_kit: >-
    Da questo computer non è stato stampato nessun kit. Servono una scheda per ogni soldato, e degli
    oggetti con le carte dei Segnali. Se ti mancano, ci pensa il comando radio prepare. Con quel
    kit posso anche condurre io, senza marconista.
  set_up_operator: >-
    Qualcuno farà il marconista? Altrimenti la serata la conduco io, e voi fate tutti i soldati.
  set_up_operator_help: >-
    Se uno di voi resta fuori dalla compagnia e conduce il gioco, di' {say_affirm}. Per lasciar fare
    a me, di' {say_deny}.
  set_up_needs_a_kit: >-
    Per condurre il gioco, devo conoscere le carte. Esci dal programma, prepara un kit con il
    comando radio print, e poi riaccendimi. Oppure andiamo avanti con un marconista.
  set_up_count: Quanti soldati giocano, senza contare te?
  set_up_count_help: Posso arruolare da tre a sei soldati. Dimmi solo il numero.
  set_up_slot: Quanto tempo avete?
  set_up_slot_help: Di', per esempio, due ore, oppure novanta minuti, oppure nessun limite.
  set_up_goal: >-
    Di regola si vince con {usual:un Segnale|# Segnali} in sintonia, ma ci vogliono circa {needed}
    minuti. Con obiettivo {goal}, ne bastano circa {minutes}. Facciamo che si vince a {goal}?
  set_up_goal_help: >-
    Per scendere a {goal}, di' {say_affirm}. Per restare a {usual}, di' {say_deny}. Oppure dammi un
    numero da uno a sei.
  set_up_headset: Userai un auricolare, per le cose che devi sentire solo tu?
  set_up_headset_help: >-
    Se c'è un auricolare collegato, di' {say_affirm}. Per giocare con il solo altoparlante, di'
    {say_deny}.
  set_up_check: >-
    Non ti ho mai sentito dare un comando. Facciamo una prova audio? Ci vuole circa un minuto.
  set_up_check_help: >-
    Per fare la prova audio, di' {say_affirm}. Oppure di' {say_deny}, e imparerò la tua voce durante
    il riscaldamento.
  set_up_check_poor: >-
    Per cominciare può andare, e il resto lo imparo giocando. Se avvicini il microfono, mi aiuti.
  set_up_ready: Dunque, {count} soldati. {slot}, e l'obiettivo è {goal}. Tutto giusto?
  set_up_ready_no_operator: >-
    Dunque, {count} soldati, senza marconista. {slot}, e l'obiettivo è {goal}. Tutto giusto?
  set_up_ready_help: Per andare avanti, di' {say_affirm}. Per rispondere da capo, di' {say_deny}.
  set_up_overrun: Così rischiate di fare tardi. Quando il tempo stringe, di' {say_last_transmission}.
  # These two fill {slot}, which opens a sentence.
  set_up_minutes: Avete {minutes:un minuto|# minuti}
  set_up_no_limit: Non avete limiti di tempo
  set_up_stuck: >-
    Puoi anche scrivere la risposta e premere Invio. Con {say_correction} torni alla domanda di
    prima, e con {say_over} salti le altre.
  set_up_not_an_answer: Non ho capito.
  set_up_no_headset: Non trovo nessun auricolare, quindi giochiamo con il solo altoparlante.
  set_up_other_game: C'è una partita lasciata a metà, per {count} soldati, con obiettivo {goal}.
  set_up_kept: In ogni caso resta salvata.
  set_up_offer_help: Quale giochiamo? Dimmi, o scrivi, partita vecchia oppure partita nuova.
  set_up_no_prompter: Senza auricolare non posso farti da suggeritore, quindi le battute le dico io.

  # What he may answer, with commas between. These are listened for, and never said.
  # {number} is a word from `numbers`. The screen shows the first of each as an example.
  set_up_hear_affirm: >-
    certo, sì certo, certamente, sì sì, sì grazie, va bene, sì va bene, giusto, sì giusto,
    tutto giusto, è giusto, esatto, sì esatto, d'accordo, ok, okay, perfetto, volentieri, procedi,
    facciamola, sì con quello
  set_up_hear_deny: >-
    no grazie, no no, direi di no, meglio di no, non ora, non adesso, non serve, saltala, sbagliato,
    è sbagliato, non è giusto, non va bene
  set_up_hear_number: "{number}, a {number}"
  set_up_hear_count: >-
    {number} soldati, {number} giocatori, {number} persone, {number} caduti, in {number},
    solo {number}, siamo in {number}, siamo {number}, sono in {number}, sono {number},
    siamo {number} soldati, siamo {number} giocatori, ci sono {number} soldati,
    ci sono {number} giocatori, giochiamo in {number}, giocano in {number}, {number} più me,
    {number} oltre a me, {number} senza di me
  set_up_hear_hours: >-
    {number} ore, circa {number} ore, {number} ore circa, {number} orette, abbiamo {number} ore,
    abbiamo circa {number} ore, più o meno {number} ore
  set_up_hear_half_hours: >-
    {number} ore e mezza, {number} ore e mezzo, circa {number} ore e mezza,
    abbiamo {number} ore e mezza, {number} e mezza, {number} e mezzo, {number} ore e trenta
  # Each length in minutes, then its wordings. 0 is no limit.
  set_up_hear_minutes: >-
    120, due ore, un paio d'ore, un paio di ore, centoventi minuti;
    0, nessun limite, senza limiti, senza limite, nessun limite di tempo, senza limiti di tempo,
    non abbiamo limiti, tutta la sera, tutta la serata, tutta la notte, quanto serve,
    quanto ci vuole, il tempo che ci vuole, non abbiamo fretta, non lo so, non so;
    20, venti minuti;
    30, mezz'ora, mezzora, mezza ora, una mezz'ora, trenta minuti;
    40, quaranta minuti;
    45, tre quarti d'ora, quarantacinque minuti;
    50, cinquanta minuti;
    60, un'ora, un'oretta, circa un'ora, abbiamo un'ora, sessanta minuti;
    75, un'ora e un quarto, settantacinque minuti;
    80, ottanta minuti, un'ora e venti;
    90, un'ora e mezza, un'ora e mezzo, circa un'ora e mezza, abbiamo un'ora e mezza,
    un'ora e trenta, novanta minuti, novanta;
    100, cento minuti;
    105, un'ora e tre quarti, due ore meno un quarto;
    135, due ore e un quarto;
    165, due ore e tre quarti, tre ore meno un quarto;
    420, sette ore;
    480, otto ore
  set_up_hear_units: ore, minuti

  # A count, a length or a goal may also be put together from the words below, with any number.
  # An answer that holds a word which is in none of them, and is no filler, is asked for again.
  set_up_hear_hour_words: ore, ora, oretta, orette, h
  set_up_hear_minute_words: minuti, minuto, min, m
  set_up_hear_articles: un, una
  set_up_hear_and: e, ed, più, e le
  set_up_hear_point: virgola, punto
  set_up_hear_or: o, oppure, a, alle
  set_up_hear_between: tra, fra, tra le, fra le, da, dalle, tra i, fra i
  set_up_hear_not: non
  # Each value, then its wordings. A recogniser may split the hundreds, or join "mezz'ora".
  set_up_hear_amounts: >-
    1/2, mezza, mezzo, mezz; 1/4, quarto, quarti; 1, un segnale, un solo segnale; 2, paio;
    6, mezza dozzina; 12, dozzina; 20, ventina; 30, trentina, mezzora, mezzoretta; 40, quarantina;
    50, cinquantina; 100, centinaio; 110, cento dieci; 120, cento venti; 130, cento trenta;
    140, cento quaranta; 150, cento cinquanta; 160, cento sessanta; 180, cento ottanta, centoottanta
  set_up_hear_roughly: >-
    circa, all'incirca, pressappoco, quasi, forse, magari, probabilmente, anche, almeno, al massimo,
    massimo, al più, fino a, più di, non più di, non oltre, sulle, sui, intorno alle, intorno ai
  set_up_hear_repairs: >-
    anzi, scusa, cioè, volevo dire, voglio dire, no aspetta, facciamo, fai, meglio, o meglio,
    piuttosto, ma, ops, mi correggo
  set_up_hear_people: >-
    soldato, soldati, giocatore, giocatori, giocatrici, persone, uomini, caduti, di noi, in, siamo,
    saremo, sono, ci sono, giochiamo in, giocano, più me, più io, oltre a me, senza di me, senza me,
    a parte me, escluso me, esclusa me, me escluso, me esclusa, senza contare me, senza contarmi,
    più il marconista, oltre al marconista
  set_up_hear_goal_words: >-
    obiettivo, l'obiettivo è, obiettivo a, giochiamo a, giochiamo fino a, arriviamo a, andiamo a,
    si vince a, si vince con, per vincere, teniamo, tieni, lasciamo, lascia, restiamo a,
    rimaniamo a, in sintonia, segnale, segnali, carta, carte
  set_up_hear_padding: >-
    di, d, abbiamo, ho, avremo, va bene, allora, dunque, direi, diciamo, credo, penso, mi sa,
    grazie, solo, soltanto, esatte, esatti, in tutto, in totale, più o meno, su per giù, suppergiù,
    o giù di lì, abbondanti, abbondante, scarse, scarsa, buone, buona, tempo, a disposizione

  # The ears are shown this before they write down such an answer, so that they expect one.
  set_up_hear_primer: >-
    Due ore. Circa novanta minuti. Un'ora e mezza. Siamo in quattro. Nessun limite.

  set_up_hear_headset: >-
    con l'auricolare, auricolare, un auricolare, ho l'auricolare, ho un auricolare, gli auricolari,
    ho gli auricolari, cuffie, le cuffie, con le cuffie, ho le cuffie, ce l'ho, sì ce l'ho, lo uso,
    ce l'ho già
  set_up_hear_no_headset: >-
    senza auricolare, niente auricolare, nessun auricolare, senza cuffie, niente cuffie, senza,
    non ce l'ho, non ho l'auricolare, non ho le cuffie, non lo uso, solo l'altoparlante,
    solo altoparlante, solo la cassa, solo le casse
  set_up_hear_operator: >-
    con il marconista, col marconista, con un marconista, abbiamo un marconista, c'è il marconista,
    il marconista sono io, sono io il marconista, faccio io il marconista, lo faccio io, sono io, io
  set_up_hear_no_operator: >-
    senza marconista, senza il marconista, niente marconista, nessun marconista,
    non c'è il marconista, non abbiamo un marconista, nessuno, fallo tu, fai tu, conduci tu,
    pensaci tu, giochiamo tutti, vogliamo giocare tutti, tutti soldati
  set_up_hear_old_game: >-
    partita vecchia, vecchia partita, la partita vecchia, la vecchia partita, la vecchia,
    quella vecchia, quella di prima, continua, continuiamo, riprendiamo
  set_up_hear_new_game: >-
    partita nuova, nuova partita, una partita nuova, una nuova partita, nuova, una nuova, la nuova,
    quella nuova, ricomincia, ricominciamo, da capo, ricominciamo da capo
