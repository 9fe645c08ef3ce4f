"""Run the study of docs/study-guide.md, and print its commands and tables.

Usage: python benchmarks/study_guide.py DATA WORK [--update]

DATA is the research data's folder, and WORK receives the models, tables and reports.
`--update` also writes each section between its pair of markers in the guide.
"""

import argparse
import contextlib
import io
import re
import shlex
from collections.abc import Iterator
from itertools import product
from pathlib import Path

import pandas as pd

from lingrules.cli import main as lingrules
from lingrules.study import TopicModel

GUIDE = Path(__file__).parents[1] / "docs" / "study-guide.md"
SHOWN = 6
HEALTH = "--outcome phq9 gad7 --covariate age gender --person-column person_id"
FEELING = "--outcome empathy distress --person-column person_id"


def run(data: Path, *commands: str) -> str:
    """Run commands, and show them with the notices that they print, which hold no source text."""
    lines = []
    for command in commands:
        arguments = [argument.replace("$DATA", str(data)) for argument in shlex.split(command)]
        with contextlib.redirect_stderr(io.StringIO()) as notices, contextlib.redirect_stdout(io.StringIO()):
            lingrules([*arguments, "--force"], standalone_mode=False)
        lines.append(f"lingrules {command}")
        if arguments[0] != "label":
            lines += (f"# {line}" for line in notices.getvalue().splitlines() if not line.startswith("Above"))
    return "\n".join(["```bash", *lines, "```"])


def markdown(table: pd.DataFrame) -> str:
    cells = table.map(
        lambda cell: "" if pd.isna(cell) else f"{cell:.3f}" if isinstance(cell, float) else str(cell)
    )
    rule = ["--:" if pd.api.types.is_numeric_dtype(table[name]) else "---" for name in table]
    return "\n".join(f"| {' | '.join(row)} |" for row in [table.columns, rule, *cells.to_numpy()])


def fit(data: Path, folder: str, options: str) -> list[str]:
    commands = run(
        data, f"topics fit $DATA/self_belief/unlabelled.jsonl.gz --model fast {options} -o {folder}"
    )
    table = TopicModel.load(folder).table
    return [commands, f"Median coherence is {table.coherence.median():.2f}.", markdown(table.head(SHOWN))]


def relate(data: Path, name: str, measure: str, options: str, topics: str | None = None) -> list[str]:
    """Measure and correlate. The table has the pairs with the smallest p, and each topic's top words."""
    titles = {}
    if topics:
        options = f"--feature topic {options} --topics {topics} --html {name}.html"
        model = TopicModel.load(topics)
        titles = {topic: f"{topic}: {', '.join(model.words(topic, 4))}" for topic in model.names}
    else:
        options = f"--feature self_belief self_belief_valence {options}"
    commands = run(data, f"{measure} -o {name}.csv", f"correlate {name}.csv {options} -o {name}_r.csv")
    table = pd.read_csv(f"{name}_r.csv").nsmallest(SHOWN, "p").replace({"feature": titles})
    for column in ("p", "q"):
        table[column] = [f"{value:.3f}" if value >= 0.001 else "<0.001" for value in table[column]]
    return [commands, markdown(table.dropna(axis=1, how="all"))]


def sections(data: Path) -> Iterator[tuple[str, list[str]]]:
    health, empathy = "$DATA/outcomes/depression_worry.csv", "$DATA/outcomes/empathy.csv"
    by_sentence = "--model fast --unit sentence"
    yield "paper", fit(data, "paper", "--preset paper")
    yield "twenty", fit(data, "twenty", "--topics 20")
    for name, *analysis in [
        ("explicit", f"topics score paper {health}", HEALTH, "paper"),
        ("everything", f"topics score twenty {health} --keep all", HEALTH, "twenty"),
        ("rates", f"label {health} {by_sentence}", HEALTH),
        ("empathy", f"topics score twenty {empathy} --keep all", FEELING, "twenty"),
        ("empathy_rates", f"label {empathy} {by_sentence}", FEELING),
    ]:
        yield name, relate(data, name, *analysis)
    yield "combinations", [combinations(data)]
    yield "validation", validation(data)


def combinations(data: Path) -> str:
    """Every pairing of corpus, topics and kept sentences, so that none goes unreported."""
    rows = []
    corpora = {"depression_worry": HEALTH, "empathy": FEELING}
    for corpus, topics, keep in product(corpora, ("paper", "twenty"), ("explicit", "all")):
        measure = f"topics score {topics} $DATA/outcomes/{corpus}.csv --keep {keep} -o scores.csv"
        run(data, measure, f"correlate scores.csv --feature topic {corpora[corpus]} -o scores_r.csv")
        found = pd.read_csv("scores_r.csv")
        rows.append([corpus, topics, keep, found.n.max(), found.p.count(), (found.q < 0.05).sum()])
    return markdown(pd.DataFrame(rows, columns=["corpus", "topics", "kept", "n", "tests", "q < 0.05"]))


def validation(data: Path) -> list[str]:
    """Fill a sheet from the labels that the file already has, which also give the true prevalence."""
    label = "label $DATA/self_belief/dev.csv --model fast -o dev.csv"
    drawn = run(data, label, "validate sample dev.csv -o sheet.csv")
    reference = pd.read_csv("dev.csv", keep_default_na=False)
    rows = pd.json_normalize(pd.read_json("sheet.key.json", typ="series")["items"])["row"]
    pd.read_csv("sheet.csv").assign(label=reference["label"][rows].tolist()).to_csv("sheet.csv", index=False)
    scored = run(data, "validate score sheet.csv -o validation.csv")
    results = pd.read_csv("validation.csv")
    results["shown"] = [
        f"{row.estimate:.2f}" + (f" ({row.ci_low:.2f} to {row.ci_high:.2f})" if pd.notna(row.ci_low) else "")
        for row in results.itertuples()
    ]
    table = results.dropna(subset="label").pivot(index="label", columns="measure", values="shown")
    table = table[["precision", "recall", "raw_rate", "prevalence"]]
    table["in the whole file"] = reference["label"].value_counts(normalize=True).map("{:.2f}".format)
    kappa = results.set_index("measure")["shown"]["kappa"]
    return [
        drawn,
        scored,
        markdown(table.reset_index()),
        f"Kappa between the model and the sheet is {kappa}.",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--update", action="store_true")
    arguments = parser.parse_args()
    data, guide = arguments.data.resolve(), GUIDE.read_text(encoding="utf-8")
    arguments.work.mkdir(parents=True, exist_ok=True)
    with contextlib.chdir(arguments.work):
        for name, parts in sections(data):
            section = "\n\n".join([f"<!-- {name} -->", *parts, f"<!-- end {name} -->"])
            print(section, end="\n\n", flush=True)
            before, after = re.split(f"<!-- {name} -->.*<!-- end {name} -->", guide, flags=re.DOTALL)
            guide = before + section + after
    if arguments.update:
        GUIDE.write_text(guide, encoding="utf-8")


if __name__ == "__main__":
    main()
