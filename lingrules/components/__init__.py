"""The spaCy components. spaCy imports this for every pipeline, so it loads no model until one is added."""

from lingrules.components.factories import make_humility, make_own_task, make_self_belief
from lingrules.components.labeller_component import LabellerComponent

__all__ = ["LabellerComponent", "make_humility", "make_own_task", "make_self_belief"]
