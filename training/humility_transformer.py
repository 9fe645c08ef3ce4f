"""The recipe of `transformer` for humility."""

from lingrules.tasks import HUMILITY
from lingrules.tasks.dataset import Dataset, Example, Judgement
from training.made_examples import quoted
from training.texts import real_texts, written_texts

MODEL = "hf:FacebookAI/roberta-base"
SETTINGS = {
    "adapter": True,  # so that it ships in 4 MB
    "epochs": 3,
    "learning_rate": 5e-4,
    "balance": 0.75,  # most training posts are neutral, and macro-F1 on held-out ones peaks here
}
_LONGEST_QUOTED = 200  # characters


def texts() -> tuple[Dataset, Dataset]:
    """Those to train on, and those on which the best pass and the decision are chosen."""
    real, held_out = real_texts(HUMILITY)
    dataset = real + written_texts(HUMILITY, "humility_*.csv")
    coded = [e.text for e in dataset.examples if e.judgements[-1].codes and len(e.text) < _LONGEST_QUOTED]
    made = [Example(text, (Judgement("neutral", ()),), source="made") for text in quoted(coded[::5])]
    return dataset + Dataset(HUMILITY, made), held_out
