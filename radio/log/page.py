"""Writes a game's record as one HTML file, with no scripts and nothing to fetch."""

from collections.abc import Iterator
from html import escape
from itertools import chain
from pathlib import Path
from random import Random

from radio.log import words
from radio.log.keepsake import Keepsake
from radio.log.record import GameRecord, Milestone
from radio.screen_words import _, using

_PAGE = """\
<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}, {day}</title>
<style>
{style}</style>
</head>
<body>
<header>
<p class="label">{label}</p>
<h1>{title}</h1>
{noise}
<dl class="form">
<div><dt>{day_label}</dt><dd>{day}</dd></div>
<div><dt>{length_label}</dt><dd>{length}</dd></div>
<div class="wide"><dt>{company_label}</dt><dd>{company}</dd></div>
</dl>
</header>
<main>
{body}
</main>
<footer>
{credit} {aid}
</footer>
</body>
</html>
"""


def as_page(record: GameRecord, keepsake: Keepsake) -> str:
    with using(keepsake.screen):
        texts = {
            # NOTE: The code of your language, such as it or pt-BR.
            "language": _("en"),
            "title": _("White Noise"),
            "label": _("Radio operator's log"),
            "day_label": _("Date"),
            "day": words.day(record),
            "length_label": _("Traffic"),
            "length": words.length(record),
            "company_label": _("Company"),
            "company": words.codes(record.codes),
            "credit": _(
                "White Noise is a larp by Tito Baldi, Oscar Biffi, Costanza Chelidonio, "
                "Daniele Di Rubbo and Simone Paci."
            ),
            "aid": _("This log was kept by an unofficial aid."),
        }
        body = [_timeline(record, keepsake), _hands(record), _epilogue(record)]
        return _PAGE.format(
            **{name: escape(text) for name, text in texts.items()},
            style=Path(__file__).with_suffix(".css").read_text(encoding="utf-8"),
            noise=_trace(record, fading=False),
            body="\n".join(chain(*body, _memories(record, keepsake))),
        )


def _timeline(record: GameRecord, keepsake: Keepsake) -> Iterator[str]:
    # Each story starts a block, which runs on through the next Reception.
    blocks: list[list[Milestone]] = []
    for event in record.timeline:
        if event.event == "story" or not blocks:
            blocks.append([])
        blocks[-1].append(event)
    count = 0
    for first, *rest in blocks:
        yield '<section class="cycle">'
        if first.event == "story":
            count += 1
            label = _tag("span", f"{_('Transmission')} {count}") + _tag(
                "time", words.clock(first.t)
            )
            yield f'<p class="label heading">{label}</p>'
            yield from _story(first, record, keepsake)
        else:
            rest.insert(0, first)
        yield '<div class="entries">'
        for event in rest:
            attuned = event.event == "trade" or event.signal == event.soldier
            kind = f"{event.event} attuned" if attuned else event.event
            yield _tag("p", words.sentence(event), kind)
        yield "</div>\n</section>"


def _story(event: Milestone, record: GameRecord, keepsake: Keepsake) -> Iterator[str]:
    # A story in which a safety stop was called is left out, since every player gets the page.
    if event.story in record.saved.cut:
        return
    yield _tag("h2", words.sentence(event))
    if text := keepsake.stories.get(event.story or ""):
        yield f'<div class="story" lang="{escape(keepsake.language)}">'
        yield from (_tag("p", words.plain(paragraph)) for paragraph in text.split("\n"))
        yield "</div>"


def _memories(record: GameRecord, keepsake: Keepsake) -> Iterator[str]:
    for soldier, signals in keepsake.memories.items():
        yield '<section class="effects">'
        yield _tag("p", _("Personal effects"), "label heading")
        yield _tag(
            "h2", _("What {soldier}'s people kept, and remembered", soldier=words.code(soldier))
        )
        held = record.hands.get(soldier, ()).count(soldier)
        if held and len(signals) == record.saved.game.state.ledger.signals_a_code:
            yield _tag("p", words.reached(held, len(signals)), "reached")
        yield '<div class="signals">'
        for signal in signals:
            yield "<article>"
            yield _tag("h3", words.plain(signal.memento))
            yield _tag("p", words.plain(signal.memory))
            if signal.voice:
                yield _tag("p", words.plain(signal.voice), "voice")
            yield "</article>"
        yield "</div>\n</section>"


def _hands(record: GameRecord) -> Iterator[str]:
    if not any(record.hands.values()):
        return
    yield '<section class="hands">'
    yield _tag("h2", _("Signals held"), "label heading")
    yield "<dl>"
    for soldier, hand in record.hands.items():
        cards = (
            _tag("b" if signal == soldier else "span", words.code(signal))
            for signal in sorted(hand, key=lambda signal: (signal != soldier, signal))
        )
        held = " ".join(cards) or _tag("i", _("none"))
        yield f"{_tag('dt', words.code(soldier))}<dd>{held}</dd>"
    yield "</dl>\n</section>"


def _epilogue(record: GameRecord) -> Iterator[str]:
    yield '<section class="epilogue">'
    if record.finished:
        yield _tag("h2", _("Epilogue"), "stamp")
        yield _trace(record, fading=True)
    for winner in record.winners:
        if winner.name:
            yield _tag("p", _("The soldier called {soldier} was", soldier=words.code(winner.code)))
            yield _tag("p", words.plain(winner.name), "name")
        else:
            yield _tag("p", f"{words.named(winner)}.", "name")
    if not record.winners:
        yield _tag("p", words.no_name(record))
    if record.damaged:
        yield _tag("p", words.damaged())
    yield "</section>"


def _trace(record: GameRecord, *, fading: bool) -> str:
    """Draw static on an oscilloscope, different for each evening. In the Epilogue it dies away."""
    rng, points = Random(record.started.timestamp()), []
    for x in range(0, 601, 2):
        height = max(0.0, 1 - x / 400) ** 1.5 if fading else min(1.0, x / 90, (600 - x) / 90)
        points.append(f"{x},{30 + height * rng.triangular(-29, 29):.0f}")
    return (
        '<svg viewBox="0 0 600 60" preserveAspectRatio="none" aria-hidden="true">'
        f'<polyline points="{" ".join(points)}"/></svg>'
    )


def _tag(name: str, text: str, kind: str = "") -> str:
    """Escape text and wrap it in a tag. A pack's or a user's words must all come through here."""
    attributes = f' class="{kind}"' if kind else ""
    return f"<{name}{attributes}>{escape(text)}</{name}>"
