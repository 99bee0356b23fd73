# The questions before a new game. Each has a second wording, for when its answer was missed.
lines:
  set_up_opens: A new game. First, a few questions. To skip them, say {say_over}.
  set_up_themes: To leave out a subject, now or in play, say for example {say_avoid}.
  set_up_prepared: You have prepared an evening for {count} soldiers and an operator, with {slot} and a goal of {goal}. {stories} Is that right?
  set_up_prepared_no_operator: You have prepared an evening for {count} soldiers and no operator, with {slot} and a goal of {goal}. {stories} Is that right?
  set_up_prepared_own: The stories include {items}.
  set_up_prepared_avoid: There will be no stories about {items}.
  set_up_prepared_help: Say {say_affirm} to begin, or {say_deny} to change the company or the time.
  set_up_short: That is a short slot. I will shorten the warm-up and the turns, and end by the clock.
  set_up_kit: The kit that you printed last is for {codes}, with a goal of {goal}. Are you playing with that?
  set_up_kit_help: If those cards are on the table, say {say_affirm}. For another company, say {say_deny}.
  set_up_no_kit: >-
    No kit has been printed on this computer. You need a sheet for each soldier, and objects with
    Signal cards. If you have none, the command radio prepare makes them. With those, I can also run the
    game with no operator.
  set_up_operator: Will somebody play the radio operator? If not, I will run the evening, and you can all be soldiers.
  set_up_operator_help: If one of you will stay out of the company and run the game, say {say_affirm}. To leave it to me, say {say_deny}.
  set_up_needs_a_kit: >-
    To run the game myself I must know the cards. Close this, make a kit with the command radio
    print, and start me again. Or we can go on with an operator.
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
  set_up_check_poor: That is a start, and I will learn more as we play. It would help to bring the microphone closer.
  set_up_ready: That is {count} soldiers, {slot}, and a goal of {goal}. Is that right?
  set_up_ready_no_operator: That is {count} soldiers, no operator, {slot}, and a goal of {goal}. Is that right?
  set_up_ready_help: Say {say_affirm} to go on, or {say_deny} to answer again.
  set_up_overrun: That may overrun. When time is short, say {say_last_transmission}.
  set_up_minutes: "{minutes} minutes"
  set_up_no_limit: no time limit
  set_up_stuck: You can also type your answer and press Enter. {say_correction} goes back a question, and {say_over} skips the rest.
  set_up_not_an_answer: I did not understand that.
  set_up_no_headset: I found no headset, so we will play with one speaker.
  set_up_other_game: There is an unfinished game, for {count} soldiers and a goal of {goal}.
  set_up_kept: It is kept either way.
  set_up_offer_help: Which game shall we play? Say, or type, old game or new game.
  set_up_no_prompter: With no headset I cannot prompt you, so I will speak the lines.

  # What he may answer, with commas between. These are listened for, and never said.
  # {number} is a word from `numbers`. The screen shows the first of each as an example.
  set_up_hear_affirm: >-
    yeah, yep, sure, yes please, yes we are, yes I will, yes it is, we are, that's right,
    yes that's right, right, correct, all right, okay, go ahead, sounds good, let's do it
  set_up_hear_deny: nope, no thanks, no thank you, no we're not, not now, skip it, wrong, that's wrong
  set_up_hear_number: "{number}"
  set_up_hear_count: >-
    {number} players, {number} soldiers, {number} people, {number} fallen, {number} of us,
    {number} of them, just {number}, there are {number}, there are {number} of us,
    there are {number} players, we are {number}, we're {number}, we have {number},
    we have {number} players, {number} plus me
  set_up_hear_hours: >-
    {number} hours, about {number} hours, we have {number} hours, we've got {number} hours,
    we have about {number} hours
  set_up_hear_half_hours: >-
    {number} and a half hours, about {number} and a half hours, {number} hours and a half,
    {number} and a half, {number} hours thirty
  # Each length in minutes, then its wordings. 0 is no limit.
  set_up_hear_minutes: >-
    120, two hours, a couple of hours;
    0, no limit, no time limit, all night, all evening, the whole evening, as long as it takes, I don't know;
    20, twenty minutes;
    30, half an hour, thirty minutes;
    40, forty minutes;
    45, forty five minutes, three quarters of an hour;
    50, fifty minutes;
    60, an hour, one hour, about an hour, we have an hour, sixty minutes;
    75, an hour and a quarter, seventy five minutes;
    80, eighty minutes;
    90, an hour and a half, hour and a half, about an hour and a half, we have an hour and a half, ninety minutes, ninety;
    100, a hundred minutes;
    420, seven hours;
    480, eight hours
  set_up_hear_units: hours, minutes

  # A count, a length or a goal may also be put together from the words below, with any number.
  # An answer that holds a word which is in none of them, and is no filler, is asked for again.
  set_up_hear_hour_words: hours, hour, h, hr, hrs
  set_up_hear_minute_words: minutes, minute, m, min, mins, mn
  set_up_hear_articles: a, an
  set_up_hear_and: and, plus, also, too, n
  set_up_hear_point: point
  set_up_hear_or: or, to
  set_up_hear_between: between
  set_up_hear_not: not
  # Each value, then its wordings.
  set_up_hear_amounts: >-
    1/2, half; 1/4, quarter, quarters; 2, couple; 6, half a dozen; 12, dozen
  set_up_hear_roughly: >-
    about, around, roughly, approximately, approx, maybe, perhaps, probably, possibly, hopefully,
    at least, at most, up to, no more than, not more than
  set_up_hear_repairs: >-
    sorry, actually, I mean, I meant, no wait, make it, make that, rather, or rather, but, oops
  set_up_hear_people: >-
    player, players, soldier, soldiers, people, persons, men, fallen, of us, of them, not counting me,
    not counting myself, not including me, without me, besides me, apart from me, plus me, plus myself
  set_up_hear_goal_words: >-
    goal, goal of, target, play to, play up to, playing to, go to, first to, to win, wins, keep, stay at,
    stick with, attuned, signal, signals, card, cards
  set_up_hear_padding: >-
    we are, all right, got, I think, I guess, I reckon, I suppose, I'd say, let's, let's say, say, can do,
    let's do, thank you, exactly, in total, total, maximum, or thereabouts, give or take, more or less,
    slot, long, available, should be, ish

  # The ears are shown this before they write down such an answer, so that they expect one.
  set_up_hear_primer: Two hours. About ninety minutes. An hour and a half. Four of us. No limit.

  set_up_hear_headset: >-
    a headset, headset, yes a headset, with a headset, I have a headset, I have one, I will, I do,
    headphones, I have headphones, I've got one, I've got one on, I'm wearing one
  set_up_hear_no_headset: >-
    no headset, no headphones, without, without a headset, I don't have one, I don't have a headset,
    I won't, one speaker, just the speaker, speaker only
  set_up_hear_operator: >-
    an operator, with an operator, we have an operator, I am the operator, I'm the operator,
    I'll be the operator, I'll do it, I am, me
  set_up_hear_no_operator: >-
    no operator, without an operator, we have no operator, there is no operator, nobody, no one,
    you do it, you run it, we're all playing, we all want to play
  set_up_hear_old_game: old game, the old game, the old one, go on, go on with it, carry on, continue
  set_up_hear_new_game: >-
    new game, new, a new game, a new one, new one, start a new game, start a new one, start again,
    start over
