"""Waits at home, braced. It shoots, casts, and falls on whoever comes within a few steps."""

from math import dist

POUNCE = 5


class Turtle:
    def answer(self, prompt):
        if prompt.question.kind != "turn":
            return prompt.hint().order
        if prompt.plan.get("cast") != prompt.scene["round"]:
            if "use" in (order := prompt.hint().order):
                return order
            prompt.plan["cast"] = prompt.scene["round"]
        left = prompt.preview({"side": prompt.seat})["figures"]
        for figure in prompt.mine:
            can = left[figure["id"]]
            if can["attack"]:
                return {"attack": {"figure": figure["id"], "target": can["attack"]}}
            if order := (can["shoots"] and shot(prompt, figure)) or pounce(prompt, figure, can):
                return order
        return prompt.passive_order()


def shot(prompt, figure):
    """At the enemy likeliest to fall, in a volley if others can join in."""
    targets = prompt.preview({"figure": figure["id"]})["targets"]
    marks = [it["id"] for it in prompt.enemies if not targets[it["id"]]["shoot"]["why"]]
    if not marks:
        return None
    mark = max(marks, key=lambda it: (targets[it]["odds"]["kill"], targets[it]["odds"]["mean"]))
    if archers := targets[mark]["volley"]:
        return {"volley": {"figures": archers, "target": mark}}
    return {"shoot": {"figure": figure["id"], "target": mark}}


def pounce(prompt, figure, can):
    """Only once the enemy has reached the line, since moving gives up the brace."""
    if figure["missile"] or not can["acts"] or "walk" not in can["paces"]:
        return None
    near = [it for it in prompt.enemies if gap(it, figure) < POUNCE and not it["airborne"]]
    engaged = [it for it in near if any(gap(it, friend) < 0.6 for friend in prompt.mine)]
    if not engaged:
        return None
    enemy = min(engaged, key=lambda it: it["health"] + 3 * gap(it, figure))
    return {"charge": {"figure": figure["id"], "target": enemy["id"]}}


def gap(one, other):
    return dist(one["at"], other["at"]) - one["radius"] - other["radius"]
