"""Which talk is the question, and what the room is told in answer."""

from dataclasses import replace

import pytest

from harness.desk import Desk
from radio.heard import Heard
from radio.language.normalise import normal
from radio.packs import Question, Story, load_pack
from radio.programmes.evening.evening import Evening
from radio.programmes.questions.matching import QuestionMatcher
from radio.session import actions as a
from radio.session import events as e
from radio.session.script import Script
from tests.session.test_no_operator import Alone

SOUP = Question(("What was in the soup?",), ("Mostly boots.", "Do not ask."))
LADLE = Story("ladle", "Ladle", "The cook lost his ladle. He dived in after it.", questions=(SOUP,))
BUILT_IN = load_pack()
PACK = replace(
    BUILT_IN,
    stories={"ladle": LADLE, **{k: replace(s, retired=True) for k, s in BUILT_IN.stories.items()}},
)


class Table(Desk):
    """An utterance's sound is its words, which a transcriber gives back."""

    def __init__(self, **equipment):
        super().__init__(words=PACK, **equipment)
        script = Script(PACK, self.saved.header.table.codes)
        self.run(
            Evening(script, self.saved, transcribe=lambda talk, _: " ".join(u.sound for u in talk))
        )
        self.type("transmit").wait().forget()

    def talk(self, words, then=1.5):
        self.wait(1).send(Heard(self.now - 1, self.now, sound=words))
        return self.wait(then)

    def answer(self):
        return " ".join(
            beat.text for beat in self.forget().say("answer that").wait(20).beats("room")
        )


def test_the_room_gets_the_answer_and_another_way_of_it_the_next_time():
    table = Table(headset=True)
    assert table.talk("So what was in that soup?").answer() == "Mostly boots."
    assert table.reports("question") == [
        {"text": "So what was in that soup?", "matched": "What was in the soup?"}
    ]
    assert table.talk("What was in the soup?").answer() == "Do not ask."
    assert "soup" not in str(table.on_disk)


def test_a_hesitation_and_a_laugh_do_not_lose_the_question():
    table = Table().talk("What was", then=0.5).talk("in the soup?").talk("Ha ha.")
    assert table.answer() == "Mostly boots."


REMARKS = [
    "Yeah, I was wondering that too.",
    "Oh, that is a good one, I never thought of that.",
    "What he said.",
    "That's what I was going to ask!",
    "Good question, isn't it?",
    "I know, right?",
    "Yeah, why was that?",
    "How awful for the poor man.",
    "When I was in the kitchens we never asked.",
    "Yes, do tell us.",
]


@pytest.mark.slow
@pytest.mark.parametrize("remark", REMARKS)
@pytest.mark.parametrize("write", [str, normal], ids=["punctuated", "bare"])
def test_the_question_is_answered_and_not_a_remark_after_it(remark, write):
    question, remark = write("What was in the soup?"), write(remark)
    assert Table().talk(question).talk(remark).answer() == "Mostly boots."
    assert Table().send(e.Typed(question), e.Typed(remark)).answer() == "Mostly boots."
    assert Table().send(e.Typed(question)).talk(remark).answer() == "Mostly boots."
    assert Table().talk(question).send(e.Typed(remark)).answer() == "Mostly boots."


@pytest.mark.parametrize("remark", REMARKS)
def test_so_it_is_when_the_remark_comes_in_the_same_breath(remark):
    assert Table().talk("What was in the soup?", then=0.3).talk(remark).answer() == "Mostly boots."
    assert Table().talk(f"what was in the soup. {normal(remark)}").answer() == "Mostly boots."


@pytest.mark.parametrize("remark", ["What rotten luck!", "Does make you think."])
def test_where_question_marks_are_written_a_sentence_without_one_is_a_remark(remark):
    table = Table().talk("How deep is the Atlantic?").talk(remark)
    assert table.answer() and table.reports("question")[0]["text"] == "How deep is the Atlantic?"
    assert not Alone().at("story").talks(remark).wait(3).lines()


def test_a_whole_table_of_remarks_does_not_lose_the_question():
    table = Table().talk("How deep is the Atlantic?")
    for remark in REMARKS[:6]:
        table.talk(remark)
    assert table.answer() and table.lines() == ["answer_unknown"]
    assert table.reports("question")[0]["text"] == "How deep is the Atlantic?"


@pytest.mark.parametrize(
    "later",
    [
        "who died",
        "Why did he do that?",
        "hang on was bravo there",
        "i wonder why he dived",
        "He dived in for a ladle?",
    ],
)
def test_a_later_question_in_any_form_is_the_one_answered(later):
    table = Table().talk("What was in the soup?").talk(later).talk(REMARKS[0])
    table.answer()
    assert table.reports("question")[0]["text"] == later


def test_a_hesitation_that_is_written_as_a_full_stop_does_not_cut_the_question():
    assert Table().talk("what was. in the soup. me too").answer() == "Mostly boots."


def test_with_no_question_a_request_will_do_and_agreement_will_not():
    table = Table().talk("Tell us about the cook.").talk(REMARKS[0])
    assert table.answer() and table.reports("question")[0]["text"] == "Tell us about the cook."
    assert table.talk(REMARKS[0]).answer() and table.lines() == ["answer_no_question"]


@pytest.mark.parametrize("question", ["Who died?", "who died", "so was the ladle his", "why"])
@pytest.mark.parametrize("pause", [0.3, 12])
def test_with_no_operator_the_question_is_answered_and_the_remark_let_be(question, pause):
    desk = Alone().at("story").talks(question, 1).wait(pause)
    desk.talks(". yeah i was wondering that too", 2).wait(4)
    assert [one["text"].strip(" .") for one in desk.reports("question")] == [question]


@pytest.mark.parametrize("remark", REMARKS)
def test_with_no_operator_no_remark_is_answered(remark):
    desk = Alone().at("story").talks(remark).wait(3).talks(normal(remark)).wait(3)
    assert desk.step == "story" and not desk.lines()


@pytest.mark.parametrize("words", ["We have no more. Over.", "that's all. over", "Okay, over."])
def test_with_no_operator_a_remark_that_signs_off_ends_the_questions(words):
    assert Alone().at("story").talks(words).wait(2).step == "contest"


def test_only_the_last_question_is_answered_and_an_unknown_one_is_turned_aside():
    table = Table().talk("What was in the soup?").talk("How deep is the Atlantic?")
    assert table.answer() and table.lines() == ["answer_unknown"]


def test_a_question_is_answered_once_and_not_when_it_is_stale():
    table = Table().talk("What was in the soup?")
    assert table.answer() and table.answer() and table.lines() == ["answer_no_question"]
    assert table.talk("What was in the soup?", then=40).answer()
    assert table.lines() == ["answer_no_question"]


def test_a_question_can_be_typed():
    table = Table().type("what was in the soup?")
    assert not table.of(a.Note)
    assert table.answer() == "Mostly boots."


def test_what_was_said_in_a_stop_is_not_a_question():
    table = Table().say("cut cut").talk("What was in the soup?").say("resume")
    assert table.answer() and table.lines() == ["answer_no_question"]


def test_an_answer_that_comes_after_the_memento_is_dropped():
    table = Table().talk("What was in the soup?")
    table.send(e.Typed("answer that"), e.Typed("memento")).wait()
    assert "answer" not in table.lines() and "contest_opens" in table.lines()


def test_the_prompter_gives_the_answer_to_the_operator():
    table = Table(headset=True, prompter=True).talk("What was in the soup?")
    assert not table.answer() and "answer" in table.lines("headset")


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Sorry, who was he?", "Who was he?"),
        ("did he die", "Did he die?"),
        ("Operator, were you there?", "Were you there?"),
        ("Did the cook's cousin die?", None),
        ("?!", None),
    ],
)
def test_general_questions_suit_any_story(text, meant):
    found = QuestionMatcher(PACK).match(text, LADLE)
    assert (found and found.asks[0]) == meant


@pytest.mark.slow
def test_every_prepared_question_finds_its_own_answer():
    matcher = QuestionMatcher(BUILT_IN)
    for story in BUILT_IN.repertoire:
        for question in story.questions:
            assert matcher.match(question.asks[0], story) == question
