"""The benchmarks need data and time, but a name that one of them has lost shows on import."""

from importlib import import_module
from pathlib import Path

import pytest

FOLDER = Path(__file__).parents[1] / "benchmarks"


@pytest.mark.extra
@pytest.mark.parametrize("name", sorted(path.stem for path in FOLDER.glob("*.py")))
def test_a_benchmark_imports_and_says_what_it_does(name, monkeypatch):
    monkeypatch.syspath_prepend(FOLDER)
    module = import_module(name)
    assert Path(module.__file__).parent == FOLDER and module.__doc__
