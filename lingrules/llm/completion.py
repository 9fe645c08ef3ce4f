"""What a server's response holds, and whether it is a whole answer to the whole prompt."""

from collections.abc import Mapping
from typing import Any, NamedTuple

Messages = list[dict[str, str]]

_FINISHED = ("stop", "stop_sequence", "end_turn", "eos", "eos_token", "none")  # some servers give no reason
_LEAST_CONTEXT = 500  # no server holds fewer tokens, so a lower count is no sign of cutting


class NoAnswer(Exception):
    """One call gave nothing usable, and the run goes on. Its arguments are the reason and a hint."""


class FailedCall(NoAnswer):
    """The fault may be the server's and not the text's, so many in a row end the run."""


class Completion(NamedTuple):
    text: str
    finish: str
    refusal: str = ""
    error: str = ""
    prompt_tokens: int | None = None
    reply_tokens: int | None = None

    @classmethod
    def read(cls, body: Any) -> "Completion":
        """A body of another shape raises AttributeError, LookupError or TypeError."""
        usage = body.get("usage") or {}
        counts = (usage.get(f"{name}_tokens") for name in ("prompt", "completion"))
        prompt, reply = (count if isinstance(count, int) else None for count in counts)
        choice = body["choices"][0] if body.get("choices") or not body.get("error") else {}
        if error := body.get("error") or choice.get("error"):
            return cls("", "error", "", server_reason(error), prompt, reply)
        message = choice["message"]
        content = message.get("content") or ""
        parts = [{"text": content}] if isinstance(content, str) else content
        text = "".join(part["text"] for part in parts if part.get("type", "text") == "text")
        refusal = "".join(part.get("refusal") or "" for part in (message, *parts))
        return cls(text, str(choice.get("finish_reason") or None), refusal, "", prompt, reply)

    @property
    def answer(self) -> str:
        """The text without any thinking that precedes it."""
        return self.text.rpartition("</think>")[2].strip()

    def fault(self, messages: Messages) -> NoAnswer | None:
        """Why this is no answer. Only a completion without a fault is cached."""
        words = sum(len(message["content"].split()) for message in messages)
        if _LEAST_CONTEXT <= (self.prompt_tokens or 0) < words:  # each word takes at least one token
            return NoAnswer(
                "cut-off prompt",
                f"The server read {self.prompt_tokens:,} tokens of a prompt with {words:,} words. Raise its "
                "context length (for Ollama, OLLAMA_CONTEXT_LENGTH).",
            )
        if self.refusal:
            return NoAnswer("refusal", f"The model said: {self.refusal[:200]!r}.")
        if self.finish == "length":
            return NoAnswer("cut-off reply", "Raise --reply-tokens, or the server's own limit.")
        if self.finish == "content_filter":
            return NoAnswer("filtered reply", "The server's content filter withheld it.")
        if self.finish.lower() not in _FINISHED:
            return FailedCall("unfinished reply", f"The server said: {(self.error or self.finish)[:200]!r}.")
        if not self.text.strip():
            return NoAnswer("empty reply", "Check that this is a chat model.")
        return None if self.answer else NoAnswer("empty reply", "The model thought, and gave no answer.")


def flagged_for(error: Any) -> list[str]:
    """Why a router's moderation refused a text, if it did."""
    details = error.get("metadata") if isinstance(error, Mapping) else None
    reasons = details.get("reasons") if isinstance(details, Mapping) else None
    return list(map(str, reasons)) if isinstance(reasons, list) else []


def server_reason(error: Any) -> str:
    said = str(error.get("message", error) if isinstance(error, Mapping) else error)
    return f"{said} ({', '.join(reasons)})" if (reasons := flagged_for(error)) else said
