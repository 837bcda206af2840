"""From the bytes that editors really save to text, or to the reason why not."""

import json
import re
import unicodedata
from pathlib import Path

from skirmish.packs.problems import ContentError, Place, Problem

MOST_BYTES = 4 * 2**20

CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_NO_BREAK = re.compile("[\u00a0\u2007\u202f]")
_FENCED = re.compile(r"(\s*)```[\w ]*(\n.*\n) *```", re.DOTALL)


def read_text(path: Path) -> str:
    """A file's text as it looks in an editor, however it was pasted there. Raises ContentError."""
    raw = read_bytes(path, MOST_BYTES + 1)
    if len(raw) > MOST_BYTES:
        raise _refuse(path, f"the file is over {MOST_BYTES // 2**20} MB; split it")
    encoding = json.detect_encoding(raw)  # YAML has the same rule.
    try:
        text = _newlines(raw.decode(encoding))
    except UnicodeDecodeError as error:
        before = _newlines(error.object[: error.start].decode(encoding))
        message = (
            f"this is not {error.encoding.upper()} text (byte 0x{error.object[error.start]:02X}), "
            "and may be in a legacy encoding; save the file as UTF-8"
        )
        raise _refuse(path, message, before) from None
    if control := CONTROL.search(text):
        message = f"control character U+{ord(control[0]):04X} is not text; delete it"
        raise _refuse(path, message, text[: control.start()])
    text = _NO_BREAK.sub(" ", unicodedata.normalize("NFC", text))
    fenced = _FENCED.fullmatch(text.rstrip()) if text.rstrip().endswith("```") else None
    return fenced[1] + fenced[2] if fenced else text


def read_bytes(path: Path, most: int) -> bytes:
    """The start of an ordinary file. A pipe or a device, which may never end, is not opened."""
    try:
        if not path.is_file():
            raise _refuse(path, "this is not a file" if path.exists() else "there is no such file")
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise _refuse(path, f"cannot read the file: {error.strerror}") from None


def _newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _refuse(path: Path, message: str, before: str = "") -> ContentError:
    place = Place(str(path), before.count("\n") + 1, len(before) - before.rfind("\n"))
    return ContentError([Problem(place, message)])
