"""Marches straight at the enemy in a body, and charges the moment that a roll might reach."""

from math import dist

MARCH_FROM = 22
CHARGE_FROM = 11


class Rusher:
    def answer(self, prompt):
        enemies = [it for it in prompt.enemies or prompt.monsters if not it["airborne"]]
        if prompt.question.kind != "turn" or not enemies:
            return prompt.hint().order
        if prompt.plan.get("spells") != prompt.scene["round"]:
            advice = prompt.hint().order
            if "use" in advice:
                return advice
        prompt.plan["spells"] = prompt.scene["round"]
        left = prompt.preview({"side": prompt.seat})["figures"]

        def away(figure):
            return min(dist(figure["at"], it["at"]) for it in enemies)

        for figure in sorted(prompt.mine, key=away):
            key, can = figure["id"], left[figure["id"]]
            if can["attack"]:
                return {"attack": {"figure": key, "target": can["attack"]}}
            marks = sorted(enemies, key=lambda it: dist(it["at"], figure["at"]) + it["health"] / 5)
            if can["shoots"] and (away(figure) < CHARGE_FROM or not can["paces"]):
                for mark in marks:
                    order = {"shoot": {"figure": key, "target": mark["id"]}}
                    if not prompt.why_not(order):
                        return order
            if "walk" in can["paces"] and can["acts"]:
                if away(figure) < CHARGE_FROM:
                    return {"charge": {"figure": key, "target": marks[0]["id"]}}
                pace = "march" if away(figure) > MARCH_FROM and "march" in can["paces"] else "walk"
                band = [it for it in can["formation"] if pace in left[it]["paces"]]
                by = [to - at for to, at in zip(marks[0]["at"], figure["at"], strict=True)]
                return {"move": {"figures": band, "by": by, "pace": pace}}
        return prompt.passive_order()
