"""Word lists: plain files, LIWC-style dictionaries, the negators, and entries that end in `*`."""

import csv
import re
import warnings
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from lingrules.errors import LingrulesError
from lingrules.io.decoding import read_text
from lingrules.io.read_options import ReadOptions
from lingrules.io.yaml_file import YamlFile
from lingrules.tasks import LEXICONS
from lingrules.text import characters
from lingrules.text.edits import apply_all

_SEVERAL = re.compile(r"\S *\t\s*\S|,")
_COMMENT = re.compile(r"(?:^|\s)#(?!\w).*")  # `C#` and `#blessed` are entries
_CATEGORY = re.compile(r"(\d+)\s+([^(]*\w).*")
_ENTRY = re.compile(r"([^\t]+?) *((?:\t\s*\d+(?: +\d+)*)+)|([^\t]+?)((?: +\d+)+)")
_CONDITION = re.compile(r"\(\w+(?: \w+)*\)|<\w+>")


def word_set(entries: Iterable[str]) -> frozenset[str]:
    """Each entry as it would stand in a cleaned text, in lower case."""
    plain = (entry if entry.isascii() else apply_all(characters.STEPS, entry, []) for entry in entries)
    return frozenset(" ".join(entry.lower().split()) for entry in plain) - {""}


def read_words(path: Path, *, strict: bool = False) -> frozenset[str]:
    """A list with one word or phrase a line. `# ` starts a comment."""
    lines = [_COMMENT.sub("", line) for line in read_text(path).split("\n")]
    if number := next((n for n, line in enumerate(lines, 1) if _SEVERAL.search(line)), None):
        message = (
            f"{path}, line {number}: {lines[number - 1].strip()!r} is read as one phrase. "
            "Write one word or phrase a line, with no tab or comma."
        )
        if strict:
            raise LingrulesError(message)
        warnings.warn(message, stacklevel=2)
    return word_set(lines)


def read_dictionary(path: Path) -> dict[str, frozenset[str]]:
    """A word list for each category of a LIWC-style dictionary. A word counts in the possessive too."""
    lists = _read_marked_table(path) if path.suffix.lower() == ".dicx" else _read_numbered(path)
    return {name: words | {f"{w}'s" for w in words if w[-2:].isalpha()} for name, words in lists.items()}


def _read_numbered(path: Path) -> dict[str, frozenset[str]]:
    lines = [(n, line.strip()) for n, line in enumerate(read_text(path).split("\n"), 1) if line.strip()]
    marks = [at for at, (_, line) in enumerate(lines) if line == "%"]
    if len(marks) < 2:
        raise LingrulesError(
            f"{path} is no LIWC-style dictionary. List its categories between two lines `%`."
        )
    names = {}
    for number, line in lines[marks[0] + 1 : marks[1]]:
        if not (category := _CATEGORY.fullmatch(line)):
            raise LingrulesError(
                f"{path}, line {number}: write a category as its number, a tab and its name."
            )
        names[int(category[1])] = _list_name(category[2])
    lists: dict[str, list[str]] = {name: [] for name in names.values()}
    skipped = []
    for number, line in lines[marks[1] + 1 :]:
        if _CONDITION.search(line) or not (entry := _ENTRY.fullmatch(line)):
            skipped.append(number)
            continue
        for key in map(int, (entry[2] or entry[4]).split()):
            if key not in names:
                raise LingrulesError(f"{path}, line {number}: there is no category {key}. Add it at the top.")
            lists[names[key]].append(entry[1] or entry[3])
    if skipped:
        warnings.warn(
            f"{path}: {len(skipped):,} entries are left out, the first on line {skipped[0]}. "
            "Write each as a word and its categories' numbers, with no condition or bracket.",
            stacklevel=2,
        )
    return {name: word_set(entries) for name, entries in lists.items()}


def _read_marked_table(path: Path) -> dict[str, frozenset[str]]:
    """LIWC-22's form: a row for each entry, and a column for each category, with an X or a weight."""
    from lingrules.io.reading import open_table

    with open_table(path, ReadOptions(format="csv"), announce=False) as table:
        (term, *categories), rows = table.columns, list(table)
    if not categories:
        raise LingrulesError(f"{path} has no categories. Give each a column, with an X beside its entries.")
    return {
        _list_name(name): word_set(row[term] for row in rows if (row[name] or "").strip() not in ("", "0"))
        for name in categories
    }


def _list_name(category: str) -> str:
    return re.sub(r"\W+", "_", category.lower()).strip("_")


@cache
def negators(reader: str) -> frozenset[str]:
    """The negators that one of the readers in lexicons/negators.yaml heeds."""
    file = YamlFile(read_text(LEXICONS / "negators.yaml"), "negators.yaml", "")
    return frozenset(word for word, readers in file.plain(file.root).items() if reader in readers)


def group_names() -> dict[str, list[str]]:
    """The names of groups of people: those that are `plural`, and the `other` nouns and adjectives."""
    rows = list(csv.DictReader(read_text(LEXICONS / "groups.csv").splitlines()))
    return {
        "plural": sorted({row["plural"] for row in rows} - {""}),
        "other": sorted({row[form] for row in rows for form in ("singular", "adjective")} - {""}),
    }


def is_stem(entry: str) -> bool:
    return entry.endswith("*") and entry[-2:-1].isalnum()


def stems_of(word: str) -> Iterator[str]:
    """The entries with a final `*` that would match this word or stem, the longest first."""
    word = word.removesuffix("*")
    return (f"{word[:size]}*" for size in range(min(len(word), 40), 0, -1))
