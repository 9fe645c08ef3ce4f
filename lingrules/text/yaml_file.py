"""A YAML file that people edit. Every value is read as text, and every mistake names its line."""

from collections.abc import Sequence
from typing import Any

import yaml

from lingrules.errors import LingrulesError, suggest

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# What the parser was reading when it gave up. It notices these slips only on a later line.
_UNFINISHED = {
    "simple key": "Put a colon and a space after the key.",
    "flow sequence": "Close the square bracket, and put quotation marks around text that holds a colon.",
    "flow mapping": "Close the curly bracket, and put a comma between its entries.",
    "quoted scalar": "Close the quotation mark.",
}


class YamlFile:
    def __init__(self, source: str, name: str, needs: str) -> None:
        """`needs` says in a sentence what the file must hold."""
        self.name = name
        try:
            if any(isinstance(event, yaml.AliasEvent) for event in yaml.parse(source, _LOADER)):
                raise LingrulesError(f"{name}: YAML aliases (*name) are not supported. Use a word list.")
            self.root = yaml.compose(source, _LOADER)
        except yaml.YAMLError as error:
            raise self._invalid(error) from error
        if self.root is None:
            raise LingrulesError(f"{name} is empty. {needs}")

    def top(self, keys: Sequence[str], newest: int, default: int) -> tuple[dict[str, Any], int]:
        """The file's entries, and its format. A newer format may have other keys, so that comes first."""
        node = self.mapping(self.root).get("format")
        if node and self.text(node) not in map(str, range(1, newest + 1)):
            raise self.error(node, f"format {node.value} is not one that this lingrules reads. Upgrade it.")
        return self.mapping(self.root, keys), int(node.value) if node else default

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

    def choice(self, node: Any, what: str, known: Sequence[str]) -> str:
        if (value := self.text(node)) not in known:
            raise self.error(node, f"unknown {what} {value!r}. {suggest(value, known)}")
        return value

    def where(self, node: Any) -> str:
        return f"{self.name}, line {node.start_mark.line + 1}"

    def error(self, node: Any, message: str) -> LingrulesError:
        return LingrulesError(f"{self.where(node)}: {message}")

    def _invalid(self, error: Any) -> LingrulesError:
        context = getattr(error, "context", None) or ""
        fix = next((fix for part, fix in _UNFINISHED.items() if context.endswith(part)), None)
        mark = error.context_mark if fix else getattr(error, "problem_mark", None)
        where = f"{self.name}, line {mark.line + 1}" if mark else self.name
        fix = fix or "Indent with spaces, and put quotation marks around text that holds a colon."
        return LingrulesError(f"{where}: not valid YAML ({getattr(error, 'problem', error)}). {fix}")
