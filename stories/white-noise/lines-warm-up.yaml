# The briefing is out of role. In the drills the operator is a sergeant: curt, dry, never cruel.
lines:
  briefing: |
    Good evening. This is White Noise. Before we begin, a few words out of role.

    Tonight you play dead soldiers. The game is about war, death and grief. There is some touch:
    crawling close together, and a light slap on an open hand. There is mockery too. It is aimed at
    the soldier, and never at the player.

    Every part can be played seated. Every part can be played with no contact: tap a chair in place
    of a hand. If you want either, tell the operator now. You need not give a reason.

    Anyone may stop the game at any moment, by saying the words {say_cut}. All sound ends, and we
    look after each other. Anyone may leave the room, for a minute or for good.

    If there is a subject that you would rather not hear about, tell the operator, now or later, and
    I will leave it out of my stories.

    The set learns your voices as numbers, keeps no sound, and forgets the players with the game.

    You have lost your Names. Your Codes are {soldiers}. Now study your sheets, and no talking.
    When you have finished, lie face down and shut your eyes.

  crawl_opens: |
    You are dead, gentlemen. Don't get up. I want you face down, with your eyes shut. [pause 4]

    On my order you will open your eyes and crawl, on your elbows, without a word. When I call your
    Code, you are hit. You drop, and you go through your death again, in silence. The rest of you
    can try to save him. It has never worked.

    Open your eyes. Start crawling.
  crawl_falls:
    - "{soldier}, you are hit. You know how it goes."
    - "That one was meant for you, {soldier}. Drop where you are."
    - "{soldier}, this is as far as you got."
    - "You kept your head too high, {soldier}. Down you go."
    - "{soldier}, it is your turn. The rest of you, do what you can."
    - "Stop there, {soldier}. This is the place."
  crawl_last_falls: >-
    That leaves you, {soldier}, and nobody is coming. Down you go. [pause 6] That is the whole
    company. Lie still a moment.

  slap_opens: |
    You are still dead, but that is no reason to lie about. On your feet. We have all eternity here,
    and one game.

    It is called Slap the Soldier. One man covers his eyes, and holds an open hand behind his back.
    Somebody slaps it, gently. Then you all raise a finger, and he turns round and guesses who. If
    he is right, the slapper takes his place. If he is wrong, he goes again.

    {soldier}, you have volunteered. Cover your eyes.
  slap_victim:
    - "{soldier}, cover your eyes and put your hand out."
    - "Your turn, {soldier}. Hand behind your back."
    - "{soldier} will take the next one. No peeking."
  slap_right:
    - He has you. Change places.
    - That was a good guess. The slapper takes his place.
    - Caught in the act. Let's have your hand now.
    - Guilty. The chaplain would have got away with it. Change places.
  slap_wrong:
    - Wrong man. Cover your eyes again.
    - That is an innocent soldier. Turn back round.
    - Not him. He hasn't the energy. Eyes covered.
    - Bad luck. Same hand, same place.

  march_opens: |
    I have seen some dead men in my time, but never such untidy ones. Form one line, in this order:
    {soldiers}.

    The man in front is the Sergeant. He picks the route and the pace, and you follow him, however
    stupid it looks. When you hear the word {say_over}, the last man runs to the front and takes
    command. When you hear the word {say_out}, you all halt.

    {soldier}, you are Sergeant. Forward march.
  march_over:
    - "Over. {soldier}, get to the front. You are Sergeant."
    - "Over. Up you come, {soldier}. Take them away."
    - "Over. {soldier} has the stripes. Try to keep up."
    - "Over. Front of the line, {soldier}. Take us somewhere."
    - "Over. {soldier} is in charge now, heaven help us."
    - "Over. Your company, {soldier}. Set the pace."
    - "Over. The mule is not available, so {soldier} will lead."
  march_sergeant: "{soldier}, get to the front. You are Sergeant."
  march_halts: Out. Company, halt.

  # The sound-off. The set learns each voice from its answer, and needs five words or so.
  sound_off_opens: >-
    Now I count what is left of you. When I call your Code, sound off, like this: present, and still
    dead, Sergeant. One at a time, and nobody helps.
  sound_off_call:
    - "Sound off, {soldier}."
    - "Let's hear you, {soldier}."
    - "Speak up, {soldier}."
  sound_off_again: "Wait until I have finished. Once more, {soldier}."
  sound_off_closes: That will do. I would know those voices anywhere, worse luck.
  sound_off_unanswered: Quiet as the grave. Have it your way.

  rules: |
    Stand at ease. That was the last real order I had in me. I am only your radio operator. I got
    home and you did not, and all I can do now is keep the line open. It's an old set, but as we
    used to say, it'll do till Thursday.

    Each time I get through is a Transmission. I will tell a story about one of you. I no longer
    know which. Let me finish, and ask me what you like, until I show you a Memento. That is some
    small thing your people kept.

    You will all want it. So tell me why it must be yours. Use the object, or my story, or anything
    you have learned. Nobody can prove you wrong. Keep your hands to yourselves. I cannot see you,
    so the best story gets it.

    With every Memento comes a Signal, a folded card. Inside is a memory of one of you, in the words
    of a Relative at home. Outside is a Code. If that Code is yours, the Signal is Attuned, and the
    memory is of you. Look inside, and say nothing to the others. What you remember in return is
    your Message, and that goes in my ear. Any other Code is Unattuned. You keep that card shut, and
    I take back the Memento.

    When I lose you, that is a Reception. The man with most Signals is Sergeant, and the newest
    Signal breaks a tie. He holds up an Unattuned Signal, and you may offer him one of yours. If he
    sees his own Code, he may trade for it, and you all act out my last story.

    If there is no deal, he picks a scapegoat, for Slap the Soldier. A scapegoat who guesses wrong
    must lend the Sergeant an Attuned Signal. It will be read aloud, and mocked, and given back. You
    were always like that about each other's letters.

    Only Attuned Signals count, and the number to reach is {goal}. The first man there gets his Name back. If one
    trade brings two of you there, you win together. And then we can all get some rest.
  rules_short: >-
    The battery is low tonight, so keep your stories to half a minute each. If it runs out first,
    the Name goes to the man with most Attuned Signals.
