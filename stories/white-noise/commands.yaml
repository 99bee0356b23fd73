# What the operator says. The first wording of each is the one the machine teaches.
# {soldier} and {signal} stand for a Code, {signals} for a run of Codes, {number} for a number word.
# {theme} is a theme of the stories, and {story} is a title.
commands:
  over: over
  out: out
  down: "{soldier} down"
  is_it: "{soldier} is it"
  guessed_right: guessed right
  guessed_wrong: guessed wrong
  is_sergeant: "{soldier} is sergeant"
  transmit: transmit
  memento: memento
  takes: "{soldier} takes {signal}"
  nobody: [nobody got it, nobody]
  trade: trade
  trade_with: "trade with {soldier}"
  trade_giving: "trade with {soldier} giving {signal}"
  answer: "{soldier}"
  no_trade: no trade
  skip_story: skip story
  answers: story notes
  answer_that: answer that
  say_again: say again
  what_now: what now
  status: status
  stand_by: stand by
  resume: resume
  correction: correction
  roll_call: roll call
  holds: "{soldier} holds {signals}"
  holds_nothing: "{soldier} holds nothing"
  has_left: "{soldier} has left"
  is_back: "{soldier} is back"
  wins: "{soldier} wins"
  cut: cut cut
  over_and_out: over and out
  confirm: confirm
  cancel: cancel
  affirm: ["yes", affirmative]
  deny: ["no", negative]
  time_check: time check
  last_transmission: last transmission
  goal: "goal is {number}"
  louder: louder
  softer: softer
  static_off: static off
  static_on: static on
  sound_off: sound off
  new_operator: new operator
  new_kit: new kit
  going_out: going out
  back: ["I'm back", I am back]
  open_deck: the deck is open
  gets_it: "{soldier} gets it"
  tie: "{soldier} ties with {signal}"
  go_back: go back
  slower: slower
  faster: faster
  avoid: ["no stories about {theme}", "avoid {theme}"]
  tell: "tell {story}"
  sum_up: sum up
  pass: pass
  redraw: another memento
  out_of_time: "we're out of time"
  instead: "no sorry {soldier}"
lines:
  codes: alpha, bravo, charlie, delta, echo, foxtrot
  # It goes before a new command whose words a pack already uses for another.
  command_prefix: command
