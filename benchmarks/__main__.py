"""The measurements behind the manual's figures. Each downloads the public texts that it needs."""

import logging
from importlib import import_module

import click

NAMES = """cluster coverage explanations gpu humility_top_words learning_curve million_rows pictures regimes
results speed study_guide topics worth_coding""".split()

main = click.Group(commands={name: import_module(f"benchmarks.{name}").main for name in NAMES}, help=__doc__)

if __name__ == "__main__":
    logging.basicConfig(format="%(message)s")
    logging.getLogger("lingrules.tasks.public").setLevel(logging.INFO)
    main()
