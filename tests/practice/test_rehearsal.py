from pathlib import Path

import yaml

from radio.language.phrasebook import Phrasebook
from radio.packs import load_pack
from radio.programmes.practice.lesson import COMPANY, PARTS
from tests.running import events

BOOK = Phrasebook(load_pack().vocabulary, COMPANY)
ITALIANO = Path(__file__).parents[1] / "released/c8e3263/italiano"


def right_answers():
    for step in (step for part in PARTS for step in part.steps):
        yield BOOK.word(step.command)
        if step.command.verb in ("cut", "stand_by"):
            yield "resume"


def rehearse(commands):
    flags = "--typed", "--mute", "--seed", 1
    return events("practice", "rehearse", *flags, typed=", ".join(commands))


def test_the_lesson_visits_every_branch_of_the_rules(radio_home):
    run = rehearse(right_answers())
    assert set(run.lines()) >= {
        *("crawl_falls", "slap_right", "slap_wrong", "march_over", "reception_first"),
        *("award_attuned", "award_unattuned", "promotion", "nothing_to_offer", "story_skipped"),
        *("scapegoat_right", "scapegoat_mocked", "scapegoat_again", "offers", "camaraderie"),
        *("trade_both_attuned", "epilogue_opens", "epilogue_opens_two", "deck_empty"),
        *("corrected", "roll_call", "has_left"),
    }
    assert (run.state["phase"], run.of("refused")) == ("debrief", [])
    assert run.lines()[-2:] == ["lesson_faultless", "lesson_closes"]
    assert len(run.said().split()) < 1800  # a quarter of an hour, with the pauses and his part
    assert not list(radio_home.glob("games/*"))


def test_a_fumble_is_corrected_and_named_at_the_end():
    commands = [word if word != "transmit" else "out" for word in right_answers()]  # as good
    commands.insert(commands.index("Bravo takes Bravo"), "delta takes bravo")
    run = rehearse(commands)
    assert run.texts("refused") == ["delta takes bravo"]
    assert "Say: Bravo gets the wooden spoon." in run.after("delta takes bravo").said()
    assert run.of("fumbled")[0]["commands"] == ["bravo gets the wooden spoon"]
    assert "Bravo gets the wooden spoon" in run.texts("said")[-2]


def test_the_lesson_takes_his_own_words_and_an_award_by_touch():
    own = {
        "transmit": "okay transmit please",
        "what now": "help",
        "say again": "repeat",
        "correction": "undo",
        "stand by": "pause",
        "guessed wrong": "he missed",
        "no trade": "no deal",
        "Alpha takes Delta": "Alpha gets Delta",
    }
    commands = [own.get(word, word) for word in right_answers()]
    award = commands.index("Bravo takes Bravo")
    commands[award - 1 : award + 1] = ["memento the spoon", "Bravo gets it"]
    assert commands.pop(commands.index("no deal") - 1) == "out"  # which is implied
    run = rehearse(commands)
    assert run.of("refused") == []
    assert run.lines()[-2:] == ["lesson_faultless", "lesson_closes"]
    assert "Say: Bravo gets the wooden spoon." in run.said() and "lesson_own_words" in run.lines()
    assert run.after("say again").lines()[:2] == ["lesson_missed", "lesson_asked"]
    for phrase in ("what now", "correction", "say again", "stand by", "cut cut"):
        assert phrase in run.texts("heard") and phrase in run.texts("said")[-1]


def test_an_old_translation_has_the_lesson_that_it_translated():
    pack = load_pack(ITALIANO)
    book, commands = Phrasebook(pack.vocabulary, COMPANY), []
    for step in (step for part in PARTS for step in part.steps):
        if step.situation not in ("lost", "missed"):
            commands.append(book.word(step.command).replace(",", ""))
            commands += book.phrases(["resume"])[: step.command.verb in ("cut", "stand_by")]
    flags = ("--typed", "--mute", "--pack", ITALIANO)
    run = events("practice", "rehearse", *flags, typed=", ".join(commands))
    assert run.lines()[-2:] == ["lesson_faultless", "lesson_closes"]
    translated = yaml.safe_load((ITALIANO / "lines-practice.yaml").read_bytes())["lines"]
    assert {key for key in run.lines() if key.startswith("lesson_")} <= translated.keys()


def test_an_operator_who_never_gets_it_right_still_reaches_the_end():
    run = rehearse(["last transmission"] * 200)
    assert run.lines()[-2:] == ["lesson_fumbled", "lesson_closes"]
