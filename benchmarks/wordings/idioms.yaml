# These wordings were written by a language model without sight of the templates.
# They are model-labelled: no person has checked the labels.
# They are in the manner of a board-game host, a tired parent and a lover of radio jargon.

briefing:
  over | out:
    - "Righto, let's get stuck in."
    - "Go to the next part."
    - "Briefing received, proceed to the drills."
    - "Yep, safety chat's done, move along."
    - "Start the warm-up, please."
  say again:
    - "Sorry, run that past us again."
    - "Repeat the safety bit."
  louder:
    - "Crank it up a bit, mate."
  time check:
    - "What time will we be finished?"
  stand by:
    - "Hang on a tick, someone's at the door."
  softer:
    - "Bit loud, bring it down a notch."
  static off:
    - "Turn off the hissing sound."
  talk:
    - "Chuck your phones over there on the couch."
    - "If you need to step out, just go, no dramas."
    - "The toilet's the next door on the left."
    - "Can everyone hear me all right?"
    - "We'll have a break about halfway through."
    - "Keep your voices down, the kids are asleep."
    - "Tonight, my friends, the static will speak to you."
    - "Nobody has to do anything they don't want to."

crawl:
  over:
    - "They're all on the floor, next step."
    - "Yep, give them the next order."
    - "Go on to the next instruction."
    - "Roger that, send the next order."
  out:
    - "That'll do for the crawling."
    - "Stop the crawl exercise."
    - "Terminate this drill, if you please."
    - "Righto, wrap this drill up."
  alpha down:
    - "Alpha's copped it."
    - "Mark Alpha as dead."
    - "Man down, it's Alpha."
  bravo down:
    - "Take out Bravo next."
    - "We have lost Bravo, God rest him."
  charlie down:
    - "Charlie's a goner."
    - "Kill off Charlie, please."
    - "Casualty report, Charlie has fallen."
  delta down:
    - "Knock off Delta now."
    - "Delta's been hit."
    - "And the last to fall is Delta."
  say again:
    - "They missed that order, one more time."
  softer:
    - "Lower the volume a little."
  what now:
    - "How does this drill go again?"
  correction:
    - "Whoops, wrong bloke, undo that."
  stand by:
    - "Pause for a second, I'm moving a chair."
  talk:
    - "Watch out for the coffee table."
    - "Bravo, keep your bum down, mate."
    - "Crawl over towards the window."
    - "Eyes shut, Charlie, I can see you peeking."
    - "You can't save him, Delta, nobody can."
    - "Is that okay on your knees, Alpha?"
    - "Keep moving, you miserable worms!"
    - "Remember the mud, and the light going out."
    - "Not a sound out of any of you."
    - "Just lie down wherever there's room."

slap:
  guessed right:
    - "Yep, he picked it."
    - "She got the right person."
    - "Positive identification, he has his man."
    - "Nailed it first go."
  guessed wrong:
    - "Nah, picked the wrong bloke."
    - "That guess was incorrect."
    - "He's named an innocent man."
    - "Not even close, she missed."
  bravo is it:
    - "Bravo's up for a slapping."
    - "Make Bravo the guesser."
  charlie is it:
    - "Charlie's turn to guess."
    - "Our next victim is Charlie."
  delta is it:
    - "Chuck Delta in the middle."
    - "Delta's going to be it now."
  alpha is it:
    - "We'll start with Alpha guessing."
    - "Put Alpha in the hot seat."
  over | out:
    - "Enough slapping, on to the next drill."
    - "We're finished with this exercise."
    - "Beauty, let's get on to the march."
  what now:
    - "What do you need from me?"
  correction:
    - "Scrub that, I called it wrong."
  say again:
    - "Play those instructions again."
  stand by:
    - "Hold the line there a moment."
  louder:
    - "Speak up, radio, they're all giggling."
  talk:
    - "Stick your right hand out behind you."
    - "Go easy, it's only a tap."
    - "Who do you reckon it was?"
    - "Fingers up, everyone, look innocent."
    - "No, other hand, you've got it the wrong way round."
    - "Take your time and have a guess."
    - "Charlie, you've a fierce guilty head on you."
    - "Cover your eyes properly, Bravo."
    - "I guess I should've moved that lamp."

march:
  over:
    - "Next one up the front."
    - "Rotate the command, if you please."
    - "Change sergeants again."
  out:
    - "That's enough marching, pull them up."
    - "End the march now."
    - "Bring the column to a halt."
  alpha is sergeant:
    - "Alpha can lead this one."
    - "Give Alpha the stripes."
  bravo is sergeant:
    - "Set the sergeant to Bravo."
    - "Bravo has command of the column."
  charlie is sergeant:
    - "Charlie's the sarge now."
    - "Put Charlie in charge."
  delta is sergeant:
    - "Delta is hereby promoted to sergeant."
    - "Let's have Delta leading."
  say again:
    - "Didn't catch that for the stomping."
  louder:
    - "More volume, they can't hear you."
  time check:
    - "How are we travelling for time?"
  correction:
    - "Undo that last change."
  softer:
    - "Quieter please, you'll wake the baby."
  talk:
    - "Chests out, chins up, my lovely corpses."
    - "Step over the dog, he won't move."
    - "Keep up, Delta, you're dawdling."
    - "Not so loud with the feet, guys."
    - "You call that marching? My nan's faster."
    - "Single file, one behind the next."
    - "Stay out of the kitchen, please."

rules:
  over | out:
    - "Yeah, they've got the gist, keep going."
    - "We're done with the rules."
    - "Rules received and understood, proceed."
    - "No questions here, next bit."
  say again:
    - "Read the rules one more time."
    - "Go through that again for us, would you?"
  sound off:
    - "Learn everyone's voices."
    - "Let's do the voice check for the players."
  what now:
    - "So what comes after this, radio?"
  goal is three:
    - "We'll play first to three tonight."
    - "Change the target to three signals."
  stand by:
    - "Put it on hold while I explain."
  over | out | transmit:
    - "Righto, kick off the actual game."
    - "Let the game commence."
  time check:
    - "How long is this going to take?"
  static on:
    - "Give us a bit of crackle for atmosphere."
  talk:
    - "Does that make sense to everyone?"
    - "Basically you want four with your own code on."
    - "Whoever's got the most cards is the sergeant."
    - "You'll get a chance to trade later on."
    - "A memento's just an object with a card on it."
    - "My days of giving orders are over, lads."
    - "Don't stress, you'll pick it up as we go."
    - "Between transmissions you may only whisper."
    - "What was your question again, Charlie?"
    - "There's no right or wrong, just make it up."

rank:
  trade:
    - "Bravo's keen to do a swap."
    - "Ask them for offers."
    - "The Sergeant wishes to barter."
    - "Open up the trading."
  trade with alpha:
    - "Bravo's done a swap with Alpha."
    - "Record a trade between Bravo and Alpha."
    - "The Sergeant has struck a bargain with Alpha."
  trade with charlie:
    - "Sarge is swapping with Charlie."
    - "He exchanged cards with Charlie."
    - "Be advised, Bravo and Charlie have traded."
  trade with delta:
    - "Him and Delta just swapped."
    - "Bravo wants Delta's card, they're trading."
    - "Log an exchange with Delta."
  trade with alpha giving charlie:
    - "Swapped with Alpha and handed over a Charlie card."
    - "Bravo traded his Charlie signal to Alpha."
  trade with delta giving alpha:
    - "Delta gets Bravo's Alpha card in the swap."
  trade with charlie giving delta:
    - "Exchange with Charlie, the Sergeant surrenders a Delta."
  trade with delta giving delta:
    - "He swapped with Delta, gave Delta her own code."
  trade with charlie giving alpha:
    - "Deal's with Charlie, and Bravo gave up an Alpha."
  no trade:
    - "Nah, he's not swapping."
    - "Bravo doesn't want to trade."
    - "The Sergeant declines to deal."
    - "He's got nothing to swap."
  transmit | out:
    - "Skip this reception."
    - "Don't bother with this bit, straight to the story."
  transmit:
    - "Just play the next story."
    - "Open the channel, we've a tale to hear."
  over | trade:
    - "Yep, Bravo's sarge, next step."
  alpha is sergeant:
    - "Actually Alpha should be sergeant."
    - "The stripes belong to Alpha."
  charlie is sergeant:
    - "Nah, Charlie's got the most, he's sarge."
  delta is sergeant:
    - "Switch the sergeant to Delta."
  roll call:
    - "Your count's off, let me fix the hands."
    - "I need to edit everyone's cards."
  status:
    - "Give me a sitrep on the signals."
  what now:
    - "Remind me what my options are."
  correction:
    - "Belay that last entry."
    - "Go back, I didn't mean that."
  alpha is it:
    - "He's picked Alpha as the scapegoat."
  charlie is it:
    - "Charlie's copping the slap this round."
  delta is it:
    - "The Sergeant names Delta for scapegoat."
  stand by:
    - "Give us a sec, they're still counting."
  talk:
    - "Hold your cards up where I can see them."
    - "Bravo, do you feel like trading?"
    - "Look at you, sergeant again, you legend."
    - "Rank has its burdens, even among the dead."
    - "You can only swap one that isn't yours."
    - "Is that two cards or three, Alpha?"
    - "I'd trade my left arm for a coffee."
    - "Stand up straight for your sergeant, Delta."
    - "It's up to you, mate, no pressure."
    - "Charlie, you've dropped one under the chair."
    - "He was a butcher by trade, our sergeant."
    - "Don't read it out, just show the front."

offers:
  trade with alpha:
    - "Bravo accepts the offer from Alpha."
    - "Alpha has the goods, the deal is done."
    - "Yep, it's a swap with Alpha."
  trade with charlie:
    - "He'll take Charlie's, thanks."
    - "Put down that he swapped with Charlie."
    - "Charlie's offer carries the day."
  trade with delta:
    - "Sold to Delta."
    - "He picked Delta to swap with."
    - "Exchange confirmed, Sergeant and Delta."
  trade with alpha giving delta:
    - "Took Alpha's offer and gave her a Delta."
    - "Swap's with Alpha, he handed over the Delta one."
  trade with charlie giving alpha:
    - "He gave Charlie an Alpha card for it."
  trade with delta giving charlie:
    - "Bargain with Delta, paid with a Charlie signal."
    - "They swapped, Delta got the card marked Charlie."
  trade with alpha giving alpha:
    - "Traded with Alpha, and Alpha got an Alpha back."
  trade with charlie giving delta:
    - "Bravo's Delta card goes to Charlie in exchange."
  trade with delta giving alpha:
    - "He's swapping his Alpha one with Delta."
  no trade:
    - "No takers, mate."
    - "Nobody offered anything."
    - "Negative on the exchange."
    - "None of them have his code."
    - "He's knocked them all back."
    - "The deal has fallen through."
  say again:
    - "Call that out once more."
  what now:
    - "What do I tell you once they've offered?"
  stand by:
    - "Hold your horses, radio, they're haggling."
  status:
    - "Read me the card counts."
  correction:
    - "Hang on, I jumped the gun, take that back."
  talk:
    - "Come on, who's got something for the sarge?"
    - "You don't have to offer if you don't want."
    - "Delta drives a hard bargain, doesn't she?"
    - "Have a good look before you decide, Bravo."
    - "What price a memory, gentlemen?"
    - "No, you can't trade biscuits for cards."
    - "Turn it over so he can see the code."
    - "One each, Charlie, put the other one back."
    - "It's no big deal either way."
    - "Dead men haggling, would you look at that."

scapegoat:
  guessed right:
    - "Charlie picked it in one."
    - "His answer was correct."
    - "He has unmasked the culprit."
    - "Spot on, he got the slapper."
  guessed wrong:
    - "Charlie's stuffed it, wrong person."
    - "Alas, his guess goes wide."
    - "Another miss from Charlie."
    - "He blamed the wrong one."
  alpha is it:
    - "Alpha's the one getting slapped instead."
  delta is it:
    - "Change the scapegoat to Delta."
    - "It's Delta for the slap, not Charlie."
  transmit | out:
    - "Poor bloke's had enough, end the reception."
    - "Skip the slapping and go to the story."
  transmit:
    - "Commence the next broadcast."
    - "Let's just have another yarn."
  correction:
    - "Delete what I just said."
    - "Strike that from the log."
  say again:
    - "Come again, radio?"
  what now:
    - "I've forgotten how this part works."
  status:
    - "What's the tally at the moment?"
  stand by:
    - "Pause the game, the baby's crying."
  talk:
    - "Right, Charlie, turn around and cover your eyes."
    - "Whose hand was it, soldier?"
    - "Guess wrong and they get to read your card."
    - "Ooh, that one sounded like it stung."
    - "Are you all right there, Charlie?"
    - "Every company needs someone to blame."
    - "Stop laughing, Delta, you'll give it away."
    - "A bit softer with the hands next time, you lot."
    - "Nothing wrong with a wild stab, mate."

waiting:
  transmit | over | out:
    - "Righto, next round."
    - "All stations ready, go ahead."
    - "Okay, continue the game."
    - "Let's crack on, then."
    - "Onwards, radio, onwards."
  transmit | over:
    - "Hit us with another story."
    - "Play a new war story."
    - "Put us back on the air."
  status:
    - "Who's in front at the moment?"
    - "Tell me the scores."
    - "Report the company's holdings."
  time check:
    - "How much longer have we got to go?"
    - "Requesting an estimated time of finish."
  stand by:
    - "We're stopping for a cuppa, back in five."
    - "Maintain radio silence till I return."
  static off:
    - "Kill the fuzz, it's doing my head in."
  static on:
    - "Put the background noise back on."
  last transmission:
    - "One more round and then we'll call it."
    - "The next broadcast shall be our final one."
  goal is three:
    - "Drop it to three to win."
  goal is two:
    - "Set the goal to two cards."
  goal is five:
    - "They're flying, make it first to five."
  goal is four:
    - "Put the target back to four."
  over and out:
    - "End the whole game now."
    - "Take us straight to the epilogue."
  delta has left:
    - "Delta's had to shoot through."
  bravo has left:
    - "Bravo's gone home for the night."
  charlie has left:
    - "Strike Charlie from the roster, he's away home."
  trade with alpha:
    - "Forgot to say, the sarge swapped with Alpha."
  what now:
    - "Where are we up to, what do I do?"
  correction:
    - "Can you reverse the last thing?"
  softer:
    - "Volume down, please."
  roll call:
    - "Let's redo who's holding what."
  say again:
    - "You're breaking up, repeat your last."
  louder:
    - "Your signal's weak, boost the volume."
  talk:
    - "Anyone want the last slice?"
    - "Whisper all you like, the dead have time."
    - "That last story was a ripper, wasn't it?"
    - "Delta has left her drink on the floor again."
    - "I sit by this radio every night, waiting on you."
    - "What time's your train, Alpha?"
    - "Budge over and let Charlie sit down."
    - "We're out of chips, sorry, guys."
    - "Sometimes I hear your voices in the static."
    - "You'll get one next time, Delta."
    - "Go back to bed, sweetheart, I'll be up soon."

roll_call:
  alpha holds alpha delta:
    - "Alpha's got one of her own and a Delta."
  bravo holds bravo bravo charlie:
    - "Bravo has two Bravos and one Charlie."
  charlie holds alpha:
    - "Charlie's only got an Alpha."
  delta holds bravo charlie:
    - "Delta is carrying a Bravo and a Charlie."
  delta holds delta delta:
    - "Delta's sitting on a pair of Deltas."
  delta holds nothing:
    - "Delta's got zilch."
  alpha holds nothing:
    - "Alpha doesn't have any cards."
  charlie holds nothing:
    - "Charlie stands empty-handed."
  bravo holds nothing:
    - "Set Bravo to zero cards."
  alpha holds alpha charlie:
    - "Alpha's cards are Alpha and Charlie."
  alpha holds delta delta:
    - "Two Delta signals in Alpha's hand."
  bravo holds alpha charlie delta:
    - "Bravo's got an Alpha, a Charlie and a Delta."
  charlie holds delta:
    - "Charlie reports a single signal, marked Delta."
  charlie holds charlie charlie alpha:
    - "For Charlie it's two Charlies plus an Alpha."
  delta holds delta delta delta:
    - "Delta has three, all her own code."
  over | out:
    - "That's everyone sorted."
    - "I've finished fixing the cards."
    - "All present and correct, close the roll."
  correction:
    - "Oops, misread it, scrap that one."
  status:
    - "Read back what you've got for everyone."
  say again:
    - "Sorry, what was that last bit?"
  what now:
    - "How do I tell you their cards?"
  talk:
    - "Show us what you've got, Alpha."
    - "Hold them closer, I haven't got my glasses."
    - "Is that a Bravo or a Delta?"
    - "Turn out your pockets, soldiers."
    - "Nothing to worry about, I just lost count."
    - "Bravo, hold the torch for me."

story:
  memento | over:
    - "Righto, time for the object."
    - "Bring forth the relic."
    - "Go to the memento part."
    - "Let's get them competing for it."
    - "Questions are done, move it along."
    - "I'm bringing out the keepsake now."
  skip story:
    - "Nah, not that one, give us another."
    - "Play a different story."
    - "We've heard this one, swap it."
    - "Abandon that tale and send another."
  answer that:
    - "You take that one, radio."
    - "Can you respond to her question?"
    - "Radio, give the man his answer."
    - "No idea, you tell them, mate."
  story notes:
    - "Give us the cheat sheet for this one."
    - "Read me the notes on this story."
    - "Brief me on the likely questions."
  say again:
    - "Play that story again."
    - "Give us that last line once more."
    - "Last message garbled, please repeat."
  what now:
    - "Story's done, what's my job now?"
  louder:
    - "Turn it up, the dishwasher's going."
  softer:
    - "Ease off the volume, would you?"
  stand by:
    - "Hang five, I need the loo."
    - "Suspend operations for a minute."
  cut cut:
    - "Stop everything, someone's really upset."
  trade with charlie:
    - "While I was out, Bravo swapped with Charlie."
    - "Late report, the Sergeant traded with Charlie."
  correction:
    - "I didn't mean to start that, undo it."
  status:
    - "Quick score update, please."
  time check:
    - "When's this likely to wrap up?"
  static off:
    - "Clear the interference off the line."
  talk:
    - "Any questions about that one, you lot?"
    - "I can't answer that, Bravo, it was too long ago."
    - "It was over by dawn, thank God."
    - "We never did find out who fired first."
    - "Good question, I reckon it was about November."
    - "They cut the wire and went through one by one."
    - "That's a story for another night, Charlie."
    - "I'd know that voice again anywhere."
    - "One at a time, Alpha first."
    - "The guns got louder every night that week."
    - "He'd have stood by any one of you."
    - "No, love, I never saw his face."

contest:
  bravo takes delta:
    - "Bravo wins it, and it's a Delta card."
    - "Give it to Bravo, the card says Delta."
    - "Bravo is victorious, signal marked Delta."
  alpha takes charlie:
    - "That one's Alpha's, and it's got Charlie on it."
    - "Alpha won, the code is Charlie."
    - "The prize falls to Alpha, bearing Charlie's code."
  charlie takes alpha:
    - "Charlie's scored an Alpha card."
    - "Add an Alpha card to Charlie's hand."
    - "Memento to Charlie, signal reads Alpha."
  delta takes bravo:
    - "Delta nabs it, but it's Bravo's card."
    - "The winner is Delta and the card is Bravo."
    - "Be advised, Delta has secured a Bravo signal."
  alpha takes alpha:
    - "Alpha gets it and it's her own, beauty."
    - "Alpha won and the card matches."
    - "Alpha claims it, and the signal is attuned."
  bravo takes bravo:
    - "Bravo's pulled his own code."
    - "It goes to Bravo, and it says Bravo."
    - "Bravo triumphs, and the signal is his very own."
  charlie takes charlie:
    - "Charlie's won it, and it's a match."
    - "Give Charlie a Charlie card."
    - "Awarded to Charlie, attuned, by God."
  delta takes delta:
    - "Delta's got it, own code and all."
    - "Delta won that round with a Delta card."
    - "To Delta, and it bears her own code."
  alpha takes bravo:
    - "I'm giving it to Alpha, card's a Bravo."
    - "Alpha just got one that says Bravo."
    - "Log a Bravo signal for Alpha."
  alpha takes delta:
    - "Best yarn was Alpha's, she's drawn a Delta."
    - "Winner Alpha, card Delta."
    - "Alpha carries it off, coded Delta."
  bravo takes alpha:
    - "Bravo's picked up an Alpha."
    - "I choose Bravo, and his card shows Alpha."
    - "The spoils to Bravo, with Alpha on the signal."
  bravo takes charlie:
    - "Chalk one up for Bravo, it's a Charlie."
    - "The Charlie card goes to Bravo."
    - "Bravo has earned it, the signal says Charlie."
  charlie takes bravo:
    - "Charlie by a mile, and the tag says Bravo."
    - "Record that Charlie won a Bravo card."
  charlie takes delta:
    - "Charlie gets this one, Delta's code though."
    - "Charlie is in receipt of a Delta signal."
  delta takes alpha:
    - "Going with Delta, and she's landed an Alpha."
    - "Delta wins, it has Alpha written on it."
  delta takes charlie:
    - "Delta's the winner, turns out it's Charlie's signal."
    - "I award it to Delta, code Charlie."
  what now:
    - "Awaiting instructions, radio."
  say again:
    - "Missed that, mate, one more go."
  stand by:
    - "Pause it, I have to take this call."
  static off:
    - "Lose the white noise while they're talking."
  time check:
    - "How's the clock looking?"
  out:
    - "Close this transmission with no winner."
  status:
    - "Who's on how many again?"
  correction:
    - "Back up a step, I went too early."
    - "Disregard my last."
  louder:
    - "Bump the sound up a smidge."
  softer:
    - "Make it a bit quieter."
  talk:
    - "Go on, Alpha, tell us why it's yours."
    - "Best story takes it, so make it good."
    - "No grabbing, Charlie, hands off."
    - "Ooh, it's close between Alpha and Bravo."
    - "Who among you remembers this poor battered thing?"
    - "Take your time, Delta."
    - "Speak up a bit, Bravo, I can't hear you."
    - "So you're saying Charlie took it from Alpha's pack?"
    - "Pass it round so everyone gets a feel."
    - "Ah, bravo, that was beautifully told."
    - "And what happened next, soldier?"
    - "Can anyone top that?"
    - "Alpha goes first, then Charlie."

awarded:
  over | out:
    - "Sweet, that's that one done."
    - "Go on to the reception."
    - "Message received, closing the channel."
    - "She's read it, we can move on."
    - "Finish this round."
    - "Transmission ends."
    - "Righto, on to the next bit."
  correction:
    - "Hang on, that wasn't Alpha, undo it."
    - "Cancel that last award."
    - "Belay that, I misread the card."
    - "I've stuffed that up, wind it back."
  say again:
    - "Once more, radio, I didn't copy."
  status:
    - "What's that make the scores?"
    - "How stands the company for signals?"
  what now:
    - "Okay, she's got it, then what?"
  last transmission:
    - "We'll only do one more story after this."
  charlie has left:
    - "Charlie's heading off, count him out."
  bravo has left:
    - "Bravo isn't playing anymore."
  over and out:
    - "Let's call it a night, finish the game."
  time check:
    - "Will we be done by eleven?"
  stand by:
    - "Smoko, radio, take a break."
  softer:
    - "Not so loud, radio, she's reading."
  static on:
    - "Bring back the hiss of the airwaves."
  talk:
    - "Good on you, Alpha, well earned."
    - "If it's not your code, hand the object back."
    - "I'll carry your words to the living, I swear it."
    - "Bad luck, Bravo, you were a close second."
    - "Do you need a light to read that?"
    - "Hang on to that card, it counts later."
    - "She never got over you, you know."
    - "Sorry, Alpha, whisper that bit again for me."

unnamed:
  alpha wins:
    - "Alpha got there first."
    - "It is Alpha who reclaims his name."
  bravo wins:
    - "Bravo took it out, mate."
    - "The winner was Bravo."
  charlie wins:
    - "Charlie's the one with all four."
    - "Victory belongs to Charlie."
  delta wins:
    - "Put Delta as the winner."
  status:
    - "Not sure, what were the final counts?"
  say again:
    - "Ask me that again, sorry."
  talk:
    - "Hands up if you've got four of your own."
    - "Count them again for me, Bravo."
    - "Nobody wins a war, my friends."
    - "Delta, how many did you end up with?"
    - "Gather in, this is the big moment."

confirming:
  confirm | yes:
    - "Yep, pull the pin."
    - "Yes, I'm sure, end it."
    - "Roger, shut her down."
    - "Too right, we're finished."
  cancel | no:
    - "Nah, we're still going."
    - "No, don't end the game."
    - "Abort, abort, we fight on."
    - "Oops, didn't mean that, keep playing."
  say again:
    - "Sorry, confirm what?"
    - "Repeat the question, please."
  talk:
    - "What do you reckon, guys, had enough?"
    - "It's asking if we want to finish."
    - "Have you the strength for one more, lads?"
    - "Alpha, did you cancel your taxi?"

stopped:
  resume:
    - "Righto, we're back, fire it up."
    - "Unpause the game."
    - "Back on the air, if you please."
    - "Break's over, let's keep going."
  what now:
    - "What do I say to unpause?"
  talk:
    - "Who wants a tea while we're stopped?"
    - "We'll carry on once Bravo's back from the loo."
    - "Is everyone about ready to go again?"
    - "I spent all week updating my resume."
    - "Could you cut me a bit of that cake?"
    - "Go on, have another biscuit."
    - "The kids go back to school on Monday."

question:
  "yes":
    - "Yes please, someone else is taking over."
    - "That's a roger."
  "no":
    - "Nah, leave it as is."
    - "No thanks, it's still me."
    - "Negatory, I remain at my post."
  say again:
    - "Didn't copy, ask once more."
  talk:
    - "Does one of you want a go running it?"
    - "It wants to know if we're swapping operators."
    - "Charlie, would you fancy the headset yourself?"
    - "Shush a second, you two, I'm thinking."

one_left:
  delta is back:
    - "Delta's turned up again, deal her in."
    - "Add Delta back to the game."
    - "Delta has returned to the ranks."
  charlie has left:
    - "Now Charlie's nicked off as well."
  transmit | out:
    - "We'll press on, send the next story."
    - "Start another round without her."
  status:
    - "How many cards do the others have?"
  time check:
    - "What's our finish time looking like now?"
  goal is three:
    - "Three attuned signals shall win it now."
  stand by:
    - "Wait a minute while I see her out."
  talk:
    - "Did Delta say if she's coming back?"
    - "Just the three of you now, eh?"
    - "Close ranks, lads, there's a gap in the line."
    - "Leave Delta's chair where it is."
    - "Charlie, you're not going too, are you?"
