"""The grammar of a length of time. Every token must have a place in it, or there is no length."""

from collections.abc import Sequence
from fractions import Fraction

from radio.programmes.set_up.words import Kind, Token

# With no unit, a number from 7 to 12 could be hours, minutes or the time at which they must stop.
_MOST_BARE_HOURS, _FEWEST_BARE_MINUTES = 6, 13
_LATEST_HOUR = 24  # a range such as "19-22" is the time of day
_WIDEST_RANGE = 3  # times its lower end
_UNITS = (Kind.HOURS, Kind.MINUTES)

Tokens = Sequence[Token]


def minutes(tokens: Tokens) -> int | None:
    """The length that the tokens give. A range gives its lower end, so that the game will fit."""
    tokens = _without_hedges(tokens)
    length = _single(tokens) or _range(tokens)
    return int(length) if length and length.denominator == 1 else None


def _without_hedges(tokens: Tokens) -> Tokens:
    while tokens and tokens[0].kind is Kind.ROUGHLY:
        tokens = tokens[1:]
    while tokens and tokens[-1].kind is Kind.ROUGHLY:
        tokens = tokens[:-1]
    return tokens


def _range(tokens: Tokens) -> Fraction | None:
    """As in "3-4 hours", "two hours, maybe three" and "between two and three hours"."""
    joiners = (Kind.OR, Kind.ROUGHLY)
    if tokens and tokens[0].kind is Kind.BETWEEN:
        tokens, joiners = tokens[1:], (Kind.AND, Kind.OR)
    for place, token in enumerate(tokens):
        if token.kind not in joiners:
            continue
        first, second = tokens[:place], _without_hedges(tokens[place + 1 :])
        low, high = _end(first, second), _end(second, first)
        if low and high and low < high <= _WIDEST_RANGE * low:
            has_unit = any(one.kind in _UNITS for one in tokens)
            if has_unit or low > _LATEST_HOUR:
                return low
    return None


def _end(tokens: Tokens, other: Tokens) -> Fraction | None:
    """One end of a range. If it has no unit, it takes that of the other end."""
    if any(token.kind in _UNITS for token in tokens):
        return _single(tokens)
    unit = [token for token in other if token.kind in _UNITS][:1]
    return _single([*tokens, *unit])


def _single(tokens: Tokens) -> Fraction | None:
    kinds = [token.kind for token in tokens]
    if kinds in ([Kind.CLOCK], [Kind.CLOCK, Kind.HOURS]):
        is_the_time = len(kinds) == 1 and tokens[0].value // 60 > _MOST_BARE_HOURS
        return None if is_the_time else tokens[0].value
    if Kind.HOURS in kinds:
        place = kinds.index(Kind.HOURS)
        return _in_hours(tokens[:place], tokens[place + 1 :])
    if kinds[-1:] == [Kind.MINUTES]:
        return _amount(tokens[:-1])
    return _bare(tokens)


def _bare(tokens: Tokens) -> Fraction | None:
    """As in "two and a half", "ninety" and "two thirty"."""
    match tokens:
        case [Token(Kind.NUMBER, hours), Token(Kind.NUMBER, more)] if hours.denominator == 1:
            return 60 * hours + more if hours <= _MOST_BARE_HOURS and more in (15, 30, 45) else None
    amount = _amount(tokens)
    if not amount or amount < 1 or tokens[-1].kind is Kind.ARTICLE:
        return None
    if amount <= _MOST_BARE_HOURS:
        return 60 * amount
    return amount if amount >= _FEWEST_BARE_MINUTES else None


def _in_hours(before: Tokens, after: Tokens) -> Fraction | None:
    """The tokens are those on either side of the word for hours."""
    match before:
        case [] if after:  # "hour and a half"
            hours: Fraction | None = Fraction(1)
        case [Token(Kind.PART, part)] if part.numerator > 1:  # "3/4 hours" may be three or four
            return None
        case [*part_of, Token(Kind.ARTICLE)] if part_of:  # "half an hour"
            hours = _part(part_of)
        case _:
            hours = _amount(before)
    if hours is None or not after:
        return hours and 60 * hours
    more = _beyond_the_hour(after[1:] if after[0].kind is Kind.AND else after)
    return 60 * hours + more if more is not None and hours.denominator == 1 else None


def _beyond_the_hour(tokens: Tokens) -> Fraction | None:
    match tokens:
        case [Token(Kind.NUMBER, more), Token(Kind.MINUTES)] if more < 60:
            return more
        # The small number in "two hours, three" is a second thought, and not minutes.
        case [Token(Kind.NUMBER, more)] if more < 60 and (more % 5 == 0 or more > 10):
            return more
    part = _part(tokens)
    return part and 60 * part


def _amount(tokens: Tokens) -> Fraction | None:
    match tokens:
        case [Token(Kind.ARTICLE)]:
            return Fraction(1)
        case [Token(Kind.NUMBER, value)] | [Token(Kind.ARTICLE), Token(Kind.NUMBER, value)]:
            return value
        case [Token(Kind.NUMBER, whole), Token(Kind.AND), *rest] if whole.denominator == 1:
            part = _part(rest)
            return part and whole + part
        case [Token(Kind.NUMBER, whole), Token(Kind.POINT), Token(Kind.NUMBER, decimals)]:
            if whole.denominator == 1 and decimals in (5, 25, 75):
                return Fraction(f"{whole}.{decimals}")
    return _part(tokens)


def _part(tokens: Tokens) -> Fraction | None:
    """A fraction below one: "half", "a quarter" or "three quarters"."""
    match tokens:
        case [Token(Kind.PART, part)] | [Token(Kind.ARTICLE), Token(Kind.PART, part)]:
            return part
        case [Token(Kind.NUMBER, times), Token(Kind.PART, part)] if times * part < 1:
            return times * part
    return None
