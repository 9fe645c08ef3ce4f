"""From labels to findings: comparisons, scores per person, correlations, topics, and validation by coders."""

from lingrules.study.reports.pages import comparison_report, correlation_report, topics_report, write_figure
from lingrules.study.reports.papers import write_paper_table
from lingrules.study.statistics.aggregation import aggregate
from lingrules.study.statistics.comparison import compare
from lingrules.study.statistics.correlation import correlate
from lingrules.study.topics.fitting import fit_topics, score_topics
from lingrules.study.topics.model import TopicModel
from lingrules.study.validation.scoring import score_sheets
from lingrules.study.validation.sheets import sample_sheet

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
