"""Brings the history up to date, once for each utterance, after the rules have decided."""

from dataclasses import replace
from math import inf

from radio.heard import OPERATOR
from radio.language.verbs import Trait
from radio.session.admission.case import Case, Decision, Outcome
from radio.session.admission.history import History


def remember(case: Case, decision: Decision) -> History:
    history, heard, now, why = case.history, case.heard, case.now, decision.why
    counted = case.sure and (decision.outcome is not Outcome.IGNORE or why == "said_twice")
    history = replace(history, last_verb=case.verb if counted else "", last_verb_at=heard.end)
    is_talk = not case.words or why == "far_off" or (why == "other_voice" and not heard.sure)
    if is_talk and not heard.faint:
        history = replace(history, talk_at=heard.end)
    needed_no_key = why in ("safety_stop", "far_off", "second_thought")
    if heard.sure and history.is_keyed(heard) and not needed_no_key:
        history = replace(history, key_at=-inf)
    if counted and case.hosting and case.verb in case.hosting.answers and why != "haggling":
        history = replace(history, answer_level=heard.level)

    askable = case.verb in case.live and case.verb not in Trait.YES_OR_NO
    if heard.sure and case.speaker_in_doubt and askable:
        history = history.after_doubting(heard)
    if why == "was_it_he" and not (case.insists or case.stopped):
        history = history.after_asking_a_stranger(now)

    if why in ("second_try", "unclear"):
        history = replace(history, last_guess=case.words, last_guess_at=now)
    if why == "unclear" and history.may_cue(now):
        history = replace(history, cue_at=now)
    missed = why == "not_now" and decision.outcome is not Outcome.IGNORE
    if missed or (why == "unclear" and heard.voice == OPERATOR):
        history = history.after_a_miss(now)
    return history
