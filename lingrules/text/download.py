"""Fetch a spaCy pipeline. Only the command line calls this; the library never downloads."""

import importlib
import logging
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from lingrules.errors import LingrulesError
from lingrules.text.parser import is_installed

PIPELINES = ("en_core_web_sm", "en_core_web_md", "en_core_web_lg", "en_core_web_trf")
SOURCES = ("spacy", "conda")
_TIME_LIMIT = 1800
logger = logging.getLogger(__name__)


def is_offline() -> bool:
    return os.environ.get("LINGRULES_OFFLINE", "0") not in ("", "0")


def ensure_parser(name: str, sources: tuple[str, ...] = SOURCES) -> None:
    """Install the pipeline, unless it is there, from the first source that works."""
    if is_installed(name):
        return
    missing = f"The spaCy pipeline {name!r} is not installed"
    if name not in PIPELINES:
        raise LingrulesError(f"{missing}. Install it yourself, or choose from: {', '.join(PIPELINES)}.")
    if is_offline():
        raise LingrulesError(
            f"{missing}, and LINGRULES_OFFLINE forbids fetching it. Run `lingrules setup` without that "
            "variable, or use `--model fast`, which needs no parser."
        )
    failures = []
    for source in sources:
        logger.info("Fetching the parser %s with %s. This happens once.", name, source)
        try:
            {"spacy": _from_spacy, "conda": _from_conda}[source](name)
        except (OSError, subprocess.TimeoutExpired) as error:
            failures.append(f"\n  {source}: {error}")
        importlib.invalidate_caches()
        if is_installed(name):
            return
    raise LingrulesError(
        f"{missing}, and fetching it failed.{''.join(failures)}\nWith a connection, run "
        f"`python -m spacy download {name}`. Or use `--model fast`, which needs no parser."
    )


def _from_spacy(name: str) -> None:
    _run([sys.executable, "-m", "spacy", "download", name])


def _from_conda(name: str) -> None:
    conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if conda is None:
        raise OSError("none of micromamba, mamba and conda is installed")
    with tempfile.TemporaryDirectory() as scratch:
        prefix = Path(scratch, "env")
        channel = ["--override-channels", "-c", "conda-forge"]
        _run([conda, "create", "-y", "-p", str(prefix), *channel, "--no-deps", f"spacy-model-{name}=3.8"])
        for record in list(prefix.rglob(f"{name}-*.dist-info"))[:1]:
            for folder in (record, record.with_name(name)):
                shutil.copytree(folder, Path(sysconfig.get_path("purelib"), folder.name), dirs_exist_ok=True)


def _run(command: list[str]) -> None:
    done = subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
        timeout=_TIME_LIMIT,
    )
    if done.returncode:
        lines = (done.stderr.strip() or done.stdout.strip() or "failed").splitlines()
        raise OSError(lines[-1][:200])
