"""Whatever the screen or "what now" offers is accepted when it is typed."""

import copy
from collections import Counter

import pytest

from harness import desk as desks
from harness.desk import Desk, pack
from radio.game import Table
from radio.game.state import CODES, PHASE_OF
from radio.kit.deal import deal_cards
from radio.packs.wording import Wording
from radio.programmes.evening.paper import Paper
from radio.programmes.set_up.dialogue import SetUpQuestions
from radio.session.events import Typed

OWN_CODES = ("oak", "red fox", "elm")
# The room hears "what now", so its examples must not depend on what is in anybody's hand.
OF_THE_HANDS = ("holds no", "I do not know the hands")


def taught_by_what_now(desk, monkeypatch):
    """The phrases that went into its answer."""
    phrases, taught = [], Wording.taught

    def noted(wording, *which):
        phrases.append(taught(wording, *which))
        return phrases[-1]

    with monkeypatch.context() as patch:
        patch.setattr(Wording, "taught", noted)
        patch.setattr(Wording, "hints", lambda wording, verbs: [])
        desk.type("what now")
    return list(dict.fromkeys(phrases))


def refusal(desk, phrase):
    """Why the phrase was not obeyed, or nothing."""
    desk.forget().send(Typed(phrase))
    if refused := desk.reports("refused"):
        return refused[0]["reason"]
    return "" if desk.heard() else "It is no command."


def restarted(desk):
    """Another desk at the same point of the same game."""
    other = copy.copy(desk)
    other.on_disk = list(desk.on_disk)
    return other.restart()


def game(monkeypatch, codes, start="briefing", **equipment):
    monkeypatch.setattr(
        desks, "Table", lambda **given: Table(**given | {"codes": codes, "goal": 2})
    )
    cards = {one.number: (one.code, one.signal.memento) for one in deal_cards(pack(), codes, 0)}
    return Desk(start, paper=Paper(cards=cards), **equipment)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("codes", "no_operator", "call_sign"),
    [
        (CODES[:4], False, ""),
        (CODES[:4], True, ""),
        (OWN_CODES, False, "sunray"),
        (OWN_CODES, True, ""),
    ],
)
def test_every_hint_of_a_game_is_accepted(codes, no_operator, call_sign, monkeypatch):
    desk = game(monkeypatch, codes, no_operator=no_operator, call_sign=call_sign)
    tried, taken, rounds = set(), Counter(), 0
    while (step := desk.saved.game.state.step) != "closed":
        hints = list(desk.panel.live)
        new = [hint for hint in hints if (step, hint) not in tried]
        for hint in new:
            assert not refusal(restarted(desk), hint), f"{hint!r} at {step}"
        for phrase in taught_by_what_now(restarted(desk), monkeypatch) if new else ():
            if (step, phrase) not in tried and phrase not in hints:
                reason = refusal(restarted(desk), phrase)
                too_soon = phrase.endswith("correction") and "nothing to take back" in reason
                secret = any(words in reason for words in OF_THE_HANDS)
                assert not reason or too_soon or secret, f"{phrase!r} at {step}"
                tried.add((step, phrase))
        tried.update((step, hint) for hint in new)
        # The game is played by its own hints, each in its turn, until it is made to end.
        rounds += 1
        if rounds == 45:
            desk.type(f"{codes[0]} wins")
        elif rounds > 45 and PHASE_OF[step] == "reception":
            desk.type("over and out, confirm")
        else:
            onward = min(hints or ["over"], key=lambda hint: taken[step, hint])
            taken[step, onward] += 1
            desk.send(Typed(onward))
        assert rounds < 100, step
    seen = {step for step, _ in tried}
    assert seen >= {"crawl", "march", "rank", "scapegoat", "awarded", "epilogue", "debrief"}
    assert ("vote" if no_operator else "offers") in seen


def test_the_vote_shows_a_tie_of_two(monkeypatch):
    desk = game(monkeypatch, OWN_CODES, "transmission", no_operator=True)
    while desk.saved.game.state.step != "vote":
        desk.type("over")
    assert "Oak ties with Red Fox" in desk.panel.live


def test_a_refusal_does_not_offer_the_words_that_it_refused():
    desk = Desk().type("transmit, alpha takes bravo")
    assert refusal(desk, "alpha is it").endswith("for example Bravo is it.")


KIT = Table(OWN_CODES, goal=3)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kit", "answers", "question"),
    [
        (KIT, [], "kit"),
        (KIT, ["yes"], "operator"),
        (None, [], "count"),
        (None, ["4"], "slot"),
        (None, ["4", "90"], "goal"),
        (None, ["4", "no limit"], "headset"),
        (None, ["4", "no limit", "no"], "check"),
        (None, ["4", "no limit", "no", "no"], "ready"),
    ],
)
@pytest.mark.parametrize("call_sign", ["", "sunray"])
def test_every_hint_of_the_set_up_is_an_answer(kit, answers, question, call_sign, monkeypatch):
    def asked():
        questions = SetUpQuestions(
            pack(), kit, headset=True, check=True, operator=True, call_sign=call_sign
        )
        desk = Desk(call_sign=call_sign).run(questions).send(*map(Typed, answers))
        assert questions.plan.asking == question
        return desk, questions

    desk, _ = asked()
    for phrase in dict.fromkeys([*desk.panel.live, *taught_by_what_now(desk, monkeypatch)]):
        desk, questions = asked()
        assert not refusal(desk, phrase), phrase
        if answers or not phrase.endswith("correction"):
            assert questions.plan.asking != question, phrase
