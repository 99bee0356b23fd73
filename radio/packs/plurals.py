"""A line's choice of words by a number, as in "{count:one Signal|# Signals}"."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from gettext import c2py

_CHOICE = re.compile(r"\{([a-z_]+):([^{}]*)\}")


def as_placeholders(template: str) -> str:
    """The template with a plain placeholder for each choice."""
    return _CHOICE.sub(r"{\1}", template)


def chosen(template: str, values: Mapping[str, str], language: str) -> str:
    """The template with the right form for each choice. Its # becomes a plain placeholder."""

    def form(choice: re.Match[str]) -> str:
        forms, value = choice[2].split("|"), values[choice[1]]
        place = _rule(language)(int(value)) if value.isdecimal() else len(forms)
        return forms[min(place, len(forms) - 1)].replace("#", f"{{{choice[1]}}}")

    return _CHOICE.sub(form, template)


@cache
def _rule(language: str) -> Callable[[int], int]:
    """Gives the place of a number's form, in the order that gettext has for this language."""
    from babel import localedata  # which is slow to import
    from babel.messages.plurals import get_plural

    code = language.partition("-")[0]
    return c2py(get_plural(code if localedata.exists(code) else "en").plural_expr)
