"""Logistic models over named features."""
