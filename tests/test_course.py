"""The course's notebooks, run as a student runs them: from the top, in a copy of their folder."""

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
NOTEBOOKS = sorted(path.name for path in COURSE.glob("*.ipynb"))
TAUGHT_WARNINGS = {
    "5-comparison.ipynb": ["fast, linear"],
    "9-own-construct.ipynb": ["The probabilities are not calibrated"],
}


def test_the_plan_lists_the_nine_notebooks_in_order():
    plan = (COURSE.parent / "docs" / "teaching.md").read_text("utf-8")
    assert re.findall(r"\| `(\d-[\w-]+)` \|", plan) == [name.removesuffix(".ipynb") for name in NOTEBOOKS]
    assert [name.partition("-")[0] for name in NOTEBOOKS] == list("123456789")


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_notebook_has_solutions_core_imports_and_no_outputs(name):
    cells = json.loads((COURSE / name).read_bytes())["cells"]
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in cells)
    lesson, solutions = "\n".join("".join(cell["source"]) for cell in cells).split("## Solutions")
    assert all(f"## Exercise {n}" in lesson and f"**{n}.**" in solutions for n in (1, 2, 3))
    assert "\nassert " in solutions
    imported = set(re.findall(r"^(?:from|import) (\w+)", lesson + solutions, re.MULTILINE))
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


@pytest.mark.extra
@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_notebook_runs_without_errors_or_surprising_warnings(name, kernel, tmp_path):
    nbclient, nbformat = map(pytest.importorskip, ("nbclient", "nbformat"))
    shutil.copytree(COURSE, tmp_path, dirs_exist_ok=True)
    notebook = nbformat.read(COURSE / name, as_version=4)
    afresh = f"import os; os.chdir({str(tmp_path)!r})\n%reset -f"
    notebook.cells.insert(0, nbformat.v4.new_code_cell(afresh))
    client = nbclient.NotebookClient(notebook, kernel, timeout=300)
    client.execute()
    client.kc.stop_channels()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert [output for output in outputs if output.output_type == "error"] == []  # as from a failed %run
    printed = "".join(output.get("text", "") for output in outputs)
    assert re.findall(r"Warning:? ?([^:\n]*)", printed) == TAUGHT_WARNINGS.get(name, [])
