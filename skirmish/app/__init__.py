"""What a user can do. The only door for the command line and the browser."""
