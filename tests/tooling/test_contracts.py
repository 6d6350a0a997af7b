"""The import contracts of our own must catch what they forbid, in a game that they do not name."""

from collections import Counter

from grimp import ImportGraph

from tooling.contracts import GamesApart, NoCircles
from tooling.project import ROOT


def breaches(contract, *imports):
    graph = ImportGraph()
    for module in ("engine", "engine.core", "engine.chess", "engine.go"):
        graph.add_module(module)
    for each in imports:
        importer, imported = each.split(" -> ")
        graph.add_import(importer=importer, imported=imported)
    return contract.check(graph, verbose=False).metadata["breaches"]


def test_a_circle_is_named_in_the_order_of_its_imports():
    contract = NoCircles("", {}, {})
    assert not breaches(contract, "a -> b", "b -> c", "a -> c")
    [circle] = breaches(contract, "a -> b", "b -> c", "c -> a")
    assert circle in "a -> b -> c -> a -> b -> c"


def test_only_a_game_and_the_registries_import_that_game():
    options = {"engine": "engine", "shared": ["core"], "registries": ["web.games"]}
    allowed = [
        "engine.chess.rules -> engine.core.chance",
        "web.go.screen -> engine.go.rules",
        "web.games -> web.chess.screen",
    ]
    forbidden = [
        "engine.core.chance -> engine.go.rules",
        "web.chess.screen -> engine.go.rules",
        "web.home -> web.chess.screen",
    ]
    assert breaches(GamesApart("", {}, options), *allowed, *forbidden) == forbidden


def test_no_folder_outside_the_rules_has_more_than_twenty_modules():
    roots = "engine/kraken_table/bots", "engine/kraken_table/table", "web/kraken_table_web", "cli"
    folders = Counter(it.parent for root in roots for it in (ROOT / root).rglob("[!_]*.py"))
    assert max(folders.values()) <= 20, folders.most_common(1)
