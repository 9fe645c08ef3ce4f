"""Coding sheets, and the model's accuracy on them."""
