"""Versions of stored JSON, and the upgraders that lead from each to the next."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import TypeAlias

from skirmish.kernel.questions import Json
from skirmish.kernel.refusal import Refusal

Upgrader: TypeAlias = Callable[[Json], None]
"""Changes JSON of one version, in place, into JSON of the next."""


@dataclass(frozen=True)
class Format:
    """One kind of stored JSON. To change it, append an upgrader; never edit a released one."""

    what: str
    """Its name in a refusal, such as `this battle`."""
    upgraders: Sequence[Upgrader] = ()
    """The first leads from version 1 to version 2."""

    @property
    def version(self) -> int:
        return len(self.upgraders) + 1

    def stamped(self, data: Json) -> Json:
        return data | {"version": self.version}

    def read(self, stored: Json) -> Json:
        """Stored JSON in today's form, less its `version`. With none, it is of the first."""
        data = dict(stored)
        version = data.pop("version", 1)
        if type(version) is not int or version < 1:
            raise Refusal(f"{self.what} is damaged: {str(version)[:20]!r} is no version")
        if version > self.version:
            raise Refusal(f"{self.what} was saved by a newer Skirmish; upgrade to open it")
        if version < self.version:
            data = deepcopy(data)
            for upgrade in self.upgraders[version - 1 :]:
                upgrade(data)
        return data
