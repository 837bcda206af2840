// Written by tools/write_types.py from skirmish.games.shield_wall.wire. Change that, not this.
