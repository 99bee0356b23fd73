"""What a game and its kit add to the operator's words, so that he need not spell things out."""

from dataclasses import replace

from radio.game import Command, Game, Refusal, State, asked, guidance, transmission
from radio.language.patterns import PLACEHOLDER
from radio.language.places import Situation
from radio.language.verbs import Trait
from radio.packs import Pack
from radio.programmes.evening.paper import Paper


def of(state: State, paper: Paper) -> Situation:
    """What the meaning of a sentence depends on at this point of a game."""
    now = guidance.moment(state).removeprefix(guidance.HOST)
    places = frozenset((state.phase, state.step, now))
    if state.confirming or state.partner:  # a question, to which "go on" is no answer
        places = frozenset([now])
    elif state.award_asked:
        places = frozenset((state.phase, "contest", now))
    elif state.step == "scapegoat" and not state.victim:
        places |= {"asked_scapegoat"}
    elif state.step == "offers" and not state.hosted:
        places |= {"operators_offers"}
    if state.hosted and asked.answers(state) not in ((), ("over",)):
        places |= {"asked_room"}
    return Situation((), places, state.sergeant or "", paper.mementos, state.in_hand)


def likeliest(game: Game, pack: Pack) -> list[str]:
    """The verbs that the prompt would teach."""
    prompt = pack.lines[guidance.prompt(game.state).key][0].text
    taught = (name.removeprefix("say_") for name in PLACEHOLDER.findall(prompt))
    return [verb for verb in taught if verb in game.live() and verb != "going_out"]


def with_code(command: Command, paper: Paper) -> Command:
    """The command with the Code that the kit gives for its Memento's number."""
    if command.verb not in Trait.NAMES_A_MEMENTO or not command.number:
        return command
    if command.number not in paper.cards:
        raise Refusal("no_such_card", number=command.number)
    code, _ = paper.cards[command.number]
    return replace(command, signal=code) if command.verb == "takes" else command


def for_another(game: Game, soldier: str) -> Command | None:
    """The last entry with this soldier in it, or None if either of two Codes may be the slip."""
    command = entry.command if (entry := game.last_decision()) else None
    if not command or command.signals or (command.verb == "takes" and not command.number):
        return None
    if command.verb == "trade_giving":
        return Command("trade_with", soldier)
    return replace(command, soldier=soldier)


def questioned(command: Command, state: State, pack: Pack) -> Command:
    """An "out" that would leave a gap in the books becomes a question. The journal records that."""
    can_ask = pack.features.missing_award_question
    if command.verb == "out" and can_ask and transmission.award_is_missing(state):
        return replace(command, questioned=True)
    return command
