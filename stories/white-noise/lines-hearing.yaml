# How a question is told from a remark, where no question mark was typed or transcribed.
# These are listened for, and never said. Each is a list with commas between.
lines:
  # A question starts with one of these.
  question_words: >-
    who, whose, whom, what, why, where, when, how, which, who's, what's, where's, how's, when's,
    who'd, what'd, why'd, where'd, how'd, did, didn't, does, doesn't, any idea, any chance
  # Or with one of these verbs and then one of these subjects, or a Code.
  question_verbs: >-
    is, isn't, are, aren't, am, was, wasn't, were, weren't, do, don't, has, hasn't, have, haven't,
    had, hadn't, can, can't, could, couldn't, will, won't, would, wouldn't, should, shouldn't
  question_subjects: >-
    I, you, he, she, it, we, they, there, the, that, this, those, these, his, her, its, their, our,
    your, my, any, anyone, anybody, anything, someone, somebody, everyone, everybody, nobody, all,
    either, both, one, none, people
  # These start like a question, and are none.
  question_lookalikes: >-
    what a, what an, what I, what he, what she, what they, what we, what you, when I, when he,
    when she, when they, when we, when you, when the, when it, when my, which is why, who knows,
    who cares, how very, how sad, how awful, how terrible, how horrible, how funny, how strange,
    how odd, how sweet, how lovely, how interesting, did not, does not, didn't know, didn't think,
    didn't see, doesn't matter, do it, do that, don't you dare, is that so, is that right
  # These agree with the last speaker, so "Yeah, why was that?" only repeats his question.
  question_agreements: yes, yeah, yep, yup, exactly, good question, good point, me too
  # These and the agreements may come before a question.
  question_lead_ins: >-
    um, uh, er, erm, ah, oh, huh, hmm, okay, ok, right, so, well, and, but, then, now, no, like,
    hey, sorry, please, wait, hang on, hold on, come on, excuse me, sir, operator, radio, question,
    I mean, honestly, actually, god, wow, tell us, tell me, I wonder, I was wondering, I want to know,
    I'd like to know, in, at, to, for, with
  # A sentence of only these words, question words and lead-ins adds nothing to the question before it.
  question_remarks: >-
    I, I'm, I'd, I've, me, we, we'd, us, you, he, she, they, it, it's, that, that's, this, the, a, one,
    is, isn't, was, wasn't, were, be, been, do, did, didn't, don't, have, had, would, going, gonna,
    about, of, as, on, go, just, really, very, precisely, indeed, all, also, same, here, myself, thing,
    great, fair, excellent, interesting, wonder, wondered, wondering, think, thinking, thought,
    curious, ask, asking, asked, know, love, want, wanted, hear, say, said, agree, agreed, second,
    seconded, ditto, eh, ha, haha, hahaha, ooh, mm, mate, over
