# What the machine says when it has half a command, or none.
lines:
  # The rest of a command.
  ask_soldier: Quale soldato?
  ask_winner: Chi lo prende?
  ask_partner: Con chi?
  ask_memento: Di quale Memento si tratta? Dimmi l'oggetto, o il suo numero.
  ask_memento_again: Non capisco qual è. Dammi il numero della sua carta, oppure il Codice.
  ask_signal: Non ho un kit per questa compagnia. Che Codice c'è sul Segnale?
  ask_number: Che obiettivo mettiamo? Dimmi un numero.
  ask_tied: Chi è a pari merito? Dammi i loro Codici.
  ask_hand: Che cos'ha in mano {soldier}? Dimmi i Codici uno per uno, oppure di' la parola niente.

  # He has tried twice.
  you_could_say: Puoi dire {first}, oppure {second}.

  # An award by touch.
  # These two are only taught, and only if the paraphrases understand them.
  award_by_object: "{soldier} prende {memento}"
  award_by_number: "{soldier} prende il numero {number}"
  refuse_already_won: >-
    Il numero {number} è già stato vinto. Dimmi un altro Memento, oppure di' {say_correction}.
  refuse_no_such_card: >-
    Nel kit non c'è il numero {number}. Dimmi l'oggetto, oppure di' per esempio {say_takes}.

  # The set is running the room, and could not hear a stop.
  mic_silent_pause: >-
    Il microfono è muto, quindi la partita è ferma. Accendilo, e di' qualcosa. Per continuare con la
    tastiera, scrivi {say_resume}.

  # What the table asks of the storyteller.
  ask_theme: Quale tema? Posso lasciare fuori {themes}.
  theme_avoided: "Lascio fuori questo tema: {theme}."
  story_chosen: "La prossima storia sarà: {story}."
  refuse_story_barred: >-
    Quella storia stasera resta fuori. Dimmene un'altra, oppure di' {say_transmit}.
  refuse_nothing_to_sum_up: >-
    Su quella storia non ci torno. Per sapere che fare, dimmi {say_what_now}.
  refuse_slower: Più adagio di così non vado. Per sentire una storia in breve, di' {say_sum_up}.
  refuse_faster: Più in fretta di così non vado. Per cambiare storia, di' {say_skip_story}.
  thread_ends: >-
    Senza quel capitolo l'ultimo giorno non sta in piedi, quindi lascio fuori anche il resto.
    L'Epilogo dirà lo stesso com'è finita.
  thread_ends_untold: Lascio fuori il resto dell'ultimo giorno, e l'Epilogo non ne parlerà.
  offer_last: >-
    Questo può essere l'ultimo giro, e vince chi è in testa. Facciamo così? Rispondi {say_affirm} o
    {say_deny}.
  memento_put_back: Quello rimettilo nella scatola, e pescane un altro.
