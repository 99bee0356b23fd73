"""Spreads the tests over several processes, so that no core is idle."""

import os
import zlib

import pytest
from xdist.scheduler import LoadScopeScheduling

# A file's tests stay in one process, since they share what they prepare. These do not.
ONE_BY_ONE = ("tests/station/", "tests/session/test_promises.py")
# These folders go first, so that no process is left to finish a long file alone.
LONGEST = tuple(f"tests/{name}/" for name in ("station", "session", "hearing", "speaking", "sound"))
MOST_CORES = 6  # each process loads the models for itself


def batch_of(nodeid):
    return nodeid if nodeid.startswith(ONE_BY_ONE) else nodeid.partition("::")[0]


class ByBatch(LoadScopeScheduling):
    def _split_scope(self, nodeid):
        return batch_of(nodeid)


def pytest_xdist_auto_num_workers(config):
    """Tests that are named on the command line run in the one process, unless -n says otherwise."""
    if config.args_source is pytest.Config.ArgsSource.ARGS:
        return 0
    cores = min(os.cpu_count() or 1, MOST_CORES)
    # The tests on a sound card mostly wait for speech to play, and leave their core to others.
    return cores if config.option.markexpr == "not slow" else cores + 2


def pytest_xdist_make_scheduler(config, log):
    return ByBatch(config, log) if config.option.dist == "load" else None


def pytest_collection_modifyitems(config, items):
    """A fixed shuffle keeps the tests that wait from all running at the same time."""

    def place(item):
        return not item.nodeid.startswith(LONGEST), zlib.crc32(batch_of(item.nodeid).encode())

    if hasattr(config, "workerinput"):
        items.sort(key=place)
