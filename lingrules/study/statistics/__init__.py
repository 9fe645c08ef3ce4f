"""Rates, contrasts, correlations and scores per person, with their intervals."""
