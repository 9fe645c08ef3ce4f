"""Trained and prompted models, and the folder in which any model is saved."""
