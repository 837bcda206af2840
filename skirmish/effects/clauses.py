"""Modifiers, triggers and actions as clauses: a subject, and what happens to it.

A status is told by what it does, with its name after it, since the name is what the log will show.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from skirmish.effects.circumstances import circumstances
from skirmish.effects.deeds import deed
from skirmish.effects.phrases import (
    ARMY,
    Who,
    area_words,
    describe_tags,
    exceptions,
    kind,
    measure_words,
    name_of,
    weapon_words,
)
from skirmish.effects.vocabulary import (
    BATTLE_EVENTS,
    OWN,
    Action,
    Condition,
    Effects,
    Modifier,
    Status,
    Trigger,
    TriggerEvent,
    WeaponKind,
)
from skirmish.packs import Content
from skirmish.text.words import counted, listed, titled

_TRAITS = {
    "march-and-act": "may act after a forced march",
    "march-again": "may force a march every turn",
    "march-unslowed": "will not be slowed after marching",
    "cannot-move": "cannot move",
    "cannot-act": "cannot act",
    "cannot-brace": "cannot brace",
    "unnoticed": "can come near a lair without stirring its keeper",
}
_EVENTS: dict[TriggerEvent, tuple[str, str]] = {
    "hit": ("lands a hit", "the target"),
    "wounded": ("is wounded", "the attacker"),
    "kill": ("fells an enemy", "that enemy"),
    "fall": ("falls", "the slayer"),
    "turn-start": ("begins a turn", "it"),
    "pick-up": ("picks this up", "it"),
    "miss": ("misses", "the target"),
    "attacked": ("is attacked", "the attacker"),
    "missed": ("is missed", "the attacker"),
    "before-damage": ("is about to take damage", "the attacker"),
    "moved": ("has moved", "it"),
    "entered": ("enters terrain", "it"),
    "turn-end": ("ends a turn", "it"),
    "round-start": ("at the start of a round", ""),
    "battle-start": ("at the start of a battle", ""),
    "battle-end": ("at the end of a battle", ""),
    "camp": ("in camp", ""),
    "plunder": ("plunders a lair", "it"),
}
"""What each event is, and what to call its target."""
_GROUPS = {
    "army": (ARMY, "the army's"),
    "friends": ("friends", "friendly"),
    "enemies": ("enemies", "enemy"),
    "everyone": ("all figures", "all"),
}


@dataclass(frozen=True)
class Words:
    content: Content
    holder: Who
    title: str = ""
    """The name of what is being described, which need not be said again."""
    depth: int = 0
    ground: bool = False
    """Whether a kind of terrain is being described."""

    def group(self, who: str, when: Condition | None, area: str) -> Who:
        name, adjective = _GROUPS[who]
        if when and (sort := kind(when, self.content, plural=True)):
            name = f"{adjective} {sort}"
        elif area and who == "army":
            name = "the army's figures"
        return self.excepting(Who(name + area, name != ARMY), when)

    def excepting(self, who: Who, when: Condition | None) -> Who:
        barred = exceptions(when, self.content) if when else ""
        return replace(who, name=f"{who.name}, except {barred},") if barred else who

    def narrowed(self, who: Who, when: Condition | None) -> Who:
        """A subject that is already named, with the tags that it must have."""
        if when is None:
            return who
        if who.name == ARMY:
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
            who = self.group(modifier.who, when, area_words(modifier.within, ""))
        changes = []
        if modifier.rolls:
            rolls = ["all rolls", *["movement"] * ("move" in modifier.rolls)]
            if "all" not in modifier.rolls:
                rolls = ["movement" if it == "move" else it for it in modifier.rolls]
            per = f" times {measure_words(modifier.per, self.content)}" if modifier.per else ""
            if (by := modifier.per) and by.counter and by.times == 1 and by.at_most is None:
                per = f" for each point of {name_of(self.content, 'counters', by.counter)}"
            changes.append(f"{who.does('get')} {modifier.add:+}{per} to {listed(rolls)}")
        for sort, times in modifier.takes.items():
            part = {0: "no", 0.5: "half", 2: "double"}.get(times, f"{times:g} times")
            harm = name_of(self.content, "damage_kinds", sort).lower()
            changes.append(f"{who.does('take')} {part} {harm} damage")
        if modifier.seen_within is not None:
            changes.append(
                f"{who.does('hide')} from beyond {counted(modifier.seen_within, 'step')}"
            )
        if modifier.sight is not None:
            changes.append(f"{who.does('see')} no farther than {counted(modifier.sight, 'step')}")
        changes += [words for trait, words in _TRAITS.items() if trait in modifier.traits]
        if modifier.magic_range:
            changes.append(f"can shoot magic up to {counted(modifier.magic_range, 'step')}")
        if every := modifier.free_spell_every:
            turns = f"{every} turns" if every > 1 else "turn"
            changes.append(f"may cast one free spell every {turns}")
        suffered = set(modifier.rolls) <= {"evasion", "armour"}
        return who.says(listed(changes) + circumstances(when, self.content, suffered) + lasting)

    def trigger(self, trigger: Trigger) -> str:
        armywide = trigger.who == "army" or self.holder.name == ARMY
        who, when = self.holder.name, trigger.when
        if when and (kind(when, self.content) or when.not_tags):
            sort = describe_tags(when, self.content)
            who = f"{sort} in the army" if armywide else f"{who}, being {sort},"
        elif armywide:
            who = "a figure of the army"
        event, target = _EVENTS[trigger.event]
        suffered = trigger.event in ("wounded", "attacked", "missed", "before-damage")
        limit = f"{times_a_battle(trigger.uses)}, " if trigger.uses else ""
        if trigger.event == "entered" and when and when.terrain:
            places = [name_of(self.content, "terrain", it).lower() for it in when.terrain]
            event, when = (
                f"enters the {listed(places, 'or')}",
                when.model_copy(update={"terrain": ()}),
            )
        elif trigger.event == "entered" and self.ground:
            who, event = who.removesuffix(" in it"), "enters it"
        moment = circumstances(when, self.content, suffered)
        if trigger.event == "wounded" and when and when.damage_kind and not when.weapon:
            moment = moment.replace(" against ", " by ", 1)
        if trigger.event in (*BATTLE_EVENTS, "camp"):
            holder = self.narrowed(self.holder, when)
            deeds = self.actions(trigger.do, self.holder, "")
            return f"{limit}{event}{moment}, {deeds}{holder.proviso}"
        deeds = replace(self, holder=Who("it")).actions(trigger.do, Who(target), "")
        return f"{limit}when {who} {event}{moment}, {deeds}"

    def actions(self, actions: Sequence[Action], target: Who, centre: str) -> str:
        clauses: list[str] = []
        last = None
        for action in actions:
            who = self.recipient(action, target, centre)
            clause = deed(self, action, who, centre)
            subject = f"{who.name} "
            if who == last and clause.startswith(subject) and clauses[-1].startswith(subject):
                clauses[-1] += f" and{clause.removeprefix(who.name)}"
            else:
                clauses.append(clause)
            last = who
        return ", and ".join(clauses) if len(clauses) < 3 else "; ".join(clauses)

    def recipient(self, action: Action, target: Who, centre: str) -> Who:
        if action.on_one or action.happens_once:
            who = self.narrowed(self.holder if action.who == "self" else target, action.when)
        else:
            # An area round the target falls on everyone in it.
            group = "everyone" if action.who == "target" else action.who
            who = self.group(group, action.when, _shape(action, centre))
        return replace(who, proviso=circumstances(action.when, self.content) + who.proviso)

    def weapons(self, effects: Effects, lasting: str = "") -> list[str]:
        held = (self.content.get("weapons", it, WeaponKind) for it in effects.weapons)
        fights = self.holder.does("fight")
        return [
            self.holder.says(f"{fights} with {weapon_words(it, self.content)}{lasting}")
            for it in held
        ]

    def status(self, action: Action, who: Who) -> str:
        status = self.content.get("statuses", action.status or "", Status)
        lasting = _lasting(action, who)
        if status.modifiers and not (status.triggers or status.abilities or status.weapons):
            words = replace(self, holder=who)
            told = ", and ".join(words.modifier(each, lasting) for each in status.modifiers)
            return told if status.name == self.title else f"{told} ({status.name})"
        marked = who.says(f"{who.does('be')} marked with {status.name}{lasting}")
        if self.depth:  # Statuses may give each other in a ring.
            return marked
        words = Words(self.content, Who(ARMY if who.name == ARMY else "it"), depth=1)
        parts = [*map(words.modifier, status.modifiers), *map(words.trigger, status.triggers)]
        parts += words.weapons(status)
        parts += [f"it can use {it.name or titled(key)}" for key, it in status.abilities.items()]
        return f"{marked}: {'; '.join(parts)}" if parts else marked


def times_a_battle(uses: int) -> str:
    return f"{how_many_times(uses)} a battle"


def how_many_times(uses: int) -> str:
    return {1: "once", 2: "twice"}.get(uses, f"{uses} times")


def _shape(action: Action, centre: str) -> str:
    if not (action.cone or action.line):
        return area_words(
            action.within, f" of ({action.at[0]:g}, {action.at[1]:g})" if action.at else centre
        )
    length, aim = counted(action.within or 0, "step"), centre.replace(" of", " towards", 1)
    if action.cone:
        return f" in a {action.cone:g}° cone {length} long{aim}"
    return f" in a line {length} long and {action.line:g} wide{aim}"


def _lasting(action: Action, who: Who) -> str:
    whose = "their" if who.plural else "its"
    if action.turns is None:
        waits = action.starts == "next-turn"
        return f" from {whose} next turn on" if waits else " for the rest of the battle"
    turns = counted(action.turns, "turn")
    if action.starts == "next-turn":
        return f" during {whose} next {turns.removeprefix('1 ')}"
    return f" for {turns}"
