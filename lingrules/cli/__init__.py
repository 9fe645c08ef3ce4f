"""The command line. Each command is a module that imports nothing slow until it runs."""

import gc
import logging
import os
import sys
import warnings
from importlib import import_module
from typing import Any

import click

from lingrules import __version__
from lingrules.errors import LingrulesError, UsageError

_COMMANDS = """setup label explain task train benchmark audit rules data candidates topics aggregate compare
correlate validate play llm""".split()


class _Notices(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        click.echo(record.getMessage(), err=True)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return _COMMANDS

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        return import_module(f"lingrules.cli.{name}").command if name in _COMMANDS else None

    def invoke(self, ctx: click.Context) -> Any:
        """Run a command with notices and warnings on stderr, and users' errors without a traceback."""
        logger, notices = logging.getLogger("lingrules"), _Notices()
        logger.setLevel(logging.INFO)
        logger.addHandler(notices)
        try:
            with warnings.catch_warnings():
                warnings.showwarning = lambda message, *_, **__: click.echo(f"Warning: {message}", err=True)
                return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click leaves quietly, as `| head` expects
        except (LingrulesError, OSError) as error:
            click.echo(f"Error: {_message(error)}", err=True)
            ctx.exit(2 if isinstance(error, UsageError) else 1)
        finally:
            logger.removeHandler(notices)


def _message(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}."
    return str(error)


# click draws its suggestions for a mistyped command from the keys of `commands`.
@click.group(
    cls=_Commands, commands=dict.fromkeys(_COMMANDS), context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(__version__, prog_name="lingrules")
def main() -> None:
    """Measure self beliefs, intellectual humility or a construct of your own in English text.

    For research on groups, not for diagnosing or profiling a person.
    """
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its threads only slow these small products
    gc.set_threshold(50_000)  # labelling makes many small objects and hardly any cycles
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
