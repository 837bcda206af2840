"""Telling a harmless SVG or PNG from anything else, and carrying it as a data URI.

Pages show a picture only as an image, where browsers run nothing. These checks are a second wall,
and they tell an author why a picture would not have looked right.
"""

import base64
import re
import struct
import zlib
from typing import Annotated, NoReturn, TypeAlias
from xml.parsers import expat

from pydantic import AfterValidator

MOST_PICTURE_BYTES = 256 * 2**10
MOST_PIXELS = 2048
MOST_ELEMENTS = 5_000
MEDIA_TYPES = {".svg": "image/svg+xml", ".png": "image/png"}

_PNG = b"\x89PNG\r\n\x1a\n"
_SVG = "http://www.w3.org/2000/svg"
_HTML = "http://www.w3.org/1999/xhtml"
_ACTIVE = ("script", "foreignobject", "handler", "listener", "iframe", "embed", "object")
_LINKS = ("href", "src", "base")
_HANDLER = re.compile("on[a-z]+")
_INSIDE = r"#|data:image/(?:png|jpeg);base64,"
# A backslash could spell any of the others.
_FETCHES = re.compile(rf"@import|image-set\(|\\|url\((?![\s'\"]*(?:{_INSIDE}))", re.IGNORECASE)
_OUTSIDE = "refers to something outside the picture; embed it or delete it"
_DATA_URI = re.compile(r"data:(image/png|image/svg\+xml);base64,(.*)")


class BadPicture(ValueError):
    def __init__(self, message: str, line: int = 1, column: int = 1) -> None:
        super().__init__(message)
        self.line, self.column = line, column


def data_uri(raw: bytes, media_type: str) -> str:
    """Raises BadPicture unless `raw` is a harmless picture of that type."""
    if len(raw) > MOST_PICTURE_BYTES:
        raise BadPicture(f"the picture is over {MOST_PICTURE_BYTES // 2**10} KB; make it smaller")
    if media_type == MEDIA_TYPES[".png"]:
        _check_png(raw)
    else:
        _SvgCheck().read(raw)
    return f"data:{media_type};base64,{base64.b64encode(raw).decode('ascii')}"


def _checked_uri(uri: str) -> str:
    match = _DATA_URI.fullmatch(uri)
    try:
        raw = base64.b64decode(match[2], validate=True) if match else None
    except ValueError:
        raw = None
    if match is None or raw is None:
        raise BadPicture("a picture must be an SVG or a PNG, as a base64 data URI")
    return data_uri(raw, match[1])


#: A picture in a save or a warband file, which is trusted no more than one in a pack.
Picture: TypeAlias = Annotated[str, AfterValidator(_checked_uri)]


def _check_png(raw: bytes) -> None:
    if not raw.startswith(_PNG):
        raise BadPicture("this is not a PNG, whatever its name says; export it as PNG")
    names: list[bytes] = []
    at = len(_PNG)
    while b"IEND" not in names[-1:]:
        end = at + 8 + int.from_bytes(raw[at : at + 4])
        if raw[end : end + 4] != zlib.crc32(raw[at + 4 : end]).to_bytes(4):
            raise BadPicture("this PNG is damaged or cut short; export it again")
        names.append(raw[at + 4 : at + 8])
        at = end + 4
    if names[0] != b"IHDR" or b"IDAT" not in names:
        raise BadPicture("this PNG holds no picture; export it again")
    width, height = struct.unpack_from(">II", raw, 16)
    if not (0 < width <= MOST_PIXELS and 0 < height <= MOST_PIXELS):
        raise BadPicture(f"this PNG is {width} by {height} pixels; use 1 to {MOST_PIXELS} each way")


class _SvgCheck:
    """Reads with expat directly, which knows each place and can stop before any entity."""

    def __init__(self) -> None:
        self.elements = 0
        self.style: list[str] | None = None
        self.parser = expat.ParserCreate(namespace_separator=" ")
        self.parser.StartDoctypeDeclHandler = self._doctype
        self.parser.ProcessingInstructionHandler = self._instruction
        self.parser.StartElementHandler = self._start
        self.parser.CharacterDataHandler = self._text
        self.parser.EndElementHandler = self._end

    def read(self, raw: bytes) -> None:
        try:
            self.parser.Parse(raw, True)
        except expat.ExpatError as error:
            message = f"this is not an SVG: {expat.ErrorString(error.code)}; export it as plain SVG"
            raise BadPicture(message, error.lineno, error.offset + 1) from None
        except BadPicture:
            raise
        except (ValueError, LookupError):
            raise BadPicture("this SVG is in an unknown encoding; save it as UTF-8") from None

    def _refuse(self, message: str) -> NoReturn:
        line, column = self.parser.CurrentLineNumber, self.parser.CurrentColumnNumber
        raise BadPicture(message, line, column + 1)

    def _doctype(self, _name: str, _system: str | None, _public: str | None, subset: int) -> None:
        if subset:
            self._refuse("a picture may not declare entities; export it as plain SVG")

    def _instruction(self, target: str, _data: str) -> None:
        if target == "xml-stylesheet":
            self._refuse(f"the stylesheet {_OUTSIDE}")

    def _start(self, element: str, attributes: dict[str, str]) -> None:
        space, _, name = element.rpartition(" ")
        if not self.elements and (space, name) != (_SVG, "svg"):
            self._refuse(f'this is not an SVG; one starts with <svg xmlns="{_SVG}">')
        self.elements += 1
        if self.elements > MOST_ELEMENTS:
            self._refuse(f"the picture has over {MOST_ELEMENTS:,} elements; simplify it")
        if name.lower() in _ACTIVE or space == _HTML or self.style is not None:
            self._refuse(f"a picture may not hold <{name[:40]}>; delete it")
        if name == "style":
            self.style = []
        for attribute, value in attributes.items():
            self._attribute(attribute, value.strip())

    def _attribute(self, attribute: str, value: str) -> None:
        space, _, name = attribute.lower().rpartition(" ")
        if _HANDLER.fullmatch(name):
            self._refuse(f"a picture may not hold the event handler '{name[:40]}'; delete it")
        target = value.lower().rpartition(":")[2]
        if name == "attributename" and (target in _LINKS or _HANDLER.fullmatch(target)):
            self._refuse(f"a picture may not animate '{value[:40]}'; delete the animation")
        # Editors keep notes, such as Windows paths, in namespaces that browsers pass over.
        if not re.match(_INSIDE, value) if name in _LINKS else not space and _FETCHES.search(value):
            self._refuse(f"'{name[:40]}' {_OUTSIDE}")

    def _text(self, text: str) -> None:
        if self.style is not None:
            self.style.append(text)

    def _end(self, _element: str) -> None:
        if self.style and _FETCHES.search("".join(self.style)):
            self._refuse(f"the style {_OUTSIDE}")
        self.style = None
