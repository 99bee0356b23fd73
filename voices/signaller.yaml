version: 1
about: A woman's voice on a field radio.
language: en
engine: piper
model: en_US-ljspeech-medium
pace:
  order: 1.0
  story: 0.87
variation: 0.5
colour:
  low: 250
  high: 4800
  saturation: 0.25
  squelch: yes
headset:
  pitch: -3
  pace: 1.15
