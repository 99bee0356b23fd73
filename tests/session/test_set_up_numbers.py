"""A count, a length or a goal is understood whole at the set-up, or else is asked for again."""

from functools import cache

import pytest
import yaml

from harness.desk import Desk, pack, transcribe
from radio.game import Table
from radio.heard import Heard
from radio.language.answers.numbers import NumberReader
from radio.language.answers.phrases import with_answers
from radio.packs import load_pack
from radio.programmes.set_up.dialogue import SetUpQuestions
from radio.session.events import Talking, Typed

KIT = Table(("oak", "ash", "elm"), goal=3)
LENGTHS = {
    30: "half an hour | a half hour | ½ hour | .5 hours | 1/2 an hour | 0:30",
    45: "three quarters of an hour | ¾ of an hour | 45 minutes to an hour | forty-five minutes",
    60: "an hour or two | an hour, maybe 2 | 1h",
    75: "1 ¼ h | an hour and 15 | 1.25 hours",
    90: "about ninety minutes | 90m | 90-120 | hour and a half | 1.30 | a 90-minute slot",
    105: "an hour and three quarters | 1h45 | 1,75 hours | one and three quarter hours",
    120: "a hundred and twenty minutes | one hundred twenty | a couple of hours | two-ish hours"
    " | between two and three hours | two hours or so | at least 2 hrs | two hours, over",
    135: "two hours and a quarter | 2 hrs 15 mins | two and a quarter",
    150: "2½ hours | 2 1/2 hours | 2-1/2 hrs | 2,5 hours | 2:30 | two thirty | 2h30m"
    " | two point five hours | two-and-a-half hours | 2 and 1/2 hours",
    180: "3-4 hours | three or four hours | 3 to 4 | not two, three hours | three hours, not two"
    " | two hours, no wait, three | 90 minutes, sorry, 3 hours | I think we've got three hours",
    420: "7-10 hours",
    0: "no limit | um, we have all night | I don't know",
}
NO_LENGTHS = (
    "until ten | 2 days | 2 months | -3 | 3+ | 1e2 | 2² | 1,000 | 0 hours | 25 hours | 10 | 10:30"
    " | 7-10 | 19-22 | 2:30 pm | 1:30:00 | quarter to ten | half past nine | half two | 3/4 hours"
    " | 2,3 hours | 2.50 | 1/0 hours | two hours and | two hours and a bit | a few hours"
    " | two hours to ten | less than two hours | over two hours | not two hours | not all night"
    " | 2 hours 90 | two hours, three | two hours minus ten minutes | 2 hours, actually no"
    " | an hour and ten, no, twenty | 3 hours with a 20 minute break | four of us | hours"
)


@cache
def reader():
    return NumberReader(with_answers(pack().vocabulary))


def numbers(text, question, offered=None):
    return [command.number for command in reader().read(text, question, offered)]


@pytest.mark.parametrize(
    ("text", "minutes"),
    [(text, minutes) for minutes, texts in LENGTHS.items() for text in texts.split(" | ")],
)
def test_a_length_is_read(text, minutes):
    assert numbers(text, "slot") == [minutes]


@pytest.mark.parametrize("text", NO_LENGTHS.split(" | "))
def test_a_length_that_is_not_wholly_understood_is_none(text):
    assert numbers(text, "slot") == []


@pytest.mark.parametrize(
    ("text", "count"),
    [
        *[("there's five of us", [5]), ("half a dozen", [6]), ("five, no, six", [6])],
        *[("five not counting me", [5]), ("twenty four", [24]), ("not four, five", [5])],
        *[("-4", []), ("4.5", []), ("3-4", []), ("4/5", []), ("four or five", []), ("4 5", [])],
        *[("five including me", []), ("at least four", []), ("four hours", []), ("4, me too", [])],
    ],
)
def test_a_count_is_one_whole_number(text, count):
    assert numbers(text, "count") == count


def asking(*typed, kit=None, words=None, **equipment):
    """The questions after some answers, with the next one just put."""
    sign = equipment.get("call_sign", "")
    questions = SetUpQuestions(
        words or pack(), kit, headset=False, check=False, call_sign=sign, transcribe=transcribe
    )
    desk = Desk(**equipment).run(questions).send(*map(Typed, typed))
    while desk.playing:
        desk.wait(0.1)
    return desk.wait(1).forget(), questions


@pytest.mark.parametrize(
    ("text", "minutes"),
    [("2½ hours", 150), ("3-4 hours", 180), ("Two hours, and a quarter", 135), ("-3", None)],
)
def test_a_typed_line_is_read_with_its_punctuation(text, minutes):
    desk, questions = asking("4")
    desk.send(Typed(text)).wait(10)
    assert questions.plan.minutes == minutes
    assert desk.heard() == ([text.lower()] if minutes else [])
    assert desk.tones() == ([("accepted", "room")] if minutes else [])
    assert ("set_up_slot_help" in desk.lines()) == (minutes is None)


@pytest.mark.parametrize(
    ("text", "goal"),
    [
        *[("no, make it three", 3), ("let's play to 5", 5), ("yes, two", 2), ("okay, one", 1)],
        *[("yes, three", None), ("no, two or three", None), ("goal is 3.5", None), ("13", None)],
    ],
)
def test_a_yes_or_no_never_hides_a_goal(text, goal):
    desk, questions = asking("4", "90")
    desk.send(Typed(text))
    assert (None if questions.plan.asking == "goal" else questions.plan.table.goal) == goal


@pytest.mark.parametrize(
    ("text", "question", "codes"),
    [
        ("yes, that one", "slot", KIT.codes),
        ("yes, five of us", "kit", KIT.codes),
        ("no, 4-5", "kit", KIT.codes),
        ("no, three of us", "slot", ("alpha", "bravo", "charlie")),
    ],
)
def test_nor_does_it_hide_a_count(text, question, codes):
    _, questions = asking(text, kit=KIT)
    assert (questions.plan.asking, questions.plan.table.codes) == (question, codes)


def test_nor_another_length_at_the_read_back():
    assert not asking("4", "no limit", "yes, 3 hours")[1].finished


@pytest.mark.parametrize(
    ("text", "obeyed"), [("give us five minutes", "stand by"), ("cut cut, two hours", "cut cut")]
)
def test_a_stop_with_a_number_in_it_is_still_a_stop(text, obeyed):
    desk, questions = asking("4")
    assert (desk.send(Typed(text)).heard(), questions.plan.asking) == ([obeyed], "slot")


def speak(desk, words, phrase=None, then=0.5, confidence=0.7, **facts):
    """He says `words`, which the ears take for `phrase`."""
    start = desk.now
    desk.send(Talking(True)).wait(1)
    heard = Heard(start, desk.now, phrase or "", bool(phrase), confidence, sound=words, **facts)
    return desk.send(heard, Talking(False)).wait(then)


@pytest.mark.parametrize(
    ("parts", "minutes"),
    [
        ([("Two hours and a quarter.", "two hours")], 135),
        ([("Two hours", "two hours"), ("and ten minutes.", None)], 130),
        ([("A hundred and", None), ("twenty minutes.", "twenty minutes")], 120),
        ([("Two hours.", "two hours"), ("Over.", "over")], 120),
        ([("Three. Three.", "three")], 180),
        ([("Too ours.", "two hours")], 120),
        ([("Two hours, underwater.", "two hours")], None),
        ([("Two days.", "two hours")], None),
        ([("Three hours.", "two hours")], None),
        ([("Two hours.", None)], None),
        ([("230.", None)], None),
    ],
)
def test_the_transcript_of_the_whole_turn_checks_the_nearest_phrase(parts, minutes):
    desk, questions = asking("4")
    for words, phrase in parts:
        speak(desk, words, phrase)
    desk.wait(10)
    assert (questions.plan.minutes, questions.finished) == (minutes, False)
    assert ("set_up_slot_help" in desk.lines()) == (minutes is None)


@pytest.mark.parametrize(
    ("words", "minutes"),
    [("Pass an hour.", 30), ("Half an hour. Half an hour.", 30), ("Pass 4 hours.", None)],
)
def test_a_sure_phrase_outweighs_a_garbled_transcript_with_no_other_number(words, minutes):
    desk, questions = asking("4")
    speak(desk, words, "half an hour", then=3, confidence=0.95)
    assert questions.plan.minutes == minutes


@pytest.mark.parametrize("distant", [False, True])
@pytest.mark.parametrize("words", ["Yes.", "Yes, two."])
def test_an_answer_either_counts_or_is_reported_as_ignored(words, distant):
    desk, questions = asking("4", "90")
    speak(desk, words, "yes", then=3, distant=distant)
    assert desk.reports("ignored") == ([{"why": "far_off", "command": "yes"}] if distant else [])
    assert questions.plan.asking == ("goal" if distant else "ready")


def test_a_very_long_figure_is_no_length():
    assert numbers("9" * 5000, "slot") == []


def test_a_second_thought_belongs_to_the_turn():
    desk, questions = asking("4")
    speak(desk, "Two hours.", "two hours")
    second = Heard(desk.now, desk.now, "actually no", sure=True, sound="Actually, no.", loose=True)
    assert desk.send(second).wait(3) and questions.plan.asking == "slot"


def test_over_after_other_talk_still_skips_the_questions():
    desk, questions = asking("4")
    speak(speak(desk, "Is it on?"), "Over.", "over")
    assert questions.finished


def test_a_stop_takes_back_the_answer_that_it_broke_into():
    desk, questions = asking("4")
    speak(speak(desk, "Two hours.", "two hours"), "Cut cut!", "cut cut").wait(5)
    assert desk.type("resume").wait(5) and questions.plan.asking == "slot"


def test_the_sets_own_example_is_no_answer():
    desk, questions = asking("4")
    speak(desk.type("what now").until("for example"), "A hundred and ten minutes.").wait(15)
    assert questions.plan.asking == "slot"


def test_an_answer_is_taken_in_a_room_that_never_falls_silent():
    desk, questions = asking("4")
    speak(desk, "Two hours.", "two hours", then=0).send(Talking(True)).wait(5)
    assert questions.plan.minutes == 120


@pytest.mark.parametrize(
    ("guard", "words", "minutes"),
    [
        ({"call_sign": "sunray"}, "Sunray, a hundred and ten minutes.", 110),
        ({"call_sign": "sunray"}, "A hundred and ten minutes.", None),
        ({"push_to_talk": True}, "A hundred and ten minutes.", None),
    ],
)
def test_the_guards_hold_for_a_transcript(guard, words, minutes):
    desk, questions = asking("4", **guard)
    speak(desk, words, then=3)
    assert questions.plan.minutes == minutes


@pytest.fixture(scope="module")
def italian(tmp_path_factory):
    """A translation that has only the lists of answers that the first release had."""
    lines = {
        "numbers": "uno, due, tre, quattro, cinque, sei",
        "set_up_count": "Quanti soldati?",
        "set_up_hear_count": "{number} giocatori, siamo in {number}",
        "set_up_hear_hours": "{number} ore, abbiamo {number} ore",
        "set_up_hear_half_hours": "{number} ore e mezza",
        "set_up_hear_minutes": "120, due ore; 0, senza limite; 90, un'ora e mezza",
        "set_up_hear_units": "ore, minuti",
    }
    courtesy = {"means": "nothing", "at": "set_up", "say": "[solo] circa"}
    tree = {"language": "it", "lines": lines, "paraphrases": {"wordings": [courtesy]}}
    folder = tmp_path_factory.mktemp("italiano")
    (folder / "pack.yaml").write_text(yaml.safe_dump(tree))
    return load_pack(folder)


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        *[("Un'ora e mezza", 90), ("abbiamo 3 ore", 180), ("circa due ore e mezza", 150)],
        *[("2,5 ore", 150), ("1 ora 45", 105), ("centoventi minuti", 120), ("100 min", 100)],
        *[("due ore e un quarto", None), ("2 mesi", None)],
    ],
)
def test_an_older_translation_keeps_its_own_answers(italian, text, minutes):
    desk, questions = asking("siamo in cinque", words=italian)
    assert "due ore" in desk.panel.live and "due ore e mezza" in desk.expected.grammar.phrases
    desk.send(Typed(text))
    assert (len(questions.plan.table.codes), questions.plan.minutes) == (5, minutes)
