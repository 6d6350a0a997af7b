"""Two kinds of import contract that import-linter lacks. `pyproject.toml` uses them."""

from abc import abstractmethod
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from typing import Any, cast

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, fields, output


class _Rule(Contract):
    @abstractmethod
    def breaches(self, graph: ImportGraph) -> Iterator[str]: ...

    def check(self, graph: ImportGraph, verbose: bool, **_more: Any) -> ContractCheck:
        breaches = sorted(self.breaches(graph))
        return ContractCheck(kept=not breaches, metadata={"breaches": breaches})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for breach in check.metadata["breaches"]:
            output.print_error(breach)


class NoCircles(_Rule):
    """Among modules. The built-in `acyclic_siblings` would also order each game's folders."""

    def breaches(self, graph: ImportGraph) -> Iterator[str]:
        imports = {it: graph.find_modules_directly_imported_by(it) for it in graph.modules}
        try:
            TopologicalSorter(imports).prepare()
        except CycleError as error:
            yield " -> ".join(reversed(error.args[1]))


class GamesApart(_Rule):
    """A game's rules, bots and screens are in folders of one name. Only they import each other."""

    engine = fields.StringField()  # each of its folders is a game, but for the shared ones
    shared = fields.SetField(subfield=fields.StringField())
    registries = fields.SetField(subfield=fields.StringField())  # these may import any game

    def breaches(self, graph: ImportGraph) -> Iterator[str]:
        folders = filter(graph.find_children, graph.find_children(cast(str, self.engine)))
        games = {it.rpartition(".")[2] for it in folders} - cast(set[str], self.shared)
        for importer in graph.modules - cast(set[str], self.registries):
            others = games.difference(importer.split("."))
            for imported in graph.find_modules_directly_imported_by(importer):
                if not others.isdisjoint(imported.split(".")):
                    yield f"{importer} -> {imported}"
