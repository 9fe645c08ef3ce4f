"""Each page's `python` and `console` blocks run in order, in an empty folder, and print the lines shown.

A command's lines follow it in its block. Those of Python code stand in a `text` block right after it.
"""

import doctest
import importlib
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
BLOCK = re.compile(r"^```(python|console)\n(.*?)^```(?:\n+```text\n(.*?)^```)?", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
PAGES = [
    page
    for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))
    if BLOCK.search(page.read_text("utf-8"))
]
WITH_EXAMPLES = [
    path
    for path in sorted(ROOT.glob("lingrules/**/*.py"))
    if re.search(r"^ *>>> ", path.read_text("utf-8"), re.MULTILINE)
]


def missing_lines(shown, printed):
    """A page may leave lines out, space them otherwise, and put `…` for a part of one."""
    printed = " ".join(printed.split())
    patterns = {
        line: ".*".join(map(re.escape, " ".join(line.split()).split("…"))) for line in shown.splitlines()
    }
    return [line for line, pattern in patterns.items() if not re.search(pattern, printed)]


def test_a_wrong_line_is_noticed():
    assert missing_lines("a   1\nb … 3\nc 4\n", "a 1\nb 2 3\nc 5\n") == ["c 4"]


@pytest.mark.extra
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_page(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / ".cache"))
    names = {}
    for language, code, output in BLOCK.findall(page.read_text("utf-8")):
        if language == "python":
            exec(compile(code, page.name, "exec"), names)
            printed = capsys.readouterr().out
            assert not (printed and missing_lines(output, printed)), f"{code}\n{printed}"
            continue
        for command, shown in COMMAND.findall(code):
            done = subprocess.run(command, shell=True, capture_output=True, text=True)
            assert done.returncode == 0, f"{command}\n{done.stderr}"
            printed = done.stdout + done.stderr
            assert not missing_lines(shown, printed), f"{command}\n{printed}"


@pytest.mark.parametrize("path", WITH_EXAMPLES, ids=lambda path: path.name)
def test_docstrings(path):
    module = importlib.import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
    failed, attempted = doctest.testmod(module)
    assert attempted and not failed
