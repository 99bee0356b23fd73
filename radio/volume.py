"""The limits of the commands "louder" and "softer"."""

SOFTEST, LOUDEST = -24.0, 9.0  # dB


def within_limits(decibels: float) -> float:
    return min(max(decibels, SOFTEST), LOUDEST)
