"""Importing this does the work that every server would otherwise begin with."""

import gc
from importlib import import_module

from skirmish.battle import RULESET_IDS, ruleset
from skirmish.games.dragon_lairs import campaign
from skirmish.packs import load_content

for module in ("skirmish.cli.commands", "skirmish.web.server", "skirmish.storage"):
    import_module(module)
for schema in (campaign.SCHEMA, *(ruleset(it).schema for it in RULESET_IDS)):
    load_content(schema)
gc.freeze()
