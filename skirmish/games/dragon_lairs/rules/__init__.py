"""The rules of a battle. Modules follow the rulebook's chapters."""
