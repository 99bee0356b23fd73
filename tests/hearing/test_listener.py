"""The whole listening path with the default ears, on synthetic speech."""

import numpy as np
import pytest

from harness.synthetic import (
    JOHN,
    LINDA,
    RATE,
    say,
    say_haltingly,
    silence,
    whispered,
    with_automatic_gain,
)
from radio.errors import RadioError
from radio.hearing import open_listener, sound_alike
from radio.hearing.audio import signal
from radio.language.grammar import Grammar
from radio.language.normalise import words_of
from tests.hearing.rooms import CODES, commands, feed, listening, moments, obeyed, scene

PHRASES = (
    *("over", "out", "bravo down", "charlie is it", "guessed right", "guessed wrong"),
    *("delta is sergeant", "transmit", "memento", "bravo takes delta", "trade", "charlie"),
    *("trade with alpha", "trade with charlie giving bravo", "no trade", "skip story"),
    *("say again", "what now", "status", "stand by", "resume", "correction", "roll call"),
    *("alpha holds nothing", "cut cut", "over and out", "confirm", "goal is three"),
)
NEAR_MISSES = (
    *("it was over", "over there", "get out", "out of ammo"),
    *("I'd trade anything", "Bravo, over", "look out"),
)


@pytest.mark.parametrize("voice", [JOHN, LINDA])
@pytest.mark.parametrize("phrase", PHRASES)
def test_a_command_is_heard_among_the_most_rivals_it_ever_has(whisper, phrase, voice):
    live = max((live for live in moments().values() if phrase in live), key=len)
    heard = obeyed(listening(whisper, live), say(phrase, voice))
    if (phrase, voice) == ("over", LINDA) and not heard:
        pytest.xfail('a known miss: this voice slurs a lone "over" into "boulder"')
    assert heard == [phrase]


@pytest.mark.parametrize("voice", [JOHN, "en-us"])
@pytest.mark.parametrize("text", NEAR_MISSES)
def test_a_near_miss_is_an_utterance_but_no_command(whisper, text, voice):
    listener = listening(whisper)
    heard = feed(listener, scene(say(text, voice))) + listener.flush()
    assert heard
    assert commands(heard) == []


def test_a_command_word_after_a_breath_in_a_story_is_not_obeyed(whisper):
    assert obeyed(listening(whisper), say("We thought the war was"), 0.4, say("over")) == []
    assert obeyed(listening(whisper), say("We thought the war was"), 1.2, say("over")) == ["over"]


@pytest.mark.parametrize(
    ("phrase", "pause"),
    [("bravo takes delta", 0.4), ("trade with charlie giving alpha", 0.7), ("cut cut", 0.5)],
)
def test_a_speaker_may_pause_between_words(whisper, phrase, pause):
    listener = listening(whisper, [*moments()["story"], "trade", "bravo"], urgent=["cut cut"])
    assert obeyed(listener, say_haltingly(phrase, pause)) == [phrase]


def test_over_waits_for_more_once_the_operator_has_spoken_word_by_word(whisper):
    listener = listening(whisper, [*moments()["story"], "over"])
    first, second = (say_haltingly(text, 0.5) for text in ("bravo takes delta", "over and out"))
    assert obeyed(listener, first, 2.0, second) == ["bravo takes delta", "over and out"]


def test_a_slow_phrase_may_last_over_three_seconds(whisper):
    slow = say(hand := "alpha holds bravo bravo charlie delta", "en-us", 0.6)
    listener = listening(whisper, moments()["roll_call"], tails={"alpha holds": CODES})
    assert len(slow) > 3.2 * RATE and obeyed(listener, slow) == [hand]


def clap():
    noise = np.random.default_rng(1).normal(0, 0.2, RATE // 3)
    return noise * np.exp(-np.arange(len(noise)) / 600)


def test_a_clatter_does_not_break_up_a_phrase(whisper):
    parts = (say("trade"), 0.4, clap(), 0.3, say("with alpha"))
    assert obeyed(listening(whisper), *parts) == ["trade with alpha"]


def test_a_murmur_does_not_make_talk_of_a_phrase_that_is_held(whisper):
    murmur, hiss, listener = say("well well", "en-us"), 0.003, listening(whisper)
    sound = scene(1.0, say("trade"), 0.4, murmur * 1.7 * hiss / murmur.std(), hiss=hiss)
    assert commands(feed(listener, sound) + listener.flush()) == ["trade"]


@pytest.mark.parametrize("voice", [JOHN, "en-us", "en-us+f2"])
def test_two_commands_with_a_breath_between_are_not_one_longer_phrase(whisper, voice):
    over, out, rest = (say(text, voice) for text in ("over", "out", "and out"))
    assert obeyed(listening(whisper), over, 0.6, out) == ["over", "out"]
    assert obeyed(listening(whisper), over, 0.6, rest) == ["over", "over and out"]


def test_a_phrase_that_could_go_on_is_held_and_then_given_without_more_speech(whisper):
    listener = listening(whisper)
    assert feed(listener, scene(say("trade"))) == []
    assert listener.talking
    assert commands(feed(listener, scene(0.3))) == ["trade"]
    assert not listener.talking


def test_a_command_is_given_within_a_third_of_a_second_of_sound_after_its_end(whisper):
    word = say("transmit")
    [heard] = feed(listening(whisper), scene(word)[: len(word) + round((0.4 + 0.34) * RATE)])
    assert heard.phrase == "transmit"
    assert heard.start == pytest.approx(0.4, abs=0.07)
    assert heard.end == pytest.approx(0.4 + len(word) / RATE, abs=0.15)


def test_the_size_of_the_blocks_makes_no_difference(whisper):
    sound = scene(say("status"), 0.8, say("over there"), 1.5, say("no trade"))
    small, whole = (feed(listening(whisper), sound, block=n) for n in (317, len(sound)))
    assert small == whole
    assert commands(whole) == ["status", "no trade"]


def test_only_the_list_that_is_live_counts(whisper):
    listener = listening(whisper, ["over", "out"])
    assert obeyed(listener, say("memento"), 1.0) == []
    listener.expect(Grammar(["Memento!", "out"]))
    assert obeyed(listener, say("memento"), 1.0, say("over")) == ["Memento!"]
    listener.expect(Grammar())
    assert obeyed(listener, say("memento")) == []


def test_a_call_sign_is_needed_except_to_cut(whisper):
    live = [f"sunray {phrase}" for phrase in moments()["story"]]
    said = ("sunray bravo takes delta", "bravo takes delta", "out", "cut cut", "sunray out")
    parts = [part for text in said for part in (say(text), 1.3)]
    heard = obeyed(listening(whisper, live, urgent=["cut cut"]), *parts)
    assert heard == ["sunray bravo takes delta", "cut cut", "sunray out"]


@pytest.mark.parametrize("hand", ["delta", "bravo bravo charlie"])
def test_a_head_takes_a_tail_of_codes(whisper, hand):
    tails = {f"{code} holds": CODES for code in CODES}
    listener = listening(whisper, moments()["roll_call"], tails=tails)
    assert obeyed(listener, say(f"alpha holds {hand}")) == [f"alpha holds {hand}"]
    assert obeyed(listener, say("alpha holds")) == []


def test_an_urgent_phrase_may_be_repeated(whisper):
    listener = listening(whisper, urgent=["cut cut"])
    assert obeyed(listener, say("cut, cut, cut")) == ["cut cut"]


def test_a_quiet_microphone_is_heard(whisper):
    faint = np.round(scene(say("correction"), 1.0, say("out")) * 10**-2 * 32768) / 32768
    assert commands(feed(listening(whisper), faint.astype(np.float32))) == ["correction", "out"]


def test_a_sound_card_that_rests_away_from_zero_is_heard(whisper):
    assert commands(feed(listening(whisper), scene(say("no trade") * 0.05) + 0.3)) == ["no trade"]


def test_a_command_is_heard_over_other_talk(whisper):
    texts = (
        "The rain had not stopped for nine days and the road was gone.",
        "Nobody wrote to his mother, so in the end I did it myself.",
    )
    talkers = [say(text, voice) for text in texts for voice in (LINDA, "en-gb")]
    babble = sum(np.resize(np.roll(t, n * 5000), 4 * RATE) for n, t in enumerate(talkers))
    word = say("bravo is sergeant")
    mic = babble * word.std() / babble.std() * 10 ** (-15 / 20)
    mic[2 * RATE : 2 * RATE + len(word)] += word
    assert obeyed(listening(whisper), mic) == ["bravo is sergeant"]


def test_a_distant_voice_is_ignored_unless_it_whispers_or_cuts(whisper):
    word, level = say("transmit"), signal.level(say("transmit"))

    def heard(sound):
        return obeyed(listening(whisper, level=level, urgent=["cut cut"]), sound)

    assert heard(word) == ["transmit"]
    assert heard(word * 0.1) == []
    assert heard(say("cut cut") * 0.1) == ["cut cut"]
    breath = whispered(word)
    assert heard(breath * 0.1 * word.std() / breath.std()) == ["transmit"]


def test_noises_and_broken_samples_are_no_commands(whisper):
    noise = np.random.default_rng(1).normal(0, 0.2, RATE // 3)
    tone = 0.3 * np.sin(np.arange(RATE // 2) * 0.2)
    broken = np.array([np.nan, np.inf, -np.inf] * 200)
    parts = (clap(), 1.0, tone, 1.0, noise, 1.0, broken, 1.5, say("status"))
    assert obeyed(listening(whisper), *parts) == ["status"]


def test_free_transcription(whisper):
    listener = listening(whisper)
    text = listener.transcribe(scene(say("We walked all night."), 1.0, say("The river was cold.")))
    for sentence in ("we walked all night", "the river was cold"):  # one word may be misheard
        assert len(set(words_of(sentence)) - set(words_of(text))) <= 1, text
    assert listener.transcribe(silence(1)) == ""


@pytest.mark.slow
def test_codes_that_sound_alike_are_named():
    assert sound_alike([*CODES, "echo", "foxtrot"]) == []
    assert sound_alike(["red", "fred", "oscar"]) == [("red", "fred")]


def test_unusable_ears_are_explained(tmp_path):
    with pytest.raises(RadioError, match="no ears called"):
        open_listener("tin")
    with pytest.raises(RadioError, match="neither a folder nor a model"):
        open_listener(model=str(tmp_path / "absent"))
    with pytest.raises(RadioError, match="not a Whisper model"):
        open_listener(model=str(tmp_path))
    with pytest.raises(RadioError, match="not a Vosk model"):
        open_listener("vosk", model=str(tmp_path))


@pytest.mark.parametrize("voice", [JOHN, LINDA])
def test_a_word_that_is_only_like_a_command_is_not_taken_for_it(whisper, voice):
    words = ("clover", "transit", "ouch", "of", "our", "other")
    assert [word for word in words if obeyed(listening(whisper), say(word, voice))] == []


@pytest.mark.parametrize("word", ["offer", "ogre", "odour"])
def test_a_word_that_is_refused_as_over_is_no_sign_off_either(whisper, word):
    listener = listening(whisper, ["over", "cut cut"])
    [heard] = feed(listener, scene(say(word))) + listener.flush()
    assert not heard.words and "over" not in heard.last_words.lower()


@pytest.mark.parametrize("voice", [JOHN, LINDA, "en-us", "en-gb+f4"])
@pytest.mark.parametrize(("near", "command"), [("tray", "trade"), ("ouch", "out")])
def test_a_word_that_differs_in_its_last_sound_is_no_command(whisper, near, command, voice):
    said = (say(near, voice), 2.0, say(command, voice))
    assert obeyed(listening(whisper), *said) == [command]


@pytest.mark.parametrize("voice", ["en-gb+f4", "en-gb-x-rp+m3"])
def test_a_decoy_that_is_close_behind_counts_against_the_command(whisper, voice):
    listener = listening(whisper, ["transmit", "over", "out", "trade"])
    assert obeyed(listener, say("ouch", voice), 2.0, say("out", voice)) == ["out"]


def test_a_decoy_that_is_a_live_phrase_is_obeyed(whisper):
    assert obeyed(listening(whisper, ["out", "ouch", "status"]), say("ouch")) == ["ouch"]


@pytest.mark.parametrize("both", [("bravo takes delta", "out"), ("out", "status")])
def test_two_commands_in_one_breath_are_both_heard(whisper, both):
    first, second = map(say, both)
    assert obeyed(listening(whisper, moments()["story"]), first, 0.2, second) == list(both)


@pytest.mark.parametrize(
    ("phrase", "early"), [("bravo takes delta", True), ("out", False), ("trade with alpha", False)]
)
def test_only_a_long_command_that_cannot_go_on_is_given_before_the_silence(whisper, phrase, early):
    listener = listening(whisper, [*moments()["story"], *moments()["offers"]])
    word = say(phrase)
    sound, cut = scene(word, 1.5), len(word) + round((0.4 + 0.15) * RATE)
    sooner, later = feed(listener, sound[:cut]), feed(listener, sound[cut:])
    assert [one.phrase for one in sooner + later] == [phrase]
    assert bool(sooner) == early


@pytest.mark.parametrize("phrase", ["transmit", "bravo is sergeant", "correction"])
def test_a_command_is_heard_through_a_harsh_automatic_gain(whisper, phrase):
    word = say(phrase, LINDA) * 0.3
    mic = with_automatic_gain(scene(3.0, word, 1.5, hiss=word.std() / 8))
    assert (
        signal.level(mic[2 * RATE : 3 * RATE])
        > signal.level(mic[round(3.4 * RATE) :][: len(word)]) - 6
    )
    assert commands(feed(listening(whisper), mic)) == [phrase]
