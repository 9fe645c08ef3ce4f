"""The cards of the logistic models of self beliefs."""

from pathlib import Path

from cards import LIMITS, audit_section, table, write_card
from marked import dev_content_figures, dev_files

from lingrules.linear.labeller import LinearLabeller
from lingrules.models.storage import shipped_folder
from lingrules.tasks import SELF_BELIEF
from lingrules.tasks.labelled import read_labelled

SOURCES = """\
- Sentences from Reddit Top 2.5 Million (Dary 2013; PDDL) and GoEmotions (Demszky et al. 2020; Apache-2.0)
- Dating-site self-summaries from the R package okcupiddata, 2021 revision (Kim and Escobedo-Land; CC0)
- Tweets from TweetEval (Barbieri et al. 2020; no restrictions of its own)
- Chat turns from Persuasion for Good (Wang et al. 2019; Apache-2.0)"""
SYNTHETIC = """
- Synthetic survey answers that a language model wrote, in training/survey_answers_*.csv (MIT); some of
  them again in templates of hearsay, suppositions, questions and quotations; and the rules' examples"""
VECTORS = "The word vectors of spaCy's en_core_web_lg (MIT) gave words of like meaning like weights."
EARLIER = """Its weights started from those of the same model in lingrules 0.1.0, which learned from the
Reddit sentences and from a fine-tuned roberta-base's probabilities for 125,340 unlabelled sentences and
clauses."""
LESSONS = """It also learned from a fine-tuned distilroberta-base's probabilities for {:,} unlabelled
sentences and clauses from Reddit, the self-summaries and the tweets."""
SUMMARIES = {
    "fast": "Logistic regression for each first-person sentence, over {:,} named features, with no parse.",
    "linear": """Logistic regression for each first-person sentence, over {:,} named features: its words, the
rules that match it, and the facts of its clauses. A copy of `fast` within it screens the sentences, and
those that surely hold no belief are scored without a parse.""",
    "tfidf": 'A baseline: logistic regression over the TF-IDF values of {:,} words. It does not see "I".',
    "bow": 'A baseline: logistic regression over the counts of {:,} words. It does not see "I".',
}
SHARES = """Most training texts were picked because they were likely to hold a belief. Beliefs are far rarer
in ordinary text, so there the probabilities are too high."""
SHIFT = """The log odds of explicit and implicit were then raised by {} and {}. That is a choice, made on
held-out training text, so that these rarer labels are found more often."""
CONTENT = """These figures are for the test texts that have one marked belief, and in which the model found
any. They say how often the first belief that it found agrees with the marked one."""


def write_belief_card(labeller: LinearLabeller, data: Path) -> None:
    trained, is_baseline = labeller.card, "shift" not in labeller.card
    taught = trained["teacher_labelled_texts"]
    sections = {
        "Data": f"It learned from {trained['texts']:,} texts. Language models labelled them, and no person "
        f"checked the labels.\n\n{SOURCES}{'' if is_baseline else SYNTHETIC}\n\n"
        f"{EARLIER if trained.get('started_from') else ''} "
        f"{LESSONS.format(taught) if taught else ''} {'' if is_baseline else VECTORS} It has no weight for a "
        "feature that fewer than three texts hold.",
        "Probabilities": SHARES if is_baseline else f"{SHARES} {SHIFT.format(*trained['shift'])}",
        "Behavioural checks": audit_section(labeller),
        "Limits": LIMITS,
    }
    if not is_baseline:
        figures = dev_content_figures(labeller, data)
        header = ["Tested on", *map(str.capitalize, figures["Reddit"])]
        rows = [
            [kind, *(str(value) if key == "texts" else f"{value:.0%}" for key, value in found.items())]
            for kind, found in figures.items()
        ]
        sections["What is believed"] = f"{CONTENT}\n\n{table(header, rows)}"
    tests = {
        kind: read_labelled(path, SELF_BELIEF, keep_unlabellable=True)
        for kind, path in dev_files(data).items()
    }
    write_card(
        shipped_folder(SELF_BELIEF, labeller.name),
        SUMMARIES[labeller.name].format(len(labeller.coefficients.features)),
        sections,
        {f"{kind}: {len(test):,} model-labelled texts": test for kind, test in tests.items()},
        "train_beliefs.py",
    )
