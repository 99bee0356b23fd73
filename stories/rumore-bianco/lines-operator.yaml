# What the machine says to the operator. With one speaker the room hears all but the hints, softly.
lines:
  # Small parts of other lines.
  numbers: uno, due, tre, quattro, cinque, sei
  any_code: Codice
  list: "{others} e {last}"

  # What to do next. The brief form comes when he hesitates, so it must make sense by itself.
  next_briefing: >-
    Marconista, questa voce è per te. Se ti perdi, dimmi {say_what_now}. Per correggere un errore,
    tuo o mio, dimmi {say_correction}. Quando sono tutti sdraiati, di' {say_over}.
  brief_briefing: Per cominciare, di' {say_over}.
  next_crawl: >-
    Di' {say_over}, e scelgo io chi cade. Oppure indica un soldato e di', per esempio, {say_down}.
  brief_crawl: Per il prossimo, di' {say_over}.
  next_crawl_done: Per la prossima esercitazione, di' {say_out}.
  brief_crawl_done: Per andare avanti, di' {say_out}.
  next_slap: >-
    Dimmi {say_guessed_right}, oppure {say_guessed_wrong}. Quando ne hanno abbastanza, di'
    {say_out}.
  brief_slap: Per finire, di' {say_out}.
  next_march: Per cambiare Sergente, di' {say_over}. Per dare l'alt, di' {say_out}.
  brief_march: Per dare l'alt, di' {say_out}.
  next_rules: Rispondi alle loro domande, poi di' {say_over}.
  brief_rules: Per cominciare, di' {say_over}.
  next_whisper: >-
    Vai a prendere un Memento, e tienilo nascosto. Quando sei pronto, di' {say_transmit}. Se ti
    allontani durante una Ricezione, di' {say_going_out}, e la conduco io.
  brief_whisper: Quando sei pronto, di' {say_transmit}.
  next_rank: >-
    Per chiedere le offerte, di' {say_trade}. Se non ce ne sono, di' {say_no_trade}. Per andare
    avanti, di' {say_transmit}.
  brief_rank: Dimmi {say_trade}, oppure {say_no_trade}.
  next_unbooked: >-
    Per proseguire, di' {say_over}. Quando qualcuno ha abbastanza Segnali in sintonia, di'
    {say_over_and_out}.
  brief_unbooked: Per proseguire, di' {say_over}.
  next_offers: Con chi scambia? Dimmi il Codice del soldato, oppure {say_no_trade}.
  brief_offers: Dimmi con chi scambia, oppure {say_no_trade}.
  next_giving: Quale Segnale ha ceduto il Sergente? Dimmi il Codice che c'è sopra.
  brief_giving: Quale Segnale ha ceduto?
  next_scapegoat: >-
    Dimmi a chi tocca, per esempio {say_is_it}. Oppure, per andare avanti, di' {say_transmit}.
  brief_scapegoat: A chi tocca? Per esempio, {say_is_it}.
  next_guess: Dimmi {say_guessed_right}, oppure {say_guessed_wrong}.
  brief_guess: Ha indovinato o ha sbagliato?
  next_waiting: Vai a prendere il prossimo Memento. Quando sei pronto, di' {say_transmit}.
  brief_waiting: Quando sei pronto, di' {say_transmit}.
  next_roll_call: >-
    Se i conti non tornano, dimmi le carte di un soldato alla volta, così. {say_holds}. Oppure,
    {say_holds_nothing}. Quando hai finito, di' {say_over}.
  brief_roll_call: Dimmi le carte di un altro soldato, oppure di' {say_over}.
  next_story: >-
    Rispondi tu alle domande, oppure, dopo una domanda, dimmi {say_answer_that}. Poi mostra
    l'oggetto, e di' {say_memento}.
  brief_story: Quando non hanno più domande, di' {say_memento}.
  next_contest: >-
    Il Memento va a chi racconta la storia migliore. Dimmi il soldato e il Codice del Segnale, per
    esempio {say_takes}.
  next_contest_kit: >-
    Il Memento va a chi racconta la storia migliore. Dimmi chi prende che cosa, per esempio {award}.
    Il Codice lo so io.
  brief_contest: Quando hai scelto, dimmi chi prende che cosa.
  next_missing_award: >-
    Questo Memento non mi risulta assegnato. Chi l'ha preso? Se non l'hai dato, di' {say_nobody}. Se
    non lo sai, di' ancora {say_out}.
  brief_missing_award: Chi ha preso il Memento?
  next_awarded: Metti via il Memento, poi di' {say_out}.
  brief_awarded: Quando sei pronto, di' {say_out}.
  next_message: Quando hai ascoltato il suo Messaggio, di' {say_out}.
  brief_message: Dopo il suo Messaggio, di' {say_out}.
  next_won: Quando sei pronto, di' {say_out}.
  brief_won: Quando vuoi, di' {say_out}.
  next_unnamed: >-
    Dimmi chi è, per esempio {say_wins}. Se sono due, dimmeli uno subito dopo l'altro. Oppure di'
    {say_over}, e consegnagli tu il suo Nome.
  brief_unnamed: Dimmi chi ha vinto.
  when_read: Marconista, quando hanno letto la carta, di' {say_over}.
  before_epilogue: >-
    Marconista, qui si finisce in silenzio. Non avere fretta di romperlo. Poi di' {say_out}.
  next_epilogue: Resta ancora un po' in silenzio. Poi di' {say_out}.
  brief_epilogue: Quando sei pronto, di' {say_out}.
  next_debrief: Quando tutti hanno detto la loro, concludi con {say_over_and_out}.
  brief_debrief: Concludi con {say_over_and_out}.
  next_confirm: Andiamo subito all'Epilogo? Dimmi {say_confirm}, oppure {say_cancel}.
  brief_confirm: Dimmi {say_confirm}, oppure {say_cancel}.
  next_confirm_close: Finiamo qui? Dimmi {say_confirm}, oppure {say_cancel}.
  brief_confirm_close: Dimmi {say_confirm}, oppure {say_cancel}.
  what_now_more: Per saperne di più, chiedimelo ancora.
  also_live: Puoi anche dire {phrases}.
  always_live: >-
    In ogni momento puoi dire {say_status}, {say_say_again}, {say_correction} e {say_stand_by}.

  # Read-backs.
  read_back: "{entry}."
  trade_read_back: "{soldier} scambia con {partner}, e cede {signal}."
  corrected: "Ho cancellato: {entry}."
  corrected_award: Ho cancellato il Memento vinto da {soldier}.
  corrected_step: Torniamo al punto di prima.
  deck_is_open: Il mazzo è aperto. Accetto quanti Segnali vuoi, di qualsiasi Codice.
  cancelled: Andiamo avanti.
  has_left: >-
    Metti da parte i Segnali con il Codice {soldier}, sia quelli che ha in mano lui, sia quelli
    ancora nella scatola. Gli altri suoi Segnali tornano in palio, ognuno con il suo Memento. Chi
    resta tiene quello che ha.
  is_back: Rimetti nella scatola i Segnali con il Codice {soldier}. Lui riparte da zero.

  # Refusals. Each says what would work.
  refuse_not_now: Adesso non si può. Per sapere che fare, dimmi {say_what_now}.
  refuse_nothing_to_correct: >-
    Non c'è niente da cancellare. Per sapere che fare, dimmi {say_what_now}.
  refuse_has_left: >-
    {soldier} non gioca più. Dimmi un altro soldato. Se invece è tornato, di' {say_is_back}.
  refuse_never_left: "{soldier} non è mai andato via. Per sapere chi gioca, dimmi {say_status}."
  refuse_too_few: Per giocare servono almeno due soldati. Per finire, di' {say_over_and_out}.
  refuse_already_down: "{soldier} è già caduto. Dimmi un altro soldato, oppure di' {say_over}."
  refuse_none_left: >-
    I Segnali {signal} sono già stati vinti tutti. Controlla la carta, e dimmi di nuovo il Codice.
    Se era giusto, di' {say_out}, e poi {say_roll_call}. Se i Familiari ne hanno scritti altri, di'
    {say_open_deck}.
  refuse_too_many: >-
    Così i Segnali {signal} sarebbero {count}, e non ce ne sono tanti. Riconta le sue carte, e
    dimmele di nuovo. Per lasciare tutto com'è, di' {say_over}.
  refuse_already_awarded: >-
    Questo Memento l'ha già vinto {soldier}. Per cambiare, dimmi {say_correction}.
  refuse_already_traded: >-
    In questa Ricezione c'è già stato uno scambio. Per correggere, dimmi {say_correction}. Per
    andare avanti, di' {say_transmit}.
  refuse_no_sergeant: >-
    Non c'è un Sergente, perché nessuno ha Segnali. Per andare avanti, di' {say_transmit}. Se mi
    sbaglio, di' {say_roll_call}.
  refuse_no_books: >-
    Non so che cosa hanno in mano. Per aggiornarmi, di' {say_roll_call}. Altrimenti, di' {say_over}.
  refuse_trade_with_himself: >-
    {soldier} è il Sergente. Dimmi l'altro soldato, per esempio {say_trade_with}.
  refuse_holds_no: >-
    {soldier} non ha nessun Segnale {signal}. Dammi un altro Codice. Se mi sbaglio, di'
    {say_roll_call} durante una Ricezione.
  refuse_nothing_to_give: >-
    {soldier} non ha Segnali fuori sintonia. Dimmi il suo capro espiatorio, per esempio {say_is_it}.
    Se mi sbaglio, di' {say_roll_call}.
  refuse_giving_attuned: >-
    {soldier} non può cedere un Segnale in sintonia. Dimmi quale ha ceduto, così.
    {say_trade_giving}.
  refuse_sergeant_scapegoat: >-
    {soldier} è il Sergente, e non può fare da capro espiatorio. Dimmi un altro soldato, per esempio
    {say_is_it}.
  refuse_not_the_card: >-
    Si vota per il numero {number}. Dimmi solo chi l'ha vinto, per esempio {say_gets_it}.
  refuse_goal_beyond_the_kit: >-
    Questo kit ha solo {count:un Segnale|# Segnali} per ogni Codice. Scegli un obiettivo più basso,
    oppure di' {say_open_deck}.
  refuse_goal: L'obiettivo va da uno a sei. Di', per esempio, {say_goal}.

  # Where the game is.
  in_briefing: Siamo alle consegne.
  in_crawl: Siamo all'Avanzata.
  in_slap: Stiamo giocando allo Schiaffo del soldato.
  in_march: Siamo alla Marcia.
  in_rules: Siamo alle regole.
  in_sound_off: >-
    Ogni soldato sta rispondendo al suo Codice. Per saltare questa parte, di' {say_over}.
  in_reception: Siamo in Ricezione.
  in_transmission: Siamo alla Trasmissione numero {count}.
  in_epilogue: Siamo all'Epilogo.
  in_debrief: Siamo al commiato.
  status_nothing: "{soldier} non ha Segnali."
  status_one: "{soldier} ha un Segnale."
  status_count: "{soldier} ha {count:un Segnale|# Segnali}."
  status_hand: "{soldier} ha in mano {signals}. In sintonia, {count}."
  status_deck: Segnali ancora nella scatola, {count}. L'obiettivo è {goal}.
  status_open_deck: Il mazzo è aperto. L'obiettivo è {goal}.
  status_sergeant: Il Sergente è {soldier}.

  # Hints, for the headset alone. {soldiers} may be one or several.
  hint_won_least: Chi ha vinto meno Mementi, finora? {soldiers}.
  hint_picked_on: >-
    Finora {soldier} ha fatto da capro espiatorio {count:una volta|# volte}. Assicurati che chi lo
    interpreta stia bene.
  hint_move_on: >-
    Siamo a {count:un errore|# errori}. Potresti andare avanti, dicendo {say_transmit}.
  hint_has_won: Con questo la vittoria è di {soldiers}. Poi viene l'Epilogo.
  hint_would_win: >-
    La vittoria sarebbe di {soldiers}. Se vuoi scegliere tu il vincitore, di' per esempio
    {say_wins}.
  hint_sound_off: Tieni a mente chi è chi. Per saltare questa parte, di' {say_over}.
  hint_say_name: Adesso pronuncia il Nome di {soldier}.

  # The story, for the operator.
  story_cues: Questa raccontala a modo tuo. Si intitola {title}.
  story_answer: Se ti chiedono, {ask} Puoi rispondere, {answer}
  story_no_notes: Su questa storia non ho appunti. Inventa.
  story_missing: >-
    La storia a cui eri arrivato non è più nel pacchetto. Per averne un'altra, di' {say_skip_story}.
  story_none_left: Non ho altre storie. Raccontane una tua, oppure vai dritto al Memento.

  # Pacing.
  time_begun: Avete appena cominciato.
  time_elapsed: State giocando da {minutes:un minuto|# minuti}.
  time_forecast: >-
    Prevedo l'Epilogo tra {minutes:un minuto|# minuti}. Difficile che siano meno di {early}, o più
    di {late}.
  time_open_deck: >-
    Con il mazzo aperto, faccio conto che i Segnali non finiscano mai, e che ogni Codice esca quanto
    gli altri.
  time_fits: Avete ancora {minutes:un minuto|# minuti}. Dovreste farcela.
  time_short: Avete ancora {minutes:un minuto|# minuti}. Rischiate di fare tardi.
  time_up: Il tempo che avevate è finito.
  time_cannot_fit: >-
    Con obiettivo {goal}, di solito {minutes:ci vuole circa un minuto|ci vogliono circa # minuti}, e
    voi ne avete {slot}.
  remedy_contests: Se accorci le contese per i Mementi, dovreste farcela.
  remedy_goal: >-
    Con un obiettivo più basso ce la fate. Per annunciare questa regola della casa, di' {command}.
  remedy_clock: Quando il tempo starà per finire, annuncerò io l'ultima Trasmissione.
  remedy_last: >-
    C'è una regola della casa per finire prima. Per annunciarla, di' {say_last_transmission}.

  # The kit.
  which_kit: Giochiamo con il kit stampato. Mescolata {seed}, scatola {box}.
  which_kit_none: Giochiamo senza un kit stampato, quindi dimmi tu il Codice di ogni Segnale.
  which_kit_kept: >-
    È stato stampato un altro kit, ma noi teniamo il nostro. Mescolata {seed}, scatola {box}. Per
    cambiare, di' {say_new_kit}.
  which_kit_offer: >-
    C'è un kit stampato per questa compagnia. Mescolata {seed}, scatola {box}. Sono quelle le carte
    sul tavolo? Rispondi {say_affirm} o {say_deny}.
  which_kit_recount: >-
    Se nel mio registro c'è un Codice sbagliato, di' {say_roll_call} durante una Ricezione.

  # The set itself.
  resumed: Rieccoci in partita.
  prompter_opens: >-
    Ti suggerisco le battute, poche parole alla volta. Tu dille ad alta voce, e io vado avanti.
    Quando invece ti spiego che cosa dire a me, tienilo per te.
  last_entry: "L'ultima cosa che ho segnato è: {entry}."
  last_entry_award: L'ultima cosa che ho segnato è il Memento vinto da {soldier}.
  old_game: C'è una partita dei giorni scorsi lasciata a metà.
  earlier_game: C'è una partita di oggi lasciata a metà.
  offer_old_game: Per continuarla, di' {say_resume}. Per cominciarne una nuova, di' {say_deny}.
  stopped: >-
    Tutto fermo. Per continuare, di' {say_resume}. Se prima vuoi cambiare storia, di'
    {say_skip_story}.
  standing_by: Resto in attesa. Per continuare, di' {say_resume}.
  not_a_command: Questo non è un comando. Per vedere quali sono, scrivi "{say_what_now}".
  did_you_say: Hai detto {phrase}? Rispondi {say_affirm} o {say_deny}.
  new_operator_ask: >-
    Devo imparare la voce di un altro marconista? Rispondi {say_affirm} o {say_deny}.
  new_operator: La radio è tua. Imparerò la tua voce dai prossimi comandi.
  trouble_command: Con quel comando qualcosa è andato storto, ma la partita è salva.
  trouble_saving: >-
    Non riesco a salvare la partita. Possiamo continuare, ma tieni il computer aperto e acceso.
  trouble_torn: L'ultima riga del registro era rimasta a metà, e l'ho scartata.
  trouble_damaged: >-
    La partita salvata era danneggiata. Ho conservato il file, e ho recuperato tutto fino al guasto.
    Per controllare le carte di ognuno, dimmi {say_status}.
  trouble_unreadable: >-
    La partita salvata non si legge. Ho conservato il file, e ho cominciato una partita nuova.
  trouble_pack: Non riesco ad aprire il pacchetto di questa partita, quindi uso il mio.
  trouble_prepared: >-
    Non riesco a leggere la serata che hai preparato, quindi non ho escluso nessun tema. Il motivo è
    sullo schermo.
  trouble_kits: >-
    Il mio elenco dei kit stampati è danneggiato, quindi non conosco le tue carte. Dimmi tu il
    Codice di ogni Segnale vinto.
  trouble_no_headset: >-
    Non riesco a usare l'auricolare, quindi tutti sentiranno quello che ti dico. Il motivo è sullo
    schermo.
  trouble_ears: Stasera non ci sento. I comandi dovrai scrivermeli.
  mic_lost: Non trovo più il microfono. La tastiera funziona ancora.
  mic_lost_pause: >-
    Non trovo più il microfono, e la partita resta ferma finché non torna. Per continuare con la
    tastiera, scrivi {say_resume}.
  mic_silent: Il microfono è muto. Controlla che sia acceso, e che io abbia il permesso di usarlo.
  mic_back: Il microfono è tornato.
  room_lost: Non trovo più l'altoparlante. Aspetto che torni.
  room_back: L'altoparlante è tornato.
  headset_lost: Non trovo più l'auricolare. Ti tengo da parte le battute.
  headset_back: L'auricolare è tornato.
