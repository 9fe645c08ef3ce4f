"""A chat that sends nothing, and reports what it would have sent."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from lingrules.llm.chat import Chat, Connection, Item, Result
from lingrules.llm.completion import Messages, NoAnswer
from lingrules.text.display import printable

_REPLY = "(the model's reply)"


class Rehearsal(Chat):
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

    def reply(self, messages: Messages) -> str:
        if self.items == 1:
            self.shown = [*(old for old in self.shown if old != messages[: len(old)]), messages]
        key = self.key(messages)
        if found := self.recall(messages):
            self.cached.add(key)
            return found
        self.sizes[key] = sum(len(message["content"]) for message in messages)
        return _REPLY

    def report(self) -> str:
        """The prompts for the first text, and the number of calls."""
        lines = [
            f"--- Prompt {number} of {len(self.shown)} for the first text ---\n"
            + "".join(f"[{message['role']}]\n{message['content']}\n\n" for message in messages)
            for number, messages in enumerate(self.shown, 1)
        ]
        lines.append(
            f"Calls that llm:{self.request['model']} would get: {len(self.sizes):,}, with "
            f"{sum(self.sizes.values()):,} characters of prompts. "
            f"Already in the cache: {len(self.cached):,}. Nothing was sent."
        )
        return printable("".join(lines))
