import shutil

import pytest

from tests.live_server import PROJECT


@pytest.fixture
def checkout(tmp_path):
    """The project as a user downloads it, in a folder named as theirs often are."""
    litter = shutil.ignore_patterns(".*", "__pycache__", "node_modules", "dist", "test-results")
    return shutil.copytree(PROJECT, tmp_path / "내 문서" / "mazescope", ignore=litter)
