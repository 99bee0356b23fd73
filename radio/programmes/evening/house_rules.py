"""Which house rule to propose to a table with no operator, so that the game fits its slot."""

from functools import partial
from math import inf

from radio.game import Command
from radio.programmes.evening import waits
from radio.programmes.evening.books import Books
from radio.programmes.evening.timekeeper import BETWEEN_WARNINGS, Timekeeper
from radio.session.actions import Work
from radio.session.programme import Requests

_RECEPTION_ENDS = ("whisper", "camaraderie", "mockery", "waiting")  # the moments to propose one at


class HouseRules:
    def __init__(self, books: Books, timekeeper: Timekeeper) -> None:
        self._books, self._timekeeper = books, timekeeper
        self.due: Command | None = None  # at the end of this Reception
        self._declined: dict[str, float] = {}  # verbs, and at which minute

    def reconsider(self) -> Requests:
        """Start the forecast on another thread. Its result is to be set as `due`."""
        books, self.due = self._books, None
        if books.state.table.no_operator and books.saved.options.minutes and self._is_time():
            rule = partial(self._timekeeper.house_rule, books.game.copy(), books.t / 60)
            yield Work("house_rule", rule)

    def take_due(self) -> Command | None:
        """The rule to propose now, unless the table has lately turned it down."""
        rule, self.due = self.due, None
        if not (rule and self._is_time()):
            return None
        since_declined = self._books.t / 60 - self._declined.get(rule.verb, -inf)
        return rule if since_declined >= BETWEEN_WARNINGS else None

    def decline(self, rule: Command) -> None:
        self._declined[rule.verb] = self._books.t / 60

    def _is_time(self) -> bool:
        return waits.moment(self._books.state) in _RECEPTION_ENDS
