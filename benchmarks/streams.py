"""The whole program in real time on a private PulseAudio: delays, load, memory and underruns.

Run it alone on the machine, as `python -m benchmarks.streams PART...`. The parts are launch,
waiting, stalls, stops and game.
The game takes about 20 minutes. With RADIO_SOUND=portaudio it measures that route. For the
storyteller, set RADIO_RENDERED to the folder that `radio render --seed 1` filled with no kit.
"""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import psutil

from benchmarks.memory import family, sampling
from harness.program import Session
from harness.pulse import RATE, Listener, SoundCard
from harness.synthetic import ESPEAK, JOHN, LINDA, say, silence
from radio import journal, models, paths
from radio.journal import shelf
from radio.speaking.profiles import load_profile

DEVICES = ("--mic", "mic", "--room", "room", "--headset", "headset")
GAME = (
    "over, over, delta down, out, guessed wrong, out, over, out, over, "
    "transmit, memento, alpha takes bravo, out, no trade, charlie is it, guessed wrong, status, "
    "transmit, memento, bravo takes charlie, correction, bravo takes delta, out, trade with alpha, "
    "transmit, memento, bravo takes bravo, out, out, over and out, confirm"
)
SOUND = 0.004  # of full scale
QUIET_ROOM = 60  # seconds: the static has busy spells and calm ones
LONGEST_SENTENCE = 12  # seconds, with its pause
STALLS, TRIES = (0.05, 0.1, 0.3, 0.5, 0.75, 1), 8  # seconds, and how many of each
VOICE = load_profile(None).voices["room"].source.model

LOAD_THE_MODELS = f"""
from piper import PiperVoice
from radio import models
from radio.hearing import open_listener
open_listener()
PiperVoice.load(models.folder("{VOICE}") / "{VOICE}.onnx")
"""


def sounding(output: Listener, since: int) -> np.ndarray:
    return np.flatnonzero(np.abs(output.samples()[since:]) > SOUND) / RATE


def wait_until_said(game: Session, headset: Listener) -> None:
    """An answer ends with a prompt in the headset or, once that has faded, with nothing."""
    count, changed = 0, time.monotonic()
    while game.events[-1].get("line", "").partition("_")[0] not in ("next", "brief", "status"):
        if len(game.events) > count:
            count, changed = len(game.events), time.monotonic()
        elif time.monotonic() - changed > LONGEST_SENTENCE:
            break
        time.sleep(0.1)
    time.sleep(1)
    while len(sounding(headset, headset.position - RATE)):
        time.sleep(0.2)


def command(card: SoundCard, game: Session, phrase: str, voice: str = JOHN) -> bool:
    card.speak(np.concatenate([say(phrase, voice), silence(0.6)]))
    try:
        game.wait_for("heard", patience=2, text=phrase)
    except TimeoutError:
        return False
    return True


def sound_off(card: SoundCard, game: Session) -> None:
    for voice in ESPEAK[:4]:
        game.wait_for("said", line="sound_off_call")
        time.sleep(2.5)
        card.speak(say("present, and still dead, Sergeant", voice))


def quiet_room(card: SoundCard, game: Session) -> float:
    """The share of one core, with the static on and a faint hiss at the microphone."""

    def used(processes: list[psutil.Process]) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in processes)

    speakers = [one for one in family(game.process.pid)[1:] if "radio.driver" not in one.cmdline()]
    voice = -1.0
    while voice != (voice := used(speakers)):  # until nothing is being rendered ahead
        time.sleep(1.5)
    hiss = np.random.default_rng(0).normal(0, 0.001, QUIET_ROOM * RATE)
    card.speak(hiss[: 6 * RATE])  # after a null sink's perfect silence, its start is an event
    before, began = used(family(game.process.pid)), time.monotonic()
    card.speak(hiss)
    return (used(family(game.process.pid)) - before) / (time.monotonic() - began)


def answered(card: SoundCard, game: Session, ends: Sequence[Listener], phrase: str) -> float | None:
    """From the end of a command at the microphone to its cue in the headset, if it was heard."""
    mic, headset = ends
    spoken, cued = mic.position, headset.position
    if not command(card, game, phrase):
        return None
    time.sleep(0.3)
    return float(sounding(headset, cued)[0] - sounding(mic, spoken)[-1])


def report(delays: Sequence[float]) -> None:
    median, most = 1000 * statistics.median(delays), 1000 * max(delays)
    print(f"end of {len(delays)} commands to their cues: median {median:.0f} ms, most {most:.0f}")


def waiting(folder: Path) -> None:
    """A Reception: the idle load, and the commands that are saved but get no speech."""
    phrases = ["louder", "static off", "softer", "static on"] * 4
    for phrase in phrases:
        say(phrase)
    with SoundCard(folder / "waiting") as card:
        ends = [card.listen("mic"), card.listen("headset")]
        flags = ("--new", "--from", "reception", "--seed", 1, *DEVICES)
        with Session("play", *flags, env=card.env) as game:
            game.wait_for("said")
            wait_until_said(game, ends[1])
            print(f"quiet room: {quiet_room(card, game):.1%} of one core")
            report([delay for one in phrases if (delay := answered(card, game, ends, one))])


def stopping(card: SoundCard, game: Session, room: Listener) -> float:
    """From "cut cut" being recognised in the middle of a story to the last sound in the room."""
    time.sleep(12)
    card.speak(say("cut cut", LINDA))
    game.wait_for("heard", text="cut cut")
    since = room.position
    time.sleep(1)
    delay = float(sounding(room, since).max(initial=0))
    while not command(card, game, "resume"):
        pass
    return delay


def whole_game(folder: Path) -> None:
    cache = folder / "cache" / paths.APP  # with the models, and no speech
    cache.mkdir(parents=True)
    (cache / "models").symlink_to(models.fetch(VOICE).parent)
    phrases = GAME.split(", ")
    for phrase in phrases:
        say(phrase)
    delays, stops, missed = [], [], 0
    with SoundCard(folder / "card") as card:
        mic, room, headset = map(card.listen, ("mic", "room", "headset"))
        env = card.env | {"XDG_CACHE_HOME": str(cache.parent)}
        with (
            Session("play", "--goal", 2, "--seed", 1, *DEVICES, env=env) as game,
            # The voice swells for only a second with each sentence.
            sampling(lambda: family(game.process.pid), every=0.25) as memory,
        ):
            game.wait_for("said")
            for phrase in phrases:
                wait_until_said(game, headset)
                while (delay := answered(card, game, (mic, headset), phrase)) is None:
                    missed += 1
                    time.sleep(5)
                    if game.events[-1].get("line") == "did_you_say" and command(card, game, "yes"):
                        break
                else:
                    delays.append(delay)
                if game.events.state["phase"] == "rules":
                    sound_off(card, game)
                if phrase == "transmit":
                    stops.append(stopping(card, game, room))
            game.process.wait(60)
    log = paths.home() / "faults.log"
    underruns = re.findall(r"Underruns: (\d+)", log.read_text() if log.exists() else "")
    print(f"{game.events[-1]['t'] / 60:.1f} minutes, won by {game.events.state['winners']}")
    print(f"{len(phrases)} commands, {missed} missed")
    report(delays)
    print(f"recognition of cut cut to silence: {[round(1000 * stop) for stop in stops]} ms")
    usual, high, most = np.percentile(memory, (50, 99, 100)) / 1e6
    print(f"memory: median {usual:.0f} MB, 99th centile {high:.0f}, most {most:.0f}")
    print(f"underruns: {sum(map(int, underruns))}")
    print("voice:", journal.read(shelf.games()[-1]).options.voice)


def gaps(output: Listener, since: int) -> int:
    """Silences of 2 ms or more, which the static never has."""
    heard = np.flatnonzero(output.samples(since))
    return int(np.count_nonzero(np.diff(heard) > 0.002 * RATE))


def stalls(folder: Path) -> None:
    """The program is frozen in mid-story, as a busy or swapping laptop may freeze it.

    Whatever holds the devices runs on, be that the sound server or the driver process.
    """
    with SoundCard(folder / "stalls") as card:
        room = card.listen("room")
        flags = ("--new", "--from", "transmission", "--seed", 1, *DEVICES)
        with Session("play", *flags, env=card.env) as game:
            game.wait_for("said")
            time.sleep(5)
            program = psutil.Process(game.process.pid)
            for seconds in STALLS:
                since = room.position
                for _ in range(TRIES):
                    program.suspend()
                    time.sleep(seconds)
                    program.resume()
                    time.sleep(1)
                print(f"{TRIES} stalls of {1000 * seconds:.0f} ms: {gaps(room, since)} gaps")


def stops(folder: Path) -> None:
    with SoundCard(folder / "stops") as card:
        room = card.listen("room")
        flags = ("--new", "--from", "transmission", "--seed", 1, *DEVICES)
        with Session("play", *flags, env=card.env) as game:
            game.wait_for("said")
            delays = [round(1000 * stopping(card, game, room)) for _ in range(3)]
    print(f"recognition of cut cut to silence: {delays} ms")


def launch(folder: Path) -> None:
    loads, launches = [], []
    with SoundCard(folder / "launch") as card:
        room = card.listen("room")
        for _ in range(6):
            began = time.monotonic()
            subprocess.run([sys.executable, "-c", LOAD_THE_MODELS], check=True)
            loads.append(time.monotonic() - began)
            since = room.position
            with Session("play", "--new", *DEVICES, env=card.env) as game:
                game.wait_for("said")
                time.sleep(1.5)
            launches.append(np.argmax(np.abs(room.samples()[since:]) > 0.1) / RATE)
    load, first = statistics.median(loads[1:]), statistics.median(launches[1:])
    print(
        f"loading the models {load:.2f} s; launch to first word {first:.2f} s ({first / load:.2f})"
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["RADIO_HOME"] = folder
        parts = {part.__name__: part for part in (launch, waiting, stalls, stops)}
        parts["game"] = whole_game
        for part in sys.argv[1:] or parts:
            parts[part](Path(folder))


if __name__ == "__main__":
    main()
