"""Make evenings out of the measured utterances: who enrolled what, and what was then said."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from benchmarks.hearing.corpus import seeded
from benchmarks.hearing.fit.odds import Case
from benchmarks.hearing.fit.specimen import is_equalised
from radio.hearing import Embedding
from radio.hearing.engines.whisper.confidence import Evidence
from radio.hearing.engines.whisper.search import Reading
from radio.hearing.fitted import points
from radio.hearing.speakers.embedding import CONDITIONS
from radio.hearing.speakers.identity import SpeakerModel, joined

_EVENINGS = 60  # for each operator


@dataclass(frozen=True)
class Measured:
    group: str
    speaker: str
    text: str
    name: str
    sitting: int
    embedding: Embedding
    listed: tuple | None  # the arguments of its Grammar
    readings: list[Reading]
    as_a_sentence: Sequence[tuple[Evidence, bool]]  # each meaning, and whether it was the one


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
