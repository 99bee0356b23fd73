"""The weights of each model's confidence, as `python -m benchmarks.hearing.fit` prints them."""

from radio.hearing.engines.whisper.confidence import Evidence

ADAPTED = Evidence(
    base=-5.07,
    lead=0.29,
    fit=6.22,
    weakest=1.95,
    rival=-0.11,
    rarity=2.88,
    loose=-1.59,
    unfinished=-2.2,
    in_talk=-1.64,
    unknown=-4.77,
    rival_if_drilled=-1.01,
    has_takes=-6.01,
    fit_with_takes=-5.47,
    rival_with_takes=-0.53,
    likeness=9.16,
    nearest_other=-10.71,
    usual_other=15.19,
)
# Whisper tiny without the adapter.
TINY = Evidence(
    base=-0.04,
    lead=0.43,
    fit=5.5,
    weakest=-0.21,
    rival=-0.04,
    rarity=1.27,
    loose=-1.78,
    unfinished=-2.08,
    in_talk=-0.66,
    unknown=-4.59,
    has_takes=-5.13,
    fit_with_takes=-4.52,
    rival_with_takes=-0.09,
    likeness=11.51,
    nearest_other=-11.01,
    usual_other=8.24,
)
# Any other Whisper. These were fitted to whisper-base, and it has no takes.
OTHER = Evidence(
    base=1.98,
    lead=0.43,
    fit=6.41,
    weakest=-1.16,
    rival=-0.12,
    rarity=0.72,
    loose=-2.08,
    unfinished=-2.74,
    in_talk=-1.2,
    unknown=-4.0,
)
