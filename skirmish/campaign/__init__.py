"""The campaign: warbands, shop, auction, ledger, aftermath and lairs between battles."""
