"""The HTML pages on topics and on correlations."""

import re
from base64 import b64encode
from pathlib import Path

import pandas as pd

from lingrules import __version__
from lingrules.errors import LingrulesError, require_extra
from lingrules.explanations.pages import render
from lingrules.models.storage import MODEL_FILE
from lingrules.study.correlation import ALPHA
from lingrules.study.topic_model import TopicModel, Topics, as_topic_model
from lingrules.tables import write_frame

_FOREST_ROWS = 20
_TOPIC_FILES = re.compile(r"model\.json|arrays\.npz|topics\.(csv|html)|clouds(/topic_\d+\.svg)?|.*\.DS_Store")


def require_figures() -> None:
    require_extra("study", "matplotlib", "wordcloud")


def check_replaceable(folder: Path) -> None:
    """Refuse a folder that holds anything but what `write_topic_folder` wrote."""
    if folder.resolve() == Path.cwd():
        raise LingrulesError("The topics cannot replace the current folder. Name a new folder.")
    for path in folder.rglob("*"):
        if not _TOPIC_FILES.fullmatch(path.relative_to(folder).as_posix()):
            raise LingrulesError(f"{path} is no part of a topic model. Move it, or name a new folder.")
    if (folder / MODEL_FILE).exists() and not (folder / "topics.html").exists():
        TopicModel.load(folder)  # a labeller's folder has files of the same names


def write_topic_folder(topics: TopicModel, folder: Path) -> None:
    """The model, with its table, its clouds and a page that shows them."""
    topics.save(folder)
    write_frame(topics.table.round(4), folder / "topics.csv")
    clouds = _clouds(topics)
    (folder / "clouds").mkdir()
    for name, svg in clouds.items():
        (folder / "clouds" / f"{name}.svg").write_text(svg, encoding="utf-8")
    (folder / "topics.html").write_text(_topics_page(topics, clouds), encoding="utf-8")


def topics_report(topics: Topics) -> str:
    """A self-contained HTML page with each topic's cloud, and its examples if it was just fitted."""
    model = as_topic_model(topics)
    return _topics_page(model, _clouds(model))


def _clouds(topics: TopicModel) -> dict[str, str]:
    require_figures()
    from lingrules.study.figures import cloud

    return {name: cloud(topics, name) for name in topics.names}


def _topics_page(topics: TopicModel, clouds: dict[str, str]) -> str:
    images = {name: _address(svg) for name, svg in clouds.items()}
    return render("lingrules.study", "topics.html", topics=topics, images=images, version=__version__)


def correlation_report(result: pd.DataFrame, topics: Topics | None = None) -> str:
    """A self-contained HTML page on what `correlate` returned. With `topics`, it draws their clouds."""
    require_figures()
    from lingrules.study import figures

    if "family" not in result.attrs:
        raise LingrulesError("Give the table as `correlate` returned it: its `attrs` describe the run.")
    run = result.attrs
    model = None if topics is None else as_topic_model(topics)
    words = {name: list(model.words(name, 3)) for name in model.names} if model else {}
    titles = {name: f"{name} ({', '.join(top)})" for name, top in words.items()}
    pairs = result.assign(title=result["feature"].replace(titles))
    pairs = pairs.sort_values("r", key=abs, ascending=False, kind="stable")
    measure = f"{'partial ' * bool(run['covariates'])}{run['method'].title()} r"

    outcomes, drawn = [], []
    for name in result["outcome"].unique():
        rows = pairs[pairs["outcome"] == name]
        strongest = rows.dropna(subset="r").head(_FOREST_ROWS).sort_values("r", ascending=False)
        plot = _address(figures.forest(strongest, f"{measure} with {name}")) if len(strongest) else None
        outcomes.append({"name": name, "rows": rows, "plot": plot, "plotted": len(strongest)})
        passed = rows[(rows["q"] < ALPHA) & rows["feature"].isin(words)]
        drawn += [side.head(figures.CLOUDS_PER_ROW) for _, side in passed.groupby(passed["r"] < 0)]
    clouds = _address(figures.outcome_clouds(model, pd.concat(drawn))) if model and drawn else None
    values = {"result": result, "run": run, "topics": model, "outcomes": outcomes, "clouds": clouds}
    values |= {"measure": measure, "alpha": ALPHA, "per_row": figures.CLOUDS_PER_ROW, "version": __version__}
    return render("lingrules.study", "correlations.html", **values)


def _address(svg: str) -> str:
    return f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
