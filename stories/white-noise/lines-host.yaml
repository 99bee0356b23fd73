# What the set says when it runs the room: while the operator is away, or with none at all.
lines:
  # To the operator, as he goes and comes back. The account is one line of each group.
  away_message: Remember the Message from {soldier}. Carry it to his people.
  away_leaving: I have the room. When you return, say {say_back}.

  account_trade: "{soldier} was Sergeant, and traded with {partner}."
  account_no_trade: "{soldier} was Sergeant, and there was no trade."
  account_no_answer: "{soldier} is Sergeant, and nobody told me of a trade, so none is booked."
  account_no_sergeant: Nobody holds a Signal, so there was no Sergeant.
  account_unbooked: I do not know the hands, so they chose their own Sergeant.

  account_won: That wins it for {soldiers}, so say {say_out} for the Epilogue.
  account_camaraderie: They acted out your last story.
  account_right: "{soldier} was the scapegoat, and guessed right."
  account_mocked: "{soldier} was the scapegoat, and had a memory mocked."
  account_scapegoat: "{soldier} was the scapegoat, and forfeited nothing."
  account_unfinished: They had not finished, so the rest is yours.
  account_waited: They waited for you in the static.

  # A Reception.
  away_opens:
    - I am off to see your people. I'll keep one ear on the line, so speak up when I ask you something.
    - I have calls to pay. The set stays on, and it can hear you.
    - Somebody at home is asking for me. Carry on, and answer nice and loud.
    - I must step out. I have left the earpiece on the table, so speak up.
  away_holds:
    - That will do. Stay by the set, and wait for me. Whispers only.
    - Enough, now. There is only the noise until I get through again.
    - Rest there. I am with your people, and I won't be long.
    - Leave it there, and listen to the weather for a while. I'll find you.
  next_host_whisper: Keep to whispers, and wait for me.
  next_host_rank: Sergeant, hold up one Unattuned Signal.
  next_host_unbooked: Settle it among yourselves. I will move you on in a moment.
  next_host_offers: Sergeant, when you have decided, tell me who you trade with. Or say {say_no_trade}.
  brief_host_offers:
    - Well, Sergeant? Give me his Code, or say {say_no_trade}.
    - Who is it to be, Sergeant? Or is it {say_no_trade}?
    - Tell me who you trade with, Sergeant, if anyone.
  next_host_giving: Which Signal are you giving him, Sergeant? Say the Code on it.
  brief_host_giving: And the Code on the one you give?
  offers_unanswered:
    - I heard no deal, so I have written nothing down. If there was one, say {say_correction}.
    - Nothing came through, so the book stays as it was. If I missed a trade, say {say_correction}.
  next_host_scapegoat: Tell me his Code, Sergeant.
  brief_host_scapegoat: ["Which man?", Give me his Code., Let me hear who.]
  next_host_guess: When {soldier} has guessed, one of you tell me, {say_guessed_right}, or {say_guessed_wrong}.
  brief_host_guess: [Tell me how he guesses., "Right or wrong? Let me know.", Tell me if he is right or wrong.]
  scapegoat_unanswered:
    - I can't hear you, so I'll assume the worst. Let him be, now.
    - Keep it among yourselves, then. That is enough of that.
  scapegoat_let_off:
    - Wrong again, and that is enough. Let him put his hand away.
    - He will never get it. Leave the poor man be.
  next_host_camaraderie: Play it through together. I will tell you when to stop, or you can say {say_over}.
  next_host_mockery: Have your laugh, and give the Signal back. Then say {say_over}, or wait for me.
  next_host_waiting: There is nothing to do but wait. To cut that short, say {say_over}.
  next_host_won: When it has been read, say {say_over}.
  next_host_held: Wait in the static. Only the operator can open the line.
  next_host_roll_call: Give me each hand that I have wrong, like this. {say_holds}. Or {say_holds_nothing}. Then say {say_over}.
  brief_host_roll_call: Another hand, or say {say_over}.
  refuse_holds_no_away: By my book, {soldier} holds no {signal}. Give me another Code, or say {say_no_trade}, and tell the operator later.

  # The end of "what now".
  host_away: If I have misheard you, say {say_correction}. For a break, say {say_stand_by}, and then {say_resume}. The operator returns with the words {say_back}.
  host_upkeep: >-
    At any time you have {say_say_again}, {say_correction} and {say_stand_by}. Just now you may also
    say things such as these: {phrases}.
  host_call_sign: Whatever you say to the set, begin it with the word {call_sign}.

  # With no operator: the warm-up.
  briefing_no_operator: |
    Good evening. This is White Noise. Before we begin, a few words out of role.

    Tonight you play dead soldiers, and I am the radio. The game is about war, death and grief.
    There is some touch: crawling close together, and a light slap on an open hand. There is mockery
    too. It is aimed at the soldier, and never at the player.

    Every part can be played seated. Every part can be played with no contact: tap a chair in place
    of a hand. If you want either, tell the others now. You need not give a reason.

    I cannot see you, so look out for each other. Anyone may stop the game at any moment, by saying
    the words {say_cut}. All sound ends, until one of you says {say_resume}. Anyone may leave the
    room, for a minute or for good.

    If there is a subject that you would rather not hear about, tell me, now or between turns. Say,
    for example, {say_avoid}.

    For a break, say {say_stand_by}, and afterwards {say_resume}. If I mishear you, say {say_correction}. If you are lost, ask me
    {say_what_now}. I listen all evening, and I keep no sound.

    Put the box of Mementos where you can reach it, and the Names beside it, unopened. Your Codes
    are {soldiers}. Now study your sheets, and no talking. When you have finished, lie face down and
    shut your eyes.
  next_host_briefing: When you are all lying down, one of you say {say_over}.
  next_host_crawl: Keep crawling, until I call your Code.
  next_host_crawl_done: Lie still.
  next_host_slap: Play it among yourselves. I will tell you when you have had enough.
  next_host_march: Follow your Sergeant, until I call a change.
  rules_no_operator: |
    Stand at ease. That was the last real order I had in me. I am only your radio operator. I got
    home and you did not, and all I can do now is keep the line open. It's an old set, but as we
    used to say, it'll do till Thursday.

    Each time I get through is a Transmission. I will tell a story about one of you. I no longer
    know which. Then I will name a Memento, some small thing your people kept, and you will take it
    out of the box.

    You will all want it. So each of you in turn tells why it must be his. Nobody can prove you
    wrong. I cannot see you, so you must judge the stories yourselves.

    With every Memento comes a Signal, a folded card. Inside is a memory of one of you. Outside is a
    Code. If that Code is yours, the Signal is Attuned, and you may read it. Any other Code is
    Unattuned, and that card stays shut.

    When I lose you, that is a Reception. The man with most Signals is Sergeant, and he may trade
    for one with his own Code. If he can't, he takes it out on a scapegoat. I will talk you through it.

    Only Attuned Signals count, and the number to reach is {goal}. The first man there gets his Name
    back. And then we can all get some rest.
  next_host_rules: That is how it goes. When you are ready, say {say_over}.
  has_left_no_operator: Put his Signals to one side. I will pass over those in the box that are marked {soldier}.

  # With no operator: a Transmission.
  next_host_story: Ask out loud, one at a time. When you have no more, say {say_over}.
  questions_close:
    - That will do for questions. Your people have sent something.
    - Now. I have been given something for one of you.
    - Enough from me. There is a parcel.
    - Here is what I came to bring you.
    - Somebody went upstairs for this next thing, and was gone a long time.
    - I had to promise to be careful with this one.
  next_host_contest: >-
    Look in the box for {memento}. It is number {number}. Keep its Signal face down, and say
    {say_over} when you have it. If it is not there, say {say_redraw}.
  brief_host_contest:
    - Find {memento}, number {number}.
    - It is {memento}, number {number}. Take it out of the box.
    - You want number {number}, {memento}.
  host_fetch_by_number: Take Memento number {number} out of the box. Keep its Signal face down, and say {say_over} when you have it.
  memento_redrawn: Never mind that one. I have something else.
  refuse_last_memento: That is the last one. Let any object stand in for it, and say {say_over}.
  turns_open:
    - Whose is it? Hold it while you speak.
    - One of you knows that thing. Let's hear you, in turn.
    - Pass it round as you go, and make each other believe it.
    - It belongs to one of you. One at a time, now.
  turns_short: The battery is low, so keep to {seconds} seconds each.
  next_host_turns: "{soldier}, tell us why it is yours. When you have finished, say {say_over}, as on a radio."
  brief_host_turns:
    - Go ahead, {soldier}.
    - "{soldier}, the line is yours."
    - Now you, {soldier}.
    - Let's hear it, {soldier}.
    - "{soldier}, what do you remember?"
  turn_ends:
    - Received, {soldier}.
    - Thank you, {soldier}.
    - I have that, {soldier}.
    - Loud and clear, {soldier}.
    - That came through, {soldier}.
  turn_passed:
    - That is all right, {soldier}.
    - Another time, {soldier}.
  turn_lapses:
    - I am losing you, {soldier}. Thank you.
    - We will leave it there, {soldier}. Thank you.
  nudge_silent:
    - Take your time, {soldier}. Where did you last see it? Or you can say {say_pass}.
    - Anything will do, {soldier}. Who gave it to you? If nothing comes, say {say_pass}.
    - No hurry, {soldier}. What does it smell of? You may also say {say_pass}.
  nudge_finished:
    - Is there more, {soldier}? If not, say {say_over}.
    - I am still listening, {soldier}. Say {say_over} if that is all.
  nudge_long:
    - It's a good one, {soldier}, but the line won't hold. Bring it home.
    - I could listen all night, {soldier}, but the battery can't. How does it end?
  next_host_vote: >-
    Now you judge. On my count, point at the best story, and not at yourself. One. [pause] Two.
    [pause] Three. [pause 3] Count the fingers. One of you give me the winner's Code, and the words,
    gets it. If two are level, tell me that.
  brief_host_vote:
    - Best story but your own. One. [pause] Two. [pause] Three. [pause 2] Tell me who gets it.
    - Fingers ready. One. [pause] Two. [pause] Three. [pause 2] Who gets it?
    - Point on three, and not at yourself. One. [pause] Two. [pause] Three. [pause 2] Who gets it?
  nudge_vote: I can't see your fingers. Say who gets it, like this. {say_gets_it}. Or say, {say_tie}.
  propose_gets_it: Does {soldier} get it? Answer {say_affirm} or {say_deny}.
  refuse_tie_of_one: A tie needs two. Say, for example, {say_tie}.
  tie_to_least: A tie goes to the man who has won least, and that is {soldier}.
  tie_to_earliest: You have won as much as each other, so I go by the book, and the book says {soldier}.
  award_attuned_no_operator:
    - "It is yours, {soldier}, and it is Attuned. Keep the Memento. Open the Signal, and read it to yourself."
    - "Attuned, {soldier}. It is your own Code. Open it, and take your time."
    - "They were right, {soldier}. It is Attuned. Give him room to read, the rest of you."
    - "That Signal is Attuned, {soldier}. See what they remember, and don't tell the others."
  award_unattuned_no_operator:
    - "That Signal is Unattuned, {soldier}. Keep it closed, and put the Memento to one side."
    - "A fine story, {soldier}, but it is Unattuned. Keep the card unread, and lay the Memento aside."
    - "It belongs to another man, {soldier}. Unattuned. The card stays shut, and the Memento goes to one side."
    - "Right story, wrong station. It is Unattuned, {soldier}. Look after it for him, unread, and put the Memento down."
  next_host_awarded: Put the Memento to one side.
  next_host_message: >-
    Then come close to the set, and give me a Message for home. Say it low. I will write nothing
    down. Finish with {say_over}.
  brief_host_message:
    - Then come close, and give me your Message.
    - I will wait by the set for your Message.
  nudge_message: There is no hurry. When I have had all of your Message, say {say_over}.
  message_taken:
    - I will take that home.
    - They shall have it, word for word.
    - That goes no further than your own front door.

  # With no operator: the house rules, when the slot is short.
  propose_goal: >-
    A word out of role. At this pace we will run out of time. A house rule would help. Shall we play
    to {goal} Attuned? Answer {say_affirm} or {say_deny}.
  propose_last_transmission: >-
    A word out of role. Our time is nearly up. Shall the next Transmission be the last, as a house
    rule? Answer {say_affirm} or {say_deny}.
  proposal_lapses: I have heard no answer, so we play on as we were.

  # With no operator: the end.
  next_host_unnamed: Tell me who it is, for example {say_wins}.
  brief_host_unnamed: Tell me who wins.
  next_host_epilogue: Let the silence last.
  next_host_debrief: When everyone has had their say, one of you say {say_over}, and I will switch off.
  next_host_closed: The game has ended.

  # These are listened for, and never said. Each is a list with commas between.
  # Other ways to end a turn.
  turn_endings: over to you, over over
  # After one of these, "over" is part of the story.
  turn_goes_on: >-
    is, was, were, are, it's, that's, be, been, being, all, nearly, almost, finally, soon, not,
    never, and, went, go, goes, going, gone, came, come, coming, fell, fall, falling, turned, rolled,
    bent, leaned, knocked, tipped, toppled, boiled, took, taken, handed, passed, flew, ran, run,
    left, start, started, moved, climbed, looked, crossed, froze, frozen, said, say, says, shouted
