"""A phone comes back from its store."""

import json
from contextlib import suppress
from functools import cache
from itertools import groupby
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kraken_table import BadRecord
from kraken_table.core.codec import canonical, to_json
from kraken_table.feed_the_kraken.actions import Bid
from kraken_table.table.events import Changed, Failed, Forget, Restarted, Send, Store, Whispered
from kraken_table.table.game.audit import AuditVerified
from kraken_table.table.game.export import verify_export
from kraken_table.table.member import Member
from kraken_table.table.messages.signing import digest
from kraken_table.table.storage import pages as store
from kraken_table_cli.sodium import Sodium

from .damage import damage
from .network import Network
from .simulation import skiff
from .tables import bidder, everything_shown, holder, lobby, referee, rowing, sights, voyage

FIXTURE = Path(__file__).parents[2] / "fixtures" / "member-v1.json"


def test_a_guest_is_back_at_its_prompt_before_it_has_a_link_and_rejoins_through_any_phone():
    net = voyage("vote")
    seat = bidder(net)
    before = holder(net, seat)
    again = net.reload(before)
    assert (again.id, sights(again), again.lobby.seats) == (
        before.id,
        sights(before),
        before.lobby.seats,
    )
    again.game.phone.play(seat, Bid(1))
    again = net.reload(again)
    assert again.game.phone.pending
    net.link_all()
    assert referee(net).moves.count((seat, Bid(1))) == 1
    assert not again.game.phone.pending
    assert net.heard(net.host, Restarted) == [Restarted(again.id)]


def test_the_dealer_resumes_through_one_phone_and_the_audit_verifies():
    net = voyage("officers_choose")
    net.link_all()
    net.reload(net.host, via=net.members[3])
    net.finish()
    assert {len(member.game.audit.confirmed_by) for member in net.members} == {4}
    assert not any(net.heard(member, Failed) for member in net.members)
    again = net.reload(net.members[1])
    assert (
        again.game.audit
        == net.host.game.audit
        == verify_export(Sodium(), again.game.export()).audit
    )


def test_the_lobby_and_a_deal_outlast_reloads():
    net = lobby()
    net.link_all()
    net.asleep.add(net.members[2])
    net.host.start("feed-the-kraken", {})
    net.deliver()
    for member in net.members.copy():
        net.reload(member)
    net.link_all()
    assert len({member.game.id for member in net.members}) == 1


def test_nothing_is_shown_until_a_majority_has_stored_it():
    net = voyage("vote")
    net.link_all()
    net.asleep.update(net.members[2:])
    before = everything_shown(net)
    net.phone_of(0).peek(0)
    net.deliver()
    assert (everything_shown(net), net.host.game.phone.pending) == (before, True)
    net.settle(7)
    assert not net.host.lobby.quorate
    net.asleep.remove(net.members[2])
    net.until(lambda: net.sight(0).notices)
    assert net.host.lobby.quorate


def test_of_two_phones_the_dealer_confirms_alone():
    net = Network.seated((["Ann"], ["Ben"]))
    net.start("kraken-wind")
    net.asleep.add(net.members[1])
    net.phone_of(0).peek(0)
    assert (len(net.sight(0).notices), net.host.lobby.alone) == (1, True)


def test_a_move_is_stored_before_it_is_sent_in_a_page_that_does_not_grow():
    net = voyage("vote")
    guest = holder(net, seat := bidder(net))
    guest.game.phone.play(seat, Bid(0))
    page, send, _changed = guest.drain()
    assert (type(page), type(send), len(page.text) < 600) == (Store, Send, True)


def test_the_dealer_sends_a_log_entry_after_storing_it_but_updates_before_storing_its_own():
    net = voyage("vote")
    net.link_all()
    drain, batches = net.host.drain, []

    def watched():
        output = drain()
        batches.append([kind for kind, _ in groupby(map(type, output))])
        return output

    net.host.drain = watched
    net.phone_of(bidder(net)).play(bidder(net), Bid(0))
    net.deliver()
    assert [it for it in batches if Store in it] == [[Store, Send], [Send, Store, Changed]]


def test_beats_and_whispers_are_not_stored():
    net = voyage()
    net.settle(2)
    before = {phone: dict(pages) for phone, pages in net.stores.items()}
    net.members[1].whisper(net.members[3].id, b"ahoy")
    net.settle(3)
    assert (net.stores, len(net.heard(net.members[3], Whispered))) == (before, 1)


def test_many_pages_are_replaced_by_one(monkeypatch):
    monkeypatch.setattr(store, "MAX_PAGES", 5)
    net = voyage("vote")
    assert max(map(len, net.stores.values())) <= 5
    assert sights(net.members[1]) == sights(net.reload(net.members[1]))


def test_pages_that_were_being_deleted_at_a_reload_are_deleted_after_it():
    net = lobby()
    pages = net.stores[net.members[1].id]
    old = dict(pages)
    net.start()
    pages.update(old)
    net.reload(net.members[1])
    net.deliver()
    assert not old.keys() & pages.keys()


def test_a_phone_that_has_left_cannot_come_back_even_if_its_pages_outlive_it():
    net = voyage()
    guest = net.members[1]
    guest.leave()
    last, forget = (item for item in guest.drain() if isinstance(item, Store | Forget))
    pages = {**net.stores[guest.id], last.key: last.text}
    assert set(forget.keys) == pages.keys()
    with pytest.raises(BadRecord, match="has left"):
        Member.restore(Sodium(), pages)


@cache
def stored():
    """By role, the pages of three phones in the middle of a game."""
    return json.loads(FIXTURE.read_text())


def test_a_table_that_the_first_version_stored_is_taken_over_and_played_to_its_end():
    net = Network()
    net.members.clear()
    for role in ("guest", "other guest"):
        net.host = net.add(Member.restore, texts=stored()[role])
        net.stores[net.host.id] = dict(stored()[role])
    net.link_all()
    net.take_over(net.host)
    net.host.propose_seats({0: net.host.id})
    net.agree()
    net.finish()
    assert isinstance(net.host.game.audit, AuditVerified)
    assert Member.restore(Sodium(), stored()["dealer"]).is_dealer


def test_pages_that_were_saved_again_by_an_editor_open():
    pages = {
        key: "\ufeff" + json.dumps(json.loads(text), indent=2, sort_keys=True).replace("\n", "\r\n")
        for key, text in stored()["guest"].items()
    }
    assert sights(Member.restore(Sodium(), pages)) == sights(
        Member.restore(Sodium(), stored()["guest"])
    )


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda pages, keys: pages.clear(), "has left"),
        (lambda pages, keys: pages.pop(keys[0]), "damaged or missing"),
        (lambda pages, keys: pages.pop(keys[2]), "damaged or missing"),
        (lambda pages, keys: pages.update({keys[1]: "{"}), "not JSON"),
        (lambda pages, keys: pages.update(notes="{}"), "no number"),
        (
            lambda pages, keys: pages.update({keys[0]: pages[keys[0]].replace(":1,", ":99,", 1)}),
            "newer Kraken Table",
        ),
    ],
)
def test_a_damaged_store_is_refused_with_its_cause(harm, cause):
    pages = dict(stored()["guest"])
    harm(pages, sorted(pages))
    with pytest.raises(BadRecord, match=cause):
        Member.restore(Sodium(), pages)


@cache
def whole_pages():
    with skiff.installed():
        net = rowing()
        net.play_to("hushed")
        return [store.Pages().write(it.mailbox.snapshot())[0].text for it in net.members[:2]]


@settings(max_examples=150, deadline=None)
@given(st.data())
def test_damage_that_passes_the_checksum_gives_only_the_documented_error(data):
    page = json.loads(data.draw(st.sampled_from(whole_pages())))
    page["patch"] = damage(data, page["patch"])
    page["check"] = to_json(digest(canonical(page["patch"])))
    with skiff.installed(), suppress(BadRecord):
        member = Member.restore(Sodium(), {"0": json.dumps(page)})
        member.tick(0)
        assert isinstance(member.drain()[0], Store)
        sights(member)
        assert member.lobby is None or member.lobby.dealer
