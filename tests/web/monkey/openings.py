"""How each mode is reached from the home screen, with its options left to chance."""

from functools import partial

from tests.home_screen import way_to
from tests.web.linking.rooms import link_on

from .tables import come_by_link, pair, sit_down

NAMES = ["Ana", "Ben", "<b>Cleo</b>", "Dev", "Eli", "Fay", "Gus", "Hal", "Ida", "Jo", "Kit"]
KRAKEN, WIND = "feed-the-kraken", "kraken-wind"
_OPTIONS = "characters", "secret-bids", "eyes-shut", "long", "fair-start", "teach", "entered"


def _cast_off(room, phone, *options):
    room.follow(phone, "main", *(it for it in options if room.random.random() < 0.5), "main")


def _one_phone(way, people, bots, room):
    phone, random = room.arrive(), room.random
    room.follow(phone, *way)
    room.follow(phone, "name-0", text=",".join(NAMES[: random.choice(people)]))
    room.follow(phone, *["add-bot"] * random.choice(bots))
    _cast_off(room, phone, *_OPTIONS)


def _visit(way, room):
    room.follow(room.arrive(), *way)


def _linked(game, seats, options, room, *, online=False):
    random, names = room.random, iter(NAMES)
    crews = [[next(names)] for _phone in range(random.choice((2, 3, 3, 3, 3, 3, 4, 4, 5)))]
    if random.random() < 0.3:
        random.choice(crews).append(next(names))
    bots = 0 if "assistant" in game else random.choice((0, 1, 1, 2))
    while sum(map(len, crews)) + bots < seats[0]:
        if bots and random.random() < 0.7:
            bots += 1
        else:
            random.choice(crews).append(next(names))
    bots = min(bots, seats[-1] - sum(map(len, crews)))
    if random.random() < 0.15:
        crews.insert(random.randrange(2), [])  # a board
    host = sit_down(room, "host", crews[0])
    if online:
        room.follow(host, "online", "main")
        link = link_on(host)
        room.follow(host, "done")
    for crew in crews[1:]:
        if online:
            come_by_link(room, link, crew)
            continue
        seated = random.choice(room.present)
        room.follow(seated, "invite")
        pair(room, seated, sit_down(room, "join", crew))
    room.follow(host, *random.choices(("add-easy", "add-hard"), (4, 1), k=bots))
    room.pause(1)
    room.follow(host, f"game-{game}", "main", *options)
    room.follow(host, *(it for it in ("long", "tracker") if random.random() < 0.4), "main")


_BESIDE = way_to(f"play-{KRAKEN}-assistant")
# Each with its share of the episodes.
OPENINGS = {
    "Feed the Kraken, one phone": (
        3,
        partial(_one_phone, way_to(f"play-{KRAKEN}"), range(5, 12), [0]),
    ),
    "Feed the Kraken, bots": (3, partial(_one_phone, way_to(f"play-{KRAKEN}"), (2, 3, 4), (3, 4))),
    "Feed the Kraken, solo": (2, partial(_visit, way_to(f"solo-{KRAKEN}"))),
    "Feed the Kraken, linked": (2, partial(_linked, KRAKEN, (5, 11), [])),
    "Feed the Kraken, linked, characters": (3, partial(_linked, KRAKEN, (5, 11), ["characters"])),
    "Feed the Kraken, in a room": (2, partial(_linked, KRAKEN, (5, 11), [], online=True)),
    "keeper": (1, partial(_one_phone, [*_BESIDE, "keeper"], range(5, 12), [0])),
    "tracker": (1, partial(_one_phone, [*_BESIDE, "tracker"], range(5, 12), [0])),
    "keeper, linked": (1, partial(_linked, f"{KRAKEN}-assistant", (5, 11), [])),
    "Kraken Wind, one phone": (1, partial(_one_phone, way_to(f"play-{WIND}"), range(2, 7), [0])),
    "Kraken Wind, bots": (1, partial(_one_phone, way_to(f"play-{WIND}"), (1, 2, 3), (1, 2, 3))),
    "Kraken Wind, solo": (1, partial(_visit, way_to(f"solo-{WIND}"))),
    "Kraken Wind, linked": (2, partial(_linked, WIND, (2, 6), [])),
    "Kraken Wind assistant": (
        1,
        partial(_one_phone, way_to(f"play-{WIND}-assistant"), range(2, 7), [0]),
    ),
    "Kraken Wind assistant, linked": (1, partial(_linked, f"{WIND}-assistant", (2, 6), [])),
    "narrator": (1, partial(_visit, [*_BESIDE, "narrator"])),
    "rules": (1, partial(_visit, way_to(f"rules-{KRAKEN}"))),
    "home": (2, partial(_visit, [])),
}
