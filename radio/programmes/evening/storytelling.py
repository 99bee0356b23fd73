"""Holds a table's requests for stories against the pack, of which the rules know nothing."""

from dataclasses import replace

from radio.game import Audience, Command, Refusal, State
from radio.journal.saved import Saved
from radio.packs import Pack
from radio.packs.draw import barred, tells_the_ending, thread
from radio.packs.themes import on_themes
from radio.session.lines import Line
from radio.session.script import Script


def checked(command: Command, saved: Saved, pack: Pack) -> Command:
    """The command as it is to be entered. Raises Refusal for a story that may not be told."""
    state = saved.game.state
    left_out = {*pack.left_out, *barred(pack, state, saved.cut)}
    if command.verb == "tell" and command.subject in left_out:
        raise Refusal("story_barred")
    if command.verb == "avoid" and "skip_story" in saved.game.live():
        return replace(command, skips=state.told[-1] in on_themes(pack, [command.subject]))
    return command


def gist(saved: Saved, script: Script, to: Audience) -> list[Line]:
    state = saved.game.state
    story = script.pack.stories.get(state.heard[-1])
    if story is None or story.id in barred(script.pack, state, saved.cut):
        raise Refusal("nothing_to_sum_up")
    return [replace(line, to=to) for line in script.gist(story)]


def loss_of_the_thread(before: State, saved: Saved, script: Script) -> list[Line]:
    """What the operator is told if his last command has taken the thread out of the game."""
    pack, state = script.pack, saved.game.state
    # A stop has barred its story already, but he is told only when he skips it.
    had = thread(pack, before.told, before.heard, barred(pack, before, ()))
    if not had or thread(pack, state.told, state.heard, barred(pack, state, saved.cut)):
        return []
    is_told = tells_the_ending(pack, state.heard, saved.cut, state.avoided)
    return [script.line("thread_ends" if is_told else "thread_ends_untold")]
