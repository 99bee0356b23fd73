# These wordings were written by a language model without sight of the templates.
# They are model-labelled: no person has checked the labels.

briefing:
  over | out:
    - "Um, over."
    - "Okay, everyone's got that, carry on."
    - "On to the first drill, please."
    - "All understood, proceed."
    - "Right, let's begin."
    - "Continue, please."
    - "Yep, we're good to go."
    - "Start the game."
  say again:
    - "One more time, please."
    - "Sorry, could we have the safety bit again?"
  what now:
    - "So what happens now?"
    - "Um, what am I supposed to say?"
  louder:
    - "Turn it up a bit."
    - "Can you speak up?"
  talk:
    - "Tom, could you get the lights?"
    - "I've never run this before, so bear with me, guys."
    - "The toilets are out the door and to the left."
    - "If you need to stop, for any reason, just tell me."
    - "Has everybody read their sheet?"

crawl:
  over:
    - "Next."
    - "Go ahead, drop another."
    - "Next casualty."
    - "The next one can fall now."
    - "Take out another one."
    - "Okay, over."
    - "Another one down."
  out:
    - "Skip the rest of this drill."
    - "We're done with the crawl."
    - "Okay, out."
  alpha down:
    - "Okay, Alpha dies."
    - "Alpha is down."
  bravo down:
    - "Um, Bravo's dead."
    - "Take Bravo out next."
  charlie down:
    - "Charlie is killed."
    - "Now Charlie, please."
  delta down:
    - "And Delta down."
    - "Let's have Delta die next."
  say again:
    - "Sorry, who was that?"
    - "Repeat the order."
  softer:
    - "Whoa, too loud."
    - "Bit quieter."
  talk:
    - "Keep crawling, soldier, you're not out of this yet."
    - "Watch out for the cable."
    - "Nobody can help him now."
    - "Is your knee okay on that floor?"
    - "Eyes shut until you hear the order."
    - "Over the wire, on your bellies, come on!"

slap:
  guessed right:
    - "That was the right guess."
    - "Okay, he guessed correctly."
    - "He guessed right."
    - "Right guess."
    - "Um, guessed right."
    - "Correct guess."
  guessed wrong:
    - "Alpha didn't get it."
    - "Okay, wrong again."
    - "Wrong guess."
    - "She got it wrong."
    - "Incorrect."
    - "Wrong."
  bravo is it:
    - "It's Bravo's turn."
    - "Make Bravo it, please."
  charlie is it:
    - "Charlie's up next."
    - "Charlie is the one guessing now."
  delta is it:
    - "The new victim is Delta."
    - "Delta's turn to be slapped."
  over | out:
    - "Next exercise, please."
    - "Right, moving on."
    - "We're done with this one."
    - "End this drill."
  what now:
    - "What do I say now?"
    - "Help."
  correction:
    - "No, sorry, I said that wrong, take it back."
  talk:
    - "You call that a slap, soldier?"
    - "No peeking, Alpha."
    - "Go on then, who do you think it was?"
    - "Gently, please, it's only a game."
    - "We used to play this at school and I always guessed wrong."
    - "Come over here where they can reach you."

march:
  over:
    - "Switch."
    - "Next one leads, please."
    - "Last man to the front."
    - "Change again."
    - "Rotate."
    - "Change leader."
  out:
    - "Okay, that's enough marching."
    - "Company, halt!"
    - "Stop the march, we're done with it."
    - "The march is finished."
    - "Let's wrap up the march."
  alpha is sergeant:
    - "Make Alpha sergeant."
    - "Alpha's the sergeant."
  charlie is sergeant:
    - "Actually, Charlie's at the front."
  delta is sergeant:
    - "Okay, Delta leads."
  say again:
    - "Who did you say is leading?"
  louder:
    - "Volume up."
  talk:
    - "Single file, you horrible lot."
    - "You're out of step, Bravo."
    - "Keep up, Delta!"
    - "Left, right, left, right!"
    - "Sing louder, I can't hear you, ladies!"

rules:
  over | out:
    - "Everyone's clear, continue."
    - "Start the first reception."
    - "Ready to begin."
    - "Okay, let's play."
    - "Right, over."
    - "Got it, go on."
  say again:
    - "Could you go over that again?"
    - "Sorry, we missed that last bit."
  sound off:
    - "Can you learn the players' voices now?"
    - "Do the sound-off, please."
  what now:
    - "Okay, and now what?"
  goal is three:
    - "Goal is three."
    - "Make it three signals to win."
  stand by:
    - "Pause for a second, please."
  talk:
    - "So you can only read it if it's got your own code on it."
    - "It'll make sense once we get going, I promise."
    - "If it says Bravo and you're Alpha, you keep it closed."
    - "Any questions before we start?"
    - "No, only the sergeant can trade."

rank:
  trade:
    - "Trade."
    - "Time to trade."
    - "Let's do a trade."
    - "The sergeant would like to swap."
    - "Bravo wants to make an exchange."
  trade with alpha:
    - "He's swapping with Alpha."
    - "They did a trade, it was with Alpha."
    - "Okay, Bravo and Alpha traded."
    - "The sergeant takes Alpha's offer."
  trade with charlie:
    - "Trade, Charlie."
    - "Bravo swaps with Charlie."
    - "Right, she's trading with Charlie."
    - "Um, trade with Charlie."
  trade with delta:
    - "Okay, so while I was out, Bravo apparently swapped with Delta."
    - "Delta traded with the sergeant."
    - "Bravo, Delta, trade."
  trade with alpha giving charlie:
    - "Bravo trades with Alpha and gives him the Charlie card."
    - "Trade with Alpha, giving Charlie."
  trade with delta giving alpha:
    - "Bravo gave Delta an Alpha card in the trade."
  trade with charlie giving delta:
    - "Um, trading with Charlie, and the sergeant's giving up Delta."
  no trade:
    - "Um, no, no trade."
    - "Bravo has nothing to trade."
    - "He doesn't want to swap."
    - "Nobody wants to trade."
    - "Okay, no trades this time."
  transmit | out:
    - "Okay, open the channel."
    - "Just go straight to the story, please."
    - "Begin transmitting."
  over | trade:
    - "Go ahead."
    - "Carry on."
  alpha is sergeant:
    - "Actually it should be Alpha who's sergeant."
  charlie is sergeant:
    - "Charlie is the sergeant, not Bravo."
  delta is sergeant:
    - "Make Delta the sergeant."
  roll call:
    - "Can I re-enter everybody's cards?"
    - "I need to fix who's holding what."
  status:
    - "How many signals has everyone got?"
    - "Who's winning?"
    - "Who has what?"
  say again:
    - "Come again?"
    - "Didn't catch that."
  what now:
    - "I'm lost, what can I say?"
    - "What do I do here?"
  correction:
    - "Undo the last thing."
    - "Oh no, I didn't mean to do that."
  talk:
    - "Pick one that isn't yours and hold it out."
    - "Bravo, you've got the most, so you're in charge."
    - "I'm popping over to the other room, back in five."
    - "I'd trade my boots for a hot cup of tea."
    - "Hold your signals up where I can see them."
    - "How many have you got there, Charlie?"

offers:
  trade with alpha:
    - "With Alpha."
    - "Um, Alpha, please."
    - "Bravo is trading with Alpha."
    - "That would be Alpha."
    - "He's going with Alpha's."
  trade with charlie:
    - "The sergeant accepts Charlie's offer."
    - "Charlie, thanks."
    - "Okay, Charlie."
    - "He trades with Charlie."
    - "Charlie, I think. Yeah, Charlie."
  trade with delta:
    - "Looks like Delta."
    - "Bravo and Delta."
    - "With Delta, please."
    - "Delta."
  trade with alpha giving delta:
    - "Alpha, and he's giving him the Delta card."
  trade with charlie giving alpha:
    - "Charlie, and Bravo hands over an Alpha."
  trade with delta giving charlie:
    - "Delta, giving Charlie."
  no trade:
    - "Nobody's got his code."
    - "No offers."
    - "None of them, actually."
    - "Um, there's no match."
    - "He's changed his mind, no trade."
  say again:
    - "Pardon?"
  what now:
    - "What do you want me to say?"
  stand by:
    - "Hold on, they're still deciding."
  talk:
    - "Charlie drives a hard bargain, always did."
    - "Alpha, are you offering that or just holding it?"
    - "Is that a Delta? I can't see in this light."
    - "No haggling, you two, it's one for one."
    - "It's up to you, Bravo, I can't help you."

scapegoat:
  guessed right:
    - "Correct."
    - "Good guess, he's got it."
    - "Spot on, he got him."
    - "The guess was right."
    - "Charlie got it."
    - "Okay, Charlie guessed correctly."
  guessed wrong:
    - "Nope, wrong one."
    - "He missed."
    - "No, he's wrong."
    - "Charlie got it wrong."
    - "Charlie pointed at the wrong guy."
    - "He didn't guess it."
    - "The guess is not correct."
  alpha is it:
    - "Actually, Alpha's the scapegoat."
    - "Alpha is it."
  delta is it:
    - "Sergeant chooses Delta."
    - "No, it's Delta who's it."
  transmit | out:
    - "Skip this and tell the next story."
    - "Okay, transmit now."
  correction:
    - "Scratch that."
    - "Sorry, correction."
  say again:
    - "Who's the scapegoat again?"
  what now:
    - "What comes next, what do I say?"
  talk:
    - "Well, Charlie, which one of them was it?"
    - "Are you all right with this? We can stop if you like."
    - "Fingers up, the lot of you."
    - "Read it out, Sergeant, let's all have a laugh."
    - "Poor old Charlie always takes the beating."

waiting:
  transmit | over | out:
    - "Story time."
    - "So, uh, new transmission."
    - "Tell the next story, please."
    - "Okay, transmit."
    - "Let's have another story."
    - "Move on."
    - "Give us a war story."
    - "Radio, come in, start transmitting."
    - "Could we have the next transmission, please?"
    - "Go on with the story."
    - "Next story."
    - "We're ready for the next one."
    - "Okay, go."
    - "Transmit, please."
    - "Continue."
  status:
    - "Who's got which cards?"
    - "Where do we stand?"
  time check:
    - "How long have we got left?"
    - "How are we doing for time?"
    - "How much longer is this going to take?"
  stand by:
    - "Pause the game, please."
    - "Pause."
    - "Stand by."
    - "We make a small pause now."
  static off:
    - "Static off."
    - "Turn off the static."
    - "Stop the white noise, please."
  static on:
    - "Turn the white noise on, please."
    - "Put the static back."
  last transmission:
    - "Make the next story the last one."
    - "Okay, final transmission."
    - "This is going to be the final round."
  goal is three:
    - "Um, the goal is three now."
    - "First to three wins."
  goal is two:
    - "Two signals to win."
  goal is five:
    - "Raise the goal to five."
  over and out:
    - "End the game."
    - "We have to finish the game now."
    - "Okay, that's it for tonight, wrap it up."
  delta has left:
    - "Take Delta out of the game."
    - "We've lost Delta, she's not playing any more."
  alpha has left:
    - "Remove Alpha, please, he's gone."
  trade with alpha:
    - "Oh, I forgot to say, Bravo traded with Alpha."
  what now:
    - "Okay, what am I supposed to do next?"
    - "Are you waiting for me?"
  correction:
    - "Undo."
    - "Hang on, that last entry was a mistake."
  softer:
    - "Softer."
  talk:
    - "We ran over by an hour last time."
    - "Stand by the window, Alpha, that can be the trench."
    - "What time's your last train, Anna?"
    - "Yeah, it just listens and I tell it when to transmit."
    - "Sit tight, lads, the channel will open soon."
    - "Point at whoever you think that story was about."
    - "Act it out, all of you, until I come back."

roll_call:
  alpha holds alpha delta:
    - "Okay, Alpha's got Alpha and Delta."
    - "Alpha has an Alpha and a Delta."
  bravo holds bravo bravo charlie:
    - "Bravo has two Bravos and a Charlie."
    - "Bravo is holding two of his own and one Charlie."
  charlie holds alpha:
    - "Charlie has Alpha."
    - "Charlie's just got the one, an Alpha."
  delta holds bravo charlie:
    - "And Delta holds a Bravo and a Charlie."
  delta holds delta delta:
    - "Delta has two Deltas."
  delta holds nothing:
    - "Delta is empty-handed."
    - "Delta's got no cards."
  alpha holds nothing:
    - "Alpha, none."
  charlie holds nothing:
    - "Charlie hasn't got anything yet."
  over:
    - "Done."
    - "Finished, thanks."
    - "That's everyone."
  correction:
    - "Delete that last one."
  status:
    - "Read me back what everyone has."
  talk:
    - "Don't open it, I only need the outside."
    - "Bring it over to the light."
    - "Whose is this one on the floor?"
    - "Sorry, folks, I lost count somewhere."

story:
  memento | over:
    - "Memento time."
    - "Move on to the memento."
    - "I've got the item out, start the competition."
    - "So, present the memento."
    - "Now the souvenir."
    - "They're ready to compete."
    - "Start the contest."
    - "Okay, memento."
    - "The keepsake thing, the memento."
    - "Okay, keep going."
    - "Here's the memento."
    - "Let's do the memento, please."
  skip story:
    - "Tell a different one instead."
    - "Skip story."
    - "Skip this one."
    - "Um, that one's a bit much, pick another."
  answer that:
    - "Go ahead and answer her."
    - "Reply to this question."
    - "Answer the question, please."
    - "Can you answer him?"
  story notes:
    - "Can I get the background on that in my ear?"
    - "What are the notes for this story?"
    - "Story notes."
  say again:
    - "Say again, over."
    - "What was that last part?"
    - "Repeat that."
  what now:
    - "I forgot the command."
    - "Okay, what's my line?"
  louder:
    - "Speak up a bit."
    - "It's too quiet."
  softer:
    - "A bit softer, please."
  stand by:
    - "Pause, please."
    - "Hold on a minute, someone's at the door."
  cut cut:
    - "Safety stop, now!"
    - "Cut, cut!"
  trade with charlie:
    - "Oh, before this, Bravo traded with Charlie."
  correction:
    - "No, no, go back, we weren't ready."
  talk:
    - "We ran out of water on the third day."
    - "I can't answer that, Charlie, I wasn't there."
    - "Does that ring a bell with any of you?"
    - "It might have been Alpha, it might have been Delta."
    - "And then it was over, just like that."
    - "They told us to stand by and then they forgot about us."
    - "Any questions, boys?"
    - "I don't remember who it was, it was a long time ago."

contest:
  bravo takes delta:
    - "Bravo wins, and the card says Delta."
    - "Um, Bravo takes, uh, Delta."
    - "Bravo won the Delta card."
    - "Give it to Bravo, the signal is Delta."
  alpha takes charlie:
    - "Right, Alpha's won it, and it's Charlie's."
    - "Alpha, Charlie."
    - "Alpha takes Charlie."
    - "Alpha wins, card is Charlie."
  charlie takes alpha:
    - "That one's Charlie's, and it says Alpha on the card."
    - "So Charlie takes Alpha."
    - "Charlie wins it, signal Alpha."
  delta takes bravo:
    - "Delta receives the Bravo signal."
    - "Winner Delta, card Bravo."
    - "Delta takes Bravo, over."
  alpha takes alpha:
    - "Okay, Alpha wins, and the card's Alpha too."
    - "Alpha wins and it's his own."
    - "Alpha got his own code."
  bravo takes bravo:
    - "Bravo won and it matches his code."
    - "Bravo wins, it's her own signal."
  charlie takes charlie:
    - "Charlie wins and the card says Charlie."
    - "It's Charlie, and it's a Charlie card as well."
  delta takes delta:
    - "Um, Delta takes Delta."
    - "Delta wins, attuned."
  alpha takes bravo:
    - "Alpha wins the Bravo one."
    - "Put Alpha down for a Bravo."
  alpha takes delta:
    - "Alpha picks up Delta."
    - "To Alpha, with code Delta."
  bravo takes alpha:
    - "Uh, Bravo gets the Alpha."
    - "Bravo took Alpha."
  bravo takes charlie:
    - "Bravo wins, Charlie on the card."
    - "Bravo gets it but it's Charlie's."
  charlie takes bravo:
    - "Charlie's won, and he's got Bravo."
    - "Charlie draws Bravo."
  charlie takes delta:
    - "Charlie wins, not attuned, it's Delta."
    - "All right, Charlie gets Delta."
  delta takes alpha:
    - "Delta gets the memento, signal's Alpha."
    - "Well, I think Delta wins that one, and it's an Alpha."
  delta takes charlie:
    - "And Delta takes Charlie."
    - "Delta wins, it says Charlie."
  what now:
    - "They've finished, what do I do?"
    - "How do I tell you who won?"
  say again:
    - "What did you just say?"
  stand by:
    - "Hang on a sec."
  static off:
    - "Switch the static off, I can't hear them."
  time check:
    - "What's the time looking like?"
  talk:
    - "Oh, this is hard, you were all so good."
    - "Who's next? Charlie?"
    - "Hands off, nobody takes it until I say so."
    - "So Alpha pulled Charlie out of the river, is that what you're saying?"
    - "I found this memento in the bottom of a kit bag."
    - "Go on, soldier, what happened then?"
    - "Alpha takes sugar in his tea, I remember that much."
    - "It takes guts to admit that."
    - "Who remembers this?"

awarded:
  over | out:
    - "End transmission."
    - "Close the channel."
    - "Signing off for now."
    - "Onwards."
    - "Right, out."
    - "Operator out."
    - "This round is finished."
    - "Great, continue."
    - "He's given me his message, go on."
    - "We're finished here, carry on."
    - "Go to the reception."
  correction:
    - "Belay that."
    - "Oops, I got them the wrong way round."
    - "Ah, no, it's an error, go back."
    - "Undo that."
    - "Cancel the last entry, please."
    - "No, that's wrong."
    - "No, no, that's not what I said."
  say again:
    - "I didn't hear what you said."
    - "Sorry, what?"
  status:
    - "What's everyone on now?"
    - "Who's in the lead?"
  what now:
    - "Okay, what now?"
    - "And now? What do I do?"
  last transmission:
    - "That's the last story, no more after this one."
  charlie has left:
    - "Charlie's leaving the game."
  bravo has left:
    - "Bravo has quit."
  over and out:
    - "Right, over and out, then."
  talk:
    - "Take your time, there's no rush."
    - "I'll make sure she hears it, I promise."
    - "There are tissues next to the sofa."
    - "Come over here and whisper your message."
    - "Well done, that was lovely."
    - "Read it to yourself, not out loud."

unnamed:
  alpha wins:
    - "Um, Alpha."
    - "It was Alpha."
    - "Alpha has won."
  bravo wins:
    - "Okay, Bravo's the winner."
    - "Bravo did."
    - "That's Bravo."
  charlie wins:
    - "It's Charlie."
    - "Charlie has four attuned."
  delta wins:
    - "Right, it's Delta."
    - "Delta's won."
  status:
    - "Who's got the most, according to you?"
  say again:
    - "Could you repeat the question?"
  talk:
    - "Alpha, how many of those are yours?"
    - "Everybody gather round for the last bit."
    - "It's nearly over, boys."

confirming:
  confirm | yes:
    - "Yes, confirm."
    - "That's right, go to the ending."
    - "Confirm."
    - "Affirmative, end the game."
    - "Do it."
    - "I confirm."
  cancel | no:
    - "No, no, no, don't end it."
    - "Never mind."
    - "Forget it, we'll carry on."
    - "No, keep playing."
    - "Oh God, no, I only meant out."
    - "No, cancel that."
  say again:
    - "Confirm what, sorry?"
  talk:
    - "We've got to be out of the hall by eleven."
    - "Guys, it's asking me if we want to end."
    - "Did anyone cancel the taxi?"

stopped:
  resume:
    - "Unpause."
    - "As you were, resume transmission."
    - "Everyone's back, let's go."
    - "Okay, wake up, we're playing again."
    - "All good, let's get back to it."
    - "Right, break's over."
    - "Okay, resume."
    - "Okay, we're ready again."
    - "Let's continue."
    - "Back on."
    - "Resume."
    - "You can go on now."
  what now:
    - "What's the word to unpause?"
    - "Help, how do I restart you?"
    - "What do I say to continue?"
  cut cut:
    - "Cut cut."
  talk:
    - "I sent them my resume last week and haven't heard a thing."
    - "Go on, you have the last slice."
    - "Help yourselves to biscuits."
    - "There's more pizza over there."
    - "That story was a bit close to home, wasn't it?"
    - "It takes me an hour to get home from here."
    - "We'll carry on when Jo gets back."
    - "Five minutes, everyone, then back in here."

question:
  "yes":
    - "Aye."
    - "That's right."
    - "Affirmative."
    - "Roger that."
    - "Yep."
    - "Okay, yes, do that."
    - "Uh-huh."
    - "I did, yes."
  "no":
    - "Definitely not."
    - "No, no."
    - "Nah."
    - "Um, no."
    - "No, ignore that."
    - "No."
    - "That's not it."
  say again:
    - "Sorry, I didn't get the question."
    - "What was that?"
  talk:
    - "No, Delta, you stay where you are."
    - "Yes, Tom, the kitchen's just through there."
    - "Shush a second, guys, it's asking me something."

one_left:
  delta is back:
    - "Put Delta back in."
    - "Add Delta again, please."
    - "Delta is here again."
    - "Bring Delta back."
    - "Delta's back."
    - "Delta's rejoining us."
  charlie has left:
    - "Now Charlie has left as well."
  transmit | out:
    - "Next story, please."
    - "Right, transmit."
  status:
    - "Who's still in, and what have they got?"
  time check:
    - "What time are we going to be done?"
  goal is three:
    - "Three to win from now on."
  stand by:
    - "Let's pause until he's back."
  static on:
    - "Static back on, please."
  talk:
    - "Leave his cards over on the chair."
    - "Somebody text her and ask how long she'll be."
    - "Is Delta coming back, does anyone know?"
    - "If Delta comes back we'll just deal him in."
