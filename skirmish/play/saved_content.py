"""Loading the content that a save holds. A league's fixtures all hold the same, so it is kept."""

from collections import OrderedDict
from hashlib import sha256
from threading import Lock

from skirmish.kernel import Json
from skirmish.packs import Content
from skirmish.play import catalogue
from skirmish.text.quick_json import encoded

_MOST = 4

_lock = Lock()
_loaded: OrderedDict[tuple[str, bytes], Content] = OrderedDict()


def saved_content(ruleset: str, copied: Json) -> Content:
    """Content never changes, so games may share it."""
    key = ruleset, sha256(encoded(copied)).digest()
    with _lock:
        content = _loaded.get(key)
    content = content or Content.load(catalogue.schema_of(ruleset), copied)
    with _lock:
        content = _loaded.setdefault(key, content)
        _loaded.move_to_end(key)
        if len(_loaded) > _MOST:
            _loaded.popitem(last=False)
    return content
