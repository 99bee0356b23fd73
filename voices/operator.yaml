version: 1
about: A man's voice on a field radio. It speaks until the storyteller is rendered.
language: en
engine: piper
model: en_US-bryce-medium
pace:
  order: 1.3
  story: 1.1
variation: 0.5
colour:
  low: 250
  high: 4200
  saturation: 0.3
  squelch: yes
headset:
  pitch: 3
  pace: 1.5
