"""Transformer and language-model labellers: the only code that imports torch or openai."""
