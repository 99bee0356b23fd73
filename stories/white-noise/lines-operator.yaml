# What the machine says to the operator. With one speaker the room hears all but the hints, softly.
lines:
  # Small parts of other lines.
  numbers: one, two, three, four, five, six
  any_code: Code
  list: "{others} and {last}"

  # What to do next. The full form is given until he has done the step twice. The brief one comes
  # when he hesitates, so it must make sense by itself.
  next_briefing: >-
    Operator, this voice is for you. Whenever you are lost, ask me {say_what_now}. To take back a
    mistake, yours or mine, say {say_correction}. When they are all lying down, say {say_over}.
  brief_briefing: Say {say_over} to begin.
  next_crawl: Say {say_over} and I pick who falls. Or point at a man and say, for example, {say_down}.
  brief_crawl: Say {say_over} for the next.
  next_crawl_done: Say {say_out} for the next drill.
  brief_crawl_done: Say {say_out} to move on.
  next_slap: Tell me {say_guessed_right} or {say_guessed_wrong}. When they have had enough, say {say_out}.
  brief_slap: Say {say_out} to finish.
  next_march: Say {say_over} to change Sergeant, and {say_out} to halt.
  brief_march: Say {say_out} to halt.
  next_rules: Answer their questions, then say {say_over}.
  brief_rules: Say {say_over} to begin.
  next_whisper: Go and get a Memento, and keep it hidden. When you are ready, say {say_transmit}. If you leave the room in a Reception, say {say_going_out}, and I will run it.
  brief_whisper: Say {say_transmit} when ready.
  next_rank: Say {say_trade} to call for offers. If there are none, say {say_no_trade}. To move on, say {say_transmit}.
  brief_rank: Say {say_trade} or {say_no_trade}.
  next_unbooked: Say {say_over} for the next step. When somebody has enough Attuned Signals, say {say_over_and_out}.
  brief_unbooked: Say {say_over} to go on.
  next_offers: With whom does he trade? Say the soldier's Code, or say {say_no_trade}.
  brief_offers: Say who he trades with, or say {say_no_trade}.
  next_giving: Which Signal did the Sergeant give? Say the Code on it.
  brief_giving: Which Signal did he give?
  next_scapegoat: Tell me who, for example {say_is_it}. Or say {say_transmit} to move on.
  brief_scapegoat: Who is it? For example, {say_is_it}.
  next_guess: Tell me {say_guessed_right} or {say_guessed_wrong}.
  brief_guess: Right or wrong?
  next_waiting: Fetch the next Memento. When you are ready, say {say_transmit}.
  brief_waiting: Say {say_transmit} when ready.
  next_roll_call: Give me each hand that is wrong, like this. {say_holds}. Or {say_holds_nothing}. Say {say_over} when done.
  brief_roll_call: Another hand, or say {say_over}.
  next_story: Take their questions, or after one, say {say_answer_that}. Then show the object, and say {say_memento}.
  brief_story: When they have no more questions, say {say_memento}.
  next_contest: Give it to the best story. Tell me the soldier and the Code on the Signal, for example {say_takes}.
  next_contest_kit: Give it to the best story. Tell me who gets what, for example {award}. I know its Code.
  brief_contest: When you have chosen, tell me who takes what.
  next_missing_award: >-
    I have no award for this Memento. Who got it? If it was not given, say {say_nobody}. If you do not
    know, say {say_out} again.
  brief_missing_award: Who got the Memento?
  next_awarded: Put the Memento away, then say {say_out}.
  brief_awarded: Say {say_out} when ready.
  next_message: When you have heard his Message, say {say_out}.
  brief_message: After his Message, say {say_out}.
  next_won: When you are ready, say {say_out}.
  brief_won: Say {say_out} when ready.
  next_unnamed: >-
    Tell me who it is, for example {say_wins}. If there are two, name one straight after the other.
    Or say {say_over}, and hand him his Name.
  brief_unnamed: Tell me who wins.
  when_read: Operator, when the card has been read, say {say_over}.
  before_epilogue: Operator, this ends in silence. Let it last, and then say {say_out}.
  next_epilogue: Let the silence last. Then say {say_out}.
  brief_epilogue: Say {say_out} when ready.
  next_debrief: When everyone has had their say, finish with {say_over_and_out}.
  brief_debrief: Finish with {say_over_and_out}.
  next_confirm: Go to the Epilogue now? Say {say_confirm} or {say_cancel}.
  brief_confirm: Say {say_confirm} or {say_cancel}.
  next_confirm_close: Finish here? Say {say_confirm} or {say_cancel}.
  brief_confirm_close: Say {say_confirm} or {say_cancel}.
  what_now_more: Ask again for more.
  also_live: You can also say {phrases}.
  always_live: At any time you have {say_status}, {say_say_again}, {say_correction} and {say_stand_by}.

  # Read-backs. With one speaker, an entry that the fiction confirms is read back only on the screen.
  read_back: "{entry}."
  trade_read_back: "{soldier} trades with {partner}, giving {signal}."
  corrected: "I have taken back: {entry}."
  corrected_award: I have taken back the award to {soldier}.
  corrected_step: We go back a step.
  deck_is_open: The deck is open. I will take any number of any Code.
  cancelled: We carry on.
  has_left: >-
    Set aside every Signal marked {soldier} that he holds or that is still in the box. Put his other
    Signals back with their Mementos, to be won again. The other players keep what they hold.
  is_back: Return the Signals marked {soldier} to the box. He starts with an empty hand.

  # Refusals. Each says what would work.
  refuse_not_now: That does not apply now. Ask me {say_what_now}.
  refuse_nothing_to_correct: There is nothing to take back. For the next step, ask me {say_what_now}.
  refuse_has_left: "{soldier} is no longer playing. Name another soldier or, if he has returned, say {say_is_back}."
  refuse_never_left: "{soldier} never left. To hear who is playing, ask for {say_status}."
  refuse_too_few: The game needs two soldiers. To finish, say {say_over_and_out}.
  refuse_already_down: "{soldier} is already down. Name another soldier, or say {say_over}."
  refuse_none_left: All the {signal} Signals have been won. Check the card and tell me again. If it is right, say {say_out}, and take a {say_roll_call}. If the Relatives have written more, say {say_open_deck}.
  refuse_too_many: That would make {count} {signal} Signals, and there are not so many. Count that hand and tell me again, or say {say_over} to leave it.
  refuse_already_awarded: This Memento has gone to {soldier}. To change that, say {say_correction}.
  refuse_already_traded: This Reception has had its trade. To change it, say {say_correction}. To move on, say {say_transmit}.
  refuse_no_sergeant: Nobody holds a Signal, so there is no Sergeant. Say {say_transmit} to move on, or take a {say_roll_call} if I am wrong.
  refuse_no_books: I do not know the hands. Give me a {say_roll_call}, or say {say_over}.
  refuse_trade_with_himself: "{soldier} is the Sergeant. Name the other soldier, for example {say_trade_with}."
  refuse_holds_no: "{soldier} holds no {signal}. Give me another Code. If I am wrong, take a {say_roll_call} in a Reception."
  refuse_nothing_to_give: "{soldier} holds no Unattuned Signal. Name his scapegoat, for example {say_is_it}, or take a {say_roll_call} if I am wrong."
  refuse_giving_attuned: "{soldier} cannot give away an Attuned Signal. Tell me the one he gave, like this. {say_trade_giving}."
  refuse_sergeant_scapegoat: "{soldier} is the Sergeant, and cannot be the scapegoat. Name another soldier, for example {say_is_it}."
  refuse_not_the_card: This vote is for number {number}. Just tell me who won it, for example {say_gets_it}.
  refuse_goal_beyond_the_kit: This kit has only {count} Signals for each Code. Choose a lower goal, or say {say_open_deck}.
  refuse_goal: The goal must be from one to six. Say, for example, {say_goal}.

  # Where the game is.
  in_briefing: We are in the briefing.
  in_crawl: We are in the Crawl.
  in_slap: We are playing Slap the Soldier.
  in_march: We are on the March.
  in_rules: We are at the rules.
  in_sound_off: Each soldier is answering to his Code. To skip that, say {say_over}.
  in_reception: We are in a Reception.
  in_transmission: We are in Transmission {count}.
  in_epilogue: We are in the Epilogue.
  in_debrief: We are in the debrief.
  status_nothing: "{soldier} has no Signals."
  status_one: "{soldier} has one Signal."
  status_count: "{soldier} has {count} Signals."
  status_hand: "{soldier} holds {signals}, with {count} Attuned."
  status_deck: Signals left in the box, {count}. The goal is {goal}.
  status_open_deck: The deck is open. The goal is {goal}.
  status_sergeant: The Sergeant is {soldier}.

  # Hints, for the headset alone.
  hint_won_least: Fewest Mementos so far, {soldiers}.
  hint_picked_on: "So far, {soldier} was the scapegoat {count} times. See that the player is all right."
  hint_move_on: That is {count} wrong guesses. You could move on with {say_transmit}.
  hint_has_won: That wins it for {soldiers}. The Epilogue comes next.
  hint_would_win: The Name would go to {soldiers}. To name the winner yourself, say for example {say_wins}.
  hint_sound_off: Note who is who. To skip this, say {say_over}.
  hint_say_name: Say the Name of {soldier} now.

  # The story, for the operator.
  story_cues: Tell this one your own way. It is called {title}.
  story_answer: If they ask, {ask} You could say, {answer}
  story_no_notes: I have no notes on this story. Make it up.
  story_missing: The story you were on is no longer in the pack. Say {say_skip_story} for another.
  story_none_left: I have no other story. Tell one of your own, or go straight to the Memento.

  # Pacing.
  time_begun: You have only just begun.
  time_elapsed: You have played {minutes} minutes.
  time_forecast: The Epilogue is likely in {minutes} minutes, and probably between {early} and {late}.
  time_open_deck: With an open deck, I assume that the Signals never run out, and that every Code is as likely as any other.
  time_fits: The slot has {minutes} minutes left. That should do.
  time_short: The slot has {minutes} minutes left, so you may run late.
  time_up: The slot is used up.
  time_cannot_fit: A goal of {goal} usually takes about {minutes} minutes, and the slot is {slot}.
  remedy_contests: Shorter contests should be enough.
  remedy_goal: A lower goal would fit. To announce that house rule, say {command}.
  remedy_clock: I will call the last Transmission when time is nearly up.
  remedy_last: To announce the house rule that ends it, say {say_last_transmission}.

  # The kit.
  which_kit: We are playing with the printed kit. It is deal {seed}, box {box}.
  which_kit_none: We are playing with no printed kit, so give me the Code on each Signal.
  which_kit_kept: Another kit has been printed, but we keep to deal {seed}, box {box}. To change, say {say_new_kit}.
  which_kit_offer: >-
    A kit has been printed for this company. It is deal {seed}, box {box}. Are those the cards on the
    table? Answer {say_affirm} or {say_deny}.
  which_kit_recount: If a Code in my books is wrong, take a {say_roll_call} in a Reception.

  # The set itself.
  resumed: The game is back.
  prompter_opens: >-
    I will feed you your lines, a few words at a time. Say each to the room, and I will go on. When
    I tell you what to say to me, keep that to yourself.
  last_entry: "The last entry was: {entry}."
  last_entry_award: The last entry was the award to {soldier}.
  old_game: There is an unfinished game from another day.
  earlier_game: There is an unfinished game from earlier today.
  offer_old_game: Say {say_resume} to go on with it, or {say_deny} to start a new one.
  stopped: Stopped. Say {say_resume} to go on. To change the story first, say {say_skip_story}.
  standing_by: Standing by. Say {say_resume} to go on.
  not_a_command: That is not a command. Type "{say_what_now}" to see what is.
  did_you_say: Did you say {phrase}? Answer {say_affirm} or {say_deny}.
  new_operator_ask: Shall I learn a new operator's voice? Answer {say_affirm} or {say_deny}.
  new_operator: The set is yours. I will learn your voice from the next few commands.
  trouble_command: Something went wrong with that command, but the game is safe.
  trouble_saving: I cannot save the game. We can play on, but do not close the laptop.
  trouble_torn: The last entry was cut off, and I have dropped it.
  trouble_damaged: The saved game was damaged. I have kept the file, and recovered what came before the damage. Check the hands with {say_status}.
  trouble_unreadable: The saved game could not be read. I have kept the file, and started a new game.
  trouble_pack: I cannot open this game's pack, so I am using my own.
  trouble_prepared: I could not read the evening that you prepared, so no subject has been left out. The screen says why.
  trouble_kits: My record of printed kits is damaged, so I do not know your cards. Give me each Code as it is won.
  trouble_no_headset: I cannot use the headset, so everyone will hear what I tell you. The screen says why.
  trouble_ears: I cannot listen tonight, so please type your commands.
  mic_lost: I have lost the microphone. The keyboard still works.
  mic_lost_pause: I have lost the microphone, so the game is paused until it is back. To play on by keyboard, type {say_resume}.
  mic_silent: The microphone is silent. Make sure it is switched on, and has permission.
  mic_back: The microphone is back.
  room_lost: I have lost the speaker. I will wait for it.
  room_back: The speaker is back.
  headset_lost: I have lost the headset. I am holding your lines.
  headset_back: The headset is back.
