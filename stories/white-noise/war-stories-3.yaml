stories:
  - id: the-groundsheet
    title: Four Corners
    themes: [tenderness, death, injury]
    weight: 3
    text: |
      The doctor gave him ten minutes and moved on. He was one of theirs, lying in a cart track, and
      he couldn't be lifted. It was raining straight down into his face. He kept blinking, and
      trying to turn away from it, and he hadn't the neck.

      One of ours unrolled a groundsheet and stood holding it out by two corners. That only ran the
      water on to the man's chest. So he looked at us, and three of us came and took a corner each.
      Well, it was only for ten minutes.

      An hour later we were still there.

      You wouldn't think a groundsheet weighed anything. It fills in the middle, and every so often
      you have to dip one side together, gently, away from him. Our arms burned, and then they
      trembled, and then they belonged to other people. I'll be honest with you, I looked down at
      that boy and thought, come on, get on with it. We all did. He looked back up at us, from one
      to another, like a baby in a pram.

      Somebody said that we could rig it on sticks. Our man said we could. He made no move to find
      any.

      It was nearly three hours in the end. The light was going, and I happened to glance behind me,
      at a puddle, and saw that it was perfectly smooth. The rain must have stopped some while
      before. I opened my mouth to say so.

      Our man shook his head at me, very slightly. He gave the word, and we dipped the sheet again,
      to pour off nothing.
    cues:
      - A dying enemy lies in a cart track with rain in his face
      - Four men hold a groundsheet above him for three aching hours
      - The rain has stopped, but he keeps them holding it
    gist:
      - A young enemy soldier lay dying, with the rain falling on his face.
      - One of us got us to hold a sheet over him, and we stood there for nearly three hours.
      - The rain stopped, but we went on holding it, so that he was not left alone.
    questions:
      - ask:
          - Why not use sticks?
          - Why didn't you prop the sheet up and leave?
          - Why did you stay for three hours?
          - Why didn't you rig it up?
          - Couldn't you have made a tent?
          - Why hold it by hand?
          - Why didn't he look for sticks?
          - Why didn't you just walk away?
          - Wouldn't poles have been easier?
        answer: We could have used sticks. I suppose we didn't because then we could have gone.
      - ask:
          - Did the boy say anything?
          - What were his last words?
          - Did the dying man thank you?
          - Did he speak to you?
          - Could you understand him?
          - Did anyone talk to the boy?
          - Was he grateful?
          - What did he say before he died?
          - Did he speak our language?
        answer: He said one word, several times, and I asked a prisoner about it. It's what they say when they're keeping you from your dinner.
      - ask:
          - Why keep holding it after the rain stopped?
          - Why did he shake his head?
          - Why did you pour off nothing?
          - Why pretend it was still raining?
          - Why did you dip it again?
          - Why wouldn't he let you say it had stopped?
          - Why carry on when it was dry?
          - Why not put the sheet down then?
          - Did he know the rain was over?
        answer: If we'd folded the sheet, the boy would have thought we had finished with him. And he seemed to like seeing it dip.
      - ask:
          - Why help an enemy?
          - Why did he care about one of theirs?
          - Who was the wounded boy?
          - Who shot the boy?
          - Did you know the boy's name?
          - Wasn't he on the other side?
          - Why be kind to an enemy soldier?
          - Why bother keeping him dry?
          - How did the boy get wounded?
        answer: We knew nothing about the boy, and we may have been the ones who shot him. Our man said that was no reason for him to get wet.
      - ask:
          - What did you do when he died?
          - Did you bury the boy?
          - What happened to the groundsheet?
          - When did the boy die?
          - Did the enemy soldier survive?
          - Did you stay until the end?
          - Did you cover the body?
          - Did he get his groundsheet back?
          - How long did the boy last?
        answer: The boy went a little after dark, and we lowered the groundsheet on to him. Our man slept wet for a month.

  - id: the-bootlace
    title: The Bootlace
    themes: [cowardice]
    weight: 2
    text: |
      People talk about great athletes, but I saw a man go two years without once being picked for
      anything, and I don't expect to see his equal.

      His instrument was the bootlace. An officer would come along the rank, wanting someone for a
      nasty job, and just as the eye arrived, there'd be a gap there. He was down, attending to his
      boot. The eye moved on, and up he came. It was all in the timing. Go early and you draw
      attention. Go late and it's a curtsy.

      He could do it in either direction. He once did it in rubber waders.

      Unfortunately he was generous, and gave lessons. And so came the morning when the Major needed
      one man to swim a canal in February. The Major faced the company, and filled his chest, and
      said, now then. And thirty eight men sank from view.

      All but one. He'd seen it coming, and he was an artist, and he could not bring himself to be
      part of anything so crude. He stood there alone, with a look of pain, above a row of backs.

      The Major's eyes filled. He started towards him with his hand ready. Twenty paces, then ten,
      then five. We were all watching from under our arms. There was no way out of it that any of us
      could see.

      Careful, sir, he said. Your bootlace. He had to say it on both sides, the Major being deaf on
      either.

      The Major looked down. It can't have been for more than a second. When he looked up, there
      were thirty nine backs.

      I told him once that it was a gift. He said, the eye doesn't stop, you know, when it finds a
      gap. It goes on to the next man. And he began telling me who the next man had been, each time,
      and what had been done to him. He had them in order. He was still going when the candle went.
    cues:
      - He dodges every dangerous job by bending to tie his bootlace
      - The whole company copies him, leaving him the only man standing
      - He points at the Major's lace, and ducks when the Major looks
    gist:
      - One of us escaped every dangerous job by bending down to tie his boot at the right moment.
      - When everyone copied him he was left standing alone, but he made the Major look down, and escaped again.
      - It seemed funny, but he remembered every man who was sent in his place, and what happened to them.
    questions:
      - ask:
          - Who swam the canal?
          - Did anyone volunteer in the end?
          - What did the Major do when everybody ducked?
          - Who got picked for the canal?
          - Did he have to swim?
          - Did the Major go himself?
          - Who did the job in the end?
          - Did anybody get across the canal?
          - Who went into the water?
        answer: The Major swam the canal himself. It turned out to be knee deep, and he got a medal.
      - ask:
          - Did he ever feel bad about it?
          - What happened to the men who were picked instead?
          - Who was the next man?
          - Did he feel guilty?
          - How many went in his place?
          - Did the ones who went instead get hurt?
          - Why did he remember all their names?
          - Did he try to make it up to them?
          - Did the others know they took his turn?
        answer: There were nineteen picked in his place, and some never slept properly again. He did their chores, and they never knew why.
      - ask:
          - Was he ever caught?
          - Didn't the officers notice the trick?
          - Was he punished for dodging?
          - Did he get away with it?
          - Did he get in trouble?
          - How did nobody notice for two years?
          - Did anyone suspect him?
          - Was he ever found out?
          - Did the officers ever catch on?
        answer: No officer ever caught him. It says in his record that he took great pride in his footwear.
      - ask:
          - How did he do it in waders?
          - How did the bootlace trick work?
          - Did he teach you to do it?
          - But waders don't have laces?
          - What was his secret?
          - What did he teach in the lessons?
          - Did you learn the trick too?
          - What was his technique?
          - How do you tie rubber boots?
        answer: He taught us all that the lace has nothing to do with it. You have to believe that something down there needs you.
      - ask:
          - Was the Major's lace really undone?
          - Why did the Major look down?
          - Did the Major fall for it?
          - Did the Major even have laces?
          - What boots was the Major wearing?
          - Did the Major believe him?
          - Was he lying about the Major's lace?
          - Was the Major's shoe untied?
          - Was the Major that easily fooled?
        answer: The Major was in riding boots. He still looked for some time.

  - id: the-flight
    title: The Flight
    themes: [luck, drink, fire]
    weight: 1
    text: |
      I give you this as he gave it, and he had usually been drinking.

      He was on a mattress, on top of the ammunition dump, having a quiet smoke. The next thing he
      knew, he was a good deal higher.

      He found he could steer by leaning. Some starlings moved up to make room. At the top he could
      see the whole war, both ends of it. He said it was smaller than you'd think, and that there
      was a way round.

      He came down through the hospital roof, on to the only empty bedstead. A nurse told him that
      he couldn't smoke in there.

      Now, I've seen the admissions book. It goes, stretcher, stretcher, walking, stretcher. Against
      his name somebody has written, by air.
    cues:
      - The ammunition dump explodes while he smokes on a mattress on top
      - He steers among the starlings and sees the whole war from above
      - He drops through the hospital roof on to the only empty bed
    gist:
      - One of us was smoking on top of our store of shells when it blew up.
      - He said that he flew with the birds, and then fell through the hospital roof on to a bed.
      - It was hard to believe, but the hospital book said that he had arrived by air.
    questions:
      - ask:
          - What was the way round?
          - What did he see from up there?
          - Did he tell anyone how to get round the war?
          - What did he mean by a way round?
          - Did he ever show you the way?
          - What did the war look like from above?
          - Could we have gone round it?
          - Did he draw a map of it?
          - Did anyone try his route?
        answer: He drew the way round on a table once, in beer. But the barman came by with a cloth.
      - ask:
          - Was he hurt?
          - How did he survive the explosion?
          - Why did they keep him in hospital?
          - Was he injured?
          - Did he break any bones?
          - Wasn't he burned?
          - How did the landing not kill him?
          - Did he get off without a scratch?
          - Was he all right after the fall?
        answer: The mattress took all of it. He sprained an ankle next morning, getting off the bed.
      - ask:
          - Did his cigarette blow up the dump?
          - Why was he smoking on the ammunition?
          - Was he punished for the explosion?
          - What caused the explosion?
          - Was it his fault it blew up?
          - Did he get in trouble?
          - Did he set off the ammunition himself?
          - Was he court martialled?
          - Did they blame his smoking?
        answer: He always said that the smoke had nothing to do with it. They couldn't charge him, since the hospital swore he was there at the time.
      - ask:
          - What happened to the mattress?
          - Why was there a mattress on the dump?
          - Did he keep the mattress?
          - Did the mattress land with him?
          - Where did the mattress come from?
          - Why was he lying on the dump?
          - What was he doing up there?
          - Did he have to pay for the mattress?
          - Who put the mattress there?
        answer: He'd dragged the mattress up there because nobody ever came near. Afterwards the Quartermaster charged him for taking it off the premises.
      - ask:
          - How far did he fly?
          - How high did he go?
          - Did anybody see him in the air?
          - How far away was the hospital?
          - What height did he reach?
          - How many yards was he thrown?
          - What distance did he travel?
          - Did he really go as high as the birds?
          - How long was the flight?
        answer: It's four hundred yards from the dump to the hospital. The height depended on who was buying.

  - id: the-goat
    title: Care and Feeding
    themes: [guilt, killing, animals, children, hunger, civilians]
    weight: 3
    text: |
      She likes to be scratched here, and not here. She won't drink from a bucket that has had soap
      in it. If there's thunder, you have to put a sack on her head and talk about something else.

      The girl was about seven, and she made him say each one back.

      We'd had nothing for four days, and we had a paper entitling us to the goat. The grandfather
      understood the paper. But the child had got hold of the rope, and so our man squatted down and
      told her that the regiment needed a mascot. It would march in front of the band. It would have
      a red coat.

      All he wanted was to get the rope out of her hand. He hadn't expected her to be so proud.

      She showed him how to pick up the feet. She had him walk it round the yard, and told him that
      he was pulling, and made him go again. At the gate she ran after us with its brush.

      We went two miles, to be out of earshot. The others got a fire started. He said, not yet, she
      has to have her water first. He rinsed the bucket twice. He brushed that animal from end to
      end, with the lie of the hair, while thirty starving men stood and watched him. He scratched
      her here, and not here.

      He had his share. I wouldn't like you to think he didn't.

      Wherever we stopped, he sent a postcard to that farm. By midwinter the goat had made corporal.
      And in February a parcel came, with a red coat in it. She had sewn it herself, and guessed at
      the size.

      He sat with it on his knee for an evening, and he wrote and told her. We begged him not to. He
      put it in short words, so that she could read it alone. We were hungry. I knew when I took the
      rope. There was never any band.

      The answer took nine weeks. It was one line, in pencil. It said, did she have her water first?

      He went down the hut, showing it to each of us, with the tears running off his chin. She did,
      he kept saying. You saw me. She did.
    cues:
      - He tells a little girl her goat will be the regiment's mascot
      - She teaches him its care, and he brushes it before they eat it
      - He writes her the truth at last, and she asks about the water
    gist:
      - We were very hungry, so one of us took a little girl's goat, promising to look after it.
      - He gave it water and brushed it, then we ate it, and months later he wrote her the truth.
      - She only asked if the goat had its water first, and he cried, because it did.
    questions:
      - ask:
          - Did she ever write back?
          - Did the girl forgive him?
          - Did he answer her about the water?
          - Did he hear from her again?
          - Did he reply to her question?
          - Did they keep writing?
          - Was that her last letter?
          - Did he tell her the goat had its water?
          - Did the girl say anything more?
        answer: She sent the one line, and he wrote back that the goat had her water, and the bucket was rinsed twice. There was nothing after that.
      - ask:
          - Why did he tell her the truth?
          - Why did he stop sending the postcards?
          - Why did he confess to the girl?
          - What made him own up?
          - Why not keep pretending?
          - Why didn't he keep up the lie?
          - Was it the coat that changed his mind?
          - Why did he write that letter?
          - Wouldn't it have been kinder not to tell her?
        answer: It was the stitches in the coat. He could see where she had unpicked them and tried again.
      - ask:
          - What happened to the red coat?
          - Did he keep the coat she sewed?
          - What did he do with the brush?
          - Did he send the coat back?
          - Would the coat have fitted?
          - Does he still have the brush?
          - Where is the little coat now?
          - What did he do with the parcel?
          - Did anyone wear the coat?
        answer: He kept the coat in his pack, wrapped round the brush. It would never have fitted.
      - ask:
          - Did you eat the goat?
          - Who killed the goat?
          - Did you have to kill her?
          - How did the goat die?
          - Did he slaughter her himself?
          - Did the goat suffer?
          - How many did she feed?
          - How long did the meat last?
          - What happened to the goat?
        answer: He killed her himself, with a sack on her head, talking about something else. She fed thirty of us for two days.
      - ask:
          - Why did he lie to the girl?
          - Why did he say the goat would be a mascot?
          - Did the grandfather know the truth?
          - Why not just take the goat?
          - Why make up the story about the band?
          - Did her grandfather tell her?
          - Who read her the postcards?
          - Did the old man play along?
          - Why did he trick a child?
        answer: It was that or break her fingers off the rope. The grandfather knew, and read her every postcard without a slip.

  - id: the-grip
    title: Five Fingers
    themes: [fear]
    weight: 2
    text: |
      He had the pin out of a grenade when the shapes in the fog turned into our own ration party.
      So he didn't throw. We found the pin, and put it back, and told him he could let go.

      I am letting go, he said.

      But the hand had been told that if it opened everyone would die, and it wasn't taking his word
      for anything. It'll do till Thursday, he said, with his teeth chattering.

      We sat him by the stove and tried kindness. The little finger took until midnight. We had two
      more fingers up when a log popped, and we lost the lot.

      At dawn the ration corporal came in, knowing nothing. Take these, he said, they're hot, and
      pushed two mugs at him.

      He took one in each hand. The grenade rolled away under the bench.
    cues:
      - He nearly throws a grenade at friends, and his hand locks round it
      - With the pin back in, they coax his fingers open all night
      - A corporal hands him two hot mugs, and he simply takes them
    gist:
      - One of us nearly threw a grenade at our own men, and was too frightened to open his hand.
      - We made the grenade safe and tried all night, but he could not let go.
      - In the morning someone gave him two hot cups, and he took them and dropped it without thinking.
    questions:
      - ask:
          - What did the rest of you do when it dropped?
          - Did the grenade explode?
          - Was the pin really back in?
          - Did it go off?
          - Was anyone hurt?
          - Did everybody dive for cover?
          - Was the grenade still live?
          - Did it blow up under the bench?
          - What happened after it rolled away?
        answer: The pin was in, and we all knew it, and nothing went off. I went through the window.
      - ask:
          - Was the hand all right afterwards?
          - Did his hand ever lock again?
          - Could he throw a grenade after that?
          - Did his hand recover?
          - Did it ever happen again?
          - Could he use his fingers afterwards?
          - Was there any lasting damage?
          - Did his hand go back to normal?
          - Did he get over it?
        answer: The hand was mostly all right. You didn't want to shake it in foggy weather.
      - ask:
          - Why couldn't he let go?
          - What was wrong with his hand?
          - Why didn't you force his fingers open?
          - Why wouldn't his hand open?
          - Was he in shock?
          - Couldn't you prise it out of his hand?
          - Why did he freeze up?
          - Why was he gripping it so tight?
          - How close did he come to throwing it?
        answer: He had come within a second of killing six friends, and the hand had taken it to heart. We tried force once, and it only got tighter.
      - ask:
          - Did the corporal ever find out?
          - Did the ration party know he nearly killed them?
          - Did the corporal bring the mugs on purpose?
          - Did anyone tell the corporal?
          - Was it a trick by the corporal?
          - Did the corporal see the grenade?
          - What did the corporal say?
          - Did he ever thank the corporal?
          - Did the ration party realise how close it was?
        answer: The corporal never knew a thing. He did wonder why that man was always so glad to see him.
      - ask:
          - What was in the mugs?
          - Did he drink the tea?
          - Why did the hot mugs work?
          - Was it tea or coffee?
          - Why did he take the mugs?
          - What made him finally let go?
          - Who was the second mug for?
          - Did he drink both cups?
          - Why did he drop it for a hot drink?
        answer: It was tea, and he drank both. He had been brought up to take a thing when it's handed to you.

  - id: the-log
    title: Nothing to Report
    themes: [boredom]
    weight: 2
    text: |
      These are from the log of the hill post, where one man sat with a telescope and called me on
      the hour.

      Monday, nothing to report at eight. Nothing at nine. At ten the same nothing, from the left.

      Wednesday, one enemy soldier on the opposite hill, with a telescope. Appears to have nothing
      to report.

      Thursday, had a yawn at eleven. Enemy had a yawn at one minute past.

      Friday, tried it again on purpose. Got him in forty seconds.

      Saturday, enemy opened at dawn without warning. Both arms and a full stretch. Held out for as
      long as I could.

      It went on for five weeks at a range of half a mile. They developed the slow build, and the
      one where you pretend to be stifling it. The enemy brought up a reserve, an older man with an
      enormous jaw. We sent two of our own in support. I have seen all three of ours lined up on
      that ridge, with their heads thrown back and the water running from their eyes. I used to
      start yawning myself, just taking it down. Headquarters asked why the hill always sounded so
      far away.

      Here is the last page. Sent a yawn at six and got no reply. Did it again at seven. Eight
      o'clock, it is a different man. Nine o'clock, new man is very alert. He has seen me and picked
      up a telephone.

      Ten o'clock, have moved to what is left of the other rock. Request to know whether they rotate
      their people, or what. Ask if there is any way of knowing.
    cues:
      - Alone with a telescope, he catches an enemy lookout copying his yawn
      - They duel with yawns for five weeks, and both bring reinforcements
      - One morning a different man is there, and picks up a telephone
    gist:
      - One of us watched an enemy soldier on another hill, and they were both very bored.
      - For five weeks they played a game, each trying to make the other one yawn.
      - Then a new enemy came and had him fired at, but he only worried about the first man.
    questions:
      - ask:
          - Did you find out?
          - What happened to the enemy lookout?
          - Was the other yawner killed?
          - Did they rotate their people?
          - Where did the first man go?
          - Did the enemy soldier die?
          - Did he ever get an answer?
          - Did he see the other man again?
          - Why was the enemy replaced?
        answer: I put it through as an intelligence request, and nothing came back. I told him they'd said the man was on leave.
      - ask:
          - Who was winning?
          - Who won the yawning contest?
          - What was the score?
          - Did our side win the duel?
          - Who was the better yawner?
          - Did you keep score?
          - Did we lose the yawning match?
          - Who was ahead at the end?
          - Did the man with the jaw beat us?
        answer: They were winning, by six. It was the jaw that did it.
      - ask:
          - Why did he move to the other rock?
          - Who did the new man telephone?
          - Did they shell his post?
          - What happened to the first rock?
          - What did the new man do?
          - Did he call in the artillery?
          - Was our man fired on?
          - What was the phone call about?
          - Why didn't he hide from the new man?
        answer: The new man rang his guns, as he was supposed to. Our man had been in plain view for five weeks, and had forgotten that it mattered.
      - ask:
          - Why didn't they shoot each other?
          - Why didn't he report the enemy's position?
          - Were he and the lookout friends?
          - Why didn't he kill him?
          - Why did neither of them open fire?
          - Did he like the enemy soldier?
          - Why did he spare the lookout?
          - Weren't they supposed to be fighting?
          - Why didn't the first man give him away?
        answer: Either could have had the other killed with one call. He said you can't do that to a man when you've seen his back teeth.
      - ask:
          - Did headquarters know about the yawning?
          - Did he get in trouble for the log?
          - What did the officers think of his reports?
          - What did you tell headquarters?
          - Did you pass on the yawns?
          - Did anyone read the log?
          - Was he punished for fraternising?
          - What did command say about it?
          - Did the officers ever find out?
        answer: I sent it up as, contact maintained with the enemy. Headquarters was very pleased with that hill.

  - id: the-sleeper
    title: Two Packs
    themes: [tenderness]
    weight: 2
    text: |
      You won't remember this, whichever of you it was, because you were asleep.

      It was the third night of the march, and anyone who fell out was being left. You had been
      carrying another man's pack since noon, on top of your own, and telling him that it helped you
      balance. Some time after the crossroads I asked you a question, and you said, just put it on
      the shelf. Your eyes were shut. Your legs were going along by themselves.

      You began to drift towards the ditch. The man whose pack it was came up on that side and put
      his shoulder against your own. You drifted the other way, so somebody went there. I walked
      behind, with a finger hooked in your collar, for the downhill parts.

      We got your rifle off you, and then both packs, a strap at a time, like undressing a child
      after a party. At the ford we lifted you by the armpits, and your feet kept walking in the
      air, and we set you down on the far side still going.

      The word went along the column. Men stopped cursing as they came near. A whole battery of guns
      pulled on to the grass to go by, so as not to rattle. Even the mule gave way, and he outranked
      you.

      When the halt came you marched on into a haystack, and we had just time to hang everything
      back on you.

      You woke up and looked round at us, all grey and staggering. You said that you didn't know
      what was the matter with us, and that some people had been carrying two packs.

      We let you think so, and I'm tired of it. You ought to know. It was eleven miles, and men were
      quarrelling in whispers for a turn at your elbow. You always supposed that we put up with you
      because you carried things. It wasn't that. We loved you. It's not a thing that could be said
      to a man while he was awake.
    cues:
      - Carrying two packs on a night march, he falls asleep walking
      - Friends steer him, unload him and lift him across a ford
      - They load him up again, and he wakes and scolds them
    gist:
      - One of us was carrying another man's pack on a long march, and fell asleep while walking.
      - We carried his things and guided him for miles, and gave everything back before he woke.
      - He never knew about it, or that we did it because we loved him.
    questions:
      - ask:
          - Why did nobody tell him?
          - Did he ever learn that you carried him?
          - Why did you put the packs back on him?
          - Did he ever find out?
          - Why did you let him think that?
          - Why keep it a secret?
          - Why didn't you say you loved him?
          - Does he know now?
          - Why load him up again before he woke?
        answer: He was so pleased with himself that nobody had the heart. And I'm telling him now.
      - ask:
          - Did he say anything else in his sleep?
          - What was he dreaming about?
          - What did he mean about the shelf?
          - Put what on the shelf?
          - Did he talk in his sleep?
          - Where did he think he was?
          - What else did he mumble?
          - Was he dreaming of home?
          - What shelf was he talking about?
        answer: I think he was in a greenhouse. Near the ford he said, mind the tomatoes, and we all lifted our feet.
      - ask:
          - Whose pack was he carrying?
          - Why did he have two packs?
          - What was wrong with the other man?
          - Who did the other pack belong to?
          - Why couldn't the other man carry his own?
          - Was the other man ill?
          - Who carried the packs while he slept?
          - Who was he helping?
          - Would the other man have been left behind?
        answer: The other pack belonged to a man with a fever, who would have been left. That man carried both for the last four miles.
      - ask:
          - Where were you marching to?
          - Why were you marching for three nights?
          - Did everyone finish the march?
          - Where were you going?
          - Was it a retreat?
          - Did anyone get left behind?
          - Did you all make it?
          - What were you running from?
          - What was the march for?
        answer: We were marching away from something, and weren't told what. All of ours got in, and I think it's because we had him to look after.
      - ask:
          - How can a man sleep while walking?
          - How long was he asleep?
          - Didn't he wake up at the ford?
          - Can you really march in your sleep?
          - Was he sleepwalking the whole way?
          - Did the river wake him?
          - How many hours did he sleep?
          - How did he not fall over?
          - Did he sleep through all of it?
        answer: He slept four hours, ford and all. By the third night it's easy, the legs don't need you.

  - id: the-cellar
    title: The Bolt
    themes: [cowardice, death, fire, confinement, civilians]
    weight: 3
    text: |
      There are two accounts of the brewery cellar, and I had them both from the same man.

      In the first, he's the last one down the steps. The whole street is burning, and the air is
      being sucked out past his ears. He holds the iron door open and counts to thirty. He shouts,
      is there anyone else? Then he shoots the bolt, because there are three men below him and his
      sleeve is alight. Later there's some knocking, but it's only the metal, expanding. He starts a
      song, to keep their spirits up.

      That's the one he gave the officer. The other three backed him up, and spoke warmly of the
      song.

      He gave me the second a year later, at the brickworks, while we were washing socks. It's very
      like it. He holds the door and counts to four. He doesn't shout, in case somebody answers.
      There is nothing the matter with his sleeve. When the knocking comes he's sitting with his
      back against the iron, so he gets it through the shoulder blades, before the others can hear.
      It's low down, and it comes in threes. One of the men lifts his head. And that's when he
      starts to sing. He picks one with a chorus you stamp to. He beats time, and bullies them until
      they all join in, and each time it ends he takes them round again. He needs it six times.

      I said that hot iron does make a noise. He said, that's true. I said I'd known it come in
      threes.

      He took hold of my wrist, with his wet hand. He said, have you? Have you really? Where?
    cues:
      - He bolts a cellar door against a burning street
      - In his first account he waits, and the knocking is hot metal
      - In his second he sits against the door, singing to cover it
    gist:
      - One of us locked a cellar door during a fire, and said later that nobody had been outside.
      - Then he told me that he had felt knocking, and had sung loudly so the others could not hear.
      - I said that hot metal could make that noise, and he badly wanted to believe me.
    questions:
      - ask:
          - Which account is true?
          - Which version do you believe?
          - Was his sleeve really on fire?
          - Which story is the real one?
          - Did his sleeve get burned?
          - Did he lie to the officer?
          - Was the second version the truth?
          - Did he count to four or thirty?
          - What do you think really happened?
        answer: I saw that tunic afterwards, and one sleeve was scorched. But he could have done that later.
      - ask:
          - Who was knocking?
          - Was anybody left outside the door?
          - What did they find when they opened the door?
          - Was it just the metal?
          - Did they find a body?
          - Was it a child at the door?
          - Did someone die out there?
          - Was it one of ours he locked out?
          - What was on the steps in the morning?
        answer: None of ours was missing, but it was a town. He went up first in the morning, alone, and it was some minutes before he called the others.
      - ask:
          - What song did he sing?
          - Why did he start singing?
          - Did he ever sing that song again?
          - What was the song called?
          - Which tune did he pick?
          - Did he sing to drown out the knocking?
          - Could he bear that song afterwards?
          - What was the chorus?
          - Why choose one you stamp to?
        answer: It was the one about the tinker's cat, and it's the loudest there is. If anyone struck it up afterwards, he went to see to the mule.
      - ask:
          - Did the other three know?
          - Did the men in the cellar hear the knocking?
          - Why did the others back him up?
          - Did the others hear it too?
          - Did the other men suspect?
          - Why did they join in the singing?
          - Did the three ever talk about it?
          - Were the others covering for him?
          - Did the man who lifted his head know?
        answer: The other three never said that they heard a thing. But they were none of them singers, and they went round six times.
      - ask:
          - Why didn't he open the door?
          - Why did he bolt it so soon?
          - Would they have died if he had opened it?
          - Why not let them in?
          - Could he have saved them?
          - Why didn't he wait longer?
          - Would the fire have got in?
          - Did he panic?
          - Was he right to keep it shut?
        answer: Opening it might have killed all four, or it might not. He said that he didn't weigh it up, and that he would have liked to have weighed it up.

  - id: the-ice
    title: Washing Day
    themes: [luck, drowning, civilians]
    weight: 2
    text: |
      He went through the ice in the middle of the river, with no more noise than a letter going
      into a box. I started counting the seconds. I couldn't think what else to do.

      In five seconds the current had taken him from the hole. The ice was black and clear there,
      and we could see him. He was on his back, sliding along under our feet with his palms flat
      against it, like a man cleaning a window.

      We ran beside him. Somebody swung a rifle butt, and it bounced. We would get ahead, and
      hammer, and he'd go by underneath, looking at us. We did that three times. I remember that I
      was shouting at him to wait.

      Forty seconds, and he had stopped using his hands.

      Further down there was snow on the ice, and we lost him. We crawled about, sweeping it with
      our sleeves. When he'd been under for a full minute, one man sat back on his heels, and then
      we all did.

      Now, round the bend there was a village, and in that village was a woman who had quarrelled
      with her neighbours. She would not share their washing place. So that morning she had walked
      out by herself, a long way, and chopped a hole of her own, out of pure spite. She was rinsing
      a sheet in it. I had counted ninety seconds when the sheet got heavy.

      Anyone else would have let go. But she thought that somebody was trying to take it.

      When we got there he was lying on the ice, bringing up river, and she was hitting him with a
      wet shirt.
    cues:
      - He falls through river ice and slides along beneath his friends' feet
      - They hammer with rifles, lose him under snow, and give up
      - A spiteful washerwoman hauls him up, tangled in her sheet
    gist:
      - One of us fell through the ice on a river, and the water carried him away under our feet.
      - We could not break the ice to reach him, and we thought that he was dead.
      - An angry woman pulled him out by accident, because she thought that someone was stealing her washing.
    questions:
      - ask:
          - What did he remember?
          - What was it like under the ice?
          - What did he see down there?
          - Could he see you through the ice?
          - What was he thinking down there?
          - Did he remember any of it?
          - What did he say about being under?
          - How did it feel under the water?
          - Did he tell you what he saw?
        answer: He remembered the soles of our boots. He told me that mine needed mending, and they did.
      - ask:
          - Did he thank her?
          - What happened to the washerwoman?
          - Did he ever see the woman again?
          - Did the woman get a reward?
          - Did he go back to visit her?
          - What did the woman say to him?
          - Did he give her anything?
          - Was he grateful to her?
          - Did he repay her for saving him?
        answer: He went back to thank her, with sugar. She told him not to give any to the woman next door.
      - ask:
          - What was the quarrel about?
          - Why did she hate her neighbours?
          - Why did she cut her own hole?
          - What did they fall out over?
          - What had the neighbours done?
          - Did she ever make up with them?
          - What was the argument?
          - Why was she washing on her own?
          - Why wouldn't she share the washing place?
        answer: The quarrel was about a peg, eleven years before. He said that he hoped they would never make it up.
      - ask:
          - Why was he on the ice?
          - How did he fall through?
          - Why were you crossing the frozen river?
          - Wasn't there a bridge?
          - Didn't he know the ice was thin?
          - What was he doing on the river?
          - Why did he go first?
          - Whose idea was it to cross?
          - Were you taking a short cut?
        answer: We were saving a mile's walk to the bridge. He had gone ahead to show us that it was safe.
      - ask:
          - Did he recover?
          - How did he survive so long under water?
          - Was he all right after nearly drowning?
          - How did he not drown?
          - Was he ill afterwards?
          - Didn't he freeze?
          - What did the doctor say?
          - Was he afraid of water after that?
          - How can anyone last ninety seconds?
        answer: The doctor said it was the cold that kept him, and he was up in a week. He never trusted a river again.

  - id: the-impression
    title: The Lieutenant's Walk
    themes: [guilt, death, killing]
    weight: 3
    text: |
      Do the lieutenant, we'd say, and he never needed asking twice. He had it perfectly. The little
      cough, and the way the head went in at any bang, like a tortoise getting bad news. He would go
      down the hut bobbing at every creak, and we'd howl.

      One night the howling thinned from the back, and he carried on for a good while, thinking he
      had to try harder.

      The lieutenant was in the doorway with our mail. He was just out of school, and only lent to
      us. He said, is that really how it looks? He had it done again, and watched with his head on
      one side, as you might at the tailor's. He said, thank you, that's very useful, and gave us
      our letters.

      He cured himself in a week. We'd see him behind the stores, having his orderly bang a tray.
      And the next time we were in the line, he came along the trench bolt upright. Things were
      cracking past, and everyone else was bent double. He caught our man's eye and raised his
      eyebrows, meaning, is that better?

      It took him just under the rim of the helmet. The old way, it would have missed by a foot.

      In the spring we were sent another lieutenant, a keen one, who thought it set an example to
      stroll about. On his first morning our comedian walked up behind him, took him by the collar,
      and folded him in half. Like this, sir, he said. He went along the trench ahead of him,
      showing him how, bobbing and flinching. He even did the cough.
    cues:
      - He mimics the young lieutenant's ducking, and the lieutenant walks in
      - The lieutenant trains himself to stand straight, and is shot
      - He uses the impression to teach the next lieutenant to duck
    gist:
      - One of us made us laugh by copying a young officer who put his head down at every bang.
      - The officer saw this and learned to stand straight, and so he was shot dead.
      - Our man did the same act for the next officer, this time to teach him how to stay alive.
    questions:
      - ask:
          - Did the company blame him?
          - Was it his fault the lieutenant died?
          - Did he feel guilty about the impression?
          - Did he blame himself?
          - Did you hold it against him?
          - Do you feel responsible?
          - Whose fault was it?
          - Did he regret mocking him?
          - Did the men feel bad for laughing?
        answer: He blamed himself, but we could hardly blame him. We were the ones who'd asked for it.
      - ask:
          - Did the new one learn?
          - Did the second lieutenant survive?
          - Was he punished for grabbing an officer?
          - Did the new lieutenant duck?
          - What happened to the new officer?
          - Did the lesson save his life?
          - Did he get in trouble for that?
          - How did the keen one take it?
          - Did the replacement make it home?
        answer: The new one gave him fourteen days for insolence. But he ducked, and he was still ducking when they took him off us.
      - ask:
          - Did he ever do impressions again?
          - Did he stop making jokes?
          - Who else could he imitate?
          - Did he mimic anyone else?
          - Could he do you?
          - Did he give up the impersonations?
          - Was he still funny after that?
          - Did he teach every new officer?
          - What other voices did he do?
        answer: He used to do the Major, the chaplain and me. After that he only did the one, and only for new officers.
      - ask:
          - Why did the lieutenant stop ducking?
          - Was the lieutenant angry about being mocked?
          - What was the young lieutenant like?
          - How old was the lieutenant?
          - Did you like the lieutenant?
          - Were the lieutenant's feelings hurt?
          - Why did he stand up straight?
          - Was he trying to impress you?
          - Why did you make fun of him?
        answer: The lieutenant was nineteen, and wanted us to like him, and bore no grudge. We did like him, that's why he got done.
      - ask:
          - Why did he do the cough?
          - Why did he copy the walk for the new lieutenant?
          - What did the cough have to do with it?
          - Why keep the cough in?
          - Was the cough necessary?
          - Was it his way of remembering him?
          - Why do the whole impression again?
          - Was the cough a tribute?
          - Did he miss the first lieutenant?
        answer: He said he couldn't do the ducking without the cough. I think he liked to have the boy about the place.

  - id: the-pillow
    title: Restitution
    themes: [guilt, civilians]
    weight: 1
    text: |
      All he took was a pillow. This was in the town with two stations. The house was shut up, the
      family had gone to the coast, and other men were carrying off pianos. But he couldn't sleep on
      it. He said that it smelled of someone who trusted people.

      So he went back at night to return it, with a few of us along to give him a leg up. Going in,
      he put his knee through the pantry window.

      Well, he couldn't leave it like that. The next night we came with a pane of glass, from the
      house next door. While he was fitting it he stepped back to see if it was straight, and sat on
      a cello.

      You can't get a cello just anywhere. We had to do the music teacher's, across the square, and
      it meant lowering it from a balcony, and the balcony came too.

      By the end of the month he had a chart. We were breaking into five or six homes a night, in
      our socks, carrying things from each to make up for the last. His clothes hung off him. The
      military police believed they were dealing with a gang, and that it was insane.

      But he got it to balance. On our final evening, every house in that town had what it ought to,
      or something of equal value. He let himself into the first one, and tiptoed upstairs, and laid
      the pillow on the bed. He smoothed it. He stood there a moment, a free man.

      [pause] These, he said, are not the curtains.
    cues:
      - He steals a pillow, feels terrible, and breaks in to return it
      - Each repair means robbing another house, starting with a window and a cello
      - He lays the pillow down at last, in the wrong bedroom
    gist:
      - One of us stole a pillow from an empty house, and felt so bad that he took it back.
      - He kept breaking things, and for weeks he stole from other houses to replace them.
      - At last he put the pillow on the bed, and saw that he was in the wrong house.
    questions:
      - ask:
          - What did the people say when they came home?
          - Did the families notice their things had moved?
          - What happened to the town afterwards?
          - Did the owners ever come back?
          - Did everyone get their things back?
          - Did the town ever get sorted out?
          - What did the townspeople think?
          - Weren't the families confused?
          - Did anyone complain about the mess?
        answer: I hear it took the town years to untangle, and there were two marriages.
      - ask:
          - What did he do with the pillow?
          - Did he ever find the right house?
          - Did he start all over again?
          - Was it the wrong house?
          - Did the pillow ever get home?
          - Did he leave it there?
          - What did he mean about the curtains?
          - Did he try again?
          - What did he do when he realised?
        answer: The pillow stayed in the wrong house. We carried him away before he could think about it.
      - ask:
          - Did the military police catch him?
          - Was he arrested for the burglaries?
          - Did anyone get caught breaking in?
          - Did he get in trouble?
          - Did the police ever find the gang?
          - Was he punished for looting?
          - Did he get away with it?
          - Was he ever charged?
          - What did the police do?
        answer: The police stopped him once, going in at a window with a clock. They could find no law against it.
      - ask:
          - What happened to the cello?
          - Did the music teacher get a cello back?
          - How did he fix the balcony?
          - Did he replace the cello?
          - What about the balcony?
          - What did the music teacher end up with?
          - Who got the broken cello?
          - Where did he find another balcony?
          - Was the cello ever mended?
        answer: The music teacher got a harmonium, and the balcony from the bank. The bank got the broken cello.
      - ask:
          - Why did he take the pillow?
          - Why did he feel so guilty about a pillow?
          - Why did you all help him?
          - Why steal a pillow of all things?
          - Had he ever stolen before?
          - Why did you go along with it?
          - Why did it bother him so much?
          - Didn't he have a pillow of his own?
          - Why didn't anyone stop him?
        answer: He had slept on his boots for a year, and it was the first thing he ever stole. We only went along to see how it would end.

  - id: the-ladder
    title: Four Minutes
    themes: [fear, death]
    weight: 3
    text: |
      It is four minutes to six, and we're standing at the ladders. I have the watch, so I can see
      everyone.

      He is going through his pockets. Top left, top right, trousers, hip. He does it again. He says
      to the man beside him, I've forgotten something.

      The man asks what.

      If I knew that, he says.

      Three minutes. He has his rifle, his water and his field dressing. He's laid them out on the
      step and he's touching each one. It's something important, he says. I had it just now. He asks
      if he can nip back to the dugout, and of course he can't.

      Two minutes. Now it has spread. The next man is patting his chest, and so is the one beyond.
      All down the trench there's this soft slapping, like pigeons. They are turning out each
      other's packs. A big corporal is feeling along the ground. Is it your spoon, they ask him. Is
      it your gloves? They badly want it to be found. If he can only think what it is, then someone
      will have to be sent for it, and we'll all have to wait.

      One minute. His teeth are going so that he can hardly speak. He takes hold of my sleeve. He
      says, you'd tell me, wouldn't you, if you could see what it was?

      I tell him that he's got everything.

      He says, that can't be right. This can't be everything.

      The whistle goes, and he climbs with one hand, because the other is still trying the top left
      pocket.

      [pause] You came back, that time, and I didn't like to ask. But I've been through my own
      pockets a good deal since. What was it? Did it ever come to you?
    cues:
      - Minutes before an attack, he is sure he has forgotten something
      - The whole trench starts patting pockets and searching packs
      - The whistle blows, and he climbs the ladder still searching
    gist:
      - Just before an attack, one of us was very frightened, and felt sure that he had forgotten something.
      - Soon everyone was searching, because we all wanted a reason to wait.
      - He went into battle still searching, and he came back, but I never learned what it was.
    questions:
      - ask:
          - Did he come back?
          - How did the attack go?
          - Did he survive going up the ladder?
          - Was he killed in the attack?
          - Did everyone get back?
          - Was he wounded going over the top?
          - Did we lose anyone that morning?
          - What happened after the whistle?
          - How many survived the attack?
        answer: That time he came back, and so did all of ours. The company on our left had the machine gun.
      - ask:
          - Did you check your own pockets?
          - Did you go up the ladder too?
          - Were you scared as well?
          - Did you go over the top?
          - Did you stay behind in the trench?
          - Were you searching too?
          - Were you frightened yourself?
          - Did you take part in the attack?
          - Did you feel you had forgotten something?
        answer: I wasn't even going, I had to stay with the set. I did my pockets twice.
      - ask:
          - What had he forgotten?
          - Did he ever remember what it was?
          - Was anything really missing?
          - What was he looking for?
          - Did he ever find it?
          - What do you think it was?
          - Had he actually lost anything?
          - Was it his spoon?
          - Did he have all his kit?
        answer: Nothing was missing, I checked his kit myself. I think it was the next fifty years.
      - ask:
          - What was in his top left pocket?
          - What did he carry in his pockets?
          - Why did he keep trying that pocket?
          - Was the pocket empty?
          - What was special about that pocket?
          - Did he keep a photograph in there?
          - Why the top left one?
          - What did he have in his breast pocket?
          - Did you ever look in his pocket?
        answer: There was a tram ticket in the top left pocket, and nothing else. It was a return.
      - ask:
          - Why did everyone start searching?
          - Why did the others help him look?
          - Why did you tell him he had everything?
          - Why did it spread?
          - Why did they want it found so badly?
          - Were they trying to delay the attack?
          - Why were they all patting their pockets?
          - Was he just stalling for time?
          - Why did the rest join in?
        answer: So long as something was lost, it couldn't be time yet. I had the watch, so I was the one who had to say.
