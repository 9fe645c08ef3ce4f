"""Word clouds of topics, as SVG."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import pandas as pd
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, findfont
from PIL import ImageFont
from wordcloud import WordCloud

from lingrules.study.reports.figures import BLUE, RED, SLATE, as_svg
from lingrules.study.topics.model import TopicModel

CLOUDS_PER_ROW = 4
_WIDTH, _HEIGHT = 240, 150  # of a cloud, in points
_CLOUD_WORDS = 15
_SIDEWAYS: dict[str, Any] = {"size": 15, "weight": "bold", "rotation": 90, "ha": "center", "va": "center"}


def cloud(topics: TopicModel, name: str) -> str:
    figure = Figure(figsize=(_WIDTH / 72, _HEIGHT / 72))
    _draw_cloud(figure.add_axes((0, 0, 1, 1)), topics.words(name, _CLOUD_WORDS), SLATE)
    return as_svg(figure, outlines=True)


def outcome_clouds(topics: TopicModel, pairs: pd.DataFrame) -> str:
    """The paper's Figure 3: each outcome's topics, blue for a positive r and red for a negative one."""
    rows = list(pairs.groupby([pairs["outcome"], pairs["r"] < 0], sort=False))
    left, gap, caption = 40, 16, 28
    width = left + max(len(row) for _, row in rows) * (_WIDTH + gap)
    height = len(rows) * (step := _HEIGHT + caption + gap)
    figure = Figure(figsize=(width / 72, height / 72))
    for number, ((outcome, negative), row) in enumerate(rows, 1):
        colour, bottom = RED if negative else BLUE, (height - number * step + caption) / height
        middle = bottom + _HEIGHT / 2 / height
        figure.text(0.4 * left / width, middle, outcome, parse_math=False, **_SIDEWAYS)
        for place, pair in enumerate(row.itertuples()):
            start = left + place * (_WIDTH + gap)
            axes = figure.add_axes((start / width, bottom, _WIDTH / width, _HEIGHT / height))
            _draw_cloud(axes, topics.words(pair.feature, _CLOUD_WORDS), colour)
            axes.set_xlabel(f"{pair.feature}: $r$ = {pair.r:+z.2f}".replace("-", "−"), size=14, color=colour)
    return as_svg(figure, outlines=True)


def _draw_cloud(axes: Any, words: Mapping[str, float], colour: str) -> None:
    """Lay the words out with wordcloud, and draw them as outlines, which need no font to view."""
    font = FontProperties(family="DejaVu Sans", weight="bold")
    layout = WordCloud(
        findfont(font),
        _WIDTH,
        _HEIGHT,
        margin=9,
        prefer_horizontal=1,
        min_font_size=7,
        max_font_size=34,
        random_state=0,
    )
    shown = {word[:30]: weight for word, weight in words.items()}
    axes.set(xlim=(0, _WIDTH), ylim=(_HEIGHT, 0), xticks=[], yticks=[])
    axes.spines[:].set_color("#dddddd")
    for (word, weight), size, (top, left), *_ in layout.generate_from_frequencies(shown).layout_:
        inset, rise, *_ = _font(layout.font_path, size).getbbox(word, anchor="ls")
        shade = [1 - (0.7 + 0.3 * weight) * (1 - part) for part in to_rgb(colour)]
        axes.text(
            left - inset, top - rise, word, fontproperties=font, size=size, color=shade, parse_math=False
        )


_font = cache(ImageFont.truetype)
