"""The small parts of a description: lists, counts, kinds of figure and circumstances."""

from collections.abc import Iterator

from skirmish.effects.vocabulary import Condition, Tagged
from skirmish.packs import Content, Entry
from skirmish.text.words import counted, listed, share, with_article

_ROLES = {
    "foot": "foot soldier",
    "archer": "archer",
    "cavalry": "rider",
    "musician": "musician",
    "hero": "hero",
    "dragon": "dragon",
    "monster": "monster",
}
_WEAPON_USED = {"melee": "in melee", "bow": "with a bow", "magic": "with a magic shot"}
_WEAPON_FACED = {"melee": "in melee", "bow": "against arrows", "magic": "against magic shots"}


def describe_tags(test: Tagged, content: Content | None = None) -> str:
    """Such as `a hero of the Cursed Legion or the Elves`. The content gives the names."""
    barred = exceptions(test, content)
    return with_article(kind(test, content) or "figure") + (barred and f" other than {barred}")


def kind(test: Tagged, content: Content | None, plural: bool = False) -> str:
    """The figures that have the tags asked for, with no article. Empty if none are asked for."""
    if not (test.tags or test.any_tags):
        return ""
    parts: dict[str, list[str]] = {"adjective": [], "noun": [], "people": []}
    for part, word in (_word(tag, content, plural) for tag in test.tags):
        parts[part].append(word)
    choices = [_word(tag, content, plural) for tag in test.any_tags]
    if len({part for part, _ in choices}) > 1:
        each = (Tagged(tags=(*test.tags, tag)) for tag in test.any_tags)
        return listed([kind(it, content, plural) for it in each], "or")
    if choices:
        parts[choices[0][0]].append(listed([word for _, word in choices], "or"))
    noun = parts["noun"][-1] if parts["noun"] else "figure" + "s" * plural
    return " ".join([*parts["adjective"], noun, *(f"of {it}" for it in parts["people"])])


def exceptions(test: Tagged, content: Content | None) -> str:
    """Such as `archers and the undead`."""
    words = (_word(tag, content, plural=True) for tag in test.not_tags)
    return listed([f"the {word}" if part == "adjective" else word for part, word in words])


def _word(tag: str, content: Content | None, plural: bool) -> tuple[str, str]:
    """A tag's part of speech, and what a player calls it."""
    if content and (faction := content.entries("factions", Entry).get(tag)):
        return "people", f"the {faction.name}"
    unit = content.entries("units", Entry).get(tag) if content else None
    if noun := _ROLES.get(tag) or (unit and unit.name):
        return "noun", _plural(noun) if plural else noun
    return "adjective", tag.replace("-", " ")


def _plural(noun: str) -> str:
    if noun.endswith("man"):
        return f"{noun[:-3]}men"
    if noun.endswith("lf"):
        return f"{noun[:-1]}ves"
    return noun + ("es" if noun.endswith(("s", "o", "x", "ch", "sh")) else "s")


def circumstances(when: Condition | None, content: Content, suffered: bool = False) -> str:
    """All of a condition but its tags, to follow a verb. `suffered` takes the defender's view."""
    clauses = _clauses(when, content, suffered) if when else ()
    return "".join(f" {clause}" for clause in clauses if clause)


def _clauses(when: Condition, content: Content, suffered: bool) -> Iterator[str]:
    weapons = _WEAPON_FACED if suffered else _WEAPON_USED
    yield listed([weapons[it] for it in when.weapon], "or").replace("or against", "or")
    if when.against:
        barred = exceptions(when.against, content)
        yield f"against {kind(when.against, content, plural=True) or 'all'}"
        yield barred and f"but {barred}"
    if when.arc:
        yield f"{'when attacked ' * suffered}from the {listed(when.arc, 'or')}"
    if when.charging is not None:
        yield "in a charge" if when.charging else "outside a charge"
    for limit, words in ((when.range_at_least, "or more"), (when.range_at_most, "or less")):
        yield "" if limit is None else f"at {counted(limit, 'step')} {words}"
    places = [content.get("terrain", it, Entry).name.lower() for it in when.terrain]
    states = [f"in the {listed(places, 'or')}"] if places else []
    for flag, words in ((when.in_formation, "in formation"), (when.braced, "braced")):
        states += [] if flag is None else [words if flag else f"not {words}"]
    for limit, words in ((when.health_at_least, " or more"), (when.health_at_most, " or less")):
        states += [] if limit is None else [f"at {share(limit)} health{words * (limit < 1)}"]
    yield f"while {listed(states)}" if states else ""
    for name, value in when.options.items():
        yield f"if the option “{name.replace('_', ' ')}” is {value}"
