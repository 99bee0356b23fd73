# What the machine says when it has half a command, or none.
lines:
  # The rest of a command.
  ask_soldier: Which soldier?
  ask_winner: Who gets it?
  ask_partner: With whom?
  ask_memento: Which Memento is it? Name the object, or its number.
  ask_memento_again: I cannot tell which that is. Give me the number on its card, or the Code.
  ask_signal: I have no kit for this company. Which Code is on the Signal?
  ask_number: What is the goal to be? Say a number.
  ask_tied: Who is level? Give me their Codes.
  ask_hand: What does {soldier} hold? Say each Code, or nothing.

  # He has tried twice.
  you_could_say: You could say {first}, or {second}.

  # An award by touch.
  # This one is only taught, and only if the paraphrases understand it. {memento} has no article.
  award_by_object: "{soldier} gets the {memento}"
  award_by_number: "{soldier} gets number {number}"
  refuse_already_won: Number {number} has been won already. Name another Memento, or say {say_correction}.
  refuse_no_such_card: The kit has no number {number}. Name the object, or say for example {say_takes}.

  # The set is running the room, and could not hear a stop.
  mic_silent_pause: The microphone is silent, so the game is paused. Switch it on, and say something. To play on by keyboard, type {say_resume}.

  # What the table asks of the storyteller.
  ask_theme: Which subject? I can leave out {themes}.
  theme_avoided: There will be no stories about {theme}.
  story_chosen: "{story} will be the next story."
  refuse_story_barred: That story has been left out of this evening. Name another, or say {say_transmit}.
  refuse_nothing_to_sum_up: I will not go over that story. For the next step, ask me {say_what_now}.
  refuse_slower: That is as slow as I go. To hear a story in brief, say {say_sum_up}.
  refuse_faster: That is as fast as I go. To leave a story, say {say_skip_story}.
  thread_ends: >-
    The last day cannot go on without that chapter, so I will leave out the rest. The Epilogue will
    still say how it ended.
  thread_ends_untold: I will leave out the rest of the last day, and the Epilogue will not speak of it.
  offer_last: I can make this the last round, and the leader wins. Shall I? Answer {say_affirm} or {say_deny}.
  memento_put_back: Put that one back, and draw another.
