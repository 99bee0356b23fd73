stories:
  - id: lone-bush
    title: Lone Bush
    themes: [farce]
    weight: 1
    text: |
      Never be good at anything. One of ours went on a camouflage course, and for the final test he
      had to cross a bare hillside, dressed as a bush, without being noticed. He was halfway when
      some staff officers drove up to make a map. Naturally he froze.

      They took a bearing on him. One of them hung a coat on him. By evening he had been printed.

      The next day he was having his breakfast when the telephone went. The artillery couldn't find
      Lone Bush. All their targets were measured from it. Two battalions had been told to turn left
      at it, and were still going. Our captain explained the position, and there was a silence, and
      then he was asked if he knew what it cost to reprint a map.

      So the man went back up. It'll do till Thursday, we told him, as we did at any disaster. That
      was in June. He did dawn to dusk, with his knees bent and his arms at different heights. We
      brought him soup and poured it in near the top. If he shifted to ease his back, somebody rang
      to complain that the whole front had moved a yard.

      And he grew vain. He'd ask us if he had been convincing in the breeze. In October, without any
      orders, he began to go yellow.

      At last we got permission to dig up a real bush and plant it there. A brigadier came to
      inspect the two of them, side by side. He walked around them for some time, and kicked the
      real one, and told it that it was fooling nobody.
    cues:
      - Dressed as a bush, he is put on the map by staff officers
      - The artillery needs him, so he stands on the hill every day
      - A brigadier compares him with a real bush and kicks the wrong one
    gist:
      - One of us dressed as a bush so well that some officers put him on their map.
      - The army needed the map to be right, so he stood on that hill for months.
      - At last we planted a real bush, and an officer thought that the real one was the man.
    questions:
      - ask:
          - Did he pass the course?
          - What mark did he get for camouflage?
          - Did he pass his final test?
          - Did he fail the test?
          - Did he qualify in camouflage?
          - Did he get top marks?
          - What did his instructors say?
          - Did he ever finish crossing the hillside?
          - Surely he passed the exam after that?
        answer: He failed the course. He never reached the other side of the hill.
      - ask:
          - Didn't the enemy shoot at him?
          - Did the enemy ever spot him?
          - Wasn't it dangerous on that hill?
          - Did he get shot standing there?
          - What did the enemy make of him?
          - Did the other side know he was there?
          - Wasn't he an easy target?
          - Why did nobody fire at him?
          - Was he on the enemy's map too?
        answer: The enemy wouldn't have dreamed of shooting him. He was on their map too.
      - ask:
          - How long was he a bush?
          - Did he ever get off the hill?
          - Did they let him stop after the brigadier came?
          - How many months was he up there?
          - When did they let him come down?
          - Is he still standing up there?
          - Did he have to stay all winter?
          - Was he ever relieved?
          - Did the real bush replace him in the end?
        answer: He was up there from June to November. He was let go when he dropped his leaves.
      - ask:
          - How did he go to the toilet?
          - How did he eat and drink up there?
          - How could he stand still all day?
          - What if he needed to pee?
          - What about going to the loo?
          - Did he only get soup?
          - How did you feed him?
          - Didn't his legs get tired?
          - How did he hold that pose without moving?
        answer: He had his soup at noon and leaned on a stake. As for the rest, the grass was very good on that side.
      - ask:
          - Why didn't they change the map?
          - Why not plant a real bush straight away?
          - Why didn't he just tell the officers he was a man?
          - Couldn't they just reprint the map?
          - How much would a new map cost?
          - Why did it take so long to get permission?
          - Why did he have to go back up?
          - Why not use a real bush instead?
          - Why didn't anyone correct the mistake?
        answer: A map cost money, and a real bush needed a form. He was already paid for.

  - id: the-door
    title: Orders for the Door
    themes: [boredom]
    weight: 1
    text: |
      Here is how you guard the customs house, as it was explained to me by the man who did it. I
      had only come to bring him his plums.

      First, he said, understand that there is no customs house. It was flattened in the spring.
      There is a door, in a frame, in a field. But the order says that the building is to be
      guarded, and this is what there is.

      Keep it shut, because of the draught.

      Anyone who comes must knock. Let him wait a little, since you might be upstairs. If he walks
      round the side, don't speak to him. He has come through a wall, and you are not obliged to
      believe in him.

      Feet are to be wiped.

      The kitchen is by the thistle. You sleep in the back bedroom, and you get to it by way of the
      landing, however tired you are. Do the stairs properly. There are twelve, and the ninth
      creaks, so you'll have to supply that.

      He took me through all this with a straight face. He'd been there alone for twenty six days. I
      made up my mind to report him to the doctor.

      Before I could leave there was a cloudburst, and a dispatch rider came pounding across the
      field and hammered on the door. For pity's sake, he shouted, let me in. The rain was falling
      on all three of us alike. Our man was in the bedroom. He came along the landing, and down the
      stairs, and he creaked. He asked who it was. He drew the bolt. The rider stepped through, and
      shook himself, and said, that's better.

      Our man asked him to keep off the carpet.
    cues:
      - He has guarded a door in an empty field for weeks
      - He shows a visitor the kitchen, the stairs and the rule about knocking
      - In a cloudburst he comes downstairs to let a dispatch rider in
    gist:
      - One of us had to guard a building, but only its door was left, standing in a field.
      - He was alone for weeks, and he lived as if all the rooms were still there.
      - A rider came through the door to escape the rain, and felt better, although there was no roof.
    questions:
      - ask:
          - Did you report him?
          - Did you tell the doctor about him?
          - Had he gone mad?
          - Was he crazy?
          - Had he lost his mind?
          - What did the doctor say?
          - Did he get any medical help?
          - Was he all right in the head?
          - Had being alone driven him insane?
        answer: I meant to report him. But he seemed well in himself, and he kept the place so nice.
      - ask:
          - What became of the door?
          - Is the door still standing?
          - Did he ever get to leave the door?
          - Is he still guarding it?
          - What happened to the door in the end?
          - Was he ever relieved?
          - Did he lock up when he left?
          - Did the enemy ever come to the door?
          - Did the enemy knock?
        answer: When we pulled back he locked it. I'm told the enemy broke it down.
      - ask:
          - What happened to the customs house?
          - Why was only the door left?
          - Who destroyed the building?
          - How was the house flattened?
          - Was the building bombed?
          - How did the door survive the blast?
          - Where was the rest of the house?
          - Was it hit by a shell?
          - Why didn't the door fall down too?
        answer: One shell took the whole customs house. The door happened to be open, and the blast went through it.
      - ask:
          - What did the dispatch rider want?
          - What message did the rider bring?
          - Did the rider stay for long?
          - Why had the rider come?
          - What was in the dispatch?
          - Did the messenger bring new orders?
          - When did the rider leave?
          - Did the rider ever get dry?
          - Did the visitor stay the night?
        answer: The rider had an order to hold the building room by room. He stayed until he was dry, which was the next day.
      - ask:
          - Why was he guarding a door?
          - Who gave the order to guard it?
          - Why didn't he just walk away?
          - What was the point of guarding it?
          - Who put him there?
          - Why did nobody cancel the order?
          - Had headquarters forgotten about him?
          - Why did he stay there so long?
          - Why guard a house that isn't there?
        answer: Somebody at headquarters gave the order and was then promoted. Our man said that you can't leave a house empty, it gets damp.

  - id: the-chair
    title: The Lady in the Chair
    themes: [tenderness, civilians]
    weight: 2
    text: |
      The village had to be empty by four, because the engineers were going to open the dam. At half
      past three there was one old woman left, in her kitchen, gripping the seat of her chair with
      both hands. Two officers had already reasoned with her.

      The man we sent in didn't try. He asked her what she weighed, and called three of us, and we
      took a leg each and lifted her, chair and all.

      She hit him on the ear all the way to the front step. There he stopped us. He said, did you
      want to check the back window, madam?

      She thought that perhaps she did.

      So we carried her to the back window, and she shut it. She wanted the pantry next. We took her
      up the stairs, tilted like a wardrobe, so that she could straighten a quilt. There was a small
      room where she didn't touch anything, and he kept us standing there until our arms shook.
      Whistles were going outside. She had us hold her up to the clock, and she gave it enough turns
      for eight days.

      In the street we started for the trucks at a trot, and he stopped us again. He said we had her
      the wrong way round.

      That is a steep hill, and it's half a mile. We went up it backwards, feeling for the ruts with
      our heels, so that she was facing the house. Near the top she noticed his ear, and licked her
      thumb, and cleaned it.
    cues:
      - An old woman won't leave her kitchen before the dam is opened
      - Four men carry her chair through every room of the house
      - He makes them climb the hill backwards so she faces home
    gist:
      - An old woman would not leave her chair, although her village was going to be flooded.
      - One of us had us carry her round the house in it, so that she could say goodbye.
      - Then we carried her up the hill backwards, so that she could still see her home.
    questions:
      - ask:
          - Whose was the small room?
          - What was in the little room upstairs?
          - Why didn't she touch anything in that room?
          - Who slept in the small room?
          - Was it a child's bedroom?
          - Had she lost a son?
          - Did her child die?
          - What was special about that room?
          - Why did you stand so long in that room?
        answer: She didn't say whose room it was. There was a school cap on the peg, of a kind they stopped making long ago.
      - ask:
          - Did she see the water come?
          - Was the house flooded?
          - What happened when they opened the dam?
          - Did she watch her home go under?
          - Is the village under water now?
          - What became of her house?
          - How soon did the flood come?
          - Did she have to watch the flood?
          - Did they really flood the village?
        answer: The water had the house by five. He stood in front of her just then, and had some trouble with his buttons.
      - ask:
          - What happened to the old woman?
          - Where did she go afterwards?
          - Did you ever see the old lady again?
          - Where did you take her?
          - Did the old lady survive?
          - Did she have family to go to?
          - Did she keep the chair?
          - Did she ever thank him?
          - Did he hear from her again?
        answer: She went to a niece in the town, on the back of a truck, still in the chair. She sent him a muffler, to go round the ear.
      - ask:
          - Why did she wind the clock?
          - What happened to the clock?
          - Did she think she was coming back?
          - Why wind it for eight days?
          - Why bother with the clock?
          - Did she know she would never return?
          - Did she expect to come home again?
          - Why did the clock matter to her?
          - Did she understand it was for good?
        answer: She knew that she wasn't coming back. She said it had never been let run down, and it wasn't going to be her that did it.
      - ask:
          - Why did they open the dam?
          - Why did the village have to be flooded?
          - What were the engineers trying to do?
          - What was the flood for?
          - Did the flooding stop the enemy?
          - Why was the village evacuated?
          - Why did everyone have to leave?
          - Was it necessary to destroy the village?
          - Did the plan with the dam work?
        answer: The flood was to stop the enemy coming up that valley. They came up a different one.

  - id: the-stretcher
    title: Carried
    themes: [cowardice, injury, death]
    weight: 3
    text: |
      Not a scratch on him. He'd gone down in the first fifty yards, when a stranger beside him
      burst, and he was so covered that anybody would have thought the worst. He only meant to lie
      there until he had his breath. But two bearers came, and rolled him on to the canvas, and it
      seemed too late to mention it.

      It was a mile to the aid post, through deep plough, under fire. The one at the head was past
      fifty, and whistled when he breathed. Each time a shell came, they set the stretcher down and
      the old man lay on top of him. Nearly there, son, he kept saying. You're doing grandly.

      Our man kept his eyes shut. He told me that he groaned a bit, and that of everything, it's the
      groaning he'd take back.

      They passed other men on the way, who called to them. The bearers told them, we'll be back for
      you, this one's bad.

      At the post, the old man cut his tunic open to save the doctor time. He wiped the chest with a
      rag. He wiped the belly. He turned him and did the back, and the rag went slower and slower.

      The doctor shouted across to ask what they had.

      Blast, said the old man. It doesn't always show. He bent down as if to tuck in the blanket,
      and he said, my mate's done in. When you are ready, you will take the feet.

      They made fourteen more trips that day. Two of the ones who'd called out had stopped by then.
    cues:
      - Unhurt but bloody, he lets two bearers put him on a stretcher
      - They carry him a mile under shells, past men who are really hurt
      - The old bearer finds no mark, and tells him to take the feet
    gist:
      - One of us was not hurt, but he let two men carry him away from the battle.
      - They passed men who really needed help, and then the older one discovered the truth but told nobody.
      - Our man went back to help carry the others, but two of them had already died.
    questions:
      - ask:
          - Did the old man report him?
          - Was he punished for pretending?
          - Why did the bearer cover for him?
          - Did he get in trouble for faking?
          - Did the bearer give him away?
          - Was he court martialled?
          - Did he get a medal for the fourteen trips?
          - Why did the old man lie to the doctor?
          - Did he get away with it?
        answer: The old man put him in for a commendation, for the fourteen trips. I can't tell you if that was kindness.
      - ask:
          - How do you know all this?
          - Did he tell you about the stretcher himself?
          - Did he ever confess it to anyone?
          - Who told you about this?
          - When did he tell you?
          - Why did he confide in you?
          - Did he ever admit it?
          - How did you find out he was faking?
          - Did he talk about it afterwards?
        answer: I was the one awake at night, with the set. He told me himself, facing the other way.
      - ask:
          - Who were the two who stopped calling?
          - Did men die because of him?
          - Could the other wounded have been saved?
          - Was it his fault those two died?
          - What happened to the men who called out?
          - Would they have lived otherwise?
          - Were the two dead men ours?
          - What do you mean they had stopped?
          - Did anyone die waiting for the stretcher?
        answer: The two who died were from another regiment, and the doctor said one might have been saved. Our man never asked which.
      - ask:
          - What happened to the old bearer?
          - Did the old man survive?
          - Did he see the stretcher bearer again?
          - Is the old man still alive?
          - Did the old bearer make it home?
          - How did the old man die?
          - Did he and the bearer keep in touch?
          - What became of the man who carried him?
          - Was the old man's chest bad?
        answer: The old man's chest finished him that winter. Our man walked to the funeral, and took the feet.
      - ask:
          - Why didn't he say he wasn't hurt?
          - Why did he stay on the stretcher?
          - Why did he groan and pretend to be wounded?
          - Why didn't he speak up?
          - Why did he fake being injured?
          - Why did he let them carry him?
          - Why didn't he get up and walk?
          - Why did he keep his eyes shut?
          - Did he mean to say something on the way?
        answer: He meant to speak at the next hedge, and then at the next. He said nobody had carried him since he was four.

  - id: the-milk
    title: The Short Cut
    themes: [luck]
    weight: 1
    text: |
      He had two buckets of milk, and a short cut across a meadow. From our side you could see the
      little signs with the skull.

      We screamed, but the wind was wrong. We waved. He put down the buckets and waved back. We made
      pushing movements, meaning stay where you are, and he took it for a new dance, and had a go.
      He did it with a stamp. One of our men was sick.

      He saw a mushroom, and went back for it.

      At last he climbed the fence, and asked who had died. We told him. Three hundred mines. We got
      behind him, ready for when his knees went. But he was looking at his hands.

      Oh bother, he said, the milk.

      He had one leg back across the fence before we could bring him down.
    cues:
      - He crosses a minefield with two buckets of milk, not knowing
      - His friends wave him to stop, and he dances back at them
      - Safe at the fence, he tries to go back for the buckets
    gist:
      - One of us carried milk across a field, and did not know that it was full of mines.
      - We waved to warn him, but he put down the milk and danced, and still got across safely.
      - When we told him about the mines, he tried to go back for the milk.
    questions:
      - ask:
          - Did it ever sink in?
          - Did he realise he could have died?
          - Was he frightened afterwards?
          - Did he understand the danger?
          - Did the shock hit him later?
          - Wasn't he scared when you told him?
          - When did it dawn on him?
          - Did he know how lucky he was?
          - Did his knees ever give way?
        answer: It sank in two days later, on a paved road. He stopped with one foot raised, and we had to fetch a handcart.
      - ask:
          - Were the mines real?
          - Why didn't any of the mines go off?
          - How did he get through the minefield alive?
          - Were they duds?
          - Was the minefield fake?
          - Were the mines live?
          - Why wasn't he blown up?
          - Did any of them ever explode?
          - How did he not step on one?
        answer: We did wonder if they were duds. That afternoon there was a hailstorm, and half the meadow went up.
      - ask:
          - What happened to the milk?
          - Did anyone go back for the buckets?
          - Did you ever get to drink the milk?
          - Did he get the milk back?
          - Are the buckets still there?
          - Who fetched the milk?
          - Did you leave the buckets in the field?
          - Was the milk wasted?
          - Did you have milk for your tea?
        answer: The buckets stayed where he put them. We could see them from the fence, and we had our tea black.
      - ask:
          - Did he eat the mushroom?
          - What happened to the mushroom?
          - Was the mushroom poisonous?
          - Was the mushroom any good?
          - Did he cook the mushroom?
          - What did he do with the mushroom?
          - Did the mushroom make him ill?
          - Was it a toadstool?
          - Was he hurt at all?
        answer: He fried the mushroom, and was in hospital for three days. It was the only thing in that meadow that touched him.
      - ask:
          - Why didn't he see the signs?
          - Didn't he know it was a minefield?
          - Whose mines were they?
          - Couldn't he read the warnings?
          - How did he miss the skulls?
          - Who laid the mines?
          - Were they our own mines?
          - Why did he take that short cut?
          - Weren't there signs on his side?
        answer: They were our own mines, so the signs all faced our way. From his side they were just little boards, and he thought it was seedlings.

  - id: the-peaches
    title: The Inquiry
    themes: [guilt, hunger]
    weight: 2
    text: |
      Who ate the peaches? It was the only question that winter. We'd been cut off for five weeks,
      and we had been saving one tin, the only one the army ever sent us that wasn't plums. It was
      to be opened when things got really bad. Having it there meant they hadn't. One morning
      somebody picked it up, and it was light. There were two nail holes in the bottom, and a slit.

      One man was angrier than all the rest, so we put him in charge.

      He was magnificent. He had us stand in a line and put out our tongues. He smelled our sleeves.
      He staged a reconstruction, with himself as the thief, and showed how the wretch must have
      crawled between the sleepers on his elbows. How he would have meant to take only the juice.
      How he'd have sat behind the water cans afterwards, with his chin all sticky, wishing he was
      dead.

      We said it was uncanny.

      But then the men began to want a result, and they settled on a little driver who had been seen
      looking cheerful. They got him by the arms. They were going to put him outside without his
      coat.

      Our detective said, wait, it can't be him. The thief cut his finger on the tin. And he held up
      his own hand to show which finger it would have been, and there was the rag tied round it.

      It took us a moment. We were very slow by then.

      We hadn't the strength to beat him. Somebody asked what they'd been like, and we made him tell
      it every night until the road opened. We'd put out the lamp, and lie close, and he would begin
      with the nail going in.

      They're cold, he'd say. They're colder than you expect. The first one is lying on its side,
      and it doesn't want to come, and you have to get a finger behind it. Slower, we'd say. And all
      round me in the dark I could hear men swallowing.

      I have had peaches since, any number. I never had any as good as those.
    cues:
      - The last tin of peaches is empty, and he heads the inquiry
      - His reconstruction is too good, but the men seize a driver
      - He shows his cut finger, and must describe the peaches every night
    gist:
      - We were very hungry, and the man we chose to find who ate our peaches was the thief himself.
      - When we were going to punish the wrong man, he showed us his own cut finger.
      - We made him describe the peaches every night, and no real ones ever tasted so good to me.
    questions:
      - ask:
          - What were they like?
          - How did the peaches taste?
          - How did he describe them?
          - Were the peaches good?
          - What did he tell you every night?
          - How long did the telling take?
          - Were they sweet?
          - Did he tell it the same each time?
          - Why were those the best peaches?
        answer: The peaches were cold, and they slid. He used to take half an hour, and we'd correct him if he missed a slice.
      - ask:
          - Did he mean to confess?
          - Did he show his finger on purpose?
          - Was he trying to save the driver?
          - Did he give himself away by accident?
          - Did he want to be caught?
          - Why did he hold up his hand?
          - Did he own up deliberately?
          - Why did he mention the cut finger?
          - Was it a slip or a confession?
        answer: He gave it both ways, depending on the day. But I saw him look at the driver first, and then at the finger.
      - ask:
          - What happened to the driver?
          - Did the driver forgive him?
          - Why was the driver looking cheerful?
          - Was the driver all right?
          - Did they put the driver outside?
          - Did anyone apologise to the driver?
          - Why did they suspect the driver?
          - What was the driver smiling about?
          - Did the driver get his coat back?
        answer: The driver kept his coat, and was given the tin to lick. He wasn't cheerful at all, it was how his teeth grew.
      - ask:
          - Why did he eat the peaches?
          - Why did he steal the tin?
          - Why did he lead the inquiry if he was the thief?
          - What made him take them?
          - Did he mean to eat them all?
          - Why was he so angry?
          - Was his anger just an act?
          - Why did he investigate his own crime?
          - Did he only want the juice?
        answer: He had only meant to take the juice. And he really was angrier than the rest of us, he knew what we had missed.
      - ask:
          - Did you forgive him?
          - Was he punished for stealing?
          - Did the company hold it against him?
          - What was his punishment?
          - What did you do to him?
          - Did anyone beat him up?
          - Did he get away with it?
          - Did the others stay angry with him?
          - Did the men ever trust him again?
        answer: Telling it was all the sentence he got. By the time the road opened, most of us felt that we'd had some.

  - id: the-drain
    title: The Drain
    themes: [fear, confinement, drowning, injury]
    weight: 3
    text: |
      I never saw any of this. I had it all in the headphones.

      He was taking a telephone line under the railway, through a drain about as wide as a pair of
      shoulders. He had the telephone tied at his neck. For ninety feet I heard elbows and bad
      language. The elbows stopped, and he said, in a social sort of voice, I seem to be a little
      bit stuck.

      Then I heard him find out how stuck. I turned the volume down, because there were young men in
      the room.

      When he could talk, he asked if it was raining. I looked at the window, which was streaming,
      and said it wasn't. He said, only there's water coming by.

      Three men had crawled in behind him, in a chain, gripping ankles. They had his boots and they
      couldn't shift him. The doctor leaned across me and said it was the chest. A frightened man
      fills his lungs and won't let go. He would have to breathe all the way out, and stay empty,
      while they pulled.

      I passed that on. He said the water was at his lip, and this was the only breath he had, and
      he'd rather keep it.

      I said, lend it to me. You'll have it straight back.

      There was a long hiss in my ears, and some bubbles, and the line parted. I found I had
      breathed in. I sat holding it, with the room going spotty, because it wasn't mine.

      He turned up at dusk, in a blanket, skinned from chin to knee. He stood dripping by my table
      and held out his hand.
    cues:
      - He sticks fast in a drain under the railway, with water rising
      - Three men hold ankles behind him, but his chest is too full
      - The operator borrows his breath by telephone, and he comes to collect it
    gist:
      - One of us was stuck in a pipe with the water rising, too frightened to breathe out.
      - On the telephone I asked him to lend me his breath, so that the others could pull him free.
      - He got out alive, and that evening he came to ask for his breath back.
    questions:
      - ask:
          - What did you give him?
          - Did you give his breath back?
          - Why did he hold out his hand?
          - What did he want from you?
          - Had he come to collect his breath?
          - How did you return the breath?
          - Did you shake his hand?
          - What did you do when he turned up?
          - Did you pay back what you borrowed?
        answer: He had come for his breath, so I blew on his hand. He shut his fist, put it under the blanket, and went to bed.
      - ask:
          - Did he know you lied about the rain?
          - Why did you say it wasn't raining?
          - Did he forgive you for the lie?
          - Why did you lie to him?
          - Did he believe you about the weather?
          - Did he find out it was raining?
          - Why not tell him the truth?
          - Was he angry that you lied?
          - Could he hear the rain?
        answer: He could hear the rain on my roof, down the line. He said it was nice to be told otherwise.
      - ask:
          - How did he get free?
          - Who pulled him from the drain?
          - Did breathing all the way out work?
          - How did he get out?
          - How did they rescue him?
          - How come he didn't drown?
          - Did he let his breath go?
          - What happened after the line went dead?
          - Did the three men get him unstuck?
        answer: He emptied his chest, and the three behind him heaved, and he came like a cork. They had to lie on him to get the water up.
      - ask:
          - Why was he sent down the drain?
          - Did the telephone line get through?
          - Why not take the wire across the railway?
          - Why did they pick him?
          - What was he doing in the pipe?
          - Why not go over the tracks?
          - Did you ever get the cable laid?
          - Wasn't there another way across?
          - Did someone else have to crawl through?
        answer: There was a machine gun on the railway, and he was the thinnest. Next day we sent the line through tied to a ferret.
      - ask:
          - Was he badly hurt?
          - Was he afraid of tight spaces afterwards?
          - Did he recover from being stuck?
          - How bad were his injuries?
          - Did his skin heal?
          - Was he claustrophobic after that?
          - Was he all right afterwards?
          - Did he ever go in a tunnel again?
          - Did it leave him with nightmares?
        answer: The skin grew back. But he slept by the door after that, and he wouldn't wear a pullover.

  - id: the-stakes
    title: Piecework
    themes: [boredom, death]
    weight: 3
    text: |
      We'd have done anything that month. We had counted the nails in the hut. So when a truck
      dropped off some planks and a drum of white paint, men actually ran.

      Long pieces were to be sawn to a point, and short pieces left square. Ninety of each, bundled
      separately. We supposed it was a fence.

      One of us turned out to have a genius for it. He put us in a line, measuring, sawing, painting
      and stacking. He got a song going, to keep the stroke. He discovered that if the painter
      knelt, we saved four seconds. Each evening he chalked the total on the door, and we would
      stand and admire it. I don't think we were ever so happy.

      We had our ninety by Friday. But there was timber left, and the whole afternoon to get
      through, and he said, let's show them what we can do. We did twenty five more, for the love of
      it.

      He was carrying the last armful to the shed when he tripped. A short piece fell across a long
      one, about a third of the way down.

      He stood looking at that. He moved it with his foot, before the others came round the corner.

      The rest of the battalion attacked on the Monday. We were kept back, to dig. Somebody at
      headquarters had done a sum, you see, and it had come to ninety. In the event it was a hundred
      and twelve. The burial officer came specially to find out who'd been in charge of the work,
      and pumped his hand. He said that he always ran short, always, and how on earth had we known?
    cues:
      - Bored men get planks and white paint, and he organises a production line
      - They make extra for fun, until two pieces fall in a cross
      - After the attack the burial officer thanks them for having enough
    gist:
      - We were bored, so we happily cut and painted wood, thinking that it was for a fence.
      - One of us had us make extra pieces for fun, and then saw that they were crosses for graves.
      - So many men died in the next attack that an officer thanked him for the extra ones.
    questions:
      - ask:
          - How many had you made?
          - Were there any crosses left?
          - What happened to the spare ones?
          - How many were left over?
          - What about the other three?
          - Were there enough for everyone?
          - Did they use them all?
          - How many did you make altogether?
          - What was the final total?
        answer: We had made a hundred and fifteen. He used to go and look at the other three.
      - ask:
          - Why didn't he tell the others?
          - Why did he move it with his foot?
          - Why did he keep quiet about the crosses?
          - Did he tell anyone what they were?
          - Why did he hide it?
          - Why did he kick the pieces apart?
          - Why didn't he say anything?
          - Did he keep it secret from the rest?
          - Why didn't he want the others to see?
        answer: There was a party that night, for beating the order. They'd made him a paper hat.
      - ask:
          - What were the planks for?
          - What were you really making?
          - Were they crosses for graves?
          - It wasn't a fence, was it?
          - What was the wood for?
          - Were they grave markers?
          - What shape did the two pieces make?
          - What did he see when he tripped?
          - Why did they come in two parts?
        answer: They were crosses, for graves. They were sent in two parts so as not to upset anybody.
      - ask:
          - Did he feel guilty?
          - Did he think the extra ones caused the deaths?
          - What did he say to the burial officer?
          - Did he blame himself?
          - How did he answer the officer?
          - Did he regret making more?
          - Did he think it was his fault?
          - How did he feel about it afterwards?
          - Did he wish he had stopped at ninety?
        answer: He told the officer that it was nothing. But he believed that if we'd stopped at ninety, so would they.
      - ask:
          - How did headquarters know it would be ninety?
          - Did they expect that many to die?
          - Who ordered the crosses before the attack?
          - Who did the sum?
          - How did they work out the number?
          - Did the generals know men would be killed?
          - Where did the figure of ninety come from?
          - Had they calculated the casualties in advance?
          - Why was the estimate wrong?
        answer: Headquarters had a table for it, so many to the yard. I'm told the man who did the sum was upset to be so far wrong.

  - id: the-waltz
    title: The Other Half
    themes: [tenderness]
    weight: 1
    text: |
      Our farrier was getting married on a two day pass, and had been told there would be a waltz.
      He was a man who could lift an anvil, and he was found behind the stables with his apron over
      his face.

      I'll be her, said somebody. How tall is she?

      The farrier showed him. So he bent his knees until he was that tall, and he stayed that way,
      every evening for three weeks, going backwards round a drying shed at the brickworks. I
      hummed. Another man walked behind with a broom, to represent the other guests.

      He took it seriously. He asked to see her letters, so as to get the character. He learned that
      she was shy and had a weak ankle, and he gave us both. When the farrier trod on him, he would
      not let himself swear, because she wouldn't. He just said, never mind, dear, in a small tight
      voice, with the sweat standing on him. He lost two toenails.

      And he made the man talk. You can't just count at her, he said. Tell me something nice. The
      farrier went round twice more, and told him he had a good sound neck.

      We'll work on it, he said.

      On the last night they went round without a fault, and the farrier looked down and said
      something else, too low for me to catch. Our man missed a step, the only one he ever did.

      That'll do, he said. Say that. And he straightened his knees, one at a time, and went off to
      see about his feet.

      I was three yards away, and humming. If I had only stopped for breath. What was it he said?
      You could tell me now, couldn't you?
    cues:
      - A huge farrier must learn to waltz before his wedding
      - A comrade plays the bride, knees bent, and gets trodden on
      - On the last night the farrier finds the right thing to say
    gist:
      - A big, shy soldier had to learn to dance before his wedding.
      - One of us played the bride for three weeks, and taught him to dance and say nice things.
      - On the last night the big man said something that touched him deeply, but I never heard what.
    questions:
      - ask:
          - What did the farrier say?
          - What did he whisper on the last night?
          - What were the words that made him miss a step?
          - What do you think he said?
          - Did you ever find out what he said?
          - Didn't you ask what he whispered?
          - Did he say I love you?
          - What was the nice thing he told him?
          - Did neither of them tell you?
        answer: I offered a week's tobacco for it. I was told that it had been said in confidence to a lady.
      - ask:
          - How was the wedding?
          - Did the farrier manage the waltz?
          - Did the bride like his dancing?
          - Did the farrier get married?
          - Did the lessons work?
          - Did he tread on the bride?
          - How did the first dance go?
          - Did it go well on the day?
          - Was his wife impressed?
        answer: The wedding was a great success. The farrier told us she was very nearly as good.
      - ask:
          - Was he in love with the farrier?
          - Did he have feelings for him?
          - Why did he miss a step?
          - Did he fall for the farrier?
          - Was he gay?
          - Was there something between them?
          - Was he jealous of the bride?
          - Did he go to the wedding?
          - Was his heart broken?
        answer: I never asked what he felt. He volunteered for guard on the day of the wedding, and I heard him humming.
      - ask:
          - Why did he offer to be the bride?
          - Where did he learn to dance?
          - Why did he help the farrier?
          - Why did he play the woman?
          - How did he know the lady's steps?
          - Who taught him to waltz?
          - Why did he take it so seriously?
          - Was he a dancer before?
          - Why go to all that trouble?
        answer: He had five sisters, and had been danced with a good deal. He said that somebody had to think of her feet.
      - ask:
          - Did his feet recover?
          - Did the toenails grow back?
          - How badly was he trodden on?
          - Were his toes all right?
          - What happened to his toenails?
          - Did it hurt much?
          - Could he still walk afterwards?
          - Did the farrier ever thank him?
          - Did he get anything in return?
        answer: One toenail grew back. The farrier made him a pair of steel toecaps, and left them on his bunk without a word.

  - id: the-letter
    title: The Farewell Note
    themes: [cowardice]
    weight: 2
    text: |
      The night before we attacked the railway, a certain man decided to leave the army. I don't
      hold that against him. His mistake was to leave a note.

      It was four pages, addressed to the battalion sergeant major, and it was thorough. It dealt
      with his voice, his breath, and the way he said the word gentlemen. There was a diagram. He
      slid it under the man's pillow, climbed the back fence, and was free.

      He got about a mile. It was extremely dark, and something coughed in a hedge. It came to him
      that he was too frightened to run away.

      So at three in the morning he was shaking me awake, and two others. The sergeant major slept
      on his back with his mouth open, and his head was right on top of it. We did it like moving a
      bomb. One man slid his hands under the skull. One took the shoulders. I was to make a noise
      like distant rain. We raised him two inches, and he stopped snoring, and we held him there
      until he started again. The author went in up to the armpit, and got it.

      He ate it in the yard, all four pages.

      At dawn we were lying in the nettles under the embankment. He was shaking so that his buckles
      rang. The sergeant major came along the line, checking straps, and stopped, and pulled his a
      bit tighter.

      Stay by me going across, he said. And there's only one letter L in walrus.
    cues:
      - He deserts, leaving an insulting note under the sergeant major's pillow
      - Scared of the dark, he returns, and friends lift the sleeper's head
      - Before the attack the sergeant major corrects his spelling
    gist:
      - One of us ran away before an attack, and left a rude letter under the sergeant major's pillow.
      - The dark frightened him, so he came back, and we helped him to take the letter away again.
      - But the sergeant major had already read it, and only offered to look after him and corrected his spelling.
    questions:
      - ask:
          - Was the sergeant major awake when you lifted him?
          - Had he already read the note?
          - How did the sergeant major know about the walrus?
          - Was he only pretending to be asleep?
          - When did he read it?
          - He knew all along, didn't he?
          - How did he know about the spelling?
          - Did the sergeant major wake up?
          - Had he seen the letter before you took it?
        answer: He must have read it and put it back, and I doubt he was ever asleep. He did seem to be helping with his neck.
      - ask:
          - Did he stay by him?
          - How did the attack on the railway go?
          - Did they both get across?
          - Did he survive the attack?
          - Did the sergeant major make it?
          - Did he stick close to the sergeant major?
          - Did he go through with the attack?
          - Did they both come back?
          - Did the sergeant major keep him safe?
        answer: He stuck to the sergeant major like a stamp. They both came back, that day.
      - ask:
          - What did the note say?
          - What was the diagram?
          - Why did he call him a walrus?
          - What did he write?
          - What was in the letter?
          - What was the drawing of?
          - What were the insults?
          - Did the sergeant major look like a walrus?
          - What was on the four pages?
        answer: The note was mostly about the moustache. The diagram showed where the soup went.
      - ask:
          - Was he punished for deserting?
          - Why didn't the sergeant major report him?
          - Did he get in trouble for the letter?
          - Was he court martialled?
          - Was he ever charged?
          - Did he get away with it?
          - Why did the sergeant major let him off?
          - Wasn't the sergeant major angry?
          - Did the sergeant major take revenge?
        answer: He was never charged. The sergeant major said that he'd had eleven such notes, and this was the first man to come back for one.
      - ask:
          - What coughed in the hedge?
          - What scared him into coming back?
          - Did he ever try to run away again?
          - Who was in the hedge?
          - What was the noise in the dark?
          - Was it just an animal?
          - What made him turn back?
          - Did he desert again?
          - Did he find out what the cough was?
        answer: It was a sheep that coughed. He never tried again, knowing what was out there.

  - id: the-mascot
    title: Whatever He Does
    themes: [luck, death]
    weight: 3
    text: |
      Three times he got up from a spot, and three times a shell landed on it. Once he'd gone for a
      light, once he had cramp, and once he thought he heard his name. After the third, he noticed
      that when he stood up, so did everybody else.

      It got so he couldn't scratch. If he put his left boot on first, there was a rustle all round
      the billet. He went to the latrine at the head of a column. Only one man would have none of
      it, a schoolteacher on loan from the map section, who used to play draughts with him and call
      him an ordinary idiot. He was very grateful for that.

      It was the teacher's idea. Do something so silly, he said, that they'll have to notice what
      they're doing. I'll stay here and mind the board.

      So our man got up, and put his thumbs in his ears, and hopped out into the farmyard. Twenty
      men hopped after him, perfectly grave. He went twice round the pump on his knees. He kissed a
      wheelbarrow, and they formed a line. At last he waded into the duck pond and sat down, and
      they sat down all about him, up to their chests.

      He shouted, now do you see? Do you see that it makes no difference what I do?

      The teacher was at the window, laughing, and had just raised both hands to clap. It was a
      heavy shell, and it took the whole house.

      Slates came down in the pond for some time. When they stopped, the man next to him whispered,
      do we keep our thumbs in?
    cues:
      - Shells keep missing him, so the whole billet copies his every move
      - To cure them he hops into a duck pond, thumbs in ears
      - The house is hit, killing the one friend who wouldn't follow
    gist:
      - One of us was so lucky that everyone copied him, except for one good friend.
      - To show how silly this was, he led them all outside and sat in a pond.
      - Then a shell hit the house and killed the friend, the only man who had not followed him.
    questions:
      - ask:
          - What did he do next?
          - How did he take the teacher's death?
          - Did he blame himself?
          - Did he feel guilty?
          - How did he react?
          - What did he say about the thumbs?
          - Did he grieve for his friend?
          - Did he think it was his fault?
          - What did he do when the house was hit?
        answer: He put his hands on top of his head and rocked. I'm afraid some of us did that too.
      - ask:
          - Did the luck last?
          - Was he really lucky?
          - Did a shell ever get him?
          - Did his luck run out?
          - Was it just a coincidence?
          - Was he ever hit?
          - Did he stay lucky?
          - Was he charmed?
          - Did following him keep you safe in the end?
        answer: I'm not the one to ask about his luck, am I? Look where we're talking.
      - ask:
          - Did the teacher survive?
          - Who was the schoolteacher?
          - Was anybody else in the house?
          - Was the teacher killed?
          - Did his friend die?
          - Did the teacher suffer?
          - Did anyone else get killed by the shell?
          - Did you find the teacher's body?
          - What happened to the draughts?
        answer: The teacher was alone in the house, and it was instant. We found some of the draughtsmen in the pond.
      - ask:
          - Did the men keep copying him?
          - Did they stop following him after that?
          - Did you follow him into the pond too?
          - Did they still follow him around?
          - Were you one of the twenty?
          - Did you copy him as well?
          - Did it cure them?
          - Did they believe in him even more?
          - Did they ever leave him alone?
        answer: We all followed him, and after the pond there was no stopping it. He took to sitting very still, to give us a rest.
      - ask:
          - How did he know where the shells would land?
          - Why did he get up those three times?
          - Who called his name?
          - Did he have a sixth sense?
          - Could he hear the shells coming?
          - Whose voice did he hear?
          - Did he know the house would be hit?
          - Did something warn him?
          - Was he psychic?
        answer: He knew nothing, he was only a fidget. But he said the voice that called him sounded like his mother, wanting the coal brought in.

  - id: the-boots
    title: Size Nine
    themes: [guilt, death, injury]
    weight: 3
    text: |
      He would never let anybody help him off with his boots. He'd sit on the end of his bunk,
      wrestling, for as long as it took. Some of you thought that was pride.

      On the retreat there was a rule about boots, and it was a decent rule. You waited.

      The man I mean had been walking for two days in sacking, and leaving pink marks on the snow.
      We came round a bend, and there was a stranger from some other regiment, sitting against a
      milestone with frost on his eyebrows. He had on a beautiful pair, with felt linings.

      Our man knelt down and undid the laces. He got the left one off. The right was stiffer, and he
      had to turn his back and take the leg between his knees, the way you would for a friend. He
      was heaving away like that when he felt the other foot come up and settle against his
      backside, and push.

      It's what anyone does. You do it without thinking, to help.

      The boot came off, and he fell on his face. When he turned round, the eyes were open. The
      stranger said, thanks, that's lovely. He said, is it bedtime?

      The column was going by. There was no cart, and the man was past anything a cart could do. We
      all told him so afterwards. But he could have put them back on. It would only have been for an
      hour or so, and then he could have had them fairly.

      He stood there with a boot in each hand. The stranger asked again.

      [pause] Yes, he said. Yes, it's bedtime.
    cues:
      - On the retreat he pulls the boots off a frozen stranger
      - The stranger pushes with his other foot to help, and thanks him
      - The stranger asks if it is bedtime, and he keeps the boots
    gist:
      - One of us had no boots in the snow, so he took a pair from a man who looked dead.
      - But the dying man woke and thanked him, thinking that he was being helped to bed.
      - Our man kept the boots, and he never let anyone help him take them off.
    questions:
      - ask:
          - Could he have waited the hour?
          - Why didn't he put the boots back on?
          - Why didn't he wait for the man to die?
          - Why not give them back?
          - Why did he break the rule?
          - Was there no time to wait?
          - What was the hurry?
          - Was the enemy close behind?
          - Why didn't he stay with him?
        answer: The rear guard was twenty minutes behind us. After them it wasn't our road.
      - ask:
          - What were you doing?
          - Why didn't you stop him?
          - Did anyone else want the boots?
          - Why didn't you say something?
          - Did you just stand and watch?
          - Would you have taken them?
          - Did you want them yourself?
          - What were you thinking at the time?
          - Did nobody try to stop him?
        answer: I was standing there hoping they'd be too small for him.
      - ask:
          - What happened to the stranger?
          - Did the frozen man die?
          - Couldn't you have carried him?
          - Did you just leave him there?
          - Did the stranger freeze to death?
          - Could the stranger have been saved?
          - How long did the stranger last?
          - Did the stranger say anything else?
          - Was he left barefoot in the snow?
        answer: We couldn't carry him, and it won't have been long. Our man tucked the bare feet in under the coat, and the stranger said good night.
      - ask:
          - Did he keep the boots?
          - Did the boots fit?
          - Did they save his feet?
          - Did he wear them?
          - Were they the right size?
          - Did he get frostbite?
          - Did the boots get him through the retreat?
          - How far did he walk in them?
          - Were they good boots?
        answer: The boots took him two hundred miles, and he kept all his toes. They fitted as if he'd been measured.
      - ask:
          - Who was the stranger?
          - Why did he ask if it was bedtime?
          - Who did the man think was taking off his boots?
          - What was the stranger's name?
          - What did he mean by bedtime?
          - Was the stranger delirious?
          - Why did the stranger thank him?
          - Did he think he was a child again?
          - Why did he help push the boot off?
        answer: We never learned who the stranger was. The cold makes you warm at the end, and I think he was about six, and at home.
