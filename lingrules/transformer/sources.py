"""Where a checkpoint's weights come from. Nothing here imports torch."""

import json
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple, Self

from lingrules.errors import EXTRAS
from lingrules.models.storage import damaged

SHIPPED = "transformer"  # the name of the adapter that ships for each built-in task
ADAPTER_CONFIG, ADAPTER_WEIGHTS = "adapter_config.json", "adapter_model.safetensors"


class Source(NamedTuple):
    """A folder, or a name on the Hugging Face Hub with perhaps one of its commits."""

    name: str
    revision: str | None = None

    def is_cached(self) -> bool:
        return all(map(self._cached, ("config.json", "model.safetensors", "tokenizer.json")))

    def pinned(self) -> Self:
        """The same weights, named so that they cannot change. They must have been loaded."""
        if Path(self.name).is_dir():
            return self._replace(name=str(Path(self.name).resolve()))
        return self._replace(revision=self.revision or Path(self._cached("config.json")).parent.name or None)

    def _cached(self, file: str) -> str:
        from huggingface_hub import try_to_load_from_cache

        path = try_to_load_from_cache(self.name, file, revision=self.revision)
        return path if isinstance(path, str) else ""


def base_of(folder: Path) -> Source | None:
    """The encoder under the adapter in this folder, if it holds an adapter."""
    if not (path := folder / ADAPTER_CONFIG).is_file():
        return None
    try:
        config = json.loads(path.read_bytes())
        return Source(config["base_model_name_or_path"], config["revision"])
    except (ValueError, KeyError, TypeError) as error:
        raise damaged(folder, error) from error


def runs_without_download(folder: Path) -> bool:
    """Whether the extra is installed, and the encoder under this adapter is in the cache."""
    base = base_of(folder)
    return bool(all(map(find_spec, EXTRAS["transformers"])) and base and base.is_cached())
