from contextlib import closing

import pytest

from grader.sandbox import tiers


@pytest.fixture
def own():
    """A native sandbox that no other test shares."""
    with closing(tiers.start("native")) as sandbox:
        yield sandbox
