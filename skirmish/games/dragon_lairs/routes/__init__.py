"""The routes that only this game has."""
