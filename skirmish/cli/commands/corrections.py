def correct() -> None:
    pass


def rollback() -> None:
    pass
