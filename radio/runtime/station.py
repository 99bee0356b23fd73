"""Opens the devices and models that the flags and settings ask for, and runs programmes."""

import gc
import logging
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import asdict, replace
from typing import TYPE_CHECKING, Self

from radio import screen_words, settings
from radio.errors import RadioError
from radio.heard import Heard
from radio.journal import Journal
from radio.packs import Pack
from radio.runtime.config import Config
from radio.runtime.display import Screen
from radio.runtime.keyboard import Keyboard, Pipe, open_keyboard
from radio.runtime.listening import Ears
from radio.runtime.loop import Loop
from radio.runtime.saved_voices import Keeper
from radio.runtime.workers import Workers
from radio.screen_words import _
from radio.session.actions import Note
from radio.session.events import Begin, DeviceChanged, Event, Written
from radio.session.lines import Equipment
from radio.session.output import Knobs
from radio.session.programme import Programme
from radio.session.session import Session
from radio.settings import Settings
from radio.sound import Rig, Wiring, keep_awake, open_rig
from radio.sound.devices import Kind
from radio.sound.finder import DeviceFinder
from radio.speaking.profiles import findable, load_profile

if TYPE_CHECKING:
    from radio.speaking.renderer import Renderer


class Station:
    """Opens the devices and then the models, so that a wrong name fails before a download."""

    def __init__(
        self,
        config: Config,
        screen: Screen,
        devices: Mapping[str, str] | None = None,
        stand_in: Callable[[Wiring], Rig] | None = None,
    ) -> None:
        """Prepare a station. `devices` are those of a resumed game, and override the settings.

        A `stand_in` opens a rig that is its own operator, so no keyboard is read.
        """
        self.config, self.screen = config, screen
        self.renderer: Renderer | None = None
        self.voice = ""  # the profile, once a pack has been loaded
        self.could_sound_better = False  # the storyteller would speak, had it been rendered
        self.ears: Ears | None = None
        self.keeper: Keeper | None = None  # saves the voices that a game learns
        self.keyboard = Keyboard()
        self._troubles: list[str] = []  # keys of lines that are still to be spoken
        self._lost: list[DeviceChanged] = []  # devices lost during the last programme
        self._stand_in, self._game_devices = stand_in, devices or {}
        self._stack, self._devices, self._voice = ExitStack(), ExitStack(), ExitStack()
        self._pack: Pack | None = None
        self._elapsed = 0.0  # seconds spent on rigs that have been closed

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            stack.enter_context(self._voice)
            stack.enter_context(self._devices)
            try:
                self.settings = settings.load()
            except RadioError as error:  # no reason to lose the evening
                self.note(_("Doing without the saved settings: {error}", error=error))
                self.settings = Settings()
            self._open(self._wiring())
            if not (self.rig.room or self.wiring.mute):
                self.note(
                    _(
                        "There is no sound card, so the lines are captions; "
                        "type each command and press Enter."
                    )
                )
            elif self.wiring.use_mic and not self.rig.has_mic:
                self.note(_("There is no microphone; type each command and press Enter."))
            if self.rig.realtime and (self.rig.room or self.rig.has_mic):
                stack.enter_context(keep_awake())
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *error: object) -> None:
        if self.rig.underruns:
            logging.getLogger(__name__).warning("Underruns: %d", self.rig.underruns)
        self._stack.close()

    @property
    def now(self) -> float:
        return self._elapsed + self.rig.now

    @property
    def equipment(self) -> Equipment:
        config, rig = self.config, self.rig
        return Equipment(
            audible=bool(rig.room),
            headset=self.wiring.headset is not None or config.prompter,
            prompter=config.prompter,
            mic=self.ears is not None,
            realtime=rig.realtime,
            piped=isinstance(self.keyboard, Pipe) and (config.typed or self.ears is None),
            call_sign=config.call_sign,
            push_to_talk=config.push_to_talk,
            language=self._pack.language if self._pack else Equipment.language,
        )

    def note(self, text: str) -> None:
        self.screen.show(Note(text))

    def load(self, pack: Pack, games_voice: str = "") -> None:
        """Load the voice and the ears for this pack, unless those that are open will do.

        The voice is chosen once, unless a game that is taken up has one of its own.
        """
        loaded, self._pack, voice = self._pack, pack, self.voice
        screen_words.use(pack.screen)
        if not loaded or games_voice or loaded.language != pack.language:
            self.voice = self._choose_voice(pack, games_voice)
        reading = pack.pronounce, pack.language, self.voice
        if not loaded or (loaded.pronounce, loaded.language, voice) != reading:
            self._voice.close()
            if self.rig.room:
                from radio.speaking.renderer import open_renderer

                renderer = open_renderer(self.voice, pack.pronounce, pack.language)
                self.renderer = self._voice.enter_context(renderer)
        if self.rig.has_mic and (not loaded or loaded.language != pack.language):
            self.ears = self._open_ears(pack)

    def run(
        self,
        programme: Programme,
        journal: Journal | None = None,
        knobs: Knobs | None = None,
        troubles: Sequence[str] = (),
    ) -> None:
        """Run a programme until it has finished, or nothing more can be heard or typed."""
        self.load(programme.script.pack)
        config, rig, journal = self.config, self.rig, journal or Journal(None)
        if type(self.keyboard) is Keyboard and not self._stand_in:
            self.keyboard = Keyboard() if config.listen and not config.typed else open_keyboard()
            self._stack.callback(self.keyboard.close)
        first: list[Event] = [Begin(), Written(0, journal.failure), *self._lost]
        if rig.realtime and rig.has_mic and not config.listen:
            # What was said while the models loaded is stale; what became of the devices is not.
            first += [DeviceChanged(one.device, one.what) for one in rig.tick().notices]
        troubles, self._troubles = [*troubles, *self._troubles], []
        session = Session(programme, self.equipment, knobs or Knobs(), troubles)
        with ExitStack() as stack:
            workers = stack.enter_context(closing(Workers(journal)))
            if rig.realtime:
                # A collection stops every thread, and one that searched all that has been loaded
                # would hold up a cue or a stop.
                gc.freeze()
                stack.callback(gc.unfreeze)
            Loop(self, session, programme.script.book, workers).run(first)
        self._lost = session.lost

    def transcribe(self, talk: Sequence[Heard], likely: str = "", last: float = 0.0) -> str:
        return self.ears.transcribe(talk, likely, last) if self.ears else ""

    def rewire(self, room: str | None, headset: str | None) -> str:
        """Change the outputs. If that fails, keep the old ones and return the reason."""
        before, self._elapsed = self.wiring, self.now
        if self.ears:
            self.ears.restart()
        try:
            self._open(replace(before, room=room, headset=headset))
        except RadioError as error:
            self._open(before)
            return str(error)
        return ""

    def _choose_voice(self, pack: Pack, games_voice: str) -> str:
        """The voice that was asked for, or else a remembered one that is still there."""
        if self.config.voice:
            return findable(self.config.voice)  # a wrong name is wrong even with no sound
        for voice, is_games in ((games_voice, True), (self.settings.voice, False)):
            try:
                if voice and (voice == games_voice or load_profile(voice).speaks(pack.language)):
                    return findable(voice)
            except RadioError as error:
                if is_games:
                    self.note(_("Doing without the voice that this game had: {error}", error=error))
                else:
                    self.note(
                        _("Doing without the voice that `radio check` saved: {error}", error=error)
                    )
        if not self.rig.room:
            return ""
        from radio.runtime.default_voice import default_voice, storyteller_for

        voice = default_voice(pack)
        self.could_sound_better = storyteller_for(pack) not in ("", voice)
        return voice

    def _open(self, wiring: Wiring) -> None:
        self._devices.close()
        self.wiring = wiring
        self.rig = self._devices.enter_context((self._stand_in or open_rig)(wiring))

    def _wiring(self) -> Wiring:
        """Choose the devices from the flags, or else the remembered ones that are plugged in."""
        config, finder = self.config, DeviceFinder()
        saved = asdict(self.settings) | dict(self._game_devices)

        def present(name: str | None, kind: Kind) -> str | None:
            try:
                return name if name and finder.find(name, kind) else None
            except RadioError:
                self.note(
                    _(
                        '"{name}" is not plugged in, so I am doing without it; '
                        "plug it in and start again, or run `radio check`.",
                        name=name,
                    )
                )
                return None

        mic, room, headset = config.mic, config.room, config.headset
        use_mic = (not config.typed or mic is not None) and not self._stand_in
        if use_mic and not (config.listen or mic):
            mic = present(saved["mic"], "input")
        if not (config.mute or config.record):
            room = room or present(saved["room"], "output")
            if saved["headset"] not in (None, "", room) and not (headset or config.no_headset):
                headset = self._trusted(present(saved["headset"], "output"), finder)
                if headset is None:
                    self._troubles.append("trouble_no_headset")
        elif config.mute and config.record:
            self.note(_("With --mute there is nothing to record."))
        if (config.prompter or config.story_cues) and headset is None and not config.mute:
            flag = "--prompter" if config.prompter else "--story-cues"
            raise RadioError(
                _(
                    "{flag} speaks in your headset; "
                    "name it with --headset, or find it with `radio check`.",
                    flag=flag,
                )
            )
        return Wiring(
            mic,
            room,
            headset,
            listen=config.listen,
            record=config.record,
            mute=config.mute,
            use_mic=use_mic,
        )

    def _trusted(self, headset: str | None, finder: DeviceFinder) -> str | None:
        """The remembered headset, unless the room might hear it."""
        if not (headset and (endpoint := finder.find(headset, "output"))):
            return None
        risk = finder.risk(endpoint)
        if not risk and finder.has_twin(endpoint):
            risk = _(
                '"{headset}" and another output are of one make, and may have changed places; '
                "say at the set-up that you have a headset, or name it with --headset.",
                headset=headset,
            )
        if risk:
            self.note(_("Doing without the headset: {risk}", risk=risk))
            return None
        return headset

    def _level(self) -> float | None:
        """The operator's saved level, if it was measured on the microphone that is open."""
        mic = self.rig.mic_name
        self.settings = saved = settings.migrated(self.settings, mic)
        same = self.config.listen or (saved.mic and saved.mic in (mic, self.wiring.mic))
        return saved.level if same else None

    def _open_ears(self, pack: Pack) -> Ears | None:
        from radio.hearing import EARS, open_listener

        config, saved, level = self.config, self.settings, self._level()
        asked = (config.ears or "whisper", config.ears_model)
        remembered = saved.ears and config.ears in (None, saved.ears) and not config.ears_model
        first = (saved.ears or "whisper", saved.ears_model) if remembered else asked
        for ears, model in dict.fromkeys([first, asked]):
            try:
                listener = open_listener(ears, model=model, language=pack.language, level=level)
                return Ears(listener, (ears, model or EARS[ears]))
            except RadioError as error:
                needed = config.listen or config.ears or config.ears_model or self._stand_in
                if needed and (ears, model) == asked:
                    raise
                self.note(str(error))
        self._troubles.append("trouble_ears")
        return None
