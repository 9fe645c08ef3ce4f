"""The classes of words, and features that tie a word to an anchor near it, as in `you … wrong`."""

from collections.abc import Collection, Mapping

import numpy as np

from lingrules.linear.readings import Readings, within_reach
from lingrules.linear.subjects import GROUP
from lingrules.rules.phrases import PAUSE_MARKS
from lingrules.rules.word_lists import is_stem, stems_of

_REACH = 6  # how many words of its clause an anchor is tied to
_PAUSES = frozenset(PAUSE_MARKS)


class Ties:
    """A word is tied to an anchor before it, to a group on either side, and to the mark of a question."""

    def __init__(
        self, classes: Mapping[str, Collection[str]], anchors: Mapping[str, Collection[str]]
    ) -> None:
        self._classes: dict[str, list[str]] = {}
        for name, words in sorted(classes.items()):
            for word in words:
                self._classes.setdefault(word, []).append(name)
        self._has_stems = any(map(is_stem, self._classes))
        self._negators = frozenset(anchors["not"])
        self._anchors = {
            word: name for name, words in {**anchors, "group": [GROUP]}.items() for word in words
        }
        self._after = {word: f"after {name}:" for word, name in self._anchors.items()}

    def add(self, read: Readings, items: np.ndarray, sentences: np.ndarray) -> None:
        """`items` has what stands for each word, and `sentences` the number of its sentence."""
        classes = list(map(self._classes_of, read.items))
        counts = np.fromiter(map(len, classes), np.intp, len(classes))
        numbers, ends = read.numbered(name for names in classes for name in names), counts.cumsum()

        def add_classes(places: np.ndarray, anchors: np.ndarray, kinds: np.ndarray | str) -> None:
            sizes = counts[items[places]]
            each = np.arange(len(places)).repeat(sizes)
            named = numbers[(ends[items[places]] - sizes.cumsum())[each] + np.arange(len(each))]
            first, last = np.minimum(places, anchors)[each], np.maximum(places, anchors)[each]
            read.add(first, last, kinds if isinstance(kinds, str) else kinds[each], named)

        everywhere, is_pause = np.arange(len(items)), read.among(_PAUSES)[items]
        add_classes(everywhere, everywhere, "word class:")

        last = sentences.searchsorted(sentences, "right") - 1
        asked = np.flatnonzero((items[last] == read.items["?"]) & ~is_pause)
        read.add(asked, last[asked], items[asked], "… ?")

        is_group = items == read.items[GROUP]
        groups = np.flatnonzero(is_group)
        walks, places = within_reach(groups - 1, sentences, sentences[groups], is_pause, _REACH, -1)
        read.add(places, groups[walks], items[places], "… group")
        add_classes(places, groups[walks], "before group:")

        is_denied = np.roll(read.among(self._negators)[items], 1)  # and so is not said of the group
        others = np.flatnonzero(read.among(self._anchors)[items] & ~is_group)
        names, kinds = read.replaced(self._anchors), read.replaced(self._after)
        for anchors, stops in ((others, is_pause), (groups, is_pause | is_denied)):
            walks, places = within_reach(anchors + 1, sentences, sentences[anchors], stops, _REACH)
            read.add(at := anchors[walks], places, names[items[at]], "…", items[places])
            add_classes(places, at, kinds[items[at]])

    def _classes_of(self, word: str) -> list[str]:
        if not self._has_stems:
            return self._classes.get(word, [])
        return [name for entry in (word, *stems_of(word)) for name in self._classes.get(entry, ())]
