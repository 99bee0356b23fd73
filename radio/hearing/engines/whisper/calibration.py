"""The weights of each model's confidence, as `python -m benchmarks.hearing.fit` prints them."""

from radio.hearing.engines.whisper.confidence import Evidence

ADAPTED = Evidence(
    base=-4.02,
    lead=0.22,
    fit=7.67,
    weakest=2.26,
    rival=-0.12,
    rarity=2.72,
    loose=-1.76,
    unfinished=-2.4,
    in_talk=-1.84,
    unknown=-5.19,
    runner_up=-0.56,
    has_takes=-3.71,
    fit_with_takes=-7.68,
    rival_with_takes=-0.6,
    likeness=6.75,
    nearest_other=-2.65,
)
# Whisper tiny without the adapter.
TINY = Evidence(
    base=-1.36,
    lead=0.5,
    fit=5.55,
    weakest=0.0,
    rival=-0.01,
    rarity=1.73,
    loose=-1.68,
    unfinished=-1.78,
    in_talk=-0.52,
    unknown=-5.24,
    has_takes=-5.32,
    fit_with_takes=-3.17,
    rival_with_takes=0.05,
    likeness=11.47,
    nearest_other=-4.44,
)
# Any other Whisper. These were fitted to whisper-base, and it has no takes.
OTHER = Evidence(
    base=3.06,
    lead=0.41,
    fit=7.12,
    weakest=-1.05,
    rival=-0.07,
    rarity=0.46,
    loose=-2.17,
    unfinished=-2.84,
    in_talk=-1.35,
    unknown=-4.18,
)
