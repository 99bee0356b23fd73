"""Make evenings out of the measured utterances: who enrolled what, and what was then said."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from benchmarks.hearing.corpus import seeded
from benchmarks.hearing.fit.material import CLEAR, is_equalised
from benchmarks.hearing.fit.odds import Case
from radio.hearing import OPERATOR, Embedding, Example
from radio.hearing.engines.whisper.evidence import Evidence, candidates
from radio.hearing.speakers.embedding import CONDITIONS
from radio.hearing.speakers.identity import SpeakerModel, joined, points
from radio.hearing.speakers.takes import Takes
from radio.language.grammar import Grammar
from radio.language.normalise import words_of

ENROLLING = ("take", "phrase", "near")  # the groups whose speakers have takes to give
_EVENINGS = 60  # for each operator
# How many missed commands a false one is worth: in his voice, and in anybody's.
_FALSE = {True: 1.0, False: 1.5}
_CLEAR = 0.5  # the weight of clear synthetic speech. More makes real accents into other words.


@dataclass(frozen=True)
class Measured:
    group: str
    speaker: str
    text: str
    name: str
    sitting: int
    embedding: Embedding
    listed: tuple | None  # the arguments of its Grammar
    evidence: Evidence | None


def of_voices(kind: str, measured: Sequence[Measured]) -> Iterator[Case]:
    """None of these speakers may be among those whom the axes were fitted on."""
    found = points(kind, np.array([joined(one.embedding, kind) for one in measured]))
    names = [one.name.split("+") for one in measured]  # of the recordings in each
    places = defaultdict(list)
    for place, one in enumerate(measured):
        places[one.speaker, one.sitting].append(place)
    speakers, sittings = (sorted(set(part)) for part in zip(*places, strict=True))
    for speaker, evening in ((one, n) for one in speakers for n in range(_EVENINGS)):
        draw = seeded(speaker, evening)
        played = enrolled = draw.choice(sittings)
        if draw.random() < 0.6:
            enrolled = draw.choice([s for s in sittings if is_equalised(s) == is_equalised(played)])
        others = [str(other) for other in draw.permutation(speakers) if other != speaker]
        players = others[: draw.choice([0, 0, 2, 4, 4, 5])]
        counts = {speaker: draw.choice([1, 2, 3, 5, 8, 12, 14, 20, 20])}
        counts |= dict.fromkeys(players, draw.choice([1, 2, 5, 5, 12]))
        # Most of what is said in a game was never enrolled.
        texts = sorted({one.text for one in measured})
        unheard = set(draw.permutation(texts)[: len(texts) // 3 * (evening % 2)])
        options = {
            who: [n for n in places[who, enrolled] if measured[n].text not in unheard]
            for who in counts
        }
        chosen = {who: draw.permutation(options[who])[:n] for who, n in counts.items()}
        voice, *rivals = (SpeakerModel(found[own]) for own in chosen.values())
        spent = {(who, name) for who, own in chosen.items() for n in own for name in names[n]}
        # A sound-off may miss somebody.
        for who in [speaker] * 8 + ((players * 3)[:6] or others[:6]) + others[-2:]:
            fresh = [
                n for n in places[who, played] if all((who, one) not in spent for one in names[n])
            ]
            if fresh := [n for n in fresh if not unheard or measured[n].text in unheard]:
                n = draw.choice(fresh)
                measures = voice.measure(found[n], measured[n].embedding[CONDITIONS], rivals)
                yield Case(measures, who == speaker, 1.0)


def of_phrases(measured: Sequence[Measured]) -> Iterator[tuple[Measured, bool, list[Case]]]:
    """Each utterance's candidates: from a stranger, and from an operator who has given takes."""
    own = defaultdict(list)
    for one in measured:
        if one.group in ("take", "phrase"):
            own[one.speaker].append(one)
    for number, one in enumerate(measured):
        if not (one.listed and one.evidence):
            continue
        grammar = Grammar(*one.listed)
        enrols = one.group in ENROLLING
        for turn in range(1 + 2 * enrols):
            takes = _takes(own[one.speaker], one, seeded(number, turn)) if turn else Takes()
            found = candidates(one.evidence, grammar, takes.likenesses(one.embedding))
            said, cases = words_of(one.text), []
            for words, measures in found:
                true = (grammar.phrase(words) or words) == (grammar.phrase(said) or said)
                weight = (0.6 if turn else 1.0) * (1.0 if true else _FALSE[turn > 0])
                cases.append(Case(measures, true, weight * (_CLEAR if one.sitting == CLEAR else 1)))
            yield one, turn > 0, cases


def _takes(own: Sequence[Measured], said: Measured, draw: np.random.Generator) -> Takes:
    """Of some of his phrases, and never from the recording that is being judged."""
    usable = [one for one in own if one.name != said.name]
    if said.group == "take":
        sittings = {one.sitting for one in own}
        alike = [s for s in sorted(sittings) if is_equalised(s) == is_equalised(said.sitting)]
        sitting = said.sitting if draw.random() < 0.4 else draw.choice(alike)
        usable = [one for one in usable if one.sitting == sitting]
    by_text = defaultdict(list)
    for place in draw.permutation(len(usable)):
        by_text[usable[place].text].append(usable[place])
    assert said.listed
    live, some = said.listed[0], draw.choice([0.4, 0.8, 1.0, 1.0])
    texts = [text for text in by_text if draw.random() < (some if text in live else 0.25)]
    count = draw.choice([1, 2, 2, 2, 3])
    chosen = [one for text in texts for one in by_text[text][:count]]
    return Takes([Example(OPERATOR, one.text, one.embedding) for one in chosen])
