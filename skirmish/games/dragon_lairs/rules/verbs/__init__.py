"""What each verb of an action does. `actions` chooses among them."""
