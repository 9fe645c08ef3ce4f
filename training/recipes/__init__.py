"""A recipe for each shipped model.

Each module has `make(name, texts)`, which gives the model, and the SUMMARY and LIMITS of its card.
"""

from importlib import import_module
from types import ModuleType

# In the order of training: the glass boxes name the content model.
_MODULES = {
    "self_belief-transformer": "self_belief_transformer",
    "humility-transformer": "humility_transformer",
    "self_belief-content": "self_belief_content",
    "self_belief-tfidf": "self_belief_baselines",
    "self_belief-bow": "self_belief_baselines",
    "self_belief-fast": "self_belief_linear",
    "self_belief-linear": "self_belief_linear",
    "humility-tfidf": "humility_baselines",
    "humility-bow": "humility_baselines",
    "humility-linear": "humility_linear",
}
NAMES = list(_MODULES)


def recipe(name: str) -> ModuleType:
    return import_module(f"{__name__}.{_MODULES[name]}")
