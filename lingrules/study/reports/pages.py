"""The HTML pages on topics, correlations and comparisons, and their main figures as files."""

from base64 import b64encode
from functools import partial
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
from lingrules.study.reports.papers import Manifest, Run, model_sentence, paper_table, selection_sentence
from lingrules.study.reports.titles import glossary, title
from lingrules.study.statistics.comparison import Comparison
from lingrules.study.statistics.intervals import ALPHA
from lingrules.study.topics.model import TopicModel, Topics, as_topic_model

_FOREST_ROWS = 20
_FIGURE_FORMATS = (".svg", ".png", ".pdf")
_render = partial(render, "lingrules.study.reports", version=__version__)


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
    return _render("topics.html", topics=topics, images={name: _address(svg) for name, svg in clouds.items()})


def with_topic_names(result: pd.DataFrame, topics: TopicModel) -> pd.DataFrame:
    """The correlations, whose tables and figures then name each topic by its first words."""
    named = result.copy()
    named.attrs["titles"] = {
        name: f"{name.capitalize()} ({', '.join(topics.words(name, 3))})".replace("_", " ")
        for name in topics.names
    }
    return named


def _titled(result: pd.DataFrame) -> pd.DataFrame:
    """Two features with one title keep their own names."""
    titles = {name: title(name, result.attrs) for name in result["feature"].unique()}
    are_distinct = len({*titles.values()}) == len(titles)
    return result.assign(title=result["feature"].map(titles) if are_distinct else result["feature"])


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
    measure = _measure(run)
    grid = _image(figures.heat_map(pairs, measure))
    pairs = pairs.sort_values("r", key=abs, ascending=False, kind="stable")
    shown = figures.strongest(pairs, _FOREST_ROWS)
    limit = 1.05 * pairs.loc[pairs["title"].isin(shown), ["ci_low", "ci_high"]].abs().max(axis=None)

    outcomes, drawn = [], []
    for name in result["outcome"].unique():
        rows = pairs[pairs["outcome"] == name]
        plot = rows["r"].count() and _image(figures.forest(rows, shown, limit, f"{measure} with {name}"))
        outcomes.append({"name": name, "rows": rows, "plot": plot, "plotted": len(shown)})
        passed = rows[(rows["q"] < ALPHA) & rows["feature"].isin(words)]
        drawn += [side.head(clouds.CLOUDS_PER_ROW) for _, side in passed.groupby(passed["r"] < 0)]
    picture = _address(clouds.outcome_clouds(model, pd.concat(drawn))) if model and drawn else None
    values = {"result": result, "measure": measure, "glossary": glossary(result["feature"], signed=True)}
    values |= {"topics": model, "clouds": picture, "per_row": clouds.CLOUDS_PER_ROW}
    return _page("correlations.html", run, manifest, grid=grid, outcomes=outcomes, **values)


def comparison_report(result: Comparison, manifest: Manifest = None) -> str:
    """Give a self-contained HTML page with the answer, any warnings, a figure, the methods and the tables.

    Args:
        result: What `compare` returned.
        manifest: The JSON that `label` wrote beside its output, as a dict. It names the model.
    """
    require_extra("study", "matplotlib")
    run = _run_of(result.rates, "reference", "compare")
    tables = [as_html(paper_table(table)) for table in (*result, result.tests) if len(table)]
    plot, said = _image(_main_figure(result.rates)), answers(result)
    return _page("comparison.html", run, manifest, result=result, tables=tables, plot=plot, answers=said)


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


def _run_of(result: pd.DataFrame, fact: str, function: str) -> Run:
    if fact not in result.attrs:
        raise LingrulesError(f"Give the table as `{function}` returned it: its `attrs` describe the run.")
    return result.attrs


def _measure(run: Run) -> str:
    return f"{'partial ' * bool(run['covariates'])}{run['method'].title()} r"


def _page(template: str, run: Run, manifest: Manifest, **values: Any) -> str:
    from lingrules.study.reports.figures import MOST_ROWS

    sentences = {"labelling": model_sentence(manifest, run), "selection": selection_sentence(run)}
    return _render(template, run=run, alpha=ALPHA, most_rows=MOST_ROWS, **sentences, **values)


def _image(figure: Any) -> str:
    from lingrules.study.reports.figures import as_svg

    return _address(as_svg(figure))


def _address(svg: str) -> str:
    return f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
