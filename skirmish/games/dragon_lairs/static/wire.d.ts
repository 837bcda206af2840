// Written by tools/write_types.py from skirmish.games.dragon_lairs.wire. Change that, not this.
