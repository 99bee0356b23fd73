"""What the synthetic voices say.

A command that is trained alone is soon heard in everything near it. So most of these texts are not
commands: they are its near misses, its use in talk, and a broad vocabulary.
"""

from collections.abc import Callable
from itertools import accumulate
from random import Random

import hassil

from radio.hearing.engines.whisper.adapter import DRILLED
from radio.language.patterns import PLACEHOLDER
from radio.text.sentences import plain
from training.store import written
from training.words import Lexicon

# The verbs that are said most or that matter most, and how many times as often they are drawn.
_WEIGHTS = {"over": 6, "out": 6, "cut": 5, "takes": 5, "answer": 5, "trade": 3, "transmit": 2}
_SMALL_WORDS = 80  # the commonest, such as "it", "was" and "there"
_NOT_WORDS = ("ha ha", "ha ha ha", "hee hee", "ho ho ho", "ahem", "um", "uh", "hmm", "oh", "ah")


class Texts:
    """Each kind of text is a method that makes one from a source of random numbers."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, pack, frequencies = lexicon, lexicon.pack, lexicon.frequencies
        self._pack, self._words = pack, lexicon.vocabulary
        # Common words are drawn more often, but far less so than they are used.
        self._cumulative = list(accumulate(frequencies[word] ** 0.4 for word in self._words))
        self._small = self._words[:_SMALL_WORDS]
        self._key_words = DRILLED[lexicon.language]
        wordings = [one for some in pack.commands.values() for one in some]
        self._lone_words = [*(one for one in wordings if one.isalpha()), *pack.codes]
        self._stories = " ".join(plain(story.text) for story in pack.stories.values()).split()
        self._bare = [written(word) for word in self._stories]

    @property
    def shares(self) -> dict[Callable[[Random], str], float]:
        """The kinds, each with its number of takes as a share of `--takes`."""
        return {
            self.taught: 0.22,
            self.paraphrase: 0.24,
            self.near_miss: 0.16,
            self.in_talk: 0.13,
            self.vocabulary: 0.35,
            self.remark: 0.15,
            self.near_word: 0.2,
            self.near_call: 0.04,
        }

    def taught(self, draw: Random) -> str:
        verbs = list(self._pack.commands)
        [verb] = draw.choices(verbs, [_WEIGHTS.get(verb, 1) for verb in verbs])
        wording = draw.choice(self._pack.commands[verb])
        phrase = PLACEHOLDER.sub(lambda slot: self._slot(slot[1], draw), wording)
        with_a_call_sign = draw.random() < 0.08
        return f"{self._word(draw)}, {phrase}" if with_a_call_sign else phrase

    def paraphrase(self, draw: Random) -> str:
        """One of the pack's other wordings. The shorter of two is more like what people say."""
        wordings = draw.choice(self._pack.paraphrases.wordings)
        template = draw.choice([*wordings.say, *wordings.shared])
        return min((" ".join(self._expanded(template, draw).split()) for _ in range(2)), key=len)

    def near_miss(self, draw: Random) -> str:
        """A taught phrase with a word that only sounds right, or with a small word astray.

        A model that is shown "Charlie is it" hears that in "Charlie was it", unless it learns
        to heed the small words.
        """
        words = written(self.taught(draw)).split()
        place, small = draw.randrange(len(words)), draw.choice(self._small)
        match draw.randrange(5):
            case 0:
                words.insert(place + 1, small)
            case 1 if len(words) > 1:
                words[place] = small
            case _:
                words[place] = draw.choice(self.lexicon.neighbours(words[place]))
        return " ".join(words)

    def near_word(self, draw: Random) -> str:
        """A word by itself that is nearly a command by itself, as "tray" is nearly "trade"."""
        word = draw.choice(self._key_words if draw.random() < 0.65 else self._lone_words)
        nearest_first = self.lexicon.neighbours(written(word))
        return nearest_first[int(len(nearest_first) * draw.random() ** 1.5)]

    def near_call(self, draw: Random) -> str:
        """Two short words with the beat of "cut cut", such as "tut tut" and "good, good".

        None begins with its sound, because "cat cat" is the call itself in many accents.
        """
        like = [word for word in self.lexicon.neighbours("cut") if word[0] not in "ck"]
        first = draw.choice(draw.choice([like, like, self._small]))
        pair = draw.choice([[first, first], [first, first], [first, draw.choice(like)]])
        return draw.choice([" ", ", "]).join(pair)

    def in_talk(self, draw: Random) -> str:
        """A command's word in a piece of a story, or a command that is added to such a piece."""
        before, after = self._fragment(draw), self._fragment(draw)
        match draw.randrange(6):
            case 0:
                return draw.choice([f"{before}, cut cut", f"cut cut, {after}"])
            case 1:
                over = self._pack.commands["over"][0].capitalize()
                return draw.choice([f"{before}, cut cut, {after}", f"{before}. {over}"])
        word = draw.choice(draw.choice([self._key_words, self.lexicon.command_words]))
        if not (places := [n for n, bare in enumerate(self._bare) if bare == word]):
            return f"{before} {word}"
        place = draw.choice(places)
        first, last = max(0, place - draw.randint(1, 3)), place + draw.randint(0, 2)
        return " ".join(self._stories[first : last + 1])

    def vocabulary(self, draw: Random) -> str:
        """Mostly one word by itself, as a table's own Code or object would be said."""
        match draw.randrange(20):
            case 0:
                return draw.choice(_NOT_WORDS)
            case 1:
                return draw.choice(self._pack.signals).memento
            case 2 | 3 | 4:
                return f"{self._word(draw)} {self._word(draw)}"
        return self._word(draw)

    def remark(self, draw: Random) -> str:
        """A few words that are no command, though they may begin as one does.

        Without these, most synthetic sentences are commands, and an unclear one is heard as such.
        """
        begun = written(self.taught(draw)).split()[:-1][:3] if draw.random() < 0.4 else []
        first = draw.randrange(len(self._bare))
        return " ".join([*begun, *self._bare[first:][: draw.randint(1, 2) if begun else 4]])

    def untrained_word(self, draw: Random) -> str:
        return draw.choice([word for word in self._words if word in self.lexicon.untrained])

    def _word(self, draw: Random) -> str:
        return draw.choices(self._words, cum_weights=self._cumulative)[0]

    def _fragment(self, draw: Random) -> str:
        first = draw.randrange(len(self._bare))
        return " ".join(self._bare[first : first + draw.randint(1, 4)])

    def _slot(self, name: str, draw: Random) -> str:
        match name:
            case "own":
                return ""
            case "signals":
                return " ".join(draw.choices(self._pack.codes, k=draw.randint(1, 4)))
            case "number" | "times":
                return draw.choice(self._pack.paraphrases.numbers[: draw.choice([6, 36])])
            case "memento":
                return draw.choice(self._pack.signals).memento
            case "theme":
                return self._pack.theme_name(draw.choice(self._pack.themes))
            case "story":
                return draw.choice(self._pack.repertoire).title
            case "anything":
                return self._word(draw)
        is_their_own = draw.random() < 0.25
        return self._word(draw) if is_their_own else draw.choice(self._pack.codes)

    def _expanded(self, template: str, draw: Random) -> str:
        """One sentence of a template. The program's own patterns have lost their apostrophes."""

        def said(expression: hassil.Expression) -> str:
            match expression:
                case hassil.TextChunk(text=text):
                    return text
                case hassil.Sequence(items=items):
                    return "".join(map(said, items))
                case hassil.Alternative(items=items):
                    return said(draw.choice(items))
                case hassil.RuleReference(rule_name=name):
                    return self._expanded(self._pack.paraphrases.rules[f"<{name}>"], draw)
                case hassil.ListReference(list_name=name):
                    return self._slot(name, draw)
            raise ValueError(f"{template} has a part that no pack may use")

        return said(hassil.parse_sentence(template).expression)
