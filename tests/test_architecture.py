import ast
from pathlib import Path

import pytest

SOURCE = Path(__file__).parents[1] / "lingrules"
LAYERS = [
    "rulebook core errors pages examples lexicons __init__",
    "text",
    "tables labelling columns storage datasets",
    "self_belief humility",
    "linear bridge",
    "registry",
    "explanations components extensions api",
    "run study evaluation",
    "play classifier",
    "cli __main__",
]
LEVEL = {name: level for level, names in enumerate(LAYERS) for name in names.split()}
FILES = sorted(path.relative_to(SOURCE) for path in SOURCE.rglob("*.py") if path != SOURCE / "__init__.py")


def imports(path):
    for node in ast.walk(ast.parse((SOURCE / path).read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("path", FILES, ids=str)
def test_imports_run_one_way(path):
    own = path.parts[0].removesuffix(".py")
    found = [name.split(".") for name in imports(path)]
    ours = [name for name in found if name[0] == "lingrules" and name[1] != "__version__"]
    assert [name for name in ours if LEVEL[name[1]] > LEVEL[own] or name[-1].startswith("_")] == []
    assert own == "bridge" or not {name[0] for name in found} & {"torch", "transformers", "openai"}
