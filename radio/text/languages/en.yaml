# English, as it is read aloud. The format is in docs/reference/reading-aloud.md.
words:
  # For Whisper, which often writes these in digits. They count from nought.
  heard_as_digits: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve,
    thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty]

  # A long sentence is cut before one of the first two, and never after one of the third.
  conjunctions: [and, but, or, so, because, while, when, until, unless, if, though, which, who, where,
    that, then, before, after]
  prepositions: [with, without, for, from, into, in, on, at, by, to, like, as, through, under]
  leans_forward: [a, an, the, his, her, my, our, your, their, its, of, to, and, or, but]

  # Words that start a sentence far more often than they are somebody's name.
  opener: [A, After, All, An, And, As, At, Before, But, By, Every, Everyone, For, He, Her, His, How,
    I, If, In, It, Its, My, Next, No, Nobody, None, Not, Nothing, Now, On, One, Our, She, So, Some,
    Somebody, Someone, That, The, Their, Then, There, These, They, This, Those, Two, We, What, When,
    Where, Who, Why, With, Yes, You, Your]
  new_sentence: '<opener>\b(?![.-]\w|\.$)'
  # A word, a space and the next word, where the first one's full stop ends no sentence.
  runs_on:
    - '(?:(?:\w+-)?(?:(?i:<ranks>)s?|<titles>|Ft)\.|<initial>|(?:[A-Za-z]\.){2,}) (?!<new_sentence>)'
    - '(?=[A-Z]{2})(?i:<titles>)\. [A-Z]{2}'
    - '(?i:vs|e\.g|i\.e|approx)\. '
    - '(?:Nos?|NO|no|Mk|Vol|c|ca)\. \d|(?:Mk|Vol)\. [IVX]'
    - '(?:(?:\w+-)?(?i:<short_months>)|<short_days>|\d+s|\d*ft)\. ''?\d'
    - '<short_days>\. (?:<month>|<short_months>)\b'
    - '(?:[\d.,/-]*<units>|\d[\d/¼-¾-]*(?:s|d|ins?)|(?i:<short_months>|<shortened>)|<short_days>|Coy?)\. [a-z]'

  # In brackets these are for the reader. A direction becomes a pause, and a manner nothing.
  directions:
    - '(?:an? )?(?:very )?(?:(?:long|short|brief|dramatic) )?(?:pause|beat|silence)(?: for [a-z ]{1,20}| here)?'
    - '(?:s?he |they |all )?(?:pauses|(?:laugh|chuckle|sigh|cough|sniff|sob|gasp|groan|yawn)s?)(?: \w{2,12}ly)?'
    - '(?:s?he )?(?:shrugs|smiles|grins|nods|winks|spits|clears (?:his |her )?throat|takes a (?:deep )?breath)'
    - 'laughter|applause|static|deep breath|(?:sound of|sfx:?|fx:) [\w ]{1,30}'
  manners: [aside, angrily, bitterly, gently, laughing, loudly, quietly, sadly, shouting, shouts,
    slowly, softly, whisper, whispered, whispering, whispers]

  # What a book prints beside its text. These are matched in any case.
  picture_label: ['illustrations?', picture, image, 'photo(?:graph)?', plate, 'fig(?:ure)?', map, sketch,
    diagram, drawing, portrait, frontispiece, decoration, 'decorative \w+', ornament, caption, music]
  before_subject: [of, showing]
  note_label: ['(?:foot|side|end|margin(?:al)? )-?notes?', note, fn]
  page_label: [page, pg, p]
  # Only these are sure to be labels when they have no square brackets round them.
  printed_label: [illustration, '(?:foot|side|end)-?note']
  editor_note: ['(?:transcriber|editor|translator|publisher|proofreader)(?:''s|s''?)? (?:notes?|amendments|changes)',
    '(?:e-?text )?transcriber note', 'notes? (?:of|from|by) the (?:transcriber|editor|translator)']
  editor: [ed, eds, editor, tr, trans, translator]
  remark: ['_?sic_?', blank page, citation needed]
  notes_heading: ['(?:foot|end)?-?notes?(?: (?:to|on|for) chapter \w+)?']
  # A paragraph after an editor's note is more of it, if it has one of these and no pronoun.
  editing: ['typo(?:graph\w+|s)?', 'hyphen\w*', 'punctuation', '(?:mis)?spell(?:ing|ings|ed)', 'italics?',
    small caps, underscores, 'e-?(?:text|book)', 'errors?', errata, 'correct(?:ed|ions?)', retained,
    'standardi[sz]ed', 'original', as printed, 'foot-?notes?', 'illustrations?', transcriber,
    public domain, the word, 'p(?:age|g)?\.? ?\d+', 'changed to', 'inconsisten\w+']
  pronoun: [I, me, my, we, us, our, you, he, him, his, she, her]
  # With a capital in the middle of a sentence, these start a line of verse.
  line_opener: [<opener>, Above, Across, Against, Along, Among, Are, Behind, Beneath, Beside, Between,
    Beyond, Could, Did, Down, From, Had, Has, Have, Into, Is, Like, Nor, Of, Or, Out, Over, Shall, Should,
    Since, Than, Though, Through, Till, To, Too, Under, Until, Up, Upon, Was, Were, Which, While, Whose,
    Within, Without, Would, Yet]
  # A poet seldom ends a line with these, and a margin often does.
  ends_no_line: [a, an, the, and, or, but, of, to, in, at, by, for, from, with, that, his, my, our, their]
  # For a word that is split at the end of a line. The word list is American.
  after_hanging_hyphen: [and, or, to, nor]
  word_ending: [ed, er, ers, es, est, ing, ings, ly, ness, ish, al]
  listed_as: {our: or, ise: ize, isi: izi, isa: iza, tre: ter, ence: ense, ll: l, grey: gray, plough: plow}

  # Never anything else, so they are spelt out wherever they stand.
  ranks: {Sgt: Sergeant, Sjt: Sergeant, Cpl: Corporal, Pvt: Private, Pte: Private, Lt: Lieutenant,
    Lieut: Lieutenant, Capt: Captain, Cpt: Captain, Maj: Major, Cmdr: Commander, Cdr: Commander,
    Cmdt: Commandant, Bdr: Bombardier, Gnr: Gunner, Spr: Sapper, Tpr: Trooper, Dvr: Driver,
    Rfn: Rifleman, Pfc: Private First Class, LCpl: Lance Corporal, L/Cpl: Lance Corporal,
    L/Sgt: Lance Sergeant, SSgt: Staff Sergeant, S/Sgt: Staff Sergeant, C/Sgt: Colour Sergeant,
    2Lt: Second Lieutenant, 2/Lt: Second Lieutenant, Adjt: Adjutant, Flt: Flight, Ldr: Leader,
    Mr: Mister, Mrs: Missus, Mme: Madame, Mlle: Mademoiselle, Revd: Reverend}
  # Only beside a name, or after "the".
  titles: {Col: Colonel, Gen: General, Brig: Brigadier, Adm: Admiral, Dr: Doctor, Prof: Professor,
    Rev: Reverend, Fr: Father, Ms: Miz, St: Saint, Ste: Sainte, Mt: Mount}
  shortened: {Bn: Battalion, Btn: Battalion, Bde: Brigade, Regt: Regiment, Rgt: Regiment,
    Bty: Battery, Sqn: Squadron, Plt: Platoon, Div: Division, Dept: Department, Govt: Government,
    Rd: Road, Ave: Avenue, Jr: Junior, Jnr: Junior, Snr: Senior, Mk: Mark, etc: et cetera,
    vs: versus, approx: approximately, e.g: for example, i.e: that is, w/o: without, c/o: care of}
  short_months: {Jan: January, Feb: February, Mar: March, Apr: April, Jun: June, Jul: July,
    Aug: August, Sep: September, Sept: September, Oct: October, Nov: November, Dec: December}
  short_days: {Mon: Monday, Tue: Tuesday, Tues: Tuesday, Wed: Wednesday, Thu: Thursday,
    Thur: Thursday, Thurs: Thursday, Fri: Friday, Sat: Saturday, Sun: Sunday}
  month: [January, February, March, April, May, June, July, August, September, October, November,
    December]
  months: {1: January, 2: February, 3: March, 4: April, 5: May, 6: June, 7: July, 8: August,
    9: September, 10: October, 11: November, 12: December}

  units: {mm: millimetre|millimetres, cm: centimetre|centimetres, m: metre|metres,
    km: kilometre|kilometres, ft: foot|feet, yd: yard|yards, yds: yard|yards, mi: mile|miles,
    g: gram|grams, kg: kilo|kilos, lb: pound|pounds, lbs: pound|pounds, oz: ounce|ounces,
    cwt: hundredweight, ml: millilitre|millilitres, gal: gallon|gallons, pt: pint|pints,
    mph: mile an hour|miles an hour, km/h: kilometre an hour|kilometres an hour,
    kph: kilometre an hour|kilometres an hour, hp: horsepower, hr: hour|hours, hrs: hour|hours,
    min: minute|minutes, mins: minute|minutes, sec: second|seconds, secs: second|seconds,
    yr: year|years, yrs: year|years, pdr: pounder, pdrs: pounders, cal: calibre, rds: round|rounds,
    kHz: kilohertz, MHz: megahertz, °C: degree Celsius|degrees Celsius, "%": per cent,
    °F: degree Fahrenheit|degrees Fahrenheit, °: degree|degrees, ¢: cent|cents}
  money: {£: pound|pounds, $: dollar|dollars, €: euro|euros, ¥: yen}
  change: {£: penny|pence, $: cent|cents, €: cent|cents, ¥: sen}
  scale: {k: thousand, m: million, bn: billion, thousand: thousand, million: million, billion: billion}
  parts: {2: half|halves, 3: third|thirds, 4: quarter|quarters, 5: fifth|fifths, 6: sixth|sixths,
    7: seventh|sevenths, 8: eighth|eighths, 9: ninth|ninths, 10: tenth|tenths, 12: twelfth|twelfths,
    16: sixteenth|sixteenths, 20: twentieth|twentieths, 32: thirty-second|thirty-seconds,
    64: sixty-fourth|sixty-fourths, 100: hundredth|hundredths}
  # A fraction that is less than one, and what may stand between it and its whole number.
  proper: '(?:1/2|[12]/3|[1-3]/4|[1-4]/5|[15]/6|[1-6]/7|[1-7]/8|[1-8]/9|[1-9]/10|(?:\d|1[01])/12|1?\d/(?:16|20)|\d\d?/(?:32|64|100))(?!\d|[/.:]\d|<th> [A-Z])'
  joiner: '(?: ?[-‐‑–−+&] ?| and | )'
  mixed: ' and (?:a|an|\d\d?) (?:half|(?:third|quarter|\w+th|thirty-second|sixty-fourth)s?)'
  # The end of a blanked word, which is no word itself.
  stub: '(?!hmm|psst|sh\b|mm)(?:[b-df-hj-np-tv-xz]{1,3}|e)(?![\w—-]|''(?!s\b)\w)'
  long_stub: '(?:[dl]?y|n?ed|k?ers?|[kn]?in[g'']|ation|ard)(?![\w—-])'
  any_blank: '<long_blank>|<short_blank>'
  blanked: '(?<![\w''-])(?<!\d )(?:[A-Za-z]{1,3}<any_blank><stub>|<consonant>[b-df-hj-np-tv-z]{0,2}<any_blank><long_stub>)'
  consonant: '[B-DF-HJ-NP-TV-Zb-df-hj-np-tv-z]'
  # After one of these a number is an amount, and not a year, a day or a time.
  things: [men, soldiers, troops, people, prisoners, dead, wounded, casualties, horses, mules, guns,
    rifles, rounds, shells, bullets, tins, letters, times, steps, paces, feet, foot, inches, yards,
    miles, '(?:milli|centi|kilo)?met(?:re|er)s', kilos, tons, pounds, dollars, euros, francs, days,
    weeks, years, minutes, seconds, degrees, per cent, more, of us, of them]
  counted: ' (?i:<things>)\b'
  weapon: '(?i:guns?|shells?|rounds?|mortars?|cannons?|howitzers?|pistols?|rifles?|bullets?|bombs?)\b'
  number: '(?:\d{1,3}(?:,\d{3}){1,4}|\d{1,15})(?:\.\d{1,15})?'
  yyyy: '1[1-9]\d\d|20\d\d|1066'
  day: '[12]\d|3[01]|0?[1-9]'
  hour: '[01]\d|2[0-4]'
  when: '\b(?i:at|by|until|till|before|after|about|around|from|since) '
  th: '(?i:st|nd|rd|th)'

  formation: '(?i:corps|army|battalion|brigade|division|regiment|legion|fleet|reich)\b'
  numbered: '(?i:mark|part|chapter|act|scene|volume|book|phase|class|type|grade|section|war|panzer|stalag)'
  division: '(?i:chapter|part|book|canto|stanza|verse|section|act|scene|letter|volume)'
  monarch: [Albert, Alexander, Alfonso, Catherine, Charles, Edward, Elizabeth, Emmanuel, Ferdinand,
    Francis, Frederick, George, Henry, James, Leopold, Louis, Mary, Napoleon, Nicholas, Peter,
    Philip, Pius, Richard, Umberto, Wilhelm, William]
  crown: [King, Queen, Kaiser, Tsar, Czar, Emperor, Empress, Pope]
  # "I told King Charles I was ill."
  untold: '(?<!told )(?<!tell )(?<!telling )(?<!asked )(?<!promised )(?<!showed )'

  # Engines know these to be initials. The next list they would take for words.
  initials: [BBC, CIA, DSO, FBI, GI, NCO, OK, UK, UN, USA, USSR, ID]
  spelt: [AA, ADC, ADS, AEF, ATS, BEF, CO, ETA, EU, IOU, IQ, KIA, MIA, MO, OC, OP, POW, RAF, RAMC,
    RASC, RE, RIP, SAS, SOE, UXB, VAD, VE, VIP, YMCA]

steps:
  # Blanked words and names. A dash after a whole word is only speech that breaks off.
  - if: '[*—–―⸺⸻]|-[-\W]|[a-zA-Z]-[a-z]{1,2}\b'
    rules:
      - ['(?<![\w*])(?<=[\w.] )([A-Z])\*{2,}(?![\w*])', '{1}——']
      - ['<starred>|(?<=[\w.] )\*{3,}(?:th\b|(?=[,.!?]| \w))', 'blank']
      - ['(?=[A-Z])<blanked>', 'Blank']
      - ['<blanked>', 'blank']
      - ['(?<![\w''-])(?:[Dd]-m?nd?|[Dd]-d|[Hh]-ll|G-d)\b(?!-)', 'blank']
      - ['(?<![\w''-])(?<!\d )([b-df-hj-np-tv-z]{1,2})(?:<long_blank>(?!\1)|<short_blank>(?= [a-z]|[,.!]))(?=(\w)?)', 'blank ']
      - ['(?<=[\w.,] )A<long_blank>|(?<=[a-z] )A<short_blank>(?!\w)', 'A-blank ']
      - ['\b((?:of|at|near|(?i:<ranks>|<titles>)\.?|Captain|Major|Colonel|General|Sergeant|Private) [IO])<long_blank>', '{1} blank ']
      - ['(?<![\w''-])(?:(?<!")|(?=\w\W+[ '']\w))(<consonant>[b-df-hj-np-tv-z]{0,2}|[EU]|(?:Ma?c|O'')[A-Z])(?:<long_blank>|<short_blank>(?![\w"]))(?!(?i:\1)[a-z])', '{1} blank ']
      - ['(?<![\w-])\d?<any_blank>(?:th|st|nd|rd)\b', 'blank']
      - ['(?<![\w-])<any_blank>shire', 'Blankshire']
      - ['(?<=[\w.,] )<long_blank>(?![\w—-])|(?<![^" ])<long_blank>(?= [a-z])', 'blank']
      - ['\b(1[789])\d?(?:<long_blank>|(?:(?<=[io][nf] \d\d)|(?<=[io][nf] \d\d\d)|(?<=, \d\d)|(?<=, \d\d\d))(?:<short_blank>|-))(?![\w—-])', '{1:cardinal} blank']
      - ['(?<=blank) (?= |''s)', '']

  # Noises, before their capitals can be taken for initials.
  - if: '(?i)([a-z])\1\1|\b(?:s+h+\b|mm|hm|mhm|brr|grr|ps+t|pf|ooh|[a-z]-)'
    rules:
      - ['(?i)\b(?:mm+-?hm+|mhm+)\b', 'uh-huh']
      - ['(?i)\b(?:h+m+|(?<!\d )(?<!\d-)mm+)\b', 'hmm']
      - ['(?i)\bps+t\b', 'psst']
      - ['(?i)\bs+h+\b(?![*-])', 'shush', &noise 'is a noise that the voice cannot make, so it says "{said}"; describe the sound']
      - ['(?i)\b([bg])rr+\b', '{1:lower}urr', *noise]
      - ['(?i)\bpf+t?\b', 'pah', *noise]
      - ['(?i)\bo{2,}h+\b', 'ooh']
      - ['(?i)\b(?:z{3,}|s{3,})\b', '', 'is a noise that the voice cannot make, and is left out; describe the sound']
      - ['\b(?!<roman>|X+\b)([A-Za-z]*?)(?i:([a-z])\2\2+)(?i:([a-z])\3\3+)?([A-Za-z]*)', '{1}{2}{3}{4}',
        'cannot be drawn out, and is said as "{said}"; write the plain word']
      # A stammer
      - ['\b(?:I-)+I\b', 'I, I']
      - ['\b(?!D-[Dd]ay|H-[Hh]our)([A-Za-z])-(?i:\1-){0,9}((?i:\1)[a-z'']+)', '{2}, {2:lower}']

  # Abbreviations
  - if: '[&/#№~]|\..|\b(?=[A-Za-z]\w{1,5}\b)(?:(?i:<ranks>|<shortened>)s?|<titles>|Coy?|Ft|No)\b'
    rules:
      - ['(?<![\w/])((?i:<ranks>)|<titles>)\.(?=<capital>)', '{1}. ']
      - ['(?i)(?<![\w/])(<ranks>)(s)?\b\.?', '{1:ranks}{2:lower}']
      - ['(?<=\w )St\b(?!\.? ?(?!I\b)<capital>)\.?', 'Street']
      - ['\bFt\.? (?=<capital>)', 'Fort ']
      - ['\b(<titles>)\b\.?(?= (?!I\b)<capital>)', '{1:titles}']
      - ['\b(?=[A-Z]{2})((?i:<titles>))\.(?= <capital>)', '{1:titles}']
      - ['(?:(?<=[Tt]he )|(?<=Lieutenant[ -])|(?<=Major[ -]))(<titles>)\b\.?', '{1:titles}']
      - ['(?<![\w/])((?=[A-Z]|e|i|vs|approx|[cw]/)(?i:<shortened>))\b(?! Maria)\.?', '{1:shortened}']
      - ['(?:(?<=\b[A-Z] )|(?<=\d )|(?<=\d\w\w ))Coy?\b\.?', 'Company']
      - ['\b(?:Nos)\. ?(?=\d)', 'Numbers ']
      - ['(?:(?<!said )(?<!say )\b(?i:no)\. ?|(?<!\w)[#№] ?)(?=\d)', 'Number ']
      - ['\bNo (?=\d+ (?:Platoon|Company|Section|Troop|Battery|Squadron)\b)', 'Number ']
      - ['\bVol\. ?(?=[\dIVX])', 'Volume ']
      - ['\bca?\. ?(?=\d{4})|~ ?(?=[\d£$€])', 'about ']
      - ['\bw/ ', 'with ']
      - ['\band/or\b', 'and or']
      - ['(?<=[A-Za-z]{2}) ?/ ?(?=[A-Za-z]{2})', ' or ']
      - [' ?& ?', ' and ']

  - if: '\b(?=[A-Z])(?i:<short_months>|<short_days>)\b'
    rules:
      # Jan is a name, and the sun sat on a wall, so most of these need a date beside them.
      - ['\b(<short_days>)\b\.?(?=,? (?:\d|the \d|<month>|<short_months>\b))', '{1:short_days}']
      - ['\b(Mon|Tues?|Wed|Thurs?|Fri)\.', '{1:short_days}']
      - ['\b(?=[A-Z])((?i:<short_months>))\b\.?(?= ''?\d)', '{1:short_months}']
      - ['(\d<th>? (?:of )?|\b(?i:in|last|next|early|late|mid)[ -])(?=[A-Z])((?i:<short_months>))\b\.?', '{1}{2:short_months}']
      - ['\b(Feb|Apr|Aug|Sept?|Oct|Nov|Dec)\.', '{1:short_months}']

  # Roman numerals. A lone I is the word unless nothing else makes sense.
  - if: '\b(?:[IVXLC]{2,}|[VXLC])\b|[A-Z]\w* I\b|\bI (?:Corps|CORPS)'
    rules:
      - ['^(?=[A-Z])(<division>) (?=[IVXLC])(C{0,3}(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3}))\b(?=$|[.,:]| ?[-–—]| [A-Z])(?<!(?i:section) [CL])(?<!(?i:letter) [CL])', '{1} {2:cardinal}']
      - ['\b(?!L\b|I )(<roman>)(?:th)? (?=<formation>)', '{1:Ordinal} ']
      - ['\bI (?=Corps|CORPS)', 'First ']
      - ['\bWW ?(II?|[12])\b', 'World War {1:cardinal}']
      - ['(?<!First )(?<!Second )(?<![Tt]he )\bWorld War I\b(?!'')', 'World War one']
      - ['(\b(?i:an?|the) Mark|\bChapter) I\b(?!'')', '{1} one']
      - ['\b(?=[A-Z])(<numbered>) (?:(I)(?=[,.;:!?]|$)|(?![IL]\b)(<roman>))', '{1} {2:cardinal}{3:cardinal}']
      - ['<untold>\b(<crown> <capital>\w*) I\b(?!''(?!s)|\.? [A-Z]| (?:am|have|said|think|know)\b)', '{1} the First']
      - ['\b(<monarch>) (?:(I)(?=[,;:!?]|''s|\.?$)|(V|X)\b(?!\. |-))', '{1} the {2:Ordinal}{3:Ordinal}']
      - ['\b(?!<opener> )(<capital>[^\W\d]*) (?=[IVX]{2})(?!XX)(<roman>)', '{1} the {2:Ordinal}']
      - ['(?<!an )\b(?=[IVX]{2}|X?L[IVX])(?!XXX?\b|XL\b)(<roman>)', '{1:cardinal}']

  # Other ways to write a number
  - if: ' 000|WW'
    rules:
      - ['<start>(\d{1,3}) (000)(?: (000))?<end>', '{1}{2}{3}']
      - ['\bWW([12])\b', 'World War {1}']

  # Mixed fractions, before their hyphens are taken for a range's
  - if: '\d/\d'
    rules:
      - ['(?<=\d)[-–](?=\d{1,3}[ -]<proper>)', ' to ']
      - ['<start>(\d\d?)<joiner>1/2d\b\.?', '{1}d halfpenny']
      - ['<start>(?!<yyyy> )(\d{1,3}(?:,\d{3})*|\d{4})<joiner>(?=<proper>)(\d+)/(<parts>)(?:ths?\b)?', '{1} and {2} {3:parts+}']
      - [' and 1 halves', ' and a half']
      - [' and 1 eighths', ' and an eighth']
      - ['(?<=\d) and 1 (third|quarter|\w+th|thirty-second|sixty-fourth)s\b', ' and a {1}']
      - ['(\b[Aa]n? \d+<mixed>)(?:[ -]?in\b\.?|["″])', '{1} inch']
      - ['^([^"]*\d<mixed>)"', '{1} inches']
      - ['(\d<mixed>)(?:in\b\.?| in\.(?= [a-z]|$)| ins\b\.?|″)', '{1} inches']
      - ['(\b[Aa]n? \d+<mixed>|\d<mixed>(?=-))[ -]?(<units>)(?!\w)\.?', '{1} {2:units}']
      - ['(\d<mixed>) ?(<units>)(?![\w''])\.?', '{1} {2:units+}']
      - ['(\d<mixed>)[-–](?=\d)', '{1} to ']
      - ['(\d<mixed>) ?[x×] ?(?=\d)', '{1} by ']
      - ['(\d<mixed>)-(?=[a-z])', '{1} ']

  # Dates
  - if: '\d[/.-]\d|\d\w{0,2} (?:of )?[A-Z]|[A-Z]\w+ (?:the )?\d'
    rules:
      - ['<start>(<yyyy>)-0?(1[0-2]|[1-9])-(<day>)<end>', '{3} {2:months} {1}']
      - ['<start>(1[3-9]|2\d|3[01])([/.-])0?(1[0-2]|[1-9])\2(\d{4}|\d\d)<end>', '{1} {3:months} {4}']
      - ['<start>0?(1[0-2]|[1-9])([/.-])(1[3-9]|2\d|3[01])\2(\d{4}|\d\d)<end>', '{3} {1:months} {4}']
      - ['<start>0?(1[0-2]|[1-9])([/.-])0?\1\2(\d{4}|\d\d)<end>', '{1} {1:months} {3}']
      - ['<start>0?(\d\d?)([/.-])0?(\d\d?)\2(\d{4}|\d\d)<end>', '{1}, {3}, {4}',
        'could be either of two dates; write the month as a word']
      - ['<start>(<day>)<th>? ?[-–] ?(<day><th>? (?:of )?<month>)', 'the {1:ordinal} to {2}']
      - ['\b(<month>) (<day>)<th>? ?[-–] ?(<day>)<th>?<end>', '{1} the {2:ordinal} to the {3:ordinal}']
      - ['(?:\b[Tt]he )?<start>(<day>)<th>? (?:of )?(?=[A-Z])((?i:<month>))\b', 'the {1:ordinal} of {2}']
      - ['\b(?<! of )(?=[A-Z])((?i:<month>)) (?:the )?(<day>)<th>?<end>(?!<counted>)', '{1} the {2:ordinal}']
      - ['\b([Tt]he) the\b', '{1}']

  # Calibres, heights and old money, before their marks are taken for others
  - if: '\.\d|\d(?:[''′"″/sdp]| ?ft| shillings)'
    rules:
      - ['(?<![\w.])\.(\d)0([1-9])<end>', '{1} oh {2}']
      - ['(?<![\w.])\.30-06<end>', 'thirty aught six']
      - ['(?<![\w.])\.(\d\d)(?=s?\b)', '{1}']
      - ['(?<![\w.])\.(\d{1,15})<end>', 'point {1:digits}']
      - ['<start>(\d)(?:[''′]| ?ft\.?) ?(\d\d?)(?:["″]| ?in\b\.?)?<end>', '{1} foot {2}']
      - ['(\b[Aa]n? <number>)["″]', '{1} inch']
      - ['£(\d+) (\d\d?)s\b\.?', '£{1}, {2} shillings']
      - ['<start>(\d\d?)(?:s\.?| shillings) ?(\d\d?)d\b\.?', '{1} and {2}']
      - ['<start>1/-', 'a shilling']
      - ['<start>(\d\d?)/-', '{1} shillings']
      - ['<start>(?![15]/)(\d\d?)/6<end>', '{1} and six']
      - ['<start>1[dp]\b', 'a penny']
      - ['<start>6d\b\.?', 'sixpence']
      - ['<start>(\d\d?)(?:p\b(?!\.m)|d\b\.?)', '{1} pence']

  # Scores, counts and ranges
  - if: '[-–−/] ?[''£$€¥]?\d'
    rules:
      - ['<start>(\d\d?)[-–](\d\d?)[-–](\d\d?)<end>', '{1}, {2}, {3}']
      - ['<start>([1-9]\d?)[-–]0<end>', '{1} nil']
      - ['<start>(\d\d?)[-–/]\1<end>', '{1} {1}']
      - ['\b((?:won|lost|beat \w+|score was) \d\d?)[-–](?=\d<end>(?!<counted>))', '{1} ']
      - ['(<money>)(<number>) ?[-–] ?(?:<money>)?(?=\d)', '{2} to {1}']
      - ['<start>(<yyyy>)/(?=\d\d(?:\d\d)?<end>)', '{1} to ']
      - ['<start>(<hour>)00[-–](?=<hour>[0-5]\d ?h)', '{1}:00h to ']
      - ['(\d(?:<th>|s| ?[ap]m)?)[-–](?=''?\d)', '{1} to ']
      - ['<start>(<yyyy>) [-–] (?=<yyyy><end>)', '{1} to ']
      - ['(?<![^ ("''])[-−](?=\d)(?<!^-)|−(?=\d)', 'minus ']

  # Money
  - if: '<money>'
    rules:
      - ['<start>(<number>|\d+,\d\d) ?(<money>)(?! ?\d)', '{2}{1}']
      - ['(<money>) ?(\d+),(\d\d)<end>', '{1}{2}.{3}']
      - ['(<money>) ?(<number>) ?(<scale>)\b', '{2} {3:scale} {1:money+}']
      - ['(<money>) ?0\.01<end>', '1 {1:change}']
      - ['(<money>) ?0\.0?(\d\d|(?<=0)\d)<end>', '{2} {1:change+}']
      - ['(<money>) ?([\d,]+)\.00<end>', '{1}{2}']
      - ['(<money>) ?1\.(\d\d)<end>', '1 {1:money} {2}']
      - ['(<money>) ?([\d,]+)\.(\d\d)<end>', '{2} {1:money+} {3}']
      - ['(\b[Aa]n? )(<money>) ?(<number>)<end>(?= [a-z])', '{1}{3} {2:money}']
      - ['(<money>) ?1<end>', '1 {1:money}']
      - ['(<money>) ?(<number>)<end>', '{2} {1:money+}']

  # Times
  - if: '\d(?:[:.]\d|\d{3}| ?[AaPp]\.?[Mm])'
    rules:
      - ['<start>(\d\d?)(?:[:.]00|[:.]([0-5]\d))? ?(?i:([ap])\.?m\b\.?)', '{1:cardinal} {2} {3:letters}-M']
      - ['<start>(\d\d?:[0-5]\d):([0-5]\d)<end>', '{1} and {2:cardinal} seconds']
      - ['(<when>)(\d|<hour>)\.([0-5]\d)<end>(?!<counted>| ?<units>(?!\w))', '{1}{2}:{3}']
      - ['(?<!for )(?<!flown )(?<!flew )<start>(<hour>)[:.]?([0-5]\d) ?(?i:hours|hrs?\b\.?|h\b)', '{1}:{2} hours']
      - ['<start>(0\d)([0-5]\d)<end>', '{1}:{2}']
      - ['(\b(?i:at|by|until|till) )(1[0-2]|2[0-3])([0-5]\d)<end>(?!<counted>| ?<units>(?!\w))(?<!20[0-3]\d)', '{1}{2}:{3} hours']
      - ['(\b(?i:at) )(20)([0-5]\d)<end>(?!<counted>| ?<units>(?!\w))', '{1}{2}:{3} hours']
      - ['<start>(?:00|0|24):00<end>(?: hours)?', 'midnight']
      - ['<start>([1-9]|1[0-2]):00<end>(?! hours)(?: o''clock)?', '{1} o''clock']
      - ['<start>(\d|<hour>):00<end>', '{1} hundred']
      - ['<start>00:([0-5]\d)<end>', 'oh oh {1}']
      - ['<start>(\d|<hour>):([0-5]\d)<end>', '{1} {2}']
      - ['(?<=\d):(?=\d)', ' to ']

  # Fractions
  - if: '\d/\d'
    rules:
      - ['<start>([1-3])/(\d\d?<th> )(?=[A-Z])', '{1:ordinal} {2}']  # the 1/5th Battalion
      - ['(?<!\b[Aa] )<start>(1/[24]|3/4) ?(?:(?:hr|hour)\b\.?)', '{1} an hour']
      - ['(?<!\b[Aa] )<start>(1/[24]|3/4) (inch)\b', '{1} an {2}']
      - ['(?<!\b[Aa] )<start>(1/[24]|3/4) (mile|pint|pound|loaf|ton|day|cup)\b', '{1} a {2}']
      - ['<start>(1/[24]|3/4) ?(<units>)(?!\w)\.?', '{1} a {2:units}']
      - ['<start>([13]/4) (?=an? )', '{1} of ']
      - ['\b((?i:one|two|three|four|five|six|seven|eight|nine|ten) and) 1/2<end>', '{1} a half']
      - ['<start>1/2<end>', 'half']
      - ['(?:\b[Aa] )?<start>1/([3-6]|10|16)<th>?<end>', 'a {1:parts}']
      - ['<start>1/(?!7|9|12|20)(<parts>)<th>?<end>', 'one {1:parts}']
      - ['<start>(?=2/[35]|3/[458]|4/5|5/[68]|7/8|\d/1[06]|\d/32|\d/64)(\d)/(<parts>)(?:ths)?<end>', '{1} {2:parts+}']
      - ['<start>24/7<end>', '24 7']
      - ['<start>(\d+)/(\d+)<end>', '{1} {2}', 'could be a date, a fraction or a price; write it in words']

  # Units. Before a noun they are singular: a six foot trench.
  - if: '\d[ -]?[^\d .,]'
    rules:
      - ['(?<=\d) ?[x×] ?(?=\d)', ' by ']
      - ['(?<=\d) ?(<units>)²', ' square {1:units+}']
      - ['(?<=\d) ?(<units>)³', ' cubic {1:units+}']
      - ['(\b[Aa]n? <number>|<start>1)-?in\b\.?', '{1} inch']
      - ['(?<=\d)in\b\.?|(?<=\d) in\.(?= [a-z])', ' inches']
      - ['(\b[Aa]n? <number>|<start>1|<start><number>(?=-))[ -]?(<units>)(?!\w)\.?', '{1} {2:units}']
      - ['(?<=\d) ?(<units>)\.?(?= <weapon>)', ' {1:units}']
      - ['(?<=\d) ?(<units>)(?![\w''])\.?', ' {1:units+}']
      - ['(?<=\d)k\b', ' thousand']

  # What is left is a year, or a plain number
  - if: '\d'
    rules:
      - ['<start>([2-9]|1\d|2[02-9])st\b', '{1} stone']
      - ['<start>(\d{1,3}(?:,\d{3}){1,4}|\d{1,15})<th>\b', '{1:ordinal}']
      - ['(?<=[^\W\d])(?=\d)|(?<=\d)(?=[^\W\d])(?!s\b)', ' ']
      - ['(?<!\w)''(?=\d\ds?\b)', '']
      - ['(\d0)''s\b', '{1}s']
      - ['<start>100s\b', 'hundreds']
      - ['<start>1,?000s\b', 'thousands']
      - ['\b((?i:number|serial) (?:was |is )?)(\d{5,})<end>', '{1}{2:digits}']
      - ['(?<![\d.,])(?:0([1-9])<end>)', 'oh {1}']
      - ['(?<![\d.,])(0\d+|(?!\d+000\b)\d{7,}|\d{16,})', '{1:digits}']
      - ['(\b(?:(?i:in|since|until|till|during)|By) )(1[89]\d\d|20[0-4]\d)<end>(?! (?:days|weeks|years|minutes|seconds)\b)', '{1}{2:year}']
      - ['(\b(?i:lost|took|captured|killed|buried|counted|some|nearly|only|than|were|had) )(1[1-9]|20)(?!00)(\d\d)(?= [A-Za-z]+s\b)(?! (?:was|is|has|as)\b)', '{1}{2:cardinal} hundred and {3:cardinal}']
      - ['(?<!Number )(?<!Hill )<start>(<yyyy>)(?=s\b|<end>)(?!<counted>| (?:pound|dollar|euro)\b)', '{1:year}']
      - ['<start>(1[1-9])00(?=<counted>)', '{1} hundred']
      - ['<start>\d+(?:,\d\d?|\.000)<end>', '{0}', 'is unclear in English; write a half as 0.5, and a thousand as 1,000']
      - ['(?<=\d),(?=\d\d?\b)', ', ']
      - ['(?<=\d)\.(\d+)', ' point {1:digits}']
      - ['\d{1,3}(?:,\d{3}){1,4}(?!\d)|\d{1,15}', '{0:cardinal}']
      - ['\b(twent|thirt|fort|fift|sixt|sevent|eight|ninet)ys\b', '{1}ies']
      - ['sixs\b', 'sixes']

  # Capitals are shouting, unless they are known initials or have no vowel.
  - if: '[A-ZÀ-Þ]''?[A-ZÀ-Þ]|\b[A-Z]\.|\bA\b'
    rules:
      - ['\b(?<!\.)((?:[A-Z]\.){1,5}[A-Z])\b\.?', '{1:letters}']
      - ['\b(<initial>) (?=<capital>)', '{1:letters}-']
      - ['\bA (?=(?:Company|Troop|Battery|Squadron|Section|Platoon)\b(?! [A-Z][a-z]))', 'A-']
      - ['\b(Company|Troop|Battery|Plan|Point|Block|Hut|Ward) A\b(?!-)', '{1} eigh']
      - ['(?<=\b[Tt]he )US\b|\bUS(?= (?:Army|Navy|Marines?|troops|soldiers?)\b)', 'U-S']
      - ['\b(<initials>|<spelt>|[B-DF-HJ-NP-TV-XZ]{2,4})''?s\b', '{1:letters}''s']
      - ['\bSOS\b', 'S-O-S']
      - ['(?<![\w''])(?<![A-Z]{2} )(<spelt>)(?![\w!]| [A-Z]{2}|-[A-Z])', '{1:letters}']
      - ['\b(?<=[A-Z]{2} )(CO|MO|POW|RAF)\b(?!-)', '{1:letters}']
      - ['(?<=[A-Z]{2}) A (?=[A-Z]{2})', ' a ']
      - ['(?<![\w''])(?!<initials>\b|[B-DF-HJ-NP-TV-XZ]+\b)[A-ZÀ-Þ](?:''?[A-ZÀ-Þ])+\b', '{0:lower}']
      - ['\b([A-Z])-A-([A-Z])\b', '{1}.A.{2}']  # between hyphens eSpeak takes A for the word

  # What is still there, the engine will spell or name.
  - if: '[^A-Za-z .,''"!?]|\b[^\WAEIOUYaeiouy]{2,}\b'
    rules:
      - ['(?<![\w''.-])(?!(?i:hmm|psst)\b)[B-DF-HJ-NP-TV-XZb-df-hj-np-tv-xz][b-df-hj-np-tv-xz]+\b', '{0}',
        'will be spelt out; write it in full, or give it under `pronounce`']
      - ['[^\W\d_A-Za-zªºÀ-ɏḀ-ỿ]+', '{0}', 'is not in letters that an English voice can read; spell it as it sounds']
      - ['[^\w\s.,;:!?''"()\[\]<>*\ue000-\uf8ff«»¿¡‘’“”–—-]+', '{0}', 'may be named or skipped by the voice; write it in words']
