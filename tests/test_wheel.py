"""The wheel holds all that the package needs, and works away from the checkout."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PACKAGES = {"lingrules": "lingrules", "lexicons": "lingrules/lexicons"}


@pytest.mark.extra
def test_the_wheel(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    shutil.copytree(
        ROOT, source, ignore=shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "tests", "site")
    )
    subprocess.run(
        [sys.executable, "-m", "pip", "wheel", "--no-deps", "-q", "-w", tmp_path, source], check=True
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)
        sizes = {item.filename: item.file_size for item in wheel.infolist()}
    wanted = {
        f"{installed}/{path.relative_to(source / folder).as_posix()}"
        for folder, installed in PACKAGES.items()
        for path in (source / folder).rglob("*")
        if path.is_file() and "build" not in path.relative_to(source).parts
    }
    assert wanted - sizes.keys() == set()
    assert sum(size for name, size in sizes.items() if "/shipped/" in name) < 25e6
    code = "from lingrules import label, lexicons; print(lexicons.__file__, label('I am shy.').iloc[0, 0])"
    environment = os.environ | {"PYTHONPATH": str(site)}
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=site, env=environment, capture_output=True, text=True
    )
    assert done.stdout.split() == [str(site / "lingrules/lexicons/__init__.py"), "explicit"]
