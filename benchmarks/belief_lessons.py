"""The sentences from which the self-belief models learn, and their features."""

import json
import random
import re
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd
from marked import Marked, dev_files, read_marked, training_texts, unlabelled_texts
from train_content import axes, word_lists, word_vectors

from lingrules import registry
from lingrules.models.labelling import label_texts
from lingrules.models.linear.belief_features import SyntaxFeatures
from lingrules.models.storage import digest, text_hashes
from lingrules.tasks import SELF_BELIEF
from lingrules.tasks.self_belief.content_features import NEAR
from lingrules.text.parser import map_parsed

LABELS = list(SELF_BELIEF.labels)

_HEARSAY = [
    *product(
        "My aunt/The coach/My ex/Our neighbour/She/He/Everybody/My old teacher".split("/"),
        "says/thinks/said/reckons that/told me/insists that/believes/claims/keeps saying".split("/"),
    ),
    *product(
        "My kids/Colleagues/They/Some people/My cousins".split("/"),
        "say/think/tell me/assume that".split("/"),
    ),
]
_DOUBTS = ["If {}, so be it.", "If {}, tell me.", "If {}, nobody has said so.", "Let me know if {}."]
_DOUBTS += ["Ask them whether {}.", "What if {}?", "Do you think {}?", "Suppose {}.", "So {}?"]
_QUOTATIONS = ['Her shirt read "{}".', 'He wrote, "{}."', '"{}," she muttered.', 'The song goes "{}"']
_QUOTATIONS += ['Then Sam said "{}."']
# A belief that stands in one of these is not the author's claim.
_FRAMES = [f"{who} {says} {{}}." for who, says in _HEARSAY] + 4 * _DOUBTS + 4 * _QUOTATIONS


def _unclaimed(texts: Sequence[Marked]) -> Iterator[Marked]:
    """The short synthetic beliefs twice more, as hearsay, suppositions, questions and quotations."""
    stated = [text for text in texts if text.label == "explicit" and text.source.startswith("survey")]
    short = [text for text in stated if re.fullmatch(r"I(?:'m| am) [\w -]{3,30}\.?", text.text)]
    draw = random.Random(0)
    for text in 2 * short:
        yield text._replace(text=draw.choice(_FRAMES).format(text.text.rstrip(".")), label="none", marks=[])


def labelled(data: Path) -> pd.DataFrame:
    """A row per sentence. One with marked words has its text's label, and the text's others have none."""
    rows, texts = [], training_texts(data)
    for number, text in enumerate([*texts, *_unclaimed(texts)]):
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
    rules = registry.load(SELF_BELIEF, "rules")  # their examples, as they label them
    examples = [text for rule in rules.rules for text in (*rule.matches, *rule.rejects)]
    found = zip(examples, label_texts(rules, examples), strict=True)
    rows += [
        (text, each.label, "rules", at, False)
        for at, (text, each) in enumerate(found, number + 1)
        if each.sentences
    ]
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
