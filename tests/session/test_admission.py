"""The rules of admission as a table, and what the session reports of them."""

import re
from dataclasses import fields, replace
from pathlib import Path

import pytest

from radio.game import Command
from radio.heard import Heard, Lookalike, Sign
from radio.language.parser import Intent
from radio.session.admission.case import Case, Decision, Outcome
from radio.session.admission.history import Doubt, History
from radio.session.admission.remember import remember
from radio.session.admission.rules import RULES, decide
from radio.session.hosting import HOSTING_IN_A_STOP, Hosting
from tests.session.table import CHECKED, HIM, Table, in_play

NOW = 1000.0
HIS = {"voice": "operator"}
PLAYER = {"voice": "bravo", "not_operator": True}
STRANGER = {"not_operator": True}
UNCLEAR = {"sure": False}
STOPPED = {"stopped": True, "live": ("resume", "cut", "what_now")}
AFTER_TALK = {"talk_at": NOW - 2}
VOTE = {"hosting": Hosting(("gets_it",), ("gets_it", "correction", "what_now"))}
OFFERS = {"hosting": Hosting(("trade_with", "answer"), ("trade_with", "answer"))}
TURN = {"hosting": Hosting(("over",), story_paused=NOW - 2)}
AWAY = {"hosting": Hosting(("over",), operators=("back", "transmit")), "knows_the_operator": True}
LIVE = (
    *("out", "over", "transmit", "cut", "stand_by", "status", "what_now", "correction"),
    *("affirm", "answer", "gets_it", "back", "new_operator"),
)


def said_before(verb, voice):
    return {"doubted": (Heard(NOW - 5, NOW - 4, verb, sure=True, voice=voice),)}


def asked(verb, voice):
    return {"question": Doubt(verb, Heard(0, 1, verb, voice=voice)), "question_at": NOW - 3}


def case(verb, facts):
    """Each fact goes to whichever record has a field of its name."""

    def of(record):
        return {one.name: facts[one.name] for one in fields(record) if one.name in facts}

    assert set(facts) == {*of(Heard), *of(Intent), *of(History), *of(Case)}
    heard = replace(Heard(NOW - 1, NOW, verb, sure=bool(verb)), **of(Heard))
    intent = Intent(Command(verb), **of(Intent)) if verb else None
    return replace(Case(heard, NOW, History(**of(History)), verb, intent, live=LIVE), **of(Case))


TABLE = [
    ("out", HIS, "obey", "command"),
    ("out", {}, "obey", "command"),  # no voice is known yet
    ("", {"lookalike": Lookalike("cut cut", Sign.ECHO)}, "ignore", "own_echo"),
    ("", HIS | {"lookalike": Lookalike("out", Sign.WORDING)}, "ignore", "not_an_order"),
    ("", STOPPED | {"lookalike": Lookalike("resume", Sign.RISING)}, "ignore", "not_an_order"),
    ("", STOPPED | {"lookalike": Lookalike("resume", Sign.RUN_ON)}, "ignore", "in_a_remark"),
    ("", PLAYER, "ignore", "talk"),
    ("deny", HIS | {"takes_back": True}, "take_back", "second_thought"),
    ("out", HIS | {"repeats_the_prompt": True}, "ignore", "repeating_the_prompt"),
    ("cut", PLAYER | {"lacks_the_key": True, "distant": True}, "obey", "safety_stop"),
    ("cut", PLAYER | {"loose": True, "takes_back": True}, "obey", "safety_stop"),
    ("cut", PLAYER | TURN | {"loose": True}, "obey", "safety_stop"),
    ("cut", PLAYER | {"claimed": True, "enrolling": True}, "obey", "safety_stop"),
    ("cut", PLAYER | UNCLEAR | {"set_is_speaking": True}, "cue", "unclear"),
    ("out", HIS | {"guarded": True, "lacks_the_key": True}, "ignore", "no_key"),
    ("out", PLAYER | {"guarded": True}, "obey", "command"),
    ("out", {"distant": True}, "ignore", "far_off"),
    ("stand_by", {"distant": True}, "obey", "command"),
    ("stand_by", {"distant": True, "loose": True, "takes_back": True}, "ignore", "far_off"),
    ("what_now", VOTE | {"loose": True, "level": -40, "answer_level": -20}, "ignore", "far_off"),
    # While the set runs the room.
    ("gets_it", PLAYER | VOTE, "obey", "command"),
    ("transmit", PLAYER | AWAY, "ignore", "operator_only"),
    ("transmit", HIS | AWAY, "obey", "command"),
    ("back", PLAYER | AWAY, "ignore", "other_voice"),
    ("back", STRANGER | AWAY, "ask", "was_it_he"),
    ("affirm", PLAYER | AWAY | asked("back", None), "ignore", "anothers_question"),
    ("resume", STOPPED | {"hosting": HOSTING_IN_A_STOP, "loose": True}, "ignore", "comforting"),
    ("resume", STOPPED | {"hosting": HOSTING_IN_A_STOP, "says_resume": True}, "obey", "command"),
    ("status", VOTE, "ignore", "not_asked_for"),
    ("over", TURN | {"loose": True}, "ignore", "not_asked_for"),
    ("what_now", VOTE | {"loose": True, "shared": True}, "ignore", "not_asked_for"),
    ("correction", VOTE | {"loose": True}, "ask", "loose_correction"),
    ("answer", OFFERS | AFTER_TALK | {"is_one_word": True}, "ask", "haggling"),
    ("answer", OFFERS | {"is_one_word": True}, "obey", "command"),
    ("what_now", TURN, "ignore", "scrap_of_a_story"),
    ("correction", TURN, "ask", "scrap_of_a_story"),
    ("over", TURN | UNCLEAR, "ignore", "no_time_to_ask"),
    # Answers.
    ("affirm", HIS | {"last_verb": "affirm", "last_verb_at": NOW - 1.5}, "ignore", "said_twice"),
    ("affirm", HIS | {"last_verb": "affirm", "last_verb_at": NOW - 3}, "obey", "command"),
    ("over", TURN | {"last_verb": "answer", "last_verb_at": NOW - 1.5}, "ignore", "signing_off"),
    ("over", HIS | {"last_verb": "takes", "last_verb_at": NOW - 1.5}, "obey", "command"),
    ("over", PLAYER | {"claimed": True, "enrolling": True}, "ignore", "sound_off"),
    ("over", TURN | {"claimed": True}, "pass_on", "answer"),
    # Whose voice.
    ("stand_by", {"loose": True, "shared": True, "in_character": True}, "ignore", "in_character"),
    ("stand_by", HIS | {"loose": True, "shared": True, "in_character": True}, "obey", "command"),
    ("out", PLAYER, "ignore", "other_voice"),
    ("out", PLAYER | said_before("out", "bravo"), "ask", "was_it_he"),
    ("out", PLAYER | said_before("out", "alpha"), "ignore", "other_voice"),
    ("out", PLAYER | UNCLEAR, "ignore", "other_voice"),
    ("out", STRANGER, "ask", "was_it_he"),
    ("out", STRANGER | {"stranger_at": NOW - 9, "stranger_wait": 30}, "ignore", "other_voice"),
    ("out", STRANGER | {"trusts_strangers": True}, "obey", "command"),
    ("new_operator", PLAYER, "obey", "command"),
    ("affirm", PLAYER | asked("out", "alpha"), "ignore", "other_voice"),
    ("affirm", PLAYER | asked("out", "bravo"), "obey", "command"),
    ("what_now", STRANGER | STOPPED, "obey", "way_out"),
    ("resume", STRANGER | STOPPED, "ask", "was_it_he"),
    ("resume", STRANGER | STOPPED | asked("resume", None), "confirm", "repeated_in_a_stop"),
    # How clearly it was heard.
    ("out", HIS | UNCLEAR | {"set_is_speaking": True}, "ignore", "no_time_to_ask"),
    ("resume", HIS | UNCLEAR | STOPPED, "ignore", "no_time_to_ask"),
    ("affirm", HIS | UNCLEAR | asked("out", "operator"), "cue", "unclear_answer"),
    ("affirm", HIS | UNCLEAR, "ignore", "unclear_answer"),
    ("out", HIS | UNCLEAR | {"last_guess": "out", "last_guess_at": NOW - 4}, "ask", "second_try"),
    ("out", HIS | UNCLEAR, "cue", "unclear"),
    ("out", HIS | UNCLEAR | {"cue_at": NOW - 9}, "ignore", "unclear"),
    ("out", HIS | UNCLEAR | {"miss_at": NOW - 9}, "suggest", "unclear"),
    ("status", HIS | AFTER_TALK | {"confidence": 0.6}, "cue", "unclear"),
    ("status", HIS | AFTER_TALK | {"confidence": 0.9}, "obey", "command"),
    # Whether it can be obeyed.
    ("out", HIS | STOPPED, "cue", "stopped"),
    ("trade", HIS, "ignore", "not_now"),
    ("trade", HIS | {"loose": True}, "cue", "not_now"),
    ("out", HIS | {"unsure": True}, "ask", "put_as_a_question"),
]


@pytest.mark.parametrize(("verb", "facts", "outcome", "why"), TABLE)
def test_the_first_rule_that_applies_decides(verb, facts, outcome, why):
    assert decide(case(verb, facts)) == Decision(Outcome[outcome.upper()], why)


def test_the_table_tries_every_rule():
    assert {row[3] for row in TABLE} == {"command", *(rule.__name__ for rule in RULES)}


def test_a_players_out_is_reported_with_the_rule_that_passed_it_over():
    desk = in_play().says("bob", "out")
    assert desk.reports("ignored") == [{"why": "other_voice", "command": "out", "voice": "bravo"}]
    assert not desk.heard() and not desk.tones()


def test_the_report_names_the_command_and_never_the_speakers_own_words():
    desk = in_play().says("a stranger", "hold on", loose=True).says("bob", "my father was a miner")
    assert desk.reports("ignored") == [{"why": "in_character", "command": "stand by"}]


@pytest.mark.parametrize("sign", Sign)
def test_a_lookalike_is_reported_by_its_taught_phrase_and_is_otherwise_talk(sign):
    desk = Table(checked=CHECKED, call_sign="sunray").wait().forget()
    desk.send(Heard(desk.now - 1, desk.now, lookalike=Lookalike("sunray next story please", sign)))
    assert [one["command"] for one in desk.reports("ignored")] == ["transmit"]
    assert not (desk.heard() or desk.tones() or desk.lines() or desk.reports("doubt"))

    talk, lookalike = case("", {}), case("", {"lookalike": Lookalike("out", sign)})
    assert remember(lookalike, decide(lookalike)) == remember(talk, decide(talk))


def test_what_is_obeyed_or_asked_about_is_not_reported_as_ignored():
    desk = in_play().says("a stranger", "out").says(HIM, "transmit")
    assert (desk.asked(), desk.heard(), desk.reports("ignored")) == (["out"], ["transmit"], [])


def test_a_command_without_the_key_is_reported():
    desk = Table(checked=CHECKED, push_to_talk=True).says(HIM, "transmit")
    assert [one["why"] for one in desk.reports("ignored")] == ["no_key"]


def test_a_safety_stop_in_a_second_thought_stops_the_set():
    desk = in_play().says(HIM, "transmit").wait(0.7)
    call = Heard(desk.now, desk.now + 1, "No, wait, cut cut.", sure=True, loose=True, **PLAYER)
    assert desk.send(call).heard() == ["transmit", "cut cut"]
    assert not desk.playing and not desk.asked()


def test_each_key_opens_its_own_command_however_slow_the_disk():
    desk = Table(checked=CHECKED, push_to_talk=True).wait().set_disk("hung")
    desk.press("pagedown").says(HIM, "louder", 0.3).press("pagedown").says(HIM, "transmit", 0.3)
    desk.says("bob", "stand by", 0.3).press("pagedown").set_disk("ok")
    assert desk.heard() == ["louder", "transmit"]


def test_a_distant_voice_does_not_use_up_the_key():
    desk = Table(push_to_talk=True).wait().press("pagedown")
    desk.send(Heard(desk.now, desk.now, "status", sure=True, distant=True))
    assert desk.says(HIM, "transmit").heard() == ["transmit"]


def test_the_manual_lists_the_rules_in_their_order():
    page = Path(__file__).parents[2] / "docs/reference/who-is-obeyed.md"
    listed = re.findall(r"^\| `([a-z_]+)` \|", page.read_text("utf-8"), re.MULTILINE)
    assert listed == [rule.__name__ for rule in RULES]
