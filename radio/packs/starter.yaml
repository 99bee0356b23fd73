# A pack for the White Noise radio. Remove the # before anything that you want to use.
#   Check it:  radio stories check THIS-FOLDER
#   Play it:   radio play --pack THIS-FOLDER
version: 1

# yes: your stories join the built-in ones. no: only yours are told.
built_in_stories: yes

# Every .txt or .md file in this folder is a story too. Here a story can have more than its text.
# This sample is not told until you change its words.
stories:
  - title: The Gate
    themes: [boredom]
    weight: 1 # 1 light, 2 middling, 3 heavy
    text: |
      One of ours was told to guard a gate. The fence had been taken for firewood, but the gate
      was still there, so he guarded it.

      The whole company marched past on the left. [pause] He made us go back and come through.
    cues:
      - A gate with no fence
      - He makes the company go back and use it
    questions:
      - ask: Who had the fence?
        answer: He did. It was a cold post.

# Other words for a command. The first is the one that the machine teaches.
# commands:
#   transmit: [send it, transmit]

# Other words for a line. `radio stories new --translation FOLDER` writes out every line there is.
# lines:
#   kit_sheet_intro: You fell at the river, and your Name went downstream.

# Your Signals are printed first, and built-in ones make up the number.
# signals:
#   - memento: a bus ticket
#     memory: You rode to the end of the line to see what was there, and came home with a hen.

# names: [Ada Brandt, Tomas Reyes, Ivo Marsh, Nils Okafor]

# pronounce:
#   Reyes: RAY-ess
