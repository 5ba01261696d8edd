from tests.workspace.conftest import open_desk  # noqa: F401
