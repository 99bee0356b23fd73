# The company's last day, in order. The needed chapters make sense by themselves, and the others
# lean only on the needed ones before them.
stories:
  - id: the-rattle
    title: Anything That Rattles
    chapter: 1
    needed: yes
    themes: [last-day]
    weight: 1
    text: |
      I have been putting off the last day. I'll take it a piece at a time, with other things in
      between. This piece is all right. Nobody is hurt in it.

      It was a Wednesday, five in the morning, in a wet orchard. We had a river to cross, and a mill
      to take on the far side, and it had to be done without a sound. So you, whichever of you it
      was, were put in charge of rattles.

      You went down the line with a big empty plum tin. Each man had to jump, while you listened
      with your eyes shut. Spoon, you'd say. Left boot. You got coins, and keys, and a mouth organ
      that we thought we had buried. And every man clinked at the neck, where we wore the two little
      discs with our names on. So those went in the tin as well.

      Somebody asked how anyone would know who he was. You said what we said about everything. It'll
      do till Thursday.

      Now all together, you said. Like this. We jumped, and there was a crash like a dropped drawer.

      You had our buckles off. We jumped again, with you leading, and it was worse. You put your ear
      to the corporal's stomach. You looked inside the mule. You said that some man here thought he
      was funny, and you stamped your foot, and there it was again.

      [pause] You looked down at what you were holding.

      You gave the tin to me. I have it here. That is where your Names are, all loose together, in
      with the spoons.

      Once more, you said. And thirty eight men went up in the fog, and came down on the grass, and
      I heard nothing whatever. It was as if there was no one in that orchard but me.

      Perfect, you whispered. Stay just like that.
    cues:
      - Before the river crossing he makes each man jump, and listens for rattles
      - Spoons and name discs go in a plum tin, which he forgets he is holding
      - He gives the tin to the operator, and the company jumps without a sound
    gist:
      - On the last day we had to cross a river quietly, so you collected everything noisy in a tin.
      - Even the discs with our names went in, but the last noise was the tin in your own hand.
      - You gave it to me, and then all the men jumped without making a sound.
    questions:
      - ask:
          - Why can't you just read our names from the tin?
          - If you have the discs, why don't you know who we are?
          - Can you take a disc from the tin and tell us what it says?
          - Can you read out the name discs?
          - Is my name in the tin?
          - What names are on the discs?
          - Can't you look at our dog tags?
          - Which disc is mine?
          - Don't the tags tell you who is who?
          - Why not just check the labels?
          - Couldn't you pick one out for me?
          - So you do have all our names?
          - Can't you match the identity discs to us?
          - Are the tags still legible?
        answer: I can read every one of them. What I can't do any more is say which goes on which man.
      - ask:
          - Did we ever get the discs back?
          - Why do you still have the tin?
          - Were our things ever given back to us?
          - Have you still got our tags?
          - Why didn't you give the discs back?
          - When were we getting our things back?
          - Did you return the spoons and keys?
          - What happened to the tin?
          - You kept the tin all this time?
          - So nobody came to collect?
          - Is my stuff still in there?
          - Weren't you supposed to hand it all back?
          - How come you ended up keeping the can?
          - Was it only meant to be for a day?
        answer: It was all to be handed back on the Thursday. I was there, with the tin.
      - ask:
          - Why did nobody tell him it was the tin?
          - Did you know where the rattle was coming from?
          - Had the others noticed he was making the noise himself?
          - Did everyone know it was the tin?
          - Why didn't you say he was holding it?
          - Why did we keep jumping?
          - Did nobody realise he was the one rattling?
          - Were we playing along with him?
          - You knew it was the tin all along?
          - Wasn't it obvious?
          - Were the lads having him on?
          - Nobody pointed it out?
          - Were we just stalling?
          - You let him make a fool of himself?
        answer: We all knew from the first jump. But as long as we were jumping, we weren't going to the river.
      - ask:
          - Why did we have to be so quiet?
          - What was in the mill?
          - Was the enemy waiting across the river?
          - Why did the rattling matter?
          - Why couldn't we make any noise?
          - Why were we crossing in silence?
          - Who was going to hear us?
          - Were there machine guns in the mill?
          - What was so dangerous about the mill?
          - What was all the hush for?
          - Was it a sneak attack?
          - What were we afraid of over there?
          - Who was holding the mill?
          - Would a jingle really have given us away?
        answer: We'd been told there were machine guns in the mill. It had eleven windows, and we had all counted them.
      - ask:
          - What does it'll do till Thursday mean?
          - Why Thursday?
          - Where did that saying come from?
          - What was special about Thursday?
          - Why did we always say till Thursday?
          - Who first said it'll do till Thursday?
          - Was Thursday a company joke?
          - What's that phrase about Thursday?
          - How did the saying start?
          - Was that our catchphrase?
          - What's with Thursday?
          - Was it some kind of motto?
          - Till Thursday, meaning what?
          - Who came up with that expression?
        answer: A man once said it of a roof, just before it came down on him. After that we said it about everything, and there had always been a Thursday.
      - ask:
          - Why did he take the name discs?
          - Why did he take our tags?
          - Why collect the dog tags?
          - Why did our names go in the tin?
          - What were the little discs?
          - Why did we hand over our identity tags?
          - What was clinking at our necks?
          - What was wrong with wearing the discs?
        answer: Every man wore two little discs at his neck, with his name on, and they clinked. We had to cross without a sound, so into the tin they went.
      - ask:
          - What was making the noise?
          - Where was the last rattle coming from?
          - What was he holding?
          - What was the crash?
          - Why did it get worse when he jumped?
          - So it was the tin rattling?
          - Why did he look inside the mule?
          - Why did he give you the tin?
        answer: It was the tin, full of our spoons and discs, in his own hand. It crashed each time he jumped, so he gave it to me, and then there wasn't a sound.
      - ask:
          - Why did he make us jump?
          - What was his job that morning?
          - What does in charge of rattles mean?
          - What was he listening for?
          - What went into the tin?
          - Why did he take the spoons and keys?
          - What was the plum tin for?
          - What was he collecting?
        answer: He had to find anything that would make a noise on the way to the mill. Each man jumped, and whatever rattled went in the tin, spoons and coins and keys and all.
      - ask:
          - Whose was the mouth organ?
          - Why had you buried the mouth organ?
          - What was that about a harmonica?
          - Who dug up the mouth organ?
          - Do you still have the mouth organ?
          - Was the harmonica player that bad?
          - Do you ever play the mouth organ?
          - How did the mouth organ come back?
        answer: It belonged to a man who knew half of one hymn. We had buried it twice, and I would give a lot now for the half.
      - ask:
          - How did he take it when he realised?
          - Was he embarrassed?
          - Did anybody laugh at him?
          - Did he blush?
          - Did he apologise to the corporal?
          - Did he see the funny side?
          - What did he say when he looked down?
          - Did he admit his mistake?
        answer: He went slowly red, from the collar up. Then he whispered that he had been wondering which of us would spot it.
      - ask:
          - Why was he chosen for the job?
          - Who put him in charge?
          - Did he have good hearing?
          - How could he tell it was a spoon?
          - Was he good at it?
          - Why did he shut his eyes?
          - Did he volunteer for rattle duty?
          - What made him the expert on noises?
        answer: He had the best ears in the company, and had complained about every one of us. The captain thought it might as well be some use.
      - ask:
          - Did you jump too?
          - Did your own discs go in the tin?
          - Is your name in there with ours?
          - Why didn't you jump at the end?
          - Did you hand over your tags as well?
          - Did you rattle?
          - Did he take anything of yours?
          - Were you one of the thirty eight?
        answer: I was excused the last jump, having the tin. My own discs are in there with yours, and I have never liked to take them out.

  - id: the-socks
    title: The Man Who Ordered Plums
    chapter: 2
    themes: [last-day, farce, luck]
    weight: 1
    text: |
      Back to the last day. It's seven o'clock, we are still in the orchard, and we're still not
      allowed to make a sound. This is your triumph, so sit up.

      For two years, whatever we ordered, the Quartermaster sent plums. We asked for socks, and got
      plums. We asked for a doctor, and got plums. Other men complained. You thought about it. And
      one night you rose up in your blankets, and called for a form, and ordered plums.

      That morning a crate came. You drew the nails with your fingers, one at a time.

      It was socks. A pair for every man, dry, and as thick as toast.

      I don't suppose anyone else has seen a company cheer in silence. Mouths wide open, veins
      standing. They clapped, and missed on purpose. They marched you round the apple trees on
      tiptoe. You made a speech, with just your arms, and twice you had to wait for quiet.

      Men were already dragging their boots off. But you were always a step ahead. You pointed at
      the socks. You pointed towards the river. You pretended to wring them, and shook your head.
      Tomorrow, you mouthed.

      You let each of them hold a pair against his cheek, for a count of five. And you went round
      and collected them, and pressed the nails back in with your thumb.

      It was the sensible thing. Everybody thought so.

      They are very good socks. I shall never get through them.
    cues:
      - Every order brings plums, so he orders plums, and a crate of socks arrives
      - The company cheers him round the orchard in total silence
      - He lets each man hold a pair, and packs them away for tomorrow
    gist:
      - The army always sent us plums instead of what we ordered, so you ordered plums and got socks.
      - We cheered you in silence, but you saved the socks for the next day, to keep them dry.
      - The men never got to wear them, and they were all left with me.
    questions:
      - ask:
          - Did anyone get to wear the socks?
          - Did nobody keep a pair?
          - Did one of us sneak some socks on anyway?
          - We never wore the socks?
          - Did anybody put the socks on?
          - Did someone steal a sock?
          - Were any socks missing?
          - Did he collect every pair?
          - Did we all die without our new socks?
          - Did anybody pinch a pair?
          - So we went off in our old ones?
          - Did somebody swipe one?
          - Were they all there when you counted?
          - Not one man tried them on?
        answer: When I came to count them, there was one sock short. I think about that man a good deal, with his one warm foot.
      - ask:
          - Why did the Quartermaster always send plums?
          - Where did all the plums come from?
          - Why was it plums every time?
          - Why so many plums?
          - What was it with the plums?
          - Why did we only ever get plums?
          - Why did the stores keep getting it wrong?
          - Were the plums a mistake?
          - Did the Quartermaster have nothing but plums?
          - Had the army got a glut of plums?
          - Was it a clerical error?
          - What was the supply guy's problem?
          - How come it was always fruit?
          - Did somebody order too many?
        answer: Somebody had once ordered a tin, and leaned on the nought. They had to go somewhere.
      - ask:
          - What happened to the socks?
          - Are you wearing them now?
          - Why did you keep our socks?
          - Do you still have the socks?
          - Where are the socks now?
          - Who got the socks in the end?
          - Do you wear our socks?
          - Why didn't you hand the socks in?
          - You took the whole crate home?
          - So you inherited the lot?
          - Have you got a pair on?
          - Couldn't you send them back to the stores?
          - Are there any pairs left?
          - What did you do with the crate?
        answer: I have a pair on now. I tried to hand them in, but the Quartermaster's book says they are plums.
      - ask:
          - What did he say in his speech?
          - What was the speech about?
          - Could you understand the speech with no words?
          - How do you make a silent speech?
          - Was it a good speech?
          - What was he saying with his arms?
          - What did his gestures mean?
          - What was he miming in the speech?
          - Did he thank anyone in his speech?
          - What was all the arm waving?
          - Could anyone follow his sign language?
          - How did the speech go?
          - What was he acting out for the crowd?
          - Any idea what he was on about in the speech?
        answer: It began with his humble origins, as far as I could follow. Towards the end he either thanked his mother or milked something.
      - ask:
          - Were the men angry that he took the socks back?
          - Why did he make us wait until tomorrow?
          - Was he wrong to put them back in the crate?
          - Why did he take the socks away?
          - Why couldn't we wear them straight away?
          - Why save the socks for tomorrow?
          - Would they have got wet in the river?
          - Did nobody argue or complain?
          - Did we mind giving them back?
          - Wasn't that a bit mean?
          - Did the lads grumble?
          - He packed them up again to keep them dry?
          - What was the wringing about?
          - Why nail the crate shut again?
        answer: They'd have been soaked by noon, and nobody argued. It gave us all something to look forward to.
      - ask:
          - Why did he order plums?
          - How did he get the socks?
          - What was his trick?
          - Why did socks come instead?
          - What did he put on the form?
          - So he asked for plums to get socks?
          - What was his triumph?
          - How did he outwit the Quartermaster?
        answer: Whatever we asked for, we were sent plums. So he asked for plums, to see what would come, and it was socks.
      - ask:
          - Why did we cheer in silence?
          - Why did they miss when they clapped?
          - Why was everyone on tiptoe?
          - How did the men celebrate?
          - Why couldn't we shout?
          - Why was nobody speaking aloud?
          - What is a silent cheer?
          - Why did they march him round the trees?
        answer: We still weren't allowed to make a sound. So the men cheered with their mouths open and nothing coming out, and marched him round the apple trees on tiptoe.
      - ask:
          - What was in the crate?
          - What arrived that morning?
          - How many pairs were there?
          - What were the socks like?
          - Were there enough for everybody?
          - What did the men hold against their cheeks?
          - What was as thick as toast?
          - What was in the box he opened?
        answer: It was socks, a pair for every man, dry and as thick as toast. Each man had his against his cheek for a count of five.
      - ask:
          - Why were socks such a big deal?
          - What were our old socks like?
          - How bad were our feet?
          - Didn't we have socks already?
          - Why get so excited about socks?
          - How long since we had new socks?
          - Did we have trench foot?
          - Why did dry socks matter so much?
        answer: We had been in the same ones since the winter, and they had never once been dry. Mine had to be soaked off, like stamps.
      - ask:
          - Did the Quartermaster find out?
          - Would the trick have worked again?
          - Did he order anything else that way?
          - Why had nobody thought of it before?
          - Did he plan to order plums again?
          - Was it just a fluke?
          - What would he have asked for next?
          - Did anyone else try ordering plums?
        answer: He had a second form in his pocket, for twice as many plums. He thought it might be overcoats.
      - ask:
          - Do you still eat plums?
          - Were we sick of plums?
          - Do you like plums?
          - What did we do with all the plums?
          - Were the plums any good?
          - Can you face a plum now?
          - Did we eat plums every day?
          - What sort of plums were they?
        answer: We ate them, and greased the wheels with them, and once we built a wall. I was offered one last year, and had to go and sit in the garden.
      - ask:
          - How did he feel about his triumph?
          - Was he proud of himself?
          - Did he keep a pair for himself?
          - Did he get a turn with the socks?
          - Was he surprised that it worked?
          - Did it go to his head?
          - Was he happy that morning?
          - Did he know it would be socks?
        answer: I never saw a man so happy. He took his own turn last, and I was counting, and I let him have six.

  - id: five-kings
    title: Five Kings
    chapter: 3
    themes: [last-day, fear, tenderness]
    weight: 2
    text: |
      The last day again, about ten in the morning. The chaplain had come up from headquarters to
      see us across the river. He asked you, in a whisper, if you'd care for a hand of cards.

      You had played him every week for two years, and never won. He kept kings in his prayer book.
      You knew it, and he knew you knew, and it was the nearest thing you had to a religion.

      You knelt on either side of a stump, with a few of us looking on. And you won. He dealt again,
      and you had four queens. On the third hand he took a perfectly good ace, and slid it up his
      sleeve, and left it there.

      You looked at your little heap of money. You said, chaplain, what have they told you at
      headquarters?

      He said that it was your deal.

      I never saw such cards as came next. You threw away the queens, and he dealt them back to you.
      You dropped a jack in the grass, and he found it. You pointed at a bird, and swapped hands
      with him, and he had seen that coming. You were both grey and running with sweat. He bet his
      fountain pen on a pair of threes. He began unbuckling his watch.

      You got him by the wrist. Don't you dare, you said. You cheat me properly, you old thief. You
      cheat me as if you were going to see me next week.

      Word was coming down the line to put on packs. He sat a moment longer. He opened the prayer
      book, and his hands were so bad that we all had to look at the trees.

      [pause] Five kings, he said.

      You hadn't enough to cover it, so he let you owe him. And off you went, down to the river,
      with the colour right back in your face, telling everyone that it was daylight robbery.
    cues:
      - The chaplain, who always cheats at cards, starts letting him win
      - He guesses what that means, and each man cheats to lose
      - He demands to be robbed properly, and the chaplain lays down five kings
    gist:
      - Our priest always cheated you at cards, but that morning he started letting you win.
      - You guessed that he expected you to die, so you told him to cheat you as usual.
      - He beat you with five kings, and you went down to the river feeling much better.
    questions:
      - ask:
          - What had they told the chaplain at headquarters?
          - Did the chaplain know we were going to die?
          - Why was the chaplain letting him win?
          - What did the padre know?
          - Did the priest know something?
          - What had he heard at headquarters?
          - Had the chaplain been warned about the attack?
          - Why was the padre losing on purpose?
          - Did headquarters expect us to die?
          - Did the vicar have inside information?
          - So he knew we were doomed?
          - Had he been tipped off?
          - Did he ever answer the question about headquarters?
          - Was he throwing the game out of pity?
        answer: Headquarters had told the chaplain nothing. They had only asked if he was free all Thursday, and could bring a colleague.
      - ask:
          - How much did he owe the chaplain?
          - Was the debt ever paid?
          - Did the chaplain collect his money?
          - Did he ever pay the padre?
          - How much money did he lose?
          - How big was the debt?
          - Does he still owe the money?
          - Did his family settle the debt?
          - Do I still owe the chaplain?
          - What did the bill come to?
          - Did anybody settle up with the priest?
          - Was the debt written off?
          - Is the padre still waiting for his cash?
          - How deep in the hole was he?
        answer: It came to eleven days' pay. The family sent it, and the chaplain sent it back, and said he would have it from the man himself.
      - ask:
          - What became of the chaplain?
          - Did the chaplain survive the war?
          - Does the chaplain still cheat at cards?
          - What happened to the padre?
          - Is the chaplain still alive?
          - Did the priest make it home?
          - Where is the chaplain now?
          - Have you seen the chaplain since?
          - Have you ever played cards with the padre?
          - Is the old thief still about?
          - Did the vicar get through it?
          - Do you keep in touch with the preacher?
          - What does the padre do these days?
          - Has he given up cheating?
        answer: He has a parish by the sea. I had a game with him there, and he played quite honestly, and I left early.
      - ask:
          - Why did he want to lose?
          - Why didn't he just keep the winnings?
          - Why did being cheated make him feel better?
          - Why did he want to be cheated?
          - Why was he upset about winning?
          - What was so bad about winning?
          - Why did he ask to be robbed?
          - Why was he happy to lose?
          - Why wouldn't he take the watch?
          - Wasn't he glad to win for once?
          - Why throw away four queens?
          - Was winning a bad omen?
          - Why did the colour come back to his face?
          - So being swindled cheered him up?
        answer: Everyone is kind to a man who's done for. Nobody troubles to rob him.
      - ask:
          - Why did he keep playing with a cheat?
          - Did he never try to catch the chaplain cheating?
          - Why play every week if he never won?
          - Why play if he knew the padre cheated?
          - Why did he put up with the cheating?
          - Didn't he mind losing every week?
          - Why play a rigged game for two years?
          - Why did he never report the chaplain?
          - Did he enjoy their weekly game?
          - Why not find an honest opponent?
          - Was he a mug, going back every week?
          - What did he get out of being fleeced?
          - Why never call him out?
          - He knew it was crooked and still played?
        answer: He said it was restful. It was the one thing in the war where he knew who was doing it to him.
      - ask:
          - How can there be five kings?
          - What does five kings mean?
          - Aren't there only four kings in a pack?
          - Where did the fifth king come from?
          - What was in the prayer book?
          - Who won in the end?
          - So the chaplain cheated after all?
          - What was the last hand?
        answer: The chaplain kept spare kings in his prayer book. He cheated properly at last, as he'd been told to, and won the lot.
      - ask:
          - What were they doing with the cards?
          - Why did the chaplain hide the ace?
          - Were they both trying to lose?
          - Why did he point at a bird?
          - Why swap hands?
          - Why bet a pen on a pair of threes?
          - What happened with the jack?
          - Why were they both sweating?
        answer: Each of them was cheating to lose. The chaplain hid his ace and bet his pen on two threes, and our man threw away queens and swapped the hands.
      - ask:
          - What did he say to the chaplain?
          - Why did he grab his wrist?
          - What did he mean about next week?
          - What does cheat me properly mean?
          - Why did he say don't you dare?
          - Why call him an old thief?
          - What is daylight robbery?
          - How did he stop the chaplain?
        answer: He caught the chaplain by the wrist, before the watch came off. He told him to cheat properly, as if he were going to see him next week.
      - ask:
          - What game were they playing?
          - Was it poker?
          - Which card game was it?
          - What were the rules of the game?
          - Were they playing brag?
          - What were the stakes?
          - Did they always play for money?
          - Was it whist or something?
        answer: It had begun as poker. After two years of the chaplain it had a number of local features.
      - ask:
          - Why did the chaplain cheat?
          - What did the chaplain do with his winnings?
          - What kind of priest cheats at cards?
          - Isn't cheating a sin?
          - Did he cheat everybody?
          - Was he a real chaplain?
          - Where did the padre learn to cheat?
          - Was he a good priest?
        answer: He said he had to leave so much to providence in his work. The winnings went on cigarettes for the hospital, or a fair share did.
      - ask:
          - Why were the chaplain's hands shaking?
          - Why did you all look at the trees?
          - Was the chaplain crying?
          - Was the padre fond of him?
          - How did the chaplain feel?
          - Why were his hands so bad?
          - Did the chaplain say goodbye?
          - Was it hard for the priest to do?
        answer: He was very fond of that man, and he dropped two kings getting them out. We thought he would rather not be seen doing it badly.
      - ask:
          - Did the rest of us guess what it meant?
          - Did you understand what was going on?
          - Were the onlookers worried?
          - Did he warn the others?
          - Did the game frighten you?
          - Did anyone else notice the chaplain was losing?
          - What did you think when he started winning?
          - Did word get round the company?
        answer: The few of us who were watching understood it perfectly. We agreed that the chaplain had a cold coming, and went to see to our packs.

  - id: the-footbridge
    title: Please, Sir
    chapter: 4
    needed: yes
    themes: [last-day]
    weight: 2
    text: |
      You'll have wondered why I'm alive. It was noon on the last day, and we had crept down through
      the fog to the river. There was a footbridge, two planks wide. At the other end was the mill,
      and we all believed it was full of machine guns.

      You had charge of the mule. Through some mistake in an office he outranked us, and you spoke
      to him accordingly. That day he had my wireless on his back.

      He put one hoof on the bridge. You whispered, come along, sir, please. And he sat down.

      Remember, we couldn't make a sound. Two men hauled on his head. Three got their shoulders
      under the other end. Each time he began to rise, you fell on your knees and begged him.
      Please, sir. Oh, please. And down he went again.

      We tried to get the wireless off him, but you had done the knots.

      So it was settled. The wireless would stay on this bank, and I would stay with the wireless.
      The rest would go across, unrolling a telephone wire. You handed me his rope. You told me he
      liked his ears left alone. And you walked away along the planks.

      That is the whole reason. I wasn't brave. I didn't even get to be a coward.

      I took that mule home with me, afterwards. He would cross any bridge you liked. And one day he
      was standing on my coat, and I said, oh, shift yourself, please. [pause] And he sat down, and
      looked round for his sugar.

      That one word. It must have taken you months to teach him. Well, you loved that animal, and
      you kept him off the bridge. I was only what he was tied to.

      Except that I always carried the wireless myself. Every day of the war. And that morning you
      came and lifted it off my back, and said I looked tired.

      [pause 2] Was it just the mule? You can tell me. I won't mind, either way.
    cues:
      - At the footbridge he says please, and the mule sits down with the wireless on its back
      - The operator has to stay behind, and later finds it was taught to sit at that word
      - That morning he had taken the wireless off the operator's back
    gist:
      - At the bridge you said please, and the mule sat down with my radio, so I had to stay behind.
      - That saved my life, and later I found that you had taught him to sit at that word.
      - You had put my radio on him that morning, so perhaps you meant to save me too.
    questions:
      - ask:
          - Do you think he meant to save you?
          - Did he do it for you or for the mule?
          - Why did he put the wireless on the mule that day?
          - Was it just the mule?
          - Did he save your life on purpose?
          - Was he trying to protect you?
          - Did he plan for you to stay behind?
          - Why did he take the radio off your back?
          - Do you believe it was for you?
          - Was it deliberate, keeping you back?
          - So he set it up to spare you?
          - Did you really look tired?
          - Which do you hope it was?
          - Were you the one he was looking after?
        answer: On good days I think it was for the mule. If it was for me, I ought to have done more with it.
      - ask:
          - What happened to the mule?
          - Is the mule still alive?
          - Do you still have the mule?
          - Did the mule survive?
          - Where is the mule now?
          - How is the mule doing?
          - Did you keep the mule?
          - Does the donkey live with you?
          - What became of the animal after the war?
          - Is the old beast still going?
          - And the mule, how's he?
          - Where do you keep him these days?
          - Who looks after the mule now?
          - Did the mule get a pension?
        answer: The mule is outside now, eating the fence. He draws a better pension than I do.
      - ask:
          - Why didn't he stay behind with the mule himself?
          - Why did he cross the bridge?
          - Couldn't he have saved himself too?
          - Why didn't he stay with you?
          - Why did he hand you the rope?
          - Couldn't you both have stayed behind?
          - Why didn't he save himself?
          - Why did he go on without his mule?
          - Could he have held the mule instead?
          - He could have stayed safe, couldn't he?
          - Why you on the bank instead of him?
          - Wasn't it his job to mind the mule?
          - So he gave up his own place?
          - What made him walk off along the planks?
        answer: It only takes one man to hold a mule. He had the rope in his own hand, and he looked at it, and gave it to me.
      - ask:
          - How did the mule come to outrank us?
          - What rank was the mule?
          - Why did he call the mule sir?
          - How can a mule outrank a soldier?
          - Was the mule an officer?
          - Who promoted the mule?
          - What was the mistake in the office?
          - Was the mule really a sergeant?
          - Why was the donkey our superior?
          - A mule with stripes?
          - Did we have to salute the animal?
          - Was it a paperwork mix up?
          - How did he get to be senior to us?
          - Why so polite to a mule?
        answer: A clerk put the mule's number in the wrong column, and he came back a sergeant. After that he went up by seniority, since he never did anything.
      - ask:
          - Did anyone else know about the trick?
          - How did he teach the mule to sit?
          - Had nobody ever said please to the mule before?
          - Did he train the mule to sit down?
          - When did he teach it the trick?
          - Why did he choose the word please?
          - Why did the mule sit at please?
          - Did anyone help him train it?
          - Did he use sugar to teach it?
          - When did he find time for the training?
          - Was the trick a secret?
          - How do you get a mule to sit on command?
          - Did he bribe him with treats?
          - Why that for the magic word?
        answer: He did it alone, at night, with his own sugar. It was a safe word to choose, since nobody else in the army used it.
      - ask:
          - Why are you alive?
          - Why did you live?
          - How did you survive?
          - Is that why you survived?
          - How come you made it and we didn't?
          - So the mule saved your life?
          - So you owe it all to a mule?
          - That's the only reason you were spared?
          - Is that how you escaped?
          - It was just dumb luck that you lived?
          - What kept you from dying with us?
        answer: Because a mule sat down. I have looked for a better reason, and there isn't one.
      - ask:
          - Why wouldn't the mule cross the bridge?
          - What was the one word?
          - Why did the mule keep sitting down?
          - Was the mule just being stubborn?
          - What happened when he stood on your coat?
          - How did you discover the trick?
          - Was the mule scared of the bridge?
          - So the begging was an act?
        answer: He had been taught to sit at the word please, and our man kept saying it. I only found out at home, when I said it myself, and he sat and looked round for his sugar.
      - ask:
          - Why did you have to stay with the wireless?
          - Why not take the radio off the mule?
          - Why couldn't you untie the knots?
          - Why didn't you cross with the others?
          - What was the telephone wire for?
          - What was the mule carrying?
          - Couldn't you have cut the ropes?
          - Why were you left on the bank?
        answer: The wireless was on the mule, and nobody could get it off, our man having done the knots. So I stayed with it, and the rest went across, unrolling a telephone wire.
      - ask:
          - Where were we going?
          - What was on the other side of the river?
          - What was the bridge like?
          - Why couldn't we make a sound?
          - How wide was the footbridge?
          - What did we think was in the mill?
          - Why were we whispering?
          - What were we trying to cross?
        answer: We were creeping to a footbridge, two planks wide, in the fog. At the other end was the mill, and we believed it was full of machine guns.
      - ask:
          - Did he know what was going to happen?
          - Did he expect to die?
          - Did he have a premonition?
          - Why train the mule months before?
          - Had he planned it for that bridge?
          - How did he know it would be dangerous?
          - Did he have a bad feeling about the crossing?
          - Was he saving the trick for that day?
        answer: He knew no more than any of us. I think he had always expected there would be a bridge, sooner or later.
      - ask:
          - Did he say goodbye?
          - What were his last words to you?
          - Did he look back?
          - Did he say anything to the mule?
          - Was he sad to leave the mule?
          - Did he give any hint?
          - What was that about the ears?
          - Did he wink at you?
        answer: He told me about the ears, and that was all. He did look back once, but the mule and I were very close together.
      - ask:
          - Does the mule miss him?
          - Does the mule still sit when you say please?
          - Do you ever say please to him now?
          - Do you give him his sugar?
          - Does the mule remember him?
          - Did the mule pine?
          - Does the trick still work?
          - Do you leave his ears alone?
        answer: I say it once a day, and he sits, and has his sugar. Then he looks past me, to see who else has come.
      - ask:
          - How did you feel about being left behind?
          - Were you glad to stay on the bank?
          - Are you grateful to him?
          - Are you angry with him for saving you?
          - Did you want to go across?
          - Were you relieved at the time?
          - How did you feel when you found out?
          - Do you wish you had gone with us?
        answer: I was so relieved that I could hardly hold the rope. I have been grateful and furious since, on alternate days.

  - id: the-post
    title: Under the Fog
    chapter: 5
    themes: [last-day, death, drowning, guilt]
    weight: 3
    text: |
      I have to take you to the footbridge again, on the last day. There is a piece I skipped.

      The fog had lifted about a yard off the river. The men on the planks had their heads in it,
      and couldn't see their own feet. But I was sitting on the bank, with the mule. I could see
      underneath.

      You were carrying the spare ammunition. Halfway across, you put a foot on nothing. You went in
      very neatly, with no splash, and got both hands round a post. The man behind you closed up the
      gap.

      That pack weighed as much as a calf. It had you tipped back, with your chin just clear. Boots
      were going by, an arm's length above your face. You had only to say, down here. But there was
      the mill, with all those windows, and the whole company in a row on two planks.

      So you watched the boots. I could see you counting them. I think you meant to call as soon as
      the last pair was safe.

      And you saw me. I had got up on my knees. I had filled my lungs, I had my mouth open, I was
      going to. I want you to know that I was. You shook your head. And I still was, I was still
      going to shout, and you could see I was. So you. [pause 2]

      You needed both hands for that post. [pause 2]

      You put your finger to your lips. [pause 5]

      Give me a moment. It's the battery. It does this. [pause 4]

      A minute later, somebody kicked in the door of the mill. I heard him start to laugh. He came
      to a window, and he bawled it right across the river.

      It's empty, lads. There's nobody here. You can make all the noise you like.
    cues:
      - He slips off the footbridge in the fog, and clings to a post without calling
      - The operator is about to shout, so he lets go to put a finger to his lips
      - A minute later the mill turns out to be empty
    gist:
      - You fell off the bridge and held on to a post, keeping silent so the enemy would not hear.
      - I was going to shout, so you put a finger to your lips, and the river took you.
      - A minute later we learned that the mill was empty, and there had been no need for silence.
    questions:
      - ask:
          - Why didn't you shout anyway?
          - Couldn't you have saved him?
          - Why didn't you go in after him?
          - Why didn't you call for help?
          - Why didn't you help him?
          - Why did you keep quiet?
          - Could you have swum out to him?
          - How far away from him were you?
          - You just watched him drown?
          - Do you wish you had shouted?
          - Couldn't you have yelled?
          - Why not dive in?
          - Couldn't you throw him a rope?
          - You sat there and did nothing?
          - Do you regret staying silent?
        answer: It was forty feet, and he had asked me not to. I have shouted since, at all hours, and the neighbours have been very good.
      - ask:
          - Did the others know he had drowned?
          - Did you tell the company what happened to him?
          - Did nobody notice he was missing?
          - Did anyone else see him fall?
          - Did the others ever find out?
          - Where did they think he was?
          - Why didn't you tell the others?
          - Did anybody ask where he had gone?
          - Were you the only one who knew?
          - Didn't the man behind him see?
          - Wasn't he missed?
          - Did the lads think he was safe?
          - Did you break the news?
          - So you kept it to yourself?
        answer: They thought he had stayed behind with me. They sounded so happy that I decided to tell them in the morning.
      - ask:
          - Was his body ever found?
          - Did he come up again?
          - Did anyone search the river for him?
          - Did they find him?
          - What happened to his body?
          - Did he wash up downstream?
          - Did anyone pull him out of the water?
          - Was he ever identified?
          - Does his grave have a name?
          - Was he ever recovered?
          - Did he get a burial?
          - Where did the river take him?
          - Did they fish him out?
          - Could they tell who he was?
        answer: He came up at the mill wheel, some days later, and was put with the rest. They looked at his neck for a name, and I had it in the tin.
      - ask:
          - Why didn't he take off the pack?
          - Couldn't he have dropped the ammunition?
          - Why didn't he climb back on to the bridge?
          - Why not get rid of the pack?
          - Why didn't he pull himself up?
          - Was the pack too heavy?
          - Couldn't he undo the straps?
          - Why didn't he swim for it?
          - Why didn't he ditch the ammo?
          - Couldn't he shrug off the rucksack?
          - Was the backpack strapped on?
          - Why not dump the load?
          - Couldn't he haul himself on to the planks?
          - Was it because we had no buckles?
        answer: The pack wouldn't come off, and he couldn't lift it. We had given up our buckles that morning, and tied everything on with string.
      - ask:
          - So did he die for nothing?
          - Did he ever know the mill was empty?
          - Was it all pointless, keeping quiet?
          - He drowned for nothing?
          - Was his sacrifice in vain?
          - Did he think he was saving us?
          - He could have shouted all along?
          - Did he die believing the enemy was there?
          - Did he hear that nobody was in the mill?
          - What a waste, wasn't it?
          - So there was no need to be silent?
          - One more minute and he'd have lived?
          - Did he go without knowing?
          - Was it all for an empty building?
        answer: As far as he ever knew, he had saved the whole company. I am sorry he has had to hear the rest.
      - ask:
          - What happened when he put his finger to his lips?
          - Did he let go of the post?
          - Did he drown?
          - Why did he let go?
          - Why did he need both hands?
          - Was he shushing you?
          - So he went under?
          - Why did he shake his head?
        answer: I was going to shout, and he took a hand off the post to hush me. He needed both, with that pack, and the river had him.
      - ask:
          - Why didn't he call out?
          - Why didn't he ask for help?
          - Why was he counting the boots?
          - What was he waiting for?
          - Why did he stay silent in the water?
          - Couldn't he have whispered to the men above?
          - What was he afraid would happen?
          - Why not just say, down here?
        answer: We thought the mill was full of guns, and the whole company was in a row on two planks. I think he meant to call when the last pair of boots was safe.
      - ask:
          - How did he fall in?
          - Did he slip?
          - Why were you the only one who could see him?
          - What was he carrying?
          - Was he pushed?
          - How could you see through the fog?
          - Why did nobody hear a splash?
          - What was he holding on to?
        answer: The men had their heads in the fog, and he stepped on nothing, with the spare ammunition on his back, and caught a post. I was sitting low enough to see underneath.
      - ask:
          - Do you blame yourself?
          - Was it your fault he let go?
          - Do you feel guilty about him?
          - Would he have lived if you had kept still?
          - You mustn't blame yourself.
          - Do you dream about it?
          - Does it haunt you?
          - Do you think he forgives you?
        answer: If I had been a little more of a coward, he would have had both hands. I go through it most nights, and keep my mouth shut.
      - ask:
          - Was it really the battery?
          - Are you crying?
          - Why did you stop talking?
          - Do you need a moment?
          - What is wrong with the battery?
          - Why did you go quiet just then?
          - Is this hard for you to tell?
          - Why did you skip this piece before?
        answer: It's an old battery, and it always goes at the same place. I have had it looked at.
      - ask:
          - How did he look at the end?
          - Did he look frightened in the water?
          - What was his expression?
          - Did he struggle?
          - Was he calm?
          - How long did he hold on?
          - Did he suffer?
          - Was he angry with you?
        answer: He held on for about two minutes. He looked like a man who has just got a baby to sleep, and then there was only the post.
      - ask:
          - What did you do when you heard it was empty?
          - Did you make a noise then?
          - How did you feel when they started laughing?
          - Who kicked in the door?
          - What did you do after he went under?
          - Who shouted from the window?
          - Did the company cheer?
          - Did you answer the man at the window?
        answer: One of ours had got the door in, and they all began to cheer. I still had the breath I'd taken, and I let it out quietly.

  - id: the-scale
    title: Guess Your Weight
    chapter: 6
    themes: [last-day, tenderness]
    weight: 2
    text: |
      The last day had a good afternoon in it. The mill was empty after all, and there you were,
      indoors, alive, with your knees still going. I had it all down the telephone.

      There was a scale, for sacks. You announced that you could guess any man's weight. You only
      had to get your arms round him, and hold on for a bit.

      You began with the cook. Next was the corporal, who stood like a wardrobe, and slowly put his
      forehead down on your shoulder. You got to a man you hadn't spoken to since the brickworks,
      and he was so hard to judge that you needed two goes.

      You were wrong every time. Nobody was even working the scale. There was a queue.

      When there were no men left, you picked up the telephone. Your turn, you said. Lean on it.

      I felt a fool. I leaned.

      Oh, that's nothing, you said. I could carry that all day.
    cues:
      - Safe in the empty mill, he offers to guess each man's weight by holding him
      - He is always wrong, nobody works the scale, and they queue for it
      - He has the operator lean on the telephone, and says he could carry that all day
    gist:
      - The mill was empty and you were alive, so you offered to guess each man's weight by holding him.
      - It was really just a way to hug everyone, and the men queued up for it.
      - Then you had me lean on the telephone, and said that you could carry me all day.
    questions:
      - ask:
          - Could he really guess weights?
          - Had he ever done that before?
          - Where did he learn to guess a man's weight?
          - Was he any good at guessing?
          - Did he work at a fair?
          - Was guessing weights his job?
          - Did he ever get a weight right?
          - What did he do before the war?
          - Was he always one for hugging?
          - Was it his party trick?
          - So he had no talent for it?
          - Was he a carnival man?
          - Was he the touchy feely sort?
          - Had he done it for a living?
        answer: He said he'd had a booth at a fair. His people tell me he was a clerk at the gasworks, and didn't care to be touched.
      - ask:
          - Did he just want to hug everyone?
          - Why was he really doing it?
          - Did the men know it was an excuse for a hug?
          - Was it just an excuse to hold us?
          - It wasn't about the weight, was it?
          - Why did everyone queue up?
          - Did the men just need a cuddle?
          - Why was nobody working the scale?
          - Was he trying to comfort us?
          - So it was really an embrace?
          - Was the guessing just a cover?
          - Were the lads after a bit of affection?
          - What were they lining up for?
          - Was it his way of saying he loved us?
        answer: It was strictly a matter of weight. Any man in that queue would have knocked you down for saying otherwise.
      - ask:
          - Why hadn't they spoken since the brickworks?
          - What was the quarrel with that man about?
          - Did he make it up with the man who needed two goes?
          - What happened at the brickworks?
          - Why did they fall out?
          - What had they argued about?
          - Did those two become friends again?
          - Did they forgive each other?
          - Why did that man take two goes?
          - What was the feud about?
          - Did they bury the hatchet?
          - Did those two patch things up?
          - What was the row over?
          - Why weren't they on speaking terms?
        answer: It had been about a place by the kiln, and whose blanket was on it first. That afternoon I heard each of them insisting it was the other's.
      - ask:
          - Why was the mill empty?
          - Where had the enemy gone?
          - Had there ever been anyone in the mill?
          - Where were the machine guns?
          - When did the enemy leave?
          - There was nobody in the mill?
          - Had the enemy retreated?
          - Did we find anything in the mill?
          - We kept quiet all morning for nothing?
          - So the place was deserted?
          - Had they cleared off?
          - No gunners after all?
          - How long had it been abandoned?
          - Wasn't anybody defending it?
        answer: They had left on the Monday, and swept up first. We'd been tiptoeing all morning for the benefit of a cat.
      - ask:
          - Why didn't you come across and join us?
          - Were you lonely on the other bank?
          - Didn't you want to be in the mill with the others?
          - Why weren't you in the mill?
          - Why were you on the telephone?
          - Did you feel left out?
          - Did you wish you were there with us?
          - Why did you stay across the river?
          - Were you sorry to miss a real hug?
          - Couldn't you have popped over?
          - Were you jealous?
          - You were stuck outside on your own?
          - Didn't you mind missing the fun?
          - What kept you on the far side?
        answer: I wanted to very much, but I couldn't leave the wireless. I remember thinking that I had all the bad luck.
      - ask:
          - How did he guess the weights?
          - What was the game?
          - Why did he put his arms round them?
          - What was the scale for?
          - Who went first?
          - What did he do to each man?
          - What was he guessing?
          - What sort of scale was it?
        answer: There was a scale for sacks, and he said he could guess any man's weight by getting his arms round him and holding on. He began with the cook, and did them all.
      - ask:
          - How did he weigh you?
          - Why did you lean on the telephone?
          - What did he say to you?
          - Did you get a turn?
          - How can you hug down a phone?
          - What could he carry all day?
          - What did he say you weighed?
          - Did you really lean?
        answer: When there were no men left, he picked up the telephone and told me to lean on it, and I did. He said that was nothing, he could carry it all day.
      - ask:
          - What did the corporal do?
          - Who stood like a wardrobe?
          - Who put his head on his shoulder?
          - What happened with the corporal?
          - Did the corporal let himself be held?
          - Was the corporal stiff about it?
          - What was that about a forehead?
          - How did the corporal take his turn?
        answer: The corporal stood as stiff as a wardrobe to be held. And then, slowly, he put his forehead down on our man's shoulder.
      - ask:
          - How did it feel when you leaned?
          - Did you feel anything down the line?
          - Did it make you cry?
          - What did that mean to you?
          - Did it comfort you?
          - What did you say back?
          - Do you still think about your turn?
          - Did it feel like a real hug?
        answer: I'll swear that it took the weight. I still lean on a telephone now and then, when it isn't ringing.
      - ask:
          - Did anyone guess his weight?
          - Did anybody hug him back?
          - Who held him?
          - Did he get a turn himself?
          - How much did he weigh?
          - Did he need it as much as they did?
          - Did he ever get on the scale?
          - Did someone do the same for him?
        answer: Nobody thought of it. But it can't be done to a man without his doing it to you, so he had more turns than anyone.
      - ask:
          - How wrong were his guesses?
          - What weights did he guess?
          - Who was the heaviest?
          - What did he say the cook weighed?
          - How do you know he was wrong?
          - Did anyone check the numbers?
          - Was there a prize?
          - Did anybody complain about his guess?
        answer: He made the cook six stone, and the corporal four. Several men disputed the figure, and went round to the back of the queue.
      - ask:
          - How did you know what was happening in the mill?
          - How could you see it down a telephone?
          - Who was describing it to you?
          - What could you hear?
          - Was the phone left off the hook?
          - What did it sound like?
          - Did somebody give you a commentary?
          - How do you know about the forehead if you weren't there?
        answer: They stood the receiver on a sack, and whoever was nearest told me who was up. Mostly I heard coats creaking, and men clearing their throats.

  - id: one-tune
    title: One Tune
    chapter: 7
    needed: yes
    themes: [last-day, death, killing, guilt, guns]
    weight: 3
    text: |
      This is the end of the last day. I'll say it once.

      There had been no enemy in the mill. By dusk the company was snug in there, with a lamp lit. I
      was across the river with the wireless, and I had one order, to keep the dial on our own
      artillery. And you rang me on the telephone, and said, go on, find us some music. Just one
      tune.

      I found a dance band, in some foreign city, and held my headphones to the telephone. Only you
      could hear it, so you passed it on. You stood on a flour sack, with a finger in one ear, and
      whatever came down the wire, you sang. You were the trumpet. You were the girl, word for word,
      with no idea what she meant. The others sang it back. They fetched in the sentries, to make up
      the couples.

      I gave you three minutes. You were still going when I turned the dial back, and our gunners
      were talking. They had seen a light in the mill. They'd been asking me if it was ours. They
      had asked three times, and they only had to ask twice. Nothing heard, the man said. We have
      fired.

      It takes a shell twenty seconds, from there. That's a long time. There were two doors, it was
      enough, it was plenty. I got hold of the telephone and I screamed, everybody run. [pause 2]

      And you sang it. [pause 2]

      It fitted the tune. Everybody run, you sang, and they all sang it back. And they did. I could
      hear the boots. Round and round, they must have been holding hands, they were laughing so. And
      I said, listen. I said, it's not the. I kept saying, this isn't. [pause] This isn't the song.
      [pause 3]

      You stopped. You said, oh, hello. Is that you? [pause 5]

      Twelve guns, for ten minutes. Some of you got as far as the yard, on your elbows.

      That is how you died. They were our guns, and it was my hand on the dial. [pause 2]

      And you asked if it was me, and I never got to say. [pause]

      It's me. I'm here. It's me.
    cues:
      - He asks for one tune, and sings what comes down the telephone while the company dances
      - The operator has missed our own guns asking about the light, and screams, everybody run
      - He sings that too, and they run in a ring until the shells land
    gist:
      - You asked for music, so I turned the radio and missed our own guns asking who was in the mill.
      - They fired, and I screamed down the telephone to run, but you thought it was part of the song.
      - Our own guns killed you all, and you asked if it was me, but I never got to answer.
    questions:
      - ask:
          - Was it your fault that we died?
          - Do you blame yourself?
          - Do you want us to forgive you?
          - Do you feel guilty?
          - You got us all killed?
          - Did you kill us?
          - Who is to blame?
          - Are you sorry?
          - Are you asking for forgiveness?
          - It wasn't your fault.
          - Did you disobey your order?
          - Do you hold yourself responsible?
          - We forgive you, you know.
          - Is it on your conscience?
          - You couldn't have known.
          - So it was all down to you?
        answer: I had the order, and I turned the dial. I haven't come to be let off, I just thought you should have it from me.
      - ask:
          - What was the song?
          - Do you remember the tune we danced to?
          - Have you ever heard that music again?
          - What was the tune called?
          - What music were we dancing to?
          - What was the band playing?
          - Do you know the name of the song?
          - Can you still listen to that song?
          - What was he singing?
          - Can you hum it for us?
          - Do they still play that number?
          - What was the girl singing?
          - Which dance tune was it?
          - Can you bear to hear it now?
        answer: I never learned its name, but it was everywhere, the summer after the war. I have left a lot of shops.
      - ask:
          - Why didn't our guns know we were in the mill?
          - Hadn't anyone reported that we had taken the mill?
          - Why would our own side fire on us?
          - Why did our own artillery shell us?
          - Did the gunners think we were the enemy?
          - Did nobody tell headquarters where we were?
          - Was it friendly fire?
          - Didn't you report that the mill was ours?
          - Why did they shoot at the mill?
          - Hadn't the message been passed on?
          - Was there a mix up at headquarters?
          - Nobody told the artillery we were inside?
          - Didn't the Major know we had captured it?
          - How could our own lot not know?
        answer: I had told the Major at one o'clock that the mill was ours. He said, splendid, keep trying.
      - ask:
          - Did you ever tell anyone about the music?
          - Were you punished for missing the call?
          - Do our families know what really happened?
          - Was there an inquiry?
          - Were you court martialled?
          - Did you get in trouble for it?
          - Does anyone know you turned the dial?
          - What were our families told?
          - Have you ever confessed this before?
          - Was it hushed up?
          - What does the official report say?
          - Have you kept it secret all these years?
          - Did the army ever find out?
          - Was there an investigation?
        answer: The inquiry put it down to bad reception, and that is what your people were told. You are the first to hear about the tune.
      - ask:
          - Did we suffer?
          - Was it quick?
          - Did the others know the shells were coming?
          - Did it hurt?
          - Were we in pain?
          - Did we die instantly?
          - Did we feel anything?
          - Did we know what hit us?
          - Did we die dancing?
          - Did anyone realise it was a warning?
          - Was it painless?
          - Were we happy right to the end?
          - Did we see it coming?
          - Was it over fast?
          - Were we scared when they landed?
        answer: Most of you were in the middle of a step, and knew nothing. I told every family that, and for most it was true.
      - ask:
          - Did anyone survive?
          - Did anybody get out of the mill?
          - Who killed us?
          - How did we die?
          - Did we all die?
          - Was it our own guns?
          - What happened next?
          - What did you do afterwards?
          - Not a single survivor?
          - So we were wiped out?
          - Did the ones in the yard make it?
          - Did you stay there all night?
          - The shells got everybody?
        answer: It was our own guns, and nobody lived. I sat on the bank until it was light.
      - ask:
          - Why didn't we run?
          - Why did he sing your warning?
          - Didn't he understand you?
          - Did he think it was part of the song?
          - Why did we run in circles?
          - What did you scream?
          - Why didn't we leave by the doors?
          - Did you try to warn us?
        answer: I screamed, everybody run, and he took it for the next line, and sang it. So you all ran, round and round, laughing.
      - ask:
          - Why didn't you answer the gunners?
          - How did you miss the call?
          - What were the gunners asking?
          - What does nothing heard mean?
          - Why did you turn the dial?
          - What was your order?
          - What was the light in the mill?
          - How long were you off the frequency?
        answer: The gunners saw your lamp, and asked three times if it was ours. I should have been listening, but I had turned the dial for three minutes, to find you a tune.
      - ask:
          - How did we hear the music?
          - Why was he singing?
          - Who asked for the music?
          - Why did he stand on a flour sack?
          - Where did the music come from?
          - What do you mean he was the trumpet?
          - Why was his finger in his ear?
          - Why did the sentries come inside?
        answer: He asked for one tune, so I held a foreign dance band to the telephone. Only he could hear it, so he sang it for the rest, and the sentries came in to dance.
      - ask:
          - Do you blame him for asking?
          - Was it his fault for singing?
          - Are you angry with him?
          - Should he have known it was a warning?
          - Is the singer to blame?
          - Do you forgive him?
          - Was he wrong to ask for music?
          - Should he feel guilty?
        answer: He asked for a tune, and passed on faithfully all that I sent him. I won't have it laid at his door, even by him.
      - ask:
          - Why didn't you answer him?
          - What would you have said to him?
          - What were his last words?
          - Why do you keep saying it's me?
          - Did he realise at the end?
          - Why did he ask, is that you?
          - Did the line go dead?
          - Is that why you keep calling us?
        answer: He had just noticed my voice, and he sounded pleased. The line went before I could say yes, and I have been ringing back ever since.
      - ask:
          - Did the gunners ever find out?
          - What happened to the gunners?
          - Couldn't you tell them to stop firing?
          - Did you call off the guns?
          - Do you blame the artillery?
          - Did you ever meet the man who fired?
          - Why did the shelling go on for ten minutes?
          - Were the gunners sorry?
        answer: I kept calling stop, but they couldn't hear for the guns. The man who asked three times sends me a card every year, with nothing written in it.
      - ask:
          - Did you go over to the mill?
          - Did you find our bodies?
          - Where are we buried?
          - Who buried us?
          - Is the mill still standing?
          - Have you ever been back there?
          - Do we have graves?
          - Is there a memorial?
        answer: I went across in the morning, with the tin, and couldn't match one. You are all together, in the orchard, and I go when the apples are out.
