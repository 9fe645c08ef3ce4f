import ast
from graphlib import TopologicalSorter
from pathlib import Path

SOURCE = Path(__file__).parents[1] / "lingrules"
LAYERS = [
    "core errors lexicons migrations",
    "text io.decoding io.yaml_file",
    "tasks examples",
    "io models",
    "rules tasks.coded_files tasks.labelled tasks.public tasks.starter",
    "beliefs linear.features linear.readings models.lessons models.teaching",
    "linear transformer llm",
    "registry",
    "explanations components api",
    "run study evaluation",
    "play estimator estimator_classes",
    "cli __main__",
]
LEVEL = {f"lingrules.{name}": level for level, names in enumerate(LAYERS) for name in names.split()}
MODULES = {
    ".".join(path.relative_to(SOURCE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in sorted(SOURCE.rglob("*.py"))
    if path != SOURCE / "__init__.py"
}


def imports(module):
    """Every name that a module imports, inside functions and for type checking too."""
    for node in ast.walk(ast.parse(MODULES[module].read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def within(name, known):
    """The longest of the known names that is this one, or a package of it."""
    return max((each for each in known if f"{name}.".startswith(f"{each}.")), key=len, default=None)


def test_imports_run_one_way_and_take_no_private_name():
    wrong = [
        (module, name)
        for module in MODULES
        for name in imports(module)
        if within(name, MODULES)
        if LEVEL[within(name, LEVEL)] > LEVEL[within(module, LEVEL)] or name.split(".")[-1].startswith("_")
    ]
    assert wrong == []


def test_no_files_import_each_other_in_a_circle():
    graph = {module: {within(name, MODULES) for name in imports(module)} - {None} for module in MODULES}
    assert set(TopologicalSorter(graph).static_order()) == set(MODULES)


def test_torch_and_openai_stay_in_their_packages():
    homes = dict.fromkeys(("torch", "transformers", "peft"), "transformer") | {"openai": "llm"}
    users = [
        (module, homes[top]) for module in MODULES for name in imports(module) if (top := within(name, homes))
    ]
    assert users and [pair for pair in users if not pair[0].startswith(f"lingrules.{pair[1]}")] == []
