import ast
from pathlib import Path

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


def test_imports_run_one_way_and_take_no_private_name():
    wrong = [
        (str(path), name)
        for path in FILES
        for name in imports(path)
        if (parts := name.split("."))[0] == "lingrules" and parts[1] != "__version__"
        if LEVEL[parts[1]] > LEVEL[path.parts[0].removesuffix(".py")] or parts[-1].startswith("_")
    ]
    assert wrong == []


def test_only_the_bridge_imports_torch_or_openai():
    heavy = {"torch", "transformers", "openai"}
    assert {path.parts[0] for path in FILES for name in imports(path) if name.split(".")[0] in heavy} == {
        "bridge"
    }
