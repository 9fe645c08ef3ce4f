"""The results of `correlate`, `compare`, `aggregate` and `validate score` as the tables of a paper."""

from collections.abc import Iterable, Mapping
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


def _interval(low: float, high: float, digits: int = 2, bounded: bool = False, scale: int = 1) -> str:
    limits = (number(scale * limit, digits, bounded) for limit in (low, high))
    return MISSING if pd.isna(low) else f"[{', '.join(limits)}]"


def model_sentence(manifest: Manifest, run: Mapping[str, Any]) -> str:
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


def selection_sentence(run: Mapping[Any, Any]) -> str:
    """What was left out, and why."""
    counts, where = run.get("left_out", {}), _conditions(run.get("where", ()))
    sentences = [f"Only rows with {where} were used, which left out {counts.get('where', 0):,}."] * bool(
        where
    )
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
    keys = pd.DataFrame(
        {header: cells for header, cells in names.items() if cells is not None and cells.ne("").any()}
    )
    if "feature" in result.columns:
        keys.insert(0, "Feature", result["feature"].map(lambda name: title(name, run)))
    # A name that the row above has is not repeated, and each distinct note gets a letter.
    keys = keys.mask(keys.eq(keys.shift()).cummin(axis=1) & (keys.columns != keys.columns[-1]), "")
    remarks = result.get("note", pd.Series("", result.index)).fillna("")
    marks = {note: f"({_letters(place)})" for place, note in enumerate(remarks[remarks != ""].unique())}
    keys.iloc[:, -1] = (keys.iloc[:, -1] + " " + remarks.map(marks | {"": ""})).str.strip()
    notes = [
        *notes,
        selection_sentence(run),
        glossary(result.get("feature", ()), signed=layout is _correlations),
        model_sentence(manifest, result.attrs),
        *(f"{mark} {note[0].upper()}{note[1:]}." for note, mark in marks.items()),
    ]
    rows = [list(row) for row in zip(*(keys[name] for name in keys), *columns.values(), strict=True)]
    return Table(heading, [*keys, *columns], rows, list(filter(None, notes)), len(keys.columns))


def _letters(place: int) -> str:
    return ascii_lowercase[place % 26] * (place // 26 + 1)


Layout = tuple[str, dict[str, Any], dict[str, Any], list[str]]  # title, naming cells, other cells, notes


def _each(result: pd.DataFrame, stem: str, **style: Any) -> list[str]:
    return [
        _interval(low, high, **style)
        for low, high in zip(result[f"{stem}_low"], result[f"{stem}_high"], strict=True)
    ]


def _percent(values: pd.Series) -> pd.Series:
    return values.map(lambda value: number(100 * value, 1))


def _correlations(result: pd.DataFrame, run: Mapping[str, Any]) -> Layout:
    columns = {"n": result["n"].map("{:,}".format), "r": result["r"].map(lambda r: number(r, bounded=True))}
    columns |= {
        "95% CI": _each(result, "ci", bounded=True),
        "p": result["p"].map(chance),
        "q": result["q"].map(chance),
    }
    family = "" if run["family"] == "all" else "Each outcome was a family of its own."
    averaged = f"Rows were averaged by {run['person_column']}." if run["person_column"] else ""
    kind = f"{'Partial ' * bool(run['covariates'])}{run['method'].title()}"
    notes = [
        _controlled(run),
        averaged,
        "CI = confidence interval.",
        _Q,
        family,
        _by_coders(run, "Correlations"),
    ]
    return (
        f"{kind} Correlations Between Language Features and Outcomes",
        {"Outcome": result["outcome"]},
        columns,
        notes,
    )


def _rates(result: pd.DataFrame, run: Mapping[str, Any]) -> Layout:
    columns: dict[str, Any] = {"n": result["n"].map("{:,}".format)}
    if run["covariates"]:
        columns["Raw %"] = _percent(result["raw_rate"])
    columns["Adjusted %" if run["covariates"] else "%"] = _percent(result["rate"])
    columns["95% CI"] = _each(result, "ci", digits=1, scale=100)
    corrected, note = _corrected(result, run, "rate", "Corrected %"), _by_coders(run, "Corrected percentages")
    notes = [
        f"Rates are percentages of {run['unit']}s.",
        _controlled(run),
        _clustered(run),
        "CI = confidence interval.",
        note,
    ]
    return f"Rates by {_grouping(run)}", _group_names(result, run), columns | corrected, notes


def _odds(result: pd.DataFrame) -> dict[str, Any]:
    ratios = {"OR": result["odds_ratio"].map(number), "95% CI": _each(result, "ci")}
    return (ratios if result["odds_ratio"].count() else {}) | {
        name: result[name].map(chance) for name in "pq"
    }


def _tests(result: pd.DataFrame, run: Mapping[str, Any]) -> Layout:
    trend = f"OR = odds ratio per {run['every']}, or its ratio to that of {run['reference']}." * bool(
        run["every"]
    )
    notes = [trend, _controlled(run), _clustered(run), _Q, _by_coders(run, "All figures")]
    names = {"Test": result["test"].str.capitalize(), "Group": result["group"]}
    return f"Overall Tests by {_grouping(run)}", names, _odds(result), notes


def _accuracy(result: pd.DataFrame, run: Mapping[str, Any]) -> Layout:
    measures = result["measure"].map(_MEASURES) + result["coders"].map(lambda who: who and f" ({who})")
    names = {"Group": result["group"].replace("", "All" if result["group"].ne("").any() else "")}
    names |= {
        "Label": result["label"].map(lambda each: run.get("titles", {}).get(each, each) or "All"),
        "Measure": measures,
    }
    columns = {
        "n": result["n"].map("{:,}".format),
        "Estimate": result["estimate"].map(lambda x: number(x, 3, True)),
    }
    notes = [
        "Coded items are weighted to the corpus, and the coders' majority counts as the truth.",
        "CI = confidence interval.",
    ]
    return (
        "The Model's Agreement With the Coders",
        names,
        columns | {"95% CI": _each(result, "ci", digits=3, bounded=True)},
        notes,
    )


def _contrasts(result: pd.DataFrame, run: Mapping[str, Any]) -> Layout:
    columns = _odds(result)
    corrected, note = _corrected(result, run, "difference", "Difference in %"), _by_coders(run, "All figures")
    notes = [f"OR = odds ratio against {run['reference']}, in {run['rows']:,} {run['unit']}s."]
    notes += [_controlled(run), _clustered(run), "CI = confidence interval.", _Q, note]
    return f"Odds Ratios by {_grouping(run)}", _group_names(result, run), columns | corrected, notes


def _descriptives(result: pd.DataFrame, run: Mapping[str, Any]) -> Layout:
    columns = {"n": result["n"].map("{:,}".format)}
    columns |= {
        name: result[key].map(number) for name, key in (("M", "mean"), ("SD", "sd"), ("Mdn", "median"))
    }
    columns |= {"Reliability": result["reliability"].map(lambda value: number(value, bounded=True))}
    notes = [
        "Reliability is the odd–even split-half correlation with the Spearman–Brown correction.",
        "CI = confidence interval.",
    ]
    return (
        "Descriptive Statistics",
        {"Measure": result["measure"].map(measure_title)},
        columns | {"95% CI": _each(result, "ci", bounded=True)},
        notes,
    )


def _corrected(result: pd.DataFrame, run: Mapping[str, Any], name: str, header: str) -> dict[str, Any]:
    if not run["coded"]:
        return {}
    return {
        header: _percent(result[f"corrected_{name}"]),
        "Its 95% CI": _each(result, "corrected", digits=1, scale=100),
    }


def _by_coders(run: Mapping[str, Any], what: str) -> str:
    return f"{what} allow for the model's errors on {run['coded']:,} coded items." if run.get("coded") else ""


def _grouping(run: Mapping[str, Any]) -> str:
    return " and ".join(
        name[0].upper() + name[1:].replace("_", " ") for name in (run["by"], run["every"]) if name
    )


def _group_names(result: pd.DataFrame, run: Mapping[str, Any]) -> dict[str, Any]:
    return {"Group" if run["by"] else run["every"].title(): result["group"], "Period": result.get("period")}


def covariate_names(run: Mapping[Any, Any]) -> str:
    return ", ".join("length in words" if name.endswith("_words") else name for name in run["covariates"])


def _controlled(run: Mapping[str, Any]) -> str:
    curve = "; the number of words also enters as its logarithm" * run.get("curved", False)
    return f"Estimates control for {covariate_names(run)}{curve}." if run["covariates"] else ""


def _clustered(run: Mapping[str, Any]) -> str:
    return (
        f"Errors are clustered by {run['cluster'] or 'text'} ({run['clusters']:,} clusters)."
        if run["clusters"]
        else ""
    )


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
