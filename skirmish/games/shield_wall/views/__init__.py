"""What a player is shown of a battle: the scene, previews and the log."""
