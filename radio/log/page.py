"""Writes a game's record as one HTML file, with no scripts and nothing to fetch."""

from collections.abc import Iterator
from html import escape
from itertools import chain
from pathlib import Path
from random import Random

from radio.log import words
from radio.log.keepsake import Keepsake
from radio.log.record import GameRecord, Milestone

_PAGE = """\
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>White Noise, {day}</title>
<style>
{style}</style>
</head>
<body>
<header>
<p class="label">Radio operator's log</p>
<h1>White Noise</h1>
{noise}
<dl class="form">
<div><dt>Date</dt><dd>{day}</dd></div>
<div><dt>Traffic</dt><dd>{length}</dd></div>
<div class="wide"><dt>Company</dt><dd>{company}</dd></div>
</dl>
</header>
<main>
{body}
</main>
<footer>
<i>White Noise</i> is a larp by Tito Baldi, Oscar Biffi, Costanza Chelidonio, Daniele Di Rubbo and
Simone Paci. This log was kept by an unofficial aid.
</footer>
</body>
</html>
"""


def as_page(record: GameRecord, keepsake: Keepsake) -> str:
    body = [_timeline(record, keepsake), _hands(record), _epilogue(record)]
    return _PAGE.format(
        style=Path(__file__).with_suffix(".css").read_text(encoding="utf-8"),
        day=escape(words.day(record)),
        length=escape(words.length(record)),
        company=escape(words.codes(record.codes)),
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
            label = _tag("span", f"Transmission {count}") + _tag("time", words.clock(first.t))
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
        yield _tag("p", "Personal effects", "label heading")
        yield _tag("h2", f"What {words.code(soldier)}'s people kept, and remembered")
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
    yield '<section class="hands">\n<h2 class="label heading">Signals held</h2>\n<dl>'
    for soldier, hand in record.hands.items():
        cards = (
            _tag("b" if signal == soldier else "span", words.code(signal))
            for signal in sorted(hand, key=lambda signal: (signal != soldier, signal))
        )
        yield f"{_tag('dt', words.code(soldier))}<dd>{' '.join(cards) or '<i>none</i>'}</dd>"
    yield "</dl>\n</section>"


def _epilogue(record: GameRecord) -> Iterator[str]:
    yield '<section class="epilogue">'
    if record.finished:
        yield '<h2 class="stamp">Epilogue</h2>'
        yield _trace(record, fading=True)
    for winner in record.winners:
        if winner.name:
            yield _tag("p", f"The soldier called {words.code(winner.code)} was")
            yield _tag("p", words.plain(winner.name), "name")
        else:
            yield _tag("p", f"{words.named(winner)}.", "name")
    if not record.winners:
        yield _tag("p", words.no_name(record))
    if record.damaged:
        yield _tag("p", words.DAMAGED)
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
