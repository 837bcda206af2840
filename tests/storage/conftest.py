from tests.play.conftest import home

__all__ = ["home"]
