"""Intellectual humility: the codebook, the rules, features and the published dataset."""
