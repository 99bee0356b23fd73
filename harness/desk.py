"""A runtime made of lists: it drives a real session and game with no I/O, on a clock of its own."""

import json
import math
from dataclasses import replace
from functools import cache

from radio.game import Table
from radio.heard import Heard
from radio.journal import Header, Options, Saved, records
from radio.journal.kit import Card, KitChoice, PrintedKit
from radio.journal.saved import opening_record
from radio.packs import Signal, Story
from radio.packs.load import built_in_pack
from radio.programmes.evening.evening import Evening
from radio.programmes.evening.paper import Paper
from radio.session import actions as a
from radio.session import events as e
from radio.session.guards import call_sign_prefix
from radio.session.lines import Equipment
from radio.session.output import Knobs
from radio.session.script import Script
from radio.session.session import Session
from radio.session.voices import Learning, Voices

A_WORD = 0.3  # seconds


@cache
def pack(stories=5, language="en"):
    texts = {
        f"s{n}": f"Story {n} begins. It has a middle. It comes to an end." for n in range(stories)
    }
    few = {key: Story(key, key, text) for key, text in texts.items()}
    return replace(built_in_pack(language), stories=few)


def transcribe(talk, likely="", last=0.0):
    """An utterance's sound is its words."""
    return " ".join(one.sound or "" for one in talk)


def choice_of(paper):
    """A kit with these cards and Names."""
    cards = tuple(
        Card(number, code, Signal(memento, f"Of {memento}.", "sibling") if memento else None)
        for number, (code, memento) in paper.cards.items()
    )
    kit = PrintedKit(0, dict(paper.names), cards=cards)
    return KitChoice(kit) if cards else KitChoice(spare_names=paper.names)


class Desk:
    """`disk` is "ok", "full" or "hung". Speech takes time, which passes only in `wait`."""

    def __init__(self, start="reception", words=None, options=None, checked=(), **equipment):
        self.checked, self.known = checked, a.Know((), Learning())
        self.live, self.paper = equipment.pop("live", False), equipment.pop("paper", Paper())
        self.pack, no_operator = words or pack(), equipment.pop("no_operator", False)
        table = Table(codes=self.pack.codes[:4], start=start, no_operator=no_operator)
        self.equipment = Equipment(**{"mic": True, **equipment})
        header = Header(table, 1, records.now(), options or Options())
        self.opening = json.dumps(opening_record(header, KitChoice(), self.pack))
        self.on_disk, self.disk = [], "ok"
        self.now, self.log = 0.0, []
        self.bad_recordings, self.printed = set(), None
        self._start(resumed=False)

    def replayed(self):
        saved = Saved(json.loads(self.opening))
        saved.choice = choice_of(self.paper)  # the journal would refuse a kit of a few cards
        for t, line in self.on_disk:
            saved.apply(t, json.loads(line))
        return saved

    def restart(self, another_sitting=False):
        self._start(resumed=True, another_sitting=another_sitting)
        return self

    def run(self, programme, knobs=None):
        self.session = Session(programme, self.equipment, knobs or Knobs())
        self.unsaved, self.writes = [], 0
        self.playing, self.timer, self.static = {}, math.inf, 0.0
        self.panel, self.expected, self._inbox = a.Panel(), None, []
        return self.send(e.Begin())

    def send(self, *events):
        self._inbox += events
        while self._inbox:
            for action in self.session.handle(self._inbox.pop(0), self.now):
                self.perform(action)
        return self

    def type(self, commands):
        return self.send(*map(e.Typed, commands.split(", ")))

    def say(self, phrase=None, guess=None, seconds=0.6):
        """Only what is being listened for can be recognised."""
        live = [*self.expected.grammar.phrases, *self.expected.grammar.urgent]
        self.send(e.Talking(True)).wait(seconds)
        words = next((text for text in (phrase, guess) if text in live), "")
        heard = Heard(self.now - seconds, self.now, words, sure=words == phrase)
        return self.send(heard, e.Talking(False))

    def press(self, *keys, gap=1.0):
        for key in keys:
            self.send(e.Pressed(key)).wait(gap)
        return self

    def device(self, device, what):
        return self.send(e.DeviceChanged(device, what))

    def set_disk(self, state):
        self.disk = state
        self._flush()
        return self.send()

    def wait(self, seconds=600.0):
        until = self.now + seconds
        while (due := min([self.timer, *(end for _, end in self.playing.values())])) <= until:
            self.now = max(self.now, due)
            if due == self.timer:
                self.timer = math.inf
                self.send(e.Timer())
            else:
                ticket = next(n for n, (_, end) in self.playing.items() if end == due)
                del self.playing[ticket]
                self.send(e.Playing(ticket, "ended"))
        self.now = until
        return self

    def until(self, text):
        """Let time pass until a sentence with these words is being said."""
        for _ in range(2000):
            if any(text in beat.text for beat, _ in self.playing.values()):
                return self
            self.wait(0.1)
        raise AssertionError(f"{text!r} was never said")

    def forget(self):
        self.log = []
        return self

    def of(self, kind):
        return [action for action in self.log if isinstance(action, kind)]

    def reports(self, kind):
        return [report.fields for report in self.of(a.Report) if report.kind == kind]

    def heard(self):
        return [fields["text"] for fields in self.reports("heard")]

    def beats(self, channel=None):
        beats = (play.beat for play in self.of(a.Play))
        return [beat for beat in beats if beat.text and channel in (None, beat.channel)]

    def lines(self, channel=None):
        return list(dict.fromkeys(beat.line.key for beat in self.beats(channel)))

    def tones(self):
        return [(tone.tone, tone.channel) for tone in self.of(a.PlayTone)]

    def sounds(self, channel):
        return [action for action in self.log if sounds_in(action) == channel]

    def perform(self, action):
        self.log.append(action)
        match action:
            case a.Play(ticket, beat) if (
                beat.recorded and beat.line.recording in self.bad_recordings
            ):
                self._inbox.append(e.Playing(ticket, "unplayable"))
            case a.Play(ticket, beat):
                seconds = A_WORD * len(beat.text.split()) * bool(beat.channel)
                self.playing[ticket] = beat, self.now + seconds + beat.pause
                self._inbox.append(e.Playing(ticket, "started", seconds))
            case a.Cancel(ticket):
                self.playing.pop(ticket, None)
            case a.Silence():
                self.static = 0.0
            case a.SetStatic(level):
                self.static = level
            case a.SetTimer(at):
                self.timer = at
            case a.Write(t, record):
                self.unsaved.append((t, json.dumps(record)))
                self.writes += 1
                self._flush()
            case a.Work(name, job):
                self._inbox.append(e.Done(name, job if name != "foresight" else list))
            case a.Expect():
                self.expected = action
            case a.Know():
                self.known = action
            case a.Panel():
                self.panel = action

    def _flush(self):
        if self.disk == "ok":
            self.on_disk, self.unsaved = self.on_disk + self.unsaved, []
        if self.disk != "hung":
            self._inbox.append(e.Written(self.writes, "it is full" if self.unsaved else None))

    def _start(self, **how):
        self.saved = saved = self.replayed()
        script = Script(self.pack, saved.header.table.codes, 1, self.equipment.call_sign)
        knobs = Knobs(saved.options.mode, saved.options.volume, saved.options.static)
        prefix = call_sign_prefix(self.equipment.call_sign)
        voices = Voices(saved.game, self.checked, self.known.learning, prefix)
        evening = Evening(
            script, saved, lambda: self.printed, transcribe, voices=voices, live=self.live, **how
        )
        self.run(evening, knobs)


def sounds_in(action):
    """The output in which this action starts a sound, if any."""
    match action:
        case a.Play(_, beat):
            return beat.channel
        case a.PlayTone(_, channel):
            return channel
        case a.SetStatic(level) if level:
            return "room"
        case a.OffAir():
            return "room"
    return None
