"""Translates what is shown and not spoken: the console, the page and the log.

The English is the key, as gettext has it. A pack's translations are in its file `screen.po`.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations

_usual = NullTranslations()
_for_now: ContextVar[NullTranslations | None] = ContextVar("translations", default=None)


def use(translations: NullTranslations) -> None:
    """Make these the whole program's."""
    global _usual
    _usual = translations


@contextmanager
def using(translations: NullTranslations) -> Iterator[None]:
    """Use these on this thread for a while, as for the log of a game in another language."""
    token = _for_now.set(translations)
    try:
        yield
    finally:
        _for_now.reset(token)


def _(text: str, **values: object) -> str:
    return _filled((_for_now.get() or _usual).gettext(text), values)


def ngettext(one: str, several: str, count: int, **values: object) -> str:
    text = (_for_now.get() or _usual).ngettext(one, several, count)
    return _filled(text, {"count": count, **values})


def one_of(items: Iterable[str]) -> str:
    # NOTE: It stands between choices. Keep the spaces.
    return _(" or ").join(items)


def all_of(items: Iterable[str]) -> str:
    # NOTE: It stands between the items of a list. Keep the spaces.
    return _(" and ").join(items)


def _filled(text: str, values: Mapping[str, object]) -> str:
    """Unlike `str.format`, this lets a translation reach nothing but the values."""
    return re.sub(r"\{(\w+)\}", lambda slot: str(values.get(slot[1], slot[0])), text)
