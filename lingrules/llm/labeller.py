"""`llm:NAME`: a chat model as a labeller."""

from collections.abc import Sequence
from dataclasses import asdict
from os import PathLike
from pathlib import Path
from typing import Any

from lingrules.beliefs.sentences import by_sentence
from lingrules.core import Labeller, Prediction, Task
from lingrules.errors import UsageError
from lingrules.llm.chat import Chat, Connection
from lingrules.llm.prompts import Answer, Prompts, Question, Style, read_templates, turn, write_templates
from lingrules.llm.rehearsal import Rehearsal
from lingrules.models.storage import Saved, digest, text_hashes, write_model
from lingrules.tasks import SELF_BELIEF


class LlmLabeller(Labeller):
    """Asks a chat model. `seen` holds the hashes of the texts that its prompts were optimised on."""

    remote = True

    def __init__(self, prompts: Prompts, chat: Chat, seen: Sequence[int] = ()) -> None:
        self.prompts, self.chat, self.seen = prompts, chat, sorted(set(seen))
        self.task, self.name = prompts.task, f"llm:{chat.request['model']}"
        self.reads_context = not self.task.finds_beliefs
        for question in prompts.questions:  # so that a mistake in a template shows before any call
            prompts.messages(question, "")
            self._refining(question)

    def predict(self, texts: Sequence[str]) -> list[Prediction]:
        return self.predict_in_context(texts, [""] * len(texts))

    def predict_in_context(self, texts: Sequence[str], contexts: Sequence[str]) -> list[Prediction]:
        if self.task.finds_beliefs:
            return by_sentence(texts, lambda sentences: self._predict([(text, "") for text in sentences]))
        return self._predict(list(zip(texts, contexts, strict=True)))

    def _predict(self, items: list[tuple[str, str]]) -> list[Prediction]:
        distinct = list(dict.fromkeys(items))
        found = dict(zip(distinct, self.chat.map(self._label, distinct), strict=True))
        return [found[item] or Prediction(None, "model_error") for item in items]

    def _label(self, item: tuple[str, str]) -> Prediction:
        questions = self.prompts.questions
        replies = [self.ask(question, *item) for question in questions]
        answers = [question.read(reply) for question, reply in zip(questions, replies, strict=True)]
        choices = tuple(choice for answer in answers for choice in answer.choices)
        if self.task.finds_beliefs:
            return Prediction(choices[0], probs=_probabilities(answers[0]))
        if self.prompts.style.ask == "label" or not self.task.codes:
            return Prediction(choices[0])
        return self.task.by_count(choices, codes=choices)

    def ask(self, question: Question, text: str, context: str = "") -> str:
        """The model's reply, after any rounds in which it criticises and reconsiders it."""
        messages = self.prompts.messages(question, text, context)
        reply = self.chat.reply(messages)
        for request in self._refining(question):
            messages = [*messages, turn("assistant", reply), turn("user", request)]
            reply = self.chat.reply(messages)
        return reply

    def _refining(self, question: Question) -> list[str]:
        prompts = self.prompts
        reconsider = prompts.fill("reconsider.txt", reply=prompts.reply_rule(question))
        return [prompts.fill("feedback.txt"), reconsider] * prompts.style.refine

    def trained_on(self, texts: Sequence[str]) -> list[bool]:
        seen = {*self.seen, *text_hashes(shot.text for shot in self.prompts.shots).tolist()}
        return [key in seen for key in text_hashes(texts).tolist()]

    def describe(self) -> dict[str, Any]:
        facts = {"name": self.name, "task": self.task.name, "base_url": self.chat.url}
        content = [facts, self._config(), self.prompts.templates]
        return facts | asdict(self.prompts.style) | {"hash": digest(content), "size_bytes": None}

    def save(self, folder: Path) -> None:
        write_templates(folder, self.prompts.templates)
        write_model(folder, "llm", self.task, self._config())

    def _config(self) -> dict[str, Any]:
        prompts = self.prompts
        return {
            "name": self.name,
            "style": asdict(prompts.style),
            "codebook": prompts.codebook,
            "templates": sorted(prompts.templates),
            "seen": self.seen,
        }


def _probabilities(answer: Answer) -> dict[str, float]:
    """The label gets the confidence, but never less than the other two, which share the rest."""
    chosen = max(answer.confidence, 34) / 100
    return {
        label: chosen if label in answer.choices else round((1 - chosen) / 2, 3)
        for label in SELF_BELIEF.labels
    }


def load(
    task: Task, name: str, *, templates: str | PathLike[str] | None = None, **options: Any
) -> LlmLabeller:
    """The options are the fields of `Style` and of `Connection`."""
    style = Style(**{key: options.pop(key) for key in asdict(Style()) if key in options})
    connection = Connection(**options)
    codes = {code: [entry.name, entry.description] for code, entry in task.codebook.items()}
    return _labeller(name, Prompts(task, style, read_templates(templates, task), codes), connection)


def restore(saved: Saved, **connection: Any) -> LlmLabeller:
    config = saved.config
    found = read_templates(saved.folder, saved.task)
    if missing := [name for name in config["templates"] if not (saved.folder / name).is_file()]:
        raise KeyError(missing[0])  # the registry calls the folder damaged
    prompts = Prompts(saved.task, Style(**config["style"]), found, config["codebook"])
    return _labeller(config["name"], prompts, Connection(**connection), config["seen"])


def _labeller(name: str, prompts: Prompts, connection: Connection, seen: Sequence[int] = ()) -> LlmLabeller:
    style = prompts.style
    style.check(prompts.task)
    if not (model := name.removeprefix("llm:")):
        raise UsageError("Give the model's name as its server knows it: llm:NAME.")
    if not connection.dry_run:
        connection.check()
    settings = {
        "temperature": float(style.temperature),
        "top_p": style.top_p,
        "max_tokens": style.reply_tokens,
    }
    request = {"model": model} | {key: value for key, value in settings.items() if value is not None}
    return LlmLabeller(prompts, (Rehearsal if connection.dry_run else Chat)(connection, request), seen)
