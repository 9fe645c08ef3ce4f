"""What a run would send, found by running it with a chat that sends nothing."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any

from lingrules import registry
from lingrules.bridge.llm_chat import Chat, Connection, Item, Messages, NoAnswer, Result
from lingrules.core import Labeller, Task
from lingrules.errors import UsageError
from lingrules.text.display import printable

_REPLY = "(the model's reply)"


class _Rehearsal(Chat):
    def __init__(self, connection: Connection, request: dict[str, Any]) -> None:
        super().__init__(connection, request)
        self.sizes: dict[str, int] = {}  # the characters in each request that is not in the cache
        self.cached: set[str] = set()
        self.shown: list[Messages] = []  # the conversations about the first text
        self.items = 0

    def map(self, work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result | None]:
        results: list[Result | None] = []
        for item in items:
            self.items += 1
            results.append(None)
            with suppress(NoAnswer):
                work(item)
        return results

    def _fetch(self, messages: Messages) -> tuple[str, str]:
        if self.items == 1:
            self.shown = [*(old for old in self.shown if old != messages[: len(old)]), messages]
        key = self.key(messages)
        if found := self.cache.get(key):
            self.cached.add(key)
            return found
        self.sizes[key] = sum(len(message["content"]) for message in messages)
        return _REPLY, "stop"


def dry_run(task: Task, model: str | None, options: Mapping[str, Any], run: Callable[[Labeller], Any]) -> str:
    """The prompts for the first text, and the number of calls, if `run` were given this model."""
    chats: list[_Rehearsal] = []

    def make_chat(connection: Connection, request: dict[str, Any]) -> Chat:
        chats.append(_Rehearsal(connection, request))
        return chats[0]

    if not (model and is_language_model(task, model)):
        raise UsageError("--dry-run applies to language models only. Give --model llm:NAME, or leave it out.")
    run(registry.load(task, model, **options, _chat=make_chat))
    (chat,) = chats
    lines = [
        f"--- Prompt {number} of {len(chat.shown)} for the first text ---\n"
        + "".join(f"[{message['role']}]\n{message['content']}\n\n" for message in messages)
        for number, messages in enumerate(chat.shown, 1)
    ]
    lines.append(
        f"Calls that llm:{chat.request['model']} would get: {len(chat.sizes):,}, with "
        f"{sum(chat.sizes.values()):,} characters of prompts. Already in the cache: {len(chat.cached):,}. "
        "Nothing was sent."
    )
    return printable("".join(lines))


def is_language_model(task: Task, model: str) -> bool:
    return bool(registry.usable_options(task, model, {"_chat": None}))
