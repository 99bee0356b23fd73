"""eSpeak's pronunciation, in the notation that Kokoro was trained on."""

import pytest

from radio.packs import load_pack
from radio.speaking.engines.kokoro_phonemes import Phonemiser

SHARED = "AIWYbdfhijklmnpstuvwzðŋɐɑɔəɛɜɡɪɹʃʊʌʒʤʧˈˌθᵊ ,.;:!?…"
ALPHABETS = {"am_fenrir": SHARED + "OæTᵻ", "bm_george": SHARED + "Qaɒː"}


@pytest.mark.parametrize(
    ("word", "american", "british"),
    [
        ("Over!", "ˈOvəɹ!", "ˈQvə!"),
        ("out", "ˈWt", "ˈWt"),
        ("church", "ʧˈɜɹʧ", "ʧˈɜːʧ"),
        ("bottle", "bˈɑTᵊl", "bˈɒtᵊl"),
        ("button", "bˈʌtᵊn", "bˈʌtᵊn"),
        ("once", "wˈʌns", "wˈʌns"),
        ("there", "ðˈɛɹ", "ðˈɛː"),
        ("happy", "hˈæpi", "hˈapi"),
        ("for a coin", "fɔɹ ɐ kˈYn", "fɔɹ ɐ kˈYn"),
        ("I am here", "ˌI æm hˈɪɹ", "ˌI am hˈɪə"),
        ("I'll try my idea", "ˌIl tɹˈI mI Idˈiə", "ˌIl tɹˈI mI Idˈɪə"),
        ("Boy... day, night", "bˈY… dˈA, nˈIt", "bˈY… dˈA, nˈIt"),
    ],
)
def test_a_word_is_spelt_in_the_speakers_accent(word, american, british):
    spelt = [Phonemiser().phonemes(word, speaker) for speaker in ALPHABETS]
    assert spelt == [american, british]


@pytest.mark.parametrize("speaker", ALPHABETS)
def test_the_stories_need_no_letter_that_the_accent_was_not_trained_on(speaker):
    text = " ".join(story.text for story in load_pack().repertoire)
    assert set(Phonemiser().phonemes(text, speaker)) - set(ALPHABETS[speaker]) == set()
