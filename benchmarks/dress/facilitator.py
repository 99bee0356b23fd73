"""The operator goes through his turns, while the players talk between them."""

from collections.abc import Callable

from benchmarks.dress.fallen import Fallen
from benchmarks.dress.people import TALKING, People
from benchmarks.dress.room import Sound
from benchmarks.dress.words import COMPANY, SOUNDING_OFF


def play(people: People, crash: Callable[[], None]) -> Sound:
    notes, room = people.notes, people.room
    while notes.place < len(notes.turns):
        turn = notes.turns[notes.place]
        if turn.expect == "hosted":
            yield from Fallen(people, crash).play()
            notes.place += 1
            continue
        second_story = turn.order.taught == "memento" and room.awards == 1
        if notes.evening == "operator" and second_story and not notes.crashed_at:
            yield from room.quiet(40)
            crash()
        yield from _wait_for_the_set(people)
        until = room.now + turn.talk * notes.talk_seconds
        while room.now < until:
            yield from people.chatter()
            yield from people.undo_false_commands("operator")
        yield from room.quiet(0.7)
        if turn.expect == "nothing":
            yield from people.address("operator", turn.order.words)
            yield from people.undo_false_commands("operator")
        else:
            yield from people.insist("operator", turn.order)
        notes.place += 1
    yield from room.until_the_set_is_quiet()
    room.measure()


def _wait_for_the_set(people: People) -> Sound:
    """And through the sound-off, in which each player answers to his Code."""
    room = people.room
    yield from room.quiet(0.5)
    yield from room.until_the_set_is_quiet()
    while code := room.called:
        room.called = ""
        yield from room.say(code, SOUNDING_OFF[COMPANY.index(code) % 2], TALKING)
        yield from room.quiet(1.5)
        yield from room.until_the_set_is_quiet()
