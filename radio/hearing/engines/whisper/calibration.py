"""The weights of each model's confidence, as `python -m benchmarks.hearing.fit` prints them."""

from radio.hearing.engines.whisper.confidence import Evidence

ADAPTED = Evidence(
    base=-5.12,
    lead=0.25,
    fit=7.02,
    weakest=2.68,
    rival=-0.14,
    rarity=2.96,
    loose=-1.62,
    unfinished=-2.41,
    in_talk=-1.63,
    unknown=-4.97,
    runner_up=-0.58,
    has_takes=-3.69,
    fit_with_takes=-7.13,
    rival_with_takes=-0.7,
    likeness=6.82,
    nearest_other=-1.82,
)
# Whisper tiny without the adapter.
TINY = Evidence(
    base=-1.22,
    lead=0.48,
    fit=5.37,
    weakest=0.22,
    rival=0.01,
    rarity=1.65,
    loose=-1.56,
    unfinished=-1.8,
    in_talk=-0.4,
    unknown=-5.49,
    runner_up=0.0,
    has_takes=-4.94,
    fit_with_takes=-2.96,
    rival_with_takes=-0.0,
    likeness=11.54,
    nearest_other=-4.95,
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
