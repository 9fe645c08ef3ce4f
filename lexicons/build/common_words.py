"""Rebuild the 850 commonest English words from MASC, which nltk's data calls `masc_tagged`."""

from collections import Counter
from pathlib import Path

import nltk

OUTPUT = Path(__file__).parents[1] / "study" / "common_words.txt"
SIZE = 850
MIN_FILES = 20  # so that the subject of one long document does not pass for common English
HEADER = """\
# The 850 commonest words of English, commonest first. Written by lexicons/build/common_words.py.
# Counted in the Manually Annotated Sub-Corpus (MASC), copyright 2014 American National Corpus, whose
# terms allow education, research and development, commercial development included.
"""


def words(path: Path) -> list[str]:
    """The words of a file of `word_TAG` tokens, without names."""
    tokens = (token.rpartition("_") for token in path.read_text(encoding="latin-1").split())
    return [word.lower() for word, _, tag in tokens if word.isalpha() and not tag.startswith("NNP")]


def main() -> None:
    files = [words(path) for path in sorted(Path(nltk.data.find("corpora/masc_tagged")).glob("*/*.txt"))]
    counts = Counter(word for file in files for word in file)
    spread = Counter(word for file in files for word in set(file))
    usable = [word for word in counts if spread[word] >= MIN_FILES and (len(word) > 1 or word in "ai")]
    common = sorted(usable, key=lambda word: (-counts[word], word))[:SIZE]
    OUTPUT.write_text(HEADER + "".join(f"{word}\n" for word in common), encoding="utf-8")
    print(f"{len(common)} words from {counts.total():,} tokens in {len(files)} files")


if __name__ == "__main__":
    main()
