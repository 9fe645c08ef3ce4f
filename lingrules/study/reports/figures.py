"""Plots of correlations and of rates."""

import io
import textwrap
import warnings
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import IO, Any

import numpy as np
import pandas as pd
from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager, get_font
from matplotlib.text import Text

from lingrules.errors import LingrulesError
from lingrules.study.reports.papers import covariate_names, number
from lingrules.study.reports.titles import title
from lingrules.study.statistics.intervals import ALPHA
from lingrules.study.values.periods import PERIODS, period_name
from lingrules.text.display import one_line

BLUE, RED, GREY, SLATE = "#14549c", "#b2182b", "#777777", "#1d3440"
MOST_ROWS = 40  # of a plot
_LINE = 36  # characters
# Colour-blind eyes tell these apart too.
_LINES = (BLUE, "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", GREY)
_SLANTED = {"rotation": 35, "ha": "right", "rotation_mode": "anchor"}
_plain = rc_context(
    {"text.parse_math": False, "font.size": 9, "axes.spines.top": False, "axes.spines.right": False}
)


def strongest(pairs: pd.DataFrame, count: int) -> list[str]:
    """The features with the largest r for any outcome, in order of their mean r."""
    tested = pairs.dropna(subset="r")
    chosen = tested["r"].abs().groupby(tested["title"]).max().nlargest(count).index
    return list(tested.groupby("title")["r"].mean()[chosen].sort_values(ascending=False).index)


@_plain
def forest(pairs: pd.DataFrame, titles: Sequence[str], limit: float, measure: str) -> Figure:
    """Each feature's r and its interval. Those that pass the correction are coloured and filled."""
    figure = Figure(figsize=(6.5, 0.8 + (0.1 + 0.14 * _lines(titles)) * len(titles)), layout="constrained")
    axes = figure.add_subplot()
    axes.axvline(0, color="#bbbbbb", linewidth=1)
    for place, pair in enumerate(pairs.set_index("title").reindex(titles).itertuples()):
        colour = GREY if pair.q >= ALPHA else BLUE if pair.r > 0 else RED
        axes.plot([pair.ci_low, pair.ci_high], [place, place], color=colour)
        axes.plot(pair.r, place, "o", color=colour, markerfacecolor="white" if colour == GREY else colour)
    _name_rows(axes, titles)
    axes.set(xlim=(-limit, limit), xlabel=measure)
    axes.locator_params("x", nbins=6)
    return figure


@_plain
def heat_map(pairs: pd.DataFrame, measure: str) -> Figure:
    """Features by outcomes. Each cell has its r, starred if it passes the correction."""
    titles = strongest(pairs, MOST_ROWS) or list(pairs["title"].unique()[:MOST_ROWS])
    outcomes = pairs["outcome"].unique()
    r, q = (
        pairs.pivot(index="title", columns="outcome", values=name).loc[titles, outcomes].to_numpy(float)
        for name in "rq"
    )
    height = 1.6 + 0.14 * (1 + _lines(titles)) * len(titles)
    figure = Figure(figsize=(4.2 + 0.6 * len(outcomes), height), layout="constrained")
    axes = figure.add_subplot()
    limit = max(0.3, np.nan_to_num(abs(r)).max())
    edges = (np.arange(size + 1) - 0.5 for size in r.shape[::-1])
    mesh = axes.pcolormesh(*edges, r, cmap="RdBu", vmin=-limit, vmax=limit, edgecolors="white", linewidth=1)
    for (row, column), value in np.ndenumerate(r):
        text = number(value, bounded=True) + "*" * bool(q[row, column] < ALPHA)
        ink = "white" if abs(value) > 0.6 * limit else "black"
        axes.text(column, row, text, ha="center", va="center", color=ink)
    _name_rows(axes, titles)
    axes.set_xticks(range(len(outcomes)), [_short(name) for name in outcomes])
    for name in axes.get_xticklabels() if max(map(len, outcomes)) > 8 else ():
        name.set(**_SLANTED)
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    if colours := figure.colorbar(mesh, label=f"{measure} (* q < {number(ALPHA, bounded=True)})").solids:
        colours.set_rasterized(False)
    return figure


@_plain
def rate_plot(rates: pd.DataFrame) -> Figure:
    """A panel per feature, with each group's rate and interval. The panels share their axes."""
    groups = rates.groupby("group", sort=False)["n"].max()
    groups = groups[groups.index.isin(groups.nlargest(MOST_ROWS).index)].index
    figure, panels = _panels(rates, 0.7 + 0.14 * (1 + _lines(groups)) * len(groups), sharey=True)
    for axes, rows in panels:
        rows, places = rows.set_index("group").reindex(groups), np.arange(len(groups))
        axes.hlines(places, rows["ci_low"], rows["ci_high"], color=BLUE)
        axes.plot(rows["rate"], places, "o", color=BLUE, markersize=4, clip_on=False, label=_rate_name(rates))
        if rates.attrs["covariates"]:
            axes.plot(rows["raw_rate"], places, "x", color=GREY, markersize=5, clip_on=False, label="Raw")
        if "corrected_rate" in rows:
            below, name = places + 0.25, "Corrected by the coded sample"
            axes.hlines(below, rows["corrected_low"], rows["corrected_high"], color=_LINES[1])
            axes.plot(rows["corrected_rate"], below, "s", color=_LINES[1], markersize=4, label=name)
        _name_rows(axes, groups)
        axes.xaxis.set_major_formatter(_percent)
        axes.locator_params("x", nbins=5, steps=[1, 2, 5, 10])
        axes.grid(axis="x", color="#eeeeee")
    figure.axes[0].set_xlim(left=0)
    figure.supxlabel(f"Share of {rates.attrs['unit']}s, with 95% intervals", size=9)
    return _with_legend(figure)


@_plain
def trend_plot(rates: pd.DataFrame) -> Figure:
    """A panel per feature, with a line for each of the largest groups. An empty period leaves a gap."""
    if "corrected_rate" in rates:
        shown = {"rate": "corrected_rate", "ci_low": "corrected_low", "ci_high": "corrected_high"}
        is_corrected = rates["corrected_rate"].notna()
        rates = rates.assign(**{name: rates[name].mask(is_corrected, rates[shown[name]]) for name in shown})
    rates = rates if "period" in rates else rates.assign(period=rates["group"], group="")
    groups = sorted(rates.groupby("group")["n"].sum().nlargest(len(_LINES)).index)
    frequency = PERIODS[rates.attrs["every"]]
    rates = rates.assign(period=pd.PeriodIndex(rates["period"], freq=frequency))
    span = pd.period_range(rates["period"].min(), rates["period"].max())
    places, ticks = np.arange(len(span)), range(0, len(span), len(span) // 7 + 1)
    dates = [period_name(span[tick]) for tick in ticks]
    figure, panels = _panels(rates, 2.4, sharey=False)
    for axes, rows in panels:
        for group, colour in zip(groups, _LINES, strict=False):
            line = rows[rows["group"] == group].set_index("period").reindex(span)
            axes.fill_between(places, line["ci_low"], line["ci_high"], color=colour, alpha=0.15, linewidth=0)
            axes.vlines(places, line["ci_low"], line["ci_high"], color=colour, alpha=0.25, linewidth=0.8)
            axes.plot(places, line["rate"], "o-", color=colour, markersize=3, label=f" {_short(group)}")
        axes.set_xticks(ticks, dates, **_SLANTED)
        axes.yaxis.set_major_formatter(_percent)
        axes.locator_params("y", nbins=5, steps=[1, 2, 5, 10])
        axes.set_ylim(bottom=0)
    share = "Adjusted share" if rates.attrs["covariates"] else "Share"
    figure.supylabel(f"{share} of {rates.attrs['unit']}s", size=9)
    return _with_legend(figure)


def _percent(share: float, _place: int) -> str:
    return f"{100 * share:z.4g}%"


def _rate_name(rates: pd.DataFrame) -> str:
    return _short(f"Adjusted for {names}") if (names := covariate_names(rates.attrs)) else "As labelled"


def _panels(
    rates: pd.DataFrame, height: float, sharey: bool
) -> tuple[Figure, Iterator[tuple[Any, pd.DataFrame]]]:
    features = list(rates.groupby("feature", sort=False))
    across = min(len(features), 2 if len(features) < 5 else 3)
    down = -(-len(features) // across)
    figure = Figure(figsize=(3.5 + 2.3 * across, 0.6 + height * down), layout="constrained")
    grid = figure.subplots(down, across, sharex=True, sharey=sharey, squeeze=False).ravel()
    for axes in grid[len(features) :]:
        axes.remove()
    for axes, (name, _) in zip(grid, features, strict=False):
        axes.set_title(_short(title(name, rates.attrs)), size=9, weight="bold")
        axes.tick_params(labelbottom=True)
    return figure, zip(grid, (rows for _, rows in features), strict=False)


def _with_legend(figure: Figure) -> Figure:
    handles, names = figure.axes[0].get_legend_handles_labels()
    if len(names) > 1:
        figure.legend(handles, names, loc="outside upper center", ncols=min(len(names), 4), frameon=False)
    return figure


def _name_rows(axes: Any, names: Sequence[str]) -> None:
    axes.set_yticks(range(len(names)), [_short(name) for name in names])
    axes.set_ylim(len(names) - 0.5, -0.5)


def _short(name: str) -> str:
    """A long name is wrapped, and not cut."""
    return textwrap.fill(one_line(name), _LINE)


def _lines(names: Iterable[str]) -> int:
    return max((_short(name).count("\n") + 1 for name in names), default=1)


def save(figure: Figure, target: Path | IO[str], format: str, *, outlines: bool = False) -> None:
    """The same bytes for the same figure. In SVG text stays text, so a reader's own fonts show any script."""
    texts = figure.findobj(Text)
    families, missing = _fonts_for({sign for text in texts for sign in text.get_text() if sign.isprintable()})
    if missing and format != "svg":
        raise LingrulesError(
            f"No font on this computer can draw {min(missing)!r}. Name the figure .svg, or install a "
            "font such as Noto Sans."
        )
    for text in texts:
        text.set_fontfamily([*families, "sans-serif"])
    metadata = {"svg": {"Date": None, "Creator": None}, "pdf": {"CreationDate": None}}.get(format)
    style = {"svg.hashsalt": "lingrules", "svg.fonttype": "path" if outlines else "none", "pdf.fonttype": 42}
    with rc_context(style), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure.savefig(target, format=format, metadata=metadata, dpi=200)


def _fonts_for(signs: set[str]) -> tuple[list[str], set[str]]:
    """The installed families that it takes to draw these signs, and the signs that none has."""
    families: list[str] = []
    for font in sorted(fontManager.ttflist, key=lambda font: (font.name != "DejaVu Sans", font.name)):
        if not signs:
            break
        is_real = not font.name.startswith("Last Resort") and font.style == "normal"
        if is_real and (drawn := {sign for sign in signs if get_font(font.fname).get_char_index(ord(sign))}):
            families, signs = [*families, font.name], signs - drawn
    return families, signs


def as_svg(figure: Figure, *, outlines: bool = False) -> str:
    save(figure, buffer := io.StringIO(), "svg", outlines=outlines)
    return buffer.getvalue()
