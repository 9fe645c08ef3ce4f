"""From labels to findings: topics, their correlations with outcomes, and validation by hand coding."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from lingrules.study.correlation import correlate
    from lingrules.study.reports import correlation_report
    from lingrules.study.sheets import sample_sheet
    from lingrules.study.topic_model import TopicModel
    from lingrules.study.topics import fit_topics, score_topics
    from lingrules.study.validation import score_sheets

__all__ = [
    "TopicModel",
    "correlate",
    "correlation_report",
    "fit_topics",
    "sample_sheet",
    "score_sheets",
    "score_topics",
]

_MODULES = {
    "TopicModel": "topic_model",
    "correlate": "correlation",
    "correlation_report": "reports",
    "fit_topics": "topics",
    "sample_sheet": "sheets",
    "score_sheets": "validation",
    "score_topics": "topics",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'lingrules.study' has no attribute {name!r}")
    return getattr(import_module(f"lingrules.study.{_MODULES[name]}"), name)
