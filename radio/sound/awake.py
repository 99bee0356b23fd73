"""Keeps the computer from dozing off in a game where nobody touches it."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager

log = logging.getLogger(__name__)


@contextmanager
def keep_awake() -> Iterator[None]:
    """Keep the computer awake where possible. Asking can be slow, so a thread does it."""
    done = threading.Event()
    thread = threading.Thread(target=_hold, args=(done,), name="keep awake", daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join(0.5)


def _hold(done: threading.Event) -> None:
    # Without a handler, logging would print wakepy's warnings on the console.
    logging.getLogger("wakepy").addHandler(logging.NullHandler())
    try:
        from wakepy import keep

        # With Modern Standby or a lock screen, a laptop sleeps once its screen has gone off.
        for mode in (keep.presenting, keep.running):
            with mode(on_fail="pass") as request:
                if request.active:
                    done.wait()
                    return
    except Exception:
        log.debug("Cannot keep the computer awake", exc_info=True)
