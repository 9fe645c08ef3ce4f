"""The recipes of the shipped models, and the texts that were written for them."""
