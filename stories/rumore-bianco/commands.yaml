# What the operator says. The first wording of each is the one that is taught.
commands:
  over: [passo, basso]  # an Italian "p" has no puff of air, so Whisper often hears a "b"
  out: chiudo
  down: "{soldier} a terra"
  is_it: "{soldier} sta sotto"
  guessed_right: ha indovinato
  guessed_wrong: ha sbagliato
  is_sergeant: "{soldier} sergente"
  transmit: trasmetti
  memento: memento
  takes: "{soldier} prende {signal}"
  nobody: [nessun vincitore, nessuno]
  trade: scambio
  trade_with: "scambio con {soldier}"
  trade_giving: "scambio con {soldier} cedendo {signal}"
  answer: "{soldier}"
  no_trade: niente scambio
  skip_story: salta la storia
  answers: leggi gli appunti
  answer_that: dai la risposta
  say_again: ripeti
  what_now: istruzioni
  status: situazione
  stand_by: intervallo
  resume: riprendi il gioco
  correction: rettifica
  roll_call: appello
  holds: "{soldier} possiede {signals}"
  holds_nothing: "{soldier} a mani vuote"
  has_left: "{soldier} in congedo"
  is_back: "{soldier} rientra"
  wins: "vince {soldier}"
  cut: cut cut
  over_and_out: passo e chiudo
  confirm: confermo
  cancel: annulla
  affirm: [sì, si, affermativo]
  deny: ["no", negativo]
  time_check: controllo orario
  last_transmission: ultima trasmissione
  goal: "obiettivo {number}"
  louder: alza il volume
  softer: volume basso
  static_off: togli il fruscio
  static_on: accendi il fruscio
  sound_off: prova delle voci
  new_operator: nuovo marconista
  new_kit: carte nuove
  going_out: esco dalla stanza
  back: [sono di ritorno]
  open_deck: mazzo aperto
  gets_it: "votiamo {soldier}"
  tie: "{soldier} pari con {signal}"
  go_back: torna indietro
  slower: rallenta
  faster: accelera
  avoid: ["niente storie di {theme}", "evita {theme}"]
  tell: "racconta {story}"
  sum_up: riassumi
  pass: cedo il turno
  redraw: un altro oggetto
  out_of_time: tempo scaduto
  instead: "anzi {soldier}"
lines:
  codes: alfa, bravo, charlie, delta, eco, foxtrot
  command_prefix: comando
