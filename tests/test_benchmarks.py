"""The benchmarks need data and time, but a name that one of them has lost shows on import."""

from pathlib import Path

import pytest
from click.testing import CliRunner


@pytest.mark.extra
def test_every_benchmark_imports_and_says_what_it_does():
    from benchmarks.__main__ import main

    files = (Path(__file__).parents[1] / "benchmarks").glob("[a-z]*.py")
    assert set(main.commands) == {path.stem for path in files if "\ndef main(" in path.read_text("utf-8")}
    for name, command in main.commands.items():
        assert command.help and CliRunner().invoke(main, [name, "--help"]).exit_code == 0
