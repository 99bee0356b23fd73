import argparse
from dataclasses import replace
from functools import cache

import pytest

from radio.cli.log import configure, run
from radio.game import Game, Name, Table, Tell
from radio.journal import Header, Journal, Options, records, shelf
from radio.journal.kit import choice_record
from radio.kit.choice import KitShelf
from radio.language.phrasebook import Phrasebook
from radio.packs import load_pack

pack = cache(load_pack)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("RADIO_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture
def save():
    """Saves a game of these phrases, a minute apart. Story N is called "Story N"."""

    def write(phrases, title="Story {}", name="Private {}", options=None, version=2, **table):
        table = replace(Table(start="reception", goal=2), **table)
        book, path = Phrasebook(pack().vocabulary, table.codes), shelf.next_path()

        def outcomes(cues):
            found = {"names": {c.soldier: name.format(c.soldier) for c in cues if type(c) is Name}}
            for story in (cue.story for cue in cues if isinstance(cue, Tell)):
                found |= {"story": story, "title": title.format(story)}
            return found

        def draw(state):
            return str(len(state.told) + 1)

        game, journal = Game(table, draw), Journal(path)
        header = Header(table, 0, records.now(), options or Options())
        kit = {"version": 1}  # in which the kit is looked up
        if version > 1:
            kit = choice_record(KitShelf().take(table.codes, None, pack()))
        journal.begin(records.header_record(header) | kit | outcomes(game.opening))
        for minute, phrase in enumerate(filter(None, phrases.split(",")), 1):
            command = book.parse(phrase)
            record = {"command": records.command_record(command)}
            journal.add(60 * minute, record | outcomes(game.play(command, draw)), durable=False)
        journal.close()
        return path

    return write


@pytest.fixture
def radio_log(capsys):
    def output(*words):
        parser = argparse.ArgumentParser()
        configure(parser)
        assert run(parser.parse_args(list(map(str, words)))) == 0
        return capsys.readouterr().out

    return output
