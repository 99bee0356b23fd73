# The words of the paper kit. They are printed, never spoken.
lines:
  kit_credit: >-
    White Noise (Rumore bianco) is a chamber larp by Tito Baldi, Oscar Biffi, Costanza Chelidonio,
    Daniele Di Rubbo and Simone Paci, published at laiv.it. This kit is an unofficial aid and holds
    none of their text.

  # The operator's first page. Each paragraph of kit_setup_steps is a numbered step.
  kit_setup_heading: For the operator only
  kit_setup_heading_no_operator: For the quartermaster
  kit_setup_steps: |
    Print on one side of the paper, at actual size. Keep the pages away from the players.

    Cut each page of cards in three, along the lines marked Cut.

    Fold each card twice, as drawn below. Fold 1 takes the patterned half round the back. Fold 2 shuts the words in.

    Gather the Mementos on the packing list. Fasten each Signal to the Memento with its number, Code face down, with a band or tape. Put them all in a box.

    Give each of the Fallen his two pages, and a pin or tape for his Code. Keep the Names shut, until the set tells the winner to open his.
  kit_setup_relatives: Give each Relative a sheet. They write the memories. A spare card takes any Code in its front box.
  kit_setup_no_operator: You are a soldier too, so fold the cards without reading them. Put the box and the Names within everybody's reach.
  kit_setup_play: "Start the game with: {command}"
  kit_setup_seed: >-
    This is deal {seed}. The computer that printed it remembers the cards.
    To play on another, first make the same kit there:
  kit_cut: Cut
  kit_fold: Fold {number}

  kit_packing_heading: Memento packing list
  kit_packing_note: Anything similar will do. The number is on the back of each Signal.
  kit_packing_also: >-
    Bring also a box for the Mementos, tape or rubber bands, a pin for each Code, a dim torch for
    reading cards in the dark, and the laptop's charger.
  kit_packing_box: Box
  kit_packing_signed: Checked by (sign three times)
  kit_packing_stamp: Plums are not a substitute

  # The operator's page on judging. A translation prints it once it has every section.
  kit_guide_heading: Conduct of a Transmission
  kit_guide_note: Nothing they tell you is true or false. You cannot get this wrong.
  kit_guide_questions_heading: Questions
  kit_guide_questions: |
    Take two or three. When a soldier has asked, say "{say_answer_that}", and the set replies aloud in
    the storyteller's voice. Short, plain questions carry best.

    Or reply yourself: give one small detail, and stop. "I was changing a valve" covers the rest.
    Never say which of them the story was about.
  kit_guide_contest_heading: The contest
  kit_guide_contest: |
    Say "{say_memento}" and hold it up, Code hidden from you too. You cannot see the dead, so look
    past them and listen. Let them interrupt and contradict. If it stalls, ask: who gave it to you?
    How did it get that mark?
  kit_guide_judging_heading: Judging
  kit_guide_judging: |
    Choose the story that you will still remember tomorrow. Favour a detail over a speech, and a man
    who builds on the war story, or on a rival, over one who is only loud.

    If two are level, take the one who has waited longer. Decide within five minutes, name the detail
    that won you, and hear no appeals.
  kit_guide_message_heading: The Message
  kit_guide_message: |
    Bend close, and give him time. Say only that you will pass it on.
  kit_guide_care_heading: Care
  kit_guide_care: |
    Call a quiet player by his Code, once, and let him pass. If the hurt looks real, say "{say_cut}".

  # A soldier's pay book.
  kit_book_heading: Soldier's pay book
  kit_book_note: To be carried at all times. Pay ceased on a Wednesday.
  kit_book_stamp: Not known
  kit_book_wear: Cut here, and wear your Code on your chest.

  # The parts to play. Each paragraph stands beside the same paragraph of kit_role_labels.
  # A translation prints them once it has all six.
  kit_role_labels: |
    Known as

    Character

    Bearing

    Often says

    As Sergeant

    Never admits
  kit_role_veteran: |
    The Old Sweat

    You have seen it all, and it was worse last time. You never volunteer, never run, and always have
    dry socks. Any story of theirs, you can top.

    Slow. Lean on things. Sit down first.

    "Call that mud?"

    You give few orders, and give them lying down.

    You stopped learning the new men's names. Now you would give anything for one.
  kit_role_scrounger: |
    The Scrounger

    You can get eggs, boots or a piano by morning, and nobody asks how. Everything has a price, and
    for a friend it is only slightly higher.

    Sidle. Pat your pockets. Murmur.

    "It was just lying there."

    Every order is an offer, and favours are remembered.

    You think that nobody would want you about if you came with empty hands.
  kit_role_stickler: |
    The Stickler

    You know the regulations by number, and invent any that are missing. Death is no excuse for a
    loose button. Your stories have dates and witnesses.

    Straight back. Turn corners squarely.

    "I shall have to report that."

    At last. You begin with an inspection.

    You were frightened every day, and polishing things kept your hands still.
  kit_role_comic: |
    The Company Clown

    You do the Major, the chaplain and both ends of the mule. The worse things get, the faster you
    talk. A groan is as good as a laugh.

    Never still. Salute with the wrong hand.

    "Stop me if you've died of this one."

    You play it as a general, with a horse.

    There was one serious thing to say at home, and you made a joke instead.
  kit_role_pessimist: |
    The Prophet of Doom

    You said that this would happen. You said it daily, about everything, and being right has been
    your only comfort. Good news makes you suspicious.

    Round shoulders. Sigh. Check the sky for rain.

    "Well, that's us finished."

    You apologise for each order, since it won't work.

    You had plans for afterwards. Detailed ones, with a garden.
  kit_role_innocent: |
    The Replacement

    You came up with the last draft, and your boots still squeak. You believe whatever you are told,
    volunteer for everything, and think these are the finest men alive.

    Eager. Put your hand up to speak.

    "Is it always like this?"

    You say please, and ask if that was all right.

    You are afraid that you were not here long enough for anyone to remember you.

  # A soldier's rules.
  kit_sheet_heading: Standing orders
  kit_sheet_code: Your Code is
  kit_sheet_intro: >-
    You died in the war, and your Name did not come with you. Someone at home is still calling.
  kit_sheet_goal_heading: What you want
  kit_sheet_goal: >-
    Signals: folded cards with a memory inside. Those marked {code} are Attuned, and you may read
    them. Keep the others shut. Attuned Signals needed to win back your Name: {goal}.
  kit_sheet_transmission_heading: In a Transmission
  kit_sheet_transmission: |
    Hear the war story out, then ask about it. The operator shows an object, the Memento. Tell why it
    is yours; make it up. The best story wins it and its Signal.

    Your Code? Open it, and say nothing yet. Think what else you remember, and put that in the
    operator's ear: it is your Message home.

    Another Code? Keep the Signal, return the Memento.
  kit_sheet_transmission_no_operator: |
    Hear the war story out, then ask about it. The set names an object, the Memento. When it calls
    you, tell why it is yours, and say "{say_over}". Or say "{say_pass}". The story with most votes wins.

    Your Code? Open its Signal. Think what else you remember, and tell the set: it is your Message home.

    Another Code? Keep the Signal, return the Memento. Lost? Say "{say_what_now}".
  kit_sheet_reception_heading: In a Reception
  kit_sheet_reception: |
    The biggest hand of Signals makes Sergeant; the newest Signal breaks a tie. He holds up one that
    is not Attuned. You may offer such a one for it.

    If he trades for his own Code, he picks the man the last war story was about, and you all act it out.

    No trade? He picks a scapegoat for Slap the Soldier. A scapegoat who guesses wrong lends the
    Sergeant one of his own Attuned Signals, to be read out, mocked and given back. If he has none,
    he goes again.
  kit_sheet_safety_heading: Always
  kit_sheet_safety: >-
    Call "{say_cut}" and everything stops. You may sit, refuse touch or leave, and owe no reason.

  # A Relative's sheet. A translation prints it once it has every section.
  kit_relative_heading: Notice to next of kin
  kit_relative_note: For a Relative. The Fallen are in another room.
  kit_relative_who_heading: Who you are
  kit_relative_who: |
    One of the company was yours: a son, a brother, a sweetheart. Decide what he was to you. The army
    has lost his Name, and lists him only by a Code: {codes}. Agree who waits for which.
  kit_relative_signal_heading: Send a Signal
  kit_relative_signal: |
    Pick an everyday object that he would know. That is a Memento.

    Inside a card, write a few lines to him: one day, one place, and what the object had to do with
    it. Leave something unexplained. Do not write his Name.

    Put his Code on the front, fold it shut, and fasten it to the Memento. Send as many as you like.
  kit_relative_operator_heading: When the operator calls
  kit_relative_operator: |
    He comes between Transmissions, and cannot stay long. Give him what you have ready.

    Any of the Fallen may end up with it. If it reaches the right man, the operator brings back his
    Message. Tell the others, and let it start your next Signal.
  kit_relative_waiting_heading: While you wait
  kit_relative_waiting: |
    Talk to the other families about him. Compare, boast, disagree. The first soldier to hold {goal}
    of his own Signals gets his Name back, and that brings them all home.
  kit_relative_safety_heading: Always
  kit_relative_safety: >-
    Call "{say_cut}" and your room stops. Invent freely, keep real griefs to yourself if you prefer,
    and leave when you need to.

  # The cards.
  kit_signal: Signal
  kit_signal_voice: From your {voice}
  kit_memento: Memento {number}
  kit_memento_blank: "Memento:"
  kit_name: Name
  kit_name_warning: Stays shut until the Epilogue
  kit_name_inside: "{code}, your Name is"

  # The crib. The commands themselves come from `commands`.
  kit_crib_heading: What to say
  kit_crib_note: One round, then from the top again. Say one command at a time.
  kit_crib_own_words: One round, then from the top again. Your own words will do as well.
  kit_crib_transmission: A Transmission
  kit_crib_transmit: The set tells a war story.
  kit_crib_memento: After their questions, hold up the object.
  kit_crib_by_touch: Who told it best, and what is in your hand.
  kit_crib_own_cards: 'With cards of your own, give the Code instead: "{award}".'
  kit_crib_takes: The winner, then the Code on the card.
  kit_crib_out: After any Message.
  kit_crib_reception: Then a Reception
  kit_crib_no_trade: 'Or, if there is one: "{trade}".'
  kit_crib_is_it: The Sergeant's scapegoat.
  kit_crib_guessed_right: How each guess went.
  kit_crib_always: When you need them
  kit_crib_lost: It tells you what to do.
  kit_crib_over: The next step, as in the warm-up.
  kit_crib_skip_story: It tells another.
  kit_crib_last_transmission: One more round, and the leader wins.
  kit_crib_correction: Undoes the last entry.
  kit_crib_say_again: Repeats what it said.
  kit_crib_stand_by: Pause · carry on.
  kit_crib_cut: Safety stop. All sound ends.
