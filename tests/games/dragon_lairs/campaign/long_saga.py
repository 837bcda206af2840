"""A saga with kit, ranks and injuries on, and a little content whose numbers stay put."""

from dataclasses import replace

from skirmish.games.dragon_lairs.campaign import pieces
from skirmish.games.dragon_lairs.campaign.members import strength
from skirmish.games.dragon_lairs.campaign.roster import amend, find
from tests.games.dragon_lairs.campaign.saga import Saga, content_with

ON = {"income": "200", "kit": True, "ranks": True, "injuries": True}
REEVE, SPEAR, SECOND, THIRD, PIPER = (f"yeomen-{n}" for n in range(1, 6))
_SIP = {"uses": 3, "lasts": "campaign", "do": [{"heal": 2}]}
ENTRIES = {
    "items": {
        "club": {"slots": ["weapon"], "price": 11, "profile": {"attack": 1}},
        "lid": {"slots": ["shield"], "price": 10, "profile": {"armour": 2}},
        "log": {"slots": ["weapon", "shield"], "price": 30, "profile": {"attack": 3}},
        "tonic": {"slots": ["pack"], "price": 18, "abilities": {"sip": _SIP}},
    },
    "units": {
        "sergeant": {
            "faction": "yeomen",
            "role": "foot",
            "health": 14,
            "melee": "d10",
            "cost": 35,
            "promoted_from": ["spear"],
            "promotion_fee": 25,
            "slots": ["weapon"],
        },
        "bravo": {"role": "foot", "health": 9, "melee": "d8", "cost": 15, "for_hire": True},
    },
}


class LongSaga(Saga):
    def __init__(self, scenario="meadow", entries=None, seed=1, **fields):
        extra = {
            kind: ENTRIES.get(kind, {}) | (entries or {}).get(kind, {})
            for kind in {*ENTRIES, *(entries or {})}
        }
        content = content_with(scenario, entries=extra, **{"options": ON} | fields)
        super().__init__(content=content, seed=seed)
        self.camp()

    @property
    def context(self):
        return self.rules.context(self.state)

    def member(self, figure):
        return find(self[figure.rpartition("-")[0]].roster, figure)

    def change(self, figure, **changes):
        amend(
            self.context, self[figure.rpartition("-")[0]], replace(self.member(figure), **changes)
        )
        return self

    def buy(self, item, to=None, seat="yeomen", **more):
        return self.order(seat, buy={"item": item, "for": to, **more})

    def kit(self, figure):
        return [it.item for it in self.member(figure).kit]

    def stash(self, seat="yeomen"):
        return [it.item for it in self[seat].stash]

    def pieces(self, seat="yeomen"):
        return [piece for piece, _ in pieces.all_pieces(self.context, self[seat])]

    def strength(self, seat="yeomen"):
        return strength(self.context, self[seat])

    def fell(self, figure, roll, winner="bones", **side):
        return self.fight(winner, {"yeomen": {"fallen": [figure], **side}}, dice=[roll])
