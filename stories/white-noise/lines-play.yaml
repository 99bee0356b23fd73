# From the first Reception on, the operator is an old comrade who only keeps the line open.
lines:
  reception_first: >-
    Now I have to go and find you. Until I do, you are only shadows in the noise, and a shadow can
    just manage a whisper. Ask each other what you remember. It won't take long.
  reception_opens:
    - I am losing you. Raise your Signals, all of you.
    - The line is going. Hold up your Signals and count them.
    - That is all I can get for now. Signals in the air, please.
    - Here comes the noise again. Show each other your Signals.
    - I have to rest the battery. Put your Signals up where they can be counted.
    - You are fading on me. Lift your Signals, and see how you stand.
    - The weather is closing in. Every man, raise your Signals.
    - I must go and see your people. Raise your Signals before I do.
    - Something is leaning on my aerial. It will be the mule. Signals up, while I see to it.
    - There goes a valve. I can pack it with paper, and it'll do till Thursday. Raise your Signals.
    - A fishing boat is talking right across you. Quickly, hold up your Signals.
    - I need to take these headphones off for a while. Let the others see your Signals.
  deck_empty:
    - I have no Mementos left to bring you. Trade while you can. When the trading stops, we finish.
    - There are no Mementos left in the box. We go on for as long as you keep trading, and no longer.
    - No Mementos left, I am afraid. The first Reception without a trade will be our last.
  promotion:
    - "{soldier}, you are Sergeant."
    - "The stripes go to {soldier}. That is your Sergeant."
    - "{soldier}, that makes you Sergeant. There is no extra pay."
    - "By my count, {soldier}, you are the Sergeant."
    - "Stand up straight, {soldier}. You are the Sergeant here."
    - "Somebody has to be Sergeant, and it is you, {soldier}."
    - "They answer to you until I am back, Sergeant {soldier}."
    - "Sergeant {soldier}, the company is yours."
    - "You are Sergeant, {soldier}. The mule is still senior to you."
    - "I have you down as Sergeant, {soldier}. It is only in pencil."
  takes_over: "{soldier}, you take over as Sergeant."
  rank_nobody: Not a Signal among you, so there is no Sergeant. Wait for me, and keep to whispers.
  rank_unbooked:
    - The man with most is Sergeant. If two are level, the newest Signal decides. Sergeant, hold up one Unattuned Signal, if you have one.
    - The biggest hand makes Sergeant, and the freshest card settles a tie. Sergeant, show them one Unattuned Signal, if you can.
    - Count for yourselves. Most Signals is Sergeant, and the newest Signal breaks a tie. If he has an Unattuned Signal, he holds it up.
    - The stripes go to the richest man, and between equals, to the newly rich. Sergeant, find an Unattuned Signal to offer.
  hold_up:
    - Hold up one Unattuned Signal, and see who wants it.
    - Pick one Unattuned Signal, and show it round.
    - Let them see one Unattuned Signal.
    - Choose an Unattuned Signal you could part with, and hold it high.
    - Put one Unattuned Signal on the market.
    - Show the company one of your Unattuned Signals.
    - You have another man's memory there. Hold up one Unattuned Signal.
    - Hold up one Unattuned Signal, and try to look as if you didn't need the business.
  nothing_to_offer:
    - The trouble is, you have nothing to bargain with.
    - Only there is nothing in that hand you would part with.
    - But you hold nothing you could swap.
  offers:
    - Anyone with an Unattuned Signal may offer it now. Sergeant, if you see your own Code, you may take it.
    - Make your offers, if you care to. Unattuned Signals only. The Sergeant is looking for his own Code.
    - Who will offer an Unattuned Signal? Nobody has to. Sergeant, you may only take your own Code.
    - Any offers? He wants a Signal with his own Code on it. He does not want plums.
    - If you have the Sergeant's Code, you may offer it. Or you may keep it, and watch his face.
  either_outcome:
    - If you made a trade, Sergeant, read it quietly. Then point to the man my last story was about, and all of you act it out. If you made none, pick a scapegoat for Slap the Soldier.
    - Did you trade, Sergeant? Then read it quietly, choose the man from my last story, and have the company act it out. If not, it is Slap the Soldier, and you pick the scapegoat.
    - After a trade, the Sergeant reads, and points out who was in my last story, and you all act it out. With no trade, he finds a scapegoat for Slap the Soldier.
  trade_made:
    - "{soldier} and {partner}, swap your Signals. Sergeant, that one belongs to you. Read it quietly."
    - "It's a deal. {soldier} and {partner}, swap. You have your own Code, Sergeant. Read it quietly."
    - "Give it to him, {partner}, and take his. It has come home, {soldier}. Read it quietly."
    - "Swap with {partner}, Sergeant {soldier}. He has been carrying that for you. Read it quietly."
    - "{soldier} and {partner}, change cards. The Quartermaster need never know. Read it quietly, Sergeant."
  trade_both_attuned:
    - "You have your own Code too, {soldier}. You may read it."
    - "And that one is yours, {soldier}. You may read it too."
  trade_reading:
    - Take your time with it. [pause 10]
    - The rest of you, look at something else. [pause 10]
    - There is no hurry. I'll hold the line. [pause 10]
    - Read it twice. We always did, with letters. [pause 10]
  camaraderie:
    - Now point to the man you think my last story was about. It may be you. The company will act it out until I am back.
    - So who was in my last story, Sergeant? Point at him, or at yourself. All of you, play it through.
    - When you are done, pick the man from my last story. Everyone else takes a part. Act it out for him, and keep going until you hear me.
    - And who was it, in that last story? You decide, Sergeant. Point to him, and let the company act it the way it happened.
    - Now give my last story to one of the company, yourself if you like. Put him in the middle and act it out around him.
    - You have had something back, Sergeant, so give something back. Point to the man in my last story. The rest of you, help him live it again.
    - Put it away now, and point to the soldier from my last story. I only had the outside of it. Act it out between you, and put in what I missed.
    - We did plays at the brickworks, with less than you have here. Sergeant, say who was the man in my last story. The rest of you, find a part and play it.
  scapegoat:
    - Somebody has to pay for that. Sergeant, pick a scapegoat.
    - The Sergeant is in a foul mood. He will now pick a scapegoat.
    - It must be somebody's fault. Choose your scapegoat, Sergeant.
    - That means Slap the Soldier. Sergeant, name a scapegoat.
    - A Sergeant with no luck needs a scapegoat. Take your pick.
    - The rest of you, try to look busy. The Sergeant wants a scapegoat.
    - This is how we got through seven weeks in a beet field. Sergeant, point to your scapegoat.
    - There is nothing else to do where you are. Find a scapegoat, Sergeant.
    - Regulations call for a scapegoat. The Quartermaster has none, so the Sergeant will supply one.
    - Blame rolls downhill. Sergeant, who is the scapegoat?
    - You could complain to the Major, but you'd get his deaf side. Pick a scapegoat, Sergeant.
  scapegoat_named:
    - "It is you, {soldier}. Cover your eyes, and hold out your hand."
    - "That is hard luck, {soldier}. Eyes covered, hand behind you."
    - "{soldier}, turn your back and give them your hand."
    - "Step up, {soldier}. Gently, the rest of you."
    - "{soldier} takes the slap. One of you, and not too hard."
    - "Nothing personal, {soldier}. Hide your eyes and put out a hand."
  scapegoat_right:
    - He got it right, and that is the end of the fun. Wait for me in silence.
    - A good guess. Now nobody has anything to say. Sit and wait.
    - He has found his man. The game is spoiled. Wait quietly.
    - He is off the hook. Stand around and feel sorry for yourselves, without talking.
    - That is the one. Put your fingers down, and wait without a word.
    - He knew the hand. Well, he has shaken it often enough. Wait for me, and no talking.
  scapegoat_mocked:
    - "Wrong man, {soldier}. Hand the Sergeant one Attuned Signal. The company will read it and mock it. Then you get it back."
    - "That will cost you, {soldier}. Give one Attuned Signal to the Sergeant. They will all read it and laugh, and he will give it back."
    - "Bad guess. {soldier}, lend the Sergeant one Attuned Signal. The rest of you, read it round, have your laugh, and give it back."
    - "Not him, {soldier}. One Attuned Signal to the Sergeant, please. Make fun of it, all of you, and return it in one piece."
    - "You missed, {soldier}. The Sergeant will borrow one Attuned Signal. The rest of you, read it in your silliest voices, and give it back."
    - "Wrong, and you have something to lose. {soldier}, pass up one Attuned Signal. When they have finished mocking it, you get it back."
  scapegoat_again:
    - Wrong, and he has no memory to lose. Play another round.
    - He missed, and there is nothing to take. Another round, then.
    - That was not the man. Cover your eyes for another round.
    - No luck. With nothing to forfeit, he stands another round.
    - Wrong finger. Put the hand back out for another round.
    - He has accused a friend. Give him another round.
  scapegoat_wrong_unbooked:
    - He guessed badly. If he holds any Attuned Signals, he hands one to the Sergeant. Read it, mock it, and give it back. If he holds none, play another round.
    - Wrong man. Has he an Attuned Signal? Then the Sergeant borrows one, and you mock it, and give it back. If not, another round.
    - He missed. With no Attuned Signal, he stands another round. If he has one, it goes to the Sergeant. Read it, mock it, and give it back.
  roll_call: Let me check my book. Hold up your Signals, with the Codes facing me.

  transmission_opens:
    - There you are. I have you again. Listen to this one.
    - Calling the company. If you can hear me, gather round.
    - I think I have the frequency. Come in close, and let me talk.
    - The line is open. Stop what you are doing. Something came back to me.
    - This is your operator. I can hear shuffling, so I will start.
    - Got you. It is faint, but it'll do till Thursday. Listen.
    - Company, this is the radio. Settle down. I have a story about one of you.
    - The needle just moved. That must be you. Keep still and listen.
    - Hello, company. Hello, company. [pause] Ah. I would know that silence anywhere.
    - I have had the aerial up the pear tree, and here you are. Find somewhere to sit.
    - Is that my lot? I got a different company just now, and they were very nice about it.
    - Leave that, whatever it is, and come to the set. I want to tell this while I have it.
    - There. I had to lean on the set a certain way. Nobody breathe.
    - Operator to company. I was looking for something else, and I found this.
    - I can get you if I hold the wire in my hand, so I'll be brief.
    - Are you all there? Don't count. Just come and listen.
  transmission_last: This is the last time I will get through. Come in close.
  story_skipped:
    - Never mind that one. Here is another.
    - Let's leave that one be. I have others.
    - That one can wait. Try this.
  questions:
    - That is all of it. You can ask me, if you want to.
    - Any questions? I will tell you what I can.
    - Ask me, while the line holds.
    - That is as much as I have. What do you want to know?
    - I will take a question or two.
    - If you have questions, now is the time.
    - Somebody wants to ask me something. I can hear it.
    - Well, there it is. Ask me about it, one at a time.
    - Go on and ask. I would rather you did.
    - I have talked enough. Who has a question?
    - I am still on the line, if anybody has something to ask.
    - Take a moment. After that, ask me what you need to.
    - You will have questions. I would.
    - That is how I have it. If I left something out, ask.
    - I'll stop there. Is there anything you want to know?
  # For a question with no answer of its own. Each must suit any question, after any story.
  answer_unknown:
    - I had the headphones on just then. One of you will have to tell me.
    - That page of the log got wet. What do you remember?
    - I have heard three accounts of that, and believed them all. Let's have yours.
    - I used to know. I had it quite safe, and one morning it was gone.
    - You're asking me? I was hoping to ask you.
    - Try the man next to you. He has gone very quiet.
    - I could make something up, but you will do it better. Put it in your story.
    - The army looked into that, and lost the file. So it is whatever you say it is.
    - I promised somebody I would never say. If he is there, he can tell you himself.
    - I lie awake on that one. If it comes back to you, I'd be obliged.
    - It never occurred to me to wonder. I thought there would be time.
    - There is a crackle just where that should be. Fill it in for me.
    - Only one man could tell you that, and he is in the room with you.
    - Your people asked me the same, and I looked at my boots. What should I have said?
  answer_no_question:
    - I did not catch a question. Ask it again, good and clear.
    - All I got was hiss. Come closer to the set, and ask me once more.
    - I am getting as deaf as the Major. Let me have that question again.
  contest_opens:
    - No more questions. Here is the Memento. Tell me why it is yours.
    - Your people sent this Memento. The best story takes it.
    - I have a Memento here. Hands off, and start talking. Whose is it?
    - Look at this Memento. One of you knows it. Convince me.
    - That will do for questions. Who has a story for this Memento?
    - Here is what I brought. Tell me about this Memento, and make me believe it.
    - Somebody went upstairs for this Memento, and was gone a long time. Tell me what it was to you.
    - This Memento was at the back of a drawer, wrapped in a clean cloth. Who can tell me why?
    - I had to promise to be careful with this Memento. Whose is it, and how do you know?
    - To me, this Memento is just a thing from somebody's house. Tell me about the house.
    - This Memento came wrapped in a week's newspapers. What was all the fuss about?
    - They nearly threw this Memento out, twice. Tell me why they couldn't.
    - I have carried this Memento on two buses. Somebody had better claim it.
    - I was given this Memento on a doorstep, without a word. You will have to supply them.
    - Here is the next Memento. Hold it if you like, and tell me where you last saw it.
  award_attuned:
    - "That Signal is Attuned, {soldier}. The inside is for your eyes only. Afterwards, put a Message in my ear, and I will take it home."
    - "It is your own Code, {soldier}. Attuned. Open it, and keep it to yourself. If you remember more, that is your Message, and only I need hear it."
    - "Attuned, {soldier}. Open it, and take your time. I will wait for your Message. Say it low."
    - "You were right, {soldier}. It is Attuned. See what they remember, and don't tell the others. I'll lean in for your Message."
    - "This one is Attuned, {soldier}. Give him room to read, the rest of you. When he is ready, he has a Message for my ear alone."
    - "That is an Attuned Signal, {soldier}. They only have their half of it. Have a look, and give me your half as a Message, under your breath."
  award_unattuned:
    - "That Signal is Unattuned, {soldier}. Keep it closed, and hand me back the Memento."
    - "A fine story, {soldier}, but it is Unattuned. Keep the card unread. I need the Memento back."
    - "Unattuned, I am afraid. Hold on to the card, {soldier}, and don't open it. Give me the Memento."
    - "It belongs to another man, {soldier}. Unattuned. The card stays shut, and the Memento comes back to me."
    - "Not your own after all, {soldier}. Keep the Unattuned Signal folded, and return the Memento."
    - "Somebody else's memory, {soldier}. It is Unattuned, so no reading. Pass the Memento back."
    - "You had me believing it, {soldier}, but that one is Unattuned. Keep it shut. I'll take the Memento."
    - "Unattuned, {soldier}. It's the plums all over again. The card is yours, unopened, and the Memento is mine."
    - "Right story, wrong station. It is Unattuned, {soldier}. Look after it for him, unread, and give me the Memento."

  # For the operator, when the box is empty or the books are wrong.
  next_more_trades: The box is empty. When they have finished, say {say_out} for another Reception.
  brief_more_trades: Say {say_out} for another Reception.
  next_last_reception: The box is empty. If there was a trade, say {say_trade}. If not, say {say_out} for the Epilogue.
  brief_last_reception: Say {say_out} for the Epilogue.
  no_award: No Memento was entered. If one was won, say {say_correction}, or take a {say_roll_call}.
  status_unbooked: Mementos given with no entry, {count}. A {say_roll_call} would put that right.
  refuse_held_elsewhere: >-
    That would make {count} {signal} Signals, and there are not so many. I have the others down to {soldiers}.
    Clear the hand that is wrong first, for example {say_holds_nothing}.

  house_last_next: >-
    This is a house rule. The next Transmission is the last. After it, whoever holds most Attuned
    Signals gets his Name.
  house_last_now: >-
    This is a house rule. This Transmission is the last. After it, whoever holds most Attuned Signals
    gets his Name.
  house_goal_differs: >-
    One thing is not as your sheets have it. They say {printed} Attuned Signals. Tonight, by a house
    rule, the number is {goal}.
  house_goal: This is a house rule. The number of Attuned Signals needed for a Name is now {goal}.

  # The Epilogue, in the order that it is heard.
  epilogue_unnamed: >-
    We are near the end, and I have lost count. Hold up every Attuned Signal you have. Whoever has
    most, let the others see.
  # Only when the last chapter has not been told.
  epilogue_recap: >-
    I never told you how it ended. You were across the river, in a mill, and I was left on the bank
    with the mule. At dusk our own gunners called me, to ask who was in there. I missed the call,
    because I was finding you some music. They fired, and none of you came out. [pause 3]
  epilogue_last_day: |
    All I have left to tell is the night. When the guns stopped, it began to snow. It was
    flour, from the mill. It came down for an hour, on me and on the mule, until we looked like the
    dead ones.

    I called the roll into the telephone. I called it all night, until the names were only noises.
    They have never come right since.

    At midnight I should have turned the page in the log. I have not got round to it. So by my book
    it is still Wednesday, and the company is only late in answering. [pause 4]
  # In place of those two, when the last day is not part of the evening.
  epilogue_evening: |
    It is very late here. I am in the kitchen, with the aerial running to the washing line. There's
    a cup of tea by my elbow that I made when we began.

    I have sat at this table every night since I got home. Mostly there was nothing, and I wrote
    down, nothing. Tonight I have filled eleven pages. You were squabbling, and you sounded just the
    same.

    The big valve is going, and they don't make them any more. It has turned the colour of an
    apricot. So I'll try once more, while it lasts. Company, who is there? [pause 4]
  # Only when the winner is level with others on Attuned Signals.
  epilogue_tie_to_most: >-
    It is a near thing. {soldiers} are level on Attuned Signals. So it goes by who holds most Signals
    of any kind, and that is {soldier}.
  epilogue_tie_to_latest: >-
    It is a near thing. {soldiers} are level on Attuned Signals, and counting the rest does not
    settle it. So it goes by whose Signal came through last, and that is {soldier}.
  epilogue_opens: >-
    Wait. [pause] Somebody is answering. It's as clear as if you were in the room. Step forward,
    {soldiers}. I know who you are.
  epilogue_opens_two: >-
    Wait. [pause] Somebody is answering. There are two of you, both talking at once, as usual. Step
    forward, {soldiers}. I know who you are.
  epilogue_mementos:
    - >-
      There is a shelf at home, {soldier}, that nobody else is allowed to dust. Your people kept
      {mementos}. [pause]
    - >-
      The army has one line on you, {soldier}. Your people have {mementos}. I know which I would go
      by. [pause]
  epilogue_memory:
    - One of them has something to say to you. [pause] {memory} [pause 3]
    - This comes from your own kitchen table. [pause] {memory} [pause 3]
  epilogue_own_memory:
    - >-
      {soldier}, choose one of your Attuned Signals, the one you would keep in a fire. Tell us all
      what you remember. You needn't whisper any more. [pause 20]
    - >-
      You have listened to me all night, {soldier}. Pick one Attuned Signal, and say aloud what you
      remember. I should like to hear a story, for once. [pause 20]
  epilogue_farewells: I have not forgotten the rest of you.
  epilogue_farewell:
    - "{soldier}, you can put that pack down now. Anywhere will do. I'll sign for it. [pause]"
    - "Goodbye, {soldier}. I still follow men down the street, if they walk like you. [pause]"
    - "{soldier}, you owe me four cigarettes. I would like you to go on owing them. [pause]"
    - "They still lay your place by mistake, {soldier}. And when they notice, they leave it. [pause]"
    - "{soldier}, I would know your cough among ten thousand. Keep your chest covered, and sleep well. [pause]"
    - "Take your boots off, {soldier}. Both of them. Nobody is going to wake you. [pause]"
    - "You were often frightened, {soldier}, and you always turned up. I have that in writing. [pause]"
    - "{soldier}, I had something ready to say to you, and it's gone. Mind how you go. [pause]"
  epilogue_farewell_all: >-
    I will call the roll once more, and you needn't answer. {soldiers}. [pause 2] You were noisy,
    and light fingered, and you never wiped your feet. I have not met anybody since that I liked
    half so well. [pause]
  epilogue_before_name: Hush, now. The noise is going. I had forgotten there was anything underneath it.
  epilogue_own_name: I have your Name here, soldier. Take the card, open it, and say it aloud. [pause 10]
  name: "{name}."
  # After the Name, if it is on a printed card.
  epilogue_name_card: It is on the card with your Code. Take it, open it, and let us hear you say it. [pause 10]
  epilogue_closes: |
    That is enough to find the place where you all lie. Somebody will come, and bring flowers,
    and get the rest of you wrong.

    We always said it would do till Thursday. [pause] Well, it's Thursday. Lie down. There is no
    watch to keep, and I am switching off the set. [pause] Good night, company. [pause 6]

  debrief: |
    The game has ended. Bring the lights up slowly. Stretch, and put down your Signals.

    You are no longer a soldier, and you no longer have a Code. Go round the circle and say your own
    name. Then, if you want to, say one moment you will keep, and one you would like to leave here.
  debrief_scapegoat: >-
    The scapegoat's part fell most often to {soldiers}. That was aimed at a soldier who does not
    exist. How was it for you? The rest of you, listen, and say thank you.
  debrief_closes: >-
    Nobody has to speak, and nobody has to hurry. If something stays with you, tell someone before
    you go home. Thank you for playing.
  sign_off: This station is closing down. Good night.
