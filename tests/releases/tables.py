"""A table at which some phones run another engine, in a process of its own."""

import os
import pickle
import subprocess
import sys
from functools import partial
from pathlib import Path

from kraken_table.table.events import Failed, Forget, Refused, Send, Store
from kraken_table.table.member import Member
from tests.table.linked.network import Network
from tooling.project import ROOT

from . import player


class RemoteEngine:
    """A call to it runs the function of that name in player.py, there."""

    def __init__(self, folder):
        paths = os.pathsep.join(map(str, (folder / "engine", folder / "cli")))
        self._process = subprocess.Popen(
            [sys.executable, "-m", "tests.releases.player"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=ROOT,
            env={**os.environ, "PYTHONPATH": paths},
        )
        assert Path(self("engine_file")).is_relative_to(folder)

    def __call__(self, function, *arguments, member=None):
        pickle.dump((member, function, arguments), self._process.stdin)
        self._process.stdin.flush()
        return pickle.load(self._process.stdout)

    def close(self):
        self._process.communicate()


class RemoteMember:
    """Enough of a `Member` for a `Network`. Its events come as their reprs."""

    def __init__(self, engine, role, crypto):
        self.id = engine("new_member", role, crypto.random(16))
        self.run = partial(engine, member=self.id)

    def __getattr__(self, method):
        return partial(self.run, "call", method)

    def drain(self):
        kinds = {kind.__name__: kind for kind in (Send, Store, Forget)}
        return [
            kinds[kind](*fields) if kind in kinds else fields for kind, fields in self.run("drain")
        ]


def ask(member, function, *arguments):
    if isinstance(member, RemoteMember):
        return member.run(function.__name__, *arguments)
    return function(member, *arguments)


class MixedTable(Network):
    def __init__(self, engine, builds, game):
        """`builds` has "this" or "other" engine for each phone. The first deals, and has a bot."""
        self._engine = engine
        makers = {
            "other": lambda role: partial(RemoteMember, engine, role),
            "this": partial(getattr, Member),
        }
        super().__init__(seed=f"{builds}/{game}", first=makers[builds[0]]("host"))
        for age in builds[1:]:
            self.join(make=makers[age]("guest"))
        self.link_all()
        crews = (["Zoë", "李"], ["Ben", "Cy"], ["Di"])[: len(builds)]
        for member, names in zip(self.members, crews, strict=True):
            member.take_seats(names)
            self.until(lambda names=names: all(names[0] in it for it in self.each(player.seats)))
        self.host.add_bot("Bot", "easy")
        self.host.start(game, {})
        self.until(lambda: all(self.each(player.public)))

    def each(self, function, *arguments):
        return [ask(member, function, *arguments) for member in self.members]

    def play(self, turns):
        """Or to the end. After every turn, all the phones show the same table."""
        for _ in range(turns):
            for member in self.members:
                if ask(member, player.is_over):
                    return
                ask(member, player.move, self.random.random())
                self.deliver()
            self.settle()
            first, *others = self.each(player.public)
            assert others == [first] * len(others)

    def carry(self, done):
        self.until(lambda: self.each(player.agree) and done())
        self.settle(2)

    def verified_end(self, file):
        self.play(3000)
        phones = len(self.members)
        self.until(lambda: self.each(player.confirmations) == [phones] * phones)
        for text in self.each(player.export):
            file.write_text(text, "utf-8")
            report = player.verify(file)
            assert report == self._engine("verify", file)
            assert any(it.startswith(f"VERIFIED, and confirmed by {phones} of") for it in report)

    @property
    def complaints(self):
        events = (event for each in self.events.values() for event in each)
        return [it for it in events if str(it).startswith((Refused.__name__, Failed.__name__))]
