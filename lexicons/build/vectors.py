"""Build vectors.npz, the word vectors with which `linear` and `fast` are trained.

python lexicons/build/vectors.py

It needs spaCy's en_core_web_lg for the vectors, and spacy-lookups-data for the words' frequencies.
"""

import gzip
import json
import re
from importlib.resources import files
from pathlib import Path

import numpy as np
import spacy

OUTPUT = Path(__file__).parents[1] / "vectors.npz"
WORDS = 60_000
WORD = re.compile(r"[a-z]+(?:['-][a-z]+)?")
# The four levels, in standard deviations, that lose least of a normal distribution (Max 1960).
LEVELS = np.array([-1.510, -0.4528, 0.4528, 1.510])


def main() -> None:
    vocab = spacy.load("en_core_web_lg").vocab
    logs = json.loads(
        gzip.decompress((files("spacy_lookups_data") / "data/en_lexeme_prob.json.gz").read_bytes())
    )
    # A word that is commoner with a capital is most often a name, and should get no weight by resemblance.
    ordinary = (
        word for word in logs if WORD.fullmatch(word) and logs[word] >= logs.get(word.capitalize(), -np.inf)
    )
    words = sorted(filter(vocab.has_vector, ordinary), key=logs.__getitem__, reverse=True)[:WORDS]
    vectors = np.array([vocab.get_vector(word) for word in words])
    vectors = vectors - vectors.mean(axis=0)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    levels = LEVELS * vectors.std()
    codes = np.digitize(vectors, (levels[1:] + levels[:-1]) / 2).astype(np.uint8)
    packed = (codes.reshape(len(words), -1, 4) << np.arange(0, 8, 2, np.uint8)).sum(axis=2, dtype=np.uint8)
    names = np.frombuffer("\n".join(words).encode(), np.uint8)
    np.savez_compressed(OUTPUT, words=names, packed=packed, levels=levels.astype(np.float32))


if __name__ == "__main__":
    main()
