"""`radio prepare`: open the page, and begin the game if Start is pressed on it."""

import argparse
import sys
import webbrowser
from contextlib import suppress
from threading import Thread

from radio import screen_words
from radio.cli import play
from radio.cli.flags import add_input_flags, add_output_flags
from radio.cli.pack_flags import add_language_flag
from radio.errors import advice
from radio.packs.load import built_in_pack
from radio.page.routes import start_downloads
from radio.page.server import serving
from radio.prepared import choices
from radio.screen_words import _


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--no-browser", action="store_true", help="only print the page's address")
    add_language_flag(parser)
    add_output_flags(parser, pack=False)
    add_input_flags(parser)


def run(args: argparse.Namespace) -> int:
    saved = choices.load() or choices.Choices()  # one that cannot be read is not written over
    if args.language:
        choices.save(saved := saved.in_language(args.language))
        args.language = None  # since the page may change it again
    screen_words.use(built_in_pack(saved.language).screen)
    say = sys.stderr if args.json else sys.stdout
    with suppress(KeyboardInterrupt), serving() as page:
        start_downloads(page.jobs)
        print(_("The page is at {address}", address=page.address), file=say)
        print(_("Keep this window open. Ctrl-C closes the page."), file=say, flush=True)
        if not args.no_browser:
            # With some browsers this call lasts for as long as the browser is open.
            Thread(target=webbrowser.open, args=(page.address,), daemon=True).start()
        while not page.started.wait(0.2):  # on Windows, Ctrl-C cannot end a longer wait
            pass
    if not page.started.is_set():
        print("\n" + advice(_("Your choices are kept. On the night, run `radio play`.")), file=say)
        return 0
    play.configure(parser := argparse.ArgumentParser())
    return play.run(parser.parse_args([], namespace=args), confirmed=True)
