"""A line's choice of words by a number, as in "{count:one Signal|# Signals}"."""

import re
from collections.abc import Callable, Mapping
from functools import cache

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
    """Gives the place of a number's form. The forms come in the order of counting."""
    from babel import Locale, localedata  # which is slow to import

    code = language.partition("-")[0]
    kind_of = Locale(code if localedata.exists(code) else "en").plural_form
    kinds = list(dict.fromkeys(map(kind_of, (*range(1, 200), 0))))
    return lambda number: kinds.index(kind) if (kind := kind_of(number)) in kinds else len(kinds)
