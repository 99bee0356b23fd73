"""`radio models`: list, get and remove speech models."""

import argparse
from pathlib import Path

from radio import models
from radio.errors import RadioError, own_command
from radio.speaking.engines.table import KOKORO


def configure(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(models_action=_list)
    actions = parser.add_subparsers(metavar="ACTION")
    actions.add_parser("list", help="show what there is and what is installed (the default)")

    get = actions.add_parser("get", help="download models, for playing with no network")
    get.add_argument("names", nargs="*", metavar="NAME", help="without one, those a game needs")
    where = "take any of their files that are in this folder, and download only the rest"
    get.add_argument("--from", dest="copies", type=Path, metavar="DIR", help=where)
    get.set_defaults(models_action=_get)

    remove = actions.add_parser("remove", help="delete models from this computer")
    remove.add_argument("names", nargs="+", metavar="NAME")
    remove.set_defaults(models_action=_remove)


def run(args: argparse.Namespace) -> int:
    args.models_action(args)
    return 0


def _list(args: argparse.Namespace) -> None:
    rows = [("MODEL", "INSTALLED", "DOWNLOAD", "LICENCE", "USE")]
    for name, model in models.catalogue().items():
        installed = "yes" if models.installed(name) else "no"
        rows.append((name, installed, _megabytes(model), model.licence, model.use))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
    print(f"\nThey are kept in {models.folder(name).parent}.")
    if not all(map(models.installed, models.DEFAULTS)):
        radio = own_command()
        print(f"To be ready to play with no network, run `{radio} models get`.")


def _get(args: argparse.Namespace) -> None:
    copies = args.copies and args.copies.expanduser()
    if copies and not copies.is_dir():
        raise RadioError(f"{copies} is not a folder; give --from the folder that holds the files.")
    # Every name is looked up first, so that a slip in the last does not come after a long wait.
    for model in [models.find(name) for name in args.names or models.DEFAULTS]:
        if models.installed(model.name, reread=True):
            print(f"{model.name} is already installed.")
        else:
            print(f"Getting {model.name} ({_megabytes(model)}).", flush=True)
            print(f"Installed in {models.fetch(model.name, reread=True, copies=copies)}.")
        if model.name == KOKORO:
            _try_the_storyteller()


def _try_the_storyteller() -> None:
    from radio.speaking import live  # slow to import, and the other actions do not need it

    if live.run_trial():
        print("This computer is quick enough for the storyteller to speak with nothing rendered.")
    else:
        print(f"To play in the storyteller's voice, run `{own_command()} render` beforehand.")


def _remove(args: argparse.Namespace) -> None:
    for model in [models.find(name) for name in args.names]:
        was_there = models.folder(model.name).exists()
        models.remove(model.name)
        print(f"Removed {model.name}." if was_there else f"{model.name} was not installed.")


def _megabytes(model: models.Model) -> str:
    return f"{model.size / 1e6:.0f} MB"
