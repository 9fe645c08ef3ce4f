"""Fetch a spaCy pipeline or a corpus of nltk. Only the command line does; the library never downloads."""

import importlib
import io
import logging
import os
import shutil
import subprocess
import sysconfig
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from lingrules.errors import LingrulesError, installer
from lingrules.io.word_sources import VERBNET, WORDNET, data_folder, find_corpus
from lingrules.text.parser import is_installed

PIPELINES = ("en_core_web_sm", "en_core_web_md", "en_core_web_lg", "en_core_web_trf")
SOURCES = ("spacy", "conda")
_RELEASE = "3.8.0"
_PRIVATE = 0o700  # nltk reads no corpus that another account could write to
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
    fetchers = {"spacy": _from_spacy, "conda": _from_conda}
    _fetch(
        name,
        {source: fetchers[source] for source in sources},
        is_installed,
        missing,
        f"With a connection, run `lingrules setup --parser {name}`. "
        "Or use `--model fast`, which needs no parser.",
    )


def ensure_corpus(name: str) -> None:
    """Fetch VerbNet or WordNet, unless it is there, from the first source that works."""
    if find_corpus(name) is None:
        _fetch(
            name,
            {"nltk": _corpus_from_nltk, "conda": _corpora_from_conda},
            lambda name: find_corpus(name) is not None,
            f"nltk's corpus {name!r} is not installed",
            f"With a connection, run `python -m nltk.downloader {name}`. "
            f"Or set NLTK_DATA to a folder that holds corpora/{name}.",
        )


def _fetch(
    name: str,
    fetchers: Mapping[str, Callable[[str], None]],
    has_arrived: Callable[[str], bool],
    missing: str,
    fix: str,
) -> None:
    if is_offline():
        raise LingrulesError(f"{missing}, and LINGRULES_OFFLINE forbids fetching it. {fix}")
    failures = []
    for source, fetch in fetchers.items():
        logger.info("Fetching %s with %s. This happens once.", name, source)
        cause: object = "nothing arrived"
        try:
            fetch(name)
        except (OSError, subprocess.TimeoutExpired) as error:
            cause = error
        importlib.invalidate_caches()
        if has_arrived(name):
            return
        failures.append(f"\n  {source}: {cause}")
    raise LingrulesError(f"{missing}, and fetching it failed.{''.join(failures)}\n{fix}")


def _from_spacy(name: str) -> None:
    from spacy.about import __download_url__

    address = os.environ.get("LINGRULES_PARSER_URL", __download_url__).rstrip("/")
    release = f"{name}-{_RELEASE}"
    _run([*installer(), f"{address}/{release}/{release}-py3-none-any.whl"])


def _from_conda(name: str) -> None:
    with _conda_package(f"spacy-model-{name}=3.8") as prefix:
        for record in list(prefix.rglob(f"{name}-*.dist-info"))[:1]:
            for folder in (record, record.with_name(name)):
                shutil.copytree(folder, Path(sysconfig.get_path("purelib"), folder.name), dirs_exist_ok=True)


def _corpus_from_nltk(name: str) -> None:
    import nltk

    data_folder().mkdir(_PRIVATE, parents=True, exist_ok=True)
    try:
        nltk.download(name, str(data_folder()), quiet=True, raise_on_error=True, print_error_to=io.StringIO())
    except ValueError as error:
        raise OSError(" ".join(str(error).split())) from error


def _corpora_from_conda(_name: str) -> None:
    """The package holds all of nltk's data, so both corpora are taken from it at once."""
    logger.info("The package has about 500 MB, and takes a few minutes to unpack.")
    for folder in (data_folder(), corpora := data_folder() / "corpora"):
        folder.mkdir(_PRIVATE, parents=True, exist_ok=True)
    with _conda_package("nltk_data") as prefix, tempfile.TemporaryDirectory(dir=corpora) as scratch:
        for found in prefix.rglob("corpora/*"):
            if found.name.removesuffix(".zip") in (VERBNET, WORDNET) and not (corpora / found.name).exists():
                copy = Path(scratch, found.name)  # so that an interruption leaves no half of a corpus
                shutil.copytree(found, copy) if found.is_dir() else shutil.copyfile(found, copy)
                for path in (copy, *copy.rglob("*")):
                    path.chmod(path.stat().st_mode & _PRIVATE)
                copy.rename(corpora / found.name)


@contextmanager
def _conda_package(package: str) -> Iterator[Path]:
    """A temporary environment that holds one package of conda-forge."""
    conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if conda is None:
        raise OSError("none of micromamba, mamba and conda is installed")
    with tempfile.TemporaryDirectory() as scratch:
        prefix = Path(scratch, "env")
        channel = ["--override-channels", "-c", "conda-forge"]
        _run([conda, "create", "-y", "-p", str(prefix), *channel, "--no-deps", package])
        yield prefix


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
