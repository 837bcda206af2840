"""The small parts of a description: kinds of figure, amounts, weapons and subjects."""

from dataclasses import dataclass

from skirmish.effects.vocabulary import Change, Measure, Quantity, Tagged, WeaponKind
from skirmish.packs import Content, Entry
from skirmish.text.words import counted, listed, titled, with_article

_ROLES = {
    "foot": "foot soldier",
    "archer": "archer",
    "cavalry": "rider",
    "musician": "musician",
    "hero": "hero",
    "dragon": "dragon",
    "monster": "monster",
}
_QUANTITIES: dict[Quantity, str] = {
    "damage": "the damage",
    "distance": "the distance in steps",
    "round": "the round's number",
    "lost-health": "the health that it has lost",
    "kills": "its kills",
}
_MULTIPLES = {1: "", 0.5: "half ", 2: "twice ", -1: "minus "}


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


def name_of(content: Content, section: str, identifier: str) -> str:
    return content.get(section, identifier, Entry).name or titled(identifier)


def measure_words(measure: Measure, content: Content) -> str:
    """Such as `half the damage (at most 5)`."""
    if measure.of:
        read = _QUANTITIES[measure.of]
    else:
        read = f"the count of {name_of(content, 'counters', measure.counter or '')}"
    times = _MULTIPLES.get(measure.times, f"{measure.times:g} times ")
    return times + read + ("" if measure.at_most is None else f" (at most {measure.at_most})")


def amount_of(amount: Change, noun: str, content: Content) -> str:
    """Such as `d6 health`, or `health equal to half the damage`."""
    if isinstance(amount, Measure):
        return f"{noun} equal to {measure_words(amount, content)}"
    return f"{amount} {noun}"


def area_words(within: float | None, centre: str) -> str:
    return "" if within is None else f" within {counted(within, 'step')}{centre}"


def weapon_words(weapon: WeaponKind, content: Content) -> str:
    """Such as `Pike (melee d8, reach 2 steps)`."""
    parts = [f"{weapon.use} {weapon.dice or ''}".strip()]
    if weapon.kind:
        parts.append(f"{name_of(content, 'damage_kinds', weapon.kind).lower()} damage")
    if weapon.strikes:
        parts.append(counted(weapon.strikes, "strike" if weapon.use == "melee" else "shot"))
    if weapon.reach:
        parts.append(f"reach {counted(weapon.reach, 'step')}")
    for band in weapon.bands:
        changes = [f"{it:+} to {roll}" for roll, it in band if roll != "up_to" and it]
        at = f" at {listed(changes)}" if changes else ""
        parts.append(f"up to {counted(band.up_to, 'step')}{at}")
    if weapon.reload:
        parts.append(f"{counted(weapon.reload, 'turn')} to reload")
    return f"{weapon.name or 'a weapon'} ({', '.join(parts)})"


ARMY = "the army"


@dataclass(frozen=True)
class Who:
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
