"""A small drawn map, with kinds of site whose numbers stay put. Results of battles are given.

west - farm - ford - mill - east
         |      |      |
       tomb    den    pit
"""

from tests.games.dragon_lairs.campaign.long_saga import ENTRIES, ON, LongSaga
from tests.games.dragon_lairs.campaign.saga import Saga, base_content

_FLAT = {"tables": ["flat"]}
KINDS = {
    "hall": {"role": "home", "income": 100, **_FLAT},
    "croft": {"income": 20, "renown": 1, "militia": 2, **_FLAT},
    "post": {
        "income": 10,
        "offers": {"recruit": "skeleton", "rumours": True, "blessing": "bandages"},
        **_FLAT,
    },
    "crypt": {
        "role": "ruin",
        "finds": [{"guards": {"skeleton": 5}, "do": [{"coins": 33}]}],
        **_FLAT,
    },
    "cave": {"role": "lair", "renown": 1, **_FLAT},
}
SITES = {
    "west": {"kind": "hall", "at": [10, 60]},
    "east": {"kind": "hall", "at": [90, 60]},
    "farm": {"kind": "croft", "at": [30, 60]},
    "ford": {"kind": "croft", "at": [50, 60]},
    "mill": {"kind": "post", "at": [70, 60]},
    "tomb": {"kind": "crypt", "at": [30, 30]},
    "den": {"kind": "cave", "at": [50, 30], "monster": "red-dragon"},
    "pit": {"kind": "cave", "at": [70, 30], "monster": "blue-dragon"},
}
ROADS = "west farm, farm ford, ford mill, mill east, farm tomb, ford den, mill pit"
PLAN = {
    "sites": SITES,
    "roads": [it.split() for it in ROADS.split(", ")],
    "sleeper": "whelp",
    "last_site": "ford",
    "events": False,
}


class Valley(LongSaga):
    """`yeomen` live in the west, and `bones` in the east. With `events`, only those ever come."""

    def __init__(self, options=None, plan=None, events=None, warbands=("yeomen", "bones"), seed=1):
        others = list(base_content().entries("events", object)) if events else []
        others.append("escort")  # It lends figures to both sides.
        definition = {
            "warbands": list(warbands),
            "options": ON | (options or {}),
            "shop": {"without": ["steiner-mercenaries"]},
            "map": PLAN | {"events": bool(events), "without": others} | (plan or {}),
        }
        entries = {"sites": KINDS, "tables": {"flat": {}}, "events": events or {}}
        content = base_content().with_entries(
            ENTRIES | entries | {"campaigns": {"saga": definition}}
        )
        Saga.__init__(self, content=content, seed=seed)
        self.camp()

    @property
    def land(self):
        return self.state.land

    def strike_camp(self):
        while self.camp().state.phase == "camp" and not self.state.fixtures:
            self.order(self.game.questions()[0].seat, ready=True)
        return self

    def go(self, **to):
        """Play a season up to its first battle. Those not named stay."""
        self.strike_camp()
        for seat in list(self.state.warbands):
            self.order(seat, march=to.get(seat, self.land.positions[seat]))
        return self.camp()

    def put(self, holds=(), **at):
        self.context.amend_land(positions=self.land.positions | at)
        for site, seat in dict(holds).items():
            self.context.amend_site(site, holder=seat)
        return self

    def battles(self):
        return [
            (it.where.occasion, it.where.site, sorted(it.posts.values()))
            for it in self.state.fixtures
        ]
