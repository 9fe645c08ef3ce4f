"""Every older stored format, turned into today's as it is loaded. No other code asks for a version."""

from __future__ import annotations

import re
import warnings
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import Any

from lingrules.core import Rule, Task

FORMATS = {"model": 3, "rules": 2, "task": 2, "checks": 1, "key": 2, "manifest": 2, "benchmark": 1}
Stored = dict[str, Any]

_DOLLAR_LIST = re.compile(r"\$(\w+)")
_SIGNS_OF_FORMAT_2 = re.compile(r"\[.*\]|\(.*\|.*\)|\w/\w|^\^|\w\*")
_SCREEN = "screen: "


def is_newer(kind: str, version: int) -> bool:
    return version > FORMATS[kind]


def model(version: int, kind: str, task: Task, config: Stored, arrays: Stored) -> str:
    """Bring a model folder's config and arrays up to date, in place, and return today's name of its kind."""
    if version < 3:
        if "rulebook" in config:
            _saved_rules(config["rulebook"], task)
        if task.finds_beliefs and kind in ("linear", "self_belief_rules"):
            config["content"] = 1
        if kind == "linear":
            _logistic(task, config, arrays)
        if kind == "hf":
            _transformer(task, config)
    return "rules" if kind == "humility_rules" else kind


def _saved_rules(rulebook: Stored, task: Task) -> None:
    for saved in rulebook["rules"]:
        saved["pattern"] = _rule_pattern(saved.pop("format", 1), saved["pattern"], task, rulebook["words"])


def _logistic(task: Task, config: Stored, arrays: Stored) -> None:
    import numpy as np

    name, is_first = config["name"], config.pop("features_version") == 1
    config.setdefault("reading", {})
    config.setdefault("padding", 0.0)
    if name in ("tfidf", "bow"):
        config["features"] = "plain"
    elif task.finds_beliefs:
        config["features"] = "syntax" if name == "linear" else "words"
        config["reading"] = {"all_forms": not is_first}
    else:
        config["features"] = "released" if is_first else "rules"
    if "thresholds" in arrays:
        arrays.setdefault("correction", np.array([1.0, *[0.0] * len(task.labels)]))
    own, mark, screened = arrays["names"].tobytes().partition(f"\n{_SCREEN}(intercept)\n".encode())
    if mark:  # a screen stood among the weights: first its intercepts, then its features
        at, weights, rarity = own.count(b"\n") + 1, arrays["weights"], arrays["rarity"]
        names = screened.removeprefix(_SCREEN.encode()).replace(f"\n{_SCREEN}".encode(), b"\n")
        config["screen"] = {key: config[key] for key in ("targets", "binary", "padding")}
        arrays |= {"screen_names": np.frombuffer(names, np.uint8), "screen_intercepts": weights[at]}
        arrays |= {"screen_weights": weights[at + 1 :], "screen_rarity": rarity[at + 1 :]}
        arrays |= {"names": np.frombuffer(own, np.uint8), "weights": weights[:at], "rarity": rarity[:at]}


def _transformer(task: Task, config: Stored) -> None:
    config.setdefault("training", [])
    if (thresholds := config.pop("thresholds")) and "decision" not in config:
        cuts = [thresholds.get(code, 0.5) for code in task.codes]
        config["decision"] = {"thresholds": cuts, "slope": 1.0, "offsets": [0.0] * len(task.labels)}


def task(stored: Mapping[str, Any]) -> Stored:
    """In format 1 the last label meant nothing, and quotations were masked. It could leave its format out."""
    labels, is_unstated = stored.get("labels"), not (stored.get("format") or "nothing" in stored)
    if labels and (stored.get("format") == 1 or is_unstated):
        return {"nothing": [*labels][-1], "mask_quotes": True, **stored}
    return dict(stored)


def rule_file_format(stated: int | None, *, for_built_in_task: bool) -> int:
    """The built-in tasks' files could leave the format out when there was only one."""
    return stated or (1 if for_built_in_task else FORMATS["rules"])


def word_entries(version: int, entries: Iterable[str]) -> list[str]:
    return [part for entry in entries for part in (entry.split(",") if version < 2 else [entry])]


def rule(version: int, read: Rule, task: Task, lists: Collection[str]) -> Rule:
    """Format 1 took parts that cannot match."""
    pattern = _rule_pattern(version, read.pattern, task, lists, read.where)
    return replace(read, pattern=pattern, is_strict=version > 1)


def _rule_pattern(version: int, pattern: Any, task: Task, lists: Collection[str], where: str = "") -> Any:
    """A pattern in today's language. `where` names its file and line, if a warning can be acted on."""
    if version > 1:
        return pattern
    if task.finds_beliefs:
        return _clause_pattern(pattern, where)
    return _each_text(
        pattern, lambda text: _DOLLAR_LIST.sub(lambda name: _list_or_word(name[1], lists), text)
    )


def _list_or_word(name: str, lists: Collection[str]) -> str:
    return f"<{name}>" if name in lists else f"$ {name}"


def _each_text(value: Any, change: Any) -> Any:
    if isinstance(value, dict):
        return {key: _each_text(each, change) for key, each in value.items()}
    return [_each_text(each, change) for each in value] if isinstance(value, list) else change(value)


def _clause_pattern(pattern: Any, where: str, *, is_negative: bool = False) -> Any:
    if isinstance(pattern, list):
        return [_clause_pattern(each, where) for each in pattern]
    today = {}
    for key, value in (
        {"phrase": pattern} if isinstance(pattern, str) and pattern else pattern or {}
    ).items():
        if key in ("any", "not") and (key == "any" or isinstance(value, dict)):
            today[key] = _clause_pattern(value, where, is_negative=key == "not")
        elif key == "phrase":
            phrases = _each_text(value, lambda phrase: _exact_phrase(phrase, where))
            anywhere = {"phrases": phrases, "even_if": ["negated", "reported", "quoted"]}
            today |= {"phrase": phrases} if is_negative else anywhere
        else:
            today[key] = _each_text(_listed(value), lambda word: _DOLLAR_LIST.sub(r"<\1>", word.rstrip("]}")))
    return today


def _listed(value: Any) -> Any:
    return value.split(", ") if isinstance(value, str) and ", " in value else value


def _exact_phrase(phrase: str, where: str) -> str:
    """Format 1 had only words, `$lists` and gaps. Any other sign was text."""
    if where and _SIGNS_OF_FORMAT_2.search(phrase):
        fix = "Start the file with `format: 2`."
        warnings.warn(f"{where}: format 1 reads the signs in {phrase!r} as text. {fix}", stacklevel=2)

    def today(part: str) -> str:
        if part == "..." or re.fullmatch(r"<\w+>|\w+(?:['’]\w+)*", part):
            return part
        return f"<{part[1:]}>" if _DOLLAR_LIST.fullmatch(part) else '"{}"'.format(part.replace('"', "'"))

    return " ".join(map(today, phrase.split()))


def manifest(stored: Stored) -> Stored:
    """Format 1 lacked two options, and the output's fingerprint."""
    return {"output": None} | stored | {"options": {"sheet": None, "quoting": None} | stored["options"]}
