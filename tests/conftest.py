import os
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from lingrules.cli import main

os.environ["LINGRULES_OFFLINE"] = "1"
os.environ.setdefault("OMP_NUM_THREADS", "1")  # tiny models gain nothing from threads
os.environ.pop("COLUMNS", None)  # pytest's workers inherit it, and it would move the line breaks
settings.register_profile("seeded", derandomize=True, max_examples=100, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def data_folder():
    """The research data, which is no part of the project."""
    folder = Path(os.environ.get("LINGRULES_DATA", Path(__file__).parents[2] / "shared" / "data"))
    if not folder.is_dir():
        pytest.skip("needs the research data: set LINGRULES_DATA to its folder")
    return folder


@pytest.fixture
def cli():
    """Run a command in this process. An error that would print a traceback fails the test."""

    def run(*arguments, input=None):
        return CliRunner().invoke(main, [str(a) for a in arguments], input=input, catch_exceptions=False)

    return run


@pytest.fixture(autouse=True)
def no_cached_encoder(request, monkeypatch):
    """What `benchmark` compares by default must not depend on this machine's cache."""
    if not request.node.get_closest_marker("extra"):
        monkeypatch.setattr("lingrules.registry.runs_without_download", lambda folder: False)
