"""The card that ships beside each trained model."""

import textwrap
from pathlib import Path

from lingrules.core import Task
from lingrules.evaluation import benchmark
from lingrules.models.linear.labeller import LinearLabeller
from lingrules.tables.labelled import read_labelled
from lingrules.tasks import HUMILITY, SELF_BELIEF
from lingrules.tasks.dataset import Dataset

TESTS = {SELF_BELIEF: "dev.csv", HUMILITY: "published.csv"}
FIGURES = {
    "macro_f1": "macro-F1",
    "codes_macro_f1": "mean macro-F1 of the codes",
    "calibration_error": "calibration error",
}
DATA = {
    SELF_BELIEF: "Model-labelled sentences from Reddit Top 2.5 Million (Dary 2013; PDDL) and GoEmotions "
    "(Demszky et al. 2020; Apache-2.0).",
    HUMILITY: "Model-labelled posts on religion from Guo et al.'s dataset (no licence stated), other than "
    "their test posts, and from r/ChangeMyView (Habernal et al. 2018; Apache-2.0).",
}
ALSO = {
    SELF_BELIEF: "It also learned from the rules' examples, and from a fine-tuned roberta-base's "
    "probabilities for {teacher_labelled_texts:,} unlabelled Reddit sentences and clauses.",
    HUMILITY: "It also learned from the rules' examples, and from en_core_web_lg's word vectors.",
}
POPULATION = {
    SELF_BELIEF: "sentences like the training ones, of which {shares}. Beliefs are far rarer in ordinary "
    "text, so there the probabilities are too high",
    HUMILITY: "the training posts on religion. On other topics they may be too high or too low",
}
TESTED_ON = {
    SELF_BELIEF: "1,000 model-labelled Reddit sentences from other posts",
    HUMILITY: "the 350 posts that Guo et al.'s two annotators labelled",
}


def test_set(data: Path, task: Task) -> Dataset:
    return read_labelled(data / task.name / TESTS[task], task, keep_unlabellable=True)


def write_card(labeller: LinearLabeller, data: Path, folder: Path) -> None:
    task = labeller.task
    test = test_set(data, task)
    scores = benchmark(test, models={labeller.name: str(folder)}).to_dict()["models"][labeller.name]
    figures = ", ".join(f"{name} {scores[key]:.3f}" for key, name in FIGURES.items() if scores.get(key))
    shares = labeller.card["settings"]["shares"]
    mix = "{:.0%} are explicit and {:.0%} implicit".format(*shares) if shares else "a third hold a belief"
    also = "" if labeller.card["settings"]["plain"] else ALSO[task].format(**labeller.card)
    paragraphs = [
        f"# `{labeller.name}` for `{task.name}`",
        f"Logistic regression over {labeller.describe()['features']:,} named features.",
        f"**Data.** {DATA[task]} {also} Features in fewer than three texts were dropped.",
        "**Licence.** The weights are under the MIT licence. The word lists in model.json keep their own: "
        "see lingrules/lexicons/README.md.",
        f"**Probabilities** are calibrated to {POPULATION[task].format(shares=mix)}.",
        f"**Figures.** On {TESTED_ON[task]}: {figures}. benchmarks/train_shipped.py measured them.",
        "**Limits.** It reads English only, learned from Reddit, and takes sarcasm literally. Longer "
        "texts get more findings. It is for research on groups, not for diagnosing or profiling a person.",
    ]
    card = "\n\n".join(textwrap.fill(" ".join(paragraph.split()), 110) for paragraph in paragraphs)
    (folder / "card.md").write_text(card + "\n", encoding="utf-8")
