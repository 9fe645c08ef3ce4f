"""How well models and rules agree with labelled texts."""

from lingrules.evaluation.comparison import benchmark

__all__ = ["benchmark"]
