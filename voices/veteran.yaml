version: 1
about: Another man on a field radio.
language: en
engine: piper
model: en_US-john-medium
pace:
  order: 1.0
  story: 0.82
variation: 0.5
colour:
  low: 250
  high: 4200
  saturation: 0.3
  squelch: yes
headset:
  pitch: 3
  pace: 1.15
