"""The questions put to a chat model, built from template files, and the reading of its answers."""

import csv
import io
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, zip_longest
from os import PathLike
from pathlib import Path
from string import Template
from typing import NamedTuple, TypeVar

from lingrules.core import Task
from lingrules.errors import LingrulesError, UsageError, check_choice, suggest
from lingrules.io.decoding import read_text
from lingrules.llm.completion import Messages, NoAnswer
from lingrules.tasks import HUMILITY, is_built_in
from lingrules.tasks.dataset import Judgement
from lingrules.text.cleaning import repair

T = TypeVar("T")

SHIPPED = Path(__file__).with_name("templates")
_SHOTS_PER_ANSWER = 3
_ANSWER_LINE = re.compile(r"(?:^|(?<=[.!?] ))(?:final )?answer *:\s*(.*)", re.MULTILINE)
_NO_PART_OF_A_WORD = re.compile(r"[\s,;:()%*_`#\"]+")
_DECORATION = re.compile(r"[*_`#\"]")


@dataclass(frozen=True, kw_only=True)
class Style:
    """How the model is asked. All of it is saved with a model."""

    temperature: float = 0.0
    top_p: float | None = None
    reply_tokens: int | None = None
    ask: str | None = None
    code_wording: str = "both"
    few_shot: bool | None = None
    chain_of_thought: bool = False
    refine: int = 0

    def check(self, task: Task) -> None:
        check_choice("form of prompt", self.ask or "label", ("label", "code-list", "each-code"))
        check_choice("wording of codes", self.code_wording, ("name", "description", "both"))
        if not task.codes and (self.ask not in (None, "label") or self.code_wording != "both"):
            raise UsageError(f"The task {task.name} has no codes. Leave out --ask and --code-wording.")
        if not (self.temperature >= 0 and self.refine >= 0 and 0 <= (self.top_p or 0) <= 1):
            raise UsageError("Give a temperature and rounds of refining of 0 or more, and a top_p up to 1.")


class Answer(NamedTuple):
    choices: tuple[str, ...]  # a label, or codes
    confidence: int = 100


class Shot(NamedTuple):
    """A worked example."""

    text: str
    judgement: Judgement
    confidence: int
    reason: str


@dataclass(frozen=True)
class Question:
    """One call's worth of asking. `words` gives the choice that each word of an answer stands for."""

    file: str  # the template that replaces these instructions
    instructions: str
    layout: str  # of the answer, as the model is told
    words: Mapping[str, str | None]
    several: bool = False
    confident: bool = False

    def read(self, reply: str) -> Answer:
        """The last answer line, or else the whole reply, must be an answer and nothing more."""
        plain = _DECORATION.sub("", reply.lower())
        line = [plain, *_ANSWER_LINE.findall(re.sub(r"(?m)^ +", "", plain))][-1]
        words = re.findall(r"[^\s,;:()%]+", line.strip().rstrip("."))
        words = [word for word in words if word in self.words or word not in ("and", "confidence")]
        confidence = (words.pop() if words else "") if self.confident else "100"
        choices = {self.words[word] for word in words if word in self.words}
        if (
            re.fullmatch(r"100|[0-9]{1,2}", confidence)
            and set(words) <= set(self.words)
            and (len(words) == 1 or (self.several and words and None not in choices))
        ):
            return Answer(tuple(c for c in self.words.values() if c and c in choices), int(confidence))
        raise unreadable(reply)

    def expected(self, judgement: Judgement) -> tuple[str, ...]:
        found = (judgement.label, *(judgement.codes or ()))
        return tuple(choice for choice in self.words.values() if choice and choice in found)

    def write(self, judgement: Judgement, confidence: int = 100) -> str:
        """The answer line that this judgement calls for."""
        choices = self.expected(judgement) or (None,)
        words = [word for word, choice in self.words.items() if choice in choices]
        return f"Answer: {', '.join([*words, str(confidence)] if self.confident else words)}"


@dataclass(frozen=True)
class Prompts:
    """All that decides what a model reads. `codebook` holds each code's name and description."""

    task: Task
    style: Style
    templates: Mapping[str, str]
    codebook: Mapping[str, Sequence[str]]

    @cached_property
    def questions(self) -> list[Question]:
        """What is asked about each text."""
        if self.task.finds_beliefs or self.style.ask == "label" or not self.task.codes:
            return [self._about_label()]
        if self.style.ask == "each-code":
            return [self._about_code(code) for code in self.task.codes]
        return [self._about_all_codes()]

    def _about_label(self) -> Question:
        labels = {_NO_PART_OF_A_WORD.sub("-", label.lower()).rstrip("."): label for label in self.task.labels}
        *others, last = labels
        layout = f"one word: {', '.join(others)} or {last}"
        if self.task.finds_beliefs:
            layout += "; then a comma, and how sure you are as a whole number from 0 to 100"
            return Question("self_belief.txt", self.fill("self_belief.txt"), layout, labels, confident=True)
        meanings, values = [], {}
        for word, label in labels.items():
            signs = "\n".join(f"- {self.code(c)}" for c, side in self.task.codes.items() if side == label)
            meanings.append(f"{word}: {self.task.meanings[label]}\n{signs}".strip())
            if signs:
                values[f"{label}_codes"] = signs
        file = _file(self.task, "label.txt")
        return Question(file, self.instructions(file, labels="\n\n".join(meanings), **values), layout, labels)

    def _about_all_codes(self) -> Question:
        numbers = {str(number): code for number, code in enumerate(self.task.codes, 1)}
        listed = "\n".join(f"{number}. {self.code(code)}" for number, code in numbers.items())
        file = _file(self.task, "code_list.txt")
        layout = "the numbers of the items with commas between them, or the word none"
        words = {**numbers, "none": None}
        return Question(file, self.instructions(file, codes=listed), layout, words, several=True)

    def _about_code(self, code: str) -> Question:
        own = _file(self.task, f"{code}.txt")
        file = own if own in self.templates else _file(self.task, "each_code.txt")
        instructions = self.instructions(file, code=self.code(code))
        return Question(own, instructions, "one word: yes or no", {"yes": code, "no": None})

    def instructions(self, file: str, **values: str) -> str:
        return self.fill(file, **values, description=self.task.description or self.task.name)

    def code(self, code: str) -> str:
        name, description = self.codebook[code]
        return {"name": name, "description": description}.get(
            self.style.code_wording, f"{name}: {description}".removesuffix(": ")
        )

    def messages(self, question: Question, text: str, context: str = "") -> Messages:
        system = self.fill("system.txt", instructions=question.instructions, reply=self.reply_rule(question))
        messages = [turn("system", system)]
        for shot in self._shots_for(question):
            line = question.write(shot.judgement, shot.confidence)
            answer = f"{shot.reason}\n{line}".strip() if self._reasoned else line
            messages += turn("user", as_data(shot.text)), turn("assistant", answer)
        return [*messages, turn("user", as_data(text, context))]

    def reply_rule(self, question: Question) -> str:
        return self.fill("reply_reasoned.txt" if self._reasoned else "reply.txt", answer=question.layout)

    @property
    def _reasoned(self) -> bool:
        return self.style.chain_of_thought or self.style.refine > 0

    def fill(self, file: str, **values: object) -> str:
        try:
            return Template(self.templates[file]).substitute(values).strip()
        except (KeyError, ValueError) as error:
            known = f"It can use {', '.join(f'${name}' for name in values)}. " if values else ""
            raise LingrulesError(
                f"The template {file} has a wrong placeholder ({error}). {known}Write $$ for a dollar sign."
            ) from error

    @cached_property
    def shots(self) -> list[Shot]:
        file = _file(self.task, "examples.csv")
        source = self.templates[file]
        delimiter = max(",;\t", key=source.partition("\n")[0].count)
        rows = csv.DictReader(io.StringIO(source), delimiter=delimiter, restval="", strict=True)
        try:
            shots = [self._shot(row) for row in rows if any(row.values())]
        except (KeyError, ValueError, csv.Error) as error:
            problem = f"Add the column {error}." if isinstance(error, KeyError) else error
            raise LingrulesError(f"{file}, line {rows.line_num}: {problem}") from error
        examples = ((code, entry) for code, entry in self.task.codebook.items() if entry.example)
        return shots or [
            Shot(e.example, Judgement(e.label, (code,)), 90, e.description) for code, e in examples
        ]

    def _shot(self, row: Mapping[str, str]) -> Shot:
        if None in row:
            raise ValueError("There are too many cells. Put quotation marks around a text with a comma.")
        codes = self.task.parse_codes(row["codes"]) if self.task.codes else None
        label = (codes is not None and self.task.label_of(codes)) or self.task.parse_label(row["label"])
        return Shot(
            row["text"], Judgement(label, codes), int(row.get("confidence") or 90), row.get("reason", "")
        )

    def _shots_for(self, question: Question) -> list[Shot]:
        """Three examples of each answer, in turns; for the list, one of each. Their codes vary."""
        if not (self.task.finds_beliefs if self.style.few_shot is None else self.style.few_shot):
            return []
        earlier: Counter[Judgement] = Counter()
        rounds = defaultdict(list)  # the first example of each judgement, then the second, and so on
        for shot in self.shots:
            rounds[earlier[shot.judgement]].append(shot)
            earlier[shot.judgement] += 1
        by_answer = defaultdict(list)
        for shot in chain(*rounds.values()):
            by_answer[question.expected(shot.judgement)].append(shot)
        most = 1 if question.several else _SHOTS_PER_ANSWER
        return in_turns(shots[:most] for shots in by_answer.values())


def in_turns(groups: Iterable[Sequence[T]]) -> list[T]:
    """The first of each group, then the second of each, and so on."""
    return [item for row in zip_longest(*groups) for item in row if item is not None]


def unreadable(reply: str) -> NoAnswer:
    return NoAnswer("unreadable reply", f"The first began {reply[:80]!r}.")


def turn(role: str, content: str) -> dict[str, str]:
    return {"role": role, "content": content}


def as_data(text: str, context: str = "") -> str:
    """A text and its thread between tags."""
    return f"{tagged('thread', context)}\n{tagged('text', text)}" if context.strip() else tagged("text", text)


def tagged(tag: str, content: str) -> str:
    """Content that can neither close its tag nor spell a chat model's control tokens in angle brackets."""
    return f"<{tag}>{repair(content).replace('<', '&lt;')}</{tag}>"


def read_templates(folder: str | PathLike[str] | None = None, task: Task = HUMILITY) -> dict[str, str]:
    """The shipped templates by file name, each replaced by its namesake in the folder."""
    templates = {path.name: read_text(path) for path in sorted(SHIPPED.iterdir())}
    if folder is None:
        return templates
    known = [*templates, *(_file(each, f"{code}.txt") for each in (HUMILITY, task) for code in each.codes)]
    own = {name: read_text(Path(folder, name)) for name in known if Path(folder, name).is_file()}
    for path in Path(folder).glob("[!.]*.txt"):
        if path.name not in known:
            raise LingrulesError(f"{path} is not a template's name. {suggest(path.name, known)}")
    if not own:
        raise LingrulesError(f"{folder} holds no template. Start from `lingrules llm templates -o FOLDER`.")
    return templates | own


def write_templates(folder: Path, templates: Mapping[str, str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, source in templates.items():
        (folder / name).write_text(source, encoding="utf-8")


def _file(task: Task, ending: str) -> str:
    """Each built-in task has templates of its own, and all other tasks share those named `task_`."""
    return f"{task.name if is_built_in(task) else 'task'}_{ending}"
