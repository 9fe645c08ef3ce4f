"""How phrase patterns are written, and the words that they are matched against."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from lingrules.core import Rule
from lingrules.errors import LingrulesError, suggest
from lingrules.rules.word_lists import is_stem
from lingrules.text.segments import WORD, lowered

# One word of a set; None for any word; or a choice between sequences of items.
Item: TypeAlias = "frozenset[str] | None | tuple[tuple[Item, ...], ...]"
Phrase: TypeAlias = "tuple[Item, ...]"

START, END, PAUSE = "<start>", "<end>", ","
PAUSE_MARKS = ",;:.!?…()[]-–—"
GAP_WORDS = 4
_MOST_PARTS, _MOST_GAPS = 150, 10
_PART = re.compile(r'"[^"]+"|<[^<>\s]+>|\.\.\.|\w+(?:[\'-]\w+)*\*?|\S')
_EMOTICON = re.compile(r"[:;=][-'^]?[)(\][dpo/\\|*]+|[)(]+[-']?[:;=]")
_DOLLAR_LIST = re.compile(r'(?<!")\$(\w+)')
_OPTIONS = {
    "sentence": ("question", "statement"),
    "even_if": ("negated", "reported", "quoted"),
    "weak": ("yes", "no"),
    "yields": ("yes", "no"),
}
_ANSWERS = {"true": "yes", "false": "no"}
PATTERN_KEYS = ("phrases", "except", *_OPTIONS)


def _spellings() -> dict[str, tuple[str, ...]]:
    """The words that stand for others, so that one pattern covers `I'm`, `I am` and the like."""
    forms = dict.fromkeys(PAUSE_MARKS, PAUSE) | dict.fromkeys("\"'*\ufe0f", "")
    for verb in "do does did is are was were have has had could should would must need".split():
        forms[f"{verb}n't"] = f"{verb} not"
    endings = {"re": "are", "ve": "have", "ll": "will", "d": "would", "s": "is", "m": "am"}
    for subject in "i you we they he she it that there here who what how where why".split():
        forms |= {f"{subject}'{ending}": f"{subject} {verb}" for ending, verb in endings.items()}
    forms |= {"can't": "can not", "cannot": "can not", "won't": "will not", "ain't": "are not"}
    forms |= {"let's": "let us", "gonna": "going to", "wanna": "want to", "gotta": "got to"}
    forms |= {"u": "you", "ur": "your", "y'all": "you all", "ppl": "people", "pls": "please"}
    return {form: tuple(words.split()) for form, words in forms.items()}


SPELLINGS = _spellings()


@dataclass(frozen=True)
class Pattern:
    """The parsed pattern of one rule."""

    phrases: tuple[Phrase, ...]
    exceptions: tuple[Phrase, ...]
    sentence: str | None
    even_if: frozenset[str]
    weak: bool
    yields: bool


class Parser:
    """Parses the patterns of one rulebook, and gathers the words that they use."""

    def __init__(self, word_lists: Mapping[str, frozenset[str]]) -> None:
        self.vocabulary: set[str] = set()
        self.emoticons: set[str] = set()
        self._word_lists = word_lists
        pause: Item = frozenset({PAUSE})
        self._items: dict[str, Item] = {
            "^": frozenset({START}),
            "$": frozenset({END}),
            ",": tuple((pause,) * count for count in (1, 2, 3)),
            "_": None,
            "...": tuple((None,) * count for count in range(GAP_WORDS + 1)),
        }

    def pattern(self, rule: Rule) -> Pattern:
        try:
            values = {key: _texts(key, value) for key, value in _fields(rule).items()}
            if not values.get("phrases"):
                raise LingrulesError("the pattern has no `phrases`. Add at least one.")
            phrases, exceptions = (tuple(map(self._phrase, values.get(k, ()))) for k in ("phrases", "except"))
        except LingrulesError as error:
            raise rule.error(str(error)) from None
        for name in _DOLLAR_LIST.findall(" ".join([*values["phrases"], *values.get("except", ())])):
            raise rule.error(
                f"`$` is the end of a sentence, so ${name} never matches. Write a list as <{name}>."
            )
        sentence = values["sentence"][0] if len(values.get("sentence", ())) == 1 else None
        even_if = frozenset(values.get("even_if", ()))
        weak, yields = ("yes" in values.get(key, ()) for key in ("weak", "yields"))
        return Pattern(phrases, exceptions, sentence, even_if, weak, yields)

    def listed(self, name: str) -> list[Phrase]:
        """The entries of a word list, if there is one of that name."""
        return [self._literal(entry) for entry in self._word_lists.get(name, ())]

    def _phrase(self, source: str) -> Phrase:
        parts = _PART.findall(lowered(source).replace("’", "'").replace("…", "..."))
        try:
            if len(parts) > _MOST_PARTS:
                raise LingrulesError("it is too long. Split it, or move its choices to a word list.")
            if parts.count("...") > _MOST_GAPS:
                raise LingrulesError(f"there are over {_MOST_GAPS} gaps, which is the limit. Split it.")
            phrase = (self._choice(["", *reversed(parts)], ""),)
            if not _needs_a_word(phrase):
                raise LingrulesError("it can match without any word. Add one that is not optional.")
        except LingrulesError as error:
            raise LingrulesError(f"in the phrase {source!r}, {error}") from None
        return phrase

    def _choice(self, parts: list[str], closer: str) -> Item:
        """Take sequences, divided by `|`, from the end of `parts` until the closing bracket."""
        options: list[list[Item]] = [[]]
        while (part := parts.pop()) != closer:
            if part == "|":
                options.append([])
                continue
            items = [self._item(part, parts)]
            while parts[-1] == "/":
                parts.pop()
                items.append(self._item(parts.pop(), parts))
            options[-1].append(items[0] if len(items) == 1 else _either([(item,) for item in items]))
        if not all(options):
            raise LingrulesError("a choice is empty. Write optional words as [word].")
        return _either(list(map(tuple, options)))

    def _item(self, part: str, parts: list[str]) -> Item:
        if part == "(":
            return self._choice(parts, ")")
        if part == "[":
            return ((self._choice(parts, "]"),), ())
        if part not in self._items:
            self._items[part] = self._words(part)
        return self._items[part]

    def _words(self, part: str) -> Item:
        if part in ("", ")", "]", "/", "|"):
            raise LingrulesError(
                "a bracket has no partner, or a `/` has no word beside it. Add or remove it."
            )
        if part[0] == "<" and len(part) > 1:
            if (name := part[1:-1]) not in (lists := {k.lower(): v for k, v in self._word_lists.items()}):
                raise LingrulesError(f"there is no word list {name!r}. {suggest(name, sorted(lists))}")
            return _either([phrase for entry in lists[name] if _needs_a_word(phrase := self._entry(entry))])
        if part.isascii() and len(part) == 1 and not part.isalnum():
            raise LingrulesError(
                f"{part!r} has no meaning. Phrases are not regular expressions: `,` stands for any "
                "punctuation mark, and `sentence: question` asks for a question."
            )
        return _either([self._literal(part)])

    def _entry(self, entry: str) -> Phrase:
        if not _EMOTICON.fullmatch(entry):
            return self._literal(entry)
        self.emoticons.add(entry)
        self.vocabulary.update(signs := signs_of(entry))
        return tuple(frozenset({sign}) for sign in signs)

    def _literal(self, text: str) -> Phrase:
        words = [word for form in WORD.findall(text) for word in SPELLINGS.get(form, (form,))]
        if is_stem(text):
            words[-1] += "*"
        self.vocabulary.update(words)
        return tuple(frozenset({word}) for word in words)


def signs_of(emoticon: str) -> list[str]:
    """Names for an emoticon's signs, which elsewhere are mere punctuation."""
    return [f"{emoticon} {place}" for place in range(len(WORD.findall(emoticon)))]


def one_per_phrase(rules: Iterable[Rule]) -> Iterator[Rule]:
    """Each phrase as a rule of its own, with its rule's conditions, so that it can be measured alone."""
    for rule in rules:
        for number, phrase in enumerate(_texts("phrases", _fields(rule)["phrases"]), 1):
            yield replace(rule, id=f"{rule.id} {number}", pattern=_fields(rule) | {"phrases": phrase})


def _fields(rule: Rule) -> dict[str, Any]:
    fields = rule.pattern if isinstance(rule.pattern, dict) else {"phrases": rule.pattern}
    return {"phrases" if key == "phrase" else key: value for key, value in fields.items()}


def _texts(key: str, value: Any) -> list[str]:
    """The checked value of one key of a pattern."""
    if key not in PATTERN_KEYS:
        raise LingrulesError(f"unknown pattern key {key!r}. {suggest(key, PATTERN_KEYS)}")
    texts = value if isinstance(value, list) else [value]
    if key in _OPTIONS:
        texts = [
            _ANSWERS.get(text.lower(), text.lower()) if isinstance(text, str) else text for text in texts
        ]
    for text in texts:
        if not isinstance(text, str):
            raise LingrulesError(f"`{key}` takes plain text. Put quotation marks around each entry.")
        if key in _OPTIONS and text not in _OPTIONS[key]:
            raise LingrulesError(f"`{key}` cannot be {text!r}. {suggest(text, _OPTIONS[key])}")
    return texts


def _either(options: list[Phrase]) -> Item:
    """A choice, with its one-word options merged into a set."""
    words: set[str] = set()
    longer = []
    for option in options:
        if len(option) == 1 and isinstance(option[0], frozenset):
            words |= option[0]
        else:
            longer.append(option)
    return (*longer, (frozenset(words),)) if words and longer else tuple(longer) or frozenset(words)


def _needs_a_word(phrase: Phrase) -> bool:
    return any(
        all(map(_needs_a_word, item))
        if isinstance(item, tuple)
        else item is None or item.isdisjoint((START, END, PAUSE))
        for item in phrase
    )
