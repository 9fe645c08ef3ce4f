"""The model folder: versioned JSON and `.npz` arrays. It holds no pickle, so opening one runs no code."""

from __future__ import annotations

import hashlib
import json
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from lingrules import __version__, migrations
from lingrules.core import Task
from lingrules.errors import LingrulesError
from lingrules.tasks import restore_task, store_task
from lingrules.text.cleaning import clean

if TYPE_CHECKING:
    import numpy as np

SHIPPED_MODELS = Path(__file__).with_name("shipped")
MODEL_FILE = "model.json"
_ARRAYS_FILE = "arrays.npz"
_TOKENIZER_FILES = ("tokenizer.json", "tokenizer_config.json")
_ADAPTER_FILES = ("adapter_config.json", "adapter_model.safetensors", *_TOKENIZER_FILES)
_CHECKPOINT_FILES = ("config.json", "model.safetensors", *_TOKENIZER_FILES)


class Saved(NamedTuple):
    """What a model folder holds. `kind` tells the registry which code restores it."""

    folder: Path
    kind: str
    task: Task
    config: dict[str, Any]
    arrays: dict[str, np.ndarray]


def write_model(
    folder: Path, kind: str, task: Task, config: Mapping[str, Any], arrays: Mapping[str, Any] | None = None
) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if arrays:
        import numpy as np

        np.savez_compressed(folder / _ARRAYS_FILE, allow_pickle=False, **arrays)
    header = {
        "format": migrations.FORMATS["model"],
        "lingrules": __version__,
        "kind": kind,
        "task": store_task(task),
    }
    content = header | {"arrays": sorted(arrays or ()), "config": config}
    (folder / MODEL_FILE).write_text(json.dumps(content) + "\n", encoding="utf-8")


def read_model(folder: Path) -> Saved:
    try:
        content = json.loads((folder / MODEL_FILE).read_bytes())
        if not migrations.is_newer("model", version := content["format"]):
            arrays = _read_arrays(folder / _ARRAYS_FILE, content["arrays"]) if content["arrays"] else {}
            task, config = restore_task(content["task"]), content["config"]
            return Saved(
                folder, migrations.model(version, content["kind"], task, config, arrays), task, config, arrays
            )
    except (
        OSError,
        EOFError,
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
        zipfile.BadZipFile,
        zlib.error,
    ) as error:
        raise damaged(folder, error) from error
    raise LingrulesError(
        f"The model folder {folder} has format {version}, which is newer than this lingrules "
        f"({__version__}) reads. Upgrade lingrules."
    )


def shipped_folder(task: Task, name: str) -> Path:
    return SHIPPED_MODELS / f"{task.name}-{name}"


def model_task(folder: Path) -> Task | None:
    """The task of a model folder."""
    return read_model(folder).task if (folder / MODEL_FILE).is_file() else None


def model_files(folder: Path, *kinds: str) -> list[Path]:
    """The files of the model in a folder, whose kind must be among any `kinds`. All others are a user's."""
    try:
        saved = read_model(folder)
    except LingrulesError as error:
        raise LingrulesError(
            f"{folder} is not empty, and is not a model folder. Name a new folder."
        ) from error
    if kinds and saved.kind not in kinds:
        raise LingrulesError(f"{folder} holds another kind of model ({saved.kind}). Name a new folder.")
    names = [MODEL_FILE, *[_ARRAYS_FILE] * bool(saved.arrays), *saved.config.get("templates", ())]
    if saved.kind == "hf":
        names += _ADAPTER_FILES if (folder / _ADAPTER_FILES[0]).exists() else _CHECKPOINT_FILES
    return [folder / name for name in names if (folder / name).is_file()]


def _read_arrays(path: Path, names: list[str]) -> dict[str, np.ndarray]:
    import numpy as np

    with path.open("rb") as file:
        if not zipfile.is_zipfile(file):
            file.seek(0)
            pointer = file.read(100).startswith(b"version https://git-lfs")
            cause = (
                "a Git LFS pointer; `git lfs pull` fetches them" if pointer else "cut short, or another file"
            )
            raise ValueError(f"{path.name} is not the model's arrays: it is {cause}")
        file.seek(0)
        with np.load(file, allow_pickle=False) as archive:
            return {name: archive[name] for name in names}


def damaged(folder: Path, cause: Exception) -> LingrulesError:
    detail = f"{cause} is missing or unknown" if isinstance(cause, KeyError) else cause
    return LingrulesError(f"The model folder {folder} is damaged ({detail}). Copy or train it again.")


def digest(content: Any) -> str:
    """The SHA-256 of anything that JSON can hold."""
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def config_facts(config: Mapping[str, Any]) -> dict[str, Any]:
    """The hash and size of a model that is all in its config."""
    return {"hash": digest(config), "size_bytes": len(json.dumps(config))}


def text_hashes(texts: Iterable[str]) -> np.ndarray:
    """A short hash per raw text, by which a model knows its training texts without holding them."""
    import numpy as np

    keys = (" ".join(clean(text).text.lower().split()).encode() for text in texts)
    return np.frombuffer(b"".join(hashlib.blake2b(key, digest_size=8).digest() for key in keys), "<u8")
