# Italian, as it is read aloud. The format is in docs/reference/reading-aloud.md.
words:
  heard_as_digits: [zero, uno, due, tre, quattro, cinque, sei, sette, otto, nove, dieci, undici,
    dodici, tredici, quattordici, quindici, sedici, diciassette, diciotto, diciannove, venti]

  conjunctions: [e, ed, ma, o, oppure, però, perché, mentre, quando, finché, se, che, dove, poi, prima,
    dopo, quindi, così, come]
  prepositions: [con, senza, per, da, dal, dalla, in, nel, nella, nei, su, sul, sulla, a, al, alla, ai,
    tra, fra, sotto, sopra, verso, dentro, dietro]
  leans_forward: [il, lo, la, i, gli, le, un, uno, una, di, del, dello, della, dei, degli, delle, a, al,
    allo, alla, ai, alle, da, dal, dalla, in, nel, nella, nei, con, su, sul, sulla, per, e, o, ma, che,
    non, si, ci, mi, ti, ne, mio, mia, tuo, tua, suo, sua, nostro, nostra, quel, quella, ha, aveva, è]

  runs_on:
    - '(?:<titles>|S|ecc|(?i:<short_months>))\. (?:[a-z]|\d)|(?:<titles>|S)\. (?!<opener>\b)|<initial>'
    - '[Nn]\. \d'
  opener: [Il, Lo, La, Le, Gli, Un, Una, Era, Non, Poi, Ma, E, Io, Noi, Lui, Lei, Quando]
  directions: ['(?:lunga |breve )?(?:pausa|silenzio)', ride, sospira, tossisce, sorride]
  manners: [sottovoce, sussurrando, gridando]

  picture_label: [illustrazione, immagine, 'foto(?:grafia)?', figura, tavola]
  before_subject: [di, del, della]
  note_label: ['nota(?: a margine)?']
  page_label: [pagina, pag]
  printed_label: [illustrazione]
  editor_note: ['not[ae] del (?:trascrittore|traduttore|curatore)']
  notes_heading: [note]
  editing: [ortografia, 'tipografic\w+', refusi, originale]
  pronoun: [io, noi, lui, lei]
  line_opener: [<opener>, Che, Di, Per, Con, Nel, Sul]
  after_hanging_hyphen: [e, o]

  titles: {Serg: sergente, Ten: tenente, Sten: sottotenente, Cap: capitano, Magg: maggiore,
    Col: colonnello, Gen: generale, Sold: soldato, Dott: dottor, Prof: professor, Sig: signor,
    Sig.ra: signora}
  short_months: {gen: gennaio, feb: febbraio, apr: aprile, ago: agosto, sett: settembre,
    ott: ottobre, nov: novembre, dic: dicembre}
  months: {1: gennaio, 2: febbraio, 3: marzo, 4: aprile, 5: maggio, 6: giugno, 7: luglio,
    8: agosto, 9: settembre, 10: ottobre, 11: novembre, 12: dicembre}
  units: {mm: un millimetro|millimetri, cm: un centimetro|centimetri, m: un metro|metri,
    km: un chilometro|chilometri, kg: un chilo|chili, g: un grammo|grammi, €: un euro|euro,
    £: una lira|lire, $: un dollaro|dollari, "%": uno per cento|per cento}
  initials: [CLN, GAP, UE, USA]

steps:
  - if: '[*—–―⸺⸻]|--'
    rules:
      - ['(?<=[\w.] )([A-Z])(?:<long_blank>|\*{2,})(?![\w*])', '{1}']
      - ['<starred>|\b[b-df-hj-np-tv-z]<long_blank>\w*|(?<=\w )(?:<long_blank>|\*{3,})(?!\w)', 'omissis']

  - if: '\.'
    rules:
      - ['\b(<titles>)\.(?= <capital>)', '{1:titles}']
      - ['(?<=\d )(<short_months>)\.', '{1:short_months}']
      - ['\b[Nn]\. ?(?=\d)', 'numero ']
      - ['\becc\.', 'eccetera']

  - if: '\b[IVXL]+\b'
    rules:
      - ['\b(?!I )(<roman>) (?=(?i:corpo|battaglione|reggimento|secolo)\b)', '{1:ordinal} ']
      - ['\b(<roman>) (?=(?i:armata|brigata|divisione|compagnia)\b)', '{1:ordinal}ª ']
      - ['\b(<capital>[a-zà-ù]{2,}) (?=[IVX]{2})(<roman>)', '{1} {2:ordinal}']

  - if: '[\dª]'
    rules:
      - ['<start>(\d{1,3})[ -]1/2<end>', '{1} e mezzo']
      - ['<start>(\d{1,3})[ -]1/4<end>', '{1} e un quarto']
      - ['<start>(\d{1,3})[ -]3/4<end>', '{1} e tre quarti']
      - ['<start>0?([1-3]?\d)([/-])0?(1[0-2]|[1-9])\2(\d{4}|\d\d)<end>', '{1} {3:months} {4}']
      - ['<start>0?(\d\d?):00<end>', '{1}']
      - ['<start>0?(\d\d?):0?(\d\d?)<end>', '{1} e {2}']
      - ['([€£$]) ?(\d+(?:[.,]\d+){0,4})', '{2} {1}']
      - ['<start>1 ?(<units>)(?!\w)', '{1:units}']
      - ['(?<=\d) ?(<units>)(?!\w)', ' {1:units+}']
      - ['<start>1/2<end>', 'mezzo']
      - ['<start>(\d{1,4})(?:[°º]|(ª))', '{1:ordinal}{2}']
      - ['oª', 'a']
      - ['(?<=\d)[-–](?=\d)', ', ']
      # Plain numbers are left to the engine, since num2words misspells those that end in 18.

  - if: '[A-Z]{2}'
    rules:
      - ['\b(?!<initials>\b|[B-DF-HJ-NP-TV-Z]+\b)[A-ZÀ-Þ]{2,}\b', '{0:lower}']
