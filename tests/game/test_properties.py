"""What must hold however the operator blunders about. The walks are seeded."""

import ast
import copy
from collections import Counter
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

import radio.game
from radio.game import PHASES, Audience, Command, Game, Refusal, Say, State, guidance
from radio.game.phases import ROWS
from radio.programmes.evening import situation
from tests.game.diagram import CALLED
from tests.game.playing import Play, any_company, emptied, pack

WALKS, LENGTH = 64, 120
OTHER_GAMES = {"going_out", "open_deck"}  # which have tests of their own
VERBS = sorted({"correction", *(verb for row in ROWS for verb in row.verbs)} - OTHER_GAMES)
# Left to chance, most walks would end or shed their players before a Signal was won.
WEIGHTS = {"takes": 12, "holds": 8, "trade_with": 6, "answer": 6, "guessed_wrong": 12}
WEIGHTS |= {"trade_giving": 3, "memento": 3, "nobody": 8}
WEIGHTS |= dict.fromkeys(("avoid", "tell", "slower", "faster"), 0.25)
WEIGHTS |= dict.fromkeys(("has_left", "goal", "over_and_out", "last_transmission", "wins"), 0.25)


@dataclass
class Move:
    play: Play
    command: Command
    before: State
    after: State
    cues: list
    refused: bool
    game: Game  # a copy, as it was after the move


def fork(game):
    twin = copy.copy(game)
    twin.entries = list(game.entries)
    return twin


def blunder(play, rng):
    verbs = VERBS if rng.random() < 0.1 else [v for v in play.game.live() if v in VERBS]
    [verb] = rng.choices(verbs, [WEIGHTS.get(verb, 1) for verb in verbs])
    if verb == "holds":
        hand = rng.choices(play.codes[: rng.choice([1, 6])], k=rng.choice([1, 2, 3, 5, 7]))
        return Command(verb, rng.choice(play.codes), signals=tuple(hand))
    if verb in ("avoid", "tell"):
        return play.book.parse(play.wording.taught(verb))
    command = play.book.parse(rng.choice(play.book.phrases([verb])))
    return situation.questioned(command, play.state, pack())


def walk(seed):
    rng, fallen = Random(seed), 3 + seed % 4
    start = "reception" if seed % 3 else list(PHASES)[seed // 3 % len(PHASES)]
    play = emptied(fallen) if seed % 15 == 1 else Play(start, fallen, rng.choice([2, 4, 6]), seed)
    for _ in range(LENGTH):
        command, before, refused = blunder(play, rng), play.state, False
        try:
            cues = play.game.play(command, play.draw)
        except Refusal as refusal:  # anything else fails every test here
            cues, refused = [refusal.reason], True
        yield Move(play, command, before, play.state, cues, refused, fork(play.game))
        if play.phase == "debrief" and rng.random() < 0.3:
            return


@cache
def moves():
    return [move for seed in range(WALKS) for move in walk(seed)]


def held(state):
    return Counter(signal for hand in state.ledger.hands.values() for signal in hand)


@pytest.mark.slow
def test_the_walks_reach_every_step_and_use_every_verb():
    reached = {state.step for move in moves() for state in (move.before, move.after)}
    assert reached == {step for steps in PHASES.values() for step in steps} - set(CALLED)
    assert {move.command.verb for move in moves() if not move.refused} == set(VERBS)


def test_signals_are_conserved():
    for move in moves():
        expected = held(move.before)
        if move.command.verb == "takes" and not move.refused:
            expected[move.command.signal] += 1
        if move.command.verb not in ("holds", "holds_nothing", "has_left", "correction"):
            assert held(move.after) == expected
        in_play = held(move.after) + Counter(move.after.ledger.deck())
        assert all(in_play[code] == 6 for code in move.after.company)
        assert max(in_play.values()) == 6


def test_a_refusal_changes_nothing():
    for earlier, move in pairwise(moves()):
        if move.refused and move.play is earlier.play:
            assert (move.after, move.game.entries) == (move.before, earlier.game.entries)


def test_correction_restores_the_state_before_the_entry():
    for move in moves():
        if move.refused or move.command.verb in ("correction", "cancel") or move.after.confirming:
            continue
        game = fork(move.game)
        game.play(Command("correction"), move.play.draw)
        if move.after.traded and not move.before.traded:  # its questions go with it
            assert (game.state.ledger, game.state.traded) == (move.before.ledger, False)
        else:
            assert game.state == replace(move.before, confirming=False)


def test_roles_go_only_to_those_who_can_hold_them():
    for state in (move.after for move in moves()):
        assert {state.sergeant, state.victim, *state.winners} <= {None, *state.company}
        assert state.victim is None or state.victim != state.sergeant
        assert len(state.winners) <= 2
        if state.phase in ("reception", "transmission"):
            reached = state.ledger.reached(state.goal)
            assert set(state.winners) <= set(reached)
            assert bool(state.winners) == bool(reached)


@pytest.mark.slow
def test_out_alone_reaches_the_epilogue_from_anywhere():
    playing = [move for move in moves() if move.after.phase not in ("epilogue", "debrief")]
    for move in playing[::100]:
        game = fork(move.game)
        for _ in range(2 * 36 + 8):
            if game.state.phase != "epilogue":
                game.play(Command("out"), move.play.draw)
        assert game.state.phase == "epilogue"


def test_over_and_out_reaches_the_epilogue_from_anywhere():
    for move in moves()[::5]:
        if move.after.phase not in ("epilogue", "debrief"):
            game = fork(move.game)
            game.play(Command("over_and_out"), move.play.draw)
            game.play(Command("confirm"), move.play.draw)
            assert game.state.phase == "epilogue"


def test_a_prompt_teaches_only_phrases_that_are_live():
    for move in moves():
        if move.after.step != "closed":
            line = pack().lines[guidance.prompt(move.after).key][0].text
            taught = {verb for verb in VERBS if f"{{say_{verb}}}" in line}
            assert taught <= set(move.game.live()), line


def test_every_cue_fills_every_variant_of_its_line():
    seen = set()
    for move in moves():
        status = [cue for on in (True, False) for cue in guidance.status(move.after, private=on)]
        for cue in move.cues + status:
            if not isinstance(cue, Say):
                continue
            if (shape := (cue.key, *map(bool, cue.values.values()))) not in seen:
                seen.add(shape)
                assert "" not in cue.values.values(), cue
                for _ in pack().lines[cue.key]:
                    assert "{" not in move.play.wording.say(cue).text


def test_even_the_rarest_cue_in_the_source_has_a_line_that_it_fills():
    calls = [
        node
        for path in Path(radio.game.__file__).parent.glob("*.py")
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Call) and node.args
    ]
    prefixes = {"turn.order": "", "turn.report": "", "turn.hint": "", "Refusal": "refuse_"}
    wording, checked = Play().wording, 0
    for call in calls:
        if (prefix := prefixes.get(ast.unparse(call.func))) is None:
            continue
        first = call.args[0]
        for key in (first.body, first.orelse) if isinstance(first, ast.IfExp) else (first,):
            if isinstance(key, ast.Constant):
                checked += 1
                for _ in pack().lines[prefix + key.value]:
                    wording.pick(prefix + key.value, {each.arg: "" for each in call.keywords})
    assert checked > 60


@pytest.mark.parametrize(
    "cycle",
    [
        "transmit, memento, alpha takes {}, out, trade, no trade, bravo is it, guessed right",
        "transmit, skip story, alpha takes {}, out, bravo is it, guessed wrong, guessed wrong",
        "transmit, {0} takes {0}, out, delta is it, guessed wrong",
        "transmit, {0} takes alpha, out, transmit, alpha takes {0}, out, trade with {0}",
        "over, over, out, over, over, no trade, guessed wrong",
    ],
)
def test_a_line_that_recurs_in_the_room_never_comes_twice_running(cycle):
    play, last = Play(goal=6), {}
    for phrase in ",".join(cycle.format(code) for code in ("bravo", "charlie") * 2).split(","):
        for cue in play.say(phrase).cues:
            if isinstance(cue, Say) and cue.to is Audience.ROOM:
                text = play.wording.pick(cue.key, dict.fromkeys(cue.values, "X")).text
                assert text != last.get(cue.key), cue.key
                last[cue.key] = text


@any_company
def test_no_story_comes_again_while_another_is_untold(fallen):
    play = Play("transmission", fallen, seed=fallen)
    told = list(play.stories)
    loose = {story.id for story in pack().repertoire if not story.chapter}
    while len(told) == len(set(told)):
        told += play.say("out, out" if play.state.deck > 1 else "skip story").stories
    assert loose <= set(told) <= {story.id for story in pack().repertoire}
    assert told[-1] != told[-2]
