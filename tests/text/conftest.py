"""Stories read from each kind of file that one can be written in."""

import textwrap

import pytest

from radio.packs import load_pack
from radio.text.pronunciation import Pronunciation


@pytest.fixture(params=["txt", "md", "yaml"])
def story(request, tmp_path):
    def write_and_read(text, language="en"):
        settings = f"language: {language}\nbuilt_in_stories: no\n"
        if request.param == "yaml":
            settings += f"stories:\n- id: a\n  text: |2\n{textwrap.indent(text, '    ')}"
        else:
            (tmp_path / f"a.{request.param}").write_text(text, "utf-8")
        (tmp_path / "pack.yaml").write_text(settings, "utf-8")
        return load_pack(tmp_path).stories["a"]

    return write_and_read


@pytest.fixture
def spoken(story):
    return lambda text: Pronunciation({}).told(story(text).text)


@pytest.fixture
def markdown(tmp_path):
    def write_and_read(text):
        (tmp_path / "a.md").write_text(text, "utf-8")
        return Pronunciation({}).told(load_pack(tmp_path).stories["a"].text)

    return write_and_read
