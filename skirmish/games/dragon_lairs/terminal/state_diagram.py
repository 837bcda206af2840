"""A monster's state table as a diagram, for `skirmish mod show monsters ID`."""

from rich.console import Group, RenderableType
from rich.table import Table

from skirmish.games.dragon_lairs.rules.content import Codex, Monster
from skirmish.games.dragon_lairs.rules.content.monsters import MonsterState
from skirmish.games.dragon_lairs.views.state_words import occasion, those
from skirmish.packs import Content
from skirmish.terminal.screen import text


def diagram(content: Content, kind: str, id: str) -> RenderableType | None:
    """Each state, with an arrow for each way out of it, in the order that they are tried."""
    if kind != "monsters":
        return None
    monster = Codex(content).monsters[id]
    width = max(map(len, monster.states))
    parts: list[RenderableType] = [text(f"{monster.name}, which starts {monster.start}", "bold")]
    for key, state in monster.states.items():
        arrows, grid = _arrows(monster, key, content), Table.grid(padding=(0, 1))
        grid.add_column(no_wrap=True, width=width + 6)
        for number, (to, when) in enumerate(arrows, 1):
            is_last = number == len(arrows)
            grid.add_row(text(f" {'`' if is_last else '|'}--> {to}", "cyan"), text(when))
        parts += [
            text(""),
            text(f"[{key}]", "bold cyan") + text(f" {_manner(state, content)}"),
            grid,
        ]
    dead = monster.state_that("dead")
    return Group(
        *parts, text(""), text(f"With no health left, any state leads to {dead}.\n", "dim")
    )


def _arrows(monster: Monster, key: str, content: Content) -> list[tuple[str, str]]:
    behaviour = monster.states[key].behaviour
    if behaviour in ("gone", "dead"):
        return []
    arrows = [
        (row.to, f"when {occasion(row, content)}")
        for row in monster.transitions
        if row.to != key and row.event != "slain" and monster.leaves(row, key)
    ]
    if behaviour == "leave" and (gone := monster.state_that("gone")):
        arrows.append((gone, "when it reaches the table's edge"))
    return arrows


def _manner(state: MonsterState, content: Content) -> str:
    """Its behaviour, and each key that differs from its default."""
    told = [str(state.behaviour)]
    for name, value in state.model_dump(
        exclude_defaults=True, exclude={"behaviour", "text"}
    ).items():
        if name in ("prefers", "only"):
            value = those(getattr(state, name), content)
        elif name == "seizes":
            value = value["status"]
        elif name == "uses":
            value = " then ".join(value) or "nothing"
        told.append(
            name
            if value is True
            else f"{name} {f'{value:g}' if isinstance(value, float) else value}"
        )
    return ", ".join(told)
