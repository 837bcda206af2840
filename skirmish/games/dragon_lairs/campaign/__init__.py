"""The campaign: warbands, shop, auction, ledger, aftermath and lairs between battles.

Internal: the public API is in `skirmish` itself.
"""

from skirmish.games.dragon_lairs.campaign.definition import Definition
from skirmish.games.dragon_lairs.campaign.export import (
    Clash,
    ImportClash,
    WarbandFile,
    export_warband,
    parse_warband,
    with_imports,
)
from skirmish.games.dragon_lairs.campaign.ledger import is_secret
from skirmish.games.dragon_lairs.campaign.report import standing
from skirmish.games.dragon_lairs.campaign.report_camp import offers
from skirmish.games.dragon_lairs.campaign.rules import SCHEMA, CampaignRules
from skirmish.games.dragon_lairs.campaign.state import Campaign

__all__ = [
    "SCHEMA",
    "Campaign",
    "CampaignRules",
    "Clash",
    "Definition",
    "ImportClash",
    "WarbandFile",
    "export_warband",
    "is_secret",
    "offers",
    "parse_warband",
    "standing",
    "with_imports",
]
