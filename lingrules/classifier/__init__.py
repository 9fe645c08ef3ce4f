"""The scikit-learn estimator."""

from lingrules.classifier.text_classifier import TextClassifier

__all__ = ["TextClassifier"]
