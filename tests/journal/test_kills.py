import pytest

from harness.kills import survive


@pytest.mark.slow
def test_killed_at_random_moments_it_keeps_every_acknowledged_command():
    tally = survive(kills=8, seed=3)
    assert tally.acknowledged > 20
    assert (tally.lost, tally.wrong) == (0, 0)
