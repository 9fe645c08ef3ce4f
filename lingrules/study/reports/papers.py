"""The results of `correlate`, `compare`, `aggregate` and `validate score` as the tables of a paper."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from os import PathLike
from pathlib import Path
from string import ascii_lowercase
from typing import Any

import pandas as pd

from lingrules.errors import UsageError
from lingrules.evaluation.formats import MISSING, Table
from lingrules.io.outputs import OWN_FILES
from lingrules.study.reports import apa
from lingrules.study.reports.titles import glossary, measure_title, title

PAPER_FORMATS = (".tex", ".docx")
Manifest = Mapping[str, Any] | None
Run = Mapping[Any, Any]  # a result's `attrs`
Cells = dict[str, Any]  # columns of strings, by header
Layout = tuple[str, Cells, Cells, list[str]]  # title, naming cells, other cells, notes
_CI = "CI = confidence interval."
_Q = "q = p adjusted by the Benjamini–Hochberg procedure."
_MEASURES = {name: name.capitalize() for name in ("accuracy", "precision", "recall", "f1", "kappa")}
_MEASURES |= {"raw_rate": "Rate as labelled", "prevalence": "Corrected rate", "coder_kappa": "Coders' kappa"}
_MEASURES |= {"coder_kappa_unweighted": "Coders' unweighted kappa"}


def number(value: float, digits: int = 2, bounded: bool = False) -> str:
    """With a true minus sign, but none before a zero. APA drops the leading 0 of what cannot exceed 1."""
    if pd.isna(value):
        return MISSING
    text = f"{value:z,.{digits}f}".replace("-", "−")
    return text.replace("0.", ".", 1) if bounded and text.lstrip("−").startswith("0.") else text


def chance(value: float) -> str:
    return "< .001" if value < 0.001 else "> .999" if value > 0.999 else number(value, 3, bounded=True)


def model_sentence(manifest: Manifest, run: Run) -> str:
    """Which model labelled the texts, if the manifest is of a task that the run used."""
    if not manifest or not any(name.endswith(manifest["task"]) for name in run.get("tasks", ())):
        return ""
    model, task = manifest["model"], manifest["task"].replace("_", " ")
    return (
        f"Texts were labelled for {task} by the model “{model['name']}” (hash {model['hash'][:8]}) "
        f"of lingrules {manifest['versions']['lingrules']}."
    )


def _conditions(where: Iterable[str]) -> str:
    values: dict[str, list[str]] = {}
    for name, _, value in (each.partition("=") for each in where):
        test = f"{name[:-1]} other than" if name.endswith("!") else f"{name} equal to"
        values.setdefault(test, []).append(value or "blank")
    return " and ".join(f"{test} {' or '.join(each)}" for test, each in values.items())


def selection_sentence(run: Run) -> str:
    """What was left out, and why."""
    counts, where = run.get("left_out", {}), _conditions(run.get("where", ()))
    sentences = []
    if where:
        sentences.append(f"Only rows with {where} were used, which left out {counts.get('where', 0):,}.")
    if lacking := counts.get("incomplete"):
        sentences.append(f"Rows that lacked a group, a time or a covariate were left out ({lacking:,}).")
    return " ".join(sentences)


def paper_table(result: pd.DataFrame, manifest: Manifest = None) -> Table:
    layouts = {"r": _correlations, "test": _tests, "odds_ratio": _contrasts, "rate": _rates}
    layouts |= {"reliability": _descriptives, "coders": _accuracy}
    layout = next((layout for name, layout in layouts.items() if name in result.columns), None)
    if layout is None or not (result.attrs or layout in (_descriptives, _accuracy)):
        raise UsageError(
            "Give a table as `correlate`, `compare` or `score_sheets` returned it, or the "
            "descriptives of `aggregate`."
        )
    run = result.attrs
    heading, names, columns, notes = layout(result, run)
    if "n" in result.columns:
        columns = {"n": result["n"].map("{:,}".format)} | columns
    keys = pd.DataFrame({header: cells for header, cells in names.items() if any(cells)})
    if "feature" in result.columns:
        keys.insert(0, "Feature", result["feature"].map(lambda name: title(name, run)))
    # A name that the row above has is not repeated, and each distinct note gets a letter.
    keys = keys.mask(keys.eq(keys.shift()).cummin(axis=1) & (keys.columns != keys.columns[-1]), "")
    remarks = result.get("note", pd.Series("", result.index)).fillna("")
    marks = {note: f"({_letters(place)})" for place, note in enumerate(remarks[remarks != ""].unique())}
    keys.iloc[:, -1] = (keys.iloc[:, -1] + " " + remarks.map(marks | {"": ""})).str.strip()
    terms = glossary(result.get("feature", ()), signed=layout is _correlations)
    notes += [selection_sentence(run), terms, model_sentence(manifest, run)]
    notes += (f"{mark} {note[0].upper()}{note[1:]}." for note, mark in marks.items())
    rows = keys.assign(**columns).to_numpy().tolist()
    return Table(heading, [*keys, *columns], rows, list(filter(None, notes)), len(keys.columns))


def _letters(place: int) -> str:
    return ascii_lowercase[place % 26] * (place // 26 + 1)


def _percent(value: float) -> str:
    return number(100 * value, 1)


def _estimates(
    result: pd.DataFrame, name: str, header: str, show: Callable[[float], str], limits: str = "ci"
) -> Cells:
    """A column of estimates, and one of their intervals."""
    pairs = zip(result[f"{limits}_low"], result[f"{limits}_high"], strict=True)
    spans = [MISSING if pd.isna(low) else f"[{show(low)}, {show(high)}]" for low, high in pairs]
    return {header: result[name].map(show), "95% CI" if limits == "ci" else "Its 95% CI": spans}


def _chances(result: pd.DataFrame) -> Cells:
    return {name: result[name].map(chance) for name in "pq"}


def _odds(result: pd.DataFrame) -> Cells:
    ratios = _estimates(result, "odds_ratio", "OR", number) if result["odds_ratio"].count() else {}
    return ratios | _chances(result)


def _correlations(result: pd.DataFrame, run: Run) -> Layout:
    kind = f"{'Partial ' if run['covariates'] else ''}{run['method'].title()}"
    heading = f"{kind} Correlations Between Language Features and Outcomes"
    columns = _estimates(result, "r", "r", partial(number, bounded=True)) | _chances(result)
    family = "" if run["family"] == "all" else "Each outcome was a family of its own."
    averaged = f"Rows were averaged by {run['person_column']}." if run["person_column"] else ""
    notes = [*_adjustments(run), averaged, _CI, _Q, family, _by_coders(run, "Correlations")]
    return heading, {"Outcome": result["outcome"]}, columns, notes


def _rates(result: pd.DataFrame, run: Run) -> Layout:
    columns = {"Raw %": result["raw_rate"].map(_percent)} if run["covariates"] else {}
    columns |= _estimates(result, "rate", "Adjusted %" if run["covariates"] else "%", _percent)
    if run["coded"]:
        columns |= _estimates(result, "corrected_rate", "Corrected %", _percent, "corrected")
    meaning = f"Rates are percentages of {run['unit']}s."
    notes = [meaning, *_adjustments(run), _CI, _by_coders(run, "Corrected percentages")]
    return f"Rates by {_grouping(run)}", _group_names(result, run), columns, notes


def _contrasts(result: pd.DataFrame, run: Run) -> Layout:
    columns = _odds(result)
    if run["coded"]:
        columns |= _estimates(result, "corrected_difference", "Difference in %", _percent, "corrected")
    meaning = f"OR = odds ratio against {run['reference']}, in {run['rows']:,} {run['unit']}s."
    notes = [meaning, *_adjustments(run), _CI, _Q, _by_coders(run, "All figures")]
    return f"Odds Ratios by {_grouping(run)}", _group_names(result, run), columns, notes


def _tests(result: pd.DataFrame, run: Run) -> Layout:
    meaning = f"OR = odds ratio per {run['every']}, or its ratio to that of {run['reference']}."
    notes = [meaning if run["every"] else "", *_adjustments(run), _Q, _by_coders(run, "All figures")]
    names = {"Test": result["test"].str.capitalize(), "Group": result["group"]}
    return f"Overall Tests by {_grouping(run)}", names, _odds(result), notes


def _accuracy(result: pd.DataFrame, run: Run) -> Layout:
    names = {
        "Group": result["group"].replace("", "All" if any(result["group"]) else ""),
        "Label": result["label"].map(lambda each: run.get("titles", {}).get(each, each) or "All"),
        "Measure": result["measure"].map(_MEASURES) + result["coders"].map(lambda who: who and f" ({who})"),
    }
    columns = _estimates(result, "estimate", "Estimate", partial(number, digits=3, bounded=True))
    note = "Coded items are weighted to the corpus, and the coders' majority counts as the truth."
    return "The Model's Agreement With the Coders", names, columns, [note, _CI]


def _descriptives(result: pd.DataFrame, run: Run) -> Layout:
    headers = {"mean": "M", "sd": "SD", "median": "Mdn"}
    columns = {header: result[name].map(number) for name, header in headers.items()}
    columns |= _estimates(result, "reliability", "Reliability", partial(number, bounded=True))
    note = "Reliability is the odd–even split-half correlation with the Spearman–Brown correction."
    return "Descriptive Statistics", {"Measure": result["measure"].map(measure_title)}, columns, [note, _CI]


def _by_coders(run: Run, what: str) -> str:
    return f"{what} allow for the model's errors on {run['coded']:,} coded items." if run.get("coded") else ""


def _grouping(run: Run) -> str:
    names = filter(None, (run["by"], run["every"]))
    return " and ".join(name[0].upper() + name[1:].replace("_", " ") for name in names)


def _group_names(result: pd.DataFrame, run: Run) -> Cells:
    header = "Group" if run["by"] else run["every"].title()
    return {header: result["group"], "Period": result.get("period", ())}


def covariate_names(run: Run) -> str:
    return ", ".join("length in words" if name.endswith("_words") else name for name in run["covariates"])


def _adjustments(run: Run) -> Iterator[str]:
    if run["covariates"]:
        curve = "; the number of words also enters as its logarithm" if run.get("curved") else ""
        yield f"Estimates control for {covariate_names(run)}{curve}."
    if run.get("clusters"):
        yield f"Errors are clustered by {run['cluster'] or 'text'} ({run['clusters']:,} clusters)."


def check_paper_format(path: Path) -> None:
    if path.suffix.lower() not in PAPER_FORMATS:
        raise UsageError(f"The name {path} does not give a paper's format. End it in .tex or .docx.")


def write_paper_table(result: pd.DataFrame, path: str | PathLike[str], manifest: Manifest = None) -> None:
    """Write results as an APA table, in LaTeX or Word.

    Args:
        result: What `correlate` or `score_sheets` returned, a table from `compare`, or the descriptives of
            `aggregate`.
        path: The file to write, ending in .tex or .docx.
        manifest: The JSON that `label` wrote beside its output, as a dict. It names the model.
    """
    check_paper_format(path := Path(path))
    table = paper_table(result, manifest)
    if path.suffix.lower() == ".tex":
        OWN_FILES.text(apa.as_apa_latex(table), path)
    else:
        with OWN_FILES.file(path) as temporary:
            apa.write_apa_docx(table, temporary)
