# The questions before a new game. Each has a second wording, for when its answer was missed.
lines:
  set_up_opens: A new game. First, a few questions. To skip them, say {say_over}.
  set_up_kit: The kit that you printed last is for {codes}, with a goal of {goal}. Are you playing with that?
  set_up_kit_help: If those cards are on the table, say {say_affirm}. For another company, say {say_deny}.
  set_up_count: How many soldiers are playing? Do not count yourself.
  set_up_count_help: I can take three to six soldiers. Just say the number.
  set_up_slot: How long do you have?
  set_up_slot_help: Say, for example, two hours, or ninety minutes, or no limit.
  set_up_goal: >-
    A soldier wins with {usual} Attuned Signals, but that takes about {needed} minutes.
    A goal of {goal} takes about {minutes}. Shall we play to {goal}?
  set_up_goal_help: Say {say_affirm} to play to {goal}, or {say_deny} to keep {usual}. Or give me a number from one to six.
  set_up_headset: Will you wear a headset, for what only you should hear?
  set_up_headset_help: If a headset is plugged in, say {say_affirm}. To play with one speaker, say {say_deny}.
  set_up_check: I have never heard you give a command. Shall we do a sound check? It takes about a minute.
  set_up_check_help: Say {say_affirm} for the sound check. Or say {say_deny}, and I will learn your voice in the warm-up.
  set_up_ready: That is {count} soldiers, {slot}, and a goal of {goal}. Is that right?
  set_up_ready_help: Say {say_affirm} to go on, or {say_deny} to answer again.
  set_up_minutes: "{minutes} minutes"
  set_up_no_limit: no time limit
  set_up_stuck: You can also type your answer and press Enter. {say_correction} goes back a question, and {say_over} skips the rest.
  set_up_not_an_answer: I did not understand that.
  set_up_no_headset: I found no headset, so we will play with one speaker.
  set_up_other_game: There is an unfinished game, for {count} soldiers and a goal of {goal}.

  # What he may answer. These are listened for, and never said. {number} is a word from `numbers`.
  set_up_hear_count: >-
    {number} players, {number} soldiers, {number} people, {number} fallen, {number} of us,
    there are {number}, there are {number} of us, we are {number}, we have {number},
    we have {number} players
  set_up_hear_hours: "{number} hours, about {number} hours, we have {number} hours"
  set_up_hear_half_hours: "{number} and a half hours, {number} hours and a half, {number} and a half"
  # Each length in minutes, then its wordings. 0 is no limit, and the first wording is the example.
  set_up_hear_minutes: >-
    120, two hours, a couple of hours;
    0, no limit, no time limit, all night, all evening, as long as it takes, I don't know;
    30, half an hour, thirty minutes;
    45, forty five minutes;
    60, an hour, one hour, about an hour, sixty minutes;
    75, an hour and a quarter;
    90, an hour and a half, hour and a half, ninety minutes
  set_up_hear_units: hours, minutes
