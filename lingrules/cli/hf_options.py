import click

HF_OPTIONS: list[click.Option] = []
FINE_TUNING_OPTIONS: list[click.Option] = []
