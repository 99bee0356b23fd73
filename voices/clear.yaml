version: 1
about: The operator's voice with no radio colour, for a poor speaker or players who hear less well.
language: en
engine: piper
model: en_US-bryce-medium
pace:
  order: 1.2
  story: 1.1
variation: 0.5
colour: no
headset:
  pitch: 3
  pace: 1.5
