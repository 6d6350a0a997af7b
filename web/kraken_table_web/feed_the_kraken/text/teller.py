"""Puts players into sentences: by name, or as "you"."""

from collections.abc import Iterable, Sequence
from typing import Self

from markupsafe import Markup

from kraken_table.core.rules import Seat
from kraken_table.feed_the_kraken.pieces import Team
from kraken_table_web.play.session import seat_called_you
from kraken_table_web.text.language import _, listed, named, say

from ..sight import KrakenSight


class Line:
    """A sentence, and by each of its parts, the one to tell instead if that player is "you"."""

    def __init__(self, sentence: str, /, **to_you: str) -> None:
        self.sentence, self.to_you = sentence, to_you


class Teller:
    def __init__(self, names: Sequence[str], you: Seat | None = None) -> None:
        self._names, self.you = names, you

    @classmethod
    def told_to(cls, sight: KrakenSight) -> Self:
        """In the app's own voice, which calls a lone player "you". Bots use the name."""
        return cls(sight.names, seat_called_you(sight))

    def who(self, seat: Seat) -> Markup:
        return named(self._names[seat])

    def all_of(self, seats: Iterable[Seat]) -> Markup:
        return listed(map(self.who, seats))

    def about(self, line: str | Line, **parts: Seat | str) -> Markup:
        """Each part is a player's seat, or words."""
        if isinstance(line, Line):
            direct = (text for part, text in line.to_you.items() if parts[part] == self.you)
            line = next(direct, line.sentence)
        told = {part: it if isinstance(it, str) else self.who(it) for part, it in parts.items()}
        return say(line, **told)

    def about_team(
        self, team: Team, both: str | Line, lieutenant: str | Line, navigator: str | Line
    ) -> Markup:
        """With the line for the posts that are filled. The captain is its {name}."""
        posts = {"lieutenant": team.lieutenant, "navigator": team.navigator}
        filled = {post: seat for post, seat in posts.items() if seat is not None}
        if not filled:
            return Markup()
        line = both if filled == posts else lieutenant if "lieutenant" in filled else navigator
        return self.about(line, name=team.captain, **filled)

    def counts(self, guns: Sequence[int | None]) -> Markup:
        # Translators: A player in a list, with a number of guns.
        each = _("{name} ({count})")
        return listed(say(each, name=self.who(seat), count=n) for seat, n in enumerate(guns) if n)

    def shares(self, seats: Sequence[Seat]) -> Markup:
        """Where a seat comes once for each gun that it gets."""
        return self.counts([seats.count(seat) for seat in range(len(self._names))])
