"""A battle fought with miniatures: the game's own rules, with a referee for a ruler."""
