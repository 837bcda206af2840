"""Shoots a dragon from just outside its rings, with the rest of the warband waiting behind.

The archers hold their arrows until all are in place. When the dragon comes, everyone fights.
"""

from math import dist

ARCHERS_BEYOND = 1.5
ESCORT_BEYOND = 5
IN_PLACE = 2.5
LATEST_START = 7
RALLY_WITHIN = 18


class Sniper:
    def answer(self, prompt):
        lairs = prompt.scene["lairs"] if prompt.question.kind == "turn" else {}
        dragons = [it for it in prompt.monsters if it["id"] in lairs]
        if not dragons:
            return prompt.hint().order
        ours = sorted(prompt.mine, key=lambda it: it["missile"] != "bow")
        dragon = min(dragons, key=lambda it: dist(it["at"], ours[0]["at"]))
        lair = lairs[dragon["id"]]
        left = prompt.preview({"side": prompt.seat})["figures"]
        posts = {it["id"]: post(prompt, lair, it) for it in ours}
        late = [it["id"] for it in ours if dist(it["at"], posts[it["id"]]) > IN_PLACE]
        waiting = (
            lair["behaviour"] == "rest"
            and prompt.scene["round"] < LATEST_START
            and any(it["id"] in late for it in ours if it["missile"] == "bow")
        )
        if lair["behaviour"] != "rest" and "use" in (order := prompt.hint().order):
            return order
        for figure in ours:
            key, can = figure["id"], left[figure["id"]]
            if can["attack"]:
                return {"attack": {"figure": key, "target": can["attack"]}}
            if can["acts"] and not waiting and (order := strike(prompt, figure, dragon, lair)):
                return order
            if key in late and lair["behaviour"] == "rest" and "walk" in can["paces"]:
                far = dist(figure["at"], posts[key]) > 12 and "march" in can["paces"]
                return {"move": {"figure": key, "to": posts[key], "pace": "march" if far else None}}
        return prompt.passive_order()


def post(prompt, lair, figure):
    """The nearest spot just outside the widest ring."""
    beyond = ARCHERS_BEYOND if figure["missile"] == "bow" else ESCORT_BEYOND
    radius = lair["radius"] + max(it["within"] for it in lair["rings"]) + figure["radius"] + beyond
    share = radius / max(dist(figure["at"], lair["at"]), 1)
    axes = zip(lair["at"], figure["at"], prompt.scene["table"], strict=True)
    return [min(max(start + (at - start) * share, 2), size - 2) for start, at, size in axes]


def strike(prompt, figure, dragon, lair):
    """A volley, which slows the dragon, or a shot; or a charge once it has landed among us."""
    key, target = figure["id"], dragon["id"]
    chance = prompt.preview({"figure": key})["targets"][target]
    if chance["volley"]:
        return {"volley": {"figures": chance["volley"], "target": target}}
    if not chance["shoot"]["why"]:
        return {"shoot": {"figure": key, "target": target}}
    upon_us = lair["behaviour"] != "rest" and chance["distance"] < RALLY_WITHIN
    if upon_us and not chance["charge"]["why"]:
        return {"charge": {"figure": key, "target": target}}
    return None
