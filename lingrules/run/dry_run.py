"""What a run would send, found by running it with a chat that sends nothing."""

from collections.abc import Callable, Mapping
from typing import Any

from lingrules import registry
from lingrules.core import Labeller, Task
from lingrules.errors import UsageError


def dry_run(task: Task, model: str | None, options: Mapping[str, Any], run: Callable[[Labeller], Any]) -> str:
    """The prompts for the first text, and the number of calls, if `run` were given this model."""
    if not (model and is_language_model(task, model)):
        raise UsageError("--dry-run applies to language models only. Give --model llm:NAME, or leave it out.")
    labeller: Any = registry.load(task, model, **options, dry_run=True)
    run(labeller)
    return (labeller.labeller if options.get("prompted") else labeller).chat.report()


def is_language_model(task: Task, model: str) -> bool:
    return bool(registry.usable_options(task, model, {"dry_run": True}))
