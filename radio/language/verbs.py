"""The table of verbs: one row for each thing that can be said to the set.

A verb's words are in the pack, and what it does to the game is in `game/phases.py`. This table
says how it is treated on the way there. A trait is also the group of verbs that have it, so that
code can ask `verb in Trait.URGENT`, or go through `Trait.CONTROL` in the table's order.
"""

from collections.abc import Iterator, Mapping
from enum import Enum
from functools import cache


class Trait(Enum):
    # What it does.
    CONTROL = "It works the set, and the session obeys it in any programme."
    QUERY = "It asks the set something."
    STOP = "It silences the set until somebody says resume."
    YES_OR_NO = "It answers a question that the set has put."
    AGREES = "It says yes to something."
    DECLINES = "It says no to something."
    UNDOES = "It takes back an entry."
    # What it needs in order to be whole.
    NAMES_A_SOLDIER = "It needs a Code, and the set asks for one that is missing."
    NAMES_A_MEMENTO = "It may name one of the kit's objects."
    NAMES_A_PARTNER = "It may say whom the Sergeant trades with."
    # Who may say it, and when.
    URGENT = "It counts however faint it is, and even straight after other talk."
    LIVE_IN_A_STOP = "It is obeyed during a stop."
    OPEN_TO_ALL = "Any voice may say it at any time while the set runs the room."
    FOR_THE_TABLE = "While the set runs the room, any voice may say it unless somebody performs."
    ANONYMOUS = "Saying it is no sign of being the operator, so no voice is learnt from it."
    RARELY_MEANT = "It is always live and seldom said, so a weak match is most often just talk."
    COMMON_IN_STORIES = "A scrap of a player's story can pass for it."
    # How its words are read.
    HARMLESS = "It moves no game on and ends no stop, so it counts even when put as a question."
    HOLDS_BACK = "It already holds something back, so a no or a wait after it changes nothing."
    EXACT = "It is too common in talk to count with small words round it, as in: it is over."
    # Where it is offered.
    SELDOM = "The answer to what now leaves it out, to stay short."
    UNLISTED = "A recogniser is not given its phrases, so it is heard as a paraphrase is."
    NOT_ON_SCREEN = "The screen's list of things to say leaves it out."

    def __contains__(self, verb: object) -> bool:
        return verb in _having(self)

    def __iter__(self) -> Iterator[str]:
        return iter(_having(self))


T = Trait
VERBS: Mapping[str, tuple[Trait, ...]] = {
    # Working the set.
    "cut": (
        T.CONTROL, T.STOP, T.URGENT, T.LIVE_IN_A_STOP, T.OPEN_TO_ALL, T.ANONYMOUS,
        T.HARMLESS, T.HOLDS_BACK, T.EXACT,
    ),
    "stand_by": (
        T.CONTROL, T.STOP, T.URGENT, T.OPEN_TO_ALL, T.RARELY_MEANT, T.HARMLESS, T.HOLDS_BACK,
    ),
    "resume": (T.CONTROL, T.LIVE_IN_A_STOP, T.OPEN_TO_ALL),
    "say_again": (T.CONTROL, T.OPEN_TO_ALL, T.RARELY_MEANT, T.COMMON_IN_STORIES, T.HARMLESS),
    "louder": (T.CONTROL, T.RARELY_MEANT, T.HARMLESS),
    "softer": (T.CONTROL, T.RARELY_MEANT, T.HARMLESS),
    "static_off": (T.CONTROL, T.RARELY_MEANT, T.HARMLESS),
    "static_on": (T.CONTROL, T.RARELY_MEANT, T.HARMLESS),
    # Asking the set.
    "what_now": (
        T.QUERY, T.LIVE_IN_A_STOP, T.OPEN_TO_ALL, T.RARELY_MEANT, T.COMMON_IN_STORIES, T.HARMLESS,
    ),
    "status": (T.QUERY, T.RARELY_MEANT, T.HARMLESS),
    "time_check": (T.QUERY, T.RARELY_MEANT, T.HARMLESS),
    # Answering the set.
    "affirm": (T.YES_OR_NO, T.AGREES, T.ANONYMOUS, T.EXACT),
    "deny": (T.YES_OR_NO, T.DECLINES, T.ANONYMOUS, T.HARMLESS, T.HOLDS_BACK, T.EXACT),
    "confirm": (T.AGREES,),
    "cancel": (T.DECLINES, T.UNDOES, T.HARMLESS, T.HOLDS_BACK),
    "answer": (T.NAMES_A_PARTNER, T.EXACT, T.SELDOM),  # a Code said by itself
    # Moving the game on.
    "over": (T.EXACT,),
    "out": (T.EXACT,),
    "transmit": (),
    "over_and_out": (T.NOT_ON_SCREEN,),
    "down": (T.NAMES_A_SOLDIER,),
    # Reception.
    "is_sergeant": (T.NAMES_A_SOLDIER, T.NOT_ON_SCREEN),
    "trade": (),
    "trade_with": (T.NAMES_A_SOLDIER, T.NAMES_A_PARTNER),
    "trade_giving": (T.NAMES_A_SOLDIER, T.SELDOM),
    "no_trade": (),
    "is_it": (T.NAMES_A_SOLDIER,),
    "guessed_right": (),
    "guessed_wrong": (),
    # Transmission.
    "skip_story": (T.URGENT, T.LIVE_IN_A_STOP),
    "answers": (T.HARMLESS,),
    "answer_that": (T.HARMLESS,),
    "memento": (T.NAMES_A_MEMENTO,),
    "takes": (T.NAMES_A_SOLDIER, T.NAMES_A_MEMENTO),
    "gets_it": (T.NAMES_A_SOLDIER,),
    "tie": (),
    "nobody": (),
    "pass": (T.COMMON_IN_STORIES, T.EXACT),
    "redraw": (),
    # Asking the storyteller.
    "avoid": (T.LIVE_IN_A_STOP, T.FOR_THE_TABLE, T.SELDOM, T.UNLISTED),
    "tell": (T.SELDOM, T.UNLISTED),
    "sum_up": (T.FOR_THE_TABLE, T.RARELY_MEANT, T.HARMLESS, T.SELDOM),
    "slower": (T.FOR_THE_TABLE, T.RARELY_MEANT, T.HARMLESS, T.SELDOM),
    "faster": (T.FOR_THE_TABLE, T.RARELY_MEANT, T.HARMLESS, T.SELDOM),
    # Putting the books right.
    "instead": (T.NAMES_A_SOLDIER, T.SELDOM, T.UNLISTED),
    "correction": (T.UNDOES, T.OPEN_TO_ALL, T.COMMON_IN_STORIES, T.HOLDS_BACK, T.SELDOM),
    "roll_call": (),
    "holds": (T.NAMES_A_SOLDIER,),
    "holds_nothing": (T.NAMES_A_SOLDIER,),
    "wins": (T.NAMES_A_SOLDIER, T.SELDOM),
    # The company and the house rules.
    "has_left": (T.NAMES_A_SOLDIER, T.SELDOM),
    "is_back": (T.NAMES_A_SOLDIER, T.SELDOM),
    "goal": (T.SELDOM,),
    "last_transmission": (T.SELDOM,),
    "out_of_time": (T.FOR_THE_TABLE, T.RARELY_MEANT, T.HARMLESS, T.SELDOM),
    "open_deck": (T.SELDOM,),
    # The operator and his kit.
    "sound_off": (T.SELDOM,),
    "new_operator": (T.ANONYMOUS, T.SELDOM),
    "new_kit": (),
    "going_out": (),
    "back": (),
    # Practice.
    "go_back": (T.HARMLESS,),
}  # fmt: skip


@cache
def _having(trait: Trait) -> tuple[str, ...]:
    return tuple(verb for verb, traits in VERBS.items() if trait in traits)
