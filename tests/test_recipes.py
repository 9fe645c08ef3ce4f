"""Every recipe runs, on a few of the synthetic texts."""

from functools import cached_property
from itertools import cycle, islice
from pathlib import Path

import numpy as np
import pytest

from lingrules.models.storage import SHIPPED_MODELS, read_model
from lingrules.models.teaching import Taught
from lingrules.rules.word_lists import group_names
from lingrules.tasks import TASKS
from lingrules.tasks.dataset import Dataset
from training import cards
from training.made_examples import said_of_groups
from training.recipes import NAMES, recipe
from training.texts import Texts

TINY_ENCODER = {"encoder": str(Path(__file__).parent / "samples" / "hf-1"), "max_steps": 2}


class FewTexts(Texts):
    _tested = ()

    @cached_property
    def synthetic(self):
        whole = Texts.synthetic.func(self)
        return whole.subset(range(0, len(whole), len(whole) // 80))

    @cached_property
    def real(self):
        files = ["train_surveys.csv", "train_chat.csv"] if self.task.finds_beliefs else ["religion.csv"]
        named = zip(self.synthetic.examples, cycle(files), strict=False)
        return Dataset(self.task, [each._replace(source=source) for each, source in named])

    @cached_property
    def further(self):
        return Dataset(self.task, [each._replace(source="") for each in self.synthetic.examples[::2]])

    @cached_property
    def hard_stances(self):
        return Texts.hard_stances.func(self).subset(range(10))

    def scored(self, texts):
        examples = list(islice(cycle(self.real.examples), len(texts)))
        labels = np.array([each.shares(self.task.labels) for each in examples])
        codes = np.array([each.code_shares(self.task.codes) for each in examples])
        return Taught("transformer", texts, labels, codes if self.task.codes else None)

    @cached_property
    def unlabelled(self):
        return [f"Well, {text}" for text in self.real.texts]


def test_each_shipped_model_has_a_recipe():
    assert {folder.name.rstrip("-0123456789") for folder in SHIPPED_MODELS.iterdir()} == set(NAMES)


def test_a_group_takes_the_place_of_them():
    text = "It rained all day long. Well, these people never pay on time. They're not here at all."
    (made,) = said_of_groups([text])
    group = made.removeprefix("Well, ").removesuffix(" never pay on time.")
    assert group.lower() in group_names()["plural"]


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(
    "full_name", [pytest.param(name, marks=[pytest.mark.extra] * ("transformer" in name)) for name in NAMES]
)
def test_a_recipe_makes_a_model_and_its_card(full_name, tmp_path, monkeypatch):
    task, _, name = full_name.partition("-")
    texts, steps = FewTexts(TASKS[task]), recipe(full_name)
    steps.make(name, texts, **(TINY_ENCODER if name == "transformer" else {})).save(
        folder := tmp_path / "model"
    )
    assert read_model(folder).task == texts.task
    audit = cards.audit
    monkeypatch.setattr(cards, "audit", lambda model: audit(model, checks=["emoji"], sample=5))
    cards.write_card(folder, name, steps, texts, {"a few": texts.real})
    card = (folder / "card.md").read_text("utf-8")
    assert f"python -m training {full_name}" in card and "Apache-2.0" in card
    assert ("| a few |" in card and "| emoji |" in card) == (name != "content")
