"""The campaign: warbands, shop, auction, ledger, aftermath and lairs between battles.

Internal: the public API is in `skirmish` itself.
"""

from skirmish.campaign.definition import Definition
from skirmish.campaign.export import (
    Clash,
    ImportClash,
    WarbandFile,
    export_warband,
    parse_warband,
    with_imports,
)
from skirmish.campaign.ledger import LEDGER, is_secret
from skirmish.campaign.report import offers, standing
from skirmish.campaign.rules import SCHEMA, CampaignRules
from skirmish.campaign.state import Campaign

__all__ = [
    "LEDGER",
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
