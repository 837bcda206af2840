"""Faults in the switches that content declares, and in the options that its entries set."""

import re
from collections.abc import Iterator

from skirmish.games.dragon_lairs.rules.content import Codex, Options
from skirmish.kernel import Refusal
from skirmish.packs import Entry, Fault


def switch_faults(codex: Codex) -> Iterator[Fault]:
    """While there is one of these, no options can be checked."""
    for key in codex.switches:
        if not re.fullmatch("[a-z][a-z0-9_]*", key):
            yield Fault("switches", key, (), "write a switch's id in lower case, like night_fight")
        elif key in Options.model_fields or hasattr(Options, key) or key.startswith("model_"):
            yield Fault("switches", key, (), f"the name '{key}' is taken; choose another")


def option_faults(codex: Codex) -> Iterator[Fault]:
    for key, item in codex.items.items():
        if item.prize_option and not codex.switches[item.prize_option].is_flag:
            yield Fault("items", key, ("prize_option",), "name a switch that is false or true")
    for kind, model in codex.content.schema.kinds.items():
        if (field := model.model_fields.get("options")) and field.annotation is Options:
            for key, entry in codex.content.entries(kind, Entry).items():
                for name, value in dict(entry)["options"].model_extra.items():
                    try:
                        codex.options({name: value})
                    except Refusal as refusal:
                        yield Fault(kind, key, ("options", name), str(refusal), of_absence=True)
