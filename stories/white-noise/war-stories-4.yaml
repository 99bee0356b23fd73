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
        answer: He was refused leave, there being nothing he could do. He sent his wife a piece of string, the length of his two arms.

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
        answer: He never gave a reason, except that they lived there, and he never reproached us. He went on being mean with tobacco.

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
        answer: He had it from his father, who couldn't get through it either. It's possible that he never heard the end himself.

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
        answer: Two brothers built a station each, and weren't speaking. She had meant the south, and neither of those two could bear to be the one standing still.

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
        answer: Only I saw his face, and I found him behind the cookhouse, being sick with shame. I told him the box room would keep.
