version: 1
about: Una voce d'uomo, più umana di quella del computer.
language: it
engine: kokoro
model: kokoro-82m-it
speaker: im_nicola
pace:
  order: 0.95
  story: 0.85
colour:
  low: 180
  high: 6000
  saturation: 0.15
  squelch: yes
relative:
  speaker: if_sara
  pace: 0.9
# The system's Italian voice, since much of what it says cannot be rendered ahead.
headset: &aid
  engine: pyttsx3
  pitch: 3
  pace: 1.1
aid: *aid
