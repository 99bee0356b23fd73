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
          - I bet he came top of the class?
          - Did he flunk it?
          - Did they give him a certificate?
          - So he graduated?
          - What grade did he get?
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
          - Nobody took a pot shot at him?
          - Weren't there snipers about?
          - Did the enemy use him as a landmark as well?
          - Was he safe out in the open?
          - Did he ever come under fire?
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
          - He was stuck there the whole summer?
          - When did he finally get to quit?
          - How many weeks did it go on?
          - Was he still there at Christmas?
          - What got him off bush duty?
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
          - What about bathroom breaks?
          - Did he just wet himself?
          - Didn't he get cramp?
          - Did he have anything to lean on?
          - When did he get his lunch?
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
          - Wouldn't it be easier to print new maps?
          - Couldn't they have stuck a shrub there in June?
          - Was the army too stingy to fix it?
          - Couldn't somebody just rub him off the map?
          - So he was cheaper than a real one?
        answer: A map cost money, and a real bush needed a form. He was already paid for.
      - ask:
          - Why was he dressed as a bush?
          - What was the disguise for?
          - Why was he wearing a costume?
          - What was he doing on the hillside in the first place?
          - What sort of course was it?
          - What did he have to do for the test?
          - Why pretend to be a plant?
          - What does camouflage mean?
        answer: He was on a camouflage course, learning to hide. For the final test he had to cross a bare hillside as a bush, without being noticed.
      - ask:
          - How did he get on the map?
          - What was Lone Bush?
          - What do you mean he had been printed?
          - Why did the artillery need him?
          - What does taking a bearing mean?
          - Did the staff officers think he was a real bush?
          - Why did the telephone ring at breakfast?
          - Why did it matter if he moved?
        answer: Some officers took him for a real bush, and put him on their map as Lone Bush. After that the artillery measured all its targets from him.
      - ask:
          - Why did the brigadier kick the real bush?
          - Which one got kicked?
          - What did the brigadier say?
          - Did the brigadier pick the wrong one?
          - Who was fooling nobody?
          - Couldn't the general tell them apart?
          - What happened at the inspection?
          - So he looked more real than the real one?
        answer: The brigadier saw the two side by side, and took the real bush for the man. So he kicked it, and told it that it was fooling nobody.
      - ask:
          - How did he turn yellow?
          - Why did he change colour in October?
          - Did he paint his leaves for autumn?
          - What was his costume made of?
          - Were the leaves real?
          - Where did he get the branches?
          - Did he dye himself for the fall?
          - What do you mean he went yellow?
        answer: It was hazel twigs and netting, and he did the autumn with mustard, a few leaves each night. He said that one mustn't rush it.
      - ask:
          - What happened to the two battalions?
          - Did the lost battalions ever turn left?
          - Are they still marching?
          - Where did those troops end up?
          - Did anybody fetch the battalions back?
          - How far did the battalions get?
          - What about the soldiers who missed the turning?
          - Were the men who kept going ever found?
        answer: The two battalions stopped when they came to the sea. They sent a card, asking if they had passed it.
      - ask:
          - Did he enjoy being a bush?
          - Did he miss the hill afterwards?
          - Was he proud of it?
          - Wasn't he bored up there?
          - Did he mind the job?
          - How did he feel about being replaced?
          - Was he pleased that he fooled the brigadier?
          - Did he go on acting like a bush?
        answer: He had never been so needed. For weeks afterwards, whenever there was a breeze, you would see him give a little.
      - ask:
          - Did birds nest in him?
          - Did any animals bother him?
          - Did a dog ever lift its leg on him?
          - Did anything try to eat his leaves?
          - Did birds land on him?
          - Was there any wildlife living in him?
          - Did the sheep nibble him?
          - Did he have trouble with insects?
        answer: A pair of finches raised four in his left armpit. There was also a dog, which he would not discuss.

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
          - Did you turn him in?
          - He'd gone round the bend, hadn't he?
          - Was he nuts?
          - Did he see a psychiatrist?
          - So he had cracked up?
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
          - Did he take the key with him?
          - Who has the door now?
          - What happened when the company retreated?
          - Did anybody ever break in?
          - Did the door get captured?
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
          - It got blown up?
          - What knocked the walls down?
          - How come the frame stayed up?
          - What wrecked the place?
          - Was it shelled in the spring?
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
          - What was the courier there for?
          - What news did the motorcyclist have?
          - Did that guy hang around?
          - Was the rider carrying anything important?
          - Did the rider wait for the rain to stop?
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
          - Whose daft idea was that?
          - Couldn't he just quit his post?
          - Who needs a sentry on a door?
          - Didn't anyone tell the top brass it was gone?
          - Why not pack up and leave?
        answer: Somebody at headquarters gave the order and was then promoted. Our man said that you can't leave a house empty, it gets damp.
      - ask:
          - Was there really a kitchen and a bedroom?
          - Were the rooms imaginary?
          - How could he go upstairs with no house?
          - What stairs?
          - Why did he creak?
          - Was there an actual carpet?
          - So he was miming the whole house?
          - What was the thistle?
        answer: There was only a door in a field, with a thistle where he said the kitchen was. He acted all the rest, down to the creak on the ninth stair.
      - ask:
          - Why did the rider say that's better?
          - Why did the rider knock?
          - Why didn't the rider just walk round?
          - Wasn't it still raining inside?
          - Was there a roof?
          - Did the rider believe in the house too?
          - What happened in the cloudburst?
          - Did he let the rider in?
        answer: The rider hammered to be let in from the rain, and our man came down and drew the bolt. It was just as wet on that side, but the rider felt better.
      - ask:
          - What were the rules of the house?
          - What if somebody walked round the side?
          - Did visitors have to knock?
          - Why keep the door shut?
          - What did he mean about coming through a wall?
          - Why make people wait?
          - Did people have to wipe their feet?
          - What instructions did he give you?
        answer: Keep it shut for the draught, and have callers knock and wipe their feet. Anyone who walks round the side has come through a wall, and you needn't believe in him.
      - ask:
          - Did you play along?
          - Did you knock when you came?
          - Did you go inside yourself?
          - Did you wipe your feet?
          - Did he give you the tour?
          - Did you start believing in the house?
          - Did you ever visit him again?
          - Did you use the door or go round?
        answer: I knocked, and I wiped my feet. On my way out I caught myself ducking for the beam.
      - ask:
          - What did he live on out there?
          - What did he eat?
          - Why were you bringing him plums?
          - Who brought his rations?
          - Did he cook in the kitchen?
          - Was there any food besides plums?
          - How did he get his supplies?
          - What were the plums for?
        answer: He lived on plums, like the rest of us. They were left on the step, and he wouldn't have them eaten upstairs.
      - ask:
          - Did he really sleep out in the open?
          - Didn't he get cold at night?
          - Did he have a tent?
          - Didn't he get soaked?
          - What did he do for shelter?
          - Did he catch a chill?
          - Did he have a real bed?
          - How did he keep warm?
        answer: He slept on the grass, in his groundsheet, and never caught so much as a cold. He said the back bedroom was over the kitchen, and got the warmth.
      - ask:
          - Was he lonely out there?
          - Did he like living there?
          - Was he happy in his house?
          - Why did he invent the rooms?
          - Was he homesick?
          - Was it based on his own home?
          - How did he know the layout?
          - Did he miss the place afterwards?
        answer: I think he was lonely, and then he was at home. No customs house ever had a back bedroom, so I believe it was his mother's.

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
          - Was it a nursery?
          - Did the room belong to someone she had lost?
          - Was it her little boy's?
          - What did she look at while your arms shook?
          - Did she say anything about that room?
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
          - Was she looking when the water arrived?
          - Did he shield her from the sight?
          - So the cottage was drowned?
          - What time did the water get there?
          - Is her house at the bottom of a lake?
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
          - Where did the old dear end up?
          - Who took her in?
          - Did granny find somewhere to live?
          - Did she send him anything?
          - Was she okay in the end?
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
          - What's the use of winding a clock that will be drowned?
          - Was she in denial?
          - Did she reckon she'd be home in a week?
          - What was that about the eight days?
          - She wanted it left ticking?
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
          - Our own side flooded it?
          - Was it worth drowning a village?
          - Was the water meant to block an advance?
          - What good did the flood do?
          - Why let the water out at all?
        answer: The flood was to stop the enemy coming up that valley. They came up a different one.
      - ask:
          - Why did you go up the hill backwards?
          - What did he mean by the wrong way round?
          - Why turn her round?
          - Why walk in reverse?
          - Which way was she facing?
          - Was it so she could see her house?
          - Why did he stop you in the street?
          - How far did you carry her backwards?
        answer: He wanted her facing the house, so that she could see it as she left. So we went up that hill backwards, the whole half mile.
      - ask:
          - What happened to his ear?
          - Why did she hit him?
          - Why did she lick her thumb?
          - What did she do at the top of the hill?
          - Who smacked him?
          - Why did she clean his ear?
          - Did she put up a fight?
          - What was that bit with the thumb?
        answer: She hit him on the ear all the way to the front step, for carrying her out. Near the top of the hill she noticed it, and licked her thumb, and cleaned it.
      - ask:
          - Why did you carry her round the house?
          - Why did he ask about the back window?
          - Which rooms did you take her to?
          - How did he get her to leave?
          - Why lift the whole chair?
          - What did she do with the quilt?
          - Why take her back inside?
          - Was she saying goodbye to the house?
        answer: She wouldn't let go of the chair, so we lifted it, and he let her see to the house before she left. She shut the window, visited the pantry, straightened a quilt and wound the clock.
      - ask:
          - Was she heavy?
          - How much did she weigh?
          - Did she tell him her weight?
          - Did you drop her?
          - Which leg did you have?
          - Were you one of the men carrying her?
          - Was it hard work lifting her?
          - How were your arms afterwards?
        answer: She told him it was none of his business. I had the back left leg, and I should say seven stone, and twenty by the top.
      - ask:
          - Did you get in trouble for being late?
          - What did the officers say?
          - Did you get out before four?
          - Did the trucks wait for you?
          - Who was blowing the whistles?
          - Did the engineers hold off?
          - Weren't you cutting it fine?
          - Was he told off for wasting time?
        answer: We were ten minutes late, and an officer came running down to shout at us. He got a look at her, and walked behind with the cushion.
      - ask:
          - How did he know what she needed?
          - Why was he so kind to her?
          - Did she remind him of his grandmother?
          - What made him think of that?
          - Why was he so patient?
          - Had he done that sort of thing before?
          - Why did he succeed when the officers failed?
          - Why did he care so much about her?
        answer: He had been a removal man. He said that nobody minds the going so much as the thought that they have left a window open.
      - ask:
          - Why wouldn't she leave?
          - How long had she lived there?
          - Did she live alone?
          - Did she have a husband?
          - Why was she so stubborn?
          - Did she want to drown?
          - Who was the old lady?
          - Was she a widow?
        answer: She had come there as a bride, sixty years before, and seen everybody else out of it. I think she felt that somebody should be in.

  - id: the-stretcher
    title: Carried
    themes: [cowardice, injury, death, guns]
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
          - So the old fellow never told on him?
          - Did the medic rat him out?
          - Was he decorated for it?
          - Were there any consequences for shamming?
          - Did the bearer turn him in?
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
          - Did he come clean to you?
          - Were you the only one he told?
          - So he owned up to you?
          - How come you know his secret?
          - Did he get it off his chest?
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
          - Did the ones left lying there bleed to death?
          - So two men died waiting?
          - Did he cost somebody his life?
          - Did he know the two who died?
          - Had they gone quiet because they were dead?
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
          - And the old chap, what became of him?
          - Did the old guy get killed?
          - Was the whistling something wrong with his lungs?
          - Did he go to the old man's funeral?
          - Did the old timer last the war?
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
          - Why play dead?
          - Was he too embarrassed to say?
          - Why not just hop off?
          - Why keep up the act for a whole mile?
          - Was he shamming on purpose?
        answer: He meant to speak at the next hedge, and then at the next. He said nobody had carried him since he was four.
      - ask:
          - Was he wounded at all?
          - Whose blood was it?
          - Why did the bearers think he was hurt?
          - What do you mean the stranger burst?
          - What was he covered in?
          - So there was nothing wrong with him?
          - Why did he fall down in the first place?
          - It wasn't his own blood?
        answer: There wasn't a scratch on him. A stranger beside him was blown apart, and he was so covered in it that the bearers thought the worst.
      - ask:
          - What does take the feet mean?
          - What did the old man whisper to him?
          - What did he have to do afterwards?
          - Whose feet?
          - What were the fourteen trips?
          - Did he go back and help carry?
          - Why did the old man need a new partner?
          - What does done in mean?
        answer: The old man's mate was worn out, so our man was to carry the foot end of the stretcher. They went back for the wounded fourteen times.
      - ask:
          - How did the old man find out?
          - Why did the rag go slower?
          - What happened at the aid post?
          - Did the bearer realise he was unhurt?
          - What did the old man tell the doctor?
          - What does blast mean?
          - Why cut his tunic open?
          - What doesn't always show?
        answer: The old man wiped him down, front and back, and found no wound. He told the doctor it was blast, which doesn't always show.
      - ask:
          - Was the old man angry with him?
          - Did the bearer forgive him?
          - Did they talk on the other trips?
          - Did he ever apologise to the bearer?
          - Did the old man mention it again?
          - Did he say sorry?
          - Did the old man hate him for it?
          - What did the two of them say to each other?
        answer: The old man never mentioned it. But somewhere about the ninth trip he said, you're doing grandly, son, and our man nearly dropped his end.
      - ask:
          - Did he feel guilty?
          - Was he ashamed of himself?
          - Did he ever forgive himself?
          - Did it haunt him?
          - Why did he regret the groaning most?
          - How did he live with it?
          - Did it change him?
          - Did he ever do anything like that again?
        answer: He said that the lying still had happened to him, but the groaning he did himself. He broke a finger later on, and never made a sound.
      - ask:
          - Did the doctor know he was faking?
          - Did the doctor examine him?
          - Did the doctor believe it?
          - Wasn't the doctor suspicious when he got up?
          - Did the other bearer know?
          - Did anyone at the aid post notice?
          - What did the doctor say?
          - What happened to the old man's mate?
        answer: The old man's mate was asleep where he'd dropped. The doctor saw a blast case get up and lift a stretcher, and went on sewing.
      - ask:
          - Why did the old man lie on top of him?
          - Why was such an old man at the front?
          - Who was the old bearer?
          - Did the old man have a son?
          - Why did he call him son?
          - Why would the bearer risk his life like that?
          - Was the old man shielding him from the shells?
          - Wasn't the bearer too old for the army?
        answer: He covered them all like that. He had taken ten years off his age to follow a boy of his own, and hadn't been in time.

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
          - Did the penny ever drop?
          - Did he freak out later?
          - Did he faint?
          - So he wasn't shaken at all?
          - Was there a delayed reaction?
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
          - Maybe the mines didn't work?
          - He stamped and nothing went bang?
          - Were they just dummies?
          - Was the meadow really mined?
          - Did anything blow up later?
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
          - So no milk for anybody?
          - Did it go sour out there?
          - Did somebody rescue the pails?
          - And the buckets?
          - Did the milk just sit in the meadow?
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
          - Was the mushroom edible?
          - Did he have it for supper?
          - Was the fungus worth going back for?
          - Did he get food poisoning?
          - He came through without a scratch?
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
          - Wasn't the field marked?
          - Was he blind to the skull and crossbones?
          - Did the enemy plant them?
          - Which way were the notices facing?
          - Had nobody warned him about that meadow?
        answer: They were our own mines, so the signs all faced our way. From his side they were just little boards, and he thought it was seedlings.
      - ask:
          - Why did he start dancing?
          - Why didn't he stop when you waved?
          - Couldn't he hear you shouting?
          - What were the pushing movements?
          - What did he think you were doing?
          - Why did he stamp?
          - Did you try to warn him?
          - Why did he wave back?
        answer: The wind was wrong, so he couldn't hear us. We made signs for him to stay where he was, and he took it for a new dance.
      - ask:
          - Why did he try to go back?
          - Why was he looking at his hands?
          - Where had he left the milk?
          - Why did he say oh bother?
          - Why did you have to tackle him?
          - Why was he climbing the fence again?
          - Did he forget the buckets?
          - What do you mean bring him down?
        answer: He had put the buckets down to wave, and left them among the mines. So he started back for them, and we had to pull him off the fence.
      - ask:
          - What was in the meadow?
          - What did the skull signs mean?
          - How many mines were there?
          - Why were you all screaming?
          - Why was one of the men sick?
          - Why did he ask who had died?
          - It was a minefield?
          - What was wrong with the short cut?
        answer: It was a minefield, with three hundred mines in it, and he had no idea. We had to watch him stroll across, which is why we looked as we did.
      - ask:
          - Where did he get the milk?
          - Who was the milk for?
          - Did he steal the milk?
          - Was there a cow?
          - Why was he carrying milk?
          - Who sent him for it?
          - Had he been to a farm?
          - Why did the milk matter so much to him?
        answer: He had it from a farm, for a morning's wood chopping. It was to be a surprise for us, and it was.
      - ask:
          - What was the dance like?
          - Was he a good dancer?
          - Did the dance catch on?
          - Did he ever do that dance again?
          - Can you show us the steps?
          - Did the dance have a name?
          - How did the dance go?
          - How long did he dance for?
        answer: It was two pushes and a stamp, and he was rather good. He tried it at a party once, and the whole company lay down.
      - ask:
          - Why didn't anyone go in and get him?
          - Did anyone try to guide him out?
          - Couldn't you have fired a warning shot?
          - Was there a map of the mines?
          - Why didn't you run out to him?
          - Was there a safe path?
          - Couldn't the engineers clear a way?
          - Did nobody go to his rescue?
        answer: We sent for the plan of the safe path, and it came the next week. He hadn't been on it at any point.
      - ask:
          - Were you the one who was sick?
          - Who threw up?
          - How did you feel watching him?
          - Could you bear to look?
          - Were you angry with him?
          - Who was it that tackled him?
          - Did you help to bring him down?
          - Did the men give him a telling off?
        answer: I said one of our men was sick, and I would like to leave it at that. I was well enough afterwards to sit on his head.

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
          - Were they delicious?
          - What flavour did he say they had?
          - Were they juicy?
          - Did he go through it slice by slice?
          - Was he good at describing them?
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
          - Did he just blurt it out?
          - So he took the fall to spare the driver?
          - Was it a blunder, showing the rag?
          - Did he realise what he was admitting?
          - Did his conscience get the better of him?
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
          - Did the little guy freeze?
          - Was the driver let go?
          - Did you make it up to the innocent man?
          - Why pick on the poor driver?
          - What had the driver got to grin about?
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
          - Couldn't he help himself?
          - What made him pinch them?
          - Was he faking the outrage?
          - Did he plan to scoff the lot?
          - Who was he so furious with?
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
          - So you let him off?
          - Was that all he got?
          - Did you hold a grudge?
          - Did he have to pay for it?
          - No hard feelings, then?
        answer: Telling it was all the sentence he got. By the time the road opened, most of us felt that we'd had some.
      - ask:
          - Who ate the peaches?
          - Who was the thief?
          - So the detective did it?
          - How did you know it was him?
          - What did the rag on his finger mean?
          - How did he know so much about the theft?
          - Who was the culprit?
          - How did he cut his finger?
        answer: It was our detective himself. He said the thief had cut his finger on the tin, and held up his own, with the rag tied round it.
      - ask:
          - Why were you saving the tin?
          - What was so special about the peaches?
          - Why hadn't you eaten them already?
          - When were you going to open it?
          - Why such a fuss over one can of fruit?
          - Was it the only tin?
          - What do you mean having it there meant they hadn't?
          - Why did the tin matter so much?
        answer: We had been cut off five weeks, and it was the only tin we ever had that wasn't plums. It was for when things got really bad, so while we had it, they hadn't.
      - ask:
          - How did he get the peaches out?
          - What were the nail holes for?
          - How did you discover they were gone?
          - Why was the tin light?
          - How did he open the can?
          - When did he take them?
          - How did he do it without waking anyone?
          - Where did he eat them?
        answer: He crawled between the sleepers, and made two nail holes in the bottom, and a slit, and ended up behind the water cans. One morning somebody picked up the tin, and it was light.
      - ask:
          - What else did you have to eat?
          - Were you starving?
          - How did you survive being cut off?
          - Did anybody die of hunger?
          - Had the plums run out?
          - What did you live on that winter?
          - How hungry were you?
          - Was there no other food?
        answer: We had half a biscuit a day, and a soup made by boiling the sack. Men were heard to speak well of plums.
      - ask:
          - When did the road open?
          - How long until you were rescued?
          - How many nights did he have to tell it?
          - Did supplies ever get through?
          - What was the first thing you ate afterwards?
          - Did the army send more peaches?
          - How did you get out in the end?
          - When did help arrive?
        answer: The road opened nineteen nights later. We stood and wept as the first truck came in, and they let down the back, and it was plums.
      - ask:
          - Did you suspect him?
          - Had you guessed before he showed his finger?
          - Did nobody notice the bandage earlier?
          - Why didn't the reconstruction give him away?
          - Who did you think had done it?
          - Were you fooled as well?
          - Wasn't it obvious all along?
          - Did you think it was the driver too?
        answer: I never suspected him. I had tied that rag on for him myself, and told him he was working too hard.
      - ask:
          - Did he ever eat peaches again?
          - Did he feel guilty?
          - Was he sorry?
          - Did he enjoy them at the time?
          - How did he feel about telling it?
          - Did he apologise?
          - Did he ever replace the tin?
          - Was he ashamed of what he did?
        answer: He never touched another. He told me once that he'd been too ashamed to taste them, and had made it all up for us.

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
          - Was he after his breath?
          - What was the outstretched hand about?
          - Did you settle up?
          - So he wanted the loan repaid?
          - What did you put in his palm?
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
          - You fibbed about the weather?
          - Did he fall for your white lie?
          - Did he realise it was pouring?
          - Did he ever bring up the rain?
          - You told him it was dry?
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
          - They yanked him out by the boots?
          - So he did exhale?
          - Did he pop out?
          - Did they have to revive him?
          - Did he swallow much water?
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
          - Why him, of all people?
          - Was he the skinniest?
          - Couldn't the wire go over the top?
          - Did he volunteer for the culvert?
          - So the job never got done?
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
          - Was he scarred for life?
          - Did it mess him up?
          - Did he get over it?
          - What do you mean skinned from chin to knee?
          - Did he have a horror of small places after?
        answer: The skin grew back. But he slept by the door after that, and he wouldn't wear a pullover.
      - ask:
          - Why did he have to breathe out?
          - Why couldn't they pull him loose?
          - What did the doctor say?
          - Why was he stuck?
          - What was wrong with his chest?
          - Why wouldn't he empty his lungs?
          - What was jamming him in the pipe?
          - Why did he want to keep his breath?
        answer: The drain was only as wide as his shoulders, and fright had filled his lungs. He had to empty them to be pulled free, and with the water at his lip he didn't care to.
      - ask:
          - What did you mean by lend it to me?
          - How can you borrow a breath?
          - Why did you hold your breath?
          - What did you say to persuade him?
          - Why was the room going spotty?
          - What wasn't yours?
          - What did he lend you?
          - How did you talk him into it?
        answer: He wouldn't give up his only breath, so I asked for the loan of it. When he let it go I found I had breathed in, and I held it, because it was his.
      - ask:
          - How could you talk to him in there?
          - How did you hear all this?
          - Why did you turn the volume down?
          - Did he have a phone with him?
          - Was he screaming?
          - Where was the telephone?
          - Were you at the drain yourself?
          - What did you hear in the headphones?
        answer: He had the telephone tied at his neck, and I was indoors with the headphones. When he found how stuck he was, I turned it down, because of the young men in the room.
      - ask:
          - How long did you hold your breath?
          - Did you pass out?
          - Did you faint?
          - When did you breathe again?
          - Did you hold it until dusk?
          - Did you go blue?
          - Did the doctor have to see to you?
          - Did you manage to keep holding it?
        answer: About two minutes, the doctor said, and then I slid under the table. I never told our man that I had spilled any.
      - ask:
          - Did you think he was dead?
          - How did you feel when the line parted?
          - When did you learn he was alive?
          - Did you think he had drowned?
          - How long did you have to wait for news?
          - Were you worried about him?
          - What was it like waiting?
          - Were you relieved to see him?
        answer: For four hours I thought I had talked a man out of his last breath. I kept asking the dead line if it could hear me.
      - ask:
          - What made you think of saying that?
          - Where did you get the idea of a loan?
          - Why did he trust you?
          - Why did that work?
          - Did you plan those words?
          - Did you know it would work?
          - Had you tried that trick before?
          - Why would he lend it when he wouldn't give it?
        answer: It just came out. He was a man who couldn't refuse a loan, and I already owed him for two razor blades.
      - ask:
          - Who were the three men behind him?
          - Did the rescuers get out safely?
          - Did the men in the chain get stuck too?
          - Did he thank the men who pulled him?
          - Weren't the other three in danger?
          - What happened to the men holding his ankles?
          - Did anyone else drown?
          - Did the rescuers get a medal?
        answer: They were three of ours, and they all got out, and nobody had ordered them in. The front one wore a heel mark on his forehead for a month.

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
          - So you had three to spare?
          - Any leftovers?
          - Did you run short?
          - What did he do with the unused ones?
          - How many crosses in all?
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
          - He kept it to himself?
          - Why not let on?
          - Was he sparing everybody's feelings?
          - Didn't he want to spoil the mood?
          - Why cover it up?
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
          - So they were for a cemetery?
          - What were the white stakes?
          - What were the long and short pieces for?
          - You were making headstones?
          - What did he realise when he dropped them?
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
          - Did it weigh on his conscience?
          - Did he reckon he had jinxed them?
          - Did it haunt him?
          - What did he reply when his hand was shaken?
          - Did he feel responsible for the extra dead?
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
          - So the top brass planned on losing ninety?
          - How can you predict a death toll?
          - Was there a formula?
          - Why ninety exactly?
          - They knew beforehand, and still attacked?
        answer: Headquarters had a table for it, so many to the yard. I'm told the man who did the sum was upset to be so far wrong.
      - ask:
          - Why did you make extra?
          - Why didn't you stop at ninety?
          - Whose idea were the twenty five more?
          - Who told you to make more?
          - Why carry on after Friday?
          - Why were you so keen on the work?
          - You did more just for fun?
          - Why did the men run to the truck?
        answer: We were bored half to death, and it was something to do. We had our ninety by Friday, with timber left, so he had us make twenty five more for the love of it.
      - ask:
          - Why did the burial officer thank him?
          - What did the officer mean about running short?
          - Why did the officer shake his hand?
          - What is a burial officer?
          - What did he mean, how had we known?
          - Why was the officer so pleased?
          - What does pumped his hand mean?
          - Who came to find him at the end?
        answer: The officer who buried the dead never had enough crosses. This time he had, thanks to our extra ones, and he thought we had seen it coming.
      - ask:
          - How many men died in the attack?
          - What was the hundred and twelve?
          - What happened on the Monday?
          - Who was killed?
          - Did we take part in the attack?
          - Why were we kept back?
          - What were we digging?
          - What was the death toll?
        answer: The rest of the battalion attacked on the Monday, and a hundred and twelve were killed. We were kept back to dig the graves.
      - ask:
          - When did the rest of you find out?
          - Did nobody else guess?
          - Did you know they were crosses?
          - How did the men react when they realised?
          - When did you work it out yourself?
          - Did the others ever learn the truth?
          - Did you really believe it was a fence?
          - Who nailed them together?
        answer: We found out on the Monday night, when they sent round the nails. Nobody had to be shown where the short piece went.
      - ask:
          - What was the song you sang?
          - Did you ever sing it again?
          - How did the work song go?
          - Do you remember the tune?
          - What were you singing while you sawed?
          - Was it a cheerful song?
          - Did he make up the song himself?
          - Can you sing it for us?
        answer: It was about a girl and a bicycle. Somebody started it while we were digging, from habit, and it did keep the stroke.
      - ask:
          - What was your job on the line?
          - Did you help to make them?
          - Were you sawing or painting?
          - Were you the painter who knelt?
          - Did you enjoy the work yourself?
          - What part did you play?
          - How do you feel about having made them?
          - Did you do any of the carpentry?
        answer: I was the painter, the one who knelt. I gave them all two coats, and I have been glad of that since.
      - ask:
          - Did you know any of the men who died?
          - Were they friends of ours?
          - Did you put names on the crosses?
          - Are the crosses still standing?
          - Have you been back to the graves?
          - Who painted the names?
          - Can you still visit the cemetery?
          - Did you know the men you buried?
        answer: We knew most of them, and some had stopped by to admire the work. They have stone ones now, and not so well finished.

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
          - Any idea what the secret was?
          - Did you try to get it out of them?
          - What did the blacksmith murmur?
          - So you never caught the words?
          - What was the line he was told to use?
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
          - Did the big fellow pull it off?
          - Did he get hitched all right?
          - Was the real bride as good a partner?
          - So the practice paid off?
          - Was the big day a disaster?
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
          - Did he fancy the farrier?
          - Did he have a crush on the big guy?
          - Was it a romance?
          - Did he wish the words were meant for him?
          - Was he sad when the lessons ended?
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
          - What made him volunteer?
          - How come he could waltz?
          - What was in it for him?
          - Had he had dancing lessons himself?
          - Why take the girl's part?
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
          - Ouch, his poor toes?
          - Was he limping after?
          - Did he get a present for his trouble?
          - Was the blacksmith grateful?
          - Any lasting damage from being stepped on?
        answer: One toenail grew back. The farrier made him a pair of steel toecaps, and left them on his bunk without a word.
      - ask:
          - What is a farrier?
          - Who was getting married?
          - Why was the farrier hiding behind the stables?
          - Why did he have his apron over his face?
          - Why did he need lessons?
          - What was the big man afraid of?
          - Who was the man who could lift an anvil?
          - Was the farrier crying?
        answer: The farrier shod our horses, and could lift an anvil. He was getting married, and had been told there would be a waltz, and he couldn't face it.
      - ask:
          - Why did he bend his knees?
          - What did he mean by I'll be her?
          - Why did he read her letters?
          - Why wouldn't he swear?
          - Why did he say never mind, dear?
          - Who was he pretending to be?
          - Why was he crouching?
          - What was that about a weak ankle?
        answer: He was being the bride, for practice. He bent his knees to her height, and got her shyness and her ankle from her letters, and wouldn't swear because she wouldn't.
      - ask:
          - What was the broom for?
          - What did you do for music?
          - Why were you humming?
          - Where did they practise?
          - How long did the lessons go on?
          - Who else was in the shed?
          - What was your part in the lessons?
          - Who played the other guests?
        answer: They practised every evening for three weeks, in a shed at the brickworks. I hummed for the music, and a man with a broom was the other guests.
      - ask:
          - Did the bride ever find out?
          - Did she know who he had practised with?
          - Did he ever meet the bride?
          - Did she thank him?
          - Did she mind him reading her letters?
          - Did the farrier tell his wife about the lessons?
          - What did she think of her stand in?
          - Did the real bride hear about him?
        answer: She got it out of the farrier in one evening. She sent our man a slice of the cake, marked, for the other woman.
      - ask:
          - What became of the farrier?
          - Did the farrier survive the war?
          - Was the marriage happy?
          - Did they have children?
          - Is the farrier still alive?
          - Did the farrier get home to his wife?
          - What happened to the wife?
          - Are they still married?
        answer: They had the two days, and she says there wasn't a cross word. I call on her, and she still has a good sound neck.
      - ask:
          - Did he say it to the bride?
          - Did the farrier use those words at the wedding?
          - Did she like what he told her?
          - Did the line work on her?
          - Did he remember what to say to her?
          - Have you asked the wife what he said?
          - Did he tell her she had a good neck?
          - Did he manage to talk to her while they danced?
        answer: No, he told her about her neck. He said afterwards that the other thing had already been used.
      - ask:
          - Did the other men laugh at them?
          - Did anyone tease him?
          - Did the company know about the lessons?
          - Did anybody come to watch?
          - Wasn't he embarrassed?
          - Did the lads take the mickey?
          - Did people make fun of two men dancing?
          - Did an officer ever catch them?
        answer: One man laughed, and the farrier put him on top of the shed. After that they used to come and watch, with their caps off.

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
          - So the old boy was foxing?
          - Were the snores fake?
          - He'd read it and put it back?
          - All that trouble for nothing, then?
          - Was he playing along the whole time?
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
          - Did they make it over the embankment?
          - Did he keep his nerve in the battle?
          - Was he okay in the assault?
          - Did the two of them come through?
          - So he fought after all?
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
          - How rude was it?
          - What names did he call him?
          - What did the picture show?
          - Did he have a big moustache?
          - What was the walrus bit about?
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
          - Didn't they shoot deserters?
          - No punishment at all?
          - Was he put on a charge for going absent?
          - Did he get busted?
          - Had the sergeant major had notes like that before?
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
          - Was it the enemy coughing?
          - Was it a cow or a sheep?
          - What spooked him?
          - Did he do another runner?
          - What was lurking in the bushes?
        answer: It was a sheep that coughed. He never tried again, knowing what was out there.
      - ask:
          - What did the sergeant major mean about the walrus?
          - What was that about one letter L?
          - What did the sergeant major say at dawn?
          - Why did he mention spelling?
          - What was the last line?
          - Had he spelled walrus wrong?
          - What did he say when he checked the straps?
          - I don't get the walrus joke.
        answer: He told our man to stay by him, and that walrus has only one L. So he had read the note, spelling and all.
      - ask:
          - How did you get the note back?
          - Why did you lift his head?
          - Where had he left the note?
          - Why did he wake you up?
          - Why did you make a noise like rain?
          - What was your job in the rescue?
          - Why was it like moving a bomb?
          - Who reached under the pillow?
        answer: It was under the pillow, with the sergeant major on top. Two men raised him two inches, I did distant rain, and the author reached in.
      - ask:
          - What did he do with the note?
          - Did he really eat it?
          - What did he eat in the yard?
          - He swallowed all four pages?
          - How did he get rid of the letter?
          - Where is the note now?
          - Did he destroy the evidence?
          - What happened to the letter?
        answer: Once he had it back he took it into the yard and ate it, all four pages.
      - ask:
          - Why did he want to desert?
          - Why did he run away in the first place?
          - Where was he planning to go?
          - Was he scared of the attack?
          - What made him leave the army?
          - Where was he heading?
          - Did he have a plan?
          - Why did he try to escape?
        answer: He had been to look at that embankment in daylight. His plan was to walk until he came to an aunt.
      - ask:
          - Why did he leave a note at all?
          - Why did he hate the sergeant major?
          - What had the sergeant major done to him?
          - Was the sergeant major a bully?
          - Why not just go quietly?
          - What made him write it?
          - How long did it take him to write?
          - What was the sergeant major like?
        answer: He had been shouted at for a year, and it had all gone somewhere. I think he only deserted so as to have an occasion for it.
      - ask:
          - Did they become friends afterwards?
          - Did he change his mind about the sergeant major?
          - Did he apologise for the note?
          - Did they ever speak of it again?
          - Did the sergeant major stop shouting at him?
          - Did the nickname stick?
          - Did he thank the sergeant major?
          - How did those two get on after that?
        answer: He was shouted at just the same. But he once fought a man for saying walrus, and it was noticed that the moustache had been trimmed.
      - ask:
          - Why did you agree to help him?
          - What if you had been caught?
          - Weren't you risking your own necks?
          - Did you think of reporting him?
          - Did the sergeant major know you were in on it?
          - Did the helpers get in trouble?
          - Did the sergeant major say anything to you?
          - Why did he choose you to help?
        answer: I had supplied some of the adjectives. A week later the sergeant major stopped me, and said it had been a very soothing shower.

  - id: the-mascot
    title: Whatever He Does
    themes: [luck, death, guns]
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
          - Did he break down?
          - Was he devastated?
          - Did he cry?
          - Did he answer the man who whispered?
          - How did he cope with losing his pal?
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
          - So it was just a fluke?
          - Did his number come up eventually?
          - Do you believe in his luck?
          - Was he a real good luck charm?
          - Did the lucky streak hold?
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
          - So his mate was blown up?
          - Was it quick for the schoolmaster?
          - Was the teacher the only casualty?
          - The man at the window died?
          - Was anything left of the checkers?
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
          - So it backfired?
          - Did you hop along with the rest?
          - Did the superstition get worse?
          - Were you sitting in the water too?
          - Did the lads ever give up imitating him?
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
          - Did he have premonitions?
          - Could he see the future?
          - Was it a guardian angel calling?
          - What was his secret?
          - Did he get some kind of hunch?
        answer: He knew nothing, he was only a fidget. But he said the voice that called him sounded like his mother, wanting the coal brought in.
      - ask:
          - Why did everyone copy him?
          - Why did the men follow him everywhere?
          - What made them think he was lucky?
          - Why did they stand when he stood?
          - What happened three times?
          - Why imitate the way he put on his boots?
          - Why did they trail after him to the latrine?
          - How did the copying begin?
        answer: Three times he left a spot just before a shell landed on it. So the men thought that whatever he did must be the safe thing to do.
      - ask:
          - Why did he sit in the duck pond?
          - Why did he put his thumbs in his ears?
          - Why kiss a wheelbarrow?
          - What was the teacher's idea?
          - What was he trying to prove?
          - Why was he acting so silly?
          - What was the hopping for?
          - What did he shout in the pond?
        answer: It was the teacher's idea. He was to do something so silly that the men would notice themselves, and see that it made no difference what he did.
      - ask:
          - Why did the teacher stay inside?
          - Why didn't the teacher follow him?
          - Where was the teacher when the shell hit?
          - Why was the teacher clapping?
          - Didn't the teacher believe in the luck?
          - What does mind the board mean?
          - Why was his friend at the window?
          - Why did the teacher call him an ordinary idiot?
        answer: The teacher was the one man who didn't believe in it, so he stayed in to mind the draughts. He was at the window, about to clap, when the shell came.
      - ask:
          - Was anyone in the pond hurt?
          - Did the twenty men survive?
          - Did the slates hit anybody?
          - So he saved all their lives?
          - Were the ducks all right?
          - What happened to the ducks?
          - Did the followers get injured?
          - Would they have died if they had stayed indoors?
        answer: Not a man was touched, nor a duck. He had saved twenty lives, and he asked us never to mention it.
      - ask:
          - Did he ever play draughts again?
          - Who was winning the game?
          - Did he find another friend?
          - Did anyone else treat him normally?
          - Who played checkers with him after that?
          - Did anybody call him an idiot again?
          - Did they ever finish the game?
          - Was he lonely without the teacher?
        answer: He tried a game with me, but I would keep making the same moves as he did. Nobody ever called him an idiot again.
      - ask:
          - Did the teacher have a family?
          - Who told the teacher's people?
          - Did he write to the teacher's wife?
          - Was the teacher married?
          - Did the teacher get a funeral?
          - What did the teacher teach?
          - Where was the teacher buried?
          - Did his pupils hear about it?
        answer: He had a sister, and forty children in a village school. Our man wrote to them that he had been perfectly right.
      - ask:
          - How long did you stay in the pond?
          - Did you keep your thumbs in?
          - When did you get out of the water?
          - Who asked about the thumbs?
          - Was it you who whispered?
          - Did anyone dare to move?
          - Wasn't the pond freezing?
          - Who was the man next to him?
        answer: We stayed until he got out, and that was after dark. I would rather not say who whispered, but I was very young.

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
          - Couldn't he have hung on a bit?
          - Would the column have left him behind?
          - Why not let the poor man die first?
          - Were you being chased?
          - Couldn't he have come back for them later?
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
          - And you did nothing?
          - Did you have your eye on them too?
          - Where were you in all this?
          - Weren't you tempted yourself?
          - Did you object?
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
          - You abandoned him?
          - Did anyone cover his feet?
          - Did the poor chap pass away?
          - What were his last words?
          - Couldn't a medic have helped the guy?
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
          - Did he lose any toes?
          - Were they comfortable?
          - Were they a size nine?
          - So he marched off in them?
          - Did the boots do the job?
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
          - Was he hallucinating?
          - Did he take him for his mum?
          - Did the stranger know what was going on?
          - Did you find out who the frozen guy was?
          - Did he think he was being tucked in?
        answer: We never learned who the stranger was. The cold makes you warm at the end, and I think he was about six, and at home.
      - ask:
          - What was the rule about boots?
          - What do you mean, you waited?
          - Waited for what?
          - Were you allowed to take boots from the dead?
          - What does having them fairly mean?
          - What was the decent rule?
          - Was it against the rules?
          - What did he do wrong?
        answer: You could have a man's boots, but you waited until he was dead. This one had an hour or so to go.
      - ask:
          - Why did he need the boots?
          - What happened to his feet?
          - What were the pink marks on the snow?
          - Didn't he have boots of his own?
          - What is sacking?
          - Was he barefoot?
          - Why did he take them?
          - Were his feet bleeding?
        answer: He had been walking for two days with his feet wrapped in sacking, and bleeding on the snow. The stranger had a beautiful pair, lined with felt.
      - ask:
          - Was the stranger still alive?
          - Did he think the man was dead?
          - What pushed him?
          - Whose foot was on his backside?
          - When did he realise the man was living?
          - Why did he fall on his face?
          - So it wasn't a corpse?
          - What happened when the second boot came off?
        answer: He looked dead, with frost on his eyebrows, but he wasn't. He put up his other foot and pushed, to help, and then he opened his eyes and said thanks.
      - ask:
          - Why wouldn't he let anyone help with his boots?
          - Did he feel guilty?
          - Did it haunt him?
          - Did he ever forgive himself?
          - Was it really pride?
          - Did he ever speak of it?
          - Did he regret taking them?
          - Why did he wrestle them off alone?
        answer: He never spoke of it. But whoever helps you off with a boot turns his back, and your other foot comes up. He couldn't have that.
      - ask:
          - Why did he say yes?
          - Why did he tell him it was bedtime?
          - Why didn't he tell the stranger the truth?
          - Was it kind to lie to him?
          - Was that a mercy?
          - Why play along with him?
          - What did he mean by his answer?
          - Did he say it to comfort him?
        answer: It was the only thing he had to give for them. He said it very nicely, as if there would be a light left on.
      - ask:
          - Do you think he did wrong?
          - Did the others blame him?
          - Was he punished for taking them?
          - Did anyone report it?
          - Do you judge him for it?
          - What did the rest of the men say to him?
          - Was it stealing?
          - Did anybody hold it against him?
        answer: Nobody blamed him, and I think he would have liked somebody to. We had all looked at those boots, and he was only the nearest.
      - ask:
          - Where had his own boots gone?
          - How did he lose his boots?
          - Had somebody stolen his own pair?
          - Did his old ones wear out?
          - Why didn't the army give him new boots?
          - Were there no spare boots?
          - Couldn't anyone lend him a pair?
          - Had he asked for replacements?
        answer: His own had come apart in a ford, being largely cardboard. He had applied for another pair, and been sent plums.
