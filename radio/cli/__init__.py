"""The `radio` command: finds the subcommand, and turns every failure into one sentence."""

import argparse
import importlib
import io
import logging
import os
import signal
import sys
from collections.abc import Sequence
from gettext import NullTranslations
from pathlib import Path
from typing import NoReturn

from radio import __version__, faults, screen_words
from radio.errors import RadioError, advice
from radio.screen_words import _
from radio.text import printable

# Each module has `configure(parser)` and `run(args)`, and is imported only when it is asked for.
COMMANDS = {
    "prepare": ("prepare", "fit an evening to your table, on a page in the browser"),
    "play": ("play", "run a game (the default)"),
    "demo": ("demo", "a short whole game, with a synthetic operator"),
    "check": ("check", "sound check: devices, levels and a few commands in your own voice"),
    "practice": ("practice", "stories read aloud, and rehearsal"),
    "stories": ("stories", "list, check, start and export packs"),
    "print": ("print_kit", "the paper kit, as a PDF"),
    "render": ("render", "speak the evening ahead of time, in the storyteller's voice"),
    "hear": ("hear", "what the recogniser makes of audio files"),
    "models": ("models", "list, get and remove speech models"),
    "log": ("log", "the record of a game"),
}
_IN_ENGLISH = ("hear", "models", "stories")  # unless a pack that they open says otherwise


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, advice(f"{self.prog}: {message}; see `{self.prog} --help`.\n"))


def main(arguments: Sequence[str] | None = None) -> int:
    """Run `radio` with these arguments, and return its exit status."""
    _prepare_process()
    try:
        return _dispatch(list(sys.argv[1:] if arguments is None else arguments))
    except RadioError as error:
        print(printable(advice(str(error))), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Whoever was reading has had enough. Python would complain again as it flushed.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except Exception as error:
        logging.getLogger(__name__).exception("Unexpected error")
        print(
            _(
                "Something went wrong ({error}); "
                "start again, and if it recurs report it with {file}.",
                error=error,
                file=faults.path(),
            ),
            file=sys.stderr,
        )
        return 1


def _dispatch(arguments: list[str]) -> int:
    general = arguments[:1] in (["-h"], ["--help"], ["--version"])
    if not general and (not arguments or arguments[0].startswith("-")):
        arguments.insert(0, "play")
    parser = _Parser(prog="radio", description="A voice-driven radio operator for White Noise.")
    parser.add_argument("--version", action="version", version=__version__)
    choices = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, (module, summary) in COMMANDS.items():
        choice = choices.add_parser(name, help=summary, description=summary)
        if name == arguments[0]:
            command = importlib.import_module(f"radio.cli.{module}")
            command.configure(choice)
    args = parser.parse_args(arguments)
    if arguments[0] not in _IN_ENGLISH:
        _use_language(args)
    status: int = command.run(args)
    return status


def _use_language(args: argparse.Namespace) -> None:
    """Put the screen in the language asked for or last used, until a pack brings its own."""
    from radio.cli.pack_flags import last_language
    from radio.packs.screen import built_in_screen

    screen_words.use(built_in_screen(getattr(args, "language", None) or last_language()))


def _prepare_process() -> None:
    faults.keep_log()
    screen_words.use(NullTranslations())
    for name in ("stdout", "stderr"):
        if (stream := getattr(sys, name)) is None:  # it was closed, as by `>&-`
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a letter that the console lacks is not an error
    # A closed terminal or a shutdown stops it as Ctrl-C does, whatever the shell left ignored.
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
