"""The benchmarks need data and time, but a name that one of them has lost shows on import."""

import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from benchmarks.timing import measure


@pytest.mark.extra
def test_every_benchmark_imports_and_says_what_it_does():
    from benchmarks.__main__ import main

    files = (Path(__file__).parents[1] / "benchmarks").glob("[a-z]*.py")
    assert set(main.commands) == {path.stem for path in files if "\ndef main(" in path.read_text("utf-8")}
    for name, command in main.commands.items():
        assert command.help and CliRunner().invoke(main, [name, "--help"]).exit_code == 0


def test_a_commands_peak_memory_is_its_own():
    small, large = (measure(sys.executable, "-c", f"b'x' * {size}").megabytes for size in (1, 200_000_000))
    assert small < 50 and 200 < large < 300
