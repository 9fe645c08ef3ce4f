"""Automatic prompt optimisation: the model studies its mistakes and drafts new instructions."""

import logging
import random
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from lingrules.errors import LingrulesError, UsageError
from lingrules.llm.labeller import LlmLabeller
from lingrules.llm.prompts import Question, as_data, in_turns, tagged, turn
from lingrules.models.storage import text_hashes
from lingrules.tasks.dataset import Dataset, Example
from lingrules.text.cleaning import clean

_SHOWN = 6  # texts that the model studies in a round
logger = logging.getLogger(__name__)


def optimise(
    labeller: LlmLabeller,
    dataset: Dataset,
    *,
    codes: Sequence[str] = (),
    rounds: int = 10,
    drafts: int = 3,
    sample: int = 30,
    seed: int = 0,
) -> LlmLabeller:
    """A labeller with the best instructions found for each question, or for those about `codes`."""
    prompts = labeller.prompts
    if codes and prompts.style.ask != "each-code":
        raise UsageError("--code picks among the questions of `--ask each-code`. Add that, or leave it out.")
    if dataset.task.codes and prompts.style.ask != "label" and not dataset.has_codes:
        raise LingrulesError("The training data has no codes. Give --codes-column, or use `--ask label`.")
    examples = list({each.text: each for each in dataset.examples if clean(each.text).text}.values())
    questions = [q for q in prompts.questions if not codes or q.words["yes"] in codes]
    splits = [_split(question, examples, sample, rounds, seed) for question in questions]
    templates, seen = dict(prompts.templates), list(labeller.seen)
    for question, (studied, scored) in zip(questions, splits, strict=True):
        best = _search(labeller, question, studied, scored, rounds, drafts)
        if best != question:
            templates[question.file] = best.instructions.replace("$", "$$") + "\n"
        seen += text_hashes(example.text for example in (*studied, *scored)).tolist()
    return LlmLabeller(replace(prompts, templates=templates), labeller.chat, seen)


def _split(
    question: Question, examples: list[Example], sample: int, rounds: int, seed: int
) -> tuple[list[Example], list[Example]]:
    """Texts to study and other texts to score on, each taking the right answers in turns."""
    by_answer: dict[tuple[str, ...], list[Example]] = {}
    for example in random.Random(seed).sample(examples, len(examples)):
        by_answer.setdefault(question.expected(example.judgements[0]), []).append(example)
    if sum(len(group) > 1 for group in by_answer.values()) < 2:
        raise LingrulesError(
            f"Optimising {question.file} needs two texts for each of two answers. Add training texts, "
            "or pick other codes with --code."
        )
    studied = in_turns(group[1::2] for group in by_answer.values())
    scored = in_turns(group[::2] for group in by_answer.values())
    return studied[: rounds * _SHOWN], scored[:sample]


def _search(
    labeller: LlmLabeller,
    best: Question,
    studied: list[Example],
    scored: list[Example],
    rounds: int,
    drafts: int,
) -> Question:
    best_score = _score(labeller, best, scored)
    history = [f"at the start: {best_score:.2f}"]
    logger.info("%s %s on %d texts", best.file, history[-1], len(scored))
    for number in range(rounds):
        shown = [studied[(number * _SHOWN + n) % len(studied)] for n in range(min(_SHOWN, len(studied)))]
        written = _draft(labeller, best, shown, history, drafts)
        found = [replace(best, instructions=draft) for draft in written]
        scores = [_score(labeller, question, scored) for question in found]
        if max(scores, default=0) > best_score:
            best_score = max(scores)
            best = found[scores.index(best_score)]
        tried = ", ".join(f"{score:.2f}" for score in scores) or "none usable"
        history.append(f"after round {number + 1}: {best_score:.2f} (drafts: {tried})")
        logger.info("%s %s", best.file, history[-1])
    return best


def _draft(
    labeller: LlmLabeller, question: Question, shown: list[Example], history: list[str], count: int
) -> list[str]:
    chat, fill = labeller.chat, labeller.prompts.fill
    cases = "\n\n".join(
        f"{as_data(clean(example.text).text, example.context)}\n{tagged('reply', reply or '')}\n"
        + tagged("right", question.write(example.judgements[0]))
        for example, reply in zip(shown, chat.map(partial(_reply, labeller, question), shown), strict=True)
    )
    values = {"instructions": question.instructions, "cases": cases, "history": "\n".join(history)}
    request = turn("user", fill("optimise_analyse.txt", **values))
    (analysis,) = chat.map(chat.reply, [[request]])
    if analysis is None:
        return []
    rewrites = [turn("user", fill("optimise_rewrite.txt", draft=n + 1, drafts=count)) for n in range(count)]
    replies = chat.map(chat.reply, [[request, turn("assistant", analysis), rewrite] for rewrite in rewrites])
    drafts = (reply.removeprefix("<instructions>") for reply in replies if reply)
    return [draft.removesuffix("</instructions>").strip() for draft in drafts]


def _reply(labeller: LlmLabeller, question: Question, example: Example) -> str:
    return labeller.ask(question, clean(example.text).text, example.context)


def _score(labeller: LlmLabeller, question: Question, examples: list[Example]) -> float:
    """The mean overlap of each answer with the right one: for one choice, accuracy. No answer scores 0."""

    def overlap(example: Example) -> float:
        reply = _reply(labeller, question, example)
        given, right = set(question.read(reply).choices), set(question.expected(example.judgements[0]))
        return len(given & right) / len(given | right) if given | right else 1

    return sum(score or 0 for score in labeller.chat.map(overlap, examples)) / len(examples)
