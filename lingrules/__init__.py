"""Explainable measures of self beliefs and intellectual humility in English text."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from lingrules.api import label
    from lingrules.errors import LingrulesError
    from lingrules.estimator import TextClassifier
    from lingrules.explanations.building import explain

__version__ = "0.3.0"
__all__ = ["LingrulesError", "TextClassifier", "explain", "label"]

# Imported on first use, since spaCy imports this package for every pipeline that it makes.
_MODULES = {
    "LingrulesError": "errors",
    "TextClassifier": "estimator",
    "explain": "explanations.building",
    "label": "api",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'lingrules' has no attribute {name!r}")
    return getattr(import_module(f"lingrules.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return list(__all__)
