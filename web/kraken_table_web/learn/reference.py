"""Any game's rules as a sheet: browse them by topic, or search them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from htpy import Node, button, div, h3, li, mark, p, span, ul
from htpy import input as input_

from kraken_table_web.app import App
from kraken_table_web.text.language import _, ngettext
from kraken_table_web.text.search import Document, pieces, search, search_words
from kraken_table_web.ui.drawing import Handler, Sheet, Ui, art
from kraken_table_web.ui.gestures import Control
from kraken_table_web.ui.markup import make_lasting
from kraken_table_web.ui.widgets import row

_MAX_QUERY = 80


@dataclass(frozen=True, slots=True)
class Entry:
    icon: str
    title: str
    text: str  # a line break starts a new paragraph
    house: bool = False  # our own ruling, where the rulebook is silent
    also: str = ""  # other words that a player might look it up by
    figure: Node = None  # a table or picture under the text
    note: str = ""  # a short line under the title

    def __post_init__(self) -> None:
        make_lasting(self, "figure")


@dataclass(frozen=True, slots=True)
class Topic:
    icon: str
    title: str
    entries: Sequence[Entry]


def find(topics: Sequence[Topic], query: str) -> tuple[list[tuple[Topic, Entry]], Sequence[str]]:
    """The entries that answer the query, best first, and the words to mark in them."""

    def document(topic: Topic, entry: Entry) -> Document:
        label = _("House ruling") if entry.house else ""
        return Document(entry.title, entry.also, f"{entry.note} {entry.text} {topic.title} {label}")

    everything = [(topic, entry) for topic in topics for entry in topic.entries]
    found = search(query, [document(*each) for each in everything])
    return [everything[place] for place in found.places], found.terms


def open_reference(
    app: App, title: str, topics: Sequence[Topic], teach: Handler | None = None
) -> None:
    """With `teach`, the list of topics starts with a button that calls it."""
    app.open(_Reference(title, topics, teach).sheet)


class _Reference:
    def __init__(self, title: str, topics: Sequence[Topic], teach: Handler | None) -> None:
        self._title = title
        self._topics = topics
        self._teach = teach
        self._query = ""
        self._topic: int | None = None
        self._cleared = 0

    def sheet(self, ui: Ui) -> Sheet:
        status, turning = "", None
        if self._query.strip():
            found, terms = find(self._topics, self._query)
            status = ngettext("{count} rule found", "{count} rules found", len(found))
            status = status.format(count=len(found))
            leaf = "-".join(("found", *search_words(self._query)))
            body = self._results(found, terms)
        elif self._topic is None:
            leaf, body = "contents", self._contents(ui)
        else:
            topic = self._topics[self._topic]
            leaf, turning = f"topic-{self._topic}", self._turning(ui, self._topic)
            body = [h3[topic.title], ul[(_entry(entry) for entry in topic.entries)]]
        return Sheet(
            self._title,
            div(".reference")[
                self._field(ui),
                p(".unseen", role="status")[status],
                # A new id replaces the list, so that each one starts scrolled to its top.
                div(".reference-leaf", id=f"reference-{leaf}", tabindex="0")[body],
            ],
            turning,
        )

    def _field(self, ui: Ui) -> Node:
        label = _("Search the rules")
        return div(".search", role="search")[
            art("search"),
            input_(
                ui.control("search", Control(typed=self._type)),
                # The page leaves a focused field's text alone, so clearing makes a new field.
                id=f"search-{self._cleared}",
                type="text",
                value=self._query,
                placeholder=label,
                aria_label=label,
                maxlength=str(_MAX_QUERY),
                dir="auto",
                autocapitalize="none",
                autocomplete="off",
                spellcheck="false",
                enterkeyhint="search",
            ),
            self._query and ui.icon_button("clear", "close", _("Clear the search"), self._clear),
        ]

    def _contents(self, ui: Ui) -> Node:
        tiles = (
            li[
                button(".topic", ui.tap(f"topic-{number}", partial(self._turn_to, number)))[
                    art(topic.icon), span[topic.title]
                ]
            ]
            for number, topic in enumerate(self._topics)
        )
        invitation = [
            span(".row-title")[_("Teach the table")],
            span(".fine")[_("The game in pictures, to read aloud")],
        ]
        return [
            self._teach and row(ui, "teach", "crew", invitation, self._teach),
            ul(".topics")[tiles],
        ]

    def _results(self, found: Sequence[tuple[Topic, Entry]], terms: Sequence[str]) -> Node:
        if not found:
            nothing = _("No rule matches “{query}”.").format(query=" ".join(self._query.split()))
            return div(".no-match")[
                art("telescope"), p[nothing], p(".fine")[_("Try fewer words, or other ones.")]
            ]
        return ul[(_entry(entry, topic.title, terms) for topic, entry in found)]

    def _turning(self, ui: Ui, number: int) -> Node:
        contents = partial(self._turn_to, None)
        buttons = [ui.button("topics", [art("back"), _("Topics")], contents, "narrow")]
        if number + 1 < len(self._topics):
            label = _("Next: {topic}").format(topic=self._topics[number + 1].title)
            buttons.append(ui.button("next-topic", label, partial(self._turn_to, number + 1)))
        return buttons

    def _type(self, text: str) -> str:
        self._query = text[:_MAX_QUERY]
        return self._query

    def _clear(self) -> None:
        self._query = ""
        self._cleared += 1

    def _turn_to(self, topic: int | None) -> None:
        self._topic = topic


def _entry(entry: Entry, topic: str = "", terms: Sequence[str] = ()) -> Node:
    def marked(text: str) -> Node:
        return [mark[piece] if hit else piece for piece, hit in pieces(terms, text)]

    return li(".entry")[
        art(entry.icon),
        div[
            topic and span(".eyebrow")[topic],
            h3[span[marked(entry.title)], entry.house and span(".house-mark")[_("House ruling")]],
            entry.note and span(".entry-note")[marked(entry.note)],
            (p[marked(paragraph)] for paragraph in entry.text.splitlines()),
        ],
        entry.figure,
    ]
