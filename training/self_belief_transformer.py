"""The recipe of `transformer` for self beliefs."""

from lingrules.tasks import SELF_BELIEF
from lingrules.tasks.dataset import Dataset, Example, Judgement
from training.made_examples import unclaimed_beliefs
from training.texts import real_texts, written_texts

MODEL = "hf:FacebookAI/roberta-base"
SETTINGS = {
    "adapter": True,  # so that it ships in 4 MB
    "epochs": 3,
    "batch_size": 32,  # sentences are short, and a CPU is slow on fewer
    "learning_rate": 7e-4,
}


def texts() -> tuple[Dataset, Dataset]:
    """Those to train on, and those on which the best pass is chosen."""
    (real, held_out), written = real_texts(SELF_BELIEF), written_texts(SELF_BELIEF, "survey_answers_*.csv")
    explicit = [example.text for example in written.examples if example.judgements[0].label == "explicit"]
    made = [Example(text, (Judgement("none"),), source="made") for text in unclaimed_beliefs(explicit)]
    return real + written + Dataset(SELF_BELIEF, made), held_out
