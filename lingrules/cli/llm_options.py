"""Options of the language models."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, cast

import click

from lingrules.cli.options import COUNT, FOLDER
from lingrules.core import Task
from lingrules.errors import UsageError

if TYPE_CHECKING:
    from lingrules.llm.labeller import LlmLabeller


def _report_at_end(context: click.Context, _parameter: click.Parameter, url: Any) -> Any:
    """Have calls, tokens and failures reported when the command ends, even if it fails."""
    if url:
        from lingrules.llm.chat import report_usage

        context.call_on_close(report_usage)
    return url


CALL_OPTIONS = [
    click.Option(
        ["--base-url"],
        metavar="URL",
        callback=_report_at_end,
        help="The OpenAI-compatible server that receives the texts. A key is read from OPENAI_API_KEY.",
    ),
    click.Option(["--concurrency"], type=COUNT, help="The most calls at once. [default: 4]"),
    click.Option(
        ["--request-timeout"],
        type=click.FloatRange(min=0, min_open=True),
        help="Seconds to wait for a reply. [default: 120]",
    ),
    click.Option(["--retries"], type=click.IntRange(min=0), help="Retries of a failed call. [default: 4]"),
    click.Option(
        ["--reply-cache"], metavar="FILE|off", help="Where replies are kept. [default: your cache folder]"
    ),
    click.Option(
        ["--temperature"], type=click.FloatRange(min=0), help="Of sampling. [default: 0 for labelling]"
    ),
    click.Option(["--top-p"], type=click.FloatRange(0, 1), help="Of sampling. [default: the server's]"),
    click.Option(["--reply-tokens"], type=COUNT, help="The longest reply. [default: the server's]"),
    click.Option(["--templates"], type=FOLDER, help="A folder of prompt templates that replace ours."),
    click.Option(
        ["--code-wording"],
        type=click.Choice(["name", "description", "both"]),
        help="How a prompt presents a code. [default: both]",
    ),
]
LLM_OPTIONS = [
    *CALL_OPTIONS,
    click.Option(
        ["--ask"],
        type=click.Choice(["label", "code-list", "each-code"]),
        help="Ask for the label, for the codes in one call, or for each code. [default: code-list]",
    ),
    click.Option(["--few-shot/--zero-shot"], help="Show worked examples. [default: for self beliefs only]"),
    click.Option(
        ["--chain-of-thought"], is_flag=True, help="Have a language model reason before it answers."
    ),
    click.Option(
        ["--refine"],
        type=click.IntRange(min=0),
        help="Rounds in which it criticises and reconsiders its answer.",
    ),
]
dry_run_option = click.option(
    "--dry-run", is_flag=True, help="Show a language model's prompts and count its calls. Send nothing."
)
chat_model_option = click.option("--model", metavar="llm:NAME", required=True, help="The chat model.")


def load_chat_model(task: Task, model: str, options: dict[str, Any]) -> LlmLabeller:
    from lingrules import registry

    if not model.startswith("llm:"):
        raise UsageError(
            "Give a chat model as --model llm:NAME. To start from a folder, add --templates DIR."
        )
    return cast("LlmLabeller", registry.load(task, model, **options))
