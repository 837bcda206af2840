"""Routes for the scenario editor. The page keeps the draft, and sends it whole each time."""

from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.responses import HTMLResponse

from skirmish.games.dragon_lairs.editor import scenarios
from skirmish.games.dragon_lairs.editor.wire import Palette, Playing, Saved, Verdict
from skirmish.kernel import Json
from skirmish.packs import Id, Model
from skirmish.play.menus import menus
from skirmish.web.lobby import NewGame, save_name
from skirmish.web.open_games import OpenGames, TheOpenGames
from skirmish.web.pages import render

router = APIRouter()


class Draft(Model):
    id: Id
    scenario: Json
    mods: tuple[str, ...] = ()

    def sketch(self, open_games: OpenGames) -> scenarios.Sketch:
        return scenarios.Sketch(self.id, self.scenario, open_games.mod_paths(self.mods))


class Playtest(Draft):
    side: str


class Saving(Draft):
    id: str
    """As it was typed. Saving says in plain words what is wrong with it."""
    pack: str = "my-scenarios"
    overwrite: bool = False


@router.get("/editor", response_class=HTMLResponse)
def page() -> str:
    return render(
        "page.html", title="Scenario editor · Skirmish", script="games/dragon-lairs/editor/main.js"
    )


@router.get("/api/editor/palette")
def palette(
    open_games: TheOpenGames, mod: Annotated[list[str], Query(default_factory=list)]
) -> Palette:
    own = scenarios.own_packs()
    rules = next(it for it in menus()["rulesets"] if it["id"] == scenarios.RULESET)
    return {
        **scenarios.palette(open_games.mod_paths(mod)),
        "options": rules["options"],
        "mods": {
            key: {"name": it.name, "text": it.text, "own": key in own}
            for key, it in open_games.mods().items()
            if it.ruleset == scenarios.RULESET
        },
    }


@router.post("/api/editor/check")
def check(draft: Draft, open_games: TheOpenGames) -> Verdict:
    return scenarios.check(draft.sketch(open_games))


@router.post("/api/editor/play")
def play(wish: Playtest, open_games: TheOpenGames) -> Playing:
    with scenarios.play(
        wish.sketch(open_games), wish.side, save_name(NewGame(), "playtest")
    ) as session:
        assert session.name  # It was saved under one.
        return {"name": session.name}


@router.post("/api/editor/save")
def save(wish: Saving, open_games: TheOpenGames) -> Saved:
    file = scenarios.save(wish.sketch(open_games), wish.pack, wish.overwrite)
    return {"file": str(file), "yaml": file.read_text(encoding="utf-8")}
