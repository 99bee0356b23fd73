"""People round the desk, and a listener that knows a voice once it has an example of it."""

from harness.desk import Desk
from radio.heard import Example, Heard
from radio.session import events as e

HIM = "him"
PLAYERS = {"alpha": "ann", "bravo": "bob", "charlie": "cy", "delta": "di"}
WARM_UP = "over, over, out, out, out"
CHECKED = tuple(
    Example("operator", phrase, {"who": HIM}) for phrase in ["over", "out", "transmit", "trade"] * 2
)


class Table(Desk):
    """An embedding is the name of whoever spoke. `voice` is the listener's verdict, if it errs."""

    def utterance(self, who, text, start, **verdict):
        examples, expected = self.known.examples, self.expected
        voice = next((one.voice for one in examples if one.embedding["who"] == who), None)
        voice = verdict.get("voice", voice)
        # The listener gives a known player's talk no second hearing, unless anyone may answer.
        heeded = expected.paraphrases and (expected.anyone or voice in (None, "operator"))
        loose = bool(verdict.get("loose") and heeded and expected.paraphrases.intent(text))
        words = (
            text if loose or text in (*expected.grammar.phrases, *expected.grammar.urgent) else ""
        )
        known = any(one.voice == "operator" for one in examples)
        return Heard(
            start,
            self.now,
            words,
            sure=bool(words),
            confidence=verdict.get("confidence", 1.0),
            loose=loose,
            level=verdict.get("level", 0),
            voice=voice,
            not_operator=known and voice != "operator",
            last_words=text,
            embedding={"who": who},
            parts=({"who": who},) * verdict.get("parts", 0) if expected.enrolling else (),
            sound=text,
        )

    def says(self, who, texts="present and still dead", seconds=1.0, **verdict):
        for text in texts.split(", "):
            start = self.now
            self.send(e.Talking(True)).wait(seconds)
            self.send(self.utterance(who, text, start, **verdict), e.Talking(False))
        return self

    def called(self, code):
        """Until the call is over."""
        self.until(f", {code.title()}.")
        while self.playing:
            self.wait(0.1)
        return self.wait(0.3)

    def sound_off(self):
        for code, who in PLAYERS.items():
            self.called(code).says(who)
        return self.wait()

    def learnt(self, voice="operator"):
        """Whom the game has taken for this voice."""
        return [one.embedding["who"] for one in self.known.learning.examples if one.voice == voice]

    def asked(self):
        return [doubt["text"] for doubt in self.reports("doubt") if doubt["asked"]]

    @property
    def step(self):
        return self.saved.game.state.step


def in_play(**equipment):
    """A Reception, with every voice known."""
    return Table(checked=CHECKED, **equipment).wait().type("sound off").sound_off().forget()
