"""The three families of game, and the content that they share."""
