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
          - So you never rigged a shelter?
          - Surely a few branches would have done?
          - How come nobody staked out the tarp?
          - You could have tied it to something and gone?
          - What was wrong with sticks?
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
          - Did the kid talk at all?
          - Not a word out of him?
          - Did the lad try to tell you something?
          - Did he manage a thank you?
          - Did he call out or ask for anything?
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
          - What was the head shake for?
          - So you faked the rain?
          - What's the use of tipping an empty sheet?
          - Was the pretending for the boy's sake?
          - How come you didn't quit once it cleared up?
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
          - All that trouble for one of their lot?
          - Was it us that hit him?
          - What did you know about the kid?
          - Was the lad a complete stranger?
          - How come he took pity on the enemy?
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
          - Did the kid pull through?
          - So the lad passed away?
          - Did you leave the tarp over him?
          - Was he gone by nightfall?
          - What became of the wounded boy?
        answer: The boy went a little after dark, and we lowered the groundsheet on to him. Our man slept wet for a month.
      - ask:
          - What is a groundsheet?
          - What were you holding over him?
          - What was the sheet for?
          - Is a groundsheet like a tarp?
          - Was it to keep the rain off?
          - Why did it take four men?
          - What were you doing with the corners?
          - Why did he need three more of you?
        answer: A groundsheet is a waterproof, and we held it over the boy to keep the rain off his face. Two corners only ran the water on to his chest, so it took four.
      - ask:
          - Why didn't you move him?
          - Couldn't you carry him to a hospital?
          - What did the doctor say?
          - What does gave him ten minutes mean?
          - Why was he left lying in the cart track?
          - Couldn't the medic save him?
          - Why not get him indoors on a stretcher?
          - Was there no hope for the boy?
        answer: He was dying, and he couldn't be lifted. The doctor gave him ten minutes to live, and moved on.
      - ask:
          - How did you know the rain had stopped?
          - What was that about the puddle?
          - Why was the puddle smooth?
          - What did you see behind you?
          - When did it stop raining?
          - What were you about to say?
          - Had the weather cleared?
          - Who noticed that it was dry?
        answer: Nearly three hours in, I glanced behind me and saw a puddle lying perfectly smooth. The rain must have stopped some while before, and I very nearly said so.
      - ask:
          - Did your arms hurt?
          - Was the sheet heavy?
          - Did you take turns?
          - Did anybody come to relieve you?
          - Weren't you exhausted?
          - How did you keep your arms up so long?
          - Did anyone drop his corner?
          - Were you sore the next day?
        answer: Men offered to take a turn, but he had got used to our faces. Next morning I had to bend down to my tea.
      - ask:
          - Did you really want him to die?
          - Do you feel bad for wishing he would hurry?
          - Why did you think get on with it?
          - Are you ashamed of thinking that?
          - Were you getting impatient with him?
          - How did you feel standing there?
          - Did you feel guilty?
          - Did you wish it was over?
        answer: I wished he would hurry for nearly three hours. When he did go, I'd have given anything for ten minutes more.
      - ask:
          - Did the boy know he was dying?
          - Was the boy frightened?
          - Was he in pain?
          - Did he suffer much?
          - Why did he look at you like a baby?
          - Was the kid scared of you?
          - Did it comfort him?
          - Was he peaceful at the end?
        answer: I think the boy knew, and he was past the worst of the pain. He was frightened until he had got all four of us by heart.
      - ask:
          - Who held the other corners?
          - Were you one of the four?
          - Which corner did you have?
          - Were you holding it too?
          - Who were the other three?
          - Why did you join in?
          - Did he order you to help?
          - What made you take a corner?
        answer: I had the corner by the boy's left foot, and the other two were whoever stood nearest. Nobody was ordered. We had been looked at.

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
          - So who ended up taking the dip?
          - The Major had to do it on his own?
          - Did some poor bloke still get sent across?
          - What came of the swim?
          - What did he do, faced with thirty nine backs?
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
          - Was it on his conscience?
          - What became of the guys who got chosen?
          - So others paid for his ducking?
          - How long was his list?
          - What had been done to the next men?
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
          - Nobody ever rumbled him?
          - Did he get busted?
          - Didn't the brass wise up?
          - Did it go on his record?
          - Was he never put on a charge for shirking?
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
          - Could you teach me the knack?
          - How do you pull it off in wellies?
          - What if you've got no shoelaces?
          - Any tips from his classes?
          - Was there more to it than timing?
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
          - So it was a bluff about the lace?
          - The Major actually bought that?
          - Was there anything wrong with the Major's boot?
          - What did the Major have on his feet?
          - Did the Major check his shoelace?
        answer: The Major was in riding boots. He still looked for some time.
      - ask:
          - Why did he keep tying his bootlace?
          - What was he bending down for?
          - How did he avoid being picked?
          - What do you mean by a gap?
          - Was he dodging the dangerous jobs?
          - Why did the timing matter?
          - What was that about a curtsy?
          - Why was the bootlace his instrument?
        answer: When an officer wanted a man for a nasty job, he bent to his boot just as the eye arrived, and it passed over him. Too early drew attention, and too late was a curtsy.
      - ask:
          - Why was he the only one left standing?
          - Why didn't he duck with the rest?
          - Why did thirty eight men sink from view?
          - Why did everybody bend down at once?
          - Did the whole company copy him?
          - What do you mean he was an artist?
          - Was he too proud to join in?
          - Was he volunteering when he stayed up?
        answer: He had given lessons, so when the Major wanted a swimmer, everybody bent down at once. He was an artist, and couldn't bear to be part of anything so crude.
      - ask:
          - How did he get out of it?
          - What did he say to the Major?
          - What do you mean by thirty nine backs?
          - How did he escape at the last moment?
          - Why did he have to say it twice?
          - Was the Major deaf?
          - How did he distract the Major?
          - Where was he when the Major looked up?
        answer: He said, careful, sir, your bootlace, once on each side, the Major being deaf. The Major looked down, and when he looked up our man was bent over with the rest.
      - ask:
          - Were you ever the next man?
          - Did you ever get picked because of him?
          - Was your name on his list?
          - Did you stand next to him?
          - Did you ever go in his place?
          - Did the eye ever land on you?
          - Were you one of the nineteen?
          - Did his dodging ever cost you?
        answer: I was the seventh, it turned out. I had always put it down to bad luck, and wondered who was darning my socks.
      - ask:
          - Did he ever stop doing it?
          - Did he ever volunteer for anything?
          - Did he keep using the trick?
          - Did he give up dodging?
          - Did he carry on after the canal?
          - Did he ever take his turn?
          - Did he quit ducking out?
          - Was he ever picked later on?
        answer: He often meant to stop. He would stand there, quite resolved, and the eye would come along, and he'd find he was looking at his boot.
      - ask:
          - Why did the Major want the canal swum?
          - What was across the canal?
          - What was the mission?
          - Why swim in February?
          - Wasn't there a boat or a bridge?
          - What was the nasty job for?
          - What was the swimmer supposed to do?
          - Why did he need a swimmer?
        answer: Headquarters wished to know how deep the canal was. Nobody there had thought of a stick.
      - ask:
          - Did the others resent him?
          - Were the men angry with him?
          - Didn't anyone mind his shirking?
          - Why did nobody tell on him?
          - Was he popular in the company?
          - Did the lads think he was a skiver?
          - Didn't the guys get mad?
          - Did you admire him for it?
        answer: We were proud of him, and brought men from other companies to watch. We were all so busy looking down that nobody looked along.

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
          - So there was a short cut past the war?
          - What was the view like?
          - Did he give directions?
          - Is the way round written down anywhere?
          - Why did nobody take the way around?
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
          - He walked away from that?
          - Not a mark on him?
          - Was the guy okay?
          - What broke his fall?
          - How come he wasn't blown to bits?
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
          - So his fag set it off?
          - Did he catch hell for the ammo?
          - Was it a spark from his pipe?
          - Was he put on a charge?
          - Did he admit to causing the blast?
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
          - Who takes a nap on a pile of explosives?
          - Funny place for a bed, isn't it?
          - What became of his bedding?
          - How come he picked the ammo dump for a lie down?
          - Did the Quartermaster want the mattress back?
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
          - How many feet up did he get?
          - Was it miles to the hospital?
          - What sort of altitude?
          - How far did the blast chuck him?
          - Did it carry him a long way?
        answer: It's four hundred yards from the dump to the hospital. The height depended on who was buying.
      - ask:
          - Why did he go up in the air?
          - What is an ammunition dump?
          - Did the dump explode?
          - What do you mean he was higher?
          - How did he end up in the sky?
          - Was he in a plane?
          - What made him fly?
          - So he got blown up?
        answer: He was having a smoke on a mattress, on top of the ammunition dump, where our shells were stored. The dump went up, and so did he.
      - ask:
          - Where did he land?
          - How did he get into the hospital?
          - How did he come down?
          - Did he crash through the roof?
          - What did the nurse say?
          - What is a bedstead?
          - Did he fall on anybody?
          - He landed right on a bed?
        answer: He came down through the hospital roof, on to the only empty bed. A nurse told him that he couldn't smoke in there.
      - ask:
          - What did the admissions book say?
          - What does by air mean?
          - What was written against his name?
          - Is there any proof that he flew?
          - What was that about stretchers?
          - Did you see the hospital book?
          - Is there a record of his arrival?
          - What's the evidence?
        answer: The hospital's book says how each patient arrived, by stretcher or walking, and I have seen it. Against his name it says, by air.
      - ask:
          - Was anyone else hurt in the explosion?
          - Did the blast kill anybody?
          - Were there other casualties?
          - Was anybody near the dump?
          - What happened to the dump?
          - How much damage did it do?
          - Was there anything left of the ammo?
          - How big was the bang?
        answer: Nobody else was within a field of it. The dump is a pond now, and I'm told there are ducks.
      - ask:
          - How did he steer?
          - Can you really steer a mattress?
          - What about the starlings?
          - Did the birds mind?
          - Did he aim for the hospital?
          - How does leaning work?
          - What are starlings?
          - Was it like a magic carpet?
        answer: He leaned, as on a bicycle, and followed the starlings, who were civil little birds. He said he'd been aiming for the canteen.
      - ask:
          - Did he give up smoking?
          - Did he finish his cigarette?
          - Was it still lit when he landed?
          - Did he put it out for the nurse?
          - Did he ever smoke again?
          - Did he quit after that?
          - What happened to his cigarette?
          - Did it put him off tobacco?
        answer: The cigarette was still going, so he went outside and finished it. He never gave up smoking, but he did give up lying down to it.
      - ask:
          - Was he drunk?
          - Had he been drinking at the time?
          - Do you believe he flew?
          - Did he tell it sober?
          - Did anyone believe him?
          - Was it just the booze talking?
          - Did he drink a lot?
          - Did his story ever change?
        answer: He flew sober, and only drank to tell it. I believe in the roof, and on a good night I believe in the starlings.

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
          - Was that the last he heard from the kid?
          - Any more letters after the one in pencil?
          - Did he let her know the goat had a drink?
          - Did they stay in touch?
          - Did he send a reply?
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
          - How come he came clean?
          - Why spoil it for her after all those months?
          - What was it about the coat that got to him?
          - Why write when you begged him not to?
          - Why fess up at all?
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
          - Did he hang on to the little jacket?
          - What became of the brush?
          - Did he throw the coat away?
          - Was the coat the right size?
          - Did he carry her present around with him?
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
          - So she ended up as dinner?
          - Who did the butchering?
          - Did he use the sack?
          - Was there enough to go round?
          - Was he the one who put her down?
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
          - Why tell the kid such a fib?
          - Did grandpa keep quiet?
          - Was her grandad in on it?
          - Couldn't he have just pulled the rope away?
          - Why spin her a yarn?
        answer: It was that or break her fingers off the rope. The grandfather knew, and read her every postcard without a slip.
      - ask:
          - Why did you take the goat?
          - What did you need a goat for?
          - Were you starving?
          - What was the paper?
          - Did you steal the goat?
          - Were you allowed to take her?
          - How long had you gone without food?
          - Whose goat was it?
        answer: We'd had nothing to eat for four days, and we had a paper entitling us to the goat. She belonged to a farm, where there was a girl of seven and her grandfather.
      - ask:
          - What did his letter say?
          - What did he write to the girl?
          - How did she find out the truth?
          - Why did he use short words?
          - What did he confess?
          - What does there was never any band mean?
          - Did he tell her you ate it?
          - What was in his confession?
        answer: He put it in short words, so that she could read it alone. We were hungry, I knew when I took the rope, there was never any band.
      - ask:
          - Why was he crying?
          - What did the girl's answer say?
          - What was the one line?
          - Why did she ask about the water?
          - Did the goat have her water first?
          - Why did he show everyone the letter?
          - Why did he keep saying she did?
          - What did she write in pencil?
        answer: All the girl asked was, did she have her water first? And the goat did, he'd seen to it as he was taught, so he went down the hut in tears, telling us so.
      - ask:
          - What was the goat's name?
          - Did the goat have a name?
          - What did the girl call her?
          - What was the girl's name?
          - Do you remember what the goat was called?
          - Did she name her pet?
          - What was the little girl called?
          - Did he use the goat's name?
        answer: The girl told him both names, hers and the goat's, and he wouldn't pass them on. He said we had had everything else.
      - ask:
          - What happened to the girl?
          - Did he ever see the girl again?
          - Did you ever go back to the farm?
          - Did the child survive the war?
          - Did she get another goat?
          - Where is the kid now?
          - Did anyone visit her afterwards?
          - What became of the family?
        answer: I never learned what became of her. I got as far as the farm gate once, after the war. There was a bucket by it, very clean.
      - ask:
          - Did you eat some yourself?
          - What did the goat taste like?
          - Did you have your share?
          - Did you feel guilty eating her?
          - Was the meat good?
          - Did anyone refuse to eat?
          - How could you bear to eat it?
          - Did you enjoy the meal?
        answer: I had my share, and so did everyone. I wish I could tell you that it stuck in my throat. It's the best thing I ever ate.
      - ask:
          - What did he write on the postcards?
          - Why did he send postcards?
          - How did the goat make corporal?
          - What news did he give her of the goat?
          - How many cards did he send?
          - Why was the goat promoted?
          - Did he pretend the goat was alive?
          - Did she believe the postcards?
        answer: He sent a dozen cards, and she believed them all. The goat led parades, and bit a general. He couldn't seem to leave her dead.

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
          - So no bang?
          - Did you all hit the deck?
          - Did everyone leg it?
          - Was the thing safe when it fell?
          - Did you run for it?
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
          - Was his fist okay later?
          - Did it seize up another time?
          - Was he cured after that?
          - Any trouble with the hand since?
          - Did his grip ever loosen up for good?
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
          - How come his fist was stuck?
          - Couldn't you pry it loose?
          - Was it nerves that clamped it shut?
          - Why not just yank it off him?
          - Had his fingers cramped with fright?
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
          - So the corporal had no idea?
          - Did he ever own up to the ration corporal?
          - Was the corporal in on it?
          - Did the guy with the mugs catch on?
          - Were the mugs just a fluke?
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
          - All it took was a cuppa?
          - Was it cocoa?
          - How come a hot drink did the trick?
          - Did he get to finish his brew?
          - Why did his hand open for the cups?
        answer: It was tea, and he drank both. He had been brought up to take a thing when it's handed to you.
      - ask:
          - Why did he pull the pin?
          - Who were the shapes in the fog?
          - What is a ration party?
          - Who was he going to throw it at?
          - Why didn't he throw the grenade?
          - Did he mistake them for the enemy?
          - Why was he holding a grenade?
          - Who did he nearly kill?
        answer: He saw shapes in the fog, and had the pin out, ready to throw. They turned out to be our own men, bringing up the rations, so he didn't.
      - ask:
          - How did you try to open his hand?
          - What do you mean you tried kindness?
          - What happened when the log popped?
          - What does lost the lot mean?
          - How many fingers did you get up?
          - Why did you sit him by the stove?
          - Why did his fingers close again?
          - What happened at midnight?
        answer: We sat him by the stove and coaxed the fingers up, one by one. We had three when a log popped in the fire, and they all closed again.
      - ask:
          - How long did he hold the grenade?
          - When did he let go?
          - Did he hold it all night?
          - What happened at dawn?
          - Who brought the mugs?
          - Where did the grenade end up?
          - Did he ever put it down?
          - Was it morning before he dropped it?
        answer: He held it all night. At dawn the ration corporal pushed two hot mugs at him, and he took one in each hand, and the grenade rolled under the bench.
      - ask:
          - What happened to the grenade afterwards?
          - Who picked up the grenade?
          - Did he keep the grenade?
          - Is it still under the bench?
          - Did you get rid of it?
          - Was the grenade ever used?
          - Did anyone fetch it out?
          - What did you do with the bomb?
        answer: The cook fished it out with a broom, and it went back in the box. We could always tell which one. It had a shine on it.
      - ask:
          - How did you find the pin?
          - Where was the pin?
          - Who put the pin back in?
          - Can you put a pin back in a grenade?
          - Why didn't it go off while he held it?
          - How does a grenade work?
          - Had he dropped the pin?
          - How long did you hunt for the pin?
        answer: A grenade waits as long as you hold the lever down. We crawled about for twenty minutes, and the pin was on his other thumb. I put it back.
      - ask:
          - What does it'll do till Thursday mean?
          - Why Thursday?
          - What was happening on Thursday?
          - Why did he say it would do?
          - Was Thursday a joke?
          - Was that a saying of yours?
          - What's special about Thursday?
          - Was he going to hold on till Thursday?
        answer: It'll do till Thursday was what we said about everything, from a split boot upwards. Nothing was due on Thursday. It just seemed far enough off.
      - ask:
          - Did you tease him about it?
          - Was he embarrassed?
          - Did the lads laugh at him?
          - Did he ever live it down?
          - What did he say when he dropped it?
          - Did he notice he had let go?
          - Did the guys give him a hard time?
          - How did he feel afterwards?
        answer: He never noticed until the second mug, and then he shook all over. Nobody teased him. We were rather in favour of that hand.

  - id: the-log
    title: Nothing to Report
    themes: [boredom, guns]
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
          - Any word on the first chap?
          - What became of his yawning buddy?
          - So the other guy just vanished?
          - Was their man transferred or on leave?
          - What did you tell him when he asked?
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
          - Who came out on top?
          - Was it a draw?
          - What was the final tally?
          - Did they out yawn us?
          - So their lot had the edge?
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
          - So the new guy ratted on him?
          - Did they blow up his rock?
          - Why only what is left of the rock?
          - Who did the replacement ring up?
          - Did he get bombarded?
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
          - So they had a sort of truce?
          - How come he never took a shot?
          - Couldn't he have called the guns on that hill?
          - Had they become mates?
          - Was it live and let live?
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
          - Did the top brass catch on?
          - How did you explain it to HQ?
          - Did you cover for him?
          - Didn't his superiors object?
          - Did you report all that nonsense?
        answer: I sent it up as, contact maintained with the enemy. Headquarters was very pleased with that hill.
      - ask:
          - Why were they yawning?
          - How did the yawning start?
          - What was the game?
          - What does got him in forty seconds mean?
          - Were they trying to make each other yawn?
          - Who yawned first?
          - What do you mean the enemy opened at dawn?
          - Was the yawning a kind of duel?
        answer: Our man yawned, and the enemy lookout caught it through his telescope. After that they did it on purpose, each trying to set the other off, for five weeks.
      - ask:
          - What was he doing on the hill?
          - What is the log?
          - What was the telescope for?
          - Why did he call you every hour?
          - Was he a lookout?
          - What was he supposed to report?
          - How far away was the enemy?
          - How could they see each other?
        answer: He sat at the hill post with a telescope, and called me on the hour with what he'd seen, which I took down in the log. The enemy's man was half a mile off, with a telescope of his own.
      - ask:
          - What happened on the last page?
          - Why was there no reply to his yawn?
          - What does rotate their people mean?
          - Why did the game stop?
          - What did he want to know at the end?
          - Who was the different man?
          - What was his last request?
          - Was he worried about the first man?
        answer: One morning his yawn got no reply, and there was a different man on the hill. All he wanted to know was whether they swap their men about, or whether something had happened to his.
      - ask:
          - Was he hurt when they fired?
          - Did he survive the shelling?
          - Did he get off the hill safely?
          - Was our lookout wounded?
          - Did the shells hit him?
          - Was he okay behind the other rock?
          - Did he stay at the post afterwards?
          - Did he get away in time?
        answer: He lost a flask and some skin. He stayed on that hill another fortnight, and I never had anything from him but map references.
      - ask:
          - Who was the man with the jaw?
          - What happened to the older man?
          - Tell us about the enemy's reserve?
          - How big was his jaw?
          - Did the old fellow disappear too?
          - Why did they bring up reinforcements?
          - What was so special about the jaw?
          - Was the big jawed guy any good?
        answer: We thought the man with the jaw was their cook. When he opened it, you could see it without the telescope. He went when the other did.
      - ask:
          - Did they ever meet?
          - Did they ever speak to each other?
          - Did he know the enemy's name?
          - Did they wave or signal?
          - Did he have a name for the other lookout?
          - Did they swap messages?
          - Did he ever go across to the other hill?
          - Did they talk face to face?
        answer: They never met, or spoke, or even waved. He thought waving would be fraternising. In the log the man is only ever Enemy, with a capital.
      - ask:
          - Did you yawn too?
          - Did you join in the yawning?
          - Could you catch it over the radio?
          - Why did the hill sound far away?
          - Did it make you sleepy?
          - Were you one of the two sent in support?
          - Did you ever have a go yourself?
          - Does it still make you yawn?
        answer: I only caught it down the wireless, and passed it on to headquarters with my mouth wide open. I believe one of his got as far as a general.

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
          - So he never had a clue?
          - How come no one let on?
          - Didn't anybody set him straight?
          - Is this the first he's heard of it?
          - You let him take all the credit?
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
          - Was he muttering the whole time?
          - What was going on in his dream?
          - Any more sleep talk?
          - What's with the shelf?
          - Did he think he was indoors?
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
          - Who owned the second rucksack?
          - Was his mate sick or wounded?
          - Why was he lugging another guy's gear?
          - Who took the load off him?
          - How come he had extra kit?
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
          - Where was the column headed?
          - Were you on the run?
          - Did you lose any stragglers?
          - What was the big hurry?
          - Did the whole lot of you arrive?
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
          - He was out cold and still marching?
          - Is it even possible to kip on your feet?
          - How long was his nap?
          - Being lifted didn't rouse him?
          - How did his legs keep going?
        answer: He slept four hours, ford and all. By the third night it's easy, the legs don't need you.
      - ask:
          - How did you keep him on the road?
          - How did you steer him?
          - Why did you hold his collar?
          - Did he fall in the ditch?
          - What is a ford?
          - How did you get him across the water?
          - How did you guide him along?
          - Why lift him by the armpits?
        answer: A man put a shoulder to him on each side, and I walked behind with a finger in his collar. At the ford, where the road went through the water, we lifted him over by the armpits.
      - ask:
          - What did he say when he woke up?
          - What happened at the haystack?
          - How did he wake up?
          - Why did he tell you off?
          - Did he think he had carried both packs all the way?
          - What happened at the halt?
          - Why did he complain about you?
          - Did he boast when he came round?
        answer: He marched into a haystack, and we hung everything back on him before he woke. He said he didn't know what was the matter with us, when some people had been carrying two packs.
      - ask:
          - Why did you do all that for him?
          - Why did the men quarrel?
          - Did you really love him?
          - Why did everyone want a turn at his elbow?
          - What did he think you kept him for?
          - Why go to so much trouble?
          - What is it he ought to know?
          - Why did the column go quiet for him?
        answer: He supposed we put up with him because he carried things, but we loved him. That's why men kept quiet for eleven miles, and quarrelled in whispers for a turn at his elbow.
      - ask:
          - Why didn't you wake him?
          - Wouldn't it have been easier to wake him up?
          - Why let him sleep?
          - Did nobody give him a shake?
          - Why not just nudge him?
          - What if he had woken?
          - Did anyone try to rouse him?
          - How come you left him dozing?
        answer: If we had woken him, he'd have wanted the packs back. It was the only chance we ever got to do anything for him.
      - ask:
          - Why did the mule outrank him?
          - How can a mule have a rank?
          - What rank was the mule?
          - Was the mule an officer?
          - What was that about the mule?
          - Did you have to salute the mule?
          - Who promoted the mule?
          - The donkey was senior to him?
        answer: The mule got his rank through some mistake in an office. He never gave way to anybody else.
      - ask:
          - What happened to the man with the fever?
          - Did the sick man get better?
          - Did the other man ever thank him?
          - Did the owner of the pack pull through?
          - Was the other fellow grateful?
          - Did the man he helped recover?
          - What became of the guy he was helping?
          - Did his mate ever pay him back?
        answer: The sick man was over it in a week. He thanked him for carrying that pack the whole way, and kept a perfectly straight face.
      - ask:
          - What question did you ask him?
          - What were you asking when he dozed off?
          - What did you want to know at the crossroads?
          - What had you said to him?
          - Did you ever get an answer to your question?
          - Why were you talking to him?
          - What was your question?
          - Do you remember what you asked?
        answer: I had asked whether he was getting tired. It's the only time he didn't say no.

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
          - So was the first one a cover story?
          - Did you see any burn marks on his tunic?
          - Was he telling it straight at the brickworks?
          - Which of the two should we trust?
          - Did he invent the bit about his sleeve?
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
          - So somebody was out there?
          - Was it a kid, being so low down?
          - Who was banging to get in?
          - Did a civilian get shut out?
          - Did anyone go and look afterwards?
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
          - What did they all stomp along to?
          - Do you know the name of the tune?
          - Was the singalong to cover the noise?
          - What number did he strike up?
          - Did he go off that song?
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
          - Did his mates twig?
          - Were the other guys in on it?
          - Surely the rest heard the banging?
          - Did any of them say something later?
          - So they all played deaf?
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
          - Couldn't he have unbolted it for a second?
          - Was it too dangerous to open up?
          - How come he slammed it so fast?
          - Did he have any choice?
          - Would opening up have killed them all?
        answer: Opening it might have killed all four, or it might not. He said that he didn't weigh it up, and that he would have liked to have weighed it up.
      - ask:
          - What was the difference between the two accounts?
          - What was the second version?
          - What did he tell you at the brickworks?
          - What did he admit to?
          - How did his story change?
          - Why are there two stories?
          - What did he tell the officer?
          - What was the first account?
        answer: He told the officer that he counted thirty, and shouted, and that the knocking was hot metal. He told me that he counted four, and didn't shout, and sang so that nobody would hear it.
      - ask:
          - Why were they in the cellar?
          - What were they hiding from?
          - What was burning?
          - Where was the cellar?
          - How many men were down there?
          - What does shoots the bolt mean?
          - Were they sheltering from the fire?
          - Who locked the iron door?
        answer: The whole street was burning, and four of them had got down into the brewery cellar. He was the last in, and it was he who locked the iron door.
      - ask:
          - Why did he grab your wrist?
          - Why did he ask you where?
          - What did he mean by have you really?
          - What did you say to him?
          - Why did he want it to be the iron?
          - What does it matter that it came in threes?
          - Were you trying to comfort him?
          - Did he believe you?
        answer: The knocking came in threes, and I told him I'd known hot iron do that. He wanted so badly to believe it that he took my wrist and asked me where.
      - ask:
          - Have you really known iron knock in threes?
          - Did you lie to him?
          - What did you answer when he asked where?
          - Where had you heard it come in threes?
          - Does hot metal really knock?
          - Did you make that up for his sake?
          - Was that a white lie?
          - So where was it?
        answer: I never heard iron come in threes in my life. I told him, my uncle's foundry. I had to keep that uncle going for the rest of the war.
      - ask:
          - Why did he tell you?
          - Why did he confess a year later?
          - What made him own up?
          - Why tell you and nobody else?
          - Why did it come out over the socks?
          - Did he tell anyone else the second version?
          - Why wait a whole year?
          - Did he need to get it off his chest?
        answer: I think it was because we were side by side, with our hands busy, and he needn't look at me. He never told anyone else.
      - ask:
          - Did you report him?
          - Was he punished?
          - Did the officer ever learn the truth?
          - Did you keep his secret?
          - Do you blame him?
          - Did you think less of him?
          - Did he get in trouble for it?
          - Did you ever turn him in?
        answer: I told nobody, and the officer commended him for the song. I can't judge him. I don't know what I would have counted to.
      - ask:
          - Did it haunt him?
          - Did he feel guilty?
          - Did he ever forgive himself?
          - Did he have nightmares?
          - How did he live with it?
          - Was he different after the fire?
          - Did he ever get over it?
          - Did it prey on his mind?
        answer: He never again sat with his back to a door. And if anyone knocked, anywhere, he had it open before the second.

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
          - Did he have any memory of it?
          - Was he conscious under there?
          - What was he staring at as he slid by?
          - How did it look from underneath?
          - Could he recall anything afterwards?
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
          - Did he take the lady a present?
          - What became of the old girl?
          - Did he ever say thanks?
          - Did she get anything for her trouble?
          - Did he look her up later?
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
          - What was the feud over?
          - What started the row?
          - What was her beef with the neighbours?
          - Did the village ever patch it up?
          - How long had she held the grudge?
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
          - What possessed him to walk out there?
          - How come you didn't go round by the bridge?
          - Was he testing the ice?
          - Why was he out in front?
          - Did he think it would hold?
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
          - Did he catch pneumonia?
          - Was the guy okay in the end?
          - Didn't he get hypothermia?
          - How soon was he back on his feet?
          - Did it put him off rivers?
        answer: The doctor said it was the cold that kept him, and he was up in a week. He never trusted a river again.
      - ask:
          - How did he get out?
          - Who saved him?
          - Why did the sheet get heavy?
          - Who pulled him from the river?
          - How was he rescued?
          - Did he come up through her hole?
          - What did the washerwoman do?
          - So she fished him out with her laundry?
        answer: A woman round the bend was rinsing a sheet through a hole she had chopped, and the current brought him to it. She wouldn't let go, so up he came.
      - ask:
          - Why was she hitting him?
          - Why didn't she let go of the sheet?
          - Did she think he was a thief?
          - What was the wet shirt for?
          - Why was the woman angry with him?
          - Did she mean to save him?
          - How come she was whacking him?
          - Did she think he was pinching her washing?
        answer: She thought that somebody was trying to take her sheet, which is why she held on. When the thief came up, she went for him with a wet shirt.
      - ask:
          - Why couldn't you break the ice?
          - Did you try to rescue him?
          - Why didn't you pull him out?
          - What did you do with the rifles?
          - How did you lose sight of him?
          - Why did you give up?
          - Why couldn't he get back to the hole?
          - Couldn't you smash through to him?
        answer: The current took him from the hole, and our rifle butts only bounced. We got ahead of him three times, but there was snow on the ice further down, and we lost him.
      - ask:
          - Why were you counting?
          - What was the use of counting the seconds?
          - Why did you keep counting after you gave up?
          - How did you know it was ninety seconds?
          - Were you timing him?
          - Did you think he was dead?
          - How did you feel watching him?
          - What was going through your mind?
        answer: I thought he was dead at sixty. But I had an idea that it wouldn't be official until I stopped counting.
      - ask:
          - Did she get her sheet back?
          - What happened to the sheet?
          - Was her washing ruined?
          - Did he tear the sheet?
          - Did she make him pay for the laundry?
          - Did he keep the sheet?
          - Did she finish her washing?
          - Did you wrap him in her sheet?
        answer: We asked for the loan of the sheet, to wrap him in, and she said certainly not. She was rinsing it again as we carried him off.
      - ask:
          - Did he know you had given up?
          - Did you tell him you stopped looking?
          - Do you feel bad for giving up?
          - Was he angry that you quit?
          - Did he blame you?
          - Who sat back first?
          - Did he forgive you for stopping?
          - Are you ashamed you left off searching?
        answer: He said he had known we would never give up. Nobody put him right, and nobody has ever said who sat back first.
      - ask:
          - Did he grab the sheet?
          - How did he hold on?
          - Was he tangled up in it?
          - How did he find her hole?
          - Did he see the sheet coming?
          - How did she lift a grown man?
          - Was she very strong?
          - How could a sheet catch him?
        answer: He had no say in it, he went into that sheet like a herring. She was a small woman, but she'd been angry for eleven years.

  - id: the-impression
    title: The Lieutenant's Walk
    themes: [guilt, death, killing, guns]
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
          - Did it eat him up afterwards?
          - So the joke killed the boy?
          - Did the lads turn on him?
          - Was he sorry he took the mickey?
          - Did anyone point the finger at him?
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
          - Did the new guy keep his head down?
          - Did he get locked up for collaring him?
          - Was the second officer furious?
          - So the lesson stuck?
          - Did he get away with manhandling an officer?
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
          - Did he pack in the comedy?
          - Was that the end of his act?
          - Did he take off the Major too?
          - Who else was in his repertoire?
          - Did he still clown around?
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
          - Was the kid upset?
          - Did the lieutenant hold a grudge?
          - So he only wanted to fit in?
          - Did you dislike the young officer?
          - Why did he care what the men thought?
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
          - Why bother coughing?
          - Couldn't he leave the cough out?
          - What's the cough got to do with ducking?
          - Was he keeping the boy's memory alive?
          - Even the cough?
        answer: He said he couldn't do the ducking without the cough. I think he liked to have the boy about the place.
      - ask:
          - How did the lieutenant die?
          - What happened to the first lieutenant?
          - Was the young officer shot?
          - What hit him under the helmet?
          - What does the old way mean?
          - Would ducking have saved him?
          - Did the lieutenant get killed?
          - Where did the bullet get him?
        answer: He came along the trench bolt upright, and was shot just under the rim of the helmet. If he had ducked in his old way, it would have missed by a foot.
      - ask:
          - What was the impression?
          - What does do the lieutenant mean?
          - What was that about a tortoise?
          - What was so funny about the lieutenant?
          - Why did the laughing stop?
          - Did the lieutenant see him doing it?
          - What did the lieutenant say in the doorway?
          - How did the lieutenant find out?
        answer: Our man used to copy the lieutenant's cough, and the way he ducked at any bang. One night the lieutenant was in the doorway, and he asked to see it again, and said it was very useful.
      - ask:
          - Why was the orderly banging a tray?
          - How did the lieutenant cure himself?
          - What was the tray for?
          - What was he doing behind the stores?
          - How did he train himself not to flinch?
          - What did he cure himself of?
          - Was he practising with loud noises?
          - How long did the cure take?
        answer: The lieutenant had his orderly bang a tray behind the stores, until he could hear it without ducking. It took him a week.
      - ask:
          - What did he do when the lieutenant was shot?
          - Did he answer the lieutenant's look?
          - Did he try to warn him?
          - Did he nod back?
          - Why did nobody pull the lieutenant down?
          - Did anyone shout at him to duck?
          - How did he react when the boy fell?
          - Did he tell him it was better?
        answer: There was time to pull him down, or time to nod. The boy looked so hopeful that our man nodded.
      - ask:
          - Did he ever apologise?
          - Did he say sorry to the lieutenant?
          - Did they talk about it afterwards?
          - Was he punished for the impression?
          - Did the lieutenant put him on a charge?
          - Did he try to make amends that week?
          - Did he get told off for mocking him?
          - Did he go and see the lieutenant?
        answer: He went round next morning to apologise, expecting a charge. The lieutenant gave him a biscuit, and asked if he'd noticed anything else.
      - ask:
          - Did anyone tell the lieutenant's family?
          - Who wrote to his mother?
          - Did his parents learn the truth?
          - What did the letter home say?
          - Did the lieutenant have a family?
          - What were his folks told?
          - Did the lieutenant get a medal?
          - Was he remembered as brave?
        answer: The Major wrote to the boy's mother that her son never flinched. She wrote back, asking if he was sure he had the right boy.
      - ask:
          - Did you laugh too?
          - Were you one of those howling?
          - Did you ask for the impression?
          - Did you egg him on?
          - Did you find it funny?
          - Who asked him to do it that night?
          - Did you see the lieutenant come in?
          - Why didn't you warn him about the doorway?
        answer: It was I who asked for it, that night. I was at the front, with my back to the door, and I was the last to stop laughing.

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
          - What did the locals make of it?
          - So everybody came home to the wrong furniture?
          - Did the residents swap it all back?
          - Was the place left in a muddle?
          - Did folks ever figure out whose stuff was whose?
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
          - So he'd got the wrong bedroom?
          - After all that, the wrong address?
          - Where did the pillow end up?
          - Did he go back to square one?
          - What was wrong with the drapes?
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
          - Did the cops ever nab him?
          - Was he nicked?
          - Did he end up in jail?
          - Were you ever spotted climbing in?
          - So the MPs never solved it?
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
          - Did the poor teacher get anything in return?
          - What became of the instrument he sat on?
          - Who ended up with the squashed cello?
          - Did the balcony get put back?
          - How do you replace a whole balcony?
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
          - What did he want with a pillow?
          - Why pinch that and not a piano?
          - How come you guys kept tagging along?
          - Was he new to thieving?
          - What was in it for the rest of you?
        answer: He had slept on his boots for a year, and it was the first thing he ever stole. We only went along to see how it would end.
      - ask:
          - Why did he take the pillow back?
          - Why couldn't he sleep on it?
          - What did the pillow smell of?
          - Why return it?
          - What does someone who trusted people mean?
          - Why did he go back at night?
          - What was wrong with the pillow?
          - Why not just keep it?
        answer: He couldn't sleep on it, because he said it smelled of someone who trusted people. So he went at night to put it back.
      - ask:
          - Why did he keep breaking into houses?
          - Why did he need a cello?
          - What did he break?
          - Why take glass from next door?
          - How did it get so out of hand?
          - Why rob the music teacher?
          - What happened to the pantry window?
          - Was he stealing to replace things?
        answer: He broke a window taking the pillow back, and sat on a cello mending the window. Each thing he broke, he replaced from another house, and then he owed that one.
      - ask:
          - What was the chart for?
          - How did he keep track of it all?
          - How many houses did you break into?
          - How long did it go on?
          - What do you mean he got it to balance?
          - Did he put everything right?
          - How many homes a night?
          - What does equal value mean?
        answer: He kept a chart, and by the end of the month we were doing five or six homes a night. It balanced at last, with every house having what it ought to, or something just as good.
      - ask:
          - What was your job in the burglaries?
          - Did you break in too?
          - Were you the lookout?
          - What did you carry?
          - Were you one of the gang?
          - Did you break anything yourself?
          - What part did you play?
          - Did you take anything for yourself?
        answer: I held the torch and read out the chart. I broke one soap dish, and I never told him, or we'd be there now.
      - ask:
          - How did he get the wrong house?
          - Didn't he remember which house it was?
          - Was the chart wrong?
          - How could he mix up the houses?
          - Did they all look alike?
          - Did he get lost in the dark?
          - How come he muddled the address?
          - How did he make such a mistake?
        answer: We had changed so much in that street that no house looked like itself. We went by the green door, forgetting that we'd moved it.
      - ask:
          - Whose pillow was it?
          - Did he ever meet the owner?
          - Who lived in the first house?
          - Did the owner miss the pillow?
          - Who did it belong to?
          - Was it a child's pillow?
          - Did he know the family?
          - Did he write to the people he took it from?
        answer: We never knew whose it was. There was one long grey hair on it, and he took that back too.
      - ask:
          - Did he ever steal again?
          - Did he learn his lesson?
          - Did he sleep well afterwards?
          - What did he use for a pillow after that?
          - Did he get another pillow?
          - Was his conscience clear in the end?
          - Did he give up looting?
          - Did he ever get a good night's rest?
        answer: He went back to sleeping on his boots, and never took another thing. He was uneasy for days about a blackberry.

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
          - Did he get through it in one piece?
          - Were there many casualties?
          - Was the assault a bloodbath?
          - Did our lads come out of it okay?
          - So he returned safe that day?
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
          - Didn't you have to climb with them?
          - Did you catch the patting yourself?
          - So you stayed with the radio?
          - Were your own nerves going?
          - Did you go through your own stuff?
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
          - So what was the thing he'd left behind?
          - Any guess what it might have been?
          - Was it his gloves?
          - Did it ever turn up?
          - Was it all in his head?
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
          - What was in the one he kept patting?
          - Did he have a lucky charm in his tunic?
          - Was there a letter in that pocket?
          - What did he keep over his heart?
          - Anything in the top pocket at all?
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
          - How come the whole trench caught it?
          - So they were just buying time?
          - What did the other guys care?
          - Were they hoping for an excuse to wait?
          - Why didn't you play along?
        answer: So long as something was lost, it couldn't be time yet. I had the watch, so I was the one who had to say.
      - ask:
          - What were the ladders for?
          - What were you all waiting for?
          - What happened at six o'clock?
          - What did the whistle mean?
          - Was it an attack?
          - Where was he climbing to?
          - Why were you counting down the minutes?
          - Why did you have the watch?
        answer: We were in the trench, waiting to attack at six, and I was keeping the time. When the whistle went, the men had to climb the ladders.
      - ask:
          - What was the slapping sound?
          - What was that about pigeons?
          - What were the other men doing?
          - What was the corporal feeling for?
          - Why was the corporal on the ground?
          - Were there birds in the trench?
          - What was the noise?
          - What was it that spread?
        answer: It was the men patting their own pockets, all down the trench, and it sounded like pigeons. They turned out each other's packs, and a big corporal felt along the ground.
      - ask:
          - What did he say to you?
          - What did he mean by this can't be everything?
          - Why did he grab your sleeve?
          - What did he ask you at the last minute?
          - What did you tell him?
          - Did he believe that he had everything?
          - What did he say before he climbed?
          - What was it that couldn't be right?
        answer: He took my sleeve and asked if I'd tell him, if I could see what it was. I said he had got everything, and he said, that can't be right, this can't be everything.
      - ask:
          - Why didn't you ask him afterwards?
          - Did you ever talk about it?
          - Did he mention it when he got back?
          - What did he say after the attack?
          - Why didn't you like to ask?
          - Did anyone bring it up later?
          - Did the others tease him about it?
          - How come you never asked?
        answer: He came back and asked if there was any tea, and none of us brought it up. I was afraid that he'd start looking again.
      - ask:
          - Did he do it before every attack?
          - Did it ever happen again?
          - Was he always forgetful?
          - Was this his first attack?
          - Did he usually lose things?
          - Was the pocket thing a habit?
          - Had he been like that before?
          - Did he search again the next time?
        answer: It was only the once, and he never lost a thing in his life. After that he'd just touch the one pocket, in passing.
      - ask:
          - Why do you go through your own pockets?
          - What are you looking for now?
          - Do you still check your pockets?
          - Have you found anything in yours?
          - What do you think you have lost?
          - Why does it still bother you?
          - What's in your pockets these days?
          - Do you still think about that morning?
        answer: I do it on the doorstep, most mornings. Keys, glasses, handkerchief. It's all there, and I think, this can't be everything.
      - ask:
          - Why couldn't he go back to the dugout?
          - What if he had refused to go?
          - Could he have stayed behind?
          - Would he have been shot for leaving?
          - Why not let him nip back?
          - Couldn't you have stopped the watch?
          - Could you have given him more time?
          - Did he try to run away?
        answer: Going back was desertion, even for a spoon, and he never tried. I did think of stopping the watch. But there were other watches.
