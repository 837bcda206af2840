"""Importing this does the work that every server would otherwise begin with."""

import gc
from importlib import import_module

from skirmish.battle import ruleset
from skirmish.games.dragon_lairs import campaign
from skirmish.packs import load_content
from skirmish.registry import game_ids

for module in ("skirmish.cli.commands", "skirmish.web.server", "skirmish.storage"):
    import_module(module)
for schema in (campaign.SCHEMA, *(ruleset(it).schema for it in game_ids())):
    load_content(schema)
gc.freeze()
