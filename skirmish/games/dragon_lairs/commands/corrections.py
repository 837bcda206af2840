"""`campaign correct` and `campaign rollback`."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Any

import typer

from skirmish.cli.commands.arguments import AsJson, Name

if TYPE_CHECKING:
    from skirmish.games.dragon_lairs.play.corrections import CorrectionChoices
    from skirmish.kernel import Json

Note = Annotated[str, typer.Option("--note", metavar="TEXT", help="Why. It goes in the ledger.")]


def _option(flag: str, metavar: str, help: str) -> Any:
    return typer.Option(flag, metavar=metavar, help=help)


def correct(
    name: Name,
    warband: Annotated[str | None, _option("--warband", "ID", "Whose coins or figure.")] = None,
    coins: Annotated[int | None, _option("--coins", "N", "Give coins, or with -N take.")] = None,
    add: Annotated[str | None, _option("--add", "UNIT", "Add a figure, free.")] = None,
    remove: Annotated[str | None, _option("--remove", "FIGURE", "Strike a figure off.")] = None,
    bring_back: Annotated[
        str | None, _option("--bring-back", "FIGURE", "Bring a dead figure back.")
    ] = None,
    figure: Annotated[
        str | None, _option("--figure", "FIGURE", "Change a figure, given by name or id.")
    ] = None,
    condition: Annotated[
        str | None, _option("--condition", "WORD", "Make it fit, resting, wounded or dead.")
    ] = None,
    kills: Annotated[int | None, _option("--kills", "N", "Set its kills.")] = None,
    new_name: Annotated[str | None, _option("--name", "TEXT", "Set its name.")] = None,
    artifact: Annotated[str | None, _option("--artifact", "ID", "Move an artifact.")] = None,
    to: Annotated[
        str | None,
        _option("--to", "PLACE", "A warband, a lair, market, victor or lost; for kit, a figure."),
    ] = None,
    note: Note = "",
    as_json: AsJson = False,
    xp: Annotated[int | None, _option("--xp", "N", "Set the figure's experience.")] = None,
    add_skill: Annotated[str | None, _option("--add-skill", "ID", "Teach it a skill.")] = None,
    remove_skill: Annotated[str | None, _option("--remove-skill", "ID", "Take a skill.")] = None,
    add_injury: Annotated[str | None, _option("--add-injury", "ID", "Give it an injury.")] = None,
    remove_injury: Annotated[str | None, _option("--remove-injury", "ID", "Mend one.")] = None,
    give: Annotated[
        str | None, _option("--give", "ITEM", "Give kit, to the stash or --to a figure.")
    ] = None,
    take: Annotated[str | None, _option("--take", "PIECE", "Take a piece of kit away.")] = None,
    free: Annotated[str | None, _option("--free", "FIGURE", "Bring a captive home.")] = None,
) -> None:
    """Correct coins, a figure, kit or an artifact. With no correction, list the choices."""
    from skirmish import play
    from skirmish.games.dragon_lairs.play import corrections
    from skirmish.games.dragon_lairs.terminal import campaign_standing
    from skirmish.terminal import standing
    from skirmish.terminal.screen import Screen, print_json

    flags = {"warband": warband, "coins": coins, "artifact": artifact, "to": to}
    flags |= {"add": add, "remove": remove, "bring_back": bring_back, "figure": figure}
    flags |= {"condition": condition, "kills": kills, "name": new_name, "note": note or None}
    flags |= {"xp": xp, "add_skill": add_skill, "remove_skill": remove_skill, "free": free}
    flags |= {"add_injury": add_injury, "remove_injury": remove_injury, "give": give, "take": take}
    asked = {key: it for key, it in flags.items() if it is not None}
    with play.open_game(name) as game:
        campaign_standing.require_campaign(game)
        if not asked:
            choices = corrections.correction_choices(game)
            if as_json:
                print_json(choices)
            else:
                _show_choices(play.campaign_report(game, None), choices)
            return
        done = corrections.correct(game, asked)
        if as_json:
            report = play.campaign_report(game, standing.onlooker(game))
            print_json({"corrected": done, "campaign": report})
        else:
            Screen().line(done)


def rollback(
    name: Name,
    battle: Annotated[int, typer.Argument(metavar="BATTLE", help="The battle's number, from 1.")],
    note: Note = "",
    as_json: AsJson = False,
) -> None:
    """Go back to the camp before a battle. What is replaced is kept as another saved game."""
    from skirmish import play
    from skirmish.games.dragon_lairs.terminal import campaign_standing
    from skirmish.terminal import standing
    from skirmish.terminal.screen import Screen, command, print_json

    with play.open_game(name) as game:
        campaign_standing.require_campaign(game)
        done = game.roll_back(battle, note)
        if as_json:
            report = play.campaign_report(game, standing.onlooker(game))
            print_json(asdict(done) | {"campaign": report})
            return
    screen = Screen()
    screen.line(f"'{name}' is back at the start of battle {battle}.")
    screen.line(f"What it replaced is saved as '{done.copy}'.")
    if done.older_content:
        again = command("campaign upgrade", name)
        screen.line(f"It has the content of that time again. To move on: {again}")


def _show_choices(report: "Json", choices: "CorrectionChoices") -> None:
    from skirmish.terminal.screen import Screen, table

    screen = Screen()
    for warband in report["warbands"]:
        screen.heading(f"{warband['name']} ({warband['id']}): {warband['coins']} coins")
        figures = warband["figures"] + [it | {"condition": "dead"} for it in warband["dead"]]
        rows = [
            (it["id"], it["name"], it["unit_name"], it["condition"], str(it["kills"]))
            for it in figures
        ]
        screen.show(table(("Figure", "Name", "Unit", "Condition", "Kills"), rows))
        screen.say(f"Can be added: {', '.join(choices['units'][warband['id']])}.")
        if pieces := choices["pieces"][warband["id"]]:
            screen.show(table(("Piece", "What and where"), pieces.items(), whole=("Piece",)))
        for captive in warband["captives"]:
            screen.say(f"Can be freed: {captive['name']} ({captive['id']}).")
    screen.heading("Artifacts")
    places = [
        (it["id"], it["holder_name"], ", ".join(choices["places"][it["id"]]))
        for it in report["artifacts"]
    ]
    screen.show(table(("Artifact", "Is with", "Can go to"), places))
    ways = {"can": choices["battles"], "was saved too long ago to": choices["out_of_reach"]}
    for words, battles in ways.items():
        if battles:
            screen.say(f"It {words} roll back to battle {' or '.join(map(str, battles))}.")
