"""Synthetic speakers for tests and benchmarks. The same arguments give the same samples."""

import inspect
import io
import json
import subprocess
import wave
from functools import cache, lru_cache
from importlib.metadata import version
from tempfile import NamedTemporaryFile

import numpy as np
import soxr

from radio import models, paths
from radio.models.runtime import load_runtime
from radio.speaking.cache import key_of
from radio.speaking.engines import SynthesisRequest

RATE = 16000
JOHN, LINDA, CORI = "en_US-john-medium", "en_US-ljspeech-medium", "en_GB-cori-high"
BRYCE = "en_US-bryce-medium"
PIPER = (JOHN, LINDA, CORI, BRYCE)
ESPEAK = ("en-us", "en-gb", "en-us+f3", "en-gb-x-rp+m3", "en-gb-scotland+m2", "en-us+f2")

_kept_in = None


def keep_speech_in(folder):
    """From now on what Piper says is stored in this folder, and is read from there next time."""
    global _kept_in
    _kept_in = folder


def say(text, voice=JOHN, pace=1.0):
    """`text` as 16 kHz samples that peak at 0.5, with no silence at either end.

    `voice` is a Piper voice from the catalogue, an espeak-ng voice, or one like "flite:slt".
    The Italian ones are like "kokoro:if_sara" and "festival:lp_diphone".
    A `pace` under 1 is slower.
    """
    return _render(text, voice, pace).copy()


def say_haltingly(text, pause, voice=JOHN, pace=1.0):
    """Word by word, with `pause` seconds between them."""
    parts = [part for word in text.split() for part in (silence(pause), say(word, voice, pace))]
    return np.concatenate(parts[1:])


def silence(seconds):
    return np.zeros(round(seconds * RATE), np.float32)


def trimmed(samples, decibels=25):
    """Without the stretches at either end that are so many decibels under the loudest."""
    power = np.convolve(np.square(samples), np.ones(320), "same")
    sounding = np.flatnonzero(power >= power.max() * 10 ** (-decibels / 10))
    return samples[sounding[0] : sounding[-1] + 1]


def whispered(samples, seed=0):
    """Resynthesised without voicing: noise through each frame's linear-prediction filter."""
    size, order = 400, 18
    window, noise = np.hanning(size), np.random.default_rng(seed)
    lags = np.abs(np.subtract.outer(np.arange(order), np.arange(order)))
    # The emphasis is not undone, since a whisper has little bass.
    bright = np.pad(np.append(samples[0], samples[1:] - 0.7 * samples[:-1]), (size, 1024))
    result = np.zeros(len(bright))
    for start in range(0, len(samples) + size, size // 4):
        power = np.square(np.abs(np.fft.rfft(bright[start : start + size] * window, 1024)))
        echoes = np.fft.irfft(power)[: order + 1]
        echoes[0] = echoes[0] * 1.0001 + 1e-12
        taps = np.linalg.solve(echoes[lags], echoes[1:])
        breath = noise.normal(0, np.sqrt((echoes[0] - taps @ echoes[1:]) / size), size) * window
        shape = np.fft.rfft(np.append(1, -taps), 1024)
        result[start : start + 1024] += np.fft.irfft(np.fft.rfft(breath, 1024) / shape)
    return (0.5 * result[size : size + len(samples)]).astype(np.float32)


def coughs(count, seed=0):
    """An imitation: bursts of breath through a throat, some of which end in a grunt."""
    draw, parts = np.random.default_rng(seed), []
    hertz = np.fft.rfftfreq(RATE, 1 / RATE)
    peaks = draw.uniform((400, 1100, 2200), (800, 1800, 3200))
    throat = sum(1 / (1 + ((hertz - peak) / draw.uniform(80, 500)) ** 2) for peak in peaks)
    grunt, pitch = draw.choice([0, 0, 3]), draw.uniform(150, 300)
    for _ in range(count):
        times = np.arange(round(draw.uniform(0.14, 0.32) * RATE)) / RATE
        source = draw.normal(size=RATE)
        source[len(times) // 2 :: round(RATE / pitch)] += 8 * grunt
        swell = draw.uniform(0.01, 0.09)
        shape = np.minimum(times / swell, np.exp((swell - times) / draw.uniform(0.03, 0.09)))
        burst = np.fft.irfft(np.fft.rfft(source) * throat)[: len(times)] * shape
        parts += [0.5 * burst / np.abs(burst).max(), silence(draw.uniform(0.04, 0.2))]
    return np.concatenate(parts[:-1]).astype(np.float32)


def echoed(played, delay=0.1, ring=0.3, seed=0):
    """What a microphone hears of a small loudspeaker, which distorts a little, across a room.

    The sound arrives after `delay` seconds, and its reflections fade by 60 dB in `ring` seconds.
    """
    times = np.arange(round(ring * RATE)) / RATE
    path = np.random.default_rng(seed).normal(size=len(times)) * 10 ** (-3 * times / ring)
    path *= 0.5 / np.linalg.norm(path)
    path[0] = 0.85
    path = np.append(silence(delay), path)
    size = 1 << (len(played) + len(path)).bit_length()
    heard = np.fft.irfft(np.fft.rfft(np.tanh(played), size) * np.fft.rfft(path, size))
    return heard[: len(played)].astype(np.float32)


def with_automatic_gain(sound):
    """As a laptop's harshest: up to 30 dB more, cut at once and restored at 25 dB a second."""
    step = RATE // 100
    blocks = np.pad(sound, (0, -len(sound) % step)).reshape(-1, step)
    gain, gains = 20.0, []
    for level in 20 * np.log10(blocks.std(axis=1) + 1e-9):
        wanted = min(30.0, -20 - level)
        gain = gain + 0.6 * (wanted - gain) if wanted < gain else min(wanted, gain + 0.25)
        gains.append(gain)
    smooth = np.interp(np.arange(len(sound)), step * (np.arange(len(gains)) + 0.5), gains)
    return np.clip(sound * 10 ** (smooth / 20), -1, 1).astype(np.float32)


@lru_cache(maxsize=512)
def _render(text, voice, pace):
    others = {"flite": _flite, "festival": _festival, "kokoro": _kokoro}
    engine = _piper if voice in PIPER else others.get(voice.partition(":")[0], _espeak)
    samples, rate = engine(text, voice, pace)
    samples = soxr.resample(samples.astype(np.float32), rate, RATE)
    samples *= 0.5 / np.abs(samples).max()
    sounding = np.flatnonzero(np.abs(samples) > 0.005)
    return samples[sounding[0] : sounding[-1] + 1]


def _piper(text, voice, pace):
    model = models.fetch(voice) / f"{voice}.onnx"
    if not _kept_in:
        return _synthesise(text, model, pace)
    # Anything that could change the samples is in the name, so no stale file is ever read.
    made_by = inspect.getsource(_synthesise), version("piper-tts"), version("onnxruntime")
    path = _kept_in / f"{key_of(text, pace, models.find(voice).files, made_by)}.npz"
    if not path.exists():
        samples, rate = _synthesise(text, model, pace)
        np.savez(packed := io.BytesIO(), samples=samples, rate=rate)
        paths.write_whole(path, packed.getvalue())
    with np.load(path) as kept:
        return kept["samples"], int(kept["rate"])


def _synthesise(text, model, pace):
    voice = _load(model)
    from piper import SynthesisConfig

    # Piper's noise cannot be seeded, so it is turned off.
    config = SynthesisConfig(length_scale=1 / pace, noise_scale=0.0, noise_w_scale=0.0)
    # Without a full stop Piper slurs the last word.
    chunks = list(voice.synthesize(text + "." * text[-1].isalnum(), config))
    return np.concatenate([chunk.audio_float_array for chunk in chunks]), chunks[0].sample_rate


@cache
def _load(model):
    onnxruntime = load_runtime()
    from piper import PiperConfig, PiperVoice

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return PiperVoice(
        config=PiperConfig.from_dict(json.loads(model.with_suffix(".onnx.json").read_bytes())),
        session=onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"]),
    )


def _espeak(text, voice, pace):
    command = ["espeak-ng", "-v", voice, "-s", str(round(160 * pace)), "--stdout"]
    spoken = subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout
    return _read_wave(spoken)


def _flite(text, voice, pace):
    command = ["flite", "-voice", voice.removeprefix("flite:"), "-t", text, "-o", "/dev/stdout"]
    command += ["--setf", f"duration_stretch={1 / pace}"]
    return _read_wave(subprocess.run(command, capture_output=True, check=True).stdout)


def _festival(text, voice, pace):
    command = ["text2wave", "-eval", f"(voice_{voice.removeprefix('festival:')})"]
    command += ["-eval", f"(Parameter.set 'Duration_Stretch {1 / pace})"]
    with NamedTemporaryFile(suffix=".wav") as file:
        subprocess.run([*command, "-o", file.name], input=text.encode("latin-1"), check=True)
        return _read_wave(file.read())


def _kokoro(text, voice, pace):
    text += "." * text[-1].isalnum()
    return _italian_kokoro().speak(SynthesisRequest(text, pace, 0.0, voice.removeprefix("kokoro:")))


@cache
def _italian_kokoro():
    load_runtime()
    from radio.speaking.engines.kokoro_voice import KokoroEngine

    return KokoroEngine(str(models.fetch("kokoro-82m-it")), threads=1)


def _read_wave(spoken):
    with wave.open(io.BytesIO(spoken)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), np.int16), file.getframerate()
