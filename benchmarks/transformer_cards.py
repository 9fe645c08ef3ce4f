"""The cards of the shipped transformers."""

from pathlib import Path

import belief_cards
import humility_cards
from cards import LIMITS, audit_section, write_card
from marked import dev_files

from lingrules import registry
from lingrules.core import Task
from lingrules.models.storage import shipped_folder
from lingrules.tasks.labelled import read_labelled

SUMMARY = """A LoRA adapter of rank 8 and a head, over the encoder {name} at revision {revision}. It gives no
reasons for its labels."""
DATA = """It learned from {training_texts:,} {unit}. Language models labelled them, and no person checked the
labels. In each text, the names of groups were swapped at random."""
SETTINGS = """Training took {kept_step:,} steps of {batch_size} texts, at a peak learning rate of
{learning_rate:g}, and left the lowest {freeze_layers} layers as they were. These settings were not tuned."""
SURVEY_ANSWERS = "- Synthetic survey answers by a language model, in training/survey_answers_*.csv (MIT)"
MADE = """- The rules' examples, and some synthetic texts again as hearsay, quotations and the like (MIT)"""
IN_VIEW = """No template is among the training texts. But some synthetic ones were made to teach what the
checks of negation, hearsay and quotation ask, which flatters those figures."""
DECISION = """It learned each code's strength, so that an arguable code counts half. Label and codes are
decided together, and the label is the likeliest one. That decision is fitted on {texts:,} held-out training
texts, with the labels' priors moved {balance:.0%} of the way from their shares there to equal shares."""
LICENCE = "The adapter is under the MIT licence. So is the encoder, which is downloaded."


def write_transformer_card(task: Task, data: Path) -> None:
    labeller = registry.load(task, "transformer")
    facts = labeller.describe()
    [trained] = facts["training"]
    if task.finds_beliefs:
        unit, sources = "sentences", f"{belief_cards.SOURCES}\n{SURVEY_ANSWERS}"
        probabilities = belief_cards.SHARES
        files = {f"{kind}, model-labelled": path for kind, path in dev_files(data).items()}
    else:
        unit, sources = "texts", humility_cards.SOURCES
        probabilities = DECISION.format(**trained["held_out"])
        files = {
            "The 350 posts that Guo et al.'s two annotators labelled": data / task.name / "published.csv"
        }
    sections = {
        "Data": f"{DATA.format(unit=unit, **trained)}\n\n{sources}\n{MADE}",
        "Training": SETTINGS.format(**trained),
        "Probabilities": probabilities,
        "Behavioural checks": f"{audit_section(labeller)}\n\n{IN_VIEW}",
        "Limits": f"Its encoder may carry the biases of the web text that it learned from. {LIMITS}",
        "Licence": LICENCE,
    }
    tests = {kind: read_labelled(path, task, keep_unlabellable=True) for kind, path in files.items()}
    summary = SUMMARY.format(**facts["encoder"])
    write_card(shipped_folder(task, "transformer"), summary, sections, tests, "train_transformer.py")
