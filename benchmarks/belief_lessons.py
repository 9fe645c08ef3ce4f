"""The sentences from which the self-belief models learn, and their features."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd
from made_examples import rule_examples, unclaimed_beliefs
from marked import dev_files, read_marked, training_texts, unlabelled_texts
from train_content import axes, word_lists, word_vectors

from lingrules import registry
from lingrules.beliefs.content_features import NEAR
from lingrules.beliefs.features import SyntaxFeatures
from lingrules.models.storage import digest, text_hashes
from lingrules.tasks import SELF_BELIEF
from lingrules.text.parser import map_parsed

LABELS = list(SELF_BELIEF.labels)


def labelled(data: Path) -> pd.DataFrame:
    """A row per sentence. One with marked words has its text's label, and the text's others have none."""
    rows, texts = [], training_texts(data)
    stated = [text for text in texts if text.label == "explicit" and text.source.startswith("survey")]
    unclaimed = unclaimed_beliefs(text.text for text in stated)
    for number, text in enumerate(texts):
        sentences = list(text.sentences())
        if text.label == "none" or len(sentences) == 1 or any(marks for _, marks in sentences):
            rows += [
                (
                    sentence,
                    text.label if marks or len(sentences) == 1 else "none",
                    text.source,
                    number,
                    text.is_held_out,
                )
                for sentence, marks in sentences
            ]
    made = [(text, "none") for text in unclaimed]
    made += [(each.text, each.judgements[0].label) for each in rule_examples(SELF_BELIEF).examples]
    rows += [(text, label, "made", at, False) for at, (text, label) in enumerate(made, len(texts))]
    frame = pd.DataFrame(rows, columns=["text", "label", "source", "number", "held_out"])
    frame[LABELS] = frame[["label"]].to_numpy() == LABELS
    tested = text_hashes(text.text for path in dev_files(data).values() for text in read_marked(path))
    return frame[~np.isin(text_hashes(frame["text"]), tested)].astype(dict.fromkeys(LABELS, float))


def taught(path: Path) -> pd.DataFrame:
    """The sentences that the teacher scored."""
    return pd.read_csv(path, keep_default_na=False).assign(held_out=False, number=-1)


def earlier_weights(folder: Path, share: float) -> dict[str, np.ndarray]:
    """A share of a saved model's weights."""
    names, _, weights, _ = registry.load(SELF_BELIEF, folder).coefficients
    return dict(zip(names, share * weights, strict=True))


def cues(texts: Sequence[str], features: SyntaxFeatures, cache: Path) -> list[list[str]]:
    """The features that each sentence gets from its parse. They are kept in a folder for the next run."""
    path = cache / f"cues-{digest(features.rulebook.to_dict())[:12]}.json"
    known = json.loads(path.read_bytes()) if path.exists() else {}
    if missing := [text for text in dict.fromkeys(texts) if text not in known]:
        found = map_parsed(
            features.parser,
            missing,
            lambda docs: [list(each.cues) for each in features.read([doc[:] for doc in docs])],
        )
        known.update(zip(missing, found, strict=True))
        path.write_text(json.dumps(known), encoding="utf-8")
    return [known[text] for text in texts]


def meanings(data: Path, cache: Path) -> dict[str, np.ndarray]:
    """Short vectors for the common words, from en_core_web_lg. They are kept for the next run."""
    if not (path := cache / "vectors.npz").exists():
        texts = [*(text.text for text in training_texts(data)), *unlabelled_texts(data)]
        vectors = {
            word: vector for word, vector in word_vectors(texts, word_lists()).items() if NEAR not in word
        }
        np.savez(path, words=list(vectors), vectors=np.array(list(vectors.values())) @ axes(vectors))
    with np.load(path) as stored:
        return dict(zip(stored["words"].tolist(), stored["vectors"].astype(np.float32), strict=True))
