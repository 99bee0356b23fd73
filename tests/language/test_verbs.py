from radio.language.verbs import VERBS, Trait
from radio.packs import load_pack


def test_the_table_has_a_row_for_each_command_of_the_pack_and_no_other():
    assert set(VERBS) == set(load_pack().commands)


def test_every_trait_belongs_to_some_verb():
    assert [trait for trait in Trait if not list(trait)] == []
