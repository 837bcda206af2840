"""Giving a staged battle its orders, and reading its log."""


def play(game, *orders):
    """Each order goes to whoever is asked. Returns all that was told."""
    events = []
    for order in orders:
        events += game.answer(game.questions()[0].seat, order).events
        events += game.settle().events
    return events


def told(events, kind, key):
    return [event[key] for event in events if event["type"] == kind]
