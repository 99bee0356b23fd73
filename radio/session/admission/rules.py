"""What becomes of an utterance: the first rule that has an answer decides.

The rules are pure, and are tried in the order in which they are written. A rule's name is the
`why` of the `ignored` event, and docs/reference/who-is-obeyed.md lists them under the same names.
"""

from collections.abc import Callable

from radio.heard import OPERATOR, Sign
from radio.language.verbs import Trait
from radio.session.admission.case import LULL, Case, Decision, Outcome

FAR_OFF = 12.0  # dB under the players' last answer, at which a voice is in another room

Rule = Callable[[Case], Outcome | None]
RULES: list[Rule] = []


def decide(case: Case) -> Decision:
    for one in RULES:
        if outcome := one(case):
            return Decision(outcome, one.__name__)
    return Decision(Outcome.OBEY, "command")


def rule(function: Rule) -> Rule:
    RULES.append(function)
    return function


# Is it a command at all?


@rule
def own_echo(case: Case) -> Outcome | None:
    """The set does not obey its own voice."""
    return Outcome.IGNORE if case.sign is Sign.ECHO else None


@rule
def not_an_order(case: Case) -> Outcome | None:
    """A command that is taken back in the same breath is none, and nor is "Resume?"."""
    return Outcome.IGNORE if case.sign in (Sign.WORDING, Sign.RISING) else None


@rule
def in_a_remark(case: Case) -> Outcome | None:
    """The words of a command that run on into other talk, or from it, belong to that talk."""
    return Outcome.IGNORE if case.sign is Sign.RUN_ON else None


@rule
def talk(case: Case) -> Outcome | None:
    """Talk that sounds like no command is left alone."""
    return None if case.words else Outcome.IGNORE


@rule
def repeating_the_prompt(case: Case) -> Outcome | None:
    """What the operator repeats after the prompter belongs to the fiction."""
    return Outcome.IGNORE if case.repeats_the_prompt else None


@rule
def safety_stop(case: Case) -> Outcome | None:
    """A clear "cut cut" is obeyed from anyone, at any time, with no key or call sign."""
    return Outcome.OBEY if case.verb == "cut" and case.sure else None


@rule
def far_off(case: Case) -> Outcome | None:
    """A voice far quieter than the operator's, or the table's, is not talking to the set."""
    heard = case.heard
    if case.hosting:
        faraway = heard.level < case.history.answer_level - FAR_OFF
        passing = faraway and heard.loose and case.sure and case.verb in Trait.RARELY_MEANT
    else:
        passing = heard.distant and (heard.loose or case.verb not in Trait.URGENT)
    return Outcome.IGNORE if passing else None


@rule
def second_thought(case: Case) -> Outcome | None:
    """A "no, wait" straight after a command takes that command back."""
    return Outcome.TAKE_BACK if case.takes_back else None


@rule
def no_key(case: Case) -> Outcome | None:
    """With push-to-talk, a command needs the key."""
    return Outcome.IGNORE if case.lacks_the_key else None


# While the set runs the room, any voice may answer it, but only with what it has asked for.


@rule
def operator_only(case: Case) -> Outcome | None:
    """While the operator is away, nobody else may open the line for him."""
    his = case.hosting and case.verb in case.hosting.operators and case.verb != "back"
    return Outcome.IGNORE if his and case.heard.voice != OPERATOR else None


@rule
def anothers_question(case: Case) -> Outcome | None:
    """A player cannot answer a question that was put to somebody else."""
    if not (case.hosting and case.question and case.verb in Trait.YES_OR_NO):
        return None
    voice = case.heard.voice
    may_answer = case.question_is_anybodys or voice == OPERATOR or case.question.is_for(voice)
    return None if may_answer else Outcome.IGNORE


@rule
def comforting(case: Case) -> Outcome | None:
    """Somebody who comforts a player may well say "go on", so only "resume" itself resumes."""
    loosely = case.hosting and case.verb == "resume" and not case.says_resume
    return Outcome.IGNORE if loosely and case.stopped else None


@rule
def not_asked_for(case: Case) -> Outcome | None:
    """Only an answer to the set counts, or one of the few commands that are open to all."""
    hosting, verb = case.hosting, case.verb
    if not hosting or verb in hosting.operators:
        return None
    if case.heard.loose:
        also_fiction = case.intent and case.intent.shared and verb not in hosting.answers
        counts = verb in hosting.reworded and not also_fiction
    else:
        counts = verb in hosting.answers or verb in Trait.OPEN_TO_ALL
    return None if counts else Outcome.IGNORE


@rule
def loose_correction(case: Case) -> Outcome | None:
    """Many a "forget it" is meant for another player, so the set asks."""
    loosely = case.hosting and case.verb == "correction" and case.heard.loose
    return Outcome.ASK if loosely and case.sure else None


@rule
def haggling(case: Case) -> Outcome | None:
    """Players call out each other's Codes as they haggle, so the set asks about a bare one."""
    trading = case.hosting and "trade_with" in case.hosting.answers
    bare_code = case.sure and case.is_one_word and case.verb in Trait.NAMES_A_PARTNER
    return Outcome.ASK if trading and bare_code and case.amid_talk else None


@rule
def scrap_of_a_story(case: Case) -> Outcome | None:
    """A "what now" in the middle of a player's story is part of it. A correction is asked about."""
    paused = case.hosting.story_paused if case.hosting else None
    if paused is None or case.heard.start - paused >= LULL:
        return None
    if not (case.sure and case.verb in Trait.COMMON_IN_STORIES):
        return None
    return Outcome.ASK if case.verb == "correction" else Outcome.IGNORE


# Is it an answer?


@rule
def said_twice(case: Case) -> Outcome | None:
    """The "sure" of "okay, sure" must not answer the next question, which he has not heard."""
    again = case.verb == case.verb_just_before
    return Outcome.IGNORE if again and case.sure and case.verb in Trait.YES_OR_NO else None


@rule
def signing_off(case: Case) -> Outcome | None:
    """Players answer the set with "Bravo, over", and that "over" must not end the wait too."""
    closes_a_command = case.verb == "over" and case.verb_just_before
    return Outcome.IGNORE if case.hosting and closes_a_command else None


@rule
def sound_off(case: Case) -> Outcome | None:
    """Whatever a player says when his Code is called is his answer, and no command."""
    return Outcome.IGNORE if case.claimed and case.enrolling and not case.insists else None


@rule
def answer(case: Case) -> Outcome | None:
    """The programme reads some answers itself, once the speaker has finished."""
    return Outcome.PASS_ON if case.claimed and not case.enrolling else None


# Is it the operator?


@rule
def in_character(case: Case) -> Outcome | None:
    """A "stop" or a "help" in any voice but the operator's is fiction, unless it is said again."""
    return Outcome.IGNORE if case.may_be_fiction and not case.insists else None


@rule
def other_voice(case: Case) -> Outcome | None:
    """A command in a player's voice is passed over, unless he says it again.

    An unknown voice is asked about now and then, because the operator must never be locked out.
    """
    if not case.speaker_in_doubt:
        return None
    is_a_stranger = case.heard.voice is None
    if not case.sure:
        return None if is_a_stranger and not case.hosting else Outcome.IGNORE
    if case.verb in Trait.YES_OR_NO or case.verb not in case.live:
        return Outcome.IGNORE
    may_ask = is_a_stranger and (case.stopped or case.history.may_ask_a_stranger(case.now))
    return None if may_ask or case.insists else Outcome.IGNORE


@rule
def way_out(case: Case) -> Outcome | None:
    """How to end a stop is no secret, so "what now" needs no proof of who is asking."""
    return Outcome.OBEY if case.stopped and case.sure and case.verb == "what_now" else None


@rule
def repeated_in_a_stop(case: Case) -> Outcome | None:
    """With no headset a question in a stop is only on the screen, so saying it again is a yes."""
    question = case.question
    unheard = case.stopped and not case.has_headset
    if not (question and unheard and case.sure and case.speaker_in_doubt):
        return None
    again = question.words == case.words and question.is_for(case.heard.voice)
    return Outcome.CONFIRM if again else None


@rule
def was_it_he(case: Case) -> Outcome | None:
    """Any other clear command whose speaker is in doubt is asked about."""
    return Outcome.ASK if case.sure and case.speaker_in_doubt else None


# Was it heard clearly?


@rule
def no_time_to_ask(case: Case) -> Outcome | None:
    """An unclear command gets no cue that would break into a stop, a story or a prompt."""
    if case.sure:
        return None
    if case.stopped or case.prompting or not case.verb:
        return Outcome.IGNORE
    hosting = case.hosting
    performing = hosting and not hosting.reworded and case.verb not in hosting.operators
    busy = performing or case.set_is_speaking
    return Outcome.IGNORE if busy and case.verb not in Trait.STOP else None


@rule
def unclear_answer(case: Case) -> Outcome | None:
    """An unclear yes or no always gets the cue if a question is open, since he is waiting on it."""
    if case.sure or case.verb not in Trait.YES_OR_NO:
        return None
    return Outcome.CUE if case.question else Outcome.IGNORE


@rule
def second_try(case: Case) -> Outcome | None:
    """The same unclear command twice running is asked about."""
    again = not case.sure and case.history.is_second_try(case.words, case.now)
    return Outcome.ASK if again else None


@rule
def unclear(case: Case) -> Outcome | None:
    """Any other unclear command gets the cue now and then, or help if the operator is stuck."""
    if case.sure:
        return None
    if case.heard.voice == OPERATOR and case.history.is_stuck(case.now):
        return Outcome.SUGGEST
    return Outcome.CUE if case.history.may_cue(case.now) else Outcome.IGNORE


# Can it be obeyed?


@rule
def stopped(case: Case) -> Outcome | None:
    """In a stop, whatever does not end it only brings a reminder of the way out."""
    return Outcome.CUE if case.stopped and case.verb not in case.live else None


@rule
def not_now(case: Case) -> Outcome | None:
    """A command that does not fit this step gets the cue, if it was surely meant for the set."""
    if case.verb in case.live:
        return None
    if not (case.heard.loose and case.intent):
        return Outcome.IGNORE
    return Outcome.SUGGEST if case.history.is_stuck(case.now) else Outcome.CUE


@rule
def put_as_a_question(case: Case) -> Outcome | None:
    """A command that he may only have asked about, or gone on to mend, is asked about."""
    return Outcome.ASK if case.intent and case.intent.unsure else None
