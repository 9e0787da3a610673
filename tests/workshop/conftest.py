import pytest

from tests.workshop.bench import Bench


@pytest.fixture
def bench():
    return Bench()
