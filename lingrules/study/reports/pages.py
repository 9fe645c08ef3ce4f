"""The HTML pages on topics, correlations and comparisons, and their main figures as files."""

from base64 import b64encode
from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd

from lingrules import __version__
from lingrules.errors import LingrulesError, UsageError, require_extra
from lingrules.evaluation.formats import as_html
from lingrules.explanations.pages import render
from lingrules.io.frames import write_frame
from lingrules.io.outputs import OWN_FILES
from lingrules.models.storage import model_files
from lingrules.study.reports.answers import answers
from lingrules.study.reports.papers import Manifest, model_sentence, paper_table, selection_sentence
from lingrules.study.reports.titles import glossary, title
from lingrules.study.statistics.comparison import Comparison
from lingrules.study.statistics.intervals import ALPHA
from lingrules.study.topics.model import TopicModel, Topics, as_topic_model

_FOREST_ROWS = 20
_FIGURE_FORMATS = (".svg", ".png", ".pdf")


def require_figures() -> None:
    require_extra("study", "matplotlib", "wordcloud")


def topic_files(folder: Path) -> list[Path]:
    """The files that `write_topic_folder` left there."""
    own = model_files(folder, "topics")
    clouds = (f"clouds/{name}.svg" for name in TopicModel.load(folder).names)
    return [*own, *(folder / name for name in ("topics.csv", "topics.html", *clouds))]


def write_topic_folder(topics: TopicModel, folder: Path) -> None:
    """The model, with its table, its clouds and a page that shows them."""
    topics.save(folder)
    write_frame(topics.table.round(4), folder / "topics.csv", excel=True)
    clouds = _clouds(topics)
    (folder / "clouds").mkdir()
    for name, svg in clouds.items():
        (folder / "clouds" / f"{name}.svg").write_text(svg, encoding="utf-8")
    (folder / "topics.html").write_text(_topics_page(topics, clouds), encoding="utf-8")


def topics_report(topics: Topics) -> str:
    """Give a self-contained HTML page with each topic's cloud.

    Args:
        topics: A topic model, or its folder. One that was just fitted also shows example sentences.
    """
    model = as_topic_model(topics)
    return _topics_page(model, _clouds(model))


def _clouds(topics: TopicModel) -> dict[str, str]:
    require_figures()
    from lingrules.study.topics.clouds import cloud

    return {name: cloud(topics, name) for name in topics.names}


def _topics_page(topics: TopicModel, clouds: dict[str, str]) -> str:
    images = {name: _address(svg) for name, svg in clouds.items()}
    return render("lingrules.study.reports", "topics.html", topics=topics, images=images, version=__version__)


def with_topic_names(result: pd.DataFrame, topics: TopicModel) -> pd.DataFrame:
    """The correlations, whose tables and figures then name each topic by its first words."""
    named = result.copy()
    words = {name: ", ".join(topics.words(name, 3)).replace("_", " ") for name in topics.names}
    named.attrs["titles"] = {
        name: f"{name.replace('_', ' ').capitalize()} ({top})" for name, top in words.items()
    }
    return named


def _titled(result: pd.DataFrame) -> pd.DataFrame:
    """Two features with one title keep their own names."""
    titles = {name: title(name, result.attrs) for name in result["feature"].unique()}
    return result.assign(
        title=result["feature"].map(titles if len({*titles.values()}) == len(titles) else str)
    )


def correlation_report(result: pd.DataFrame, topics: Topics | None = None, manifest: Manifest = None) -> str:
    """Give a self-contained HTML page with a heat map, forest plots and a methods paragraph.

    Args:
        result: What `correlate` returned.
        topics: The topic model behind the features, or its folder. The topics that pass get clouds.
        manifest: The JSON that `label` wrote beside its output, as a dict. It names the model.
    """
    require_figures()
    from lingrules.study.reports import figures
    from lingrules.study.topics import clouds

    run = _run_of(result, "family", "correlate")
    model = None if topics is None else as_topic_model(topics)
    result = with_topic_names(result, model) if model else result
    words, pairs = model.names if model else [], _titled(result)
    grid = _address(figures.as_svg(figures.heat_map(pairs, _measure(run))))
    pairs = pairs.sort_values("r", key=abs, ascending=False, kind="stable")
    shown = figures.strongest(pairs, _FOREST_ROWS)
    limit = 1.05 * pairs.loc[pairs["title"].isin(shown), ["ci_low", "ci_high"]].abs().max(axis=None)

    outcomes, drawn = [], []
    for name in result["outcome"].unique():
        rows, plot = pairs[pairs["outcome"] == name], None
        if rows["r"].count():
            plot = _address(
                figures.as_svg(figures.forest(rows, shown, limit, f"{_measure(run)} with {name}"))
            )
        outcomes.append({"name": name, "rows": rows, "plot": plot, "plotted": len(shown)})
        passed = rows[(rows["q"] < ALPHA) & rows["feature"].isin(words)]
        drawn += [side.head(clouds.CLOUDS_PER_ROW) for _, side in passed.groupby(passed["r"] < 0)]
    picture = _address(clouds.outcome_clouds(model, pd.concat(drawn))) if model and drawn else None
    values = {"result": result, "run": run, "topics": model, "outcomes": outcomes, "clouds": picture}
    values |= {"grid": grid, "glossary": glossary(result["feature"], signed=True)}
    values |= {"measure": _measure(run), "per_row": clouds.CLOUDS_PER_ROW, "most_rows": figures.MOST_ROWS}
    return _page("correlations.html", manifest, **values)


def comparison_report(result: Comparison, manifest: Manifest = None) -> str:
    """Give a self-contained HTML page with the answer, any warnings, a figure, the methods and the tables.

    Args:
        result: What `compare` returned.
        manifest: The JSON that `label` wrote beside its output, as a dict. It names the model.
    """
    require_extra("study", "matplotlib")
    from lingrules.study.reports import figures

    run = _run_of(result.rates, "reference", "compare")
    tables = [as_html(paper_table(table)) for table in (*result, result.tests) if len(table)]
    plot = _address(figures.as_svg(_main_figure(result.rates)))
    values: dict[str, Any] = {
        "run": run,
        "result": result,
        "tables": tables,
        "plot": plot,
        "most_rows": figures.MOST_ROWS,
    }
    values["answers"] = answers(result)
    return _page("comparison.html", manifest, **values)


def check_figure_format(path: Path) -> None:
    if path.suffix.lower() not in _FIGURE_FORMATS:
        raise UsageError(f"The name {path} does not give a figure's format. End it in .svg, .png or .pdf.")
    require_extra("study", "matplotlib")


def write_figure(result: pd.DataFrame, path: str | PathLike[str]) -> None:
    """Draw a heat map of correlations, or a plot of rates by group or over time.

    Args:
        result: What `correlate` returned, or the `rates` of `compare`.
        path: The file to write, ending in .svg, .png or .pdf.
    """
    check_figure_format(path := Path(path))
    from lingrules.study.reports import figures

    with OWN_FILES.file(path) as temporary:
        figures.save(_main_figure(result), temporary, path.suffix.lower()[1:])


def _main_figure(result: pd.DataFrame) -> Any:
    from lingrules.study.reports import figures

    if "rate" not in result.columns:
        run = _run_of(result, "family", "correlate")
        return figures.heat_map(_titled(result), _measure(run))
    run = _run_of(result, "reference", "compare")
    return figures.trend_plot(result) if run["time"] else figures.rate_plot(result)


def _run_of(result: pd.DataFrame, fact: str, function: str) -> dict[Any, Any]:
    if fact not in result.attrs:
        raise LingrulesError(f"Give the table as `{function}` returned it: its `attrs` describe the run.")
    return result.attrs


def _measure(run: dict[str, Any]) -> str:
    return f"{'partial ' * bool(run['covariates'])}{run['method'].title()} r"


def _page(template: str, manifest: Manifest, **values: Any) -> str:
    labelling, values["selection"] = (
        model_sentence(manifest, values["run"]),
        selection_sentence(values["run"]),
    )
    return render(
        "lingrules.study.reports", template, labelling=labelling, alpha=ALPHA, version=__version__, **values
    )


def _address(svg: str) -> str:
    return f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
