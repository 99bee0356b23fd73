# What holds in every language, so no rule here may add a word. These run before a language's own.
# The format is in docs/reference/reading-aloud.md.
words:
  # Private letters stand for the words in the pack's `pronounce`, which are most often names.
  capital: '[A-ZÀ-ÖØ-Þ\ue000-\uf8ff]'
  picture: '[\U0001f000-\U0001faff\u2190-\u21ff\u2300-\u2bff\u20e3\ufe0f•‣©®™]'
  roman: '(?=[IVXL])(?:XL|L?X{0,3})(?:IX|IV|V?I{0,3})\b(?<=[IVXL])'
  # The edges of a number that is not part of a longer one.
  start: '(?<!\w)(?<!\d[.,:/])'
  end: '(?!\w|[.,:/]\d)'
  # What a printer puts in place of letters. A short one may be only a dash.
  long_blank: '(?:-{4,}|[—–―][-—–―]+|-+[—–―]+|[⸺⸻]+)'
  short_blank: '(?:-{2,3}|[—–―])'
  starred: '(?<![\w*])(?:[^\W\d]{1,3}\*+(?:[^\W\d]\**)+|[^\W\d]{1,3}\*{2,})'
  initial: '[A-HJ-Z]\.'  # "I." ends a sentence more often than it starts a name
  runs_on: '<initial>|(?i:mrs?|ms|dr|st|mt|sgt|cpl|pvt|pte|lt|capt|maj|col|gen|rev|prof|vs)\. |No\. \d'

steps:
  - if: '[^\w ,.''"!?-]|\. ?\.|www\.'
    rules:
      - ['\b(?:https?://|www\.)\S*[\w/]', '', 'is an address, and is left out; say in words what it is']
      - ['<picture>+', ' ', 'has no sound, and is left out; write a word if one is meant']
      - ['(?<!\S)(?:[:;]-?[()DP]+|<3)(?![^\s.,!?])', '', 'has no sound, and is left out; write a word if one is meant']
      - ['(?<![\w''.])([BDFHbdfh])\.{2,}(?=[dklnty]\b(?![''.-]\w))', '{1}——']  # a blanked word
      # eSpeak runs the words on either side of an ellipsis together.
      - ['(?:…|\.(?: ?\.)+) ?([!?])', '{1}']
      - ['…+|\.(?: ?\.)+', ', ']

  # Printed fractions, numerals and units become typed ones.
  - if: '[℃℉¼-¾⅐-ⅿ⁄∕⁰¹²³⁴-⁹]'
    rules:
      - ['(?<=\d)(?=[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+[/⁄∕])', ' ']
      - ['[℃℉¼-¾⅐-⅞Ⅰ-ⅿ]|[⁰¹²³⁴-⁹]+[/⁄][₀-₉0-9]+', '{0:plain}']
      - ['(?<=\d) ?[⁄∕] ?(?=\d)', '/']
