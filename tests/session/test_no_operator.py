"""An evening that the set runs from end to end."""

from itertools import pairwise
from random import Random

import pytest

from harness.desk import pack
from radio.game.state import CODES
from radio.journal import Options
from radio.kit.deal import deal_cards
from radio.language.phrasebook import Phrasebook
from radio.programmes.evening.last_word import LastWord
from radio.programmes.evening.paper import Paper
from radio.session import actions as a
from radio.session import events as e
from radio.session.script import Script
from tests.session.table import Table

CARDS = {card.number: (card.code, card.signal.memento) for card in deal_cards(pack(), CODES[:4], 0)}


class Alone(Table):
    def __init__(self, start="transmission", minutes=None, cards=CARDS, **equipment):
        paper, options = Paper(cards=cards), Options(minutes=minutes)
        super().__init__(start, options=options, paper=paper, no_operator=True, **equipment)

    @property
    def state(self):
        return self.saved.game.state

    def at(self, step):
        """Until the set has finished asking there."""
        while self.step != step or self.playing:
            assert self.now < 20_000
            self.wait(0.1)
        return self.wait(0.6).forget()

    def talks(self, text, seconds=3.0, who="bob"):
        start = self.now
        self.send(e.Talking(True)).wait(seconds)
        return self.send(self.utterance(who, text, start), e.Talking(False))

    def speaker(self):
        return next(iter(self.state.speakers), None)


def test_it_leads_the_drills_unevenly_with_nobody_saying_a_word():
    desk = Alone("briefing").wait(1500)
    entries = [one for one in desk.saved.game.entries if one.before.phase in ("crawl", "march")]
    assert [one.after.phase for one in entries] == ["crawl"] * 4 + ["slap", *["march"] * 4, "rules"]
    gaps = [later.t - earlier.t for earlier, later in pairwise(entries[5:])]
    assert min(gaps) > 5 and max(gaps) - min(gaps) > 3
    assert not desk.heard()


def test_an_empty_room_gets_two_reminders_and_is_never_judged():
    desk = Alone().at("vote").wait(7200)
    assert [beat.line.key for beat in desk.beats() if not beat.word] == ["nudge_vote"] * 2
    assert desk.step == "vote"


def test_it_answers_three_questions_unasked_and_lets_remarks_be():
    desk = Alone().at("story").talks("That was a sad one.").wait(3)
    assert not desk.lines()
    for _ in range(3):
        assert desk.step == "story"
        desk.talks("Why was that?").wait(10)
    assert len(desk.reports("question")) == 3 and desk.step == "contest"


def test_an_over_that_ends_a_question_does_not_end_the_questions():
    desk = Alone().at("story").talks("Who was he?").wait(0.3).talks("over", 0.4).wait(9)
    assert (desk.step, len(desk.reports("question"))) == ("story", 1)
    assert desk.talks("over", 0.4).wait(1.5).step == "contest"


def test_the_memento_is_named_and_its_code_is_not_and_does_not_sway_the_draw():
    def drawn(cards):
        desk = Alone(cards=cards).at("story").type("over").wait(20)
        return desk.state.in_hand, " ".join(beat.text for beat in desk.beats())

    number, said = drawn(CARDS)
    assert CARDS[number][1] in said and not any(code in said.lower() for code in CODES)
    redealt = {n: (CARDS[25 - n][0], memento) for n, (_, memento) in CARDS.items()}
    assert drawn(redealt)[0] == number


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        *[("Over.", "clear"), ("It is mine. Over.", "clear"), ("and it is mine, over", "clear")],
        *[("That is all. Over.", "clear"), ("so there over and out", "clear")],
        *[("That is my story over.", "likely"), ("And then it was over.", None)],
        *[("It was, over.", None), ("I read it over and over.", None), ("Over the top.", None)],
        *[("He lay in the clover.", None), ("", None), ("It\u2019s over.", None)],
    ],
)
def test_over_ends_a_speech_only_as_its_sign_off(text, ending):
    assert LastWord(Script(pack())).ending(text) == ending


def test_a_turn_ends_at_his_last_word_and_not_at_one_inside_his_story():
    desk = Alone().at("turns")
    first = desk.speaker()
    desk.talks("And then it was over.").wait(5).talks("over", 0.4).wait(0.6).talks(
        "the wall we went."
    )
    assert desk.wait(5).speaker() == first
    desk.talks("So it is mine. Over.").wait(1.2)
    assert desk.speaker() != first and desk.heard() == ["over"]


def test_a_man_who_halts_on_each_side_of_an_over_keeps_his_turn():
    desk = Alone().at("turns")
    first = desk.speaker()
    desk.talks("when we went").wait(1.5).talks("over", 0.4).wait(2).talks("the top.").wait(2)
    assert desk.speaker() == first
    assert desk.talks("So it went").wait(1.5).talks("over", 0.4).wait(4).speaker() != first


def test_one_over_too_many_does_not_cost_the_next_man_his_turn():
    desk = Alone().at("turns").talks("over", 0.4).wait(1.2).talks("over", 0.4).wait(5)
    assert len(desk.state.speakers) == 3


def test_talk_in_character_is_no_command():
    desk = Alone().at("turns")
    for words in ("wait a moment", "i made a mistake", "bravo gets it", "transmit", "louder"):
        desk.says("bob", words).says("bob", words, loose=True)
    assert not (desk.heard() or desk.lines() or desk.tones())


def test_in_the_midst_of_a_story_only_a_stop_is_taken_the_first_time():
    desk = Alone().at("turns").talks("So I asked him.").wait(1).says("bob", "what now").wait(1)
    assert not desk.heard()
    assert desk.says("bob", "what now").heard() == ["what now"]
    assert desk.wait(25).talks("He laughed.").says("ann", "stand by").heard()[-1] == "stand by"


def test_a_silent_man_is_nudged_and_then_let_off():
    assert Alone().at("turns").wait(34).lines()[:2] == ["nudge_silent", "turn_lapses"]
    assert Alone().at("turns").talks("It is mine.").wait(12).lines() == ["nudge_finished"]


def spoke_for(desk):
    began, first = desk.at("turns").now, desk.speaker()
    while desk.speaker() == first:
        desk.talks("And another thing.", 4).wait(0.5)
    return desk.now - began


def test_a_long_speech_is_nudged_and_then_closed_sooner_in_a_short_slot():
    desk = Alone()
    assert 115 < spoke_for(desk) < 140 and desk.lines()[:2] == ["nudge_long", "turn_lapses"]
    assert spoke_for(Alone(minutes=90)) < 80
    assert "turns_short" in Alone(minutes=90).wait(200).lines()


def test_a_stop_freezes_a_wait_where_it_was():
    def lasts(stop):
        desk = Alone("slap").at("slap").wait(50)
        if stop:
            assert not desk.says("ann", "cut cut", 0).forget().wait(stop).sounds("room")
            desk.says("bob", "resume", 0)
        while desk.step == "slap":
            desk.wait(0.1)
        return desk.now - stop

    assert lasts(3600) == pytest.approx(lasts(0), abs=0.2)


def test_only_the_very_word_ends_a_stop():
    desk = Alone().at("turns").says("ann", "cut cut").says("bob", "go on", loose=True)
    assert desk.heard() == ["cut cut"]
    assert desk.says("bob", "okay resume", loose=True).heard() == ["cut cut", "resume"]


def test_the_screen_offers_only_what_is_listened_for():
    desk = Alone().at("story").says("ann", "say again")
    assert "skip story" not in desk.panel.live
    assert "skip story" in desk.says("ann", "what now").panel.live


@pytest.mark.parametrize(
    ("words", "winner"),
    [
        ("bravo wins", "bravo"),
        ("okay charlie gets it", "charlie"),
        ("i think bravo ties with delta", "bravo"),
        ("it goes to delta", "delta"),
        ("we all pointed at delta", "delta"),
        ("bravo and delta are level", "bravo"),
        ("a tie between charlie delta and bravo", "bravo"),
    ],
)
def test_the_vote_is_reported_in_any_words(words, winner):
    assert Alone().at("vote").says("cy", words, loose=True).state.won == (winner,)


@pytest.mark.parametrize("language", ["en", "it"])
def test_a_filler_does_not_change_what_a_taught_report_of_the_vote_means(language):
    words = pack(language=language)
    codes = words.codes[:4]
    cards = {card.number: (card.code, card.signal.memento) for card in deal_cards(words, codes, 0)}
    live = Alone(cards=cards, words=words).at("vote").expected
    book = Phrasebook(words.vocabulary, codes)
    reports = book.phrases(["gets_it", "tie"])
    assert len(reports) >= 16
    for phrase in reports:
        assert live.paraphrases.intent(f"okay {phrase}").command == book.parse(phrase)


def test_two_codes_called_out_are_no_tie_and_a_tie_is_reported_with_its_codes():
    desk = Alone().at("vote").says("cy", "bravo alpha", loose=True)
    assert not desk.state.won
    desk.says("cy", "a tie between charlie delta and bravo", loose=True)
    assert desk.heard() == ["charlie ties with delta bravo"]


def test_a_bare_tie_gets_a_question_and_a_bare_code_a_check():
    desk = Alone().at("vote").says("cy", "its a tie", loose=True).wait(4)
    assert desk.lines() == ["ask_tied"]
    assert desk.says("cy", "delta and charlie", loose=True).state.won == ("charlie",)
    desk = Alone().at("vote").says("cy", "delta").wait(5).says("ann", "no").wait(9)
    assert not desk.state.won
    assert desk.says("cy", "alpha").wait(5).says("di", "yes").state.won == ("alpha",)


def test_a_wrong_award_is_corrected_even_after_the_set_has_moved_on():
    desk = Alone().at("vote").says("cy", "delta gets it").at("offers").says("ann", "correction")
    assert (desk.step, desk.state.won) == ("vote", ())


def test_a_message_is_heard_out_and_kept_nowhere():
    desk = Alone().at("vote")
    desk.says("cy", f"{desk.state.fetched} gets it").at("awarded")
    assert desk.static == 0
    desk.wait(25).talks("Tell Mother about the plums. Over.").wait(3)
    assert desk.lines()[0] == "message_taken"
    assert "plums" not in repr([desk.on_disk, desk.of(a.Report), desk.of(a.Note)])


@pytest.mark.parametrize(("minutes", "line"), [(100, "goal"), (15, "last_transmission")])
@pytest.mark.parametrize("answer", ["yes", "no", None])
def test_a_house_rule_is_offered_aloud_and_only_yes_takes_it(minutes, line, answer):
    desk = Alone("reception", minutes).until("Answer yes or no").wait(3)
    assert desk.lines()[-1] == f"propose_{line}"
    (desk.says("di", answer) if answer else desk).wait(20)
    assert ("proposal_lapses" in desk.lines()) == (not answer)
    state = desk.at("story").state
    assert (state.goal < 4 or state.last_transmission) == (answer == "yes")


def test_what_now_opens_the_other_commands_until_the_game_moves_on():
    desk = Alone().at("turns").says("ann", "delta has left").wait(4)
    assert not desk.state.left
    desk.says("ann", "what now").wait(20).says("ann", "delta has left").wait(9).says(
        "ann", "louder"
    )
    assert desk.heard() == ["what now", "delta has left"] and "delta" not in desk.state.speakers


@pytest.mark.parametrize("words", ["delta has gone home", "wait a moment", "delta has left"])
def test_asking_what_now_does_not_turn_his_story_into_commands(words):
    desk = Alone().at("turns").says("ann", "what now").wait(25).talks("It was my mother's.")
    assert desk.says("ann", words).says("ann", words, loose=True).heard() == ["what now"]
    assert "roll call" not in " ".join(beat.text for beat in desk.beats())


def test_a_missed_trade_is_reopened_by_one_correction_even_in_the_next_story():
    desk = Alone().at("vote").type("delta gets it").at("offers").at("story")
    assert desk.says("ann", "correction").step == "offers"


def test_a_correction_in_other_words_is_asked_about():
    desk = Alone().at("vote").says("ann", "okay ill forget it", loose=True).wait(5)
    assert (desk.asked(), desk.step) == (["okay ill forget it"], "vote")
    assert desk.says("bob", "yes").step == "turns"


@pytest.mark.slow
@pytest.mark.parametrize("left_in_the_box", [17, 1])
def test_no_memento_is_named_twice_when_a_soldier_leaves(left_in_the_box):
    desk, leaver = Alone(piped=True, mic=False).type("goal is six"), None
    while desk.state.phase != "epilogue":
        state = desk.state
        if state.step == "story" and state.deck == left_in_the_box and not leaver:
            leaver = state.undrawn[-1]
            desk.type(f"{leaver} has left")
        winner = next(code for code in state.company[::-1] if code != state.fetched)
        desk.type(f"{winner} gets it" if state.step == "vote" else "over")
        assert not (desk.of(a.Log) or desk.reports("refused"))
    assert len(set(desk.state.gone)) == len(desk.state.gone) and leaver


def test_the_table_is_told_of_a_call_sign():
    assert "host_call_sign" in Alone("briefing", call_sign="sunray").wait(100).lines()


def test_a_lost_speaker_costs_nobody_his_turn():
    desk = Alone().at("turns").device("room", "lost").wait(600)
    assert len(desk.state.speakers) == 4


def test_a_lost_microphone_pauses_the_game_until_it_is_back():
    desk = Alone().at("turns")
    first = desk.speaker()
    assert desk.device("mic", "lost").wait(3600).lines("room") == ["mic_lost_pause"]
    assert desk.speaker() == first
    assert desk.device("mic", "back").wait(45).speaker() != first


def test_a_returning_microphone_does_not_end_a_safety_stop():
    desk = Alone().at("turns").device("mic", "lost").type("cut cut").forget().device("mic", "back")
    assert not desk.wait(600).sounds("room")


def test_with_no_microphone_silence_ends_no_turn():
    desk = Alone().at("turns").device("mic", "lost").type("resume").wait(80)
    assert len(desk.state.speakers) == 4


def test_from_a_pipe_no_timer_runs():
    desk = Alone("briefing", piped=True, mic=False).wait(7200)
    assert not desk.saved.game.entries


def test_a_crash_comes_back_to_the_same_turn_and_memento():
    desk = Alone().at("turns").type("over").at("turns")
    before = desk.state
    said = " ".join(beat.text for beat in desk.restart().wait(12).beats())
    assert desk.state == before and said.count(before.speakers[0].title()) == 1


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_whatever_happens_the_journal_replays_and_a_stop_holds_the_game(seed):
    desk, rng = Alone("march", minutes=60 * seed), Random(seed)
    for _ in range(800):
        roll, before = rng.random(), desk.state
        stopped = desk.saved.options.mode != "running"
        if roll < 0.35:
            desk.says(
                "bob", rng.choice([*desk.expected.grammar.phrases, "over", "resume", "resume"])
            )
        elif roll < 0.45:
            desk.talks(rng.choice(["Why?", "It is mine. Over.", "It was over."]))
        elif roll < 0.5:
            desk.device(rng.choice(["mic", "room"]), rng.choice(["lost", "back", "back", "back"]))
        elif roll < 0.52:
            desk.restart()
        else:
            desk.wait(rng.choice([1, 6, 40]))
            assert not stopped or desk.state == before
    assert not desk.of(a.Log) and desk.state.won
    assert desk.replayed().game.state == desk.state
