"""Reading a zip that came from a stranger."""

import errno
import lzma
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from skirmish.kernel import Refusal

_DAMAGE = (BadZipFile, EOFError, RuntimeError, ValueError, zlib.error, lzma.LZMAError)
# An offset before the file's start, or names that no folder can hold. A full disk is not damage.
_ZIPS_FAULT = (None, errno.EINVAL, errno.EEXIST, errno.ENOTDIR, errno.ENAMETOOLONG)


@contextmanager
def reading(path: Path, damaged: str) -> Iterator[ZipFile]:
    """Damage that shows anywhere in the block is refused in these words."""
    try:
        with _opened(path) as archive:
            yield archive
    except (*_DAMAGE, OSError) as error:
        if isinstance(error, OSError) and error.errno not in _ZIPS_FAULT:
            raise
        raise Refusal(f"{damaged} ({error})") from None


def _opened(path: Path) -> ZipFile:
    """`zip -r` writes UTF-8 names and does not say so. Windows's own zips use a code page."""
    try:
        return ZipFile(path, metadata_encoding="utf-8")
    except UnicodeDecodeError:
        return ZipFile(path)
