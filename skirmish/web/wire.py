"""What every game's page is sent. The browser's types are written from these."""

from skirmish.kernel import Question

__all__ = ["Question"]
