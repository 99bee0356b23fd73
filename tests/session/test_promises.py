"""What must hold whatever happens: seeded runs of commands, faults, timers and restarts."""

from collections import Counter
from random import Random

import pytest

from harness.desk import pack, sounds_in
from radio.game import Audience
from radio.heard import Heard
from radio.programmes.practice.rehearsal import Rehearsal
from radio.programmes.set_up.dialogue import SetUpQuestions
from radio.session import actions as a
from radio.session import events as e
from tests.session.sayings import ends_a_safety_stop, every_wording
from tests.session.table import CHECKED, HIM, Table, in_play
from tests.session.test_no_operator import Alone

pytestmark = pytest.mark.slow

SET_UPS = [{}, {"headset": True}, {"headset": True, "prompter": True}]
COMMON = (
    "cut cut, stand by, resume, resume, resume, what now, skip story, correction, status, "
    "say again, transmit, transmit, out, over, static on, louder, bravo takes delta, yes, sound off"
)
SECRETS = ("status_hand", "status_deck", "hint_", "time_")


class Watched(Table):
    """It knows of a stop from what went in and what is on disk, and never asks the session."""

    def __init__(self, **equipment):
        self.seen = Counter()
        self.stopped = self.asked = self.told = False
        self.cut = self.released = False  # whether it is a safety stop, and the word has been given
        self.interrupted = ()
        self.dropped = set()  # stories that a safety stop interrupted, and that were then skipped
        super().__init__(checked=CHECKED, **equipment)

    def restart(self):
        saved = self.replayed()
        self.stopped, self.asked, self.told = saved.options.mode != "running", True, False
        self.cut, self.released = saved.options.mode == "cut", False
        self.dropped &= saved.cut - set(saved.untold)
        return super().restart()

    def order(self, text, who):
        """It is typed, unless somebody says it."""
        self.released |= ends_a_safety_stop(text)
        if text == "cut cut" or (text == "stand by" and not self.stopped):
            self.stopped, self.asked = True, False
            if text == "cut cut":
                self.cut, self.released = True, False
            spoken = Heard(self.now + 9, self.now + 9, text, sure=True, voice="operator")
            self.send(spoken if who else e.Typed(text))
            assert not any(beat.channel == "room" for beat, _ in self.playing.values())
            assert not self.static
        elif who:
            self.says(who, text, 0.6, loose=text not in self.expected.grammar.phrases)
        else:
            self.send(e.Typed(text))

    def click(self, key):
        self.released |= key == "pagedown"
        self.press(key)

    def perform(self, action):
        match action:
            case a.Report("heard", {"text": text}):
                assert self.released or not (self.cut and text == "resume")
                self.cut = text == "cut cut" or (self.cut and text != "resume")
                self.asked |= text == "what now"
                self.stopped = text in ("cut cut", "stand by") or (
                    self.stopped and text != "resume"
                )
                story = self.saved.game.state.told[-1:]
                if text == "cut cut" and self.saved.options.mode != "cut":
                    self.interrupted = story
                if text == "skip story" and self.stopped and story == self.interrupted:
                    self.dropped.update(story)
            case a.Note(text) if "Cannot save" in text or text == "Saved.":
                self.told = text != "Saved."
            case a.Report("state") | a.PlayTone("accepted"):
                assert self.told or not self.unsaved
                self.seen["acknowledged unsaved" if self.unsaved else "acknowledged"] += 1
            case a.Play(_, beat):
                assert beat.line.key not in self.dropped
                private = beat.line.to is Audience.PRIVATE or beat.line.key.startswith(SECRETS)
                assert not (private and beat.channel == "room")
                self.seen["private"] += private
        if self.stopped and sounds_in(action) == "room":
            assert self.asked and isinstance(action, a.Play), action
            assert action.beat.line.key in ("stopped", "standing_by")
            self.seen["way out"] += 1
        self.seen["in a stop"] += self.stopped
        super().perform(action)


def stir(desk, rng):
    roll = rng.random()
    if desk.cut and rng.random() < 0.3:
        text = rng.choice(every_wording()) + rng.choice(["", "?"])
        desk.order(text, rng.choice([None, HIM, "ann"]))
    elif roll < 0.5:
        text = rng.choice(COMMON.split(", ") if roll < 0.35 else desk.expected.grammar.phrases)
        if text not in ("over and out", "time check"):  # one ends the game; the other is slow
            desk.order(text, rng.choice([None, None, HIM, HIM, "ann", "bob"]))
    elif roll < 0.56:
        guess = rng.choice(["transmit", "out", None])
        desk.say(guess=guess).say(guess=guess)
    elif roll < 0.6:
        desk.click(rng.choice(["pagedown", "pageup", "x"]))
    elif roll < 0.7:
        device = rng.choice(["mic", "room", "headset"][: 2 + desk.equipment.headset])
        desk.device(
            device, rng.choice(["silent" if device == "mic" else "lost", "lost", *["back"] * 3])
        )
    elif roll < 0.8:
        desk.set_disk(rng.choice(["ok", "ok", "full", "hung"]))
    elif roll < 0.82:
        desk.restart()
    else:
        desk.wait(rng.choice([0.1, 1, 6, 40]))


@pytest.mark.parametrize("equipment", SET_UPS, ids=["one speaker", "headset", "prompter"])
def test_a_stop_is_silent_secrets_are_kept_and_what_is_acknowledged_is_saved(equipment):
    seen = Counter()
    for seed in range(20):
        desk, rng = Watched(**equipment), Random(seed)
        for _ in range(250):
            if desk.saved.game.state.step != "closed":
                stir(desk, rng)
        assert not desk.of(a.Log)
        live, replayed = desk.set_disk("ok").saved, desk.replayed()
        for name in ("options", "place", "untold", "cut"):
            assert getattr(live, name) == getattr(replayed, name)
        assert live.game.state == replayed.game.state
        seen += desk.seen
    assert set(seen) >= {"acknowledged", "acknowledged unsaved", "in a stop", "way out"}
    assert seen["private"] or not equipment


MODES = {
    "operator": lambda: in_play().type("transmit"),
    "away": lambda: in_play().type("going out"),
    "no operator": lambda: Alone().at("turns"),
    "call sign": lambda: Table(call_sign="sunray").type("transmit"),
    "push-to-talk": lambda: Table(push_to_talk=True).type("transmit"),
    "set-up": lambda: Table().run(SetUpQuestions(pack(), None, headset=False, check=False)),
    "practice": lambda: Table().run(Rehearsal(pack(), 1, "")),
}


def offer(desk, text, who):
    """Type it, or let the session hear it as though the ears had made it out."""
    if who is None:
        return desk.send(e.Typed(text))
    if desk.equipment.push_to_talk:
        desk.press("pagedown", gap=0.8)
    voice = "operator" if who == HIM else None
    whose = {"voice": voice, "not_operator": not voice}
    return desk.send(Heard(desk.now, desk.now, text, sure=True, loose=True, **whose))


@pytest.mark.parametrize("mode", MODES)
def test_no_wording_in_the_pack_but_the_taught_word_ends_a_safety_stop(mode):
    desk = MODES[mode]().type("cut cut").forget()
    others = [text for text in every_wording() if not ends_a_safety_stop(text)]
    for text in (*others, "resume?", "shall we resume", "are you okay? resume", "do not resume"):
        for who in (None, HIM, "a stranger"):
            offer(desk, text, who)
        if desk.asked()[-1:] == [text]:
            desk.type("yes")
        assert "resume" not in desk.heard(), text
        assert all(sound.beat.line.way_out for sound in desk.sounds("room")), text
        assert not desk.of(a.Log), text
        desk.forget()
    assert offer(desk, "Okay, resume, please.", HIM).heard() == ["resume"]


@pytest.mark.parametrize("mode", ["operator", "no operator"])
def test_no_question_ends_a_break(mode):
    desk = MODES[mode]().type("stand by")
    for text in every_wording("resume"):
        for question in (f"{text}?", f"shall we {text}", f"can you {text}", f"okay to {text}"):
            for who in (None, HIM, "a stranger"):
                reports = offer(desk.forget(), question, who).of(a.Report)
                assert {report.kind for report in reports} <= {"ignored"}, question
    assert desk.type("carry on").heard() == ["resume"]


def test_a_safety_stop_counts_beside_every_wording():
    desk = MODES["operator"]()
    for number, text in enumerate(every_wording()):
        line = f"{text}, cut cut" if number % 2 else f"Cut, cut! {text}?"
        assert desk.forget().send(e.Typed(line)).heard() == ["cut cut"], line
        desk.type("resume")
