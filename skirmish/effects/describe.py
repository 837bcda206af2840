"""Effects in plain words, made from their data so that the two cannot disagree.

Every clause is a subject and what happens to it. A status is told by what it does, with its name
after it, since the name is what the log will show.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from skirmish.effects.phrases import circumstances, describe_tags, exceptions, kind
from skirmish.effects.vocabulary import (
    OWN,
    Ability,
    Action,
    Condition,
    Effects,
    Modifier,
    Status,
    Trigger,
)
from skirmish.packs import Content, Entry
from skirmish.text.words import counted, listed, share, titled, with_article

_ARMY = "the army"
_TRAITS = {
    "march-and-act": "may act after a forced march",
    "march-again": "may force a march every turn",
    "march-unslowed": "will not be slowed after marching",
    "cannot-move": "cannot move",
    "cannot-act": "cannot act",
    "cannot-brace": "cannot brace",
}
_EVENTS = {
    "hit": ("lands a hit", "the target"),
    "wounded": ("is wounded", "the attacker"),
    "kill": ("fells an enemy", "that enemy"),
    "fall": ("falls", "the slayer"),
    "turn-start": ("begins a turn", "it"),
    "pick-up": ("picks this up", "it"),
    "plunder": ("plunders a lair", "it"),
}
"""What each event is, and what to call its target."""
_TARGETS = {"friend": "a friend", "enemy": "an enemy", "fallen-friend": "a fallen friend"}
_GROUPS = {
    "army": (_ARMY, "the army's"),
    "friends": ("friends", "friendly"),
    "enemies": ("enemies", "enemy"),
    "everyone": ("all figures", "all"),
}


def describe(effects: Effects, content: Content, holder: str = "the figure") -> list[str]:
    """A line for each ability, modifier and trigger, drawbacks last. `holder` names its holder."""
    words = _Words(content, _Who(holder))
    lines = [
        (False, f"{each.name or titled(key)}: {describe_ability(each, content)}")
        for key, each in effects.abilities.items()
    ]
    for modifier in effects.modifiers:
        label = f"{modifier.label}: " if modifier.label else ""
        lines.append((_is_drawback(modifier), label + _sentence(words.modifier(modifier))))
    lines += [
        (each.event in ("fall", "pick-up"), _sentence(words.trigger(each)))
        for each in effects.triggers
    ]
    return [text for _, text in sorted(lines, key=lambda line: line[0])]


def describe_ability(ability: Ability, content: Content) -> str:
    """What it does, what it costs, and how often."""
    words = _Words(content, _Who("the user"), title=ability.name)
    target = _Who(_TARGETS.get(ability.target, "the user"))
    centre = {"point": " of a chosen point", "self": ""}.get(ability.target, f" of {target.name}")
    sentences = [words.actions(ability.do, target, centre), _price(ability), _how_often(ability)]
    for when, only, never in (
        (ability.target_when, "works only on", "does not work on"),
        (ability.when, "can be used only by", "cannot be used by"),
    ):
        if when is None:
            continue
        sort, moment = kind(when, content), circumstances(when, content)
        if sort or moment:
            sentences.append(f"{only} {with_article(sort or 'figure')}{moment}")
        if barred := exceptions(when, content):
            sentences.append(f"{never} {barred}")
    return " ".join(_sentence(each) for each in sentences if each)


def _sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def _is_drawback(modifier: Modifier) -> bool:
    hinders = modifier.add < 0 or any(it.startswith("cannot") for it in modifier.traits)
    return hinders != (modifier.who == "enemies")


def _price(ability: Ability) -> str:
    costs = [f"{ability.mana} mana"] * bool(ability.mana) + ["an action"] * ability.action
    price = f"costs {listed(costs)}" if costs else "takes no action"
    price += " but no action" * (bool(costs) and not ability.action)
    if ability.target == "self":
        return price
    sight = " in line of sight" * ability.needs_sight
    return f"{price}, and reaches {counted(ability.reach, 'step')}{sight}"


def _how_often(ability: Ability) -> str:
    limits = []
    if ability.uses:
        times = {1: "once", 2: "twice"}.get(ability.uses, f"{ability.uses} times")
        limits.append(f"{times} a battle")
    if (ability.cooldown or 1) > 1:
        limits.append(f"once every {ability.cooldown} turns")
    elif ability.uses != 1 and (ability.cooldown or not ability.action):
        limits.append("once a turn")
    user = "can be used"
    if ability.who == "army":
        user = "the army can use it" if ability.shared else "each figure can use it"
    return f"{user} {', at most '.join(limits)}" if limits else ""


@dataclass(frozen=True)
class _Who:
    """The subject of a clause."""

    name: str
    plural: bool = False
    proviso: str = ""

    def does(self, verb: str) -> str:
        if verb == "be":
            return "are" if self.plural else "is"
        return verb if self.plural else f"{verb}s"

    def says(self, predicate: str) -> str:
        return f"{self.name} {predicate}{self.proviso}"


@dataclass(frozen=True)
class _Words:
    content: Content
    holder: _Who
    title: str = ""
    """The name of what is being described, which need not be said again."""
    depth: int = 0

    def group(self, who: str, when: Condition | None, area: str) -> _Who:
        name, adjective = _GROUPS[who]
        if when and (sort := kind(when, self.content, plural=True)):
            name = f"{adjective} {sort}"
        elif area and who == "army":
            name = "the army's figures"
        return self.excepting(_Who(name + area, name != _ARMY), when)

    def excepting(self, who: _Who, when: Condition | None) -> _Who:
        barred = exceptions(when, self.content) if when else ""
        return replace(who, name=f"{who.name}, except {barred},") if barred else who

    def narrowed(self, who: _Who, when: Condition | None) -> _Who:
        """A subject that is already named, with the tags that it must have."""
        if when is None:
            return who
        if who.name == _ARMY:
            return self.group("army", when, "")
        if kind(when, self.content):
            proviso = (
                f", if {'each' if who.plural else 'it'} is {describe_tags(when, self.content)}"
            )
        else:
            barred = exceptions(when, self.content)
            proviso = barred and f" (not for {barred})"
        return replace(who, proviso=who.proviso + proviso)

    def modifier(self, modifier: Modifier, lasting: str = "") -> str:
        when = modifier.when
        if modifier.who in OWN:
            who = self.narrowed(self.holder, when)
        else:
            who = self.group(modifier.who, when, _area(modifier.within, ""))
        changes = []
        if modifier.rolls:
            rolls = ["all rolls", *["movement"] * ("move" in modifier.rolls)]
            if "all" not in modifier.rolls:
                rolls = ["movement" if it == "move" else it for it in modifier.rolls]
            changes.append(f"{who.does('get')} {modifier.add:+} to {listed(rolls)}")
        changes += [words for trait, words in _TRAITS.items() if trait in modifier.traits]
        if modifier.magic_range:
            changes.append(f"can shoot magic up to {counted(modifier.magic_range, 'step')}")
        if every := modifier.free_spell_every:
            turns = f"{every} turns" if every > 1 else "turn"
            changes.append(f"may cast one free spell every {turns}")
        suffered = set(modifier.rolls) <= {"evasion", "armour"}
        return who.says(listed(changes) + circumstances(when, self.content, suffered) + lasting)

    def trigger(self, trigger: Trigger) -> str:
        armywide = trigger.who == "army" or self.holder.name == _ARMY
        who, when = self.holder.name, trigger.when
        if when and (kind(when, self.content) or when.not_tags):
            sort = describe_tags(when, self.content)
            who = f"{sort} in the army" if armywide else f"{who}, being {sort},"
        elif armywide:
            who = "a figure of the army"
        event, target = _EVENTS[trigger.event]
        deeds = replace(self, holder=_Who("it")).actions(trigger.do, _Who(target), "")
        suffered = trigger.event == "wounded"
        return f"when {who} {event}{circumstances(when, self.content, suffered)}, {deeds}"

    def actions(self, actions: Sequence[Action], target: _Who, centre: str) -> str:
        clauses: list[str] = []
        last = None
        for action in actions:
            who = self.recipient(action, target, centre)
            clause = self.action(action, who, centre)
            if who == last and clause.startswith(who.name) and clauses[-1].startswith(who.name):
                clauses[-1] += f" and{clause.removeprefix(who.name)}"
            else:
                clauses.append(clause)
            last = who
        return ", and ".join(clauses) if len(clauses) < 3 else "; ".join(clauses)

    def recipient(self, action: Action, target: _Who, centre: str) -> _Who:
        if action.on_one or action.summon:
            who = self.narrowed(self.holder if action.who == "self" else target, action.when)
        else:
            # An area round the target falls on everyone in it.
            group = "everyone" if action.who == "target" else action.who
            who = self.group(group, action.when, _area(action.within, centre))
        return replace(who, proviso=circumstances(action.when, self.content) + who.proviso)

    def action(self, action: Action, who: _Who, centre: str) -> str:
        if action.heal:
            return who.says(f"{who.does('regain')} {action.heal} health")
        if action.damage:
            unarmoured = "" if action.armour_roll else " with no armour roll"
            return who.says(f"{who.does('take')} {action.damage} damage{unarmoured}")
        if action.status:
            return self.status(action, who)
        if action.clear:
            whose = "" if who.name in (_ARMY, "it") else f" for {who.name.rstrip(',')}"
            return f"{self.name('statuses', action.clear)} ends{whose}{who.proviso}"
        if action.push:
            return who.says(f"{who.does('be')} pushed back {counted(action.push, 'step')}")
        if action.summon:
            unit = kind(Condition(tags=(action.summon,)), self.content, action.count > 1)
            come = f"{action.count} {unit} join" if action.count > 1 else with_article(unit)
            place = centre.replace(" of", " at" if "point" in centre else " beside", 1)
            return f"{come}{' joins' * (action.count == 1)} the battle{place}{who.proviso}"
        return who.says(f"{who.does('rise')} again with {share(action.revive or 1)} health")

    def name(self, section: str, identifier: str) -> str:
        return self.content.get(section, identifier, Entry).name

    def status(self, action: Action, who: _Who) -> str:
        status = self.content.get("statuses", action.status or "", Status)
        lasting = _lasting(action, who)
        if status.modifiers and not (status.triggers or status.abilities):
            words = replace(self, holder=who)
            told = ", and ".join(words.modifier(each, lasting) for each in status.modifiers)
            return told if status.name == self.title else f"{told} ({status.name})"
        marked = who.says(f"{who.does('be')} marked with {status.name}{lasting}")
        if self.depth:  # Statuses may give each other in a ring.
            return marked
        words = _Words(self.content, _Who(_ARMY if who.name == _ARMY else "it"), depth=1)
        parts = [*map(words.modifier, status.modifiers), *map(words.trigger, status.triggers)]
        parts += [f"it can use {it.name or titled(key)}" for key, it in status.abilities.items()]
        return f"{marked}: {'; '.join(parts)}" if parts else marked


def _area(within: float | None, centre: str) -> str:
    return "" if within is None else f" within {counted(within, 'step')}{centre}"


def _lasting(action: Action, who: _Who) -> str:
    whose = "their" if who.plural else "its"
    if action.turns is None:
        waits = action.starts == "next-turn"
        return f" from {whose} next turn on" if waits else " for the rest of the battle"
    turns = counted(action.turns, "turn")
    if action.starts == "next-turn":
        return f" during {whose} next {turns.removeprefix('1 ')}"
    return f" for {turns}"
