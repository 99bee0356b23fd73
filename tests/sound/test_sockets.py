"""A headset whose output could turn into the laptop's speakers is watched, or else refused."""

from types import SimpleNamespace

import pytest

from harness.pulse import PATIENCE, wait_until
from radio import settings
from radio.driver import alsa
from radio.errors import RadioError
from radio.runtime.config import Config
from radio.runtime.station import Station
from radio.settings import Settings
from radio.sound import Notice, Wiring, list_devices, open_rig, pulse_ports
from radio.sound.pulse_ports import Ports
from tests.sound.signals import strength, tone

HALL = ("hall", "Hall", "output")
SPEAKER, SOCKET = "analog-output-speaker", "analog-output-headphones"
PLUG_IN = Ports("pci", {SPEAKER: False, SOCKET: True}, SOCKET)
PLUG_OUT = Ports("pci", {SPEAKER: None, SOCKET: False}, SPEAKER)
UNPLUGGED, UNWATCHED = "No headphones are plugged into", "does not say whether"


def mac(source):
    return ("built-in", "Built-in Output", "output", {"tranglob": "bltn", "ssrcoutp": source})


@pytest.mark.parametrize(
    ("ports", "exposure"),
    [
        (PLUG_IN, None),
        (Ports("pci", {"[Out] Speaker": None, "[Out] Headphones": True}, "[Out] Headphones"), None),
        (PLUG_OUT, "unplugged"),
        (PLUG_OUT._replace(active=SOCKET), "unplugged"),  # the card has switched by itself
        (PLUG_IN._replace(active=SPEAKER), "unwatched"),
        (Ports("pci", {SPEAKER: None, SOCKET: None}, SOCKET), "unwatched"),
        (Ports("pci", {"analog-output": None}, "analog-output"), "unwatched"),
        (Ports("pci", {"hdmi-output-0": True}, "hdmi-output-0"), "unwatched"),
        (Ports("pci", {}, ""), "unwatched"),
        (Ports("", {}, "", master="alsa_output.pci"), "unwatched"),
        (Ports("usb", {SPEAKER: None}, SPEAKER), None),
        (Ports("usb", {SPEAKER: None, SOCKET: None}, SPEAKER), None),
        (PLUG_OUT._replace(bus="usb"), "unplugged"),  # a dock with speakers and a socket
        (Ports("bluetooth", {"headset-output": None}, "headset-output"), None),
    ],
)
def test_a_servers_output_is_private_only_if_a_change_would_show(ports, exposure):
    assert pulse_ports.judge(ports).exposure == exposure


@pytest.mark.parametrize("route", ["server", "portaudio"])
def test_a_pulled_plug_silences_the_headset_until_it_is_back(start, monkeypatch, route):
    """A null sink has no ports, so the server's account of them is a mock."""
    ports = [PLUG_IN]
    monkeypatch.setattr(pulse_ports, "read", lambda _server, _name: ports[-1])
    game = start(route)
    device = game.card.listen("headset")
    game.rig.headset.play(tone(1300, 5 * PATIENCE))
    wait_until(lambda: strength(device.samples(), 1300) > 0.1)

    ports.append(PLUG_OUT)
    game.expect("lost", "headset")
    wait_until(lambda: not device.record(0.1).any())
    since = device.position
    game.rig.headset.play(tone(1300, 5 * PATIENCE))
    assert not device.record(1).any()
    assert Notice("headset", "back") not in game.notices("back")

    ports.append(PLUG_IN)
    game.expect("back", "headset")
    game.prove("headset")
    assert strength(device.samples(since), 1300) < 0.01
    assert game.notices("lost") == [Notice("headset", "lost")]


def test_a_real_filter_is_known_by_its_master(plug_in):
    plug_in().pactl("load-module", "module-remap-sink", "sink_name=equaliser", "master=headset")
    private = {device.name for device in list_devices() if device.private}
    assert private == {"mic", "room", "headset"}
    with pytest.raises(RadioError, match=UNWATCHED):
        open_rig(Wiring(headset="equaliser")).close()


@pytest.mark.parametrize("away", [[mac("ispk")], []], ids=["shared device", "own device"])
def test_a_macs_headset_is_lost_with_its_plug_and_comes_back(laptop, away):
    laptop.start_with(HALL, mac("hdpn"), system="mac")
    with open_rig(Wiring(headset="built-in")) as rig:
        rig.headset.play(tone(1300, 5 * PATIENCE))
        wait_until(lambda: laptop.heard("built-in").any())
        laptop.plug(HALL, *away)
        wait_until(lambda: Notice("headset", "lost") in rig.tick().notices)
        wait_until(lambda: laptop.in_use == ["hall"])
        since, room = len(laptop.heard("built-in")), len(laptop.heard("hall"))
        wait_until(lambda: len(laptop.heard("hall")) > room + 48000)
        assert len(laptop.heard("built-in")) == since

        laptop.plug(HALL, mac("hdpn"))
        wait_until(lambda: Notice("headset", "back") in rig.tick().notices)
        assert not laptop.heard("built-in")[since:].any()
        rig.headset.tone("accepted")
        wait_until(lambda: laptop.heard("built-in")[since:].any())


def test_the_room_plays_on_when_its_plug_comes_out(laptop):
    laptop.start_with(mac("hdpn"), system="mac")
    with open_rig(Wiring()) as rig:
        laptop.plug(mac("ispk"))
        rig.room.play(tone(500, 0.3))
        wait_until(lambda: laptop.heard("built-in").any() and not rig.room.speaking)
        assert rig.working("room")


@pytest.mark.parametrize(
    ("system", "name", "facts", "refusal"),
    [
        ("windows", "Speakers/Headphones (Realtek)", {"bus": "HDAUDIO"}, UNWATCHED),
        ("windows", "Speakers (Cirrus)", {"bus": "INTELAUDIO"}, UNWATCHED),
        ("windows", "Headphones (Realtek)", {"bus": "HDAUDIO", "form": 3}, None),
        ("windows", "Speakers (Logitech H390)", {"bus": "USB"}, None),
        ("windows", "Speakers (Buds)", {"bus": "BTHENUM"}, None),
        ("mac", "MacBook Air Speakers", {"tranglob": "bltn", "ssrcoutp": "ispk"}, UNPLUGGED),
        ("mac", "Built-in Line", {"tranglob": "bltn"}, UNWATCHED),
        ("mac", "Multi-Output Device", {"tranglob": "grup"}, UNWATCHED),
        ("mac", "AirPods", {"tranglob": "blue"}, None),
        ("mac", "Jabra", {"tranglob": "usb "}, None),
        ("linux", "HDA Intel PCH: ALC256 Analog (hw:99,0)", {}, UNWATCHED),
    ],
)
def test_an_output_that_cannot_be_watched_is_no_headset(laptop, system, name, facts, refusal):
    laptop.start_with(HALL, ("other", name, "output", facts), system=system)
    assert list_devices()[1].private == (refusal is None)
    if refusal:
        with pytest.raises(RadioError, match=f"{refusal}.*use a USB or Bluetooth headset"):
            open_rig(Wiring(headset=name)).close()
    with open_rig(Wiring(room=name) if refusal else Wiring(headset=name)):
        assert "other" in laptop.in_use


def test_a_usb_card_is_private_without_a_sound_server(tmp_path, monkeypatch):
    monkeypatch.setattr(alsa, "CARDS", tmp_path)
    (tmp_path / "card2").mkdir()
    (tmp_path / "card2" / "usbid").touch()
    assert not alsa.outlet("Jabra: USB Audio (hw:2,0)").exposure


@pytest.mark.parametrize(
    ("others", "reason"),
    [
        ([("other", "Speakers (Realtek)", "output", {"bus": "HDAUDIO"})], UNWATCHED),
        ([("other", "Speakers (USB)", "output"), ("twin", "Speakers (2- USB)", "output")], "make"),
    ],
)
def test_a_remembered_headset_that_the_room_might_hear_is_done_without(laptop, others, reason):
    laptop.start_with(HALL, *others)
    settings.save(Settings(headset=others[0][1]))
    notes = []
    with Station(Config(typed=True), SimpleNamespace(show=notes.append)) as station:
        assert (station.equipment.headset, laptop.in_use) == (False, ["hall"])
    assert reason in notes[0].text
