// Written by tools/write_types.py from skirmish.games.strategists.wire. Change that, not this.
