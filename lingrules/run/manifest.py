"""The record of a run: what it read, with which model and options, and what came of it."""

import json
import platform
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from lingrules import __version__, migrations
from lingrules.errors import LingrulesError
from lingrules.io.reading import display_name
from lingrules.run.job import Job

Manifest = dict[str, Any]


def describe_run(job: Job, fingerprints: Iterable[Mapping[str, Any]]) -> Manifest:
    labeller, options = job.labeller, asdict(job.settings)
    files, model_options = options.pop("files"), options.pop("model_options")
    reading = options.pop("reading")
    options |= {name: reading[name] for name in ("encoding", "sheet", "quoting")}
    options["input_format"] = reading["format"]
    manifest = {
        "format": migrations.FORMATS["manifest"],
        "complete": False,
        "started": now(),
        "versions": {"lingrules": __version__, "python": platform.python_version()}
        | _versions(labeller.parser),
        "task": labeller.task.name,
        "model": {"name": labeller.name, "options": model_options} | labeller.describe(),
        "inputs": [
            {"path": display_name(path), **found} for path, found in zip(files, fingerprints, strict=True)
        ],
        "options": options,
    }
    return json.loads(json.dumps(manifest, default=str))  # as it will be once it is read back


def _versions(parser: str | None) -> dict[str, str]:
    if not parser:
        return {}
    from importlib.metadata import distributions

    return {name: found.version for name in ("spacy", parser) for found in distributions(name=name)}


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def changes(old: Manifest, new: Manifest) -> list[str]:
    """What differs between two runs that could make their outputs differ."""

    def facts(manifest: Manifest) -> dict[str, Any]:
        return {
            "the input": [found["sha256"] for found in manifest["inputs"]],
            "--keep-quotes": manifest["model"].get("options", {}).get("keep_quotes"),
            "the model": (manifest["task"], manifest["model"]["hash"]),
            **{f"--{name.replace('_', '-')}": value for name, value in manifest["options"].items()},
            **{f"the version of {name}": v for name, v in manifest["versions"].items() if name != "python"},
        }

    before = facts(old)
    return [name for name, value in facts(new).items() if before.get(name) != value]


def manifest_path(output: Path) -> Path:
    return output.with_name(f"{output.name}.manifest.json")


def read_manifest(path: Path) -> Manifest:
    try:
        manifest = json.loads(path.read_bytes())
        if not migrations.is_newer("manifest", manifest["format"]):
            changes(manifest, manifest)  # which fails if a field is missing
            return migrations.manifest(manifest)
        problem = "was written by a newer lingrules. Upgrade, or"
    except (ValueError, KeyError, TypeError, AttributeError):
        problem = "is damaged. Restore it, or"
    raise LingrulesError(f"{path} {problem} start again with --force and without --resume.")
