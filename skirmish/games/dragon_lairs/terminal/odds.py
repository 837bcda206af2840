"""Previews in words."""

from rich.text import Text

from skirmish.kernel import Json
from skirmish.terminal.screen import text


def percent(chance: float) -> str:
    """Only what is certain reads as 0% or 100%."""
    if 1e-9 < chance < 0.01 or 0.99 < chance < 1 - 1e-9:
        return "<1%" if chance < 0.5 else ">99%"
    return f"{chance:.0%}"


def chances(odds: Json) -> Text:
    hit = odds["hit"]
    colour = "green" if hit >= 0.6 else "yellow" if hit >= 0.35 else "red"
    fells = f", {percent(odds['kill'])} to fell" if odds["kill"] else ""
    rest = f", {odds['mean']:.1f} damage on average{fells}"
    return Text.assemble(text(f"{percent(hit)} to hit", colour), rest)


def modifiers(odds: Json) -> str:
    """Each roll of an attack, with everything that is added to it by name."""

    def roll(name: str, dice: str = "d20") -> str:
        added = odds["rolls"][name]["added"]
        return f"{name} {dice}" + "".join(f" {it['add']:+} {it['label']}" for it in added)

    kind = f" ({odds['kind'].lower()})" if odds["kind"] else ""
    factors = "".join(f" ×{it['times']:g} {it['label']}" for it in odds["factors"])
    return (
        f"{roll('attack')} against {roll('evasion')}; "
        f"{roll('damage', odds['dice'])}{kind}{factors}; {roll('armour')}"
    )


def reach(pace: Json) -> str:
    """How far a pace could go."""
    least, most = pace["allowances"][0][0], pace["allowances"][-1][0]
    return f"up to {most:g} steps" if least == most else f"{least:g} to {most:g} steps"


def wakings(forecast: Json) -> list[str]:
    changes = {it["name"]: it for path in forecast["paths"].values() for it in path["wakes"]}
    return [
        f"the {name} would be {it['state']}" + (f" ({it['why']})" if "why" in it else "")
        for name, it in changes.items()
    ]


def perils(forecast: Json) -> list[str]:
    return list(
        dict.fromkeys(it for path in forecast["paths"].values() for it in path.get("perils", ()))
    )


def duel_chances(odds: Json) -> str:
    return (
        f"If he accepts: he dies {odds['defender']:.1%}, your hero {odds['challenger']:.1%}, "
        f"both {odds['both']:.1%}, neither {odds['neither']:.1%}."
    )
