"""From labels to findings: comparisons, scores per person, correlations, topics, and validation by coders."""

from lingrules.study.aggregation import aggregate
from lingrules.study.comparison import compare
from lingrules.study.correlation import correlate
from lingrules.study.papers import write_paper_table
from lingrules.study.reports import comparison_report, correlation_report, topics_report, write_figure
from lingrules.study.sheets import sample_sheet
from lingrules.study.topic_model import TopicModel
from lingrules.study.topics import fit_topics, score_topics
from lingrules.study.validation import score_sheets

__all__ = [
    "TopicModel",
    "aggregate",
    "compare",
    "comparison_report",
    "correlate",
    "correlation_report",
    "fit_topics",
    "sample_sheet",
    "score_sheets",
    "score_topics",
    "topics_report",
    "write_figure",
    "write_paper_table",
]
