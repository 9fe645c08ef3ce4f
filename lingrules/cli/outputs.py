"""Options that name outputs, and the one check of them that every command makes before it works."""

import functools
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import click

from lingrules.errors import UsageError
from lingrules.io.outputs import Outputs


class Written(click.Path):
    """A path that the command writes. `check_format` refuses a name whose ending cannot be written."""

    def __init__(self, check_format: Callable[[Path], object] = str, **kinds: bool) -> None:
        super().__init__(path_type=Path, **{"dir_okay": False, "allow_dash": True} | kinds)
        self.check_format = check_format


def _table(path: Path) -> None:
    from lingrules.io.frames import format_suffix

    format_suffix(path)


def _findings(path: Path) -> None:
    from lingrules.study.reports.papers import PAPER_FORMATS, check_paper_format

    if path.suffix.lower() in PAPER_FORMATS:
        return check_paper_format(path)
    try:
        return _table(path)
    except UsageError as error:
        raise UsageError(f"{error} For a paper, end it in .tex or .docx.") from error


def _figure(path: Path) -> None:
    from lingrules.study.reports.pages import check_figure_format

    check_figure_format(path)


OUTPUT, TABLE, FINDINGS, FIGURE = Written(), Written(_table), Written(_findings), Written(_figure)
NEW_FOLDER = Written(dir_okay=True, file_okay=False, allow_dash=False)

output_option = click.option(
    "-o", "--output", type=TABLE, default="-", help="The file to write. [default: CSV on stdout]"
)
results_option = click.option(
    "-o", "--output", type=TABLE, help="The file to write. [default: text on a terminal, CSV in a pipe]"
)
folder_option = click.option(
    "-o", "--output", metavar="DIR", required=True, type=NEW_FOLDER, help="The folder to write."
)


def writes(function: Callable[..., Any]) -> Callable[..., Any]:
    """Adds --force, checks the command's output files, and gives it `outputs`, through which it publishes."""

    @functools.wraps(function)
    def run(force: bool, **arguments: Any) -> Any:
        from lingrules.tasks import task_files

        context, written, read = click.get_current_context(), list[Path](), list[Path]()
        for parameter in context.command.params:
            value, kind = context.params.get(str(parameter.name)), parameter.type
            for each in filter(None, value if isinstance(value, tuple) else [value]):
                if isinstance(kind, Written):
                    kind.check_format(each)
                    if kind.file_okay:
                        written.append(each)
                elif isinstance(kind, click.Path) or parameter.name in _MAY_NAME_A_PATH:
                    read += _files_in(Path(str(each).removeprefix("hf:")))
        if task := arguments.get("task"):
            read += task_files(task)
        outputs = Outputs(tuple(read), force)
        # A run that is resumed may find its own outputs, and checks them again once it knows.
        Outputs(outputs.inputs, force or arguments.get("resume", False)).check(*written)
        return function(**arguments, outputs=outputs)

    return click.option("--force", is_flag=True, help="Overwrite an existing output.")(run)


_MAY_NAME_A_PATH = ("model", "models", "teacher", "reply_cache", "stop_words")


def _files_in(path: Path) -> Iterator[Path]:
    """A file with its manifest, or those files of a folder that a command may read."""
    from lingrules.io.reading import folder_files
    from lingrules.models.storage import MODEL_FILE, model_files

    if not path.is_dir():
        yield from (path, Path(f"{path}.manifest.json"))
    elif (path / MODEL_FILE).is_file():
        yield from model_files(path)
    else:
        yield from (*folder_files(path), *path.glob("*_examples.csv"), *path.glob("config.*"))
