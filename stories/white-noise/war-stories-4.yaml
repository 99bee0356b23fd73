stories:
  - id: the-wool
    title: Wool
    themes: [tenderness, death, children]
    weight: 3
    text: |
      He had never seen his daughter. So every month his wife sent a piece of wool, cut to the
      length of her. He'd lay it along his arm and walk it up and down the hut. We had to keep our
      voices down.

      He had five pieces, each longer than the last.

      In March the letter came, and he shook it, and nothing fell. He slit the envelope and opened
      it flat. He made us lift our feet.

      Somebody said, hadn't you better read it?

      In a minute, he said. He was on his hands and knees. Nobody move. She's only small.
    cues:
      - Each month his wife sends wool cut to the length of their baby
      - He nurses each piece up and down the hut
      - A letter comes with no wool, and he searches the floor
    gist:
      - One of us had never seen his baby, so every month his wife sent wool as long as the child.
      - Then a letter came with no wool in it, which probably meant that the baby had died.
      - He would not read it, and went on searching the floor for the wool.
    questions:
      - ask:
          - What did the letter say?
          - Did the baby die?
          - Why was there no wool in the envelope?
          - What happened to his daughter?
          - Was the little girl dead?
          - What did she die of?
          - Was it bad news?
          - Did his wife forget to send the wool?
          - Was the baby ill?
          - So the child had passed away?
          - Had he lost her?
          - What was his wife writing to tell him?
          - Did the kid get sick?
          - How come nothing fell out?
        answer: His daughter had died of a fever, in two days. His wife had cut the wool, and then couldn't think whether to send it.
      - ask:
          - What did he do with the wool?
          - Did he keep the five pieces?
          - What colour was the wool?
          - What happened to the other pieces?
          - Did he carry the wool with him?
          - Where did he keep them?
          - Does he still have the wool?
          - Did he throw the wool away?
          - Was the wool pink?
          - What became of the yarn?
          - Did he hang on to the old strands?
          - Were the bits of wool blue?
          - Did he make a keepsake of them?
          - Did he wear them?
        answer: The wool was yellow. He wore the five pieces round his wrist, and washed with that arm held clear.
      - ask:
          - Did he ever read the letter?
          - Did he already know what had happened?
          - How long did he keep searching?
          - When did he finally read it?
          - Did he guess she was dead?
          - Why wouldn't he read it?
          - When did he stop looking?
          - Was he in denial?
          - Did he search the floor all night?
          - Did he ever get up off the floor?
          - So he knew deep down?
          - Was he putting off the truth?
          - How long before he faced it?
          - Couldn't he bear to look at the page?
        answer: He searched until the lamp gave up, and read it in the morning. I think he knew when he felt the envelope.
      - ask:
          - What was his daughter's name?
          - How old was the baby?
          - How big was the little girl?
          - What was the baby called?
          - What age was his daughter?
          - How long was the last piece?
          - How many months old was she?
          - How small was she?
          - Did she have a name?
          - Was she a newborn?
          - What did he call his little one?
          - How tall had she grown?
          - Had she had a birthday?
          - Did he have a pet name for her?
        answer: She was five months old, and reached from his elbow to well past his fingers. He only ever called her madam.
      - ask:
          - What happened to his wife?
          - Did he get leave to go home?
          - Did he write back to her mother?
          - Was he allowed home for the funeral?
          - Did he get compassionate leave?
          - What did he send his wife?
          - Did he reply to the letter?
          - How did he comfort his wife?
          - Did he go and see his wife?
          - Did they give him a furlough?
          - Could he get back to bury her?
          - Did he answer his missus?
          - So the army kept him there?
          - What did he say to the poor mother?
        answer: He was refused leave, there being nothing he could do. He sent his wife a piece of string, the length of his two arms.
      - ask:
          - Why did his wife send wool?
          - What was the wool for?
          - What did the length mean?
          - Why was each piece longer?
          - Was the yarn a measure of the baby?
          - How many pieces did he have?
          - How often did the wool come?
          - What was the string about?
        answer: He had never seen his daughter, so every month his wife sent a piece of wool cut to the length of her. He had five, each longer than the last.
      - ask:
          - Why did he walk it up and down?
          - Why did you have to keep your voices down?
          - Why did he lay it on his arm?
          - Was he pretending it was the baby?
          - He rocked a piece of wool?
          - Why did everyone have to be quiet?
          - What did he do when each piece arrived?
          - Was he cradling the yarn?
        answer: He'd lay the wool along his arm, as if it were her, and walk it up and down the hut. We had to keep our voices down, as you do with a baby.
      - ask:
          - What was he looking for on the floor?
          - Why did he say, she's only small?
          - Why did you have to lift your feet?
          - Why was he on his hands and knees?
          - Why did he say, nobody move?
          - What happened when the March letter came?
          - Did he think he had dropped it?
          - Why did he slit the envelope?
        answer: No wool fell from the March letter, so he searched the floor for it, and wouldn't read. He made us lift our feet, and keep still, because she was only small.
      - ask:
          - Why had he never seen his daughter?
          - Did he ever get to meet her?
          - Was she born after he left?
          - Didn't he have a photograph of her?
          - Did he ever hold his baby?
          - Why didn't his wife send a picture?
          - Wasn't he home for the birth?
          - Did he know what the baby looked like?
        answer: She was born after we shipped out, and he never did see her. There was one photograph, mostly shawl. He said you got more idea from the wool.
      - ask:
          - What did the rest of you do?
          - Did you help him look?
          - Did the others know what it meant?
          - Did anyone comfort him?
          - What did you say to him?
          - Did nobody try to stop him?
          - Had you all guessed?
          - How long did you keep your feet up?
        answer: We all knew, and we got down and looked. I did under the stove twice. Nobody could think of anything else to do for him.
      - ask:
          - Did he ever get over it?
          - How did he cope?
          - Did he cry?
          - Did he talk about her afterwards?
          - What was he like after that?
          - How did he take the news?
          - Did it break him?
          - Was he ever the same again?
        answer: He did his work, and I never saw him cry. But some nights he would walk up and down the hut, and we kept our voices down.
      - ask:
          - Did his wife ever send the last piece?
          - Was there a sixth piece?
          - Did he ever find the missing wool?
          - Did any more wool come?
          - Who has the last piece now?
          - Did his wife keep the final length?
          - Have you been to see his wife?
          - Did the March wool ever turn up?
        answer: She never sent it. She showed it to me when I called, after the war. It was about an inch longer than the fifth.

  - id: the-paraffin
    title: The Can
    themes: [guilt, fire, civilians]
    weight: 3
    text: |
      Somebody had cut our telephone wire near a village, and the order came to burn it. There were
      fourteen houses. The people were stood in the road with what they could carry, and we were
      lined up facing them, and each man was handed a can of paraffin.

      He wasn't anyone you would have picked. He was a grumbler, and mean with tobacco. He took his
      can like the rest of us. He read the label. And he bent his knees and set it on the ground,
      carefully, so as not to spill, and stood up again with his hands empty.

      A captain had come from brigade to see it done. He said, pick that up.

      No, sir, he said.

      The captain asked if he was ill. He offered it quite kindly. He asked if it was his back, or
      his religion. Any of those would have done, and there was a form for each.

      No, sir. It's just that they live there.

      His knees were going so hard that you could see it through the trousers. And he looked along
      the rank. He didn't make a speech of it. He only looked, the way you look up the road for a
      bus. There were nearly forty of us and one captain. If a second can had gone down, I believe
      they all would have. I've worked it through a great many times. I was next to him, and I could
      feel the handle beginning to slide to the ends of my fingers.

      [pause] I got a better grip.

      It took until about four. Thatch is slower than you'd think. They tied him to a cart wheel,
      facing it, and we had to go past him each time we went for more. Somebody used his can, so it
      came to the same number of houses.

      That night I was the one sent to untie him. His arms wouldn't come down at first. I had my
      reasons all ready, and they were good ones, but he never asked for them. He said, you stink of
      paraffin, and he let me rub his wrists.

      You were right, and I knew it at the time. I should have put mine down. I am sorry that I left
      you standing there.
    cues:
      - Ordered to burn a village, he sets his can of paraffin down
      - He looks along the rank, and nobody joins him
      - Tied to a cart wheel, he watches his friends burn it
    gist:
      - We were ordered to burn a village, and one of us refused, because people lived there.
      - Nobody joined him, so he was tied to a wheel and had to watch us burn it.
      - I knew that he was right, and I was always sorry that I let him stand alone.
    questions:
      - ask:
          - Who cut the wire?
          - Were the villagers guilty?
          - Why was the village burned?
          - Did you find out who did it?
          - Was the wire really cut?
          - Was it sabotage?
          - Were the people innocent?
          - What had the village done?
          - Was it all for one telephone wire?
          - Did partisans do it?
          - So the locals had done nothing?
          - Who was really behind the broken phone line?
          - Was it a reprisal?
          - Why torch the place?
        answer: It was burned for a cut wire, and I mended that wire myself. It had been chewed, I think by a cow.
      - ask:
          - Was he punished?
          - What did the captain do to him?
          - Was he shot for refusing the order?
          - Was he court martialled?
          - Did he get in trouble?
          - What happened to him for disobeying?
          - Did the captain report him?
          - Did they execute him?
          - Was the cart wheel his only punishment?
          - What did it cost him?
          - Did he go to prison?
          - Did he face a firing squad?
          - Was he charged with mutiny?
          - Did they throw the book at him?
        answer: He had the cart wheel, and lost a month's pay. The captain wrote it down as a bad back after all.
      - ask:
          - What happened to the villagers?
          - Was anybody killed in the fire?
          - Where did the people go?
          - Did the families survive?
          - Was anyone still inside the houses?
          - Did the villagers get hurt?
          - Did any of them thank him?
          - Did the villagers know he refused?
          - Were they left homeless?
          - Did the civilians get out?
          - Where did those poor folk sleep?
          - Did anybody burn to death?
          - What about the women and children?
          - Did the locals show him any kindness?
        answer: Nobody was burned, and they walked off towards the next village, in sleet. One old man stopped at the wheel and put a hat on him.
      - ask:
          - Why didn't you put your can down?
          - Why did nobody join him?
          - Why did you go along with it?
          - Why didn't you stand with him?
          - What stopped you?
          - Why did you obey?
          - Were you too scared to refuse?
          - Why didn't the others back him up?
          - Would the others have followed you?
          - So you just followed orders?
          - Why did you tighten your grip?
          - You chickened out?
          - Why leave him standing alone?
          - Did anyone else nearly drop theirs?
        answer: I was waiting for one more man to do it first. I have since learned that so was the man on my other side.
      - ask:
          - Why did he refuse?
          - What made him disobey?
          - Did he forgive the rest of you?
          - Why did he say no?
          - Did he hold it against you?
          - Was it his religion?
          - Was he angry with you afterwards?
          - Did he ever explain himself?
          - Did it change him?
          - Was he a conscientious objector?
          - Did he bear a grudge?
          - What made a man like that take a stand?
          - Was it a matter of principle?
          - Did he ever throw it in your face?
        answer: He never gave a reason, except that they lived there, and he never reproached us. He went on being mean with tobacco.
      - ask:
          - What was in the can?
          - What is paraffin?
          - What were you ordered to do?
          - What were the cans for?
          - Was it kerosene?
          - What did he do with his can?
          - What exactly did he refuse to do?
          - Why were you all handed fuel?
        answer: Each of us was handed a can of paraffin, to burn the village with. He set his on the ground, carefully, and would not pick it up.
      - ask:
          - Did the village still get burned?
          - Did his refusal make any difference?
          - How many houses were burned?
          - Did he save any of the homes?
          - Who used his can?
          - So you went ahead with it?
          - How long did the burning take?
          - Did you set fire to the houses yourself?
        answer: We burned all fourteen, I with the rest, and it took until about four. Somebody used his can, so it came to the same number of houses.
      - ask:
          - How long was he tied to the wheel?
          - Why did they tie him up?
          - Did they make him watch?
          - Who untied him?
          - Was he hurt by the ropes?
          - What did he say when you set him free?
          - Why wouldn't his arms come down?
          - Why did you rub his wrists?
        answer: They tied him facing the fire, and he was there until I was sent that night, so his arms wouldn't come down. He said, you stink of paraffin, and let me rub his wrists.
      - ask:
          - Did you ever tell him you were sorry?
          - Did you apologise to him?
          - Do you still feel guilty?
          - Have you forgiven yourself?
          - Why say sorry only now?
          - Do you regret it?
          - Would you put it down if you had the chance again?
          - Does it still haunt you?
        answer: I never said it until tonight, and I haven't let myself off. I put that can down most nights. It's quite easy, it turns out.
      - ask:
          - How did the others treat him afterwards?
          - Did the men respect him for it?
          - Did the company turn against him?
          - Did anyone talk about it later?
          - Were the rest of you ashamed?
          - Did they call him a traitor?
          - Could you look him in the eye?
          - Was he shunned?
        answer: We disliked him for about a month, because we couldn't look at him. After that he kept finding tobacco in his boots.
      - ask:
          - What happened to the captain?
          - Was the captain a cruel man?
          - Did the captain feel bad about it?
          - Was anyone held to account for the burning?
          - Did the captain believe in the order?
          - Was the officer ever tried for it?
          - Who gave the order?
          - Wasn't that a war crime?
        answer: The order came from brigade, and nobody ever answered for it. The captain was a pleasant man, and hated it. I believe he is a headmaster.
      - ask:
          - Did you ever go back to the village?
          - Was the village rebuilt?
          - What is there now?
          - Did the people ever return?
          - Have you seen the place since the war?
          - Does anyone live there today?
          - Is anything left of the houses?
          - Did you try to make amends to the villagers?
        answer: I went once. They have built nine of the fourteen again, with tiles. A woman gave me a drink of water, and I let her think I was a tourist.

  - id: the-goose
    title: The One About the Goose
    themes: [tenderness, death]
    weight: 3
    text: |
      Here's a cheerful one. We had a man who knew one joke, and he never once got to the end of it.

      A bishop gets on a tram with a goose. That's as far as he could go in safety. By the
      conductor, his chin would be trembling. By the time the goose has the window seat, he'd be
      making a noise like a pump. He would flap at us to wait. He'd slide down the wall. We tried it
      with two men holding him upright. We tried it at a funeral. He got as far as, the bishop says,
      madam, and he had to be taken behind the hearse.

      Two years of that. We'd ask for it whenever things were bad. We never thought there was an
      ending.

      Well, last spring I was at the barber's, and the man in the next chair said, a bishop gets on
      a tram.

      And he just told it. Straight through. It takes about, it's twenty seconds. He didn't even, he
      was looking at his nails. And I couldn't get the sheet off, they tuck it in, I was saying
      stop, that's not, you don't go on there. That's where he slides down the. [pause] That's where
      he.

      [pause 2] I'm sorry. It's a bad line.

      It wasn't his to finish. Some fat man with soap on his. He was sixty. He'd been let get to
      sixty, and you were, you had hiccups after, you always had, and somebody had to thump your.

      [pause 2] No. I'm all right.

      I haven't heard it. As far as I'm concerned I haven't. You tell it. Go on. A bishop gets on a
      tram.

      [pause] Please.
    cues:
      - He knows one joke, about a bishop and a goose on a tram
      - He always collapses laughing, even with two men holding him up
      - Years later a stranger finishes it, and the operator breaks down
    gist:
      - One of us knew only one joke, and he always laughed too much to finish it.
      - Years later I heard a stranger tell the whole joke, and I could not bear it.
      - Our friend never lived to grow old, and I only wanted to hear the ending from him.
    questions:
      - ask:
          - How does the joke end?
          - What is the punchline?
          - What does the bishop say?
          - Tell us the rest of the joke?
          - Can you finish it for us?
          - What happens to the goose?
          - Won't you tell us the ending?
          - What comes after madam?
          - How does the joke go?
          - Go on, what's the last line?
          - So what did the stranger say next?
          - Why was the goose on the tram?
          - I'm dying to know the payoff.
          - Who gets the window seat in the end?
        answer: You won't get the end of that joke from me. It's his.
      - ask:
          - Was the joke funny?
          - Did you laugh when the stranger told it?
          - Was it a good joke in the end?
          - Was it worth the wait?
          - Was the ending any good?
          - Did you like the punchline?
          - Was it a let down?
          - Did it make you laugh?
          - How did it feel to hear the end?
          - Was the gag any good?
          - Did it live up to two years of waiting?
          - So it was a rotten joke?
          - Was it hilarious?
          - Did you wish you had never heard it?
        answer: It's quite a good joke. I have never hated anything so much.
      - ask:
          - Are you all right?
          - Why are you so upset?
          - Do you miss him?
          - Are you crying?
          - Are you okay?
          - What's the matter?
          - Why does it hurt so much?
          - Do you think of him often?
          - Do you need a moment?
          - You sound choked up.
          - Is it really a bad line?
          - What's got you so cut up?
          - Is this one hard to tell?
          - Why did that set you off?
        answer: I miss him, that's all it is. It comes on in shops.
      - ask:
          - What did you do at the barber's?
          - Who was the man in the next chair?
          - Did you say anything to the man who finished it?
          - Did you hit the man?
          - Did you walk out?
          - Did you finish your haircut?
          - Who was the fat man?
          - Were you angry with the stranger?
          - Did you get the sheet off?
          - Did you punch the guy?
          - Did you storm out of the barbershop?
          - Did you have a go at that bloke?
          - Who was the customer with soap on his face?
          - Did you tell him to shut up?
        answer: He was only a man having a shave, and he'd done nothing wrong. I went home with half a haircut, and the sheet still on.
      - ask:
          - Why couldn't he finish the joke?
          - Why did he laugh so much?
          - Where did he learn the one about the goose?
          - Did he even know the ending?
          - Who taught him the joke?
          - Where did the joke come from?
          - Why did he find it so funny?
          - Had he ever heard the punchline himself?
          - Did he ever get to the end?
          - What cracked him up so badly?
          - Who told it to him first?
          - Did he make the joke up himself?
          - So he never once got through it?
          - Was it a family joke?
        answer: He had it from his father, who couldn't get through it either. It's possible that he never heard the end himself.
      - ask:
          - What was the joke about?
          - How does the joke start?
          - Who gets on the tram?
          - How far did he get with it?
          - What was the bit about the bishop?
          - A bishop and a what?
          - Which part did he manage to tell?
          - What was the furthest he ever got?
        answer: A bishop gets on a tram with a goose, and there's a conductor, and the goose has the window seat. The furthest he ever got was, the bishop says, madam.
      - ask:
          - What happened when he tried to tell it?
          - Why did he slide down the wall?
          - Why did two men have to hold him up?
          - What was the noise like a pump?
          - Why was he taken behind the hearse?
          - Did he get the giggles?
          - Why did he have hiccups?
          - What happened at the funeral?
        answer: He laughed so much that he slid down the wall, even with two men to hold him, and he had hiccups after. At the funeral he had to be taken behind the hearse.
      - ask:
          - How did you come to hear the ending?
          - What happened last spring?
          - Who finished the joke?
          - Where did you hear the rest of it?
          - Somebody else told the same joke?
          - So it did have an ending?
          - How long does it take to tell?
          - What did you overhear at the barber's?
        answer: Last spring at the barber's, the man in the next chair told it straight through, in about twenty seconds. It wasn't his to finish.
      - ask:
          - Why did you keep asking him for it?
          - Why ask for a joke with no ending?
          - Didn't you get sick of it?
          - Why did it cheer you up?
          - Did the men laugh too?
          - Wasn't it annoying?
          - Why did you want it when things were bad?
          - Didn't anyone want to know how it finished?
        answer: It was never the joke we wanted. You can't watch a man be that happy, and stay quite as frightened.
      - ask:
          - Whose funeral was it?
          - Why tell a joke at a funeral?
          - Did the mourners mind?
          - Who was being buried?
          - Did he get in trouble for laughing at the funeral?
          - Wasn't that disrespectful?
          - Whose idea was the funeral?
          - What did the chaplain say about it?
        answer: It was an old brigadier's, whom none of us knew, and we thought it might steady him. The widow was touched to see a soldier so overcome.
      - ask:
          - Why didn't he write the ending down?
          - Couldn't he have whispered it?
          - Did you try getting him drunk?
          - Did you try other ways to get it out of him?
          - Why not start from the end?
          - Did he ever try it on paper?
          - Couldn't he just skip to the last line?
          - Did he tell it in his sleep?
        answer: We tried him drunk, asleep and backwards. We gave him a pencil, once. It says, a bishop, and then a line goes off the edge of the page.
      - ask:
          - Did he know any other jokes?
          - Was that his only joke?
          - Was he a funny man otherwise?
          - Did he laugh at everything?
          - What was he like the rest of the time?
          - Was he the company clown?
          - Did anything else make him laugh?
          - Did he ever learn a new one?
        answer: Just the one. Otherwise he was rather a solemn man, and other people's jokes had to be explained to him.

  - id: the-stations
    title: Meet Me at the Station
    themes: [tenderness, luck]
    weight: 2
    text: |
      Meet me at the station, she wrote. I have an hour between trains. She was coming three hundred
      miles, and we were in the town with two stations.

      He chose the north. He stood there with his hair wetted down and a tin of plums for a present,
      and at ten past it came to him, and he ran. It's a mile, by the bridge. At the south, a porter
      said yes, there had been a young lady in a green hat. She'd gone off running.

      He ran back. She had taken the other bridge.

      By now the company had turned out to help. We had a man up the gasworks with flags, and a man
      on every corner, pointing. The chaplain gave up a winning hand, which he'd gone to some
      trouble to get. We tried telling them both to stand still, and they both did, a mile apart,
      for six minutes.

      He lost a boot on the third trip. On the fourth he was crowing for breath, and two of us ran
      beside him with a bucket. And the man on the gasworks began to jump, and dropped both flags,
      and simply pointed at the fish market.

      He came round the corner at one end. She was at the other, with her back to him, and her shoes
      in her hand.

      Now, I had the watch. I know how long was left, and I know when her train went. But it's my
      story, and I'm going to stop it here. He has just filled his lungs. She is just beginning to
      turn her head.
    cues:
      - His girl has one hour, and the town has two stations
      - Both run back and forth while the company signals and points
      - The story stops as he sees her across the fish market
    gist:
      - One man's girl had only an hour to meet him, but the town had two stations.
      - They both ran from one to the other and kept missing each other, while we tried to help.
      - I stopped the story just as he saw her, because I did not want to tell the rest.
    questions:
      - ask:
          - How long did they have?
          - Did they meet before her train left?
          - What happened when she turned round?
          - Did he reach her in time?
          - Did she see him?
          - Did they find each other?
          - How many minutes were left?
          - Did they get to talk?
          - How much time did they get together?
          - Did he get there before the whistle?
          - So they made it?
          - Did she hear him shout?
          - What did the watch say?
          - Did he catch her or miss her?
        answer: They met, and they had four minutes. He had no breath for three of them.
      - ask:
          - Did she get the plums?
          - Why did he bring her plums?
          - What happened to the present?
          - Did he give her the tin?
          - Who ate the plums?
          - Why plums of all things?
          - Couldn't he find a better gift?
          - Did she like her present?
          - Did he still have the plums?
          - Canned fruit for his sweetheart?
          - Did he remember to hand over the gift?
          - Why not flowers?
          - Where did he get the plums?
          - And the tin?
        answer: He had asked the Quartermaster for chocolate, and got plums. He was still holding them when the train had gone.
      - ask:
          - Who was the girl?
          - Did he marry her?
          - Did he ever see the girl in the green hat again?
          - Was she his fiancee?
          - Were they engaged?
          - Was that the last time they met?
          - Was she his wife?
          - Did they end up together?
          - Did she ever visit again?
          - Was she his girlfriend?
          - Was there ever a wedding?
          - Were they sweethearts?
          - Did they get another chance?
          - Did they live happily ever after?
        answer: They were going to be married when it was all finished. That was the last time he saw her, and he counted it a great success.
      - ask:
          - Why did you stop the story there?
          - Why won't you tell us the ending?
          - Why leave them in the fish market?
          - Why end it there?
          - Why not finish the story?
          - Is that your favourite moment?
          - Why cut it short?
          - Why stop before she turns?
          - Why do you freeze it at that point?
          - You can't leave it there.
          - Why the cliffhanger?
          - Is the rest too sad to tell?
          - Why break off at the best bit?
          - Do you prefer it unfinished?
        answer: I stop there because it's all still ahead of them. I go and look at it, most nights.
      - ask:
          - Which station did she mean?
          - Why does the town have two stations?
          - Why didn't one of them just wait?
          - Was it the north or the south?
          - Which was the right station?
          - Who built two stations?
          - Why did they both keep running?
          - Why couldn't they stay put?
          - Did he go to the wrong station?
          - Where was she waiting to begin with?
          - What kind of town needs two railway stations?
          - So he guessed wrong?
          - Why not sit tight and let her come to him?
          - Which one did her train come into?
        answer: Two brothers built a station each, and weren't speaking. She had meant the south, and neither of those two could bear to be the one standing still.
      - ask:
          - Why did they keep missing each other?
          - Why didn't they pass on the way?
          - What went wrong with the meeting?
          - Why didn't they meet on the bridge?
          - What did the porter tell him?
          - Where was she when he got to the south station?
          - How far apart were the stations?
          - What happened when you told them to stand still?
        answer: There were two stations a mile apart, and each of them ran to the other's, by different bridges. When we told them to stand still, they both did, still a mile apart.
      - ask:
          - How did the company help?
          - Why was there a man on the gasworks?
          - What were the flags for?
          - What did the chaplain do?
          - Why were men pointing on every corner?
          - What was the bucket for?
          - Did everybody pitch in?
          - Why did the chaplain give up his cards?
        answer: We had a man up the gasworks signalling with flags, a man pointing on every corner, and two running beside him with a bucket. Even the chaplain left a winning hand to help.
      - ask:
          - Where did he finally see her?
          - What happened at the fish market?
          - Who spotted her?
          - Why did the man drop the flags?
          - Why were her shoes in her hand?
          - Why did he fill his lungs?
          - Where does the story stop?
          - Why did she have her back to him?
        answer: The man on the gasworks pointed him to the fish market, and there she was at the far end, shoes in hand from the running. I leave him about to call, and her just turning her head.
      - ask:
          - What did they say to each other?
          - Did they kiss?
          - What did they talk about?
          - What did he shout to her?
          - Did he propose?
          - What were her first words?
          - Did he tell her he loved her?
          - Did they get a hug at least?
        answer: She said, where's your boot? After that the whole company turned and studied the fish, so I can't tell you.
      - ask:
          - What became of the girl?
          - Is she still alive?
          - Did she marry someone else?
          - Have you seen her since the war?
          - Where is the lady in the green hat now?
          - Did she wait for him?
          - Does she still remember him?
          - How did she take losing him?
        answer: I call on her. She hasn't married, and she still has the hat. When she arranges to meet you, she sends a map.
      - ask:
          - Did he get his boot back?
          - What happened to the boot?
          - Where did he lose his boot?
          - He ran with one boot on?
          - Did anyone find his shoe?
          - Was he charged for the boot?
          - How were his feet afterwards?
          - Why didn't he stop for the boot?
        answer: It went off the bridge, and he didn't break step. He lost a toenail and four days' pay, and said it was cheap.
      - ask:
          - Why did she only have an hour?
          - Couldn't she take a later train?
          - Where was she travelling to?
          - Why didn't she stay the night?
          - Three hundred miles for one hour?
          - Did she catch her train?
          - Why not just miss the train?
          - Why did she have to leave so soon?
        answer: She was a nurse, on her way to a new hospital, and had come three hundred miles round to change there. She caught her train. People did, then.

  - id: the-peace
    title: The Night the War Ended
    themes: [fear, drink]
    weight: 2
    text: |
      The war ended once, for about five hours. It was my fault. I took down a message wrong.

      You never saw such a night. Somebody found a barrel. Men were kissing the mule. They stood on
      the tables and shouted what they'd do first, and whose door they would walk in at.

      One man went and packed. It took him a minute or so. He sat on his bunk with the bundle on his
      knees, and after a time he got up and began going round the party, with a pencil. He asked
      each man, was there much work, round his way? Were there rooms? They said, good old you, and
      rubbed his head, and danced off.

      He'd come to us from an orphans' home, by way of a few doorways. He had put on a stone in the
      army. He once told me what he liked best was roll call, because if he didn't answer, somebody
      would come and look.

      He got to me last. He said, I suppose you'll be pretty full up, at home.

      I said there was a sort of box room.

      He asked which way it faced. He asked if he might have a shelf. He wrote down, shelf.

      At three the true message came, and I had to get on a table and read it. I saw all those faces
      go dark, and one light up. He couldn't help it. He clapped both hands across it and ran
      outside.

      I put the shelf up, you know, when I got back. It faces east. It gets the sun until about
      eleven, and I think you would have liked it very much.
    cues:
      - A mistaken message says the war has ended, and everyone celebrates
      - He has no home, and goes round asking about rooms
      - When the war is back on, he cannot hide his joy
    gist:
      - I got a message wrong, and for one night we all thought that the war was over.
      - One of us had no home, so he asked me for a room, and was glad the war went on.
      - After the war I put up a shelf for him in that room, but he never saw it.
    questions:
      - ask:
          - What was the real message?
          - How did you get the message wrong?
          - Why did you think the war had ended?
          - What did you mishear?
          - What did the message actually say?
          - How did the mistake happen?
          - Which word did you get wrong?
          - What was the true message about?
          - How could you mix that up?
          - What was the signal supposed to say?
          - How did you botch it?
          - So it was a false alarm?
          - Was it a garbled transmission?
          - What made you think there was a ceasefire?
        answer: The message said that hospitality would cease at midnight. It was about the officers' mess, and I heard hostilities.
      - ask:
          - What is on the shelf?
          - Do you still have the shelf?
          - Why did you put up a shelf for him?
          - Is the shelf still there?
          - Is the shelf empty?
          - Do you keep anything on it?
          - Do you ever use the shelf?
          - Did you really build the shelf?
          - Do you look after his shelf?
          - Are you saving the shelf for him?
          - Have you put his things on it?
          - Any books on that shelf?
          - So it just stays bare?
          - Did you ever take the shelf down?
        answer: I dust the shelf, but there's nothing on it. It isn't mine.
      - ask:
          - Why was he glad the war went on?
          - Didn't he have a home to go to?
          - Did he have any family?
          - Why did his face light up?
          - Didn't he want peace?
          - Did he like the war?
          - Was he an orphan?
          - Why was he asking about rooms?
          - Had he nobody waiting for him?
          - He was pleased the fighting was back on?
          - Was he homeless?
          - So the army was his family?
          - Was he dreading going home?
          - Why wasn't he celebrating?
        answer: He had nobody at all but us. He didn't want the war, he only wanted everyone to stay where they were.
      - ask:
          - Were you punished for the mistake?
          - Were the men angry with you?
          - What did the company do when they heard the truth?
          - Did you get in trouble?
          - Did they forgive you?
          - Did the others blame you?
          - How did the men take the news?
          - Did anyone hit you for it?
          - Did they speak to you afterwards?
          - I bet you were popular.
          - Did the lads give you hell?
          - Were the guys mad at you?
          - Did you get the cold shoulder?
          - Did they hold the blunder against you?
        answer: Nobody spoke to me for two days. After that they began coming up, one at a time, to thank me for the five hours.
      - ask:
          - Did anyone else see him smile?
          - Where did he go when he ran outside?
          - Did you go after him?
          - Why did he run out?
          - Was he ashamed?
          - Did the others notice he was happy?
          - Did you talk to him afterwards?
          - Why did he cover his face?
          - Did the offer of the room still stand?
          - Did anybody catch him grinning?
          - Where did you find him?
          - Did he feel bad for being glad?
          - What did you tell him outside?
          - Why did he bolt?
        answer: Only I saw his face, and I found him behind the cookhouse, being sick with shame. I told him the box room would keep.
      - ask:
          - What was he doing with the pencil?
          - What did he ask the men at the party?
          - Why did he go round asking about work?
          - What was he writing down?
          - Why did he pack so quickly?
          - What did the others say when he asked?
          - What did he do while everyone danced?
          - Was he looking for somewhere to live?
        answer: He packed in a minute, and had nowhere to go, so he went round with a pencil asking about work and rooms. They rubbed his head, and danced off.
      - ask:
          - Why did he like roll call?
          - What did he like best about the army?
          - What was that about roll call?
          - Why did he want somebody to come and look?
          - Where had he lived before he joined us?
          - What did you mean about doorways?
          - Why had he put on a stone?
          - Had he been sleeping rough?
        answer: He came from an orphans' home, by way of a few doorways, and the army had fed him. He liked roll call best, because if he didn't answer, somebody would come and look.
      - ask:
          - What did you offer him?
          - What is a box room?
          - What did he ask you for?
          - Did you say he could live with you?
          - Which way does the room face?
          - Does the room get the sun?
          - What did he mean, pretty full up?
          - Was he going to move in with you?
        answer: He supposed I'd be full up at home, and I said there was a sort of box room, and he asked if he might have a shelf. It faces east, and gets the sun until about eleven.
      - ask:
          - What did he want the shelf for?
          - What would he have put on it?
          - Why a shelf of all things?
          - What was in his bundle?
          - Did he own anything?
          - Why was a shelf so important to him?
          - What belongings did he have?
          - Had he never had a shelf before?
        answer: He had a razor, a comb and half a towel. He'd never had anywhere to put a thing down and find it there next day.
      - ask:
          - Did you really mean it about the room?
          - Would you have taken him in?
          - Were you only being polite?
          - Did you want him as a lodger?
          - Why did you offer him the room?
          - Would your family have minded?
          - Did you regret offering?
          - Were you serious about him coming home with you?
        answer: When I said it, I was being polite, and full of whatever was in that barrel. By the time he had written down shelf, I meant it.
      - ask:
          - Did he ever see the room?
          - Did he get to live there?
          - Did he talk about the room afterwards?
          - Did he know you would put the shelf up?
          - Did he look forward to it?
          - Did he ever ask about it again?
          - Did he come and stay?
          - Did he keep the note?
        answer: He never saw it. But he kept the note, and every few weeks he'd have another question. He knew the wallpaper better than I did.
      - ask:
          - How did it feel to read out the true message?
          - Was it hard to tell them?
          - Did you think of keeping quiet?
          - Why not let them have until morning?
          - How did you break the news?
          - Did you feel awful about your mistake?
          - How did you feel when the correction came?
          - Were you tempted to hide it?
        answer: I sat with it for ten minutes, the only man in the war. Then I got on the table, and they cheered me, thinking I was going to sing.
