"""The machine's voice comes back through a simulated room, and the operator talks over it."""

import numpy as np
import pytest
import soxr

from harness.loudspeaker import Loudspeaker, room
from harness.synthetic import LINDA, RATE, say, silence
from radio.heard import Lookalike, Sign
from radio.hearing.audio.signal import FRAME
from radio.hearing.echo.own_voice import LAG, sounds_like_echo
from radio.sound import Mixer
from tests.hearing.rooms import URGENT, commands, feed, listening, scene

STORY = (
    "We dug in below the ridge and waited for the rations to come up.",
    "Nobody slept that night, and in the morning the road was white with frost.",
)
MENTION = "When they have had enough of it, say transmit for the next story."


def echoed(played):
    return Loudspeaker(room(0.3), delay=0.25, drift=150, distortion="soft")(played)


def overheard(listener, lines, *, reference=True, told=True, echo=0.4, command=None, at=0.0):
    """The machine says the lines. The command starts `at` seconds after the last one does."""
    sounds = [say(line) for line in lines]
    played = np.concatenate([*(np.append(sound, silence(0.8)) for sound in sounds), silence(2)])
    mic = scene(echoed(played) * echo)[round(0.4 * RATE) :]
    starts = np.cumsum([0, *(len(sound) + round(0.8 * RATE) for sound in sounds)])
    if command:
        word, start = say(command, LINDA) * 0.4, starts[-2] + round(at * RATE)
        mic[start : start + len(word)] += word
    heard = []
    stops = [*starts[1:-1], len(played)]
    for line, sound, start, stop in zip(lines, sounds, starts, stops, strict=False):
        end = start + len(sound)
        for text, part in ((line, slice(start, end)), (None, slice(end, stop))):
            listener.speaking(text if told else None)
            heard += feed(listener, mic[part], played[part] if reference else None)
    return heard + listener.flush()


def broadcast(listener, lines, **options):
    return commands(overheard(listener, lines, **options))


@pytest.mark.parametrize(("reference", "told"), [(True, True), (True, False), (False, True)])
@pytest.mark.parametrize("line", ["Over.", "Out.", "Stand by.", "Bravo is Sergeant."])
def test_the_machine_does_not_obey_itself(whisper, line, reference, told):
    listener = listening(whisper, urgent=URGENT)
    assert broadcast(listener, [line], reference=reference, told=told) == []


def test_its_echo_is_reported_as_talk_that_sounded_like_the_command(whisper):
    [heard] = overheard(listening(whisper), ["Stand by."], reference=False)
    assert (heard.words, heard.lookalike) == ("", Lookalike("stand by", Sign.ECHO))


def test_that_echo_would_be_obeyed_if_the_listener_were_told_nothing(whisper):
    mic = scene(echoed(np.append(say("Stand by."), silence(0.8))) * 0.4)
    assert commands(feed(listening(whisper), mic)) == ["stand by"]


@pytest.mark.parametrize("phrase", URGENT)
def test_an_urgent_command_is_heard_over_a_story(whisper, phrase):
    assert broadcast(listening(whisper, urgent=URGENT), STORY, command=phrase, at=1.5) == [phrase]


@pytest.mark.parametrize(("reference", "echo"), [(True, 0.4), (True, 0), (False, 0)])
def test_a_command_is_heard_over_a_line_that_mentions_it(whisper, reference, echo):
    lines = [STORY[0], MENTION]
    heard = broadcast(
        listening(whisper), lines, reference=reference, echo=echo, command="transmit", at=1.0
    )
    assert heard == ["transmit"]


def test_a_command_is_heard_just_after_the_machine_has_said_the_same(whisper):
    at, lines = len(say("Status.")) / RATE + 0.25, [STORY[0], "Status."]
    assert broadcast(listening(whisper), lines, command="status", at=at) == ["status"]


@pytest.mark.parametrize("wandered", [500.0, np.nan])
def test_a_filter_that_has_wandered_off_does_not_deafen_the_listener(whisper, wandered):
    mixer, listener = Mixer(), listening(whisper)
    mixer.static(1.0, 0.1)
    mic = scene(2.0, say("transmit"))
    static = soxr.resample(mixer.render(10 * 22050), 22050, RATE)[: len(mic)]
    listener.feed(static[: 2 * RATE] * 0.4, static[: 2 * RATE])
    listener._canceller._tracker.path._room[3] = wandered
    assert commands(listener.feed(mic + 0.4 * static, static)) == ["transmit"]


@pytest.mark.slow
def test_more_likeness_is_forgiven_in_words_that_the_machine_did_not_say():
    played, word = say(STORY[0])[: 2 * RATE], say("transmit", LINDA)
    echo, talker = echoed(played)[RATE:], np.pad(word, (0, RATE - len(word)))
    played = played[RATE - LAG * FRAME :]
    assert sounds_like_echo(echo, played, mentioned=False)
    mixes = [talker + np.float32(share) * echo for share in np.geomspace(1e-4, 1, 20)]
    told, untold = (sum(sounds_like_echo(mix, played, m) for mix in mixes) for m in (True, False))
    assert untold < told < len(mixes)


@pytest.mark.parametrize("level", [0.6, 1.0])
def test_static_that_the_canceller_has_missed_does_not_make_a_command_an_echo(whisper, level):
    mixer, listener = Mixer(), listening(whisper)
    mixer.static(level, 0.1)
    mic = scene(2.0, say("transmit"), 2.0, say("status"))
    static = soxr.resample(mixer.render(10 * 22050), 22050, RATE)[: len(mic)]
    listener._canceller.cancel = lambda heard, played: (heard, [-90.0] * len(heard))
    late = np.roll(static, RATE // 10)
    assert commands(feed(listener, mic + late, static)) == ["transmit", "status"]
