"""Run each task, form of question and boost through a real server, on a few bundled texts.

    python benchmarks/llm_plumbing.py BASE_URL NAME FOLDER

It shows that the parts fit together; a sample so small says nothing of accuracy. Results and the reply
cache go in FOLDER.
"""

import contextlib
import sys
from pathlib import Path

import click
import pandas as pd

from lingrules.cli import main as lingrules
from lingrules.examples import teaching_set
from lingrules.tasks import TASKS

LABEL = "--ask label --code-wording name"
SETTINGS = {
    "self_belief": ["--zero-shot", "--few-shot", "--chain-of-thought", "--refine 1"],
    "humility": [
        f"{LABEL} --zero-shot",
        f"{LABEL} --few-shot",
        f"{LABEL} --few-shot --chain-of-thought",
        f"{LABEL} --few-shot --refine 1",
        "--ask code-list --code-wording description --few-shot",
        "--ask each-code --code-wording both --few-shot",
    ],
}
OPTIMISED = {"self_belief": "--few-shot", "humility": f"{LABEL} --few-shot"}


def run(command: str) -> None:
    print(f"\n$ lingrules {command}", file=sys.stderr)
    lingrules(command.split(), standalone_mode=False)


@click.command(help=__doc__)
@click.argument("base_url")
@click.argument("name")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--per-class", default=1, help="Texts of each class.")
def main(base_url: str, name: str, folder: Path, per_class: int) -> None:
    server = f"--base-url {base_url} --concurrency 1 --request-timeout 600 --reply-cache replies.sqlite"
    model = f"--model llm:{name} --reply-tokens 80 {server}"
    folder.mkdir(parents=True, exist_ok=True)
    with contextlib.chdir(folder):
        for task, settings in SETTINGS.items():
            by_label = pd.read_csv(teaching_set(TASKS[task]), keep_default_na=False).groupby("label")
            by_label.head(per_class).to_csv("test.csv", index=False)
            by_label.tail(2).to_csv("train.csv", index=False)
            benchmark = f"benchmark test.csv --task {task} --resamples 0 --model majority"
            for flags in settings:
                run(f"{benchmark} {model} {flags}")
            search = f"--reply-tokens 200 --rounds 1 --drafts 1 -o {task} --force"
            run(f"llm optimise train.csv --task {task} {model} {OPTIMISED[task]} {search}")
            run(f"{benchmark} --model {task} {server}")
        run(f"llm generate {model} --code RL --count 3")


if __name__ == "__main__":
    main()
