def print_sheets() -> None:
    pass


def chronicle() -> None:
    pass
