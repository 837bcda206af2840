"""The browser's types are Python's."""

import pytest

from tools import write_types


@pytest.mark.parametrize(
    ("path", "source"), write_types.files().items(), ids=lambda it: str(it)[-30:]
)
def test_the_browsers_types_are_up_to_date(path, source):
    written = path.read_text(encoding="utf-8")
    assert written == write_types.declarations(source), "run tools/write_types.py"
