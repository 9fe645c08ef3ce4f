"""Labelling files: streaming, workers and resuming."""
