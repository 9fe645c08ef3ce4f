"""Errors that users can mend. Each message names the cause and the fix."""

import shlex
import shutil
import sys
import sysconfig
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from importlib.util import find_spec
from pathlib import Path

EXTRAS = {  # the modules that each one installs
    "transformers": ("torch", "transformers", "peft"),
    "spacy-transformers": ("spacy_transformers",),
    "llm": ("openai",),
    "study": ("matplotlib", "statsmodels", "tomotopy", "wordcloud"),
    "dask": ("distributed",),
}


class LingrulesError(ValueError):
    """Bad input or a missing resource. The command line prints it and exits with 1."""


class UsageError(LingrulesError):
    """A wrong call: an unknown name, or options that do not go together. Exits with 2."""


def suggest(name: object, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known name, or else lists them all."""
    by_lower = {option.lower(): option for option in known}
    if nearest := get_close_matches(str(name).lower(), by_lower, n=1):
        return f"Did you mean {by_lower[nearest[0]]!r}?"
    return f"Choose from: {', '.join(by_lower.values())}."


def check_choice(what: str, value: str, choices: Collection[str]) -> None:
    if value not in choices:
        raise UsageError(f"Unknown {what} {value!r}. {suggest(value, choices)}")


def require_extra(extra: str, *only: str) -> None:
    """Fail with the install command unless the extra's modules, or only these, can be imported."""
    if missing := [module for module in only or EXTRAS[extra] if find_spec(module) is None]:
        raise LingrulesError(
            f"This needs the {extra!r} extra ({', '.join(missing)} not found). "
            f'Run: {install_command(extra)}, or in a clone: pip install ".[{extra}]"'
        )


def install_command(extra: str) -> str:
    """What installs an extra's packages by name, whether lingrules came from a clone, a wheel or git."""
    from importlib.metadata import requires

    marked = (requirement.partition(";") for requirement in requires("lingrules") or ())
    names = " ".join(f'"{name.strip()}"' for name, _, marker in marked if f'"{extra}"' in marker)
    return f"{'pip install' if find_spec('pip') else shlex.join(installer())} {names}"


def installer() -> list[str]:
    """The command that installs into this environment, which has no pip if uv made it."""
    if find_spec("pip"):
        return [sys.executable, "-m", "pip", "install"]
    bundled = next(Path(sysconfig.get_path("stdlib"), "ensurepip").glob("_bundled/pip-*.whl"), None)
    if bundled and not shutil.which("uv"):
        return [sys.executable, str(bundled / "pip"), "install"]
    return ["uv", "pip", "install", "--python", sys.executable]
