"""Files that a face writes for its user: whole, or not at all."""

from skirmish.storage.outputs import check_writable, write_text

__all__ = ["check_writable", "write_text"]
