"""Spreads the tests over several processes, so that no core is idle."""

import os

import pytest
from xdist.scheduler import LoadScopeScheduling

LONG = ("tests/station/", "tests/session/test_promises.py")


def pytest_xdist_auto_num_workers(config):
    """Tests that are named on the command line run in the one process, unless -n says otherwise."""
    if config.args_source is pytest.Config.ArgsSource.ARGS:
        return 0
    cores = min(os.cpu_count() or 1, 6)
    return cores if config.option.markexpr == "not slow" else cores + 2


class ByFileOrTest(LoadScopeScheduling):
    """A file's tests stay together, since they share what they prepare, unless each is long."""

    def _split_scope(self, nodeid):
        return nodeid if nodeid.startswith(LONG) else nodeid.partition("::")[0]


def pytest_xdist_make_scheduler(config, log):
    return ByFileOrTest(config, log)


def pytest_collection_modifyitems(items):
    """The longest go first, so that no process is left to finish one alone."""
    items.sort(key=lambda item: not item.nodeid.startswith(LONG))
