"""What lets a pack that was written for an earlier release open whole in this one."""

from collections.abc import Collection

# Commands that are newer than some English packs, which may already use their words.
NEWER_VERBS = (
    *("sound_off", "new_operator", "going_out", "back", "open_deck", "gets_it", "tie"),
    *("new_kit", "nobody"),
)
_OLD_CRIB = """
    over what_now status louder static_off affirm new_operator drills down is_sergeant
    skip_story answer_that trade trade_with trade_giving roll_call holds holds_nothing
    has_left ending last_transmission goal wins over_and_out
"""
# Lines that are no longer said or printed. A pack may still have them.
RETIRED_LINES = ("headset_only", *(f"kit_crib_{row}" for row in _OLD_CRIB.split()))
# Newer lines that take an older one's place, but not if the pack has worded the older one itself.
_SUCCESSORS = {"next_contest": "next_contest_kit", "kit_crib_note": "kit_crib_own_words"}


def unsuitable_lines(
    built_in: Collection[str], own: Collection[str], translation: bool
) -> set[str]:
    """The built-in lines that a pack lacks, and that would not fit among its own."""
    if not translation:
        return {newer for older, newer in _SUCCESSORS.items() if older in own}.difference(own)
    lacking = set(built_in).difference(own)
    if "kit_sheet_goal" in lacking:  # even the rules are untranslated, so the kit is all English
        return {key for key in lacking if not key.startswith("kit_")}
    return lacking
