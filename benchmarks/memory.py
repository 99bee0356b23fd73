"""Measures the resident memory of the program, together with the processes that it starts."""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress

import psutil


def family(pid: int | None = None) -> list[psutil.Process]:
    """That process, or else this one, followed by all its descendants."""
    parent = psutil.Process(pid)
    return [parent, *parent.children(recursive=True)]


def resident(processes: Iterable[psutil.Process]) -> int:
    """Their resident bytes in all. One that has just ended counts as nothing."""
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total


@contextmanager
def sampling(processes: Callable[[], list[psutil.Process]], every: float) -> Iterator[list[int]]:
    """A list that gains their resident bytes every so many seconds, until the block ends."""
    sizes: list[int] = []
    done = threading.Event()

    def watch() -> None:
        while not done.wait(every):
            with suppress(psutil.NoSuchProcess):
                sizes.append(resident(processes()))

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield sizes
    finally:
        done.set()
        watcher.join()
