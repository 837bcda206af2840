"""The sheets and the chronicle, to look at or to download.

The content security policy forbids inline styles, so a page that is looked at links to its
stylesheet. A download carries its own.
"""

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse

from skirmish.games.dragon_lairs.printing import Page, chronicle_page, sheets_page, stylesheet
from skirmish.web.open_games import Segment, TheOpenGames

router = APIRouter(prefix="/api")


@router.get("/print/{page}.css")
def styles(page: Page) -> Response:
    return Response(stylesheet(page), media_type="text/css")


@router.get("/games/{name}/sheets")
def sheets(
    name: Segment,
    open_games: TheOpenGames,
    warband: str | None = None,
    battle: int | None = None,
    download: bool = False,
) -> Response:
    with open_games.game(name) as session:
        text = sheets_page(session, warband, battle=battle, style_at=_style_at("sheets", download))
    return sent("sheets", text, download)


@router.get("/games/{name}/chronicle")
def chronicle(name: Segment, open_games: TheOpenGames, download: bool = False) -> Response:
    with open_games.game(name) as session:
        text = chronicle_page(session, style_at=_style_at("chronicle", download))
    return sent("chronicle", text, download)


def _style_at(page: Page, download: bool) -> str | None:
    return None if download else f"/api/print/{page}.css"


def sent(page: Page, text: str, download: bool) -> Response:
    saved = {"Content-Disposition": f'attachment; filename="{page}.html"'}
    return HTMLResponse(text, headers=saved if download else None)
