"""The course's lessons and their solutions, run from the top, in a copy of their folder."""

import asyncio
import json
import re
import shutil
import sys
from pathlib import Path

import pandas as pd
import pytest

from lingrules.examples import teaching_set
from lingrules.tasks import SELF_BELIEF

COURSE = Path(__file__).parents[1] / "course"
SOLUTIONS = COURSE.with_name("course-solutions")
NOTEBOOKS = sorted(path.name for path in COURSE.glob("*.ipynb"))
TAUGHT_WARNINGS = {
    "5-comparison.ipynb": ["tfidf, bow", "fast, linear", "tfidf, bow, fast, linear"],
    "9-own-construct.ipynb": ["The probabilities are not calibrated"],
}


def sources(path):
    return ["".join(cell["source"]) for cell in json.loads(path.read_bytes())["cells"]]


def test_the_plan_lists_the_nine_notebooks_in_order_with_their_own_times():
    plan = (COURSE.parent / "docs" / "teaching.md").read_text("utf-8")
    rows = re.findall(r"\| `(\d-[\w-]+)` \| (\d+) \| (\d+) \|", plan)
    assert [f"{name}.ipynb" for name, _, _ in rows] == NOTEBOOKS
    assert [name.partition("-")[0] for name in NOTEBOOKS] == list("123456789")
    for name, whole, bare in rows:
        assert f"about {whole} minutes, or {bare} without" in sources(COURSE / f"{name}.ipynb")[0]


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_lesson_has_its_solutions_apart_core_imports_and_no_outputs(name):
    for folder in (COURSE, SOLUTIONS):
        cells = json.loads((folder / name).read_bytes())["cells"]
        assert not any(cell.get("outputs") or cell.get("execution_count") for cell in cells)
    lesson, solutions = ("\n".join(sources(folder / name)) for folder in (COURSE, SOLUTIONS))
    for n in (1, 2, 3):
        assert f"## Exercise {n}" in lesson and f"**{n}.**" in solutions and f"**{n}.**" not in lesson
    assert "\nassert " in solutions and "solution" not in lesson.lower()
    assert sources(SOLUTIONS / name)[1] == sources(SOLUTIONS / NOTEBOOKS[0])[1].replace(NOTEBOOKS[0], name)
    imported = set(re.findall(r"^(?:from|import) (\w+)", f"{lesson}\n{solutions}", re.MULTILINE))
    assert imported - sys.stdlib_module_names <= {"eli5", "lingrules", "pandas", "sklearn", "spacy"}


def test_the_stored_predictions_cover_the_teaching_set():
    stored = pd.read_csv(COURSE / "roberta.csv", index_col="id")
    assert list(stored.index) == list(pd.read_csv(teaching_set(SELF_BELIEF))["id"])
    probabilities = stored.drop(columns="self_belief")
    assert list(probabilities) == [f"self_belief_p_{label}" for label in SELF_BELIEF.labels]
    assert probabilities.sum(axis=1).between(0.99, 1.01).all()


@pytest.fixture(scope="module")
def kernel():
    """One for all the notebooks, since importing the libraries takes longer than most of them do."""
    manager = pytest.importorskip("jupyter_client").AsyncKernelManager()
    yield manager
    if manager.has_kernel:
        asyncio.run(manager.shutdown_kernel(now=True))


def run(paths_and_starts, kernel, folder):
    """Run the notebooks, each from the given cell, as one that starts in `folder`. Gives what it printed."""
    nbclient, nbformat = map(pytest.importorskip, ("nbclient", "nbformat"))
    notebook = nbformat.v4.new_notebook()
    notebook.cells.append(nbformat.v4.new_code_cell(f"import os; os.chdir({str(folder)!r})\n%reset -f"))
    for path, start in paths_and_starts:
        notebook.cells += nbformat.read(path, as_version=4).cells[start:]
    client = nbclient.NotebookClient(notebook, kernel, timeout=300)
    client.execute()
    client.kc.stop_channels()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert [output for output in outputs if output.output_type == "error"] == []  # as from a failed %run
    return "".join(output.get("text", "") for output in outputs)


@pytest.mark.extra
@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_lesson_and_its_solutions_run_without_errors_or_surprising_warnings(name, kernel, tmp_path):
    shutil.copytree(COURSE, tmp_path, dirs_exist_ok=True)
    # The lesson's cells stand in for the solutions' opening, which would hide their outputs.
    printed = run([(COURSE / name, 0), (SOLUTIONS / name, 2)], kernel, tmp_path)
    assert re.findall(r"Warning:? ?([^:\n]*)", printed) == TAUGHT_WARNINGS.get(name, [])


@pytest.mark.extra
def test_solutions_run_their_lesson_and_write_nothing_into_the_course(kernel, tmp_path):
    course, solutions = (shutil.copytree(folder, tmp_path / folder.name) for folder in (COURSE, SOLUTIONS))
    before = set(course.iterdir())
    assert "Kappa: 0.75" in run([(SOLUTIONS / NOTEBOOKS[0], 0)], kernel, solutions)
    assert set(course.iterdir()) == before
