"""The real matplotlib. It gets a process of its own, since this one has our stand-ins."""

import os
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest


def _without_a_window():
    os.environ["MPLBACKEND"] = "agg"


@pytest.fixture(scope="module")
def desktop():
    with ProcessPoolExecutor(1, get_context("spawn"), _without_a_window) as pool:
        yield lambda function, *arguments: pool.submit(function, *arguments).result()
