"""Which story comes next: an arc from light to grave, with the thread's chapters along it."""

from collections.abc import Collection, Container, Mapping, Sequence
from random import Random

from radio.game import State
from radio.game.progress import Progress, progress
from radio.packs.pack import Pack, Story
from radio.packs.themes import on_themes

LIGHT, MIDDLING, HEAVY = 1, 2, 3
FIRST_HEAVY = 4  # the Transmission by which one is told
# Shares of the game. The thread ends early, since a trade can end the game before anyone expects.
THREAD_BEGINS, THREAD_ENDS = 0.11, 0.78
HALF_WAY, LATE = 0.5, 0.7
LAST_CHAPTER = 0.55  # at the soonest, unless the game is about to end


class StoryDraw:
    """Draws the least heard of the stories that suit, and repeats none while any is untold."""

    def __init__(self, pack: Pack, seed: int, heard: Mapping[str, int]) -> None:
        self._pack, self._seed, self._heard = pack, seed, heard

    def __call__(
        self, state: State, cut: Collection[str] = (), minutes_left: float | None = None
    ) -> str:
        """The id of the next story. It is never one that is `barred`, and is empty if all are."""
        now, stories = progress(state, minutes_left), self._pack.stories
        weights = [stories[key].weight for key in state.heard if key in stories]
        cut = barred(self._pack, state, cut)
        if state.wanted in stories and state.wanted not in cut:
            return state.wanted
        allowed = [story for story in self._pack.repertoire if story.id not in cut]
        loose = [story for story in allowed if not story.chapter]
        is_threaded = bool(thread(self._pack, state.told, state.heard, cut))
        if marked := _next_marked(allowed if is_threaded else loose, state):
            return marked.id
        ahead = self._chapters_ahead(state, cut, loose)
        if chapter := self._due(ahead, state, now, weights):
            return chapter.id
        if ahead and all(story.id in state.told for story in loose):
            return ahead[0].id
        wanted = self._weight(now, weights, ahead)
        last_told = {key: turn for turn, key in enumerate(state.told)}

        def place(story: Story) -> tuple[float, ...]:
            miss = abs(story.weight - wanted)
            unfit = _makes_three(weights, story.weight) and not story.own, miss > 1
            # The table's own are forgiven one hearing, which may have been in a trial game.
            heard, luck = self._heard.get(story.id, 0) - story.own, self._luck(story.id)
            return last_told.get(story.id, -1), *unfit, heard, not story.own, miss, luck

        return min(loose or allowed, key=place).id if allowed else ""

    def _chapters_ahead(
        self, state: State, cut: Container[str], loose: Sequence[Story]
    ) -> list[Story]:
        """The chapters that can still be told. An optional one gives way to a story less heard."""
        chapters = thread(self._pack, state.told, state.heard, cut)
        reached = max((one.chapter for one in chapters if one.id in state.told), default=0)
        fewest = min((self._heard.get(one.id, 0) for one in loose), default=None)
        return [
            one
            for one in chapters
            if one.chapter >= reached
            and one.id not in state.told
            and one.id not in cut
            and (one.needed or fewest is None or self._heard.get(one.id, 0) <= fewest)
        ]

    def _due(
        self, ahead: Sequence[Story], state: State, now: Progress, weights: Sequence[int]
    ) -> Story | None:
        needed = [one for one in ahead if one.needed]
        previous = self._pack.stories.get(state.heard[-1]) if state.heard else None
        left = now.left if HEAVY in weights else now.left - 1  # the first heavy takes a turn
        spare = min(now.surely, left)
        if needed and spare < len(needed):  # there may be no other chance
            if len(weights) + 1 >= FIRST_HEAVY and HEAVY not in (*weights, needed[0].weight):
                return None
            # With a low goal that is so from the start, and the end must not come first.
            soon = now.share < LAST_CHAPTER if len(needed) == 1 else previous and previous.chapter
            if soon and now.left >= 2 * len(needed) - 1:
                return None
            return None if _makes_three(weights, needed[0].weight) else needed[0]
        if not previous or _owes_a_heavy(now, weights):
            return None
        numbers = sorted({one.chapter for one in self._pack.repertoire if one.chapter})
        step = (THREAD_ENDS - THREAD_BEGINS) / max(1, len(numbers) - 1)
        due = None
        for one in ahead:
            late = now.share - THREAD_BEGINS - step * numbers.index(one.chapter)
            if late < step * (self._luck(one.id) - 1) / 2:
                break
            # Two chapters running only to catch up, or the rest of the company is never heard of.
            room = not previous.chapter or (one.needed and late > step / 2)
            if (
                room
                and not _makes_three(weights, one.weight)
                and not _lightens(weights, one.weight)
            ):
                due = one
            if one.needed:
                break
        return due

    def _weight(self, now: Progress, weights: Sequence[int], ahead: Sequence[Story]) -> int:
        luck = self._luck(f"weight {len(weights)}")
        if not weights:
            wishes = [LIGHT]
        elif _owes_a_heavy(now, weights):
            wishes = [HEAVY]
        elif len(weights) < FIRST_HEAVY - 1 and HEAVY not in weights:
            # One middling story among the first three, early if the thread has yet to open.
            coming = next((one for one in ahead if one.needed), None)
            sooner = luck < 0.5 or (ahead and ahead[0].needed)
            given = MIDDLING in weights or (coming and coming.weight == MIDDLING and now.surely < 2)
            wishes = [MIDDLING] if sooner and not given else [LIGHT]
        elif len(weights) > FIRST_HEAVY and weights.count(LIGHT) < 2:
            wishes = [LIGHT]  # a short game that has run on
        elif now.share < LATE and now.surely:
            graver = weights[-1] != HEAVY and luck < now.share  # a grave one wants relief after it
            wishes = [HEAVY] if graver else [LIGHT]
        else:
            # Two heavy ones together would bar the thread's last chapter.
            wait = weights[-1] == HEAVY and any(one.needed for one in ahead)
            wishes = [MIDDLING] if wait else [HEAVY]
        fit = (w for w in (*wishes, MIDDLING, HEAVY) if not _makes_three(weights, w))
        return next(weight for weight in fit if not _lightens(weights, weight))

    def _luck(self, of: str) -> float:
        # Seeded by name, so that adding or avoiding a story leaves the others in order.
        return Random(f"{self._seed} {of}").random()


def barred(pack: Pack, state: State, cut: Collection[str]) -> set[str]:
    """The stories that a safety stop was called in, and those on a theme that is now avoided."""
    return {*cut, *on_themes(pack, state.avoided)}


def tells_the_ending(
    pack: Pack, heard: Container[str] = (), cut: Container[str] = (), avoided: Collection[str] = ()
) -> bool:
    """Whether the Epilogue may say how they died.

    It may not if that chapter is left out, or if a safety stop has broken off a needed one.
    """
    stopped = any(one.id in cut and one.id not in heard for one in pack.repertoire if one.needed)
    wanted = pack.ending in pack.stories and pack.ending not in on_themes(pack, avoided)
    return pack.features.last_day and wanted and not stopped


def _next_marked(allowed: Sequence[Story], state: State) -> Story | None:
    """Those that must be told come first, since nobody knows how long the game will last.

    A chapter brings forward the needed ones that lead up to it.
    """
    untold = [story for story in allowed if story.id not in state.told]
    last = max((story.chapter for story in untold if story.marked), default=0)
    due = (one for one in untold if one.marked or (one.needed and one.chapter < last))
    return min(due, key=lambda story: (story.chapter, story.weight), default=None)


def thread(
    pack: Pack, told: Container[str], heard: Container[str], cut: Container[str]
) -> list[Story]:
    """The pack's chapters in order, or none once the table has turned a needed one away."""
    chapters = sorted((one for one in pack.repertoire if one.chapter), key=lambda one: one.chapter)
    needed = (one.id for one in chapters if one.needed and one.id not in heard)
    return [] if any(key in told or key in cut for key in needed) else chapters


def _owes_a_heavy(now: Progress, weights: Sequence[int]) -> bool:
    return HEAVY not in weights and (len(weights) + 1 >= FIRST_HEAVY or now.share > HALF_WAY)


def _makes_three(weights: Sequence[int], weight: int) -> bool:
    return list(weights[-2:]) == [weight, weight]


def _lightens(weights: Sequence[int], weight: int) -> bool:
    """Whether this would be a second light story in three, after a heavy one has been told."""
    return weight == LIGHT and HEAVY in weights and LIGHT in weights[-2:]
