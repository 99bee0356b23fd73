# The questions of asked.yaml that the story itself answers, model-labelled without sight of the matcher.
# Each has a few words from every sentence that would do as its answer.
five-kings:
  "Why keep playing a man you know is cheating?": ["nearest thing you had to a religion"]
  "Was he religious at all?": ["nearest thing you had to a religion"]
kit-inspection:
  "How does one bullet make sixteen holes?": ["folded, and therefore with sixteen holes"]
left-a-bit:
  "Was he that fussy about everything?": ["could not see a thing done badly"]
lone-bush:
  "What's this about Thursday?": ["as we did at any disaster"]
one-tune:
  "So it was our own guns that killed us?": ["They were our guns"]
  "Did anybody get out?": ["got as far as the yard"]
  "Couldn't you have told the gunners to stop?": ["We have fired"]
  "Do you blame yourself?": ["it was my hand on the dial"]
  "Were we happy, right before?": ["they were laughing so"]
  "Was it quick?": ["Twelve guns, for ten minutes", "got as far as the yard"]
  "Do you think it was your fault?": ["it was my hand on the dial"]
pay-parade:
  "Why on earth did he go back in once he knew?": ["he had shaken hands on it"]
the-boots:
  "Couldn't you have carried him?": ["past anything a cart could do"]
the-chair:
  "Were you one of the ones carrying her?": ["we took a leg each", "we carried her to the back window", "We took her up the stairs"]
  "And you were with him, yes?": ["we took a leg each", "we carried her to the back window", "he kept us standing there"]
the-citation:
  "So the dentist hadn't even touched him yet?": ["take off his coat and begin"]
the-dog:
  "Just to be clear, there really wasn't a dog?": ["There was no dog"]
  "What kind of dog was she?": ["she was brown, and getting fat"]
the-door:
  "What happened to the rest of the building?": ["It was flattened in the spring"]
the-drain:
  "So how did they get him out?": ["stay empty, while they pulled"]
the-flight:
  "How high did he go?": ["he could see the whole war"]
  "Did he drink a lot?": ["he had usually been drinking"]
the-footbridge:
  "So he'd trained it to sit when you say please?": ["taken you months to teach him"]
  "How come you made it and we didn't?": ["I would stay with the wireless"]
the-goat:
  "What did he put on the postcards?": ["the goat had made corporal"]
the-goose:
  "Are you all right?": ["I'm all right"]
  "Did you hear the punchline or not?": ["As far as I'm concerned I haven't"]
  "What did his laugh sound like?": ["making a noise like a pump"]
  "Hey, are you okay?": ["I'm all right"]
the-grip:
  "The pin was definitely back in, wasn't it?": ["found the pin, and put it back"]
the-ice:
  "How long was he under, in the end?": ["I had counted ninety seconds"]
  "Why was she hitting him?": ["somebody was trying to take it"]
  "Hang on, he lived?": ["lying on the ice, bringing up river"]
  "What were you doing at the time, Operator?": ["I started counting the seconds", "We ran beside him", "I was shouting at him to wait"]
the-impression:
  "How old was the first one?": ["He was just out of school"]
  "Were you laughing along with the rest?": ["and we'd howl"]
the-leave-truck:
  "What exactly did he shout?": ["You said boils", "rain for the whole fortnight"]
  "Are you sure he never said mine, or are you just being kind?": ["I take things down for a living"]
the-letter:
  "What else did it say, apart from walrus?": ["It dealt with his voice, his breath"]
the-loaf:
  "Who was the old man he shot?": ["An old farmhand"]
the-mascot:
  "Was the teacher killed?": ["it took the whole house"]
the-paraffin:
  "Do you honestly think the others would have followed?": ["I believe they all would have", "worked it through a great many times"]
  "What did they do to him afterwards?": ["They tied him to a cart wheel"]
  "Do you feel guilty?": ["I should have put mine down", "sorry that I left you standing there"]
the-password:
  "So what was the real password?": ["He said, lighthouse"]
  "Where did turnip come from?": ["said he thought it was turnip"]
the-peace:
  "Did he really have nobody at all?": ["from an orphans' home"]
  "Would you truly have taken him in?": ["I put the shelf up"]
  "So he had nobody? No brothers, sisters?": ["from an orphans' home"]
the-pillow:
  "Were you in the gang?": ["We were breaking into five or six homes", "a few of us along"]
the-post:
  "And the mill was empty the whole time?": ["It's empty, lads", "There's nobody here"]
the-scale:
  "What did he guess for you?": ["Oh, that's nothing, you said", "I could carry that all day"]
the-sleeper:
  "Why did you never tell him?": ["not a thing that could be said"]
  "Did you love him?": ["We loved you"]
  "If he was here now what would you say to him?": ["We loved you"]
the-stretcher:
  "Why didn't he just say he wasn't hurt?": ["it seemed too late to mention it"]
the-walnut:
  "Why was he having a bath on a cart, again?": ["to be clear of the mud"]
