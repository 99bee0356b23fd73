# These wordings were written by a language model without sight of the templates.
# They are model-labelled: no person has checked the labels.

briefing:
  over | out:
    - "No questions here, so let's get going."
    - "Okay, start."
    - "We can start now."
    - "Okay, next."
    - "Begin the warm-up."
    - "We're ready."
    - "Go on."
    - "Let's start."
  say again:
    - "Repeat the briefing."
    - "Can you repeat that?"
  what now:
    - "How do I start?"
    - "Okay, what do I do?"
  louder:
    - "Louder, please."
    - "They can't hear you at the back."
  talk:
    - "Put your bags over by the door."
    - "Sam, you're Bravo, and Priya's Delta."
    - "Can somebody help me move this table?"
    - "Phones off, please, everyone."
    - "It takes about four hours, with a break."

crawl:
  over:
    - "Next one."
    - "Next soldier."
    - "Pick the next one to die."
    - "Okay, another."
    - "Kill the next one."
    - "And the next, please."
    - "Right, next man."
  out:
    - "That's enough crawling, next drill."
    - "End the crawl."
    - "Finish this exercise, please."
  alpha down:
    - "Kill Alpha."
    - "Alpha's been hit."
  bravo down:
    - "Bravo falls now."
    - "Bravo down."
  charlie down:
    - "Charlie's down."
    - "Man down, Charlie."
  delta down:
    - "Delta has fallen."
    - "Delta goes down."
  say again:
    - "Again, please, I didn't hear."
    - "Which one did you say?"
  softer:
    - "Less volume."
    - "Turn it down, please."
  talk:
    - "Heads down, you lot!"
    - "Lower, Bravo, I can see your backside from here."
    - "Leave him, Delta, there's nothing you can do."
    - "Mind the chair, Charlie."
    - "Spread out a bit, you're on top of each other."
    - "Did I tell you to stop, Private?"

slap:
  guessed right:
    - "He found who slapped him."
    - "He has guessed good."
    - "Yep, Alpha guessed it."
    - "She got it right."
    - "Alpha got it, first go."
    - "He got it."
  guessed wrong:
    - "He did not guess."
    - "Uh, that's a miss."
    - "Nope, he missed."
    - "He picked the wrong person."
    - "He guessed wrong."
    - "Alpha guessed wrong, I'm afraid."
  bravo is it:
    - "Bravo's it."
    - "Now Bravo is it."
  charlie is it:
    - "Okay, Charlie's it now."
    - "Switch to Charlie."
  delta is it:
    - "Delta is it."
    - "So Delta's in the middle now."
  over | out:
    - "Enough slapping, on we go."
    - "Okay, that's enough of that, move on."
    - "Next drill."
    - "Let's go to the march."
  what now:
    - "What are my options?"
    - "Um, what do you need from me?"
  correction:
    - "Oops, undo that."
  talk:
    - "Hold your hand out behind you."
    - "Charlie, stop giggling, you're giving it away."
    - "Other hand, mate, your right one."
    - "Take your time, look them in the eye."
    - "Everybody put a finger up."
    - "Turn around and have a guess."

march:
  over:
    - "Okay, swap the leader."
    - "Over."
    - "New sergeant."
    - "Right, over again."
    - "Next sergeant."
    - "And over."
  out:
    - "Right, bring them to a halt."
    - "Out."
    - "And, out."
    - "End the march."
    - "Halt."
  alpha is sergeant:
    - "Alpha is leading now."
    - "Put Alpha in front."
  charlie is sergeant:
    - "Charlie is sergeant."
  delta is sergeant:
    - "The sergeant is Delta."
  say again:
    - "Say that again."
  louder:
    - "A little more loud, please."
  talk:
    - "Stay close to the man next to you."
    - "Step over the rug, it slips."
    - "When you hear over, the one at the back runs to the front."
    - "Follow your sergeant, wherever he goes."
    - "My grandmother marches faster than this."

rules:
  over | out:
    - "Carry on, please."
    - "We understood the rules, we can go."
    - "Proceed."
    - "Next part."
    - "Okay, thanks, move on."
    - "All right, let's get into it."
  say again:
    - "Repeat the rules, please."
    - "Can you say it another time?"
  sound off:
    - "Let's do the sound off thing."
    - "Sound off."
  what now:
    - "What's the next step for me?"
  goal is three:
    - "Let's play to three."
    - "Set the goal to three, please."
  stand by:
    - "Hang on, we need a minute."
  talk:
    - "Anyone need the loo first?"
    - "Whoever tells the best story takes the memento."
    - "I'll be in and out, I've got the other room too."
    - "I'm not your commander any more, boys."
    - "You need four of your own to win, basically."

rank:
  trade:
    - "Ask for offers."
    - "Um, trade, please."
    - "Okay, call for offers."
    - "Start the trading."
    - "He wants to trade."
  trade with alpha:
    - "Swap with Alpha, please."
    - "Trade with Alpha."
    - "Bravo trades with Alpha."
    - "Alpha and Bravo have swapped cards."
  trade with charlie:
    - "Bravo makes exchange with Charlie."
    - "He traded with Charlie."
    - "There's a trade between Bravo and Charlie."
    - "Sergeant's done a deal with Charlie."
  trade with delta:
    - "So Bravo's trading with Delta."
    - "Trading with Delta."
    - "The sergeant swapped with Delta."
  trade with alpha giving charlie:
    - "Okay, trade with Alpha, he's handing over a Charlie."
    - "He swapped his Charlie signal with Alpha."
  trade with delta giving alpha:
    - "Swap with Delta, giving Alpha."
  trade with charlie giving delta:
    - "He trades with Charlie, gives the Delta one."
  no trade:
    - "No deal."
    - "Sergeant passes."
    - "There is no exchange."
    - "No trade."
    - "They can't trade, go to the scapegoat."
  transmit | out:
    - "Transmit."
    - "Start the transmission."
    - "Skip the trading and go to the next story."
  over | trade:
    - "Right, continue."
    - "Okay, next step."
  alpha is sergeant:
    - "No, Alpha's sergeant."
  charlie is sergeant:
    - "Change the sergeant to Charlie."
  delta is sergeant:
    - "Sorry, Delta's sergeant this round."
  roll call:
    - "Let's do a roll call."
    - "Roll call."
  status:
    - "What's the score?"
    - "Status."
    - "Give me the standings, please."
  say again:
    - "Sorry, who's sergeant?"
    - "Say again."
  what now:
    - "Remind me what happens in this part."
    - "What now?"
  correction:
    - "Wait, go back."
    - "Back one step, please."
  talk:
    - "Do you want to trade, or are you keeping it?"
    - "Don't let it go to your head, Bravo."
    - "It's a tie, so it goes to whoever got one last."
    - "Congratulations on the promotion, Sergeant."
    - "You don't have to trade if you don't want to."
    - "Whispers only, remember."

offers:
  trade with alpha:
    - "It's Alpha."
    - "He picks Alpha."
    - "Alpha."
    - "He chose Alpha."
    - "Alpha's offer."
  trade with charlie:
    - "She's taking Charlie's."
    - "It's going to be Charlie."
    - "Charlie."
    - "He make the swap with Charlie."
    - "Uh, with Charlie."
  trade with delta:
    - "He's swapping with Delta."
    - "Trade with Delta."
    - "Right, Delta."
    - "Alpha, no, sorry, Delta."
  trade with alpha giving delta:
    - "With Alpha, giving Delta."
  trade with charlie giving alpha:
    - "With Charlie, he gives the Alpha signal."
  trade with delta giving charlie:
    - "He's trading his Charlie card to Delta."
  no trade:
    - "No one offered anything."
    - "He turned them all down."
    - "Nobody."
    - "With nobody."
    - "No one."
  say again:
    - "Sorry, what was the question?"
  what now:
    - "How do I answer that?"
  stand by:
    - "One moment, please."
  talk:
    - "Come on, Sergeant, make up your mind."
    - "You can't trade one you've already read."
    - "Turn it over, the code's on the other side."
    - "Anybody got a Bravo card to offer him?"
    - "Hold them out so he can see the codes."

scapegoat:
  guessed right:
    - "Guessed right."
    - "He guessed it."
    - "She's right."
    - "Yeah, he nailed it."
    - "He got the right person."
    - "Charlie worked out who it was."
  guessed wrong:
    - "He failed."
    - "Guessed wrong."
    - "Okay, he got that wrong."
    - "He said Alpha but it was Delta, so wrong."
    - "Wrong again."
    - "Um, she guessed wrong."
    - "Bad guess."
  alpha is it:
    - "He's picked Alpha instead."
    - "Change the scapegoat to Alpha."
  delta is it:
    - "Sorry, Delta's it, not Charlie."
    - "The scapegoat is Delta."
  transmit | out:
    - "Let's leave it there and open the channel."
    - "That's enough, next transmission."
  correction:
    - "That's not what I said, undo."
    - "Take that back, please."
  say again:
    - "Repeat, please."
  what now:
    - "So what am I meant to do with him?"
  talk:
    - "If you get it wrong, they get to read your card."
    - "Bad luck, Charlie, cover your eyes."
    - "Hand it over, you'll get it back."
    - "Not too hard, Delta."
    - "Somebody has to take the blame."

waiting:
  transmit | over | out:
    - "Broadcast."
    - "Another round."
    - "Open the channel."
    - "Play the next story."
    - "Let's keep going."
    - "Now we can do the transmission."
    - "Tune in."
    - "Right, next round."
    - "Okay, I'm back, let's carry on."
    - "Send the next transmission."
    - "Um, transmission."
    - "Get on the air."
    - "All right, they're done acting it out, so let's do the next story."
    - "Start transmission."
    - "Next transmission."
  status:
    - "Status report."
    - "Read me the scores."
  time check:
    - "When will we finish?"
    - "Time check."
    - "Are we running late?"
  stand by:
    - "Put it on hold for a bit."
    - "Hold everything, the pizza's here."
    - "We're going to take five."
    - "Let's take a break."
  static off:
    - "Get rid of the background noise."
    - "Can you kill that hiss?"
    - "No more static."
  static on:
    - "Can we have the noise on again?"
    - "Static on."
  last transmission:
    - "Last transmission."
    - "We only have time for one more round."
    - "One more story and then we finish."
  goal is three:
    - "Lower the goal to three."
    - "Let's say three attuned is enough."
  goal is two:
    - "Change the target to two."
  goal is five:
    - "We'll play to five, please."
  over and out:
    - "Over and out."
    - "Skip to the ending, please."
    - "Let's go to the epilogue."
  delta has left:
    - "Delta's had to go home."
    - "Delta has left."
  alpha has left:
    - "Alpha's dropped out."
  trade with alpha:
    - "There was a trade after all, with Alpha."
  what now:
    - "Now what?"
    - "What do I say to get the next story?"
  correction:
    - "Can you go back a step?"
    - "Cancel that last one."
  softer:
    - "Lower the volume."
  talk:
    - "I think the next one's going to be a sad one."
    - "Is there any more of that coffee?"
    - "Can you help me find the box with the cards?"
    - "The relatives are in floods of tears over there."
    - "How's it going next door?"
    - "Who left this jacket on the floor?"
    - "Nothing out there but static, boys."

roll_call:
  alpha holds alpha delta:
    - "Alpha holds Alpha, Delta."
    - "Alpha has his own and a Delta."
  bravo holds bravo bravo charlie:
    - "Um, Bravo's got Bravo, another Bravo, and Charlie."
    - "Bravo holds Bravo, Bravo, Charlie."
  charlie holds alpha:
    - "Charlie is holding an Alpha card."
    - "For Charlie, one Alpha."
  delta holds bravo charlie:
    - "Delta's got Bravo and Charlie."
  delta holds delta delta:
    - "Delta holds Delta and Delta."
  delta holds nothing:
    - "Nothing for Delta."
    - "Delta has nothing."
  alpha holds nothing:
    - "Alpha doesn't have any."
  charlie holds nothing:
    - "Charlie holds nothing."
  over:
    - "End roll call."
    - "That's it, over."
    - "Okay, that's all of them."
  correction:
    - "No, wait, I read that wrong."
  status:
    - "What have you got for everybody so far?"
  talk:
    - "Is that all of them? Check your pockets."
    - "Everyone get your cards out for me."
    - "What have you got, Alpha?"
    - "Delta, you're next, so have them ready."

story:
  memento | over:
    - "Let them compete for it."
    - "Um, momento."
    - "I'm showing the object now."
    - "We can pass to the memento."
    - "Bring out the memento."
    - "Right, on to the object."
    - "Memento."
    - "Show the memento."
    - "Next bit, please."
    - "No more questions, go on."
    - "Okay, questions are done."
    - "Time for the memento."
  skip story:
    - "Can we have a different story?"
    - "Change the story."
    - "We've already heard that one, give us another."
    - "Not this story, please."
  answer that:
    - "I don't know, you answer it."
    - "Answer that."
    - "Radio, what's the answer to that?"
    - "You take that one."
  story notes:
    - "Read me the answers to the likely questions."
    - "Give me the notes."
    - "Um, notes, please."
  say again:
    - "Sorry, once more."
    - "Could you say that again, please?"
    - "I missed the end."
  what now:
    - "Help me out, what do I say?"
    - "What do I do after the story?"
  louder:
    - "More volume, please."
    - "Louder."
  softer:
    - "That's really loud, bring it down."
  stand by:
    - "Can you pause it there?"
    - "Wait a second."
  cut cut:
    - "Cut, cut, cut."
    - "Cut! Stop everything!"
  trade with charlie:
    - "I forgot, the sergeant swapped with Charlie last reception."
  correction:
    - "Oops, I didn't mean to start the transmission."
  talk:
    - "Where did I put the little tin?"
    - "One at a time, Bravo asked first."
    - "That's a story I've never told anyone."
    - "He'd trade his rations for cigarettes, every time."
    - "You're very faint, I can hardly hear you, old friend."
    - "The next morning the bridge was gone."
    - "The rain didn't stop for a week."
    - "He shouted for help all night."

contest:
  bravo takes delta:
    - "Bravo takes Delta."
    - "The winner is Bravo and the code is Delta."
    - "Okay, Bravo gets it, it's a Delta."
    - "Bravo gets Delta."
  alpha takes charlie:
    - "It goes to Alpha, and it's marked Charlie."
    - "Alpha take Charlie, please."
    - "I'm giving it to Alpha, and the card's got Charlie on it."
    - "Alpha gets the Charlie signal."
  charlie takes alpha:
    - "Award it to Charlie, code Alpha."
    - "Charlie has won, on the card is written Alpha."
    - "Charlie gets Alpha."
  delta takes bravo:
    - "Delta got it, it's a Bravo card."
    - "Delta wins Bravo."
    - "Okay, Delta had the best story, and the signal is, hang on, Bravo."
  alpha takes alpha:
    - "Alpha takes Alpha."
    - "Alpha gets it, and it's attuned."
    - "Goes to Alpha, marked Alpha."
  bravo takes bravo:
    - "Ooh, Bravo takes Bravo."
    - "Bravo gets Bravo."
  charlie takes charlie:
    - "Charlie takes his own."
    - "Right, Charlie takes Charlie, thanks."
  delta takes delta:
    - "The memento goes to Delta, and the signal is also Delta."
    - "Delta gets a Delta."
  alpha takes bravo:
    - "Alpha's got it, and it's Bravo's card."
    - "Okay, Alpha takes Bravo."
  alpha takes delta:
    - "Alpha won. It's Delta."
    - "Let's give it to Alpha, and that's a Delta signal."
  bravo takes alpha:
    - "Bravo is the winner, the signal says Alpha."
    - "Bravo wins this round with an Alpha card."
  bravo takes charlie:
    - "Signal goes to Bravo, it reads Charlie."
    - "Bravo takes the Charlie card."
  charlie takes bravo:
    - "I pick Charlie, and the code on it is Bravo."
    - "Charlie takes Bravo, please."
  charlie takes delta:
    - "Charlie is taking Delta."
    - "Give Charlie the Delta card."
  delta takes alpha:
    - "Delta takes Alpha."
    - "For Delta, the card of Alpha."
  delta takes charlie:
    - "Delta earned it, the signal's marked Charlie."
    - "Bravo, no, sorry, Delta takes Charlie."
  what now:
    - "What do I say when somebody wins?"
    - "Um, what was the phrase for this?"
  say again:
    - "Sorry, say again?"
  stand by:
    - "Time out, please."
  static off:
    - "Mute the static."
  time check:
    - "Quick time check, please."
  talk:
    - "Tell me why it should be yours, Alpha."
    - "That's a good story, Bravo, but I want to hear from Delta."
    - "Best story wins, that's all there is to it."
    - "Bravo says it's his, Delta says it's his."
    - "A bit louder, Charlie, the line's bad tonight."
    - "What does it say on the outside of the card?"
    - "Help me out here, lads, whose watch was it?"
    - "Say that again, Delta, I want the others to hear it."
    - "Stop talking over each other."

awarded:
  over | out:
    - "Back to the static."
    - "Let's move on."
    - "Next phase, please."
    - "Start the next reception."
    - "Transmission over."
    - "Okay, and out."
    - "Okay, done."
    - "That's done, next."
    - "Okay, she's read it, we can go on."
    - "Um, next."
    - "Close the transmission, thanks."
  correction:
    - "Um, correction, please."
    - "Wait, I made a mistake."
    - "Correction."
    - "You misheard me, undo it."
    - "Scrap that, sorry."
    - "Sorry, wrong person, take that back."
    - "Strike that."
  say again:
    - "Repeat."
    - "Can you read that back again?"
  status:
    - "How many does each of them have?"
    - "Status, please."
  what now:
    - "What do I say to close it?"
    - "Is there something I need to say?"
  last transmission:
    - "Let's make this the last transmission."
  charlie has left:
    - "Charlie had to go, we're down to three."
  bravo has left:
    - "Um, Bravo's left for the night."
  over and out:
    - "Finish the whole game here."
  talk:
    - "Do you need a torch to read that?"
    - "It's not yours, so keep the card and give me the object back."
    - "Tell her the war is over, is that the message?"
    - "Better luck next time, Alpha."
    - "No, you can't open it, it's Delta's."
    - "Hold on to that, you can trade it later."

unnamed:
  alpha wins:
    - "Alpha wins."
    - "The winner is Alpha."
    - "Alpha got all four."
  bravo wins:
    - "Bravo."
    - "Bravo won."
    - "Bravo gets his name back."
  charlie wins:
    - "Charlie wins it."
    - "Charlie, please."
  delta wins:
    - "Our winner is Delta."
    - "Let's give it to Delta."
  status:
    - "Tell me the scores first."
  say again:
    - "Sorry, ask me again."
  talk:
    - "Only the ones with your own code count."
    - "Count them again, Bravo, just to be sure."
    - "Who's got four? Show me."

confirming:
  confirm | yes:
    - "Yes, please, we're finished."
    - "Yes, end it."
    - "Yeah, go ahead."
    - "I'm sure."
    - "Confirmed."
    - "Okay, confirm, thanks."
  cancel | no:
    - "We are not finished, cancel please."
    - "Don't."
    - "Not yet."
    - "Cancel."
    - "Sorry, I didn't mean that."
    - "Abort."
  say again:
    - "Say that once more."
  talk:
    - "Do you lot want to stop here or do one more?"
    - "Hands up if you've had enough."
    - "What do you think, Maria, are they done next door?"

stopped:
  resume:
    - "Resume the game, please."
    - "Continue the game."
    - "We can restart now, pause is finished."
    - "Carry on now."
    - "Um, keep going."
    - "Start again from where you stopped."
    - "We're back."
    - "Sorry about that, go ahead."
    - "End the pause."
    - "Pick up where we left off."
    - "Play."
    - "Right then, on we go."
  what now:
    - "Hello? What do I do now?"
    - "How do I get it going again?"
    - "Um, what now?"
  cut cut:
    - "Actually, cut, cut."
  talk:
    - "Who wants tea?"
    - "Can we open a window, it's boiling."
    - "Is Charlie back from the loo yet?"
    - "Are you going to the one next month?"
    - "Are you okay? Do you want to step out for a bit?"
    - "We don't have to continue if you'd rather not."
    - "Is everybody ready, or do you need longer?"
    - "No, it's paused, we can talk normally."

question:
  "yes":
    - "Yes, please."
    - "Yeah."
    - "Sure."
    - "Yeah, that's correct."
    - "Um, yes."
    - "Exactly."
    - "Yes, that's what I said."
    - "Yes."
  "no":
    - "No, I didn't."
    - "Nope."
    - "Not at all."
    - "Negative."
    - "No, I wasn't talking to you."
    - "No, sorry."
    - "No, thanks."
  say again:
    - "Please repeat."
    - "Did I say what?"
  talk:
    - "Put that down, Bravo, it's the next prop."
    - "Did one of you say something to it?"
    - "I think it heard you laughing."

one_left:
  delta is back:
    - "Good news, Delta's back in the game."
    - "Delta came back."
    - "Okay, Delta has returned."
    - "Delta reporting back for duty."
    - "Delta is back."
    - "Um, Delta's playing again."
  charlie has left:
    - "Charlie's gone too."
  transmit | out:
    - "Go ahead and transmit."
    - "Let's start the next transmission without him."
  status:
    - "Give me a status update."
  time check:
    - "How much time is left?"
  goal is three:
    - "Drop the goal down to three."
  stand by:
    - "Stand by, please."
  static on:
    - "Bring back the static."
  talk:
    - "We can manage with three, don't worry."
    - "She's just gone out to take a call."
    - "He's left his coat, so he can't have gone far."
    - "We're a man down, lads, close ranks."
