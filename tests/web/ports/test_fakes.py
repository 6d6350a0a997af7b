"""A fake has the calls of its port, and takes them as the port says."""

from inspect import iscoroutinefunction, signature

import pytest

from kraken_table_web.ports.device import Device
from kraken_table_web.ports.printer import Printer
from kraken_table_web.ports.probe import DeviceProbe
from kraken_table_web.ports.sounds import Sounds
from kraken_table_web.ports.voice import Voice
from tests.web.handset import Memory

from .fake_device import FakeDevice

DEVICE = FakeDevice(Memory())


@pytest.mark.parametrize(
    ("port", "fake"),
    [
        (Device, DEVICE),
        (Voice, DEVICE.voice),
        (Printer, DEVICE.printer),
        (Sounds, DEVICE.sounds),
        (DeviceProbe, DEVICE.device_probe),
    ],
)
def test_a_fake_has_every_call_of_its_port_with_the_same_types(port, fake):
    members = {name: it for name, it in vars(port).items() if not name.startswith("_")}
    assert members
    for name, member in members.items():
        if isinstance(member, property):
            assert hasattr(fake, name)
        else:
            own = getattr(type(fake), name)
            assert signature(own) == signature(member), name
            assert iscoroutinefunction(own) == iscoroutinefunction(member), name
