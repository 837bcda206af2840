// Written by tools/write_types.py from skirmish.games.northern_war.wire. Change that, not this.
