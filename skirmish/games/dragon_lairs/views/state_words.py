"""A monster's state table in words, for a modder's diagram and for a referee."""

from skirmish.effects import Condition
from skirmish.effects.circumstances import circumstances
from skirmish.effects.phrases import kind, name_of
from skirmish.games.dragon_lairs.rules.content.monsters import Guard, MonsterEvent, Transition
from skirmish.packs import Content
from skirmish.text.words import counted

_EVENTS: dict[MonsterEvent, str] = {
    "approached": "a figure comes near",
    "entered": "a figure enters the lair",
    "attacked": "it is attacked",
    "turn-start": "its turn begins",
    "turn-end": "its turn ends",
    "plundered": "it is robbed",
    "served": "its service ends",
    "slain": "it is slain",
    "seen": "it sees an enemy",
    "heard": "it hears an enemy",
    "wounded": "it is wounded",
    "bribed": "it is paid",
    "seized": "it seizes somebody",
    "pack-fell": "one of its pack falls",
}
_FLAGS = {
    "prey": ("it has no prey", "it has prey"),
    "at_home": ("it is away", "it is home"),
    "hoard_home": ("the hoard is out", "the hoard is in"),
    "lair_empty": ("a figure is in the lair", "the lair is empty"),
    "straggler": ("no prey stands alone", "some prey stands alone"),
    "engaged": ("it touches no enemy", "it touches an enemy"),
    "holding": ("it holds nobody", "it holds somebody"),
    "loot": ("there is nothing to steal", "there is something to steal"),
}
_AMOUNTS = {
    "quiet_turns": "it has had {} quiet turns",
    "health_at_most": "its health is at most {:.0%}",
    "health_at_least": "its health is at least {:.0%}",
    "pack_at_most": "at most {} of its pack stand",
    "pack_at_least": "at least {} of its pack stand",
}
_TURNS = {
    "turns_in_state": "it has been in this state for {}",
    "unanswered_turns": "it has gone {} without striking back",
}


def occasion(row: Transition, content: Content) -> str:
    """To follow `when`."""
    event = _EVENTS[row.event] if row.within is None else f"a figure is within {row.within:g}"
    if row.noise:
        event += f" ({', '.join(row.noise)})"
    if row.damage_kind:
        kinds = (name_of(content, "damage_kinds", it).lower() for it in row.damage_kind)
        event += f" by {' or '.join(kinds)}"
    if row.coins:
        event += f" {row.coins} coins"
    return " and ".join([event, *_tests(row.when or Guard(), content)])


def _tests(guard: Guard, content: Content) -> list[str]:
    told = []
    for name, value in guard:
        if value is None:
            continue
        if name in _FLAGS:
            told.append(_FLAGS[name][value])
        elif name in _AMOUNTS:
            told.append(_AMOUNTS[name].format(value))
        elif name in _TURNS:
            told.append(_TURNS[name].format(counted(value, "turn")))
        else:
            told.append(f"its prey includes {those(value, content)}")
    return told


def those(when: Condition, content: Content) -> str:
    """The figures of whom a condition holds."""
    return (kind(when, content, plural=True) or "figures") + circumstances(when, content)
