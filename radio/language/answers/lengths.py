"""The grammar of a length of time. Every token must have a place in it, or there is no length."""

from fractions import Fraction

from radio.language.answers.tokens import Tag, Token, Tokens, splits, tags, trimmed

# With no unit, a number from 7 to 12 could be hours, minutes or the time at which they must stop.
_MOST_BARE_HOURS, _FEWEST_BARE_MINUTES = 6, 13
_LATEST_HOUR = 24  # a range such as "19-22" is the time of day
_WIDEST_RANGE = 3  # times its lower end


def minutes(tokens: Tokens) -> int | None:
    """The length that the tokens give. A range gives its lower end, so that the game will fit."""
    tokens = trimmed(tokens, start=[Tag.ROUGHLY], end=[Tag.ROUGHLY])
    length = _single(tokens) or _range(tokens)
    return int(length) if length and length.denominator == 1 else None


def _range(tokens: Tokens) -> Fraction | None:
    """Reads "3-4 hours", "two hours, maybe three" and "between two and three hours"."""
    joiners = Tag.OR, Tag.ROUGHLY
    if tags(tokens[:1]) == [Tag.BETWEEN]:
        tokens, joiners = tokens[1:], (Tag.AND, Tag.OR)
    for first, _, rest in splits(tokens, *joiners):
        second = trimmed(rest, start=[Tag.ROUGHLY])
        # An end with no unit takes that of the other end.
        low = _single(first if _unit(first) else [*first, *_unit(second)])
        high = _single(second if _unit(second) else [*second, *_unit(first)])
        is_a_length = _unit(tokens) or (low and low > _LATEST_HOUR)
        if low and high and low < high <= _WIDEST_RANGE * low and is_a_length:
            return low
    return None


def _unit(tokens: Tokens) -> Tokens:
    return [token for token in tokens if token.tag in (Tag.HOURS, Tag.MINUTES)][:1]


def _single(tokens: Tokens) -> Fraction | None:
    """Reads a length that is not a range."""
    match tokens:
        case [Token(Tag.CLOCK, length), Token(Tag.HOURS)]:
            return length
        case [Token(Tag.CLOCK, length)]:  # "10:30" is the time of day
            return length if length // 60 <= _MOST_BARE_HOURS else None
        case [Token(Tag.NUMBER, hours), Token(Tag.NUMBER, 15 | 30 | 45 as more)]:  # "two thirty"
            return 60 * hours + more if hours in range(_MOST_BARE_HOURS + 1) else None
    for before, _, after in splits(tokens, Tag.HOURS):
        return _in_hours(before, after)
    if tags(tokens[-1:]) == [Tag.MINUTES]:
        return _amount(tokens[:-1])
    bare = _amount(tokens)
    if not bare or bare < 1 or tokens[-1].tag is Tag.ARTICLE:
        return None
    if bare <= _MOST_BARE_HOURS:
        return 60 * bare
    return bare if bare >= _FEWEST_BARE_MINUTES else None


def _in_hours(before: Tokens, after: Tokens) -> Fraction | None:
    """Reads the tokens on either side of the word for hours."""
    match before:
        case [] if after:  # "hour and a half"
            hours: Fraction | None = Fraction(1)
        case [Token(Tag.PART, part)] if part.numerator > 1:  # "3/4 hours" may be three or four
            return None
        case [*part_of, Token(Tag.ARTICLE)] if part_of:  # "half an hour"
            hours = _part(part_of)
        case _:
            hours = _amount(before)
    if hours is None or not after:
        return hours and 60 * hours
    more = _beyond_the_hour(after[1:] if after[0].tag is Tag.AND else after)
    return 60 * hours + more if more is not None and hours.denominator == 1 else None


def _beyond_the_hour(tokens: Tokens) -> Fraction | None:
    match tokens:
        case [Token(Tag.NUMBER, more), Token(Tag.MINUTES)] if more < 60:
            return more
        # The small number in "two hours, three" is a correction, and not minutes.
        case [Token(Tag.NUMBER, more)] if more < 60 and (more % 5 == 0 or more > 10):
            return more
    part = _part(tokens)
    return part and 60 * part


def _amount(tokens: Tokens) -> Fraction | None:
    """Reads a number with no unit: "a", "a couple", "two and a half" or "two point five"."""
    match tokens:
        case [Token(Tag.ARTICLE)]:
            return Fraction(1)
        case [Token(Tag.NUMBER, value)] | [Token(Tag.ARTICLE), Token(Tag.NUMBER, value)]:
            return value
        case [Token(Tag.NUMBER, whole), Token(Tag.AND), *rest] if whole.denominator == 1:
            part = _part(rest)
            return part and whole + part
        case [Token(Tag.NUMBER, whole), Token(Tag.POINT), Token(Tag.NUMBER, 5 | 25 | 75 as rest)]:
            return Fraction(f"{whole}.{rest}") if whole.denominator == 1 else None
    return _part(tokens)


def _part(tokens: Tokens) -> Fraction | None:
    """Reads a fraction below one: "half", "a quarter" or "three quarters"."""
    match tokens:
        case [Token(Tag.PART, part)] | [Token(Tag.ARTICLE), Token(Tag.PART, part)]:
            return part
        case [Token(Tag.NUMBER, times), Token(Tag.PART, part)] if times * part < 1:
            return times * part
    return None
