"""The results of `correlate`, `compare` and `aggregate` as the tables of a paper."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from string import ascii_lowercase
from typing import Any

import pandas as pd

from lingrules.errors import UsageError
from lingrules.evaluation.formats import MISSING, Table
from lingrules.io.outputs import OWN_FILES
from lingrules.study.reports import apa
from lingrules.study.reports.titles import glossary

PAPER_FORMATS = (".tex", ".docx")
Manifest = Mapping[str, Any] | None
_Q = "q = p adjusted by the Benjamini–Hochberg procedure."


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


def paper_table(result: pd.DataFrame, manifest: Manifest = None) -> Table:
    layouts = {"r": _correlations, "odds_ratio": _contrasts, "rate": _rates, "reliability": _descriptives}
    layout = next((layout for name, layout in layouts.items() if name in result.columns), None)
    if layout is None or not (result.attrs or layout is _descriptives):
        raise UsageError(
            "Give a table as `correlate` or `compare` returned it, or the descriptives of `aggregate`."
        )
    title, names, columns, notes = layout(result, result.attrs)
    keys = pd.DataFrame({header: result[name] for header, name in names.items() if name in result.columns})
    # A name that the row above has is not repeated, and each distinct note gets a letter.
    keys = keys.mask(keys.eq(keys.shift()).cummin(axis=1) & (keys.columns != keys.columns[-1]), "")
    remarks = result.get("note", pd.Series("", result.index)).fillna("")
    marks = {note: f"({_letters(place)})" for place, note in enumerate(remarks[remarks != ""].unique())}
    keys.iloc[:, -1] = (keys.iloc[:, -1] + " " + remarks.map(marks | {"": ""})).str.strip()
    notes = [
        *notes,
        glossary(result.get("feature", ()), signed=layout is _correlations),
        model_sentence(manifest, result.attrs),
        *(f"{mark} {note[0].upper()}{note[1:]}." for note, mark in marks.items()),
    ]
    rows = [list(row) for row in zip(*(keys[name] for name in keys), *columns.values(), strict=True)]
    return Table(title, [*keys, *columns], rows, list(filter(None, notes)), len(keys.columns))


def _letters(place: int) -> str:
    return ascii_lowercase[place % 26] * (place // 26 + 1)


Layout = tuple[str, dict[str, str], dict[str, Any], list[str]]  # title, naming columns, cells, notes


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
    title = f"{kind} Correlations Between Language Features and Outcomes"
    notes = [_controlled(run), averaged, "CI = confidence interval.", _Q, family]
    return title, {"Feature": "feature", "Outcome": "outcome"}, columns, notes


def _rates(result: pd.DataFrame, run: Mapping[str, Any]) -> Layout:
    columns: dict[str, Any] = {"n": result["n"].map("{:,}".format)}
    if run["covariates"]:
        columns["Raw %"] = _percent(result["raw_rate"])
    columns["Adjusted %" if run["covariates"] else "%"] = _percent(result["rate"])
    columns["95% CI"] = _each(result, "ci", digits=1, scale=100)
    corrected, note = _corrected(result, run, "rate", "Corrected %")
    notes = [
        f"Rates are percentages of {run['unit']}s.",
        _controlled(run),
        _clustered(run),
        "CI = confidence interval.",
        note,
    ]
    return f"Rates by {_grouping(run)}", _group_names(run), columns | corrected, notes


def _contrasts(result: pd.DataFrame, run: Mapping[str, Any]) -> Layout:
    columns = {"OR": result["odds_ratio"].map(number), "95% CI": _each(result, "ci")}
    columns |= {"p": result["p"].map(chance), "q": result["q"].map(chance)}
    corrected, note = _corrected(result, run, "difference", "Corrected difference")
    notes = [f"OR = odds ratio against {run['reference']}, in {run['rows']:,} {run['unit']}s."]
    notes += [_controlled(run), _clustered(run), "CI = confidence interval.", _Q, note]
    return f"Odds Ratios by {_grouping(run)}", _group_names(run), columns | corrected, notes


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
        {"Measure": "measure"},
        columns | {"95% CI": _each(result, "ci", bounded=True)},
        notes,
    )


def _corrected(
    result: pd.DataFrame, run: Mapping[str, Any], name: str, header: str
) -> tuple[dict[str, Any], str]:
    if not run["coded"]:
        return {}, ""
    columns = {
        header: _percent(result[f"corrected_{name}"]),
        "Corrected 95% CI": _each(result, "corrected", digits=1, scale=100),
    }
    note = f"Corrected percentages allow for the model's errors on {run['coded']:,} coded items"
    return columns, f"{note}{', but not for the covariates' * bool(run['covariates'])}."


def _grouping(run: Mapping[str, Any]) -> str:
    return " and ".join(name[0].upper() + name[1:] for name in (run["by"], run["every"]) if name)


def _group_names(run: Mapping[str, Any]) -> dict[str, str]:
    return {"Feature": "feature", "Group" if run["by"] else run["every"].title(): "group", "Period": "period"}


def _controlled(run: Mapping[str, Any]) -> str:
    curve = "; the number of words also enters as its logarithm" * run.get("curved", False)
    return f"Estimates control for {', '.join(run['covariates'])}{curve}." if run["covariates"] else ""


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
        result: What `correlate` returned, a table from `compare`, or the descriptives of `aggregate`.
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
