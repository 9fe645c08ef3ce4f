import click

LLM_OPTIONS: list[click.Option] = []
