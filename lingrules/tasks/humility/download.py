"""Fetch the published humility file. It states no licence, so it does not ship with lingrules."""

import hashlib
import logging
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from platformdirs import user_cache_path

from lingrules.errors import LingrulesError
from lingrules.tables import atomic_output
from lingrules.text.download import is_offline

COMMIT = "74e7d684f5168a4a2970fc1880a66241939e86e9"
SHA256 = "a54b43f2347981c06ff2e32019ae701c2aa84cb20da3196310a7646305478ffd"
URL = (
    "https://raw.githubusercontent.com/xiaobo-guo/"
    "The-Computational-Anatomy-of-Humility-Modeling-Intellectual-Humility-in-Online-Public-Discourse/"
    f"{COMMIT}/data.csv"
)
_TIME_LIMIT = 60
_MOST_BYTES = 2**26
logger = logging.getLogger(__name__)


def cached_path() -> Path:
    return user_cache_path("lingrules", appauthor=False) / f"humility-{COMMIT[:7]}.csv"


def get_published() -> Path:
    """The path of the file with its hash checked. It is downloaded unless the cache holds it."""
    path = cached_path()
    if path.is_file() and _is_intact(path.read_bytes()):
        return path
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        content = _download()
    except (OSError, HTTPException) as error:
        stale = f"{path} is not the published file: its hash differs. " if path.exists() else ""
        raise LingrulesError(
            f"{stale}Cannot download the humility data: {getattr(error, 'reason', error)}.\n"
            f"To fetch it by hand, save\n  {URL}\nunchanged as\n  {path}\nand run this command again."
        ) from error
    with atomic_output(path) as temporary:
        temporary.write_bytes(content)
    return path


def _download() -> bytes:
    if is_offline():
        raise OSError("LINGRULES_OFFLINE forbids it")
    logger.info("Downloading %s", URL)
    with urlopen(URL, timeout=_TIME_LIMIT) as response:
        content: bytes = response.read(_MOST_BYTES)
    if not _is_intact(content):
        raise OSError(f"what arrived does not have the SHA-256 hash {SHA256}")
    return content


def _is_intact(content: bytes) -> bool:
    return hashlib.sha256(content).hexdigest() == SHA256
