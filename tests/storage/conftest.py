from tests.app.conftest import home

__all__ = ["home"]
