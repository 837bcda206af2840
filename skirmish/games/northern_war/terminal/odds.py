"""The exact spread of losses, in words and figures."""

from rich.columns import Columns
from rich.console import Group
from rich.text import Text

from skirmish.kernel import Json
from skirmish.terminal.screen import text


def percent(chance: float) -> str:
    """Nothing that may go either way is rounded to a certainty."""
    if 0 < chance < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= chance < 1 - 1e-12 else f"{chance:.1%}"


def spread(title: str, seen: Json) -> Group:
    dice = f"{seen['dice']} {'die' if seen['dice'] == 1 else 'dice'}"
    chances = (
        Text.assemble((f"{count}:", "bold"), f" {percent(chance)}")
        for count, chance in seen["spread"]
    )
    return Group(
        text(f"{title}: {seen['mean']:.2f} on average, from {dice}", "bold"),
        Columns(chances, padding=(0, 2)),
        *[text("; ".join(seen["notes"]), "dim")] * bool(seen["notes"]),
    )


def melee(seen: Json) -> Group:
    ends = ", ".join(f"{it} {percent(seen[it])}" for it in ("win", "tie", "lose"))
    parts = [spread("They lose", seen["ours"]), spread("You lose", seen["theirs"])]
    if seen["defence"]:
        parts.append(spread("If they fire first, you also lose", seen["defence"]))
    head = f"Melee on the {seen['arc']} of {seen['target']}, before any volley: {ends}"
    return Group(text(head, "bold yellow"), *parts)
