"""`radio log`: list past games, or show one as text, JSON or a page for the players."""

import argparse
import json
import re
from contextlib import suppress
from gettext import NullTranslations
from pathlib import Path

from radio import screen_words
from radio.errors import RadioError, explained
from radio.journal import Unreadable, shelf
from radio.log.keepsake import gather
from radio.log.page import as_page
from radio.log.plain_text import as_row, as_text
from radio.log.record import GameRecord, read_record
from radio.log.words import plain
from radio.screen_words import _

_A_GAME = re.compile(r"last|[0-9]{1,9}", re.IGNORECASE)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game", nargs="?", metavar="GAME", help="its number, `last`, or a journal's path"
    )
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="for programs: one line a game")
    form.add_argument(
        "--html",
        "--output",
        nargs="?",
        const="",
        metavar="FILE",
        help="write a page to send to the players",
    )


def run(args: argparse.Namespace) -> int:
    game, page = args.game, args.html
    if game is None and page and _A_GAME.fullmatch(page):  # radio log --html 3
        game, page = page, ""
    if game is None and page is None:
        if args.json:  # which is for programs, and holds the text of any error
            screen_words.use(NullTranslations())
        _list(as_json=args.json)
        return 0
    path = _find(game or "last")
    record = read_record(path)
    screen_words.use(gather(record).screen)
    if page is not None:
        _write(record, _path(page or f"white-noise-{path.stem}.html"))
    elif args.json:
        print(json.dumps({"number": _number(path)} | record.whole()))
    else:
        print(as_text(record))
    return 0


def _list(*, as_json: bool) -> None:
    games = shelf.games()
    for path in games:
        number = shelf.number(path)
        try:
            record = read_record(path)
            fields, row = record.summary(), as_row(record)
        except RadioError as error:
            fields, name = {"error": str(error)}, plain(path.name)
            if isinstance(error, Unreadable):
                row = _("{name} cannot be read (damaged)", name=name)
            else:
                row = _(
                    "{name} cannot be read (see `radio log {number}`)", name=name, number=number
                )
        print(json.dumps({"number": number} | fields) if as_json else f"{number:3}  {row}")
    if not as_json:
        more = _("Show one with `radio log NUMBER`; add --html for a page to send to the players.")
        print("\n" + more if games else _("No game has been played yet."))


def _find(game: str) -> Path:
    if not _A_GAME.fullmatch(game):
        with suppress(OSError):  # such as a name that is too long
            if (path := _path(game)).is_file():
                return path
        raise RadioError(
            _("There is no file {file}; give a number from `radio log`.", file=plain(game))
        )
    if not (games := shelf.games()):
        raise RadioError(_("No game has been played yet; start one with `radio play`."))
    if game.lower() == "last":
        return next(filter(_was_played, reversed(games)), games[-1])
    return shelf.numbered(int(game))


def _path(typed: str) -> Path:
    with suppress(RuntimeError):  # a tilde that is nobody's home
        return Path(typed).expanduser()
    return Path(typed)


def _was_played(path: Path) -> bool:
    """Whether a game was played. Starting the program after an evening opens one that was not."""
    try:
        record = read_record(path)
    except RadioError:
        return True  # so that the error is shown, and not an older game
    return record.begun or record.damaged


def _number(path: Path) -> int | None:
    return next(
        (shelf.number(one) for one in shelf.games() if one.resolve() == path.resolve()), None
    )


def _write(record: GameRecord, file: Path) -> None:
    # This also keeps a slip from writing over a journal.
    if file.suffix.lower() not in (".html", ".htm"):
        raise RadioError(
            _("The page's name must end in .html; try {name}.html.", name=plain(file.stem))
        )
    keepsake = gather(record)
    with explained(
        _("Cannot write {file}", file=plain(str(file))), _("choose another place with --html")
    ):
        file.write_text(as_page(record, keepsake), encoding="utf-8")
    print(_("The page is in {file}.", file=plain(str(file.resolve()))))
    for gap in keepsake.gaps:
        print(plain(gap))
