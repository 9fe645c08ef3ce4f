"""Rebuild the four verb bins from VerbNet 3.3, which nltk's data calls `verbnet3`."""

from collections.abc import Iterable
from pathlib import Path

import nltk
from nltk.corpus.reader import VerbnetCorpusReader

FOLDER = Path(__file__).parents[1] / "self_belief"
CLASSES = {
    "cognitive": ("consider-29.9", "conjecture-29.5", "comprehend-87.2"),
    "affective": ("admire-31.2", "want-32.1", "marvel-31.3"),
    "state": ("seem-109", "become-109.1"),
    "metaphoric": (
        "substance_emission-43.4",
        "light_emission-43.1",
        "sound_emission-43.2",
        "smell_emission-43.3",
    ),
}
HEADER = """\
# The {name} verbs, each with its VerbNet class. Written by lexicons/build/verbs.py.
# From VerbNet 3.3, copyright University of Colorado. Its terms are in VERBNET-LICENSE.txt.
"""


def members(verbnet: VerbnetCorpusReader, classes: Iterable[str]) -> dict[str, str]:
    """Each verb of the classes and their subclasses, with the first of the classes that holds it."""
    found: dict[str, str] = {}
    for name in classes:
        for member in verbnet.vnclass(name).iter("MEMBER"):
            found.setdefault(member.get("name").replace("_", " "), name)
    return found


def main() -> None:
    verbnet = VerbnetCorpusReader(nltk.data.find("corpora/verbnet3"), r".*\.xml")
    for name, classes in CLASSES.items():
        lines = [f"{verb}  # {source}\n" for verb, source in sorted(members(verbnet, classes).items())]
        (FOLDER / f"verbs_{name}.txt").write_text(HEADER.format(name=name) + "".join(lines), encoding="utf-8")
        print(f"{name}: {len(lines)} verbs")


if __name__ == "__main__":
    main()
