"""The rules while the set runs the room, and an open deck. The walks are seeded."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from radio.game import Command, Refusal, Say, asked, guidance, prompts
from radio.game.pacing import rest_of_game
from radio.programmes.evening import waits
from tests.game.playing import Play, any_company, can_trade, pack

LAPSE = Command("over", timed=True)


def lapse(play, times=1):
    for _ in range(times):
        play.cues = play.game.play(LAPSE, play.draw)
    return play


def at_the_vote(play, signal="alpha", number=1):
    while play.state.step != "vote":
        drawn = replace(LAPSE, signal=signal, number=number)
        play.cues = play.game.play(drawn if play.state.step == "story" else LAPSE, play.draw)
    return play


@pytest.mark.parametrize(
    ("said", "account"),
    [
        (
            "over",
            "Alpha is Sergeant, and nobody told me of a trade, so none is booked. "
            "They had not finished, so the rest is yours.",
        ),
        (
            "over, over",
            "Alpha is Sergeant, and nobody told me of a trade, so none is booked. "
            "They waited for you in the static.",
        ),
        (
            "over, bravo",
            "Alpha was Sergeant, and traded with Bravo. They acted out your last story.",
        ),
        (
            "no trade, delta is it, guessed right",
            "Alpha was Sergeant, and there was no trade. "
            "Delta was the scapegoat, and guessed right.",
        ),
        (
            "no trade, delta is it" + ", guessed wrong" * 3,
            "Alpha was Sergeant, and there was no trade. "
            "Delta was the scapegoat, and forfeited nothing.",
        ),
    ],
)
def test_he_comes_back_to_two_sentences(said, account):
    play = can_trade().say(f"going out, {said}, I'm back")
    assert play.operator.startswith(account) and not play.room


def test_he_is_reminded_of_a_message_once_and_only_if_there_is_one():
    play = Play().say("transmit, bravo takes bravo, going out")
    assert "Message from Bravo" in play.operator and play.phase == "reception"
    assert "Message" not in play.say("I'm back, going out").operator
    assert "Message" not in play.say("transmit, bravo takes delta, out, going out").operator


@pytest.mark.parametrize("phrase", ["trade with delta", "trade with bravo giving delta"])
def test_a_refused_trade_offers_a_roll_call_only_while_he_is_there(phrase):
    assert "roll call" in can_trade().refuses(phrase)
    assert "tell the operator later" in can_trade().say("going out").refuses(phrase)


def test_a_winning_trade_waits_for_him():
    play = Play(goal=1).win("bravo takes alpha", "alpha takes charlie")
    lapse(play.say("going out, trade with bravo"))
    assert (play.phase, play.state.winners) == ("reception", ("alpha",))
    assert "wins it for Alpha" in play.say("I'm back").operator
    assert play.say("out").named == {"alpha"}


def test_the_fallen_correct_their_answer_and_nothing_of_his():
    play = can_trade()
    before = play.hands
    lapse(play.say("going out, trade with bravo")).say("correction")
    assert (play.hands, play.state.step) == (before, "rank")
    assert "nothing to take back" in play.refuses("correction")


def test_his_correction_after_the_account_mends_the_trade_and_leaves_him_back():
    play = can_trade()
    before = play.hands
    lapse(play.say("going out, trade with bravo")).say("I'm back, correction")
    assert play.hands == before and not play.state.hosted


def test_a_table_that_keeps_no_books_is_asked_nothing():
    play, moments = Play().say("transmit, out, going out"), []
    while asked.answers(play.state):
        assert asked.answers(play.state) == ("over",)
        moments.append(waits.moment(play.state))
        lapse(play)
    assert moments == ["unbooked", "unbooked", "camaraderie"]


@any_company
def test_everybody_has_a_turn_and_everybody_starts_once(fallen):
    play, starters = Play(fallen=fallen, no_operator=True), []
    for number in range(1, fallen + 1):
        while play.state.step != "turns":
            play.game.play(replace(LAPSE, signal="alpha", number=number), play.draw)
        assert sorted(play.state.speakers) == sorted(play.codes)
        starters.append(play.state.speakers[0])
        at_the_vote(play).say("bravo gets it")
    assert sorted(starters) == sorted(play.codes)


def test_a_tie_goes_to_whoever_has_won_least_and_then_to_the_longer_wait():
    play = Play(no_operator=True)
    for number, (said, winner) in enumerate(
        [
            ("bravo gets it", "bravo"),
            ("bravo ties with delta", "delta"),
            ("delta ties with bravo", "bravo"),
        ],
        1,
    ):
        assert at_the_vote(play, number=number).say(said).state.won[-1] == winner
    assert "needs two" in at_the_vote(play, number=4).refuses("alpha ties with alpha")


def test_the_machine_never_judges():
    play = lapse(at_the_vote(Play(no_operator=True)), times=5)
    assert (play.state.step, play.hands) == ("vote", {})


def test_an_open_deck_takes_any_number_and_never_runs_out():
    play = Play(open_deck=True).win(*["alpha takes bravo"] * 30)
    play.say("roll call, charlie holds" + " bravo" * 7 + ", over, transmit")
    assert (play.phase, play.state.ledger.held("bravo")) == ("transmission", 37)
    assert min(rest_of_game(play.state, Random(seed))[0] for seed in range(20)) > 0


def test_a_seventh_signal_is_refused_with_the_way_to_open_the_deck():
    play = Play().win(*["alpha takes bravo"] * 6).say("transmit")
    assert "the deck is open" in play.refuses("alpha takes bravo")
    assert len(play.say("the deck is open, alpha takes bravo").hands["alpha"]) == 7


def blunder(play, rng):
    verbs = [*play.game.live(), *play.game.implied()]
    weights = {"over": 8, "gets_it": 8, "takes": 8, "going_out": 30, "trade_with": 4, "is_it": 4}
    weights |= dict.fromkeys((*asked.UPKEEP, "confirm", "wins", "open_deck"), 0.1)
    weights |= dict.fromkeys(("roll_call", "avoid", "slower", "faster"), 0.3)
    weights["guessed_wrong"] = 4
    [verb] = rng.choices(verbs, [weights.get(verb, 1) for verb in verbs])
    if verb == "holds":
        return Command(verb, rng.choice(play.codes), signals=tuple(rng.choices(play.codes, k=2)))
    if verb in ("avoid", "tell"):
        return play.book.parse(play.wording.taught(verb))
    if verb in ("over", "redraw") and play.state.hosted:
        signal = rng.choice(play.state.ledger.deck() or play.codes)
        number = rng.choice([n for n in range(1, 37) if n not in play.state.gone] or [99])
        return Command(verb, signal=signal, number=number, timed=rng.random() < 0.5)
    if verb == "takes" and play.state.hosted and rng.random() < 0.7:
        return Command(verb, rng.choice(play.codes), play.state.fetched)
    return play.book.parse(rng.choice(play.book.phrases([verb])))


@cache
def moves():
    found = []
    for seed in range(60):
        rng, start = Random(seed), "briefing" if seed % 5 == 0 else "reception"
        play = Play(start, 3 + seed % 4, rng.choice([1, 2, 4]), seed, no_operator=bool(seed % 2))
        for _ in range(250):
            before, command = play.state, blunder(play, rng)
            try:
                cues = play.game.play(command, play.draw)
            except Refusal:
                continue
            if before.hosted or play.state.hosted:
                found.append((play, command, before, play.game.copy(), cues))
            if play.state.step == "closed":
                break
    return found


@pytest.mark.slow
def test_every_wait_is_reached_and_has_its_words():
    seen = set(Play("briefing", no_operator=True).keys)
    for play, _, _, game, cues in moves():
        said = [*cues, *prompts.unasked(game), guidance.prompt(game.state)]
        for cue in said:
            if isinstance(cue, Say) and cue.key not in seen:
                seen.add(cue.key)
                cue = replace(cue, values={"memento": "a comb", **cue.values})
                assert all("{" not in play.wording.say(cue).text for _ in pack().lines[cue.key])
    assert seen >= {key for key in pack().lines if "_host_" in key} - {
        "brief_host_unnamed",
        "next_host_unnamed",
    }


@pytest.mark.slow
def test_while_he_is_away_only_he_ends_the_reception_and_silence_books_nothing():
    away = [move for move in moves() if move[2].away]
    assert len(away) > 500
    for _, command, before, game, _ in away:
        assert game.state.away == (command.verb not in ("back", "transmit"))
        if game.state.away:
            assert (game.state.phase, game.state.transmissions) == (
                "reception",
                before.transmissions,
            )
        if command.verb == "over":
            assert game.state.ledger == before.ledger


def test_over_and_an_award_lead_from_anywhere_to_the_epilogue():
    alone = [move for move in moves() if move[2].table.no_operator]
    for play, _, _, game, _ in alone[::150]:
        game = game.copy()
        for number in range(100, 1000):
            state = game.state
            if state.phase in ("epilogue", "debrief"):
                break
            signal = next(iter(state.ledger.deck()), "")
            command = Command("over", signal=signal, number=number)
            if state.confirming or state.step == "vote":
                command = (
                    Command("cancel") if state.confirming else Command("gets_it", state.company[0])
                )
            game.play(command, play.draw)
        assert game.state.phase in ("epilogue", "debrief")
