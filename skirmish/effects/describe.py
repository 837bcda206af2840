"""Effects in plain words, made from their data so that the two cannot disagree."""

from collections.abc import Iterable, Sequence

from skirmish.effects.vocabulary import (
    Ability,
    Action,
    Condition,
    Effects,
    Modifier,
    Status,
    Tagged,
    Trigger,
)
from skirmish.packs import Content, Entry

_TRAITS = {
    "march-and-act": "may act after a forced march",
    "march-again": "may force a march every turn",
    "march-unslowed": "is not slowed by a forced march",
    "cannot-move": "cannot move",
    "cannot-act": "cannot act",
    "cannot-brace": "cannot brace",
}
_EVENTS = {
    "hit": "hits",
    "wounded": "is hit",
    "kill": "fells an enemy",
    "fall": "falls",
    "turn-start": "begins a turn",
    "pick-up": "picks it up",
    "plunder": "plunders a lair",
}
_WEAPONS = {"melee": "in melee", "bow": "for bow shots", "magic": "for magic shots"}
_TARGETS = {"friend": "a friend", "enemy": "an enemy", "fallen-friend": "a fallen friend"}


def describe(effects: Effects, content: Content, holder: str = "the figure") -> list[str]:
    """One sentence for each modifier, trigger and ability. `holder` is what to call it."""
    words = _Words(content, holder)
    return [
        *(_sentence(words.modifier(each)) for each in effects.modifiers),
        *(_sentence(words.trigger(each)) for each in effects.triggers),
        *(
            f"{each.name or titled(key)}: {describe_ability(each, content, holder)}"
            for key, each in effects.abilities.items()
        ),
    ]


def describe_ability(ability: Ability, content: Content, holder: str = "the figure") -> str:
    return _sentence(_Words(content, holder).ability(ability))


def describe_tags(test: Tagged) -> str:
    """Such as `hero, cursed-legion or elves, not undead`."""
    parts = [" ".join(test.tags), _listed(test.any_tags, "or")]
    parts += [f"not {_listed(test.not_tags, 'or')}"] if test.not_tags else []
    return ", ".join(part for part in parts if part)


def titled(identifier: str) -> str:
    return identifier.replace("-", " ").capitalize()


def _sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def _listed(words: Sequence[str], joint: str = "and") -> str:
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {joint} {words[-1]}"


def _turns(count: int) -> str:
    return f"{count} turn{'s' * (count > 1)}"


def _clauses(when: Condition) -> Iterable[str]:
    yield describe_tags(when)
    yield f"against {describe_tags(when.against)}" if when.against else ""
    yield _listed([_WEAPONS[weapon] for weapon in when.weapon], "or")
    yield f"attack from the {_listed(when.arc, 'or')}" if when.arc else ""
    yield f"in {_listed(when.terrain, 'or')}" if when.terrain else ""
    for limit, words in (
        (when.range_at_most, "within {:g} steps"),
        (when.range_at_least, "from {:g} steps or more"),
        (when.health_at_most, "at {:.0%} health or less"),
        (when.health_at_least, "at {:.0%} health or more"),
    ):
        yield "" if limit is None else words.format(limit)
    for flag, words in (
        (when.charging, "in a charge"),
        (when.in_formation, "in formation"),
        (when.braced, "braced"),
    ):
        yield "" if flag is None else words if flag else f"not {words}"
    yield from (f"if {name} is {value}" for name, value in when.options.items())


def _if(when: Condition | None) -> str:
    clauses = [clause for clause in _clauses(when) if clause] if when else []
    return f" ({'; '.join(clauses)})" if clauses else ""


class _Words:
    def __init__(self, content: Content, holder: str, depth: int = 0) -> None:
        self.content = content
        self.holder = holder
        self.depth = depth

    def whom(self, who: str, within: float | None) -> str:
        name = {"self": self.holder, "bearer": self.holder, "army": "the army"}.get(who, who)
        return name if within is None else f"{name} within {within:g}"

    def modifier(self, modifier: Modifier) -> str:
        changes = [_TRAITS[trait] for trait in modifier.traits]
        if modifier.rolls:
            rolls = "all rolls" if "all" in modifier.rolls else _listed(modifier.rolls)
            changes.insert(0, f"{modifier.add:+} to {rolls}")
        if modifier.magic_range:
            changes.append(f"the magic shot reaches {modifier.magic_range:g}")
        if modifier.free_spell_every:
            changes.append(f"a free spell every {_turns(modifier.free_spell_every)}")
        whom = self.whom(modifier.who, modifier.within)
        label = f"{modifier.label}: " if modifier.label else ""
        if whom and not modifier.rolls:
            return f"{label}for {whom}{_if(modifier.when)}: {_listed(changes)}"
        return f"{label}{_listed(changes)}{f' for {whom}' if whom else ''}{_if(modifier.when)}"

    def trigger(self, trigger: Trigger) -> str:
        armywide = trigger.who == "army" or self.holder == "the army"
        whom = "a figure of the army" if armywide else self.holder or "it"
        target = "the other" if trigger.event in ("hit", "wounded", "kill") else "it"
        deeds = _Words(self.content, "it", self.depth).actions(trigger.do, target)
        return f"when {whom} {_EVENTS[trigger.event]}{_if(trigger.when)}: {deeds}"

    def ability(self, ability: Ability) -> str:
        terms = [
            f"{ability.mana} mana" if ability.mana else "",
            "an action" if ability.action else "no action",
            f"reach {ability.reach:g}" if ability.target != "self" else "",
            "in sight" if ability.needs_sight else "",
            f"once in {_turns(ability.cooldown)}" if ability.cooldown else "",
        ]
        if ability.uses:
            times = "once" if ability.uses == 1 else f"{ability.uses} times"
            each = " for each figure" if ability.who == "army" and not ability.shared else ""
            terms.append(f"{times} a battle{each}")
        target = _TARGETS.get(ability.target, "the user") + _if(ability.target_when)
        centre = {"point": " of a point", "self": ""}.get(ability.target, f" of {target}")
        deeds = _Words(self.content, "the user", self.depth).actions(ability.do, target, centre)
        costs = _sentence(", ".join(term for term in terms if term))[:-1]
        return f"{deeds}. {costs}{_if(ability.when)}"

    def actions(self, actions: Sequence[Action], target: str, centre: str = "") -> str:
        return "; ".join(self.action(action, target, centre) for action in actions)

    def action(self, action: Action, target: str, centre: str) -> str:
        # An area round the target falls on everyone in it.
        who = "everyone" if action.who == "target" and action.within is not None else action.who
        whom = target if who == "target" else self.whom(who, action.within)
        whom += centre * (action.within is not None) + _if(action.when)
        if action.heal is not None:
            return f"heal {whom} by {action.heal}"
        if action.damage is not None:
            unarmoured = "" if action.armour_roll else ", with no armour roll"
            return f"deal {action.damage} damage to {whom}{unarmoured}"
        if action.status:
            return f"put {self.status(action.status)} on {whom} {self.duration(action)}"
        if action.clear:
            return f"end {self.name('statuses', action.clear)} on {whom}"
        if action.push:
            return f"push {whom} back {action.push:g} steps"
        if action.summon:
            return f"summon {action.count} {self.name('units', action.summon)}"
        return f"raise {whom} with {action.revive:.0%} health"

    def name(self, kind: str, identifier: str) -> str:
        return self.content.get(kind, identifier, Entry).name

    def status(self, identifier: str) -> str:
        status = self.content.get("statuses", identifier, Status)
        if self.depth > 1:  # Statuses may give each other in a ring.
            return status.name
        words = _Words(self.content, "", self.depth + 1)
        parts = [*map(words.modifier, status.modifiers), *map(words.trigger, status.triggers)]
        parts += [each.name or titled(key) for key, each in status.abilities.items()]
        return f"{status.name} [{'; '.join(parts)}]" if parts else status.name

    @staticmethod
    def duration(action: Action) -> str:
        if action.turns is None:
            return "for the rest of the battle"
        if action.starts == "next-turn":
            return f"for their next {_turns(action.turns).removeprefix('1 ')}"
        return f"for {_turns(action.turns)}"
