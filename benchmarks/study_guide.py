"""Run the study of docs/study-guide.md, and print its commands, tables and findings.

WORK receives the tables, figures and reports. No number outside the guide's markers depends on the models.
"""

import contextlib
import io
import json
import re
import shlex
import shutil
from pathlib import Path

import click
import pandas as pd
from PIL import Image

from benchmarks.texts import depression_worry
from lingrules.cli import main as lingrules
from lingrules.rules.rulebook import load_rulebook
from lingrules.study import TopicModel
from lingrules.study.reports.papers import chance, number
from lingrules.study.reports.titles import title
from lingrules.study.statistics.intervals import ALPHA
from lingrules.tasks import SELF_BELIEF
from lingrules.tasks.public import find_set

GUIDE = Path(__file__).parents[1] / "docs" / "study-guide.md"
COMPARE = "compare posts.csv --by community --feature"
LENGTH = "--covariate humility_words"
HEALTH = "--outcome phq9 gad7 --covariate age gender --person-column person_id"
BANDS = {"up to 15": 15, "16 to 30": 30, "31 to 60": 60, "over 60": float("inf")}  # of words
SHOWN = 3
Section = list[str]


def run(*commands: str) -> str:
    """Run commands, and show them with their warnings, which hold no source text."""
    lines = []
    for command in commands:
        with contextlib.redirect_stderr(io.StringIO()) as notices, contextlib.redirect_stdout(io.StringIO()):
            failed = lingrules([*shlex.split(command), "--force"], standalone_mode=False)
        if failed:
            raise SystemExit(f"lingrules {command}\n{notices.getvalue()}")
        lines.append(f"lingrules {command}")
        lines += (f"# {line}" for line in notices.getvalue().splitlines() if line.startswith("Warning"))
    return "\n".join(["```bash", *lines, "```"])


def markdown(columns: dict[str, pd.Series]) -> str:
    table = pd.DataFrame(columns).astype(str)
    rows = [table.columns, ["---"] * len(columns), *table.to_numpy()]
    return "\n".join(f"|{'|'.join(row)}|" for row in rows)


def with_limits(
    table: pd.DataFrame, name: str, stem: str = "ci", form: str = "{:.1%}", joiner: str = "–"
) -> pd.Series:
    value, low, high = (table[each].map(form.format) for each in (name, f"{stem}_low", f"{stem}_high"))
    return value + " (" + low + joiner + high + ")"


def picture(name: str, description: str) -> str:
    """A small copy of the figure that a command drew."""
    with Image.open(f"{name}.png") as drawn:
        size = [round(side * 0.55) for side in drawn.size]
        drawn.convert("RGB").resize(size, Image.LANCZOS).save(f"study-{name}.png", optimize=True)
    return f"![{description}](pictures/study-{name}.png)"


def raw() -> Section:
    commands = run("label eastern.csv --task humility -o posts.csv", f"{COMPARE} humility -o raw.csv")
    posts = pd.read_csv("posts.csv")
    bands = pd.cut(posts["humility_words"], [0, *BANDS.values()], labels=list(BANDS))
    shares = posts["humility"].eq("humble").groupby([posts["community"], bands], observed=True).mean()
    columns = {f"{band} words": cells.map("{:.0%}".format) for band, cells in shares.unstack().items()}
    overall = pd.read_csv("raw.csv").query("feature == 'humility=humble'").set_index("group")["rate"]
    columns = {"Humble in": overall.index.to_series(), "All texts": overall.map("{:.0%}".format), **columns}
    return [commands, markdown(columns)]


def adjusted() -> Section:
    commands = run(f"{COMPARE} humility {LENGTH} -o rates.csv --contrasts odds.csv --figure rates.png")
    run(f"{COMPARE} humility -o raw.csv --contrasts raw_odds.csv")
    odds, before = pd.read_csv("odds.csv"), pd.read_csv("raw_odds.csv")
    columns = {"Label": odds["feature"].map(title), f"Against {odds['reference'][0]}": odds["group"]}
    columns["Raw odds ratio"] = before["odds_ratio"].map(number)
    columns |= {"Adjusted": with_limits(odds, "odds_ratio", form="{:.2f}"), "q": odds["q"].map(chance)}
    moved = (odds["odds_ratio"] / before["odds_ratio"]).map(lambda ratio: max(ratio, 1 / ratio)).idxmax()
    finding = (
        f"After the adjustment, {(odds['q'] < ALPHA).sum()} of the {len(odds)} contrasts pass q < .05. It "
        f"matters most for {title(odds['feature'][moved]).lower()} texts in {odds['group'][moved]}, whose "
        f"odds ratio moves from {before['odds_ratio'][moved]:.2f} to {odds['odds_ratio'][moved]:.2f}."
    )
    figure = picture("rates", "Raw and adjusted rates of humble and arrogant texts in the three communities")
    return [commands, figure, markdown(columns), finding]


def codes() -> Section:
    commands = run(f"{COMPARE} humility_codes {LENGTH} -o codes.docx --contrasts codes.csv --html codes.html")
    odds = pd.read_csv("codes.csv")
    best = odds.nsmallest(SHOWN, "p")
    columns = {"Code": best["feature"].map(title), f"Against {odds['reference'][0]}": best["group"]}
    columns["Adjusted odds ratio"] = with_limits(best, "odds_ratio", form="{:.2f}")
    finding = (
        f"Of {odds['q'].count()} contrasts, {(odds['q'] < ALPHA).sum()} pass. These have the smallest p:"
    )
    return [commands, finding, markdown(columns)]


def corrected() -> Section:
    """Fill a sheet from the labels that the file already has, which also give the true rates."""
    drawn = run("validate sample posts.csv --group-column community --size 450 -o sheet.csv")
    posts, key = pd.read_csv("posts.csv"), json.loads(Path("sheet.key.json").read_bytes())
    given = posts["label"][[item["row"] for item in key["items"]]].tolist()
    pd.read_csv("sheet.csv").assign(label=given).to_csv("sheet.csv", index=False)
    scored = run(
        "validate score sheet.csv -o accuracy.csv",
        f"{COMPARE} humility=humble --coded sheet.csv -o corrected.csv",
    )
    rates = pd.read_csv("corrected.csv").set_index("group", drop=False)
    accuracy = pd.read_csv("accuracy.csv").query("label == 'humble'").set_index(["measure", "group"])
    columns = {"Humble in": rates["group"], "As labelled": rates["rate"].map("{:.1%}".format)}
    for measure in ("precision", "recall"):
        columns[measure.title()] = accuracy["estimate"][measure].reindex(rates.index).map(number)
    columns["Corrected"] = with_limits(rates, "corrected_rate", "corrected")
    truth = posts["label"].eq("humble").groupby(posts["community"]).mean()
    columns["Whole file"] = truth.map("{:.1%}".format)
    covered = truth.between(rates["corrected_low"], rates["corrected_high"]).sum()
    finding = f"The corrected interval holds the whole file's rate in {covered} of {len(rates)} communities."
    return [drawn, scored, markdown(columns), finding]


def sentiment(texts: pd.Series) -> pd.Series:
    """The share of each text's words that are positive, less that of the negative ones."""
    words = load_rulebook(SELF_BELIEF).words
    signs = dict.fromkeys(words["positive"], 1) | dict.fromkeys(words["negative"], -1)
    found = texts.fillna("").str.lower().str.findall(r"[a-z'-]+")
    return found.map(lambda each: sum(signs.get(word, 0) for word in each) / max(len(each), 1))


def beliefs() -> Section:
    labelled = run("label depression_worry.csv --unit sentence -o sentences.csv")
    sentences = pd.read_csv("sentences.csv", dtype=str)
    sentences.assign(sentiment=sentiment(sentences["sentence"])).to_csv("sentences.csv", index=False)
    features = "--feature self_belief self_belief_valence"
    commands = run(
        f"correlate sentences.csv {features} sentiment {HEALTH} -o r.csv --figure beliefs.png",
        f"correlate sentences.csv {features} {HEALTH} --covariate sentiment -o beyond.csv",
        "aggregate sentences.csv --person-column person_id -o people.csv --descriptives measures.csv",
    )
    pairs, beyond = (
        pd.read_csv(name).query("outcome == 'phq9'").set_index("feature") for name in ("r.csv", "beyond.csv")
    )
    columns = {"Measure": pairs.index.to_series().map(title).str.capitalize(), "People": pairs["n"]}
    columns["r with PHQ-9"] = with_limits(pairs, "r", form="{:.2f}", joiner=" to ")
    columns["Beyond sentiment"] = (
        with_limits(beyond, "r", form="{:.2f}", joiner=" to ").reindex(pairs.index).fillna("")
    )
    reliability = pd.read_csv("measures.csv").set_index("measure")["reliability"]
    share = sentences["self_belief"].isin(SELF_BELIEF.findings).mean()
    finding = (
        f"Of {len(sentences):,} sentences, {share:.0%} get a belief. "
        "The split-half reliability of the rate of beliefs without moods is "
        f"{number(reliability['self_belief_without_moods'], bounded=True)}."
    )
    figure = picture("beliefs", "A heat map of belief measures by depression and anxiety")
    return [labelled, commands, figure, markdown(columns), finding]


def topics() -> Section:
    reuse = "sentences.csv --label-column self_belief"
    commands = run(
        f"topics fit {reuse} --keep explicit --keep implicit --topics 8 -o topics",
        f"topics score topics {reuse} -o scores.csv",
        f"correlate scores.csv --feature topic {HEALTH} -o topics.csv --topics topics --html topics.html",
    )
    model, pairs = TopicModel.load("topics"), pd.read_csv("topics.csv")
    best = pairs.sort_values("p").drop_duplicates("feature").head(SHOWN)
    columns = {"Topic": best["feature"].map(lambda name: ", ".join(model.words(name, 4)))}
    columns |= {"Outcome": best["outcome"], "r": best["r"].map(lambda r: number(r, bounded=True))}
    finding = (
        f"Among the {pairs['n'].max()} people with a score, {(pairs['q'] < ALPHA).sum()} of {len(pairs)} "
        "correlations pass. These topics have the smallest p:"
    )
    return [commands, finding, markdown(columns | {"q": best["q"].map(chance)})]


@click.command(help=__doc__)
@click.argument("work", type=click.Path(file_okay=False, path_type=Path))
@click.option("--update", is_flag=True, help="Write each section and picture into the guide.")
def main(work: Path, update: bool) -> None:
    guide = GUIDE.read_text(encoding="utf-8")
    work.mkdir(parents=True, exist_ok=True)
    for source in (find_set("humility/eastern").get(), depression_worry()):
        shutil.copyfile(source, work / source.name)
    with contextlib.chdir(work):
        for step in (raw, adjusted, codes, corrected, beliefs, topics):
            name = step.__name__
            section = "\n\n".join([f"<!--{name}-->", *step(), f"<!--/{name}-->"])
            print(section, end="\n\n", flush=True)
            before, after = re.split(f"<!--{name}-->.*<!--/{name}-->", guide, flags=re.DOTALL)
            guide = before + section + after
    if update:
        GUIDE.write_text(guide, encoding="utf-8")
        for small in work.glob("study-*.png"):
            shutil.copy(small, GUIDE.parent / "pictures")
