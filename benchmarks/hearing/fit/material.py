"""All the utterances that are fitted on."""

from dataclasses import replace

from benchmarks.hearing.corpus import Corpus, seeded
from benchmarks.hearing.fit import recorded, synthesised
from benchmarks.hearing.fit.specimen import Specimen
from benchmarks.hearing.voices import Voices


def specimens(corpus: Corpus, voices: Voices) -> list[Specimen]:
    """Each one's place seeds its room and its noise, so a new kind goes at the end."""
    found = [
        *recorded.takes(corpus),
        *recorded.words(corpus),
        *recorded.talk(corpus),
        *synthesised.commands(voices),
        *synthesised.coughs(),
        *synthesised.clear_words(voices),
        *recorded.sentences(corpus),
        *recorded.remarks(corpus),
        *synthesised.one_word_changed(voices),
        *synthesised.calls(voices),
        *synthesised.own_codes(voices),
        *synthesised.wordings(voices),
        *synthesised.awards(voices),
    ]
    return [replace(one, hurried=seeded(n).random() < 0.2) for n, one in enumerate(found)]
