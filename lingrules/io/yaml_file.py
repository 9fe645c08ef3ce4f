"""A YAML file that people edit. Every value is read as text, and every mistake names its line."""

from collections.abc import Collection, Sequence
from typing import Any

import yaml

from lingrules.errors import LingrulesError, suggest
from lingrules.migrations import FORMATS

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
MAX_DEPTH = 50


class YamlFile:
    def __init__(self, source: str, name: str, needs: str) -> None:
        """`needs` says in a sentence what the file must hold."""
        self.name, depth = name, 0
        try:
            for event in yaml.parse(source, LOADER):
                depth += isinstance(event, yaml.CollectionStartEvent)
                depth -= isinstance(event, yaml.CollectionEndEvent)
                if depth > MAX_DEPTH:
                    message = f"it is nested over {MAX_DEPTH} deep, which is the limit. Flatten it."
                    raise self.error(event, message)
                if isinstance(event, yaml.AliasEvent):
                    fix = "Use a word list, or put quotation marks around text that starts with `*`."
                    raise self.error(event, f"YAML aliases (*name) are not supported. {fix}")
            self.root = yaml.compose(source, LOADER)
        except yaml.MarkedYAMLError as error:
            is_unclosed = any(kind in str(error.context) for kind in ("simple key", "flow", "quoted"))
            mark = error.context_mark if is_unclosed else error.problem_mark
            raise LingrulesError(
                f"{name}, line {mark.line + 1 if mark else 1}: not valid YAML ({error.problem}). Check the "
                "indentation, brackets and quotation marks there and just above, and put double quotation "
                "marks around any text that holds a colon or a bracket."
            ) from error
        except yaml.YAMLError as error:
            raise LingrulesError(
                f"{name} holds a control character. Remove that, or save it as plain text."
            ) from error
        if self.root is None:
            raise LingrulesError(f"{name} is empty. {needs}")

    def top(self, keys: Sequence[str], kind: str) -> tuple[dict[str, Any], int | None]:
        """The file's entries, and the format that it states. A newer one may have other keys."""
        node = self.mapping(self.root).get("format")
        if node and self.text(node) not in map(str, range(1, FORMATS[kind] + 1)):
            raise self.error(node, f"format {node.value} is not one that this lingrules reads. Upgrade it.")
        return self.mapping(self.root, keys), int(node.value) if node else None

    def mapping(self, node: Any, keys: Sequence[str] = ()) -> dict[str, Any]:
        """The entries by name, which must be among `keys` if there are any."""
        if node.id != "mapping":
            raise self.error(node, f"expected `key: value` lines, such as `{(keys or ['name'])[0]}:`.")
        found = {}
        for key, value in node.value:
            name = self.text(key)
            if keys and name not in keys:
                raise self.error(key, f"unknown key {name!r}. {suggest(name, keys)}")
            if name in found:
                raise self.error(key, f"{name!r} is given twice. Join the two.")
            found[name] = value
        return found

    def plain(self, node: Any) -> Any:
        if node.id == "mapping":
            return {key: self.plain(value) for key, value in self.mapping(node).items()}
        return [self.plain(item) for item in node.value] if node.id == "sequence" else node.value.strip()

    def text(self, node: Any) -> str:
        if node is not None and node.id != "scalar":
            raise self.error(node, "expected plain text. If it holds a colon, put it in quotation marks.")
        return node.value.strip() if node else ""

    def texts(self, node: Any) -> tuple[str, ...]:
        if node is None or not node.value:
            return ()
        return tuple(map(self.text, node.value if node.id == "sequence" else [node]))

    def choice(self, node: Any, what: str, known: Collection[str]) -> str:
        if (value := self.text(node)) not in known:
            raise self.error(node, f"unknown {what} {value!r}. {suggest(value, known)}")
        return value

    def where(self, node: Any) -> str:
        return f"{self.name}, line {node.start_mark.line + 1}"

    def error(self, node: Any, message: str) -> LingrulesError:
        return LingrulesError(f"{self.where(node)}: {message}")
