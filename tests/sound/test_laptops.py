"""Other people's laptops: how Windows and macOS name their devices, and how they fall asleep."""

import sys

import pytest

from harness.pulse import wait_until
from radio.errors import RadioError
from radio.sound import Notice, Wiring, keep_awake, list_devices, open_rig
from radio.sound.finder import DeviceFinder

SPEAKERS = ("laptop", "Speakers (Realtek(R) Audio)", "output")
ARRAY = ("array", "Microphone Array (Realtek(R) Audio)", "input")
STEREO = ("stereo", "Headphones (WH-1000XM3 Stereo)", "output")
HANDS_FREE = ("hands-free", "Headset (WH-1000XM3 Hands-Free AG Audio)", "output")
BOOM = ("boom", HANDS_FREE[1], "input")
USB, USB_2, USB_3 = (f"Speakers ({prefix}USB Audio)" for prefix in ("", "2- ", "3- "))


def jabra(prefix=""):
    return ("jabra", f"Headset Earphone ({prefix}Jabra EVOLVE 20)", "output")


def found(name):
    return DeviceFinder().find(name, "output").device.name


def test_two_devices_with_one_name_are_numbered(laptop):
    laptop.start_with(SPEAKERS, ("first", USB, "output"), ("second", USB, "output"))
    assert [device.name for device in list_devices()] == [SPEAKERS[1], f"{USB} #1", f"{USB} #2"]
    assert len({device.description for device in list_devices()}) == 3
    for name, hardware in ((f"{USB} #2", "second"), (USB, "first")):  # as it was saved unnumbered
        with open_rig(Wiring(room=name)):
            assert laptop.in_use == [hardware]


def test_a_numbered_name_does_not_mean_the_twin_that_is_left(laptop):
    laptop.start_with(SPEAKERS, ("either", USB, "output"))
    for number in (1, 2):
        with pytest.raises(RadioError, match="No output is called"):
            found(f"{USB} #{number}")


@pytest.mark.parametrize(("saved", "now"), [("", "2- "), ("2- ", ""), ("2- ", "13- ")])
def test_a_saved_name_is_found_through_the_prefix_of_another_socket(laptop, saved, now):
    laptop.start_with(SPEAKERS, jabra(now))
    assert found(jabra(saved)[1]) == found("earphone (jabra") == jabra(now)[1]


def test_the_prefix_still_tells_two_of_a_make_apart(laptop):
    laptop.start_with(("a", USB, "output"), ("b", USB_2, "output"))
    assert [found(USB), found(USB_2)] == [USB, USB_2]
    with pytest.raises(RadioError, match="more than one"):
        found(USB_3)


def test_a_headset_that_is_renamed_in_mid_game_comes_back(laptop):
    laptop.start_with(SPEAKERS, jabra())
    with open_rig(Wiring(headset="jabra")) as rig:
        laptop.plug(SPEAKERS)
        wait_until(lambda: Notice("headset", "lost") in rig.tick().notices)
        laptop.plug(jabra("2- "), SPEAKERS)
        wait_until(lambda: Notice("headset", "back") in rig.tick().notices)
        assert laptop.in_use == ["jabra", "laptop"]


@pytest.mark.parametrize(
    ("before", "steps", "back"),
    [
        # The headset is first in `before`, and the loudspeaker second.
        ((USB, USB_2), [[USB_2]], False),
        ((USB, USB_2), [[USB_3]], False),  # either of them
        ((USB, USB_2), [[USB_2], [USB_2, USB_3]], True),
        ((USB, USB), [[USB]], False),
        ((USB, USB), [[USB], [USB, USB]], False),  # in either order
        ((USB, USB), [[USB, USB]], True),  # after a sleep
    ],
)
def test_a_lost_headset_is_never_taken_for_a_loudspeaker_of_its_make(laptop, before, steps, back):
    laptop.start_with(*[("any", name, "output") for name in before])
    headset = DeviceFinder().offered[0]
    for names in steps:
        laptop.plug(*[("any", name, "output") for name in names])
        present = headset.system.present(headset.device, headset.tied_to)
    assert present == back


@pytest.mark.parametrize(
    ("wiring", "in_use"),
    [
        (Wiring(mic="headset", headset="stereo"), ["boom", "hands-free", "laptop"]),
        (Wiring(mic="headset", room="stereo"), ["boom", "hands-free"]),
        (Wiring(mic="array", headset="stereo"), ["array", "laptop", "stereo"]),
        (Wiring(mic="headset", headset="jabra"), ["boom", "jabra", "laptop"]),
        (Wiring(headset="stereo", use_mic=False), ["laptop", "stereo"]),
    ],
)
def test_bluetooth_is_hands_free_only_while_its_own_microphone_is_open(laptop, wiring, in_use):
    laptop.start_with(SPEAKERS, STEREO, HANDS_FREE, jabra(), BOOM, ARRAY)
    with open_rig(wiring):
        assert laptop.in_use == in_use


@pytest.mark.parametrize("mic", ["array", "headset"])
def test_the_two_halves_of_a_bluetooth_set_are_not_a_room_and_a_headset(laptop, mic):
    laptop.start_with(STEREO, HANDS_FREE, BOOM, ARRAY)
    with pytest.raises(RadioError, match="everyone would hear"):
        open_rig(Wiring(mic=mic, headset="hands-free")).close()


@pytest.mark.parametrize(
    ("granted", "kept"), [({"presenting", "running"}, "presenting"), ({"running"}, "running")]
)
def test_the_screen_is_kept_on_or_failing_that_the_computer(monkeypatch, granted, kept):
    """The real wakepy, with methods of the test's own in place of the platform's."""
    from wakepy import Method, keep

    held = []

    def confine(name):
        class Request(Method):
            mode_name = f"keep.{name}"

            def enter_mode(self):
                if name not in granted:
                    raise RuntimeError("refused")
                held.append(name)

            def exit_mode(self):
                held.remove(name)

        Request.name = "test"  # named late, so that wakepy does not register it for good
        return Request

    methods = {f"keep.{name}": [confine(name)] for name in ("presenting", "running")}
    module = sys.modules[type(keep.running()).__module__]
    monkeypatch.setattr(module, "get_methods_for_mode", methods.get)
    monkeypatch.delenv("WAKEPY_FAKE_SUCCESS", raising=False)
    with keep_awake():
        assert wait_until(lambda: held) == [kept]
    wait_until(lambda: not held, "the request to be given up")
