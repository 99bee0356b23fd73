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
          - What were we being inoculated for?
          - Was it for typhoid or malaria or something?
          - So it was some kind of vaccination?
          - What was in the syringe?
          - What was that stuff meant to protect us from?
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
          - Did his buddies ever cough up?
          - So he did all that for nothing?
          - Were the dancers grateful?
          - When did the missing men finally turn up?
          - He never got his cut?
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
          - Did a quadruple dose do him any harm?
          - I bet he couldn't sit for a week.
          - How was his bum after that?
          - Did his butt hurt?
          - So he was immune to everything?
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
          - Did the doc rat him out?
          - So the game was up?
          - Did the medic grass on him?
          - Did he still get the last shot?
          - Was he put on a charge for impersonating them?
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
          - Why not quit once he saw the needle?
          - What possessed him to get back in line?
          - All that because of a handshake?
          - Couldn't he have backed out of the deal?
          - Why put himself through it three more times?
        answer: He had shaken hands on it. He was stupid in that one way, and I'd have trusted him with anything.
      - ask:
          - How did the doctor recognise him?
          - Why did the doctor say, haven't we met?
          - What did the doctor recognise, if he never looked at faces?
          - He knew him by his bottom?
          - What gave him away?
          - Why did the doctor put on his other glasses?
          - What did the doctor say at the end?
          - So the doc recognised his butt?
        answer: The doctor hadn't looked at a face all morning, only at the other end. By the fourth visit, he knew that backside when he saw it.
      - ask:
          - Why did he think it was pay day?
          - What was the queue really for?
          - Wasn't it a pay parade?
          - What were they lining up for?
          - So there were no wages?
          - What was inside the stores hut?
          - Did he know about the needle before he went in?
          - Why did everyone expect money?
        answer: A queue, a clerk and a list could only mean pay, we thought. But what they had in the hut was a doctor with a needle.
      - ask:
          - What disguises did he use?
          - How did he pretend to be the other men?
          - How many times did he go in?
          - Why did he put on a deep voice?
          - Why was he limping?
          - How did he pass himself off as his mates?
          - How many injections did he get?
          - Why did he ask, who have you got left?
        answer: He went in four times, first as himself, next with a deep voice, and then with a limp, which came easily. By the fourth he had to ask the clerk who was left.
      - ask:
          - Did the three friends ever get their injections?
          - Did the other three catch anything?
          - So his mates were never vaccinated?
          - Did the dancers get their own jabs later?
          - Did his buddies get sick without their shots?
          - Were the three punished for going to the dance?
          - Did anyone find out they were absent?
          - Did the missing men get away with it?
        answer: The list had all three present and injected, so nothing could be done to them, or for them. They stayed disgustingly well.
      - ask:
          - Didn't the clerk notice?
          - Was the clerk fooled?
          - How did he get past the man with the list?
          - Did the disguises work on the clerk?
          - Was the clerk in on it?
          - Why didn't the clerk stop him?
          - Surely the clerk knew it was the same man?
          - What did the clerk say?
        answer: The clerk had two hundred names and wanted two hundred ticks. He'd have taken them all from one man, to save the door.
      - ask:
          - Why didn't one of you take a turn for him?
          - Why did nobody help him?
          - Why did you let him go ahead?
          - Couldn't someone else have taken one of the jabs?
          - Were you in the queue too?
          - Did you get the needle yourself?
          - Why did you all let him cut in line?
          - Did you try to stop him?
        answer: We had seen him come out, and were in no hurry. I held his left elbow, and went in last of all, when the needle was blunt.
      - ask:
          - Why were the three so late back from the dance?
          - Was the dance any good?
          - What kept his friends out all night?
          - Where had the three been all that time?
          - Why didn't he go to the dance?
          - Wasn't he invited to the party?
          - Did they meet girls at the dance?
          - Why did he stay behind when they went dancing?
        answer: They had walked three sisters home, eleven miles, and said it was worth it. He had stayed behind because he wanted a quiet morning.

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
          - Was he in debt to the store?
          - Did he settle his account?
          - So there was something on his tab?
          - Did he ever get anything on tick?
          - Was the storeman right about the money?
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
          - So the sleeper had no idea?
          - Did anybody let on in the morning?
          - Was he ever told what he did at night?
          - Did the storekeeper ever catch on?
          - Did the other fellow ever twig?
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
          - So it was an imaginary home?
          - Was it a cottage?
          - He nearly had the roof on?
          - Describe the place he was building.
          - Did he complete his dream house?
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
          - Why bother, with no thanks for it?
          - Was it just kindness?
          - What was in it for him?
          - Did he come to like the shopping?
          - What made him go back night after night?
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
          - How come the store shut?
          - He just quit sleepwalking?
          - What changed at the thaw?
          - Did he go back to his hardware business?
          - What became of the sleepwalker?
        answer: The storeman had a letter to say that the real shop was sold. He slept right through from then on.
      - ask:
          - Why did he say ting a ling?
          - What does ting a ling mean?
          - Was that the shop bell?
          - What was the ringing noise he made?
          - How did he get the sleeper to serve him?
          - Was he pretending to be a doorbell?
          - What was the first thing he said to the sleeper?
          - What's with the ting a ling?
        answer: That was the bell on the shop door, to say that a customer had come in. Ting a ling, he'd say, good morning, I'm after a hinge.
      - ask:
          - Why didn't you just wake the storeman?
          - What happened when you woke him?
          - Why was the sleepwalking dangerous?
          - Where did the sleeper go when nobody came?
          - Why was he heading for the wire?
          - Couldn't somebody shake him awake?
          - Why did the storeman cry?
          - What was the sleepwalker looking for?
        answer: When nobody came in, he would go off towards the wire to look for customers. We did wake him once, and he cried until it got light.
      - ask:
          - Why did he stand by the bed at the end?
          - What happened on the last night?
          - Why did he get up when the shop had closed?
          - What was he waiting for at two o'clock?
          - Wasn't he glad to get his rest?
          - Did he miss the shop?
          - Why was he sad when it stopped?
          - What did he say when he saw you looking?
        answer: The sleepwalking had stopped, but he still came to the bed at two, and waited for the shop to open. He told me he'd been building a house, and nearly had the roof on.
      - ask:
          - Why didn't you get up and serve him?
          - Why do you wish you had served him?
          - Couldn't you have played the shopkeeper?
          - What did you say to him that night?
          - Do you regret staying in your seat?
          - Why didn't you open the shop for him?
          - What would you have sold him?
          - Did anyone else take over the store?
        answer: I was afraid of looking a fool, so I told him to get some sleep, and nobody served him. It was only a few slates he wanted.
      - ask:
          - Did he ever go back to the bed again?
          - Did he try again the next night?
          - Did he keep waking at two?
          - Did he ever get his rest?
          - Did he get over losing the shop?
          - Could he sleep after that?
          - Did he ever talk about it again?
          - Was that the last time he rang the bell?
        answer: He never rang again, or spoke of it. But he still woke at two. I used to hear him lying there, not getting up.
      - ask:
          - Who was the house for?
          - Why did he want a house so much?
          - Had he never had a home of his own?
          - Who was going to live in it?
          - Did he ever get a real house?
          - Why did the house matter to him?
          - Had he always lived in lodgings?
          - Was he planning to build it for real?
        answer: It was for himself. He had only ever had lodgings, and he wanted to knock in one nail without asking.
      - ask:
          - Were the things he bought real?
          - What did he buy?
          - Where did he keep all his purchases?
          - What was the chain for?
          - Why did he need a mousetrap?
          - Was the hardware all imaginary?
          - What did he do with the hinge and the screws?
          - Was there really anything on the shelves?
        answer: Hinge, screws, putty and chain, all thin air, and he kept them under his bed. The mousetrap was because he'd heard something in the porch.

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
          - Twenty out of forty?
          - So they split the difference?
          - What was the final verdict?
          - Why not the full prize?
          - Did they call it a draw?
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
          - Was it worth defending a load of vegetables?
          - Did you see any action among the beets?
          - So not a shot was fired?
          - Did anybody want that field?
          - What was the point of being posted there?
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
          - Who were the three on the crate?
          - Were the referees crooked?
          - What qualified them to judge?
          - Who made the rulings?
          - Could the umpires be bought?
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
          - What became of the smokes?
          - Did he hand the ciggies round?
          - Was there a rematch?
          - Did he keep the prize for himself?
          - Did he go for double or nothing?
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
          - Was the vicar fixing it?
          - Did the preacher clean up?
          - A man of God taking bets?
          - So the chaplain sabotaged him?
          - Did the bookie make a profit?
        answer: The chaplain had his money on just before one, and did very well. He said that the trowel was for a burial.
      - ask:
          - What was the bet?
          - Why was he standing on one leg?
          - What were the terms?
          - What did he have to do to win?
          - What was the wager again?
          - What were the stakes?
          - Why did he take such a silly bet?
          - What made him think something would happen?
        answer: He bet forty cigarettes that he could stand on one leg until something happened. After seven weeks in that beet field, he reckoned we were due.
      - ask:
          - Why didn't the cloud count?
          - Why didn't the sneeze count?
          - Isn't a sneeze something happening?
          - What was wrong with the cloud?
          - What did he appeal about?
          - What did they say when the cook sneezed?
          - A sneeze is a remark?
          - Why were his appeals turned down?
        answer: The judges found that it was the same cloud as yesterday. As for the cook's sneeze, they ruled that it was more of a remark.
      - ask:
          - How long did he stand there?
          - When did he fall over?
          - How many hours did he last?
          - What time did he start?
          - How long did he keep his balance?
          - How did the standing end?
          - What time did he topple?
          - He stayed up all morning?
        answer: He went up at ten past nine, on the left leg. At eight minutes to one he toppled full length into the beets, and three hundred men roared.
      - ask:
          - Was his leg all right afterwards?
          - Did he hurt himself when he fell?
          - Could he walk after that?
          - Did he get cramp?
          - Wasn't his leg killing him?
          - Was he injured?
          - His foot must have gone numb.
          - How did he feel after all those hours?
        answer: The left leg was no trouble, it had gone to sleep at ten. It was the right that wouldn't come down. He went to supper like a heron.
      - ask:
          - Why did so many people come to watch?
          - Why did the crowd cheer?
          - Didn't they have anything better to do?
          - Three hundred men turned up for that?
          - Didn't the officers put a stop to it?
          - Who was on guard while everyone watched?
          - Who sold the places on the truck?
          - Why were the spectators so excited?
        answer: It was that or look at the beets, so everybody came, sentries and all. The officers had the roof of the truck, and a lieutenant took the money.
      - ask:
          - What happened to the friend who fainted?
          - How did his friend overdo it?
          - Why was the friend cautioned?
          - Why didn't the fainting count?
          - Did his mate really pass out?
          - How did they know the faint was fake?
          - Wasn't it cheating to ask a friend to faint?
          - Was his buddy punished for faking?
        answer: The friend spread his coat first, and cried, I faint. He was cautioned, and had to sit behind the truck.
      - ask:
          - Did you bet on him?
          - Did you have any money on it?
          - Who did he make the bet with?
          - Why do you still have the terms?
          - Who put up the forty cigarettes?
          - Did you win or lose anything yourself?
          - Who wrote down the rules?
          - What was your part in the wager?
        answer: The bet was with me, and I wrote the terms. I had read all the signals, and I knew that nothing was going to happen.

  - id: the-loaf
    title: Sixty Paces
    themes: [guilt, death, killing, civilians, guns]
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
          - Was that the end of the experiment?
          - Did you play it straight from then on?
          - So when did he quit?
          - Did he still send you out to the tree?
          - Did you go on with it once he'd rumbled you?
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
          - Was it murder?
          - So he should have seen the bread?
          - Did he panic at the checkpoint?
          - Was it an honest mistake?
          - Wouldn't fear have made a difference?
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
          - What do you know about the victim?
          - Was the old fellow just being kind?
          - He was only bringing us food?
          - Did the old guy have a wife?
          - Where did the old chap live?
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
          - Why rig the test?
          - Was the switching your doing?
          - So you fibbed to spare him?
          - What made you fake the results?
          - Who came up with carrying both?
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
          - Was he keeping a tally?
          - Did you get a look at his diary?
          - So he was never fooled?
          - What was he jotting down?
          - Had he been on to you from the start?
        answer: The notebook had two columns, what we told him and what he saw. We had only ever been shown the first.
      - ask:
          - How did the test work?
          - What was the favour he asked?
          - Why did you stand by the tree?
          - What did you have inside your coat?
          - What was the business with the pistol and the loaf?
          - Why sixty paces?
          - What was he trying to prove?
          - Why did it have to be at dusk?
        answer: You stood sixty paces off, at dusk, and pulled bread or a pistol from your coat, and he called which. He wanted to be sure that nobody could have told, the night he shot the farmhand.
      - ask:
          - What happened at the checkpoint?
          - Why didn't the old man stop?
          - Didn't the farmhand hear him shout halt?
          - Was the old man armed?
          - He killed somebody?
          - What did the inquiry find?
          - Was he cleared of the shooting?
          - Did he get in trouble for it?
        answer: He shot an old farmhand, who turned out to be deaf, and was only bringing us bread. The inquiry found that no one could have told the difference in that light.
      - ask:
          - What did he mean about changing hands?
          - Why did he tell you to slow down?
          - How did he know you were swapping them?
          - What did he say at the end?
          - He could see you switching?
          - How did you cheat?
          - What did he see you doing?
          - Were his eyes really that good?
        answer: We carried both the bread and the pistol, and swapped them on the walk back, to tell him he was wrong. But he had good eyes, and he could see me doing it.
      - ask:
          - What happened to the bread?
          - Did you eat the old man's loaf?
          - What did you do with the loaf he brought?
          - Was it the same loaf in the tests?
          - Did anybody pick the bread up?
          - Who ate the bread?
          - Where did the loaf end up?
          - Did he ever eat bread again?
        answer: We ate the old man's loaf next day, all but him. We were thin, you see. I'm sorry to say that it was very good.
      - ask:
          - Did he ever forgive himself?
          - Did he get over it?
          - Did he feel guilty?
          - Did he ever find peace?
          - Did it haunt him?
          - Did he start eating again?
          - How did he live with it?
          - Was he ever the same afterwards?
        answer: He got back on his food, and he would laugh at things. But he was never any use at dusk. I don't think he let himself off.
      - ask:
          - Did he ever fire his rifle again?
          - Did he shoot anyone else?
          - Did he go back on the checkpoint?
          - Could he still do guard duty?
          - Why were his hands empty?
          - Why didn't he hold a real rifle in the test?
          - Weren't you afraid he would shoot you?
          - Did he ever touch a gun after that?
        answer: He wouldn't point a rifle at anyone again, even unloaded. He still stood his guards, and he let people come very close.
      - ask:
          - Did he go and see the old man's family?
          - Did he ever apologise?
          - Did he say sorry to the sister?
          - Did he go to the funeral?
          - Did the family forgive him?
          - Who told the farmhand's people?
          - Did he try to make amends?
          - What happened to the sister?
        answer: He went to tell the sister himself, and to say he was sorry. She heard him to the end, and asked if she might have the cloth back.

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
          - So nobody ever knew?
          - Did he confess?
          - Was he busted?
          - Did they pin it on him?
          - He got off scot free?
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
          - Did the top brass see the funny side?
          - Was the general furious?
          - Any comment from the general?
          - I bet the general was impressed.
          - How did the general take it?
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
          - All that for a nut?
          - Was it tasty, at least?
          - Did he manage to break the shell?
          - Was the nut rotten?
          - Did he get his snack?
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
          - Did the Major come out of it in one piece?
          - Did he ever climb out of the bathtub?
          - Any broken bones?
          - So he was stuck there naked?
          - What did the Major do for the rest of the day?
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
          - Did the bandsmen scatter?
          - Did the music stop?
          - Did he mow down the marching band?
          - Was the drummer okay?
          - Any damage to the trumpets and drums?
        answer: The band parted in the middle and kept playing. We lost a drum, and the Major arrived with a piccolo.
      - ask:
          - Why did the cart start rolling?
          - What did the walnut have to do with it?
          - Why did he want a brick?
          - What did our man actually do?
          - So he took the brick from under the wheel?
          - How did the Major end up in the square?
          - Can you tell it the right way round?
          - What set the wagon moving?
        answer: Our man wanted something to crack his walnut, and took the brick from under the wheel. So the cart went down the hill into the square, with the Major on it, in his bath.
      - ask:
          - Why was the bath on a cart?
          - Why was the Major bathing on a hill?
          - What was the tub doing on a hay wagon?
          - Who put the bath up there?
          - Why was he washing outdoors?
          - Didn't the Major notice he was moving?
          - Why were the clouds going by so quickly?
          - What was the screen for?
        answer: He'd had the bath lifted on to a hay cart, to be clear of the mud, with a screen around it. So when it moved, he thought it was the clouds.
      - ask:
          - Why didn't the Major jump?
          - Why didn't he hear the orderlies?
          - Was the Major deaf?
          - What were the orderlies shouting?
          - Why didn't he get off the cart?
          - Who was running behind him?
          - Did nobody try to warn him?
          - Couldn't he have bailed out?
        answer: Two orderlies ran after him shouting, jump, sir, one on each side. But the Major is deaf on whichever side you stand.
      - ask:
          - Did he know what he had done?
          - Did he do it on purpose?
          - Did he see the cart roll away?
          - Was it a prank?
          - Did he realise the Major was up there?
          - Did he feel bad about it?
          - Was it an accident?
          - Didn't he notice the wagon had gone?
        answer: He had his back to it, and his mind on the nut. He meant no harm. He told us later that somebody had left a brick in the lane.
      - ask:
          - What did the inquiry decide?
          - Who got the blame?
          - What was the official explanation?
          - Why was there an inquiry?
          - Did the orderlies get blamed?
          - What did the investigation conclude?
          - Did you give evidence?
          - Was somebody else punished for it?
        answer: The inquiry worked back as far as the brick, found it in its place, and blamed the hill. I was only there to take the notes.
      - ask:
          - How did the cart stop?
          - What stopped the bath?
          - Did the cart crash?
          - What happened to the cart?
          - What did it hit at the bottom?
          - How did it get round the corner?
          - Who was steering?
          - Was the wagon wrecked?
        answer: It followed the ruts, as it had every market day for thirty years, and pulled up by itself outside the corn merchant's.
      - ask:
          - Did the Major ever take a bath again?
          - Was the Major embarrassed?
          - Did the Major live it down?
          - Did you tease the Major about it?
          - Did the Major get a nickname?
          - Where did he bathe after that?
          - What happened to the bath?
          - Was the Major angry?
        answer: He never referred to it, and we called him the Admiral. He used the same bath every Friday, tied to a tree.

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
          - Was it one of the other side?
          - So the fifth guy was a straggler?
          - Who tagged on at the back?
          - Who was that breathing behind him?
          - Had the fellow joined the wrong patrol?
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
          - Why not call for help?
          - Couldn't he have stabbed him?
          - Why keep quiet about it?
          - So he pretended not to notice?
          - Why not tip off number three?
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
          - He just vanished?
          - Did the other guy make it back?
          - Which way did the hanger on go?
          - Did anybody go after him?
          - Were there any tracks?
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
          - Could it have been a branch after all?
          - Was there any evidence?
          - Did the lads think he was having them on?
          - Did you all laugh at him?
          - Was it all in his head?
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
          - Was it a scouting trip?
          - What were their orders?
          - Were they out hunting the enemy?
          - What did they tell headquarters?
          - Were they on a recce?
        answer: The patrol was sent to see if there were any enemy in the forest. They reported that they hadn't seen one.
      - ask:
          - Why were they holding each other's belts?
          - What was the counting for?
          - Why did they whisper numbers?
          - What is numbering off?
          - Why did he keep saying four?
          - How did they stay together in the dark?
          - Couldn't they see each other?
          - How many men were on the patrol?
        answer: There was no moon, so each of the four held the belt in front. They whispered the count down the line to be sure they'd dropped none, and he was the last.
      - ask:
          - How did he know somebody was there?
          - How did he know it wasn't one of ours?
          - What was strange about the pull on his belt?
          - How could he tell it wasn't a branch?
          - What did the stranger smell of?
          - What was that about the tobacco?
          - When did he first notice?
          - Wasn't he supposed to be last in line?
        answer: He was at the tail, yet something was pulling on his belt. It trod on his heel, and it breathed, and it smelled of a tobacco we weren't issued with.
      - ask:
          - What happened at the fallen trunk?
          - Why did he pat the stranger?
          - Why did he help him over the log?
          - What was the patting about?
          - He actually helped the enemy?
          - Did the stranger thank him?
          - How did the other man get over the tree?
          - What did the pat back mean?
        answer: He reached behind him and patted, to show the height of the trunk, as you always do. And the other one patted back, to say thanks.
      - ask:
          - Did the stranger know they were the enemy?
          - Why did the other man hold his breath?
          - Was he about to say five?
          - When did the stranger realise his mistake?
          - Why didn't the stranger attack?
          - Did the stranger ever speak?
          - Was the other man frightened too?
          - Why didn't the enemy kill him?
        answer: I think he knew from the first count, and very nearly said five. He kept quiet and held on. It was us or the forest.
      - ask:
          - What happened to the cigarette?
          - Did he smoke the stranger's cigarette?
          - Did he keep the cigarette?
          - Why did the stranger leave a cigarette?
          - Was the cigarette a thank you?
          - What did he do with the present?
          - Did he keep a souvenir?
          - Was the foreign tobacco any good?
        answer: The cigarette in his belt was the fare, we supposed. He kept it in his cap, unsmoked, in case they should meet and he had nothing to offer.
      - ask:
          - Why did his back feel cold?
          - Did he miss the stranger?
          - How did he feel when the belt went slack?
          - Was he relieved when the man let go?
          - Did he think he would be shot in the back?
          - Did he think about him afterwards?
          - Did he wish he had seen his face?
          - Was he sorry to lose him?
        answer: He said his back was cold from expecting a bullet. Another time he said it was just where the hand had been. He often wondered if the fellow got home.
      - ask:
          - Were you on that patrol?
          - Were you one of the four?
          - Where were you in the line?
          - Were you number three?
          - Who else was on the patrol?
          - Did you go into the forest with them?
          - Who were the other three?
          - Who was leading them?
        answer: I was back at camp with the set. The corporal led, and two and three never knew a thing. Three complained that our man was pulling more than usual.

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
          - Did he ever get his gong?
          - So no decoration?
          - Did they pin anything on his chest?
          - Was the commendation cancelled?
          - Did the screaming cost him the honour?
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
          - Was that the end of his heroics?
          - Any more daring deeds?
          - So the courage went with the tooth?
          - Did he play it safe from then on?
          - Was he any use in a fight afterwards?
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
          - Did they yank it?
          - Was it as bad as he expected?
          - Was it a filling or an extraction?
          - Did he feel anything?
          - Did he get his teeth fixed?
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
          - Did he have a phobia?
          - Machine guns were fine, but not the drill?
          - Why risk his life over a tooth?
          - How is a dentist scarier than a battle?
          - What put the wind up him about dentists?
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
          - Did he spill the beans?
          - He cracked before the torture started?
          - Did he blab about the artillery?
          - What did the dentist do with the information?
          - Did he really sell us out?
        answer: He gave the position of every gun, and nothing was done to him. It was our own dentist, and he had most of them wrong.
      - ask:
          - Why did he volunteer for those dangerous jobs?
          - Why did he carry the message?
          - Why did he stay at the forward post?
          - Why did he ignore the order to withdraw?
          - What was the van?
          - What did he do to earn the citation?
          - What were his brave deeds?
          - What happened on the third and the tenth?
        answer: He carried a message across open ground, on the day the dentist came. And he held a forward post for thirty hours, because he could see the dentist's van from there.
      - ask:
          - Who was the colonel's friend?
          - Why did the colonel come?
          - Who did the colonel bring with him?
          - What did the colonel say?
          - How did the dentist finally catch him?
          - Why was he up a drainpipe?
          - So the friend was the dentist?
          - How did you get him on the table?
        answer: The colonel came to shake his hand, and brought a friend, who was the dentist. It took three of us to get him off the drainpipe and on to a table.
      - ask:
          - Why was he screaming?
          - Had the dentist even touched him?
          - What did the dentist say at the end?
          - Why did the men run for the shelters?
          - What was that about the dentist's coat?
          - He yelled before anything happened?
          - How loud did he scream?
          - What gap was the dentist waiting for?
        answer: He screamed until men ran for the shelters, and nobody had touched him yet. The dentist had to wait for a gap, to ask if he might take off his coat.
      - ask:
          - Did the colonel know he was dodging the dentist?
          - Who told the colonel about his tooth?
          - How did the colonel hear about his trouble?
          - Was it a trap?
          - Was the colonel being kind or cruel?
          - Did somebody tell on him?
          - What did the colonel think of his hero?
          - Did the colonel mean it as a reward?
        answer: The colonel had only heard that a hero had toothache, and meant it as a treat. He watched the drainpipe for a while, and went to sit in his car.
      - ask:
          - Did you know the truth when you sent the citation?
          - Who wrote the citation?
          - Why did you send it up the line?
          - Who put him in for a medal?
          - Did you write the recommendation yourself?
          - Why didn't you tell them the real reason?
          - Was the citation a lie?
          - Did the men know why he was volunteering?
        answer: The Major wrote it, and every word was true. We all knew the reason, and I sent it anyway. There was no space on the form for why.
      - ask:
          - Did he forgive you for holding him down?
          - Were you one of the three?
          - Did you help pull him off the drainpipe?
          - Did he fight back?
          - Was anyone hurt getting him down?
          - Was he angry with you afterwards?
          - Did he bite anybody?
          - What happened to the drainpipe?
        answer: I had the left leg, and he didn't speak to me for a week. We never did get him to let go. The drainpipe went on the table with him.
      - ask:
          - Did you tease him about it afterwards?
          - Was he embarrassed?
          - Did he ever live it down?
          - Did the men make fun of him?
          - Was he ashamed of the screaming?
          - What did he say about it later?
          - Did the lads take the mickey?
          - Did he admit he had made a fuss?
        answer: He maintained that it had been the siren. We let him, mostly. But you could clear him out of a warm seat by slowly taking off your coat.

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
          - What was he hollering?
          - Did he wish for an explosion?
          - What did he hope would happen to them?
          - Just boils and bad weather?
          - Tell us the curse again.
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
          - Who drew the long straw?
          - Were the two of them close?
          - Was the other guy an old buddy?
          - Were they mates from home?
          - Tell us about his pal.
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
          - Did anybody get out alive?
          - What was the death toll?
          - So they were all blown to bits?
          - Did his buddy make it?
          - Who else was aboard?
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
          - Did he ever get his furlough?
          - Did he get his holiday after all?
          - So he never went home?
          - Was he offered another seat?
          - Did he take his time off later?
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
          - Did it haunt him?
          - Did he think he had jinxed them?
          - So he was the lucky one?
          - Was it on his conscience?
          - How did he feel about being spared?
        answer: People kept calling him lucky, but he believed that he had done it. He never swore again, even at the mule.
      - ask:
          - What happened to the truck?
          - What did the lorry hit?
          - What was at the culvert?
          - The truck blew up?
          - What was the sound you heard?
          - Why was he still shouting?
          - What was that about two seconds?
          - Did he see the explosion?
        answer: It hit a mine at the culvert, a long way down the road, in plain view. The sound took two seconds to reach us, and he was still shouting.
      - ask:
          - Why was he so angry?
          - Why did they draw straws?
          - What were they competing for?
          - Why wasn't he on the truck?
          - Why did he want the straws measured?
          - Why did he chase the lorry?
          - Was he a sore loser?
          - What was the quarrel about?
        answer: There was one seat left to go on leave, and he lost it to his best friend, drawing straws. He wanted them measured, and I never saw a worse loser.
      - ask:
          - Why did his friend hit him with a spoon?
          - What was the spoon for?
          - How did he come off the tailboard?
          - Who rapped his knuckles?
          - Why did he let go of the truck?
          - Was he hanging off the back?
          - Was his friend laughing at him?
          - Why didn't he cling on to the tailgate?
        answer: He hung on the tailboard as the truck drove off. His friend leaned down, laughing, and rapped his knuckles with a spoon until he let go.
      - ask:
          - What happened to the spoon?
          - Did he keep the spoon?
          - Who has the spoon now?
          - Did he keep anything of his friend's?
          - Did he have something to remember him by?
          - Where did the spoon end up?
          - Did you give him the spoon?
          - Did he keep the straw?
        answer: He kept the spoon, and threw away the straw. He never ate with it. Now and then he would tap it on his knuckles.
      - ask:
          - Was the draw fair?
          - Did the sapper cheat?
          - Were the straws rigged?
          - Who held the straws?
          - Did anyone ever measure the straws?
          - Was he right to complain?
          - Did his friend fix it?
          - Did he really have the short straw?
        answer: I held the straws, and it was fair. I did measure them, that night. There was about half an inch in it.
      - ask:
          - Who laid the mine?
          - Was it an enemy mine?
          - Why was there a mine in the road?
          - Hadn't the road been cleared?
          - Did anyone know the mine was there?
          - Whose fault was it really?
          - Was it one of our own mines?
          - Could it have been prevented?
        answer: The enemy left it, months before, and a hundred trucks had missed it by inches. It was there long before he opened his mouth.
      - ask:
          - Did you tell him at the time that it wasn't his fault?
          - What did you say to him?
          - Did you comfort him?
          - Why are you only telling him now?
          - Did you try to talk to him about it?
          - Why didn't you say so back then?
          - Did anyone look after him?
          - Do you think he was to blame?
        answer: It was never his fault, and I meant to tell him so. What I said was, come in out of the road. I've been late with the rest.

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
          - Did he end up in the guardhouse?
          - I bet he caught it in the morning.
          - Was there any comeback for him?
          - Did the colonel have his hide?
          - Was he put on a charge?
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
          - So what should they have said?
          - Everybody had it wrong?
          - Was it trumpet?
          - Did you ever check the code word?
          - Which word was correct after all?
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
          - The mule had a rank?
          - How come the animal got a free pass?
          - Was the mule senior to him?
          - Did he have to salute the mule?
          - Why didn't the mule have to lie down?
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
          - Was that first guy an impostor?
          - Did an enemy agent sneak into camp?
          - Was the persuasive fellow one of ours?
          - Were they all genuine?
          - Where did the turnip chap go?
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
          - It just slipped his mind?
          - Why not ask at the guardroom?
          - Wasn't he briefed?
          - Couldn't he send for the sergeant?
          - How come the guard was so clueless?
        answer: He had been told to keep it from everybody, and he was thorough. And he couldn't go and ask, he'd never have got back in.
      - ask:
          - Why did he make them lie down?
          - Why were they all face down in the lane?
          - What was he waiting for?
          - Why didn't he let the first man in?
          - How many men did he stop?
          - Why were they laid out like kippers?
          - What did he want a second opinion for?
          - Why was everybody on the ground?
        answer: He had no idea of the password himself, so he couldn't tell who had it right. He laid them face down to wait for a second opinion, and by midnight he had seven.
      - ask:
          - How did they decide on turnip?
          - What is a show of feet?
          - They voted on the password?
          - Why turnip?
          - Why did they vote with their feet?
          - What was the result of the vote?
          - Who talked them into turnip?
          - How did they vote lying down?
        answer: The first man thought it was turnip, and he was a persuasive speaker. Their hands being on their necks, they voted with their feet, and it was carried by six to one.
      - ask:
          - Why did the colonel say turnip?
          - Why didn't they believe the colonel?
          - What happened to the colonel?
          - How long was the colonel in the mud?
          - Did the colonel get through in the end?
          - Why did they think the colonel was a spy?
          - What word did the colonel give?
          - So the colonel gave in?
        answer: The colonel said lighthouse, and that he'd chosen it himself, which was just what a spy would say. He lay in the mud until nearly three, and then he said turnip, and was let through.
      - ask:
          - Didn't he recognise the colonel?
          - Did the sentry know who the colonel was?
          - Couldn't he see the colonel's uniform?
          - Didn't anyone know his voice?
          - Was it really the colonel?
          - Did the men do it on purpose?
          - Was he enjoying himself?
          - Why didn't the colonel pull rank?
        answer: The colonel mentioned who he was, several times, and they all knew the voice. But the sentry felt that he couldn't go against a vote.
      - ask:
          - Did they change the password after that?
          - Did turnip become the password?
          - What was the password the next night?
          - Did the colonel ever live it down?
          - Did the colonel get a nickname?
          - Did anyone mention turnips to the colonel again?
          - Did turnip become a company joke?
          - Did the men tease the colonel?
        answer: Whatever was chosen after that, turnip would get you in. Nobody said it to the colonel's face, but the cook served it to him daily.
      - ask:
          - Who voted against turnip?
          - Who was the odd one out in the vote?
          - Did the trumpet man change his mind?
          - Did the stretcher bearer agree?
          - Who was the one against?
          - Why wasn't it unanimous?
          - What happened to the stretcher bearer?
          - Did the loser of the vote get in too?
        answer: The stretcher bearer held out for a girl's name. He went in to supper with the rest, under protest, and was still going through them at breakfast.
      - ask:
          - Was he ever put on guard again?
          - Did he do sentry duty after that?
          - Did he ever remember the password?
          - Did he forget it again?
          - Was he a good sentry?
          - Did they trust him on the gate again?
          - Did he learn his lesson?
          - Did he write the word down next time?
        answer: He was on again that Sunday, with the word inked on his hand. It rained. He had eleven down by midnight.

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
          - Did the pooch have a name?
          - Was she a Rover or a Spot?
          - What did he shout when he wanted her?
          - What name was on her collar?
          - Called what?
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
          - Did she make it to the new camp?
          - So she ran after the lorry?
          - Were they reunited?
          - Did the driver pull over?
          - Please tell me she was all right.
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
          - Who would have known if he'd brought her?
          - Why obey the rule for an invisible pet?
          - He dumped her at the gate?
          - Why not sneak her aboard?
          - Why drive her off like that?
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
          - Was she a mutt?
          - Was she a big dog or a little one?
          - How did you picture her?
          - Was she a spaniel or a labrador?
          - Did she have floppy ears?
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
          - So she was make believe?
          - Had he lost his marbles?
          - Was he nuts?
          - What started him on an invisible pet?
          - Was he putting it on?
        answer: He knew perfectly well there was nothing there. He said that after five months he needed somebody to be pleased to see him.
      - ask:
          - Why was his arm stuck out?
          - What was he doing in the yard?
          - Why did he stop at the post?
          - Why was he looking at the sky?
          - Was he holding a lead?
          - What was jerking him along?
          - When did he take her for walks?
          - Was he pretending to have a leash?
        answer: He was walking the dog, at seven and again at four, and she pulled. When she stopped at a post, he waited, and looked tactfully at the sky.
      - ask:
          - What did the transport officer say?
          - What was on the list?
          - Why weren't pets allowed?
          - Did the officer know about the dog?
          - Who said she couldn't come?
          - What was the order about livestock?
          - Was the officer picking on him?
          - What couldn't be taken on the truck?
        answer: The transport officer read out what could not be taken, which was furniture, bicycles, livestock and pets. He knew nothing about her, it was just on the list.
      - ask:
          - What did the driver see?
          - What did the driver say at the end?
          - What was in the mirror?
          - Who said she was following?
          - What happened a mile down the road?
          - Even the driver saw her?
          - Why did the driver say, oh hell?
          - What happened after you drove off?
        answer: About a mile down the road, one of the drivers looked in his mirror. Oh hell, he said, she's following.
      - ask:
          - Why did everyone play along?
          - Did you believe in the dog too?
          - Could you see her?
          - Did the whole company go mad?
          - Why did the others join in?
          - Were you fond of the dog yourself?
          - Did you ever pet her?
          - Did anybody refuse to pretend?
        answer: Nobody decided to. You stepped round her once, to be polite, and after that she knew you. I never believed in her, and she slept on my feet.
      - ask:
          - How did the corporal get bitten?
          - Why did she bite the corporal?
          - How can an imaginary dog bite?
          - What had the corporal done?
          - Did the bite leave a mark?
          - Was the corporal all right?
          - Why did he have it coming?
          - Was she vicious?
        answer: The corporal said there was no dog, and put his boot through the place by the stove. He limped for a week, and wouldn't discuss it.
      - ask:
          - Who was feeding her between meals?
          - What did she eat?
          - Why was she getting fat?
          - Were you the one giving her scraps?
          - What went in the dish?
          - Did the food disappear?
          - Did she get rations?
          - Was she having puppies?
        answer: She had scraps, and always cleared the dish. As to who made her fat, it was only crusts, and she had a way of looking at me.
      - ask:
          - Where is the dog now?
          - Did the dog survive the war?
          - Is she still with you?
          - Who looks after her these days?
          - Did you take the dog home?
          - Is the dog still alive?
          - Is the dog here with us?
          - Who got the dog after the war?
        answer: There is no dog. She's getting rather grey, and when I switch on the set she comes and sits in front of it.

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
          - Was it a permanent cure?
          - What if it itched again?
          - Did anybody else learn the system?
          - How did the poor guy manage after that?
          - Did the map stay on the cast?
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
          - Did you mind him pinching your wire?
          - I hope you washed that aerial.
          - Was the antenna ruined?
          - So you were an aerial short?
          - Did it go back on the wireless?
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
          - What put him in a body cast?
          - Did he have an accident?
          - Had the artilleryman been shot?
          - How did the patient get so smashed up?
          - What landed him on the ward?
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
          - Did the head nurse kick him out?
          - Was he chucked out of the hospital?
          - Did the ward sister tell him off?
          - I bet matron wasn't pleased.
          - What did the staff make of the noise?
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
          - Was the pencil ever handed over?
          - Eighteen miles for a pencil?
          - Don't tell me he walked off with it.
          - Who ended up with the pencil?
          - Why not just mail the pencil?
        answer: He had said that he would bring the pencil back, so he did. He walked the nine miles back and found it behind his ear.
      - ask:
          - Why did he draw squares on the cast?
          - What was the grid for?
          - How did he find the itch?
          - What were the letters and figures for?
          - Why did he borrow the pencil again?
          - What was wrong with left a bit?
          - He turned the plaster into a map?
          - How did the coordinates work?
        answer: He couldn't work with left a bit, so he ruled the cast into squares, with letters along the shoulders and figures down the spine. That way the gunner could give him a map reference.
      - ask:
          - What did he use to scratch him?
          - What was the aerial for?
          - How did he reach under the plaster?
          - Why couldn't the gunner scratch himself?
          - Where was the itch?
          - How long had he been itching?
          - Why did the gunner ask to be shot?
          - What did he slide in at the collar?
        answer: The gunner had had an itch for six days, under the back of a cast that went from neck to hips. Our man reached it with a yard of my spare aerial, slid in at the collar.
      - ask:
          - What does fire for effect mean?
          - Did he hit the spot?
          - What was the noise the gunner made?
          - What is a ranging shot?
          - Why were they talking like artillery?
          - What did on target mean?
          - Why did he blow on the tip?
          - Did the scratching work?
        answer: He ranged in on that itch like a gun, until the gunner whispered, on target, fire for effect. So he scratched with both hands, and blew across the tip, and I never heard such joy.
      - ask:
          - What did the gunner say afterwards?
          - Did the gunner thank him?
          - Was the gunner grateful?
          - Did they become friends?
          - Did he get a reward?
          - Did he ever visit the gunner again?
          - Did they keep in touch?
          - How did the gunner repay him?
        answer: The gunner wept, and asked his name, to give to a son. They wrote for a year. Our man used to send the letters back corrected.
      - ask:
          - Why hadn't the nurses scratched it?
          - Couldn't the doctors help?
          - Had nobody else tried?
          - Why did it take six days?
          - Why not use a knitting needle?
          - Couldn't they take the cast off?
          - What did the nurse say when he asked to be shot?
          - Why didn't the hospital do something?
        answer: They had tried a knitting needle, and it was still in there. The doctor wouldn't open the cast, and the nurse said she'd ask about the shooting.
      - ask:
          - Was he always so fussy?
          - Was he a perfectionist?
          - Did he do everything like that?
          - Why couldn't he stand things done badly?
          - Was he hard to live with?
          - What else was he particular about?
          - Was he that precise about everything?
          - Was he a bit of a stickler?
        answer: Always. I have seen him get out of a trench, under fire, to straighten a sandbag. It was one of theirs.
      - ask:
          - What did the other patients do?
          - What was the observer for?
          - Did the ward cheer?
          - Did anyone else want scratching?
          - What could the observer see?
          - Who held the lamp?
          - Did the others ask for a turn?
          - Did the rest of the ward enjoy it?
        answer: One held the lamp, and the observer reported on the gunner's toes. Afterwards, those who could clap did, and two men asked to be ruled.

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
          - Could anyone face that cake?
          - So nobody had a slice?
          - Did you bin the cake?
          - And the cake?
          - What became of her baking?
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
          - He chickened out?
          - Why did he bottle it?
          - How could you let her think he was alive?
          - What stopped the pair of you?
          - Why all the chores instead of the truth?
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
          - Did he mail her the wristwatch?
          - So he never handed the watch over?
          - And the watch?
          - Were the boy's belongings returned?
          - Who has the lad's watch?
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
          - Did she realise you had known all day?
          - Did you hear her scream?
          - What became of the poor woman?
          - Did she use the firewood?
          - Did you stay to see her open the envelope?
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
          - Was the kid killed in action?
          - Were he and the son close?
          - Who was he to the boy?
          - How did he come to make that promise?
          - Was her son shot?
        answer: The boy was hit carrying tea, and our man happened to be nearest. They had known each other about twenty minutes.
      - ask:
          - Why does it matter that the gate made no sound?
          - Why did he oil the gate?
          - Why did she like the gate squeaking?
          - What was that about her apron?
          - Why didn't she hear the postman?
          - Why was the gate silent?
          - What does the last line mean?
          - So she had no warning?
        answer: That gate used to shriek, and give her time to take off her apron. He had oiled it, so the postman came in behind her with no warning at all.
      - ask:
          - What was the postman bringing?
          - What was in the envelope?
          - Was that the telegram?
          - Who was on the bicycle?
          - How did she find out in the end?
          - Who did you pass in the lane?
          - Did the mailman get there first?
          - So she learned it from a telegram?
        answer: It was the telegram, to say her son was dead. We let the postman by in the lane, and stood and watched him ride all the way up to the farm.
      - ask:
          - Why did you go to the farm?
          - What had he promised to do?
          - What did he say when she opened the door?
          - What did he do there all day?
          - What jobs did you do for her?
          - Why did she think you had come?
          - Did he ever tell her?
          - What was he supposed to say?
        answer: He had promised to tell her that her son was killed, and what he said was, we've come to see about your wood. So he split it, and cleared her gutters, and oiled her gate, and never told her.
      - ask:
          - Why didn't you run after the postman?
          - Why didn't he run back?
          - Couldn't you have beaten the telegram?
          - Why did you just stand and watch?
          - Why not stop the mailman?
          - Did he think about running?
          - Why let the bicycle pass?
          - Wasn't there still time?
        answer: He took one step. But running would only have got us there, and we had been there all day.
      - ask:
          - Did she suspect anything?
          - Do you think she knew?
          - Had she guessed her son was dead?
          - Didn't she wonder why you had come?
          - Couldn't she tell from your faces?
          - Was she pretending not to know?
          - Did she believe him?
          - Why did she keep finding more wood?
        answer: I've wondered. She asked about his feet, and his sleep, and she never once asked when he was coming home.
      - ask:
          - Did he feel guilty afterwards?
          - Did he regret not telling her?
          - What did he say on the way back?
          - Did he ever forgive himself?
          - Was he sorry about the gate?
          - Did you two ever talk about it?
          - Was he ashamed?
          - Did it haunt him?
        answer: He said nothing until we were nearly at camp. Then he said, I needn't have done the gate. He never mentioned it again.
      - ask:
          - Did she have anyone else?
          - Was he her only son?
          - Where was her husband?
          - Did she live alone?
          - Did she have other children?
          - Was she a widow?
          - Who was there to comfort her?
          - What about the boy's father?
        answer: She was a widow, and there was just the boy. The wood had always been his job. That's why there was so much of it.

  - id: kit-inspection
    title: Damaged Articles
    themes: [luck, guns]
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
          - What was it he spotted on the ground?
          - Did he pocket the money?
          - So a penny saved his life?
          - Was it a shilling?
          - Did he hang on to it for luck?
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
          - Where did that cracker end up?
          - Did some poor devil have to eat it?
          - Who had the hardtack next?
          - Did the cookie get passed on?
          - Did anybody break a tooth on it?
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
          - They really docked his wages?
          - Couldn't he fight the charge?
          - Did he have to cough up?
          - Was he ever refunded?
          - Nine days' pay for a blanket?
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
          - Did he come out of it in one piece?
          - Was there any blood?
          - Was his spine okay?
          - Did he need a doctor?
          - That must have stung.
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
          - Did the marksman have another go?
          - Was the shooter ever found?
          - Only the one shot?
          - What did the gunman do next?
          - Did the sharpshooter give up?
        answer: The sniper never fired again. He had seen a man take one in the spine and get up to look for a coin.
      - ask:
          - How did one bullet make sixteen holes?
          - Why did the blanket have so many holes?
          - Why was he folding the blanket?
          - What did the Quartermaster mean by neglect?
          - Why was a friend playing the bullet?
          - What was he trying to line up?
          - Why was only one hole allowed?
          - Sixteen holes from a single shot?
        answer: The blanket was folded, so one bullet made sixteen holes, and the Quartermaster allowed only one. Our man folded it again to show him, and couldn't make them line up.
      - ask:
          - What stopped the bullet?
          - What saved his life?
          - A biscuit stopped a bullet?
          - Didn't the prayer book save him?
          - Where did they find the bullet?
          - Why was the bullet bent?
          - Did the Bible stop it?
          - What was marked undamaged?
        answer: It went through the prayer book like butter. What stopped it was an army biscuit, next to his spine, which bent the bullet double and was marked undamaged.
      - ask:
          - How did he get shot?
          - Where did the bullet hit him?
          - What was in his pack?
          - What did the bullet go through?
          - Why was he bending over?
          - What was on the Quartermaster's form?
          - What got damaged?
          - What else was in his backpack?
        answer: He bent for a coin, and a sniper hit him in the pack. It went through a mess tin, a prayer book and a folded blanket, and got as far as the biscuit.
      - ask:
          - What was the biscuit made of?
          - How can a biscuit be that hard?
          - Were all army biscuits like that?
          - How did you eat those biscuits?
          - How old was the biscuit?
          - Were the rations really that bad?
          - Why didn't they make armour out of them?
          - What did they taste like?
        answer: Flour and water, they said, baked for some earlier war. You soaked one overnight, and in the morning you drank the water.
      - ask:
          - Did he keep the bullet?
          - What happened to the bullet?
          - Where is the bent bullet now?
          - Did he get the slug as a souvenir?
          - Who got the bullet?
          - Did he wear it round his neck?
          - Did the Quartermaster take the bullet?
          - Have you still got the bullet?
        answer: He asked for the bullet, but it had been found in army property. The Quartermaster kept it, and listed it as damaged.
      - ask:
          - Did he get a new blanket?
          - Was his kit replaced?
          - What happened to the blanket?
          - Did he have to sleep under the holes?
          - Did they give him another mess tin?
          - Did he keep the prayer book?
          - How did he eat from a tin with a hole?
          - Did he get fresh gear?
        answer: He put in for new kit, and got plums. So he kept the lot, and slept in a draught, and learned to take his soup quickly.
      - ask:
          - How did he feel about nearly being killed?
          - Did it make him religious?
          - Was he shaken up?
          - Did he think it was a miracle?
          - Did he know how lucky he was?
          - What did he say when he was hit?
          - Did it change him?
          - Did he carry a biscuit after that?
        answer: At the time he only said, who did that? The shakes came at supper. He got no more religious, but he never again spoke against the food.
