"""What the shell offers at Tab. Typer keeps those that begin with what has been typed."""


def saved_games() -> list[str]:
    from skirmish.kernel import Refusal
    from skirmish.play import save_names

    try:
        return save_names()
    except Refusal:
        return []  # The command will say what is wrong with the data folder.


def scenarios() -> list[str]:
    return _ids("scenarios")


def campaigns() -> list[str]:
    return _ids("campaigns")


def scenarios_and_campaigns() -> list[str]:
    return list(dict.fromkeys(scenarios() + campaigns()))


def _ids(kind: str) -> list[str]:
    from skirmish.play import catalogue

    return [each.id for each in catalogue.entries(kind)]
