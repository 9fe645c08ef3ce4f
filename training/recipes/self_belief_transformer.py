"""`transformer` for self beliefs."""

from typing import Any

from lingrules import registry
from lingrules.core import Labeller
from training.texts import Texts

SUMMARY = (
    "A LoRA adapter of rank 8 and a head, over the encoder roberta-base. It gives no reasons for its labels."
)
LIMITS = "Its encoder may carry the biases of the web text that it learned from."
SETTINGS = {
    "adapter": True,  # so that it ships in 4 MB
    "epochs": 3,
    "batch_size": 32,  # sentences are short, and a CPU is slow on fewer
    "learning_rate": 7e-4,  # not tuned, since one run takes hours
}


def make(_name: str, texts: Texts, encoder: str = "FacebookAI/roberta-base", **options: Any) -> Labeller:
    real, held_out = texts.split()
    return registry.train(
        texts.with_synthetic(real), f"hf:{encoder}", held_out=held_out, **SETTINGS | options
    )
