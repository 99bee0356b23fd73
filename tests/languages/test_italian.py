"""An Italian evening, as it is chosen, remembered, printed and spoken."""

import json

import pytest
from pypdf import PdfReader

from harness.desk import Desk
from harness.synthetic import say, silence
from radio import models, settings
from radio.errors import RadioError
from radio.journal import shelf
from radio.journal.replay import read
from radio.kit.printed import printed_kits
from radio.language.answers.tokens import Tag, Tokeniser, tags
from radio.packs.load import built_in_pack
from radio.prepared import choices, own_pack
from radio.runtime.default_voice import default_voice, saved_voice
from radio.speaking.profiles import load_profile
from radio.text.sentences import prompts
from tests.running import events, play, radio, write_wav

PACK = built_in_pack("it")
IN_PLAY = ("--language", "it", "--from", "reception")


def test_the_language_is_remembered_by_name_and_the_log_is_in_it():
    play("trasmetti, bravo prende eco", *IN_PLAY, "--fallen", 5, "--avoid", "bambini")
    game = play("chiudo")
    assert game.state["hands"]["bravo"] == ["eco"] and "alfa" in game.state["hands"]
    assert (read(shelf.current()).options.pack, read(shelf.current()).options.avoid) == (
        *("@it", ("children",)),
    )
    assert "Rumore bianco" in (log := radio("log", 1).out) and "1 Trasmissione in" in log


def test_a_kit_is_printed_again_in_its_language_and_another_language_has_its_own(tmp_path):
    def kit(*flags):
        assert radio("print", "--output", tmp_path / "kit.pdf", *flags).status == 0
        return " ".join(PdfReader(tmp_path / "kit.pdf").pages[0].extract_text().split())

    kit("--fallen", 3, "--minutes", 60)
    assert "--minutes 60 --language it" in kit("--language", "it", "--minutes", 60)
    assert "Bravo prende un cucchiaio" in PdfReader(tmp_path / "kit.pdf").pages[1].extract_text()
    assert "RUMORE BIANCO" in kit() and printed_kits()[-1] == printed_kits()[-2]
    assert "WHITE NOISE" in kit("--language", "en") and printed_kits()[-1].table.codes[0] == "alpha"


def test_a_pack_of_ones_own_can_add_to_the_italian(tmp_path):
    assert radio("stories", "new", tmp_path, "--language", "it").status == 0
    (tmp_path / "Il fosso.txt").write_text("Uno dei nostri ha scavato 2 km di fosso.")
    listed = radio("stories", "list", "--pack", tmp_path, "--language", "it", "--json").out
    spoken = {one["title"]: one["spoken"] for one in map(json.loads, listed.splitlines())}
    assert "chilometri" in spoken["Il fosso"] and PACK.repertoire[0].title in spoken
    radio("print", "--pack", tmp_path, "--output", kit := tmp_path / "kit.pdf")
    assert "RUMORE BIANCO" in PdfReader(kit).pages[0].extract_text()
    assert "extends: white-noise" in radio("print", "--pack", tmp_path, "--language", "en").err


def test_the_prepared_language_serves_the_other_commands_and_keeps_the_choices():
    english = choices.Choices(players={"alpha": "Ugo"}, without=("a comb",))
    choices.save(english.in_language("it"))
    assert (choices.load().players, choices.load().without) == ({"alfa": "Ugo"}, ("un pettine",))
    assert play("").state["hands"].keys() == {"alfa", "bravo", "charlie", "delta"}
    told = events("practice", "--typed", "--mute", typed="chiudo").of("story")
    assert told[0]["title"] == PACK.stories[told[0]["id"]].title


@pytest.mark.slow
def test_the_lesson_is_given_with_the_italian_codes():
    lesson = ("practice", "rehearse", "--language", "it", "--typed", "--mute")
    run = events(*lesson, typed="passo, passo, delta a terra")
    assert run.of("state")[-1]["expected"] == "chiudo" and "alfa" in run.of("state")[0]["hands"]


def test_an_english_voice_is_not_given_italian_unless_it_is_asked_for():
    settings.save(settings.Settings(voice="operator"))
    assert (saved_voice(PACK), default_voice(PACK)) == ("", "system")
    assert {one.source.model for one in load_profile("system").speaking("it").voices.values()} == {
        "it"
    }


def test_an_elided_article_is_a_word_of_its_own():
    tokens = Tokeniser(PACK.vocabulary).tokens("un'ora e dieci")
    assert Tag.UNKNOWN not in tags(tokens) and Tag.HOURS in tags(tokens)
    assert Desk(words=PACK).type("evita l'ultimo giorno").saved.game.state.avoided


def test_a_prompt_never_ends_on_an_article_or_a_preposition():
    text = "Siamo rimasti tutta la notte nella trincea con il sergente e con il mulo del furiere."
    assert [part.split()[-1] for part in prompts(text, "it")] == ["sergente", "furiere."]


@pytest.fixture
def nicola():
    try:
        models.fetch("kokoro-82m-it")
    except RadioError as error:
        pytest.skip(f"needs the Italian voice, which some mirrors of the hub lack: {error}")
    return "kokoro:im_nicola"


@pytest.mark.slow
def test_an_evening_runs_by_voice_to_the_printed_name(tmp_path, nicola):
    radio("print", "--language", "it", "--goal", 1, "--output", tmp_path / "kit.pdf")
    said = ("Trasmetti", "Cat cat", "Riprendi il gioco", "Memento", "Bravo prende Bravo", "Chiudo")
    takes = [part for one in said for part in (0.5 * say(one, nicola), silence(3))]
    heard = write_wav(tmp_path / "in.wav", silence(1), *takes)
    game = events("play", *IN_PLAY, "--goal", 1, "--mute", "--listen", heard)
    names = [one["text"] for one in game.of("said") if one["line"] == "name"]
    assert (
        names == [f"{printed_kits()[-1].names['bravo']}."] and game.texts("heard")[1] == "cut cut"
    )


@pytest.mark.slow
def test_a_passo_whose_p_sounds_like_a_b_is_heard(tmp_path, nicola):
    heard = write_wav(tmp_path / "in.wav", silence(1), 0.5 * say("Passo.", nicola), silence(3))
    assert events("play", "--language", "it", "--mute", "--listen", heard).state["phase"] == "crawl"


def test_the_language_that_was_last_prepared_or_printed_serves_a_new_game(tmp_path):
    def language(*flags):
        return "it" if "alfa" in play("", "--new", *flags).state["hands"] else "en"

    choices.save(choices.Choices(avoid=("fire",)))
    assert language("--language", "it") == "it" and read(shelf.current()).options.avoid == ("fire",)
    choices.save(choices.load().in_language("it"))
    assert [language("--fallen", 5), language("--language", "en")] == ["it", "en"]
    radio("print", "--output", tmp_path / "kit.pdf")
    choices.path().unlink()
    assert language("--no-operator", "--avoid", "bambini") == "it"
    radio("print", "--seed", 0, "--output", tmp_path / "kit.pdf")
    assert language() == "en"


def test_a_saved_game_keeps_its_language_whatever_is_prepared_or_given():
    play("transmit", "--from", "reception")
    choices.save(choices.Choices(language="it"))
    assert play("out", "--language", "it").texts("heard") == ["out"]
    assert play("transmit").texts("heard") == ["transmit"]


@pytest.mark.parametrize(
    ("first", "then", "opening", "closing"),
    [("en", "it", "transmit", "out"), ("it", "en", "trasmetti", "chiudo")],
)
@pytest.mark.parametrize(
    "codes", [(), ("--codes", "alfa,bravo,charlie"), ("--codes", "red,blue,green")]
)
def test_a_game_with_the_pages_own_story_keeps_its_language_and_so_does_its_log(
    first, then, opening, closing, codes
):
    own_pack.save_story(own_pack.Draft("La gavetta", "Ci ha bollito i calzini."), ())
    choices.save(choices.Choices(language=first))
    play(opening, "--pack", own_pack.folder(), "--from", "reception", *codes)
    log = radio("log", 1).out
    choices.save(choices.load().in_language(then))
    assert radio("log", 1).out == log
    assert play(closing).texts("heard") == [closing]


def test_naming_the_prepared_language_keeps_the_stories_from_the_page():
    own_pack.save_story(own_pack.Draft("La gavetta", "Ci ha bollito i calzini."), ())
    choices.save(choices.Choices(language="it"))
    game = play(
        "passo, chiudo, chiudo, chiudo, passo, trasmetti",
        "--language",
        "it",
        "--tell",
        "la-gavetta",
    )
    assert "la-gavetta" in game.lines()


def test_the_language_may_be_given_before_the_action_of_stories():
    assert PACK.repertoire[0].title in radio("stories", "--language", "it", "list").out


def test_a_cry_to_stop_everything_is_a_safety_stop_and_not_a_break():
    assert Desk(words=PACK).type("trasmetti").forget().type("ferma tutto").heard() == ["cut cut"]
