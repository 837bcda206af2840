"""Faults in a monster: a broken state table, or a part of its mind that can never work."""

from collections.abc import Iterator

from skirmish.effects import Ability
from skirmish.games.dragon_lairs.rules.content import KINDS, Codex, Monster
from skirmish.games.dragon_lairs.rules.content.monsters import TAME
from skirmish.games.dragon_lairs.rules.effect_checks import Finding
from skirmish.kernel import advice
from skirmish.packs import Content, Fault, Trail

_SENSES = {"seen": "sight", "heard": "hearing"}


def monster_faults(codex: Codex, monster: Monster, entered: list[str]) -> Iterator[Finding]:
    """`entered` are the states that any action puts a monster in."""
    yield from _state_table(monster, entered)
    yield from _abilities(codex, monster)
    rows, states = monster.transitions, monster.states
    for index, row in enumerate(rows):
        trail: Trail = ("transitions", index, "event")
        if row.event in _SENSES and getattr(monster, _SENSES[row.event]) is None:
            yield trail, f"nothing is ever {row.event}; give the monster `{_SENSES[row.event]}`"
        elif row.event == "bribed" and not _can_be_paid(codex, row.coins):
            least = f" of at least {row.coins}" if row.coins else ""
            yield (
                trail,
                f"nothing can pay it; add an ability aimed at an enemy, with `coins`{least}",
            )
    for key, state in states.items():
        trail = ("states", key, "behaviour")
        if state.behaviour == "leave" and not monster.state_that("gone"):
            yield trail, "it has nowhere to go; add a state like `away: {behaviour: gone}`"
        elif state.behaviour == "carry-off" and not any(it.seizes for it in states.values()):
            yield trail, "it never holds anybody; give a `hunt` state `seizes`"
    for index, line in enumerate(monster.lore):
        if line.after and line.after not in states:
            yield (
                ("lore", index, "after"),
                f"unknown state '{line.after}'; {advice(line.after, states)}",
            )


def dead_ends(content: Content) -> Iterator[Fault]:
    """States with no way out, where others were meant to follow. A monster plays on with them.

    A last stand is none: a state that only lost health leads to is meant to be the end.
    """
    for key, monster in Codex(content).monsters.items():
        rows = [it for it in monster.transitions if it.event != "slain"]
        wild = [name for name, it in monster.states.items() if it.behaviour not in TAME]
        for name in wild if len(wild) > 1 else ():
            ways_in = [it.when for it in rows if it.to == name]
            is_last = ways_in and all(it and it.health_at_most is not None for it in ways_in)
            is_left = monster.states[name].behaviour == "leave" or any(
                it.to != name and monster.leaves(it, name) for it in rows
            )
            if not (is_last or is_left):
                message = f"nothing leads out of the state '{name}'; add a transition from it"
                yield Fault("monsters", key, ("states", name), message)


def _every_ability(codex: Codex) -> Iterator[tuple[str, str, Ability]]:
    """Each with the kind of entry that has it, and its id."""
    yield from (("spells", key, it) for key, it in codex.spells.items())
    for kind, model in KINDS.items():
        for entry in codex.content.entries(kind, model).values():
            yield from ((kind, key, it) for key, it in getattr(entry, "abilities", {}).items())


def _can_be_paid(codex: Codex, coins: int) -> bool:
    least = max(coins, 1)
    return any(it.coins >= least and it.target != "self" for *_, it in _every_ability(codex))


def _abilities(codex: Codex, monster: Monster) -> Iterator[Finding]:
    named: list[tuple[Trail, str]] = [(("heavy", at), it) for at, it in enumerate(monster.heavy)]
    for key, state in monster.states.items():
        named += [(("states", key, "uses", at), it) for at, it in enumerate(state.uses or ())]
    if not named:
        return
    own = codex.units[monster.unit].abilities
    # A status, a skill or the ground may lend it one.
    known = {key: it for kind, key, it in _every_ability(codex) if kind != "units"} | dict(own)
    for trail, key in named:
        if key not in known:
            yield trail, f"unknown ability '{key}'; {advice(key, own or known)}"
        elif trail[0] == "heavy" and known[key].target != "point":
            yield trail, f"'{key}' marks no ground; give it `target: point`"


def _state_table(monster: Monster, entered: list[str]) -> Iterator[Finding]:
    states = monster.states
    named: list[tuple[Trail, str]] = [(("start",), monster.start)]
    for index, row in enumerate(monster.transitions):
        named.append((("transitions", index, "to"), row.to))
        named += [
            (("transitions", index, "from", at), state)
            for at, state in enumerate(row.from_)
            if state not in ("wild", "any")
        ]
        if (row.event == "approached") != (row.within is not None):
            yield (
                ("transitions", index),
                "`within` goes with the event `approached`, and it needs one",
            )
    strangers = [(trail, state) for trail, state in named if state not in states]
    for trail, state in strangers:
        yield trail, f"unknown state '{state}'; {advice(state, states)}"
    dead = monster.state_that("dead")
    if dead is None:
        yield ("states",), "no state is `dead`; add one, like `slain: {behaviour: dead}`"
    if strangers:
        return
    reached = [monster.start, *(each for each in entered if each in states)]
    for state in reached:
        onward = [row.to for row in monster.transitions if monster.leaves(row, state)]
        if states[state].behaviour == "leave" and (gone := monster.state_that("gone")):
            onward.append(gone)
        reached += [each for each in dict.fromkeys(onward) if each not in reached]
    for state, details in states.items():
        if state not in reached and state != dead:
            yield ("states", state), f"nothing leads to the state '{state}'; add a transition to it"
        ways_out = [row.event for row in monster.transitions if monster.leaves(row, state)]
        if details.behaviour == "defect" and "served" not in ways_out:
            yield ("states", state), f"'{state}' never ends; add a transition on the event `served`"
