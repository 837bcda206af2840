"""An order in words, for a hint."""

from skirmish.games.dragon_lairs.rules.abilities import abilities_of, ability_name
from skirmish.games.dragon_lairs.ruleset import Battle, DragonLairs
from skirmish.kernel import Json, Prompt, Reply, split_reply
from skirmish.text.words import listed

_MOST_NAMED = 3
_VERBS = {
    "challenge": "Challenge",
    "attack": "Attack",
    "charge": "Charge",
    "shoot": "Shoot",
    "volley": "Loose a volley at",
}


def describe_order(prompt: Prompt[Battle], order: Reply) -> str:
    name, fields = split_reply(order)
    if name == "end_turn":
        return "End the turn"
    if name == "deploy":
        shape = fields.get("formation")
        return f"Deploy in the {shape} formation" if shape else "Deploy in the computer's places"
    assert isinstance(prompt.rules, DragonLairs)
    field = prompt.rules.field(prompt.view)
    parts = fields.get("moves") or [fields]
    figures = [field.figures[key] for it in parts for key in it.get("figures") or [it["figure"]]]
    names = [each.name for each in figures]
    if len(names) > _MOST_NAMED:
        names = [names[0], f"{len(names) - 1} others"]
    who = listed(names)
    target = field.figures[fields["target"]].name if fields.get("target") else None
    if name in _VERBS:
        return f"{_VERBS[name]} {target} with {who}"
    if name == "all_attack":
        return f"Attack with {who}"
    if name == "advance":
        goes = any("to" in it or "places" in it for it in parts)
        return f"Advance {who}" if goes else f"Roll for {who} to move"
    if name == "use":
        key = fields["ability"]
        aim = f" on {target}" if target else _place(" at", fields.get("at"))
        return f"Have {who} use {ability_name(key, abilities_of(field, figures[0])[key])}{aim}"
    if name == "disengage":
        return f"Disengage {who}{_place(' towards', fields.get('to'))}"
    return _move(who, fields)


def _move(who: str, fields: Json) -> str:
    pace = fields.get("pace") or "walk"
    verb = "Move" if pace == "walk" else pace.capitalize()
    if places := fields.get("places"):
        middle = [sum(each) / len(places) for each in zip(*places.values(), strict=True)]
        return f"{verb} {who}{_place(' into line at', middle)}"
    if fields.get("to") or fields.get("by"):
        return f"{verb} {who}{_place(' towards', fields.get('to')) or _place(' by', fields['by'])}"
    if fields.get("face") is not None:
        return f"Turn {who} on the spot"
    return f"Roll for {who} to {pace}"


def _place(word: str, point: list[float] | None) -> str:
    return f"{word} {point[0]:.0f},{point[1]:.0f}" if point else ""
