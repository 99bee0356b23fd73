"""`radio stories`: list, check, start and export packs."""

import argparse
import json
from pathlib import Path

from radio.cli.pack_flags import add_language_flag, add_pack_flags, open_pack
from radio.errors import advice, own_command
from radio.packs import Pack, built_in, translation, with_themes_avoided
from radio.packs.lint import check_pack
from radio.packs.pack import GUNS
from radio.packs.reader import MAX_FAULTS
from radio.packs.starter import start_pack
from radio.packs.themes import stories_matching, themes_of
from radio.text.pronunciation import Pronunciation
from radio.text.sentences import plain


def configure(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(stories_action=_list, pack=None, avoid=[], json=False)
    add_language_flag(parser)
    actions = parser.add_subparsers(metavar="ACTION")

    listing = actions.add_parser("list", help="show the stories of a pack")
    _add_story_flags(listing)
    listing.add_argument("--json", action="store_true", help="one JSON object a story, with text")

    themes = actions.add_parser("themes", help="show the themes that --avoid takes")
    add_pack_flags(themes, nested=True)
    themes.add_argument("--json", action="store_true", help="one JSON object a theme")
    themes.set_defaults(stories_action=_themes)

    check = actions.add_parser("check", help="name every fault in a pack")
    check.add_argument("path", type=Path, metavar="PATH", help="a pack's folder or file")
    check.add_argument("--reviewed", action="store_true", help="a translation is up to date")
    check.set_defaults(stories_action=_check)

    new = actions.add_parser("new", help="start a pack of your own")
    new.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    new.add_argument("--translation", action="store_true", help="copy the whole built-in pack")
    add_language_flag(new, nested=True)
    new.set_defaults(stories_action=_new)

    export = actions.add_parser("export", help="write the stories as audio files for a phone")
    export.add_argument("folder", type=Path, metavar="DIR", help="where the files go")
    _add_story_flags(export)
    export.add_argument("--voice", metavar="NAME", help="the voice profile that reads them")
    export.add_argument(
        "--story", action="append", default=[], help="only this id, title or theme; repeatable"
    )
    export.set_defaults(stories_action=_export)


def run(args: argparse.Namespace) -> int:
    return int(args.stories_action(args))


def _add_story_flags(parser: argparse.ArgumentParser) -> None:
    add_pack_flags(parser, nested=True)
    parser.add_argument(
        "--avoid", action="append", default=[], metavar="THEME", help="leave out; repeatable"
    )


def _chosen_pack(args: argparse.Namespace) -> Pack:
    return with_themes_avoided(open_pack(args), args.avoid)


def _list(args: argparse.Namespace) -> int:
    pack = _chosen_pack(args)
    stories, voice = pack.stories.values(), Pronunciation(pack.pronounce, pack.language)
    id_width = max(len(story.id) for story in stories)
    title_width = min(40, max(len(story.title) for story in stories))
    for story in stories:
        if args.json:
            record = {
                "id": story.id,
                "title": story.title,
                "text": plain(story.text),
                "spoken": voice.told(story.text),
                "themes": story.themes,
                "weight": story.weight,
                "chapter": story.chapter,
                "retired": story.retired,
            }
            print(json.dumps(record))
        else:
            marks = []
            if story.chapter:
                marks.append(f"(chapter {story.chapter})")
            if story.retired:
                marks.append("(retired)")
            about = " ".join([", ".join(story.themes), *marks]).strip()
            print(f"{story.id:{id_width}}  {story.title:{title_width}}  {about}".rstrip())
    return 0


def _themes(args: argparse.Namespace) -> int:
    pack = open_pack(args)
    themes = themes_of(pack)
    width = max(map(len, themes))
    for theme, lost in themes.items():
        carried = sum(theme in story.themes for story in pack.repertoire)
        if args.json:
            print(json.dumps({"theme": theme, "stories": carried, "left_out": lost}))
            continue
        about = []
        if carried or theme != GUNS:
            about.append(f"{carried} {'story' if carried == 1 else 'stories'}")
        if lost > carried:
            about.append(f"{lost} with the chapters that depend on them")
        if theme == GUNS:
            about.append("distant gunfire in the static")
        print(f"{theme:{width}}  {'; '.join(about)}")
    return 0


def _check(args: argparse.Namespace) -> int:
    if args.reviewed and args.path.expanduser().is_dir():
        translation.record_the_original(args.path.expanduser())
    findings = check_pack(args.path, _listen)
    for fault in findings.faults:
        print(advice(f"Fault: {fault}"))
    for warning in findings.warnings:
        print(advice(f"Warning: {warning}"))
    pack = findings.pack
    if pack is None:
        count = len(findings.faults)
        more = ", and checking stopped there" if count >= MAX_FAULTS else ""
        print(f"{args.path} cannot be played: {count} fault{'s' if count > 1 else ''}{more}.")
        return 1
    print(
        f"{args.path} is ready to play. "
        f"Stories: {len(pack.stories)}. Signals: {len(pack.signals)}. Names: {len(pack.names)}."
    )
    if pack.language.partition("-")[0] != built_in.ORIGINAL:
        parts = (f"{done} of {whole} {what}" for what, done, whole in translation.progress(pack))
        print(f"Translated: {', '.join(parts)}.")
    return 0


def _listen(recording: Path) -> None:
    # Imported here so that only a pack with recordings waits for FFmpeg.
    from radio.speaking.recording import read_recording

    read_recording(recording)


def _new(args: argparse.Namespace) -> int:
    folder = args.folder.expanduser()
    start_pack(folder, args.translation, args.language or built_in.ORIGINAL)
    radio = own_command()
    print(f'Started a pack in {folder}. Edit its files, then run: {radio} stories check "{folder}"')
    return 0


def _export(args: argparse.Namespace) -> int:
    pack = _chosen_pack(args)
    found = {story.id: story for wish in args.story for story in stories_matching(pack, wish)}
    # Imported here because it loads the speech engines.
    from radio.cli.export import export_stories

    export_stories(pack, list((found or pack.stories).values()), args.folder, args.voice)
    return 0
