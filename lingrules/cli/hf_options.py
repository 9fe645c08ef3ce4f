"""Options of the transformer models."""

import click

from lingrules.cli.options import COUNT

HF_OPTIONS = [
    click.Option(
        ["--device"],
        metavar="NAME",
        help="Where a transformer runs: auto, cpu, mps, cuda, or one card such as cuda:1. [default: auto]",
    ),
    click.Option(
        ["--precision"],
        type=click.Choice(["auto", "full", "half"]),
        help="A transformer's arithmetic. [default: auto, which is half where the hardware has it]",
    ),
    click.Option(["--tokenizer"], metavar="NAME", help="The tokenizer for a checkpoint that has none."),
    click.Option(
        ["--label-map"], metavar="NAME=LABEL,...", help="What each of a transformer's outputs stands for."
    ),
]
FINE_TUNING_OPTIONS = [
    click.Option(["--adapter"], is_flag=True, help="Train a small adapter, and leave the encoder as it is."),
    click.Option(
        ["--preset"],
        type=click.Choice(["default", "paper"]),
        help="Fine-tuning settings: ours, or the self-beliefs paper's.",
    ),
    click.Option(["--epochs"], type=COUNT, help="The most passes of fine-tuning. [default: 4]"),
    click.Option(["--max-steps"], type=COUNT, help="The most steps of fine-tuning."),
    click.Option(["--batch-size"], type=COUNT, help="Texts per step of fine-tuning. [default: 16]"),
    click.Option(
        ["--learning-rate"],
        type=click.FloatRange(min=0, min_open=True),
        help="The peak learning rate of fine-tuning. [default: 3e-5, or 4e-4 for an adapter]",
    ),
    click.Option(["--freeze-layers"], type=COUNT, help="Leave this many of the lowest layers as they are."),
    click.Option(
        ["--balance"],
        type=click.FloatRange(0, 1),
        help="How far the labels' priors move towards equal shares. [default: the model's own]",
    ),
    click.Option(["--keep-group-names"], is_flag=True, help="Do not swap the names of groups in training."),
]
