"""Runs the questions before a new game, and does with the devices what the answers ask."""

from dataclasses import replace

from radio import settings
from radio.errors import RadioError
from radio.game import Table
from radio.mode import Mode
from radio.packs import Pack
from radio.programmes.set_up.asking import set_up_script
from radio.programmes.set_up.dialogue import Plan, SetUpQuestions
from radio.runtime import saved_voices
from radio.runtime.station import Station
from radio.session.output import Knobs
from radio.sound import list_devices


def ask(
    station: Station,
    pack: Pack,
    wanted: Table,
    kit: Table | None,
    mode: Mode,
    troubles: list[str],
    prepared: Plan | None,
) -> Plan | None:
    """Gives the plan, or None if he left. Adds to `troubles` what the game should say first.

    `kit` is the table of the kit that was printed last. In a stopped `mode` the questions wait.
    """
    station.load(pack)
    config = station.config
    speaker = bool(station.rig.room) and not config.record
    checked = station.settings.level is not None or saved_voices.operator_path().exists()
    his_flags = config.prompter or config.story_cues or config.push_to_talk or wanted.open_deck
    questions = SetUpQuestions(
        pack,
        wanted if wanted.no_operator else kit,
        operator=not his_flags,
        prepared=prepared,
        headset=speaker
        and not any((config.headset, config.no_headset, config.prompter, config.story_cues)),
        check=bool(station.ears) and not (checked or config.push_to_talk),
        call_sign=config.call_sign,
        transcribe=station.transcribe,
    )
    station.run(questions, knobs=Knobs(mode))
    if not questions.finished:
        return None
    plan, wiring = questions.plan, station.wiring
    plan = replace(
        plan, table=replace(plan.table, open_deck=plan.table.open_deck or wanted.open_deck)
    )
    if plan.headset is False and wiring.headset:
        station.rewire(wiring.room, None)
        station.config = replace(config, no_headset=True)
    seeking = bool(plan.headset and not wiring.headset)
    outputs = [one for one in list_devices() if one.kind == "output"] if seeking else []
    if not any(output.private for output in outputs):
        outputs = []
    if plan.check or len(outputs) > 1:
        from radio.runtime.bench import CheckBench  # a typed game never loads the ears

        script = set_up_script(pack, plan.table.codes, config.call_sign)
        try:
            settings.refuse_newer()
            bench = CheckBench(station, script, plan.table.codes, None)
            bench.run_short(outputs if len(outputs) > 1 else [], ears=plan.check)
        except RadioError as error:  # no reason to lose the evening
            station.note(str(error))
    if seeking and not station.wiring.headset:
        troubles.append("set_up_no_headset")
    return plan
