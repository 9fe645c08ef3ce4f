"""`transformer` for humility."""

from typing import Any

from lingrules import registry
from lingrules.core import Labeller
from training.texts import Texts

SUMMARY = """A LoRA adapter of rank 8 and a head, over the encoder roberta-base. It gives no reasons for its
labels. It learned each code's strength, so that an arguable code counts half."""
LIMITS = """Its encoder may carry the biases of the web text that it learned from. It does not see the text
that a post replies to."""
SETTINGS = {
    "adapter": True,  # so that it ships in 4 MB
    "epochs": 3,
    "batch_size": 32,
    "learning_rate": 7e-4,  # as for self beliefs; not tuned, since one run takes hours
    "balance": 0.75,  # most training posts are neutral, so the rarer labels would seldom be given
}


def make(_name: str, texts: Texts, encoder: str = "FacebookAI/roberta-base", **options: Any) -> Labeller:
    real, held_out = texts.split()
    return registry.train(
        texts.with_synthetic(real), f"hf:{encoder}", held_out=held_out, **SETTINGS | options
    )
