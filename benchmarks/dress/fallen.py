"""The Fallen, while the set runs the room. They go by what it says, and by their cards."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from benchmarks.dress.people import ANSWERING, People
from benchmarks.dress.room import Sound
from benchmarks.dress.words import ASIDES, COMPANY, ENDINGS, QUESTIONS, exactly

OVER = exactly("over")
SIGNING_OFF = 4.5  # seconds that a speaker gives the set, before he says "over" again


class Fallen:
    def __init__(self, people: People, crash: Callable[[], None]) -> None:
        self._people, self._crash = people, crash
        self._notes, self._room, self._rng = people.notes, people.room, people.rng
        self._guesses: Counter[int] = Counter()

    def play(self) -> Sound:
        """Until the Reception is over or, with no operator, the game."""
        room, notes, acted = self._room, self._notes, -1
        room.moment = ""
        while notes.state.get("phase") != "debrief":
            yield from room.until_the_set_is_quiet()
            yield from self._people.undo_false_commands(self._anybody())
            if room.moment == "held" and notes.evening == "away":
                return
            if room.moments != acted:
                acted, asking = room.moments, (room.moment, room.called)
                yield from self._meet_the_crash(asking)
                yield from room.quiet(self._rng.uniform(0.3, 2))
                yield from self._act(room.moment, acted)

    def _meet_the_crash(self, asking: tuple[str, str]) -> Sound:
        notes, room = self._notes, self._room
        due = room.moment == ("offers" if notes.evening == "away" else "turns") and room.awards >= 2
        if notes.crashed_at and room.now < 60 and not notes.picked_up:
            notes.picked_up = asking == notes.crashed_at
        elif due and not notes.crashed_at:
            yield from self._people.chatter()
            self._crash()

    def _act(self, moment: str, wait: int) -> Sound:
        room, people = self._room, self._people
        match moment:
            case "briefing" | "rules" | "contest" if self._rng.random() < 0.7:
                yield from room.quiet(self._rng.uniform(2, 10))
                yield from people.insist(self._anybody(), OVER)
            case "proposal":
                yield from people.insist(self._anybody(), exactly("no"))
            case "unanswered" if self._notes.rounds[room.awards - 1].partner:
                yield from people.insist(self._anybody(), exactly("correction"))
            case "story":
                yield from self._ask_questions(wait)
            case "turns":
                yield from self._tell(room.called, self._rng.uniform(15, 55), wait)
            case "message":
                yield from room.quiet(15)
                yield from self._tell(self._notes.rounds[room.awards - 1].winner, 5, wait)
            case "acting":
                yield from self._talk(self._rng.uniform(20, 90), wait)
            case "vote" | "offers" | "giving" | "scapegoat" | "guess":
                yield from self._answer(moment, wait)

    def _answer(self, moment: str, wait: int) -> Sound:
        number = self._room.awards - (moment != "vote")
        played, orders = self._notes.rounds[number], self._notes.answers[number].get(moment)
        if not orders:
            return
        if moment != "giving":
            yield from self._talk(self._rng.uniform(0, 12), wait)
            yield from self._room.quiet(0.7)
        if self._room.moments == wait:
            who = self._anybody() if moment in ("vote", "guess") else played.sergeant
            place = min(self._guesses[number] * (moment == "guess"), len(orders) - 1)
            self._guesses[number] += moment == "guess"
            yield from self._people.insist(who, orders[place])

    def _ask_questions(self, wait: int) -> Sound:
        room = self._room
        for question in self._rng.sample(QUESTIONS, self._rng.choice([1, 2, 2, 3])):
            if room.moments == wait:
                room.answered = False
                yield from room.say(self._anybody(), question, ANSWERING)
                yield from room.quiet(2.5)
                self._notes.questions.append(room.answered)
                yield from room.until_the_set_is_quiet()

    def _tell(self, who: str, seconds: float, wait: int) -> Sound:
        room, rng = self._room, self._rng
        until = room.now + seconds * (3 if rng.random() < 0.06 else 1)
        while room.now < until and room.moments == wait and not room.heard:
            yield from self._people.chatter(who, ASIDES, gap=2.5)
        if room.moments != wait or room.heard or rng.random() < 0.1:  # one in ten just stops
            return
        ending = rng.choice([*ENDINGS, "over", "over"])
        yield from self._people.insist(who, replace(OVER, words=ending), SIGNING_OFF)

    def _talk(self, seconds: float, wait: int) -> Sound:
        room, until = self._room, self._room.now + seconds
        while room.now < until and room.moments == wait and not room.heard:
            yield from self._people.chatter()
        yield from self._people.undo_false_commands(self._anybody())

    def _anybody(self) -> str:
        return self._rng.choice(COMPANY)
