# How a question is told from a remark, where no question mark was typed or transcribed.
# These are listened for, and never said. Each is a list with commas between.
# An elided word stands without its apostrophe, so "dov" finds "dov'era".
lines:
  # A question starts with one of these.
  question_words: >-
    chi, che, cosa, cos, perché, perchè, perche, come, com, dove, dov, quando, quand, quanto, quant,
    quanta, quanti, quante, quale, qual, quali, è vero che, sai, hai, avete, eri, eravate, avevi,
    avevate, siete, puoi, potresti, per caso, possibile che, c'era qualcuno
  # Italian does not invert a question. So these two lists catch one that is put to the storyteller:
  # a pronoun from the first, then a verb in the second person, as in "lo conoscevi".
  question_verbs: >-
    tu, voi, ti, vi, lo, la, l, li, le, gli, ne, ci, c, tu lo, tu l, tu gli, tu ti, tu c, te lo,
    te l, te ne, ce l, ce lo, glielo, gliel
  question_subjects: >-
    hai, avete, sei, siete, eri, eravate, avevi, avevate, sai, sapete, sapevi, sapevate, conosci,
    conoscevi, conoscevate, ricordi, ricordate, credi, credevi, pensi, pensavi, volevi, volevate,
    senti, sentivi, vedevi, manca, mancano, piaceva, dici, racconti, spieghi, puoi, rifaresti
  # These start like a question, and are none.
  question_lookalikes: >-
    che bello, che bella, che brutto, che brutta, che peccato, che tristezza, che triste, che pena,
    che storia, che roba, che ridere, che schifo, che orrore, che paura, che sfortuna, che sfiga,
    che fortuna, che strano, che buffo, che carino, che tenero, che tenerezza, che scemo, che idiota,
    che coraggio, che ne so, che io sappia, cosa vuoi che, chi lo sa, chi se ne, chi l'avrebbe,
    come no, come se, come me, come noi, come sempre, come al solito, come dicevo, come vuoi,
    com'è triste, quando ero, quando io, quando eravamo, quando avevo, quanto mi, quanto a me,
    perché sì, perché io, hai ragione, avete ragione, hai voglia, sai com'è, sai che ti dico,
    puoi dirlo forte, ci credi
  # These agree with the last speaker, so "Già, perché?" only repeats his question.
  question_agreements: >-
    sì, si, già, esatto, infatti, appunto, bella domanda, buona domanda, anch'io, anche io, pure io
  # These and the agreements may come before a question.
  question_lead_ins: >-
    eh, ehm, ah, oh, uhm, mm, mah, boh, beh, be, ok, okay, va bene, vabbè, bene, allora, dunque,
    quindi, e, ed, ma, però, poi, ora, adesso, no, non, tipo, cioè, insomma, comunque, ehi, senti,
    ascolta, scusa, scusi, scusate, per favore, aspetta, un attimo, un momento, dai, signore,
    marconista, radio, domanda, una domanda, una cosa, davvero, oddio, accidenti, dicci, dimmi,
    raccontaci, spiegaci, mi chiedo, mi chiedevo, vorrei sapere, volevo sapere, voglio sapere,
    secondo te, alla fine, di, a, da, in, con, su, per, fino a, lui, loro
  # A sentence of only these words, question words and lead-ins adds nothing to the question before.
  question_remarks: >-
    io, me, mi, noi, ci, ce, c, tu, te, ti, lei, lo, l, la, il, un, uno, questo, questa, quello,
    quella, stesso, stessa, è, era, sono, stato, ho, ha, avevo, stavo, mai, così, proprio, molto,
    anche, pure, solo, tutti, vero, giusto, certo, ecco, ottima, interessante, curioso, curiosa,
    chiedere, chiederlo, chiedendo, chiesto, domandavo, pensavo, pensando, pensato, so, saperlo,
    piacerebbe, sentire, dire, dirlo, detto, d'accordo, concordo, idem, ahah, ahahah, passo
