"""Campaigns on a map (Y1 to Y9): the land, its seasons, marches, events and generated battles."""
