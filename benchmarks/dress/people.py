"""How anybody at the rehearsal talks, gives a command until it is heard, and undoes a false one."""

from random import Random

from benchmarks.dress.acoustics import RING
from benchmarks.dress.notes import PACES, Notes
from benchmarks.dress.room import Room, Sound
from benchmarks.dress.words import COMPANY, NEAR_MISSES, Order, exactly

OPERATOR, ANSWERING, TALKING = -22.0, -25.0, -28.0  # dBFS
HARMLESS = (
    *("status", "what now", "time check", "say again", "story notes", "answer that", "resume"),
    *("sound off", "new operator", "louder", "softer", "static on", "static off", "yes", "no"),
)


class People:
    def __init__(self, notes: Notes, room: Room) -> None:
        self.notes, self.room, self.rng = notes, room, Random(round(notes.seconds))

    def chatter(self, who: str = "", lines: tuple[str, ...] = NEAR_MISSES, gap: float = 3) -> Sound:
        """One utterance: mostly real read speech, and otherwise one of `lines`."""
        rng, room = self.rng, self.room
        who, level = who or rng.choice(COMPANY), TALKING + rng.uniform(-4, 4)
        if rng.random() < 0.25:
            yield from room.say(who, rng.choice(lines), level)
        else:
            yield from room.read_aloud(who, rng.choice(self.notes.talk), level)
        yield from room.quiet(rng.uniform(0.4, gap) - RING)

    def address(self, who: str, words: str, pace: float = 1.0, patience: float = 2.0) -> Sound:
        yield from self.room.say(who, words, OPERATOR if who == "operator" else ANSWERING, pace)
        until = self.room.now + patience
        while self.room.now < until and not self.room.heard:
            yield from self.room.quiet(0.1)

    def insist(self, who: str, order: Order, patience: float = 2.0) -> Sound:
        """The Fallen give up when the set moves on."""
        notes, room = self.notes, self.room
        asking = room.moment, room.called
        for attempt, pace in enumerate(PACES * (2 if who == "operator" else 1)):
            yield from self.undo_false_commands(who)
            if who != "operator" and (room.moment, room.called) != asking:
                return
            room.asked, notes.tries = "", notes.tries + 1
            words = order.taught if attempt else order.words
            yield from self.address(who, words, pace, patience)
            if not self._take(order):
                notes.missed.append(words)
                room.tell(f"missed {words} from {who}")
                yield from room.until_the_set_is_quiet()
                if room.asked in order.heard_as:
                    yield from self.address(who, "yes")
                    yield from room.quiet(0.2)
                    room.heard[:] = [one for one in room.heard if one != "yes"]
                if not self._take(order):
                    continue
            room.refused = False
            return
        if who == "operator":
            raise SystemExit(f'"{order.taught}" was never heard')

    def undo_false_commands(self, who: str) -> Sound:
        room = self.room
        while room.heard:
            false = room.heard.pop()
            self.notes.false.append(false)
            room.tell(f"false {false} at {room.moment or 'his step'}, after {room.causes[false]}")
            refused, room.refused = room.refused, False
            if false in ("cut cut", "stand by"):
                yield from self.insist(who, exactly("resume"))
            elif false not in HARMLESS and not refused:
                yield from room.until_the_set_is_quiet()
                yield from self.insist(who, exactly("correction"))
                yield from room.until_the_set_is_quiet()

    def _take(self, order: Order) -> bool:
        heard = next((one for one in self.room.heard if one in order.heard_as), None)
        if heard:
            self.room.heard.remove(heard)
        return bool(heard)
