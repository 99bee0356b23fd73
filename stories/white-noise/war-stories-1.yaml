stories:
  - id: pay-parade
    title: Pay Parade
    themes: [farce]
    weight: 1
    text: |
      Three of our men had slipped off to a dance, and were still missing at breakfast. At nine a
      queue was ordered outside the stores hut, with a clerk and a list. That could only mean pay.
      So a friend of theirs offered to answer for all three, for a tenth of the money.

      He went in first as himself. There was a doctor in there, with a needle you could have knitted
      with. Trousers down, said the doctor, and hold on to the table.

      He came out at the back door and leaned on the wall for a bit. But he had shaken hands on it.
      He turned up his collar and joined the queue again.

      For the second man he put on a deep voice. For the third he did a limp, which by then came
      easily. The rest of us kept letting him go ahead. For the fourth he had to be steered in by
      the elbows, and when the clerk asked his name he said, who have you got left?

      Now, that doctor had done two hundred men since dawn, and had not once looked at a face. He
      filled the needle. He bent to his work. [pause] He put on his other glasses and said, haven't
      we met?
    cues:
      - Three friends at a dance, and he answers for them in the pay queue
      - The hut holds a doctor with a needle, so he queues in disguises
      - On the fourth visit the doctor recognises his backside
    gist:
      - One of us queued for himself and three missing friends, because he thought it was pay day.
      - The queue was really for a doctor with a big needle, but he went in four times.
      - The doctor never looked at faces, but the fourth time he recognised the man's bottom.
    questions:
      - ask:
          - What was the injection for?
          - What was in the needle?
          - Why was the doctor giving everyone shots?
          - What was the jab for?
          - What were they being vaccinated against?
          - What disease was it for?
          - What did the doctor inject him with?
          - Why did we need injections?
          - Was the vaccine any use?
        answer: The injection was for something you catch in swamps. We were sent to the mountains.
      - ask:
          - Did the three ever pay him?
          - Did he get his tenth of the money?
          - What did his friends say when they got back from the dance?
          - Did he get paid?
          - Did he get any money out of it?
          - Did the three men come back?
          - Did his mates make it up to him?
          - Did his friends thank him?
          - What did he get for his trouble?
        answer: The three came back at noon, and pointed out that there had been no money. They offered him a tenth of the injection.
      - ask:
          - Was he ill after four injections?
          - What did all those shots do to him?
          - Could he sit down afterwards?
          - Did the jabs make him sick?
          - Was he all right after four doses?
          - Were there any side effects?
          - Was his backside sore?
          - Isn't that an overdose?
          - How long did he take to recover?
        answer: He ate standing up for nine days. But he never caught anything again, and flies used to go round him.
      - ask:
          - Did the doctor report him?
          - Was he punished for going through four times?
          - What did the doctor do when he recognised him?
          - Did he get in trouble?
          - Did he get caught?
          - Did he get the fourth jab?
          - Did the doctor turn him in?
          - Did the doctor let him off?
          - Could the doctor identify him?
        answer: The doctor gave him the fourth and reported nothing. He said he couldn't have picked the man from a line, unless it was facing the wall.
      - ask:
          - Why did he keep going back?
          - Why didn't he stop after the first needle?
          - Why did he cover for his friends?
          - Why did he queue up again?
          - Why go through with it?
          - Why didn't he just give up?
          - Why carry on when there was no pay?
          - Was he stupid or just loyal?
          - Did he always keep his word?
        answer: He had shaken hands on it. He was stupid in that one way, and I'd have trusted him with anything.

  - id: the-shop
    title: The Shop
    themes: [tenderness]
    weight: 2
    text: |
      This is about the best customer I ever knew.

      At the brickworks there was a storeman who walked in his sleep. He'd kept a hardware shop, and
      at two each morning he got up and opened it. He raised a shutter that wasn't there. When
      nobody came in, he went off to look for them, in the direction of the wire. We tried waking
      him, once, and he cried until it got light.

      So one night our man climbed from his blankets and said, ting a ling. Good morning, he said,
      I'm after a hinge.

      What size of hinge, said the sleeper.

      He gave it real thought. He described the door. He held the ladder while the top shelf was
      searched, and he haggled, and he put his finger on the knot. The shopkeeper pulled down his
      shutter and slept like a pudding.

      Our man went back every night that winter. He bought screws, putty, a mousetrap and nine feet
      of chain. He had lived in lodgings all his life, but he could tell you where each piece was
      going. He was so short of sleep that he fell into a ditch on parade. And he got no thanks,
      because by daylight the shopkeeper couldn't stand him. Had a feeling the fellow owed him
      money.

      Around the thaw, the sleepwalking stopped by itself. We all said, there's a mercy, you'll get
      your rest now.

      That night I was up with the set. At two o'clock I saw him leave his blankets, and go and
      stand at the foot of the storeman's bed. He waited a good while. He said, ting a ling, not
      very loud.

      He saw me looking, and he didn't make a joke of it. He said, I was building a house. I'd
      nearly got the roof on.

      [pause] I wish I had got up and served him.
    cues:
      - A sleepwalker opens his hardware shop, so one soldier plays the customer
      - He shops every night all winter, starting with a hinge
      - The sleepwalking stops, and he still comes and rings the bell
    gist:
      - A man who once had a shop walked in his sleep, and looked for customers every night.
      - One of us pretended to be his customer all winter, so that he could sleep safely.
      - When it stopped, our man was sad, because he was building a dream house with the things he bought.
    questions:
      - ask:
          - Did he owe him money?
          - Did he ever pay the shopkeeper?
          - How did he pay for all the things he bought?
          - Did he really owe the storeman anything?
          - Why did the shopkeeper think he was owed?
          - Did he run up a bill?
          - Did he buy on credit?
          - Did he pay for the chain?
          - Did he use real money?
        answer: He paid on the nail, as a rule. But he'd had the chain on credit.
      - ask:
          - Did anyone tell the shopkeeper?
          - Did the sleepwalker ever find out?
          - Did the storeman remember any of it when he was awake?
          - Did the shopkeeper know?
          - Did he know he was sleepwalking?
          - Did the storeman learn who his customer was?
          - Why did nobody tell the storeman?
          - Did the shopkeeper ever thank him?
          - Did you keep it secret from him?
        answer: The shopkeeper never knew a thing. We thought it might put him out of business.
      - ask:
          - What was the house like?
          - What house was he building?
          - Did he ever finish the roof?
          - Did the house get finished?
          - How big was the house?
          - How many rooms did it have?
          - Tell us about the house.
          - What did he mean, building a house?
          - What was he buying all those things for?
        answer: The house had two rooms and a porch, and he never got it finished. He used to worry about it when it rained.
      - ask:
          - Why did he play the customer?
          - Why did he go shopping every night?
          - Why did he help the sleepwalker?
          - Why did he pretend to buy things?
          - Why did he keep it up all winter?
          - What did he get out of it?
          - Did he enjoy being the customer?
          - Was he keeping him away from the wire?
          - Why give up his sleep for that man?
        answer: At first it was to keep the man off the wire. Later I think he liked being called sir, and asked what he wanted.
      - ask:
          - Why did the sleepwalking stop?
          - Did the shop ever open again?
          - What happened to the shopkeeper?
          - Why did he stop walking in his sleep?
          - Why did the shop close?
          - What cured the storeman?
          - Did he ever sleepwalk again?
          - What happened to his real shop?
          - Did the storeman get better?
        answer: The storeman had a letter to say that the real shop was sold. He slept right through from then on.

  - id: until-something-happens
    title: Until Something Happens
    themes: [boredom]
    weight: 1
    text: |
      The bet was forty cigarettes, and I still have the terms. The undersigned will stand on one
      leg until something happens.

      We'd been holding the beet field for seven weeks. He reckoned we were due.

      He went up at ten past nine, on the left leg, with three judges seated on a crate. At half
      past, a cloud went by. He appealed, and the judges found that it was the same cloud as
      yesterday. At ten o'clock the cook sneezed. The judges conferred, and ruled that a sneeze is
      more of a remark.

      An hour later, men were walking across from other companies. They brought their lunch. He had
      his arms spread by then, and was turning slowly against his will, like a thing hung in a
      butcher's window. The chaplain came, and took bets, and was seen to be loosening the soil.
      Somebody started selling places on the roof of a truck.

      Around noon he begged a friend to faint. The friend was willing, but overdid it, and was
      cautioned.

      At eight minutes to one he toppled full length into the beets, and three hundred men stood up
      and roared. Caps went in the air. Total strangers embraced.

      He lifted his face from the mud and asked the judges what they would call that.

      They were gone for an hour. He got twenty.
    cues:
      - Forty cigarettes say he can stand on one leg until something happens
      - Three judges reject a cloud and a sneeze while a crowd gathers
      - He falls in the beets and claims the cheering as an event
    gist:
      - We were so bored that one of us bet he could stand on one leg until something happened.
      - Nothing happened for hours, and then he fell over and a big crowd cheered.
      - He said that this was something happening, and the judges gave him half the prize.
    questions:
      - ask:
          - Why only twenty?
          - Why did he get just half the cigarettes?
          - Did he win the bet?
          - Why didn't he get all forty?
          - What did the judges decide?
          - Did falling over count?
          - Did he lose the bet?
          - He got twenty cigarettes?
          - Did the cheering count as something happening?
        answer: The judges agreed that something had happened. But he was lying down at the time, so he got half.
      - ask:
          - Did anything ever happen in that field?
          - Did the enemy ever attack the beet field?
          - Why were you holding a field of beets?
          - What was so important about the beet field?
          - What were we guarding beets for?
          - Was there any fighting there?
          - Nothing happened for seven weeks?
          - Did something happen in the end?
          - Was it always that boring there?
        answer: Nobody ever came for that field, or told us what it was for. The day after we left, I'm told, a shed fell down.
      - ask:
          - Who were the judges?
          - Were the judges fair?
          - Who decided what counted as something happening?
          - Who was judging?
          - Were you one of the judges?
          - Were the judges bribed?
          - How were the judges chosen?
          - Were the judges honest?
          - Why didn't he bribe them?
        answer: The judges were two cooks and a man who had once been tried for something. You couldn't have bought them, we hadn't the cigarettes.
      - ask:
          - What did he do with the cigarettes?
          - Did he share his winnings?
          - Did he smoke all twenty?
          - Did he smoke them?
          - Who got the cigarettes?
          - Did he give the fags away?
          - Was he a smoker?
          - Did he ever try it again?
          - Did he try the other leg?
        answer: He didn't smoke. He gave the cigarettes away that evening, and asked if anyone fancied the right leg.
      - ask:
          - What was the chaplain doing?
          - Did the chaplain cheat?
          - Who won money betting on him?
          - Why was the padre loosening the soil?
          - Did the priest rig the bet?
          - Did the chaplain make him fall?
          - Did the chaplain win anything?
          - Was the padre gambling?
          - Why was the chaplain digging?
        answer: The chaplain had his money on just before one, and did very well. He said that the trowel was for a burial.

  - id: the-loaf
    title: Sixty Paces
    themes: [guilt, death, killing, civilians]
    weight: 3
    text: |
      Would you do me a favour, he used to say. It was always about dusk. Would you go and stand by
      that tree, with something inside your coat?

      It had to be either a pistol or half a loaf. A friend did the choosing, so that it would be a
      fair test. You walked off sixty paces and turned. He would shout halt, and you had to keep
      coming, and reach into your coat, and pull the thing out fast. He stood with his empty hands
      raised as if they held a rifle, and called which one he saw.

      He had shot a man at a checkpoint in the autumn, at sixty paces. An old farmhand, who turned
      out to be deaf. The bread was for us. There was an inquiry, which found that no one could have
      told the difference in that light.

      He only wanted to be sure of that.

      But he had good eyes. Bread, he'd call, and it was bread. He got nineteen right in the first
      twenty, and went off his food. So we took to cheating. We carried both, and swapped them on
      the walk back. We'd show him and say, wrong again, you see, it can't be done. He would thank
      us, and write it in his notebook. After a week or two he was wrong nearly every time, and we
      thought we'd been rather clever.

      One evening I came back from the tree, holding out the pistol, and he looked at it for a
      while.

      You want to slow down when you change hands, he said. I can see you doing it.
    cues:
      - At dusk he has friends pull bread or a pistol from a coat
      - He shot a deaf farmhand who was bringing a loaf
      - The friends swap them to comfort him, and he sees that too
    gist:
      - One of us had shot a deaf old man who was only bringing us bread.
      - He tested himself every evening, hoping to prove that nobody could tell bread from a gun so far away.
      - We cheated to make him feel better, but his eyes were so good that he saw that too.
    questions:
      - ask:
          - Did the tests stop after that?
          - Did he keep doing the test with the bread and the pistol?
          - What happened after he saw you swapping them?
          - Did he ever stop?
          - How long did the tests go on?
          - Did you stop cheating?
          - Did you carry on after he caught you?
          - Why did he give up the test?
          - Did you do it honestly afterwards?
        answer: We did it honestly after that, until the evenings grew longer. He stopped when the light was no longer the same.
      - ask:
          - Could he really have told, that night?
          - Was the shooting his fault?
          - Did he know it was bread when he fired?
          - Could he tell the difference?
          - Did he see it was a loaf?
          - Was he to blame for killing him?
          - Was it an accident?
          - Did he shoot because he was scared?
          - Was the test really the same as that night?
          - Why did he shoot the old man?
        answer: In the tests he wasn't frightened, and that night he was. I told him so, and he said he couldn't think how to arrange it.
      - ask:
          - Who was the farmhand?
          - Did the old deaf man have a family?
          - Why was the old man bringing you bread?
          - Who was the man he shot?
          - Who was the bread for?
          - Why did the farmer come to the checkpoint?
          - Who baked the loaf?
          - Did the dead man leave anyone behind?
          - Why was he carrying a loaf?
        answer: The farmhand lived with his sister, and she had baked too much. He'd seen us at the checkpoint and thought we looked thin.
      - ask:
          - Why did you cheat?
          - Whose idea was it to swap them?
          - Why did his friends lie to him?
          - Why did you swap them?
          - Why did you trick him?
          - Who thought of cheating?
          - Were you trying to make him feel better?
          - Was it right to fool him?
          - Why not tell him the truth?
        answer: The cheating was my idea. He had lost a stone, and I thought that he would rather be fed than right.
      - ask:
          - What did he write in the notebook?
          - What happened to his notebook?
          - Did he keep score?
          - What was in the notebook?
          - Did you ever read his notes?
          - Why did he write it down?
          - Did he record the real results?
          - Did he know all along you were cheating?
          - What did his book say?
        answer: The notebook had two columns, what we told him and what he saw. We had only ever been shown the first.

  - id: the-walnut
    title: The Major's Bath
    themes: [farce]
    weight: 1
    text: |
      I'll give you this one backwards, the way the inquiry got it.

      At noon the Major was in the market square, in a tin bath, saluting. He saluted because the
      general was there, and he stayed seated for the same reason.

      Just before that, he had passed through the regimental band.

      Before that he was on the hill, doing about the speed of a good horse, with two orderlies
      running behind. One had the towel. They were shouting, jump, sir, one on each side, but the
      Major is deaf on whichever side you stand. Witnesses say that he was calm, and that at the
      corner by the church he put out his arm to signal.

      Before that he was at the top of the hill, soaping a foot. He'd had the bath lifted on to a
      hay cart, with a screen around it, to be clear of the mud. He remarked to his orderly that the
      clouds were going by very quickly today.

      Before that the cart was standing perfectly still, as it had all week, with a brick under the
      wheel.

      And a moment before that, one of our company came strolling up the lane, with no harm in him
      at all. He had found a walnut. He'd tried his teeth on it, and he'd tried his heel. And he was
      looking about him for something like a brick.
    cues:
      - Told backwards, from the Major saluting in a bath in the square
      - The bath rolls downhill on a hay cart, through the band
      - A soldier with a walnut looks around for a brick
    gist:
      - The Major was having a bath on a cart at the top of a hill.
      - One of us wanted to break a nut, so he took the brick from under the wheel.
      - The cart rolled down into town, and the Major had to greet the general from his bath.
    questions:
      - ask:
          - Was he caught?
          - Did he get punished for taking the brick?
          - Did the inquiry find who did it?
          - Did he get in trouble?
          - Did he get away with it?
          - Did they find out it was him?
          - Did he own up?
          - Did he put the brick back?
          - Did the Major know who took the brick?
        answer: He was never caught. He put the brick back exactly where he'd found it.
      - ask:
          - What did the general say?
          - How did the general react to the bath?
          - Was the general angry?
          - What did the general do?
          - Did the general laugh?
          - What did the general think of it?
          - Did the general salute back?
          - Was the Major told off by the general?
          - What did the general make of a naked Major?
        answer: The general said that it was the first thing in the division to arrive early.
      - ask:
          - How was the walnut?
          - Did he crack the nut?
          - Did he get to eat the walnut?
          - Did he get the nut open?
          - Did the brick work?
          - Was the walnut worth it?
          - Did the nut taste good?
          - What was inside the walnut?
          - What happened to the walnut?
        answer: He got the walnut open at the first blow. There was nothing in it.
      - ask:
          - Was the Major hurt?
          - What happened to the Major afterwards?
          - How did the Major get out of the bath?
          - Was the Major all right?
          - Did the Major survive?
          - Was the Major injured in the crash?
          - How long did he stay in the bath?
          - Did the Major ever get his towel?
          - Did he just sit there in the tub?
        answer: The Major hadn't a scratch. He stayed where he was until dark, and signed some letters.
      - ask:
          - What happened to the band?
          - Was anybody in the band hurt?
          - Did the cart hit the musicians?
          - Was the band all right?
          - Did the band keep playing?
          - Did he run over the band?
          - Did the band get out of the way?
          - Were any instruments broken?
          - He went straight through the band?
        answer: The band parted in the middle and kept playing. We lost a drum, and the Major arrived with a piccolo.

  - id: one-too-many
    title: Numbering Off
    themes: [fear]
    weight: 2
    text: |
      You know how it's done in a forest with no moon. Each man takes hold of the belt in front, and
      you shuffle. Every so often the leader whispers one, and it passes down the line, so you know
      you've dropped none.

      Four men went on that patrol, and the man I'm thinking of was at the tail. He said four, each
      time it came. And somewhere in the second hour he noticed how comfortable it was, that steady
      little pull on the back of his belt.

      He thought about that for a hundred yards.

      It might be a branch. He slowed down, and it trod on his heel. He could hear it breathing
      through its mouth. It smelled of a tobacco we weren't issued with.

      His rifle was slung, and to get at it he'd have had to let go of number three. That would
      leave him alone with it. So he walked. When he came to a fallen trunk, he did what you always
      do, and reached behind him, and patted it to show the height. The other one patted back to say
      thanks.

      The count came down again. It got to three, and he said four. [pause] And just behind his ear,
      somebody took a breath, and held it.

      Near the edge of the trees it began to get grey, and the belt went slack. He told us at
      breakfast. He said that he'd walked the last half mile with his back feeling cold.

      You never turned round, did you? It was light enough by then. I've always wanted to ask. Were
      you afraid of what he'd do, or didn't you want to have to shoot him?
    cues:
      - Four men hold belts in a black forest, and he is last
      - Someone is holding his belt, and he helps him past a fallen trunk
      - At the edge of the trees the belt goes slack
    gist:
      - One of us was last in a line of men holding each other's belts in a dark forest.
      - He felt an enemy soldier holding his belt too, but he walked on and even helped him.
      - The stranger let go near morning, and our man never turned round to look.
    questions:
      - ask:
          - Who was behind him?
          - Who was holding his belt?
          - Was the fifth man an enemy or a ghost?
          - Who was following him?
          - Who was the extra man?
          - Was it an enemy soldier?
          - Was it a ghost?
          - Why was the stranger holding on?
          - Was the other man lost?
        answer: One of theirs, I suppose, who had lost his own line and grabbed the first that went by.
      - ask:
          - Why didn't he shout?
          - Why didn't he warn the others?
          - Why didn't he turn round and shoot?
          - Why didn't he say anything?
          - Why did he never look round?
          - Why didn't he raise the alarm?
          - Why did he just keep walking?
          - Didn't he want to kill him?
          - Why didn't he take him prisoner?
        answer: He said that as long as neither of them knew officially, they could both keep walking.
      - ask:
          - Where did the stranger go?
          - What happened to the man who let go?
          - Did he ever see the other one again?
          - Did the stranger get away?
          - What became of the fifth man?
          - Did he run off?
          - Did they ever find the stranger?
          - Did he leave any footprints?
          - Did the enemy get back to his own side?
        answer: The stranger was never seen. There was one line of prints in the dew, going back into the trees, and running.
      - ask:
          - Did the others believe him?
          - Did the rest of the patrol notice anything?
          - Was there any proof that someone was there?
          - Did he imagine it?
          - Was anyone really there?
          - Did you believe him?
          - Did the stranger leave anything behind?
          - What did they say at breakfast?
          - How do you know he didn't dream it?
        answer: We laughed at him until he took off his belt. A cigarette had been tucked in the back, and it wasn't one of ours.
      - ask:
          - What was the patrol for?
          - Why were they in the forest at night?
          - What were the four men looking for?
          - What was their mission?
          - Where was the patrol going?
          - What were they doing in the woods?
          - Did the patrol find anything?
          - What did the patrol report?
          - Who sent them into the forest, and why?
        answer: The patrol was sent to see if there were any enemy in the forest. They reported that they hadn't seen one.

  - id: the-citation
    title: The Citation
    themes: [cowardice]
    weight: 1
    text: |
      For conspicuous devotion to duty. I sent it up the line myself.

      On the third, this soldier volunteered to carry a message across open ground. The third was
      the day the dentist came.

      On the tenth, he held a forward post for thirty hours, ignoring orders to withdraw. Well, he
      could see the van from there.

      The colonel came in person to shake his hand. I've heard about your trouble, my boy, he said,
      and I've brought a friend.

      It took three of us to get him off the drainpipe. He offered to tell the dentist where our
      guns were. We laid him on a table, and he screamed until men ran for the shelters.

      The dentist waited for a gap, and asked if he might take off his coat and begin.
    cues:
      - A medal recommendation lists his brave deeds, all on the dentist's days
      - The colonel comes to shake hands and brings the dentist
      - Dragged off a drainpipe, he screams before the dentist's coat is off
    gist:
      - One of us was praised for doing brave things, but he was only running away from the dentist.
      - The colonel came to shake his hand, and brought the dentist with him.
      - Our hero screamed and screamed, before the dentist had even taken off his coat.
    questions:
      - ask:
          - Did he get the medal?
          - What happened to the citation?
          - Was he still decorated for bravery?
          - Did they give him his medal?
          - Did he keep the medal?
          - Did they take the medal away?
          - Why did he lose the medal?
          - Did he get an award?
          - Did the recommendation go through?
        answer: The medal was withdrawn, on account of the offer about the guns.
      - ask:
          - Did he go on volunteering?
          - Was he still brave afterwards?
          - Did he take any more dangerous missions?
          - Did he ever volunteer again?
          - Was he only brave to avoid the dentist?
          - Was he a coward after that?
          - Did he do anything heroic again?
          - What was he like with the tooth gone?
          - Did he stop taking risks?
        answer: With the tooth gone, you couldn't get him to cross a road.
      - ask:
          - Did the dentist pull the tooth?
          - Did it hurt in the end?
          - What was wrong with his tooth?
          - Did the tooth come out?
          - Did he have toothache?
          - Was it painful?
          - How many teeth did he lose?
          - How long did the dentist take?
          - Did the dentist ever get started?
        answer: It was one rotten back tooth, and it took four seconds. He was drawing breath at the time and missed it.
      - ask:
          - Why was he so afraid of the dentist?
          - Why did dentists scare him more than bullets?
          - What did he have against the dentist?
          - Why was he scared of the dentist?
          - Why did he hate dentists?
          - Was the dentist worse than the enemy?
          - He'd rather be shot than see a dentist?
          - Why was he avoiding the dentist?
          - What was so frightening about having a tooth out?
        answer: He said that the enemy, at least, might miss.
      - ask:
          - Did he tell the dentist where the guns were?
          - Did he really betray the guns?
          - Was he punished for offering our secrets?
          - Did he give away our positions?
          - Wasn't that treason?
          - Did he get in trouble about the guns?
          - Was the dentist on our side?
          - Did he know where the guns were?
          - Was he court martialled as a traitor?
        answer: He gave the position of every gun, and nothing was done to him. It was our own dentist, and he had most of them wrong.

  - id: the-leave-truck
    title: The Last Seat
    themes: [luck, death]
    weight: 3
    text: |
      One seat was left on the leave truck, and he drew straws for it with his best friend, a
      sapper. I have never seen a worse loser.

      He wanted the straws measured. He ran after the truck and hung on the tailboard, until his
      friend leaned down, laughing, and rapped his knuckles with a spoon. So he stood in the road
      and shouted what he hoped would happen to them all.

      It was a long straight road. We could see right to the culvert, where the mine was.

      The sound took two seconds to reach us. He was still shouting during those.

      [pause] Now listen, whichever of you it was. I was standing beside you, and I take things down
      for a living. You said boils. You said rain for the whole fortnight. You never said a word
      about a mine.
    cues:
      - He loses the last seat on the leave truck by drawing straws
      - He hangs on the tailboard, drops off, and curses them down the road
      - The truck hits a mine while he is still shouting
    gist:
      - One of us lost the last seat on the holiday truck to his best friend.
      - He was still shouting angry wishes after the truck when it hit a mine and blew up.
      - I told him that he was not to blame, because he had never wished for that.
    questions:
      - ask:
          - What did he shout?
          - What curse did he put on them?
          - What exactly did he say to the truck?
          - What was he yelling?
          - What did he wish on them?
          - What were his exact words?
          - Did he wish them dead?
          - Did he mention a mine?
          - Are you sure he only said boils?
        answer: Boils, mostly, and rain for the whole fortnight. There was nothing about a mine.
      - ask:
          - Who was the winner?
          - Who was the friend on the truck?
          - How well did he know the sapper?
          - Who was the sapper?
          - Who won the seat?
          - Were they really best friends?
          - How long had they known each other?
          - Did they grow up together?
          - Why was he so rude to his friend?
        answer: The sapper was his best friend, from the same street. You can't behave like that with a stranger.
      - ask:
          - Did anyone survive the mine?
          - How many were killed on the truck?
          - Did his friend die?
          - Did everyone on the truck die?
          - Were there any survivors?
          - Was the sapper killed?
          - How many were in the lorry?
          - Were any of our company on board?
          - Was anything left of them?
        answer: There were ten on the truck, all from other units, and none of them lived. We found the spoon.
      - ask:
          - Did he ever get his leave?
          - What did he do after the explosion?
          - Did he take the next truck?
          - Did he go on leave in the end?
          - Did he get another pass?
          - Where did he spend his leave?
          - Did he go home for his fortnight?
          - Did he get a seat on another lorry?
          - What did he do with his leave?
        answer: Ten passes came free that evening, and he was top of the list. He spent his fortnight at the depot, peeling potatoes.
      - ask:
          - Did he blame himself?
          - Did he feel guilty about the curse?
          - Did he think he was lucky to lose the draw?
          - Did he think it was his fault?
          - Did he believe he had caused it?
          - Did he think his curse killed them?
          - Did he regret what he shouted?
          - Did he ever forgive himself?
          - Losing the draw saved his life?
          - Did he ever swear again?
        answer: People kept calling him lucky, but he believed that he had done it. He never swore again, even at the mule.

  - id: the-password
    title: The Password
    themes: [farce]
    weight: 1
    text: |
      Halt, he said, and give the password. And as the words left his mouth he realised that he had
      no idea what it was.

      The man in the dark said he thought it was turnip.

      It didn't ring a bell. On the other hand it might be right. Our sentry was a fair man, so he
      had the fellow lie face down with his hands on his neck, and they waited for a second opinion.

      The next one along said trumpet. He was put beside the first. A stretcher bearer said it was
      definitely a girl's name. By midnight there were seven of them, laid side by side like
      kippers, and it had come on to drizzle. Only the mule was let through, on account of his rank.
      They began to discuss it among themselves. The turnip man was a persuasive speaker. There was
      a show of feet, and turnip was carried by six to one.

      They were just getting up when the colonel arrived. He said, lighthouse.

      The sentry said he was sorry, sir, but there was a lot of feeling for turnip.

      The colonel said he had chosen the damned word himself. The others said that was exactly what
      a spy would say. So seven men went in to their supper, and the colonel went face down in the
      lane, with a bayonet resting on his collar.

      He held out until nearly three. Then a small voice came up from the mud, and it said, turnip.

      You may pass, friend, said the sentry.
    cues:
      - A sentry forgets the password and makes everyone lie face down
      - The men in the lane hold a vote, and turnip wins
      - The colonel knows the real word, but finally says turnip
    gist:
      - One of us forgot the password while on guard, so he made everyone lie down in the road.
      - The men voted that the word was turnip, and then nobody believed the colonel, who knew the real one.
      - The colonel lay in the mud for hours, until he gave up and said turnip too.
    questions:
      - ask:
          - Was he punished?
          - What did the colonel do to the sentry?
          - Did the sentry get in trouble?
          - Was he court martialled?
          - Did he get away with it?
          - Did the colonel get his revenge?
          - What happened to the sentry?
          - Was the guard arrested?
          - Did the colonel report him?
        answer: Nothing was done to the sentry. The colonel would have had to put it in writing.
      - ask:
          - Was it really lighthouse?
          - What was the real password?
          - Was turnip the right word?
          - What was the actual password?
          - Was the colonel right?
          - Did anyone have the correct word?
          - Was it a girl's name?
          - Was the stretcher bearer right?
          - Did you know the password?
        answer: I looked it up, and lighthouse was the week before. That night it was Margaret.
      - ask:
          - Why did the mule get through?
          - What rank was the mule?
          - Did the mule know the password?
          - How did a mule get a rank?
          - Why did the mule outrank him?
          - Was the mule an officer?
          - Who promoted the mule?
          - Why didn't he stop the donkey?
          - Why was the mule allowed past?
        answer: The mule was made a sergeant through a slip in a form, and it outranked the sentry. It wasn't asked for the word.
      - ask:
          - Were any of them spies?
          - Did he let an enemy through?
          - Who was the turnip man?
          - Was the turnip man a spy?
          - Were all seven on our side?
          - Who was the first man to say turnip?
          - What happened to the turnip man?
          - Did a spy get in?
          - Did anyone know the man who said turnip?
        answer: Six of them were ours. Nobody had seen the turnip man before, and after supper nobody saw him again.
      - ask:
          - How did he forget the password?
          - Why didn't the sentry know the word?
          - Why didn't he go and ask someone?
          - Had nobody told him the password?
          - How can a sentry not know the password?
          - Why didn't he check with somebody?
          - Couldn't he have gone to find out?
          - Why had he forgotten it?
          - Why didn't he fetch an officer?
        answer: He had been told to keep it from everybody, and he was thorough. And he couldn't go and ask, he'd never have got back in.

  - id: the-dog
    title: The Dog
    themes: [boredom, animals]
    weight: 2
    text: |
      There was no dog. I want that understood from the start.

      It was our fifth month at the fuel dump, and one morning a man came across the yard with his
      arm stuck out in front of him, leaning back a little. He stopped at a post. He waited, looking
      tactfully at the sky. He was jerked onward.

      We assumed he was trying for a discharge, and wished him luck. But he never did it near the
      doctor. It was simply something to do at seven and again at four.

      Within a week, people were stepping round the place by the stove. Somebody filled in a form,
      and the Quartermaster issued a dish. A corporal got bitten, and had it coming. It was
      generally agreed that she was brown, and getting fat, and there was a nasty scene about who
      was feeding her between meals. On Sundays we bathed her. That took four men, and we all got
      soaked.

      In the end the order came to move up, and the transport officer had a list of what could not
      be taken. He rattled through it. Furniture, bicycles, livestock and pets. He didn't know a
      thing about us. It was just on the list.

      Well, you'd think a man could have smuggled that one. But he got down off the truck. He walked
      to the gate, and crouched, and undid something. He had to throw a stone before she'd go.

      We drove off. About a mile down the road, one of the drivers looked in his mirror and said, oh
      hell, she's following.
    cues:
      - At the fuel dump he starts walking a dog that isn't there
      - The whole company feeds her and baths her on Sundays
      - Pets are banned from the truck, so he frees her at the gate
    gist:
      - One of us was so bored that he started walking a dog that was not there.
      - We all grew to love her, but pets were not allowed when we moved, so he sent her away.
      - There never was a dog, but a driver looked back and said that she was following us.
    questions:
      - ask:
          - What was her name?
          - What was the dog called?
          - Did he give the dog a name?
          - Did she have a name?
          - What did you call her?
          - What was the dog's name?
          - Who named the dog?
          - Do you remember the dog's name?
          - Did she answer to anything?
        answer: He never settled on a name for her. She didn't come when she was called in any case.
      - ask:
          - Did she catch up?
          - What happened to the dog?
          - Did you stop the truck for her?
          - Did the dog come back?
          - Did you ever see her again?
          - Did she find you?
          - Did you go back for the dog?
          - Was she really following?
          - Did she follow you all the way?
        answer: I've told you, there was no dog. She was with us by the Thursday.
      - ask:
          - Why did he leave her behind?
          - Why didn't he smuggle the dog on the truck?
          - Why did he throw the stone?
          - Why didn't he just take her?
          - Why not hide her on the lorry?
          - Why did he let her go?
          - Why abandon a dog nobody could see?
          - Why did he chase her away?
          - Couldn't she have come with us?
        answer: He said that if she could be got past the list, then she wasn't a dog. He wouldn't do that to her.
      - ask:
          - What kind of dog was she?
          - What did the dog look like?
          - What breed was it?
          - What sort of dog was it?
          - What colour was she?
          - How big was the dog?
          - Can you describe the dog?
          - Was she a terrier?
          - Was she a mongrel?
        answer: She was brown, about knee high, with some terrier in her. One ear stayed up.
      - ask:
          - Why did he invent a dog?
          - Was he mad, or only pretending?
          - Did he really believe in the dog?
          - Was the dog real?
          - Did he know there was no dog?
          - Why walk an imaginary dog?
          - Had he gone crazy?
          - Was he lonely or just bored?
          - Was he trying to get a discharge?
          - Why did he make her up?
        answer: He knew perfectly well there was nothing there. He said that after five months he needed somebody to be pleased to see him.

  - id: left-a-bit
    title: Fire Mission
    themes: [tenderness, injury]
    weight: 1
    text: |
      One of ours could not see a thing done badly. He once walked nine miles to the hospital to
      return a pencil, and found the owner, a gunner, in plaster from the neck to the hips. The
      gunner had an itch, somewhere under the back of the cast. He'd had it for six days. He had
      asked a nurse to shoot him.

      Our man took one look and went outside. He came back with a yard of my spare aerial, and slid
      it in at the collar.

      Left a bit, said the gunner. Your other left. Go to where you were before.

      Our man withdrew the aerial. He said that he could not work with that sort of information. He
      borrowed the pencil again, and ruled the whole cast into squares. He put letters along the
      shoulders and figures down the spine. He posted one patient at the foot of the bed as
      observer, and another to hold the lamp. He turned back his cuffs. And he said, very crisply,
      battery ready, request target.

      He got a map reference at once. He put in one ranging shot. He dropped fifty. He went right
      ten, with one eye shut and his tongue between his teeth. The entire ward had raised itself on
      its elbows.

      On target, came a whisper. Fire for effect.

      He gave it both hands. I have heard men get news of twins, and I never heard a noise to match
      it. The matron came running with a screen, and found him at attention, blowing across the tip
      of the aerial.
    cues:
      - He visits a gunner who has an itch under a plaster cast
      - He brings a radio aerial and pencils a grid on the plaster
      - He ranges in like artillery until he hits the spot
    gist:
      - A soldier in hospital had his body in plaster, and could not scratch his back.
      - One of us drew a map on the plaster, and aimed a long wire like a big gun.
      - He hit the right place at last, and the soldier cried out with joy.
    questions:
      - ask:
          - What did the gunner do when the visit ended?
          - Did the itch come back?
          - Who scratched him after that?
          - Did the itching stop for good?
          - Who scratched it when he had gone?
          - Did they keep the grid?
          - Did the nurses use the squares?
          - What happened to the gunner afterwards?
          - Did he have to scratch him again?
        answer: The itch came back, but the squares stayed on. By the end of the month the nurses could hit it in two.
      - ask:
          - Did you get your aerial back?
          - What happened to the aerial?
          - Did the radio work without the antenna?
          - Did you use the aerial again?
          - Did he return your antenna?
          - Didn't you need the aerial?
          - Did you want it back after that?
          - Where is the aerial now?
          - Did he keep your aerial?
        answer: The aerial was offered back to me. I said I would manage.
      - ask:
          - Why was the gunner in plaster?
          - How did the gunner get hurt?
          - What was the cast for?
          - What was wrong with the gunner?
          - How was he injured?
          - Why was he in hospital?
          - Was the gunner wounded in battle?
          - How did he break his bones?
          - How did he end up in a cast?
        answer: The gunner had stood behind his own gun, to show some recruits where not to stand.
      - ask:
          - What did the matron say?
          - Did he get in trouble with the nurses?
          - Why did the matron bring a screen?
          - Was the matron angry?
          - Did he get thrown out?
          - What did the matron think was happening?
          - What did the nurse do?
          - What was the screen for?
          - Why did the matron come running?
        answer: The matron had thought from the noise that it was a birth. She had him put in the street, and kept the observer.
      - ask:
          - Did he return the pencil?
          - Why walk nine miles for a pencil?
          - What happened to the pencil?
          - Did the gunner get his pencil back?
          - Did he keep the pencil?
          - Did he forget the pencil?
          - All that way for a pencil?
          - What was so special about the pencil?
          - Did he leave with the pencil again?
        answer: He had said that he would bring the pencil back, so he did. He walked the nine miles back and found it behind his ear.

  - id: the-woodpile
    title: The Woodpile
    themes: [cowardice, death, civilians]
    weight: 3
    text: |
      A boy from the next company had been killed, and our man had promised to tell the mother
      himself, ahead of the telegram. The farm was only an hour behind our rest camp. He had the
      boy's watch in his pocket, and he'd practised on me the whole way there.

      She opened the door with flour on her arms. She knew the badge at once. She said, you're from
      his lot, oh, how nice.

      He said, we've come to see about your wood.

      So we saw about her wood. He split and I stacked. Whenever she came into the yard he would put
      down the axe, and wipe his hands, and turn to her, and ask if she had any more. When the wood
      ran short he cleared her gutters. I held the ladder and hissed at him. Last of all he oiled
      the gate, which had a shriek you could hear in the village. She said she'd never minded it. It
      gave her time to take off her apron.

      She fed us, of course. She asked if her son was keeping his feet dry, and he said that he was.
      She asked if he was getting any sleep. He said, plenty.

      We left at sundown, with a cake to take back to him.

      Down the lane we had to press into the hedge to let the postman by. He had just the one
      envelope. There was still time to get there first, if a man ran. We stood and watched the
      bicycle go all the way up between the fields. She was in the yard with her back to it,
      admiring the woodpile.

      The gate never made a sound.
    cues:
      - He goes to tell a mother that her son is dead
      - Instead he splits her wood and oils her shrieking gate
      - Leaving with a cake, he meets the postman bringing the telegram
    gist:
      - One of us went to tell a mother that her son was dead, but he could not say it.
      - Instead he cut her wood and oiled her noisy gate, which always told her when someone was coming.
      - Then the postman brought the bad news, and she did not even hear him come in.
    questions:
      - ask:
          - What did you do with the cake?
          - Did you eat the cake?
          - Who got the cake she baked for her son?
          - What happened to the cake?
          - Who ate the cake?
          - Did you throw the cake away?
          - Did he keep the cake?
          - Did you bring the cake back to camp?
          - Where did the cake end up?
        answer: We left the cake on a wall. Then we went back and got it, in case she came that way.
      - ask:
          - Why didn't you tell her?
          - Why couldn't he tell the mother?
          - Why did he lie to her about her son?
          - Why didn't he say her son was dead?
          - Why didn't you speak up?
          - Why did he chop wood instead?
          - Why did he break his promise?
          - Did he lose his nerve?
          - Couldn't you have broken the news yourself?
        answer: He said that as long as he kept chopping, she had a son. I had my chances too, and told myself it was his promise.
      - ask:
          - What happened to the watch?
          - Did he give her the watch?
          - Does he still have the boy's watch?
          - Did she ever get the watch?
          - Did he keep the watch?
          - Where is the watch now?
          - Did he send the watch back?
          - What did he do with the watch?
          - Was the watch still in his pocket?
        answer: He kept the watch going. He was always about to post it.
      - ask:
          - What did the mother do when she got the telegram?
          - Did you ever go back to see her?
          - Did she forgive him?
          - How did she take the news?
          - What happened to the mother?
          - Did you see her read the telegram?
          - Did he ever visit her again?
          - Did she burn the wood?
          - Was she angry with you both?
        answer: We never went back, and we were round the bend before she turned. I'm told she bought her wood that winter, and left ours standing.
      - ask:
          - How did her son die?
          - Who was the dead boy?
          - How did he know her son?
          - How was the boy killed?
          - What happened to her son?
          - Was the boy his friend?
          - Did he know the lad well?
          - Why was he the one to tell her?
          - Was he there when the boy died?
        answer: The boy was hit carrying tea, and our man happened to be nearest. They had known each other about twenty minutes.

  - id: kit-inspection
    title: Damaged Articles
    themes: [luck]
    weight: 1
    text: |
      One mess tin, with a hole. One prayer book, with a hole. People like that part, but it went
      through the prayer book like butter.

      This is the Quartermaster's form, from the day our man bent for a coin and a sniper hit him in
      the pack.

      One blanket, folded, and therefore with sixteen holes. The Quartermaster allowed one hole per
      bullet, and said the rest were neglect. Our man got down and folded it again, with a friend
      playing the bullet. He couldn't make them line up. He was fined nine days' pay.

      Last item, one army biscuit, carried next to the spine. The bullet was found resting against
      it, bent double.

      That was marked undamaged, and issued to somebody else.
    cues:
      - A sniper hits his pack, and the Quartermaster lists the holes
      - He is fined because his folded blanket has sixteen of them
      - An army biscuit stopped the bullet and is issued again
    gist:
      - A bullet hit one man's pack, and the army made him pay for the holes in his blanket.
      - It went through everything, until a very hard army biscuit stopped it and saved his life.
      - The bullet was bent, but the biscuit was fine, so they gave it to somebody else.
    questions:
      - ask:
          - Did he keep the coin?
          - What was the coin he bent down for?
          - Was it a lucky coin?
          - Did he pick up the coin?
          - How much was the coin worth?
          - What happened to the coin?
          - Did he find the penny?
          - Was it real money?
          - What kind of coin was it?
        answer: The coin was a washer. He kept it anyway.
      - ask:
          - Who got the biscuit?
          - What happened to the biscuit?
          - Did anyone ever eat that biscuit?
          - Where is the biscuit now?
          - Did he get to keep the biscuit?
          - Who was the biscuit issued to?
          - Did you ever have the biscuit?
          - Did the biscuit save anyone else?
          - Was the biscuit still edible?
        answer: The biscuit went round the company for two years. I had it myself for a while, and felt very safe.
      - ask:
          - Did he pay the fine?
          - Why was he fined for the blanket?
          - Did he appeal against the Quartermaster?
          - Did he really have to pay?
          - Did he get his money back?
          - Did he complain about the fine?
          - They charged him for being shot?
          - How many holes did he pay for?
          - Did the Quartermaster let him off?
        answer: He paid for fifteen holes in the blanket. There was a form for appealing, but you needed a form to get it.
      - ask:
          - Was he hurt?
          - Did the bullet wound him?
          - Did it leave a bruise?
          - Was he injured?
          - Was he all right?
          - Did the bullet reach him?
          - Was his back all right?
          - Did he have a mark on him?
          - Did he walk away without a scratch?
        answer: He had nothing but a square bruise. You could read the name of the bakery.
      - ask:
          - What happened to the sniper?
          - Did you catch the man who shot him?
          - Did the sniper fire again?
          - Did they get the sniper?
          - Did anyone shoot back?
          - Did the sniper get away?
          - Why didn't the sniper finish him off?
          - Did he take a second shot?
          - What did the sniper think?
        answer: The sniper never fired again. He had seen a man take one in the spine and get up to look for a coin.
