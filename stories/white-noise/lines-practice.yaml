# What the machine says in practice and in the sound check. None of it is heard in a game.
lines:
  # Reading aloud.
  practice_title: "{title}. [pause]"
  practice_help: >-
    Say {say_over} for the next story, or {say_out} to stop. You also have {say_go_back},
    {say_say_again}, {say_slower}, {say_faster} and {say_stand_by}.
  practice_on: Say {say_over} for the next.
  practice_last_day: >-
    What is left is the company's last day, which gives away how the game ends. If you mean to play,
    stop here with {say_out}. To hear it, say {say_over}.
  practice_last_day_left: >-
    What is left is the company's last day, which gives away how the game ends, so I will stop here.
    To hear it, run radio practice last-day.
  practice_closes: I will keep your place.
  practice_all_read: That was the last story.

  # Retelling.
  retell_begin: Your turn. When you have finished, wait a moment and say {say_out}.
  retell_nothing: I did not hear you tell it. If you did, run the sound check.
  retell_time: That took {seconds} seconds, at {pace} words a minute.
  retell_slow: You could move it along a little.
  retell_good: That is a good pace for a dark room.
  retell_quick: That is quick for a dark room. Give them time to see it.
  retell_left_out: "I did not hear this cue: {cue}."
  retell_complete: You left out none of the cues.

  # The lesson.
  story_cut_short: On the night, the story goes on from here.
  refuse_lesson: Not quite, and no harm done.
  lesson_say: "Say: {command}."
  lesson_done_for_you: "Never mind. The words were: {command}. I will do this one."
  lesson_opens: >-
    This is a rehearsal, with the long speeches cut. I will tell you what the soldiers do, and you
    give the commands. If you are stuck, ask {say_what_now}. We play to two Attuned Signals instead
    of four.
  lesson_own_words: I will give you a phrase for each step, but your own plain words will do as well.
  lesson_second_night: >-
    One trade brought both of them to the goal. Now picture another night, played to four. Bravo is
    Sergeant, with two Attuned Signals, and you have already opened the next Transmission.
  lesson_third_night: >-
    Here is one more ending. Nobody has reached four, and you have just given away the last Memento.
  lesson_lying_down: They are all lying down.
  lesson_crawling: They are crawling. Let me pick the first to fall.
  lesson_pointed: This time you choose. You point at {soldier}.
  lesson_enough: That is enough of this. Close it.
  lesson_wrong: He turns round, and points at the wrong man.
  lesson_right: Another slap. This time he finds the man who did it.
  lesson_marching: They have gone once round the room. Time for a new Sergeant.
  lesson_front: You would like {soldier} in front.
  lesson_no_questions: They have no questions. Go on.
  lesson_lost: It is dark, and you have forgotten what comes next. Ask me.
  lesson_missed: Somebody coughs, and you miss what I said. Have me repeat it.
  lesson_ready: You have a Memento ready. Open the line.
  lesson_asked: They have asked enough. You show them the object.
  lesson_by_touch: >-
    {soldier} tells the best story. You are holding {memento}. With a printed kit I know its Code, so
    just name the object.
  lesson_own_cards: If you made your own cards, I need the Code. We will play that way from here.
  lesson_wins: "{soldier} tells the best story. The Code on the Signal is {signal}."
  lesson_message: He has whispered his Message. Close the Transmission.
  lesson_picks: The Sergeant points at {soldier}.
  lesson_uneasy: A player looks uneasy about this story. You want another.
  lesson_misread: You misread the card in the dark. Take that entry back.
  lesson_really: "{soldier} won it, and the Code is really {signal}."
  lesson_handed_back: You have the Memento back. Close the Transmission.
  lesson_no_offers: Nobody offers the Sergeant his own Code.
  lesson_upset: >-
    The mockery has gone too far, and a player is upset. Stop everything. When he is all right, you
    will say {say_resume}.
  lesson_lost_count: You have lost count. Ask me who holds what.
  lesson_cards_differ: Charlie is holding up a card that I know nothing about. The cards outrank my book.
  lesson_shows: "{soldier} shows one Signal, marked {signal}."
  lesson_cards_agree: The other hands are right. Go on.
  lesson_bargaining: The Sergeant holds up a Signal. Call for offers.
  lesson_partner: He takes the one that {soldier} offers. I ask you with whom he trades.
  lesson_gave: I ask which Signal he gave. It was marked {soldier}.
  lesson_door: Somebody is at the door. Pause the game. When you are back, you will say {say_resume}.
  lesson_leaves: "{soldier} has a train to catch."
  lesson_swaps: The Sergeant trades with {soldier}. You can tell me that in one breath.
  lesson_forgot: They tell you he traded with {soldier} while you were away. It is not too late.
  lesson_silence: The silence has lasted long enough. Close the Epilogue.
  lesson_done: Everyone has spoken. Finish the evening.
  lesson_sure: I ask whether you mean it. You do.
  lesson_fumbled: "These are the ones to look at again: {commands}."
  lesson_left_early: You fumbled nothing so far, but there was more to come.
  lesson_faultless: You fumbled nothing.
  lesson_closes: >-
    That is the end of the lesson. On the night, five phrases will rescue you: {say_what_now},
    {say_correction}, {say_say_again}, {say_stand_by}, and {say_cut}.

  # The sound check.
  check_is_room: This is {device}. Should the whole room hear this one? Say {say_affirm} or {say_deny}.
  check_is_headset: This is {device}. Is this your headset? Say {say_affirm} or {say_deny}.
  check_room: This is the speaker for the room.
  check_headset: This is your headset. Only you should hear it.
  check_opens: Now stand where you will play, and say each command after me, as you will on the night.
  check_further: Now a few more, so that I know your voice.
  check_say: "Say: {command}."
  check_heard: I heard {count} of {asked} commands.
  check_missed: "I missed: {commands}."
  check_nothing: I heard no command. Make sure the microphone is switched on, and has permission.
  check_quiet: Your voice is very faint. Move closer, or turn the microphone up.
  check_loud: Your voice is overloading the microphone. Move back, or turn it down.
  check_alike: "{first} and {second} sound alike. Choose another Code for one of them."
  check_unhearable: The {ears} ears cannot hear {words}. Choose other words, or other ears.
  check_wait: Thank you. Give me a moment to go through those.
  check_poor: I have saved the settings, but that is too many misses. Move the microphone closer, and try again.
  check_saved: I have saved the settings. The set is ready.
