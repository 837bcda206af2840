"""What a user can do with a campaign, beyond what any game offers."""
