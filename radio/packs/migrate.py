"""What lets a pack that was written for an earlier release open whole in this one."""

from collections.abc import Collection
from dataclasses import replace
from fnmatch import fnmatchcase

from radio.packs.pack import BLANK, Pack

# Commands that are newer than some English packs, which may already use their words.
NEWER_VERBS = (
    *("sound_off", "new_operator", "going_out", "back", "open_deck", "gets_it", "tie"),
    *("new_kit", "nobody", "avoid", "tell", "sum_up", "pass", "redraw", "out_of_time", "instead"),
)
_OLD_CRIB = """
    what_now status louder static_off affirm new_operator drills down is_sergeant
    answer_that trade trade_with trade_giving roll_call holds holds_nothing
    has_left ending goal wins over_and_out
"""
# Lines that are no longer said or printed. A pack may still have them.
RETIRED_LINES = ("headset_only", "turn_primer", *(f"kit_crib_{row}" for row in _OLD_CRIB.split()))
# Newer lines that take an older one's place, but not if the pack has worded the older one itself.
_SUCCESSORS = {"next_contest": "next_contest_kit", "kit_crib_note": "kit_crib_own_words"}
# The lines that the evening and the kit can simply do without.
_OPTIONAL_LINES = """
    prompter_opens when_read before_epilogue lesson_own_words
    set_up_opens set_up_no_kit set_up_overrun set_up_hear_primer
    epilogue_evening epilogue_recap epilogue_tie_to_most epilogue_tie_to_latest epilogue_mementos
    epilogue_memory epilogue_own_memory epilogue_farewells epilogue_farewell epilogue_farewell_all
    epilogue_before_name epilogue_name_card rules_short set_up_themes set_up_short
    what_now_more
    kit_setup_relatives kit_setup_no_operator kit_packing_also
    kit_setup_heading_no_operator kit_sheet_transmission_no_operator
    kit_crib_over kit_crib_skip_story kit_crib_last_transmission
    kit_book_heading kit_book_note kit_book_stamp kit_book_wear kit_sheet_heading kit_guide_note
    kit_relative_note kit_packing_stamp
    kit_crib_own_words kit_crib_transmit kit_crib_memento kit_crib_by_touch kit_crib_own_cards
    kit_crib_takes kit_crib_out kit_crib_no_trade kit_crib_is_it kit_crib_guessed_right
    kit_crib_lost kit_crib_correction kit_crib_say_again kit_crib_stand_by kit_crib_cut
"""
# The lines that each field of `Features` needs. A star stands for any that are not optional.
_NEEDED_LINES = {
    "set_up": "set_up_count",
    "operator_question": "set_up_operator",
    "kit_announcement": "which_kit which_kit_none which_kit_kept",
    "sound_off": "sound_off_call",
    "missing_award_question": "next_missing_award",
    "discreet_recall": "corrected_award last_entry_award",
    "award_by_object": "award_by_object",
    "award_by_number": "award_by_number",
    "prompt_by_touch": "next_contest_kit",
    "last_day": "epilogue_last_day",
    "lesson_by_touch": "lesson_by_touch lesson_own_cards",
    "lesson_in_asking": "lesson_lost lesson_missed",
    "guide_page": "kit_guide_*",
    "relative_page": "kit_relative_*",
    "roles": "kit_role_*",
    "box_label": "kit_packing_box kit_packing_signed",
}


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


def without_lines(pack: Pack, keys: Collection[str]) -> Pack:
    """Blank those of these lines that are optional, and turn off the features that need others.

    Any other line stays as it is, since the game cannot go on without it.
    """
    blank = dict.fromkeys(set(keys).intersection(_OPTIONAL_LINES.split()), BLANK)
    off = {
        feature: False
        for feature, needed in _NEEDED_LINES.items()
        for pattern in needed.split()
        if any(fnmatchcase(key, pattern) for key in keys if key not in blank)
    }
    return replace(pack, lines={**pack.lines, **blank}, features=replace(pack.features, **off))
