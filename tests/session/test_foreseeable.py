"""What `radio render` lists, against what seeded evenings really say."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from harness.desk import choice_of
from radio.game import Audience
from radio.game import Table as Company
from radio.game.state import CODES
from radio.journal import Options
from radio.kit.deal import deal_cards
from radio.packs import load_pack
from radio.programmes.evening.foreseeable import foreseeable_beats, story_beats
from radio.programmes.evening.paper import Paper
from radio.runtime.speech_of import speech_of
from radio.session.script import Script
from tests.session.table import Table

COMPANY = CODES[:4]
CARDS = {one.number: (one.code, one.signal.memento) for one in deal_cards(load_pack(), COMPANY, 0)}
PAPER = Paper(dict(zip(COMPANY, ["Ann", "Bob", "Cy", "Di"], strict=True)), cards=CARDS)


@cache
def foreseen():
    choice = choice_of(PAPER)
    script = Script(load_pack(), COMPANY)
    return foreseeable_beats(script, Company(COMPANY), Paper.of(choice), choice.kit, {})


def next_command(state, rng):
    """What a table might say at this step. Its own Code usually comes to whoever wins a story."""
    one, other = rng.sample(state.company, 2)
    code = state.table.no_operator and state.in_hand and CARDS[state.in_hand][0]
    signal = code or rng.choice(state.ledger.deck() or state.company)
    winner = signal if rng.random() < 0.6 else one
    choices = {
        "crawl": ["over"],
        "march": ["over", "out"],
        "rank": ["over", "trade"],
        "offers": ["no trade", f"trade with {one}"],
        "scapegoat": [f"{one} is it", "guessed wrong", "guessed right"],
        "waiting": ["transmit"],
        "story": ["memento", "answer that"],
        "contest": [f"{winner} takes {signal}", f"{winner} gets number {rng.choice(list(CARDS))}"],
        "vote": [f"{winner} gets it", f"{winner} gets it", f"tie {one} {other}"],
        "awarded": ["out"],
    }
    return rng.choice(choices.get(state.step, ["over"]))


def evening(seed, **how):
    desk, rng = Table("briefing", load_pack(), paper=PAPER, **how), Random(seed)
    while desk.wait(200).step != "debrief":
        assert desk.now < 100_000, desk.saved.game.state
        desk.type(next_command(desk.saved.game.state, rng))
    return [beat for beat in desk.beats() if beat.channel]


@pytest.mark.slow
@pytest.mark.parametrize(
    "how",
    [{}, {"headset": True}, {"no_operator": True, "options": Options(minutes=60)}],
    ids=["one speaker", "headset", "no operator"],
)
def test_all_the_fiction_of_an_evening_and_nearly_all_its_aids_are_foreseen(how):
    speeches, beats = set(map(speech_of, foreseen())), evening(1, **how)
    missed = [beat for beat in beats if speech_of(beat) not in speeches]
    assert [beat.text for beat in missed if beat.line.to is Audience.ROOM] == []
    assert len(missed) < 0.01 * len(beats), Counter(beat.text for beat in missed)
    assert {speech_of(beat).part for beat in beats} >= {"room", "sergeant", "relative"}


def test_a_doubtful_command_is_asked_about_in_words_that_were_foreseen():
    desk = Table("reception", load_pack(), paper=PAPER).wait().forget()
    beats = desk.say(guess="bravo has left").say(guess="bravo has left").wait(9).beats()
    assert beats[0].text == "Did you say Bravo has left?"
    assert set(map(speech_of, beats)) <= set(map(speech_of, foreseen()))


def test_what_every_evening_says_comes_first_and_the_answers_come_last():
    keys = list(dict.fromkeys(beat.line.key for beat in foreseen()))
    needed = [story.id for story in load_pack().repertoire if story.needed]
    order = ["briefing", "rules", "epilogue_closes", "name", *needed, "the-shop", "turns_open"]
    assert [key for key in keys if key in order] == order
    assert keys[-1] == "answer"


def test_the_stories_that_choose_the_voice_are_all_rendered():
    assert set(map(speech_of, story_beats(load_pack()))) <= set(map(speech_of, foreseen()))


def test_a_story_that_was_heard_before_is_rendered_after_the_others():
    pack = load_pack()
    loose = [story for story in pack.repertoire if not story.needed][:2]
    script = Script(replace(pack, stories={story.id: story for story in loose}), COMPANY)
    beats = foreseeable_beats(script, Company(COMPANY), Paper(), None, {loose[0].id: 1})
    told = dict.fromkeys(beat.line.key for beat in beats if beat.line.key in pack.stories)
    assert list(told) == [loose[1].id, loose[0].id]


def test_only_the_memory_is_in_the_relatives_voice():
    parts = {b.text: speech_of(b).part for b in foreseen() if b.line.key == "epilogue_memory"}
    memories = {text for text, part in parts.items() if part == "relative"}
    assert memories == {f"Of {memento}." for _, memento in CARDS.values()}
    assert len(parts) - len(memories) == len(load_pack().lines["epilogue_memory"])
