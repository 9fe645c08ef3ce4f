"""Get the public source files, from the web or from a folder, each checked against its hash."""

import hashlib
import logging
import os
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

from platformdirs import user_cache_path

from lingrules.errors import LingrulesError
from lingrules.io.download import is_offline
from lingrules.tasks.public.sources import Source

Progress = Callable[[int, float], None]  # the files done, and their share of all bytes
_GITHUB = "https://raw.githubusercontent.com"
_TIME_LIMIT = 60
_RETRIES = 7  # the waits double, and come to about four minutes
_BUSY = (403, 429, 500, 502, 503, 504)  # GitHub answers either of the first two at its rate limit
_GONE = (404, 410, 451)
_MOST_NAMED = 10
logger = logging.getLogger(__name__)


class _Unusable(Exception):
    """One source has gone or changed. The others can still be fetched."""


def amount(sources: Sequence[Source]) -> str:
    megabytes = max(sum(source.size for source in sources) / 1e6, 0.1)
    return f"{megabytes:,.1f} MB in {len(sources):,} file{'s' * (len(sources) > 1)}"


def cache_folder() -> Path:
    named = os.environ.get("LINGRULES_DATA")
    return Path(named).expanduser().absolute() if named else user_cache_path("lingrules", False) / "data"


def fetch(
    sources: Sequence[Source], folder: Path | None = None, progress: Progress | None = None
) -> Iterator[tuple[Source, bytes]]:
    """Each source with its content. At the end, an error names those that have gone or changed.

    They are read from `folder`, as OWNER/REPO/PATH, or else downloaded once into the cache.
    """
    read = partial(_read, folder) if folder else _Downloads(sources, cache_folder() / "sources").read
    failures, done, total = [], 0, sum(source.size for source in sources)
    for count, source in enumerate(sources, 1):
        try:
            yield source, read(source)
        except _Unusable as error:
            failures.append(f"\n  {source} at commit {source.commit[:7]}: {error}")
        done += source.size
        if progress:
            progress(count, done / total)
    if failures:
        more = f"\n  and {len(failures) - _MOST_NAMED:,} more" * (len(failures) > _MOST_NAMED)
        raise LingrulesError(
            f"The set cannot be made whole, as {len(failures):,} of its {len(sources):,} source files cannot "
            f"be used:{''.join(failures[:_MOST_NAMED])}{more}\nGet each as it was at its commit, put all the "
            "files in a folder as OWNER/REPO/PATH, and name that folder with --from."
        )


def _read(folder: Path, source: Source) -> bytes:
    if not (path := folder / str(source)).is_file():
        raise _Unusable(f"there is no file {path}")
    if hashlib.sha256(content := path.read_bytes()).hexdigest() != source.sha256:
        raise _Unusable("it has changed (Git's conversion of line ends is enough to do that)")
    return content


class _Downloads:
    def __init__(self, sources: Sequence[Source], cache: Path) -> None:
        import pooch
        import requests
        from requests.adapters import HTTPAdapter, Retry

        self._cache, self._session = cache, requests.Session()
        self._address = os.environ.get("LINGRULES_DATA_URL", _GITHUB).rstrip("/")
        retry = Retry(_RETRIES, connect=1, backoff_factor=2, status_forcelist=_BUSY)
        self._session.mount(self._address, HTTPAdapter(max_retries=retry))
        pooch.get_logger().setLevel(logging.WARNING)
        if missing := [source for source in sources if not (cache / source.sha256).is_file()]:
            self._check_online(amount(missing))
            logger.info("Downloading %s from %s.", amount(missing), self._address)

    def read(self, source: Source) -> bytes:
        import pooch
        import requests

        url = f"{self._address}/{source.repository}/{source.commit}/{quote(source.path)}"
        try:
            path = pooch.retrieve(url, source.sha256, source.sha256, self._cache, downloader=self._download)
        except requests.RequestException as error:
            raise LingrulesError(
                f"Cannot download {url} ({_cause(error)}). Run the command again later, and it carries on "
                "from here. Or name a folder of the source files with --from."
            ) from error
        except LingrulesError:
            raise
        except ValueError as error:  # pooch's word for a wrong hash
            raise _Unusable("it has changed") from error
        return Path(path).read_bytes()

    def _download(self, url: str, path: str, _pooch: Any) -> None:
        """pooch's own downloader neither keeps its connection nor heeds a rate limit."""
        self._check_online(url)
        response = self._session.get(url, timeout=_TIME_LIMIT)
        if response.status_code in _GONE:
            raise _Unusable("it has gone")
        response.raise_for_status()
        Path(path).write_bytes(response.content)

    @staticmethod
    def _check_online(what: str) -> None:
        if is_offline():
            raise LingrulesError(
                f"LINGRULES_OFFLINE forbids downloading {what}. Unset it, or name a folder of the source "
                "files with `lingrules data get NAME --from FOLDER`."
            )


def _cause(error: Exception) -> str:
    import requests

    if isinstance(error, requests.exceptions.RetryError):
        return "the server stayed busy, or kept limiting the rate"
    if isinstance(error, requests.HTTPError) and error.response is not None:
        return f"the server answered {error.response.status_code}"
    return "the connection failed"
