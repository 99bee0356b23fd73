version: 1
about: A man's voice that sounds more like a person.
language: en
engine: kokoro
speaker: am_fenrir+bm_fable
pace:
  order: 0.92
  story: 0.76
colour:
  low: 180
  high: 6000
  saturation: 0.15
  squelch: yes
sergeant:
  manner: am_fenrir+bm_george
  pace: 0.95
relative:
  speaker: af_heart
  pace: 0.9
# These two are alike, so that one rendering serves with a headset and without.
headset: &aid
  engine: piper
  model: en_US-bryce-medium
  pitch: 3
  pace: 1.4
aid: *aid
