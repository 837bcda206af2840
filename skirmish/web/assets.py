"""The scripts, styles and pictures. A page asks for dozens, so each answer must be cheap."""

import mimetypes
import os
from contextlib import suppress
from pathlib import Path

from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from skirmish import registry
from skirmish.web.styles import Styles

STATIC = Path(__file__).parent / "static"

# Windows takes these from its registry, where any program may have changed them.
for _ending, _type in {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}.items():
    mimetypes.add_type(_type, _ending)


def files_in(folder: str, pattern: str) -> list[Path]:
    """The shared files and every game's, by name."""
    roots = [STATIC, *(game.folder / "static" for game in registry.games())]
    found = (file for root in roots for file in (root / folder).glob(pattern))
    return sorted(found, key=lambda file: file.name)


class Assets(StaticFiles):
    """Files are read at once, since they are small and handing one to a thread costs more."""

    def __init__(self) -> None:
        super().__init__(directory=STATIC)
        self._styles = Styles()
        self._games = {
            game.id: StaticFiles(directory=game.folder / "static", check_dir=False)
            for game in registry.games()
        }

    def lookup_path(self, path: str) -> tuple[str, os.stat_result | None]:
        """`games/ID/` is that game's own folder."""
        match Path(path).parts:
            case "games", game, *rest if game in self._games:
                return self._games[game].lookup_path(str(Path(*rest)))
        return super().lookup_path(path)

    async def get_response(self, path: str, scope: Scope) -> Response:
        if scope["method"] == "GET":
            if styles := self._styles.at(Path(path).as_posix()):
                return Response(styles, media_type="text/css")
            with suppress(OSError, ValueError):  # The usual way words each refusal.
                file, status = self.lookup_path(path)
                if status:
                    found = self.file_response(file, status, scope)
                    if isinstance(found, FileResponse):
                        return Response(Path(file).read_bytes(), headers=found.headers)
                    return found
        return await super().get_response(path, scope)
