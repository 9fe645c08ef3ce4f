"""From labels to findings: topics, their correlations with outcomes, and validation by hand coding."""

from lingrules.study.correlation import correlate
from lingrules.study.reports import correlation_report, topics_report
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
    "topics_report",
]
