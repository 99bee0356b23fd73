"""Reads audio files in the common formats as a stream of mono blocks."""

from collections.abc import Iterator
from contextlib import ExitStack
from itertools import chain, groupby
from pathlib import Path
from typing import BinaryIO

import av
import numpy as np
import soxr
from av.container import InputContainer

from radio.errors import RadioError, reason
from radio.screen_words import _
from radio.sound.channels import mix_down
from radio.sound.samples import Samples

# FFmpeg also reads playlists and scripts, which name other files and hosts. These hold only sound.
_OPTIONS = {
    "format_whitelist": "wav,w64,flac,mp3,ogg,mov,aac,aiff,caf,au,matroska,asf",
    "protocol_whitelist": "none",
}
_SLACK = 0.2  # seconds by which encoders' padding makes a stated length differ from the true one


def read_audio(path: Path, rate: int = 16000) -> Iterator[Samples]:
    """Read the file as mono blocks at `rate`, in constant memory.

    A file that cannot be opened raises here. One that breaks off raises after its last good block.
    """
    blocks = _blocks(path, rate)
    first = next(blocks, None)
    if first is None:
        raise _soundless(path)
    return chain([first], blocks)


def read_whole(path: Path, rate: int, longest: float, too_long: str) -> Samples:
    """Read a whole file, or stop with the message `too_long` after `longest` seconds."""
    blocks, length = [], 0
    for block in read_audio(path, rate):
        blocks.append(block)
        if (length := length + len(block)) > longest * rate:
            raise RadioError(too_long)
    return np.concatenate(blocks)


def _blocks(path: Path, rate: int) -> Iterator[Samples]:
    with ExitStack() as stack:
        try:
            # The file is opened here so that FFmpeg never sees a name that it could take for an
            # address.
            file = stack.enter_context(path.open("rb"))
            if not file.peek(1):
                raise RadioError(
                    _("{file} is empty; give a WAV, FLAC, MP3, Ogg or M4A recording.", file=path)
                )
            short = _shorter_than_its_header(file, path.stat().st_size)
            container = stack.enter_context(
                av.open(file, "r", container_options=_OPTIONS, metadata_errors="ignore")
            )
        except av.FFmpegError as error:
            raise RadioError(
                _(
                    "{file} is not audio, or is cut off; "
                    "give a WAV, FLAC, MP3, Ogg or M4A recording.",
                    file=path,
                )
            ) from error
        except OSError as error:
            raise RadioError(
                _(
                    "Could not read {file} ({reason}); "
                    "give a WAV, FLAC, MP3, Ogg or M4A recording.",
                    file=path,
                    reason=reason(error),
                )
            ) from error
        if not container.streams.audio:
            raise _soundless(path)

        seconds = 0.0
        try:
            for block in _resampled(_mono(container), rate):
                seconds += len(block) / rate
                yield block
            short = short or seconds < _stated_seconds(container) - _SLACK
        except (av.FFmpegError, OSError):
            short = True
        if short:
            raise RadioError(
                _(
                    "{file} is cut off or damaged after {seconds} seconds; copy or save it again.",
                    file=path,
                    seconds=format(seconds, ".1f"),
                )
            )


def _soundless(path: Path) -> RadioError:
    return RadioError(
        _("{file} holds no sound; give a WAV, FLAC, MP3, Ogg or M4A recording.", file=path)
    )


def _shorter_than_its_header(file: BinaryIO, size: int) -> bool:
    """Whether a WAV or Ogg file is cut off. FFmpeg would read such a file without complaint."""
    if not file.seekable():
        return False
    head = file.read(8)
    file.seek(max(0, size - (1 << 16)))  # an Ogg page is never longer
    tail = file.read()
    file.seek(0)
    if head.startswith(b"RIFF"):
        stated = int.from_bytes(head[4:], "little")
        # Recorders that write to a pipe state a huge length, meaning "unknown".
        return size < stated < 0x7FFF0000
    if head.startswith(b"OggS"):
        page = tail[tail.rfind(b"OggS\0") :]
        return len(page) < 27 or len(page) < 27 + page[26] + sum(page[27 : 27 + page[26]])
    return False


def _stated_seconds(container: InputContainer) -> float:
    stream = container.streams.audio[0]
    if container.format.name == "mp3":
        # Only an MP3 with a length header starts late; the length of any other is a guess.
        stated = bool(stream.start_time)
    else:
        stated = container.format.name == "flac" or "m4a" in container.format.name
    if stated and stream.duration and stream.time_base:
        return float(stream.duration * stream.time_base)
    return 0.0


def _mono(container: InputContainer) -> Iterator[tuple[Samples, int]]:
    faults: list[Exception] = []

    def decoded() -> Iterator[av.AudioFrame]:
        try:
            yield from container.decode(container.streams.audio[0])
        except (av.FFmpegError, OSError) as fault:
            faults.append(fault)  # raised later, once the good sound before it has been given

    for (_format, channels, rate), frames in groupby(decoded(), _shape):
        floats = av.AudioResampler("flt")
        blocks = (
            np.nan_to_num(converted.to_ndarray().reshape(-1, channels)).clip(-8, 8)
            for frame in frames
            for converted in floats.resample(frame)
        )
        yield from ((block, rate) for block in mix_down(blocks, channels, rate))
    if faults:
        raise faults[0]


def _shape(frame: av.AudioFrame) -> tuple[str, int, int]:
    return frame.format.name, frame.layout.nb_channels, frame.sample_rate


def _resampled(blocks: Iterator[tuple[Samples, int]], rate: int) -> Iterator[Samples]:
    source, stream = rate, soxr.ResampleStream(rate, rate, 1)
    nothing = np.zeros(0, np.float32)
    for block, native in chain(blocks, [(nothing, rate)]):
        if native != source:
            if len(rest := stream.resample_chunk(nothing, last=True)):
                yield rest
            source, stream = native, soxr.ResampleStream(native, rate, 1)
        if len(ready := block if native == rate else stream.resample_chunk(block)):
            yield ready
