"""What goes wrong in an Italian evening is explained in Italian."""

import ast
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

import radio as program
from radio import screen_words
from radio.packs.screen import built_in_screen
from radio.page.server import serving
from radio.prepared import choices
from radio.speaking.engines.table import ENGINES
from tests.running import play, radio

SOURCE = Path(program.__file__).parent
ERRORS = {"RadioError", "explained", "Unreadable", "BadRecording", "DeviceError", "EngineFailed"}
IN_ENGLISH = (
    # Only `radio hear`, `radio models` and `radio stories` come here.
    "cli/export.py",
    "cli/hear.py",
    "cli/models.py",
    "cli/take_folders.py",
    # These speak to a pack's author.
    "packs/load.py",
    "packs/starter.py",
    "packs/translation.py",
    # These refuse a model that was chosen by hand.
    "hearing/engines/",
)
FOR_PROGRAMMERS = {"The voice has been closed."}
TYPED = ("--typed", "--mute")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("play", "--fallen", 9), "Si gioca con un numero di Caduti da 3 a 6, non con 9."),
        (("play", "--mute", "--listen", "x.wav"), "x.wav (il file o la cartella non esiste);"),
        (("print", "--output", "kit.txt"), "Il kit è un PDF;"),
        (("practice", "--avoid", "draghi", *TYPED), "bambini"),
        (("render", "--voice", "nessuno"), "Nessuna voce si chiama nessuno;"),
    ],
)
def test_a_wrong_flag_is_explained_in_the_language_given(arguments, said):
    run = radio(*arguments, "--language", "it")
    assert run.status == 1 and said in run.err


def test_the_prepared_language_serves_even_a_command_that_opens_no_pack():
    choices.save(choices.Choices(language="it"))
    assert radio("log").out == "Non è stata ancora giocata nessuna partita.\n"
    assert radio("check", "--forget").out == "La tua voce non era salvata qui.\n"
    assert "The game takes" in radio("play", "--fallen", 9, "--language", "en").err


def test_a_damaged_file_is_explained_with_its_cause(radio_home):
    (radio_home / "kits.json").write_text("{")
    assert "è danneggiato (non è JSON valido alla riga 1)" in radio("print", "--language", "it").err
    (radio_home / "settings.json").write_text("{}")
    said = radio("play", "--language", "it", *TYPED).out
    assert "Faccio a meno delle impostazioni salvate: In " in said and "manca la versione" in said


def test_the_list_of_games_keeps_its_json_in_english(radio_home):
    play("", "--language", "it")
    choices.save(choices.Choices(language="it"))
    next(radio_home.rglob("*.jsonl")).write_text("?\n")
    assert "non si legge" in radio("log").out and "is damaged" in radio("log", "--json").out


def test_the_page_refuses_in_the_language_that_it_is_in():
    with serving() as page:

        def choose(control, value):
            form = f"control={control}&value={value}".encode()
            try:
                build_opener(ProxyHandler({})).open(f"{page.address}choose", form).close()
            except HTTPError as refusal:
                with refusal:
                    return refusal.read().decode()

        choose("language", "it")
        assert choose("fallen", 9) == "Si gioca con un numero di soldati da 3 a 6, non con 9."
        choose("language", "en")
        assert choose("fallen", 9) == "The game takes 3 to 6 soldiers, not 9."


def test_a_text_in_a_table_is_translated_when_it_is_used():
    with screen_words.using(built_in_screen("it")):
        assert ENGINES["pyttsx3"].title() == "la voce del computer"


def bare_texts(node):
    """The literals with words in them that do not pass through `_`."""
    if isinstance(node, ast.Constant):
        return [node.value] if any(map(str.isalpha, str(node.value))) else []
    if isinstance(node, ast.Call | ast.Compare | ast.Subscript):  # these hold no message
        return []
    return [text for child in ast.iter_child_nodes(node) for text in bare_texts(child)]


def untranslated_errors(source):
    return [
        text
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
        if node.func.id in ERRORS or node.func.id.startswith("Newer")
        for argument in (*node.args, *node.keywords)
        for text in bare_texts(argument)
        if text not in FOR_PROGRAMMERS
    ]


def test_no_error_is_raised_in_bare_english():
    assert untranslated_errors('explained(f"Cannot save {a}", _("mend it"))') == ["Cannot save "]
    bare = {
        name: texts
        for file in SOURCE.rglob("*.py")
        if not (name := file.relative_to(SOURCE).as_posix()).startswith(IN_ENGLISH)
        if (texts := untranslated_errors(file.read_text("utf-8")))
    }
    assert bare == {}, "pass each through `_`, and translate it in screen.po"
