import json
import subprocess
import sys
import time
from pathlib import Path

import pytest

TEXTS = (
    "I am a very stubborn person, number {}.",
    "It rained {} times. I always worry.",
    "[deleted]",
    "Row {}",
)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def corpus():
    def write(name, count):
        records = ({"id": n, "odd": n % 2, "text": TEXTS[n % 7 % 4].format(n)} for n in range(count))
        Path(name).write_text("".join(json.dumps(record) + "\n" for record in records))
        return Path(name)

    return write


@pytest.fixture
def label(cli):
    """Run `label` with the fast model, and return what it says on stderr."""

    def run(arguments, code=0):
        result = cli("label", "--model", "fast", *arguments.split())
        assert result.exit_code == code, result.stderr
        return result.stderr

    return run


@pytest.fixture
def start():
    """Start `label` as a process, and wait until a file that matches `until` has content."""
    processes = []

    def run(arguments, until=None, **options):
        command = [sys.executable, "-m", "lingrules", "label", "--model", "fast", *arguments.split()]
        processes.append(process := subprocess.Popen(command, stderr=subprocess.PIPE, text=True, **options))
        while until and not any(path.stat().st_size > 1000 for path in Path().glob(until)):
            assert process.poll() is None, process.stderr.read()
            time.sleep(0.01)
        return process

    yield run
    for process in processes:
        process.kill()
        process.wait()
        process.stderr.close()
