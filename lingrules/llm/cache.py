"""Replies on disk, under a hash of the request. Prompts, endpoints and keys are not stored."""

import sqlite3
import threading
from contextlib import closing
from os import PathLike
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from lingrules.errors import LingrulesError

_TABLE = "replies_v1"  # the format's version


class ReplyCache:
    """An SQLite file that threads and processes can share. The path `off` keeps nothing."""

    def __init__(self, path: str | PathLike[str] | None) -> None:
        self.path = None if path == "off" else Path(path or user_cache_path("lingrules") / "replies.sqlite")
        self._lock = threading.Lock()

    def get(self, key: str) -> tuple[str, str] | None:
        """The reply's text, and why it ended."""
        return self._execute(f"SELECT text, finish FROM {_TABLE} WHERE key = ?", key)

    def put(self, key: str, text: str, finish: str) -> None:
        self._execute(f"INSERT OR REPLACE INTO {_TABLE} VALUES (?, ?, ?)", key, text, finish)

    def _execute(self, statement: str, *values: str) -> Any:
        if self.path is None:
            return None
        try:
            if not self.path.exists():
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self.path.touch(mode=0o600)  # a reply may quote a text
            with self._lock, closing(sqlite3.connect(self.path, timeout=60)) as database, database:
                database.execute(f"CREATE TABLE IF NOT EXISTS {_TABLE} (key TEXT PRIMARY KEY, text, finish)")
                return database.execute(statement, values).fetchone()
        except (OSError, sqlite3.Error) as error:
            raise LingrulesError(
                f"Cannot use {self.path} as the reply cache ({error}). Give another file as --reply-cache, "
                "or `off`."
            ) from error
