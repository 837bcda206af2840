"""Leagues (U1-U6): the standings, the pairings and the auctions, around many small campaigns.

A league holds every warband as it stood when its round opened. Each fixture is a campaign of one
battle, with copies of its two warbands and its own position, dice and lock. The league reads a
fixture's end once, and takes the warbands back.

Internal: the public API is in `skirmish` itself.
"""
