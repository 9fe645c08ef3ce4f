"""A Hugging Face sequence classifier on a device: loading, windows, batches and precision."""

import copy
import hashlib
import logging
import os
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from loky import cpu_count

from lingrules.errors import UsageError
from lingrules.transformer import adapters
from lingrules.transformer.devices import choose_device, choose_dtype, enough_memory, is_out_of_memory
from lingrules.transformer.pretrained import load_classifier, load_tokenizer, output_names, quietly
from lingrules.transformer.sources import Source, base_of

_MOST_TOKENS = 512
_CPU_TOKENS, _GPU_TOKENS = 2048, 16384  # in a batch
_OVERLAP = 8  # windows share one part in this many
logger = logging.getLogger(__name__)

Window = dict[str, list[int]]

# A forked worker, as of spaCy's `n_process`, would wait for ever on threads that only its parent has.
if hasattr(os, "register_at_fork"):  # Windows does not fork
    os.register_at_fork(after_in_child=lambda: torch.set_num_threads(1))


class Network:
    """A classifier and its tokenizer, from a checkpoint or from an adapter's folder.

    With `outputs`, it gets a head for them. An adapter needs them, as its encoder has no head.
    """

    def __init__(
        self,
        name: str,
        device: str,
        precision: str,
        outputs: Sequence[str] = (),
        tokenizer: str | None = None,
    ) -> None:
        torch.set_num_threads(min(torch.get_num_threads(), cpu_count()))  # those that this process may use
        self._request, self._process = (device, precision), os.getpid()
        self._spare: Any = None
        self.device = choose_device(device)
        self.dtype = choose_dtype(precision, self.device)
        self.batch_tokens = _CPU_TOKENS if self.device == "cpu" else _GPU_TOKENS
        self.base = base_of(Path(name))  # the encoder under an adapter
        self._source = self.base or Source(name)
        self.model, self._untrained = load_classifier(self._source, outputs)
        if self.base:
            self.model = adapters.load(self.model, Path(name))
        own = tokenizer or (name if self.base and Path(name, "tokenizer_config.json").is_file() else None)
        self._has_own_tokenizer = bool(own)
        self.tokenizer = load_tokenizer(Source(own) if own else self._source)
        if tokenizer and len(self.tokenizer) > (known := getattr(self.model.config, "vocab_size", np.inf)):
            raise UsageError(
                f"The tokenizer {tokenizer!r} has more tokens than the model's {known:,}. Name another."
            )
        if getattr(self.model.config, "pad_token_id", None) is None:
            self.model.config.pad_token_id = self.tokenizer.pad_token_id
        positions = getattr(self.model.config, "max_position_embeddings", 0)
        room = positions - 2 if positions > 2 else _MOST_TOKENS  # RoBERTa reserves two positions
        self.window = min(self.tokenizer.model_max_length, room, _MOST_TOKENS)
        with enough_memory(self.device, "the model's weights"):
            for parameter in self.model.parameters():  # a copy, since loading maps the file into memory
                parameter.data = parameter.data.to(self.device, copy=True)
            self.model.to(self.device).eval()
        if self.dtype != torch.float32 and self._overflows():
            logger.info("This architecture overflows at half precision, so it runs at full precision.")
            self.dtype = torch.float32

    def _overflows(self) -> bool:
        """Whether a padded batch fails at this precision, as it does in the first DeBERTa."""
        try:
            return not np.isfinite(np.vstack(self.logits(["I am.", "I am what I am, I think."]))).all()
        except RuntimeError as error:
            if "overflow" not in str(error):
                raise
            return True

    def add_adapter(self) -> None:
        self.base = self._source.pinned()
        with enough_memory(self.device, "the adapter"):
            self.model = adapters.add(self.model, self._untrained).to(self.device).eval()

    def settle(self) -> None:
        """Make the network ready to label. An adapter cannot be trained after this."""
        self.model.zero_grad()
        if self.base:
            adapters.settle(self.model)
        if self.device != "cpu" and hasattr(os, "fork"):
            on_cpu = {
                id(value): torch.nn.Parameter(value.detach().cpu()) for value in self.model.parameters()
            }
            self._spare = copy.deepcopy(self.model, on_cpu).cpu()

    def _leave_the_gpu(self) -> None:
        """A forked worker, as of spaCy's `n_process`, can neither use its parent's GPU nor read from it."""
        logger.info("A forked process cannot use the GPU, so this one runs on the CPU.")
        self.model, self._spare, self._process = self._spare, self.model, os.getpid()
        self.device, self.dtype = "cpu", choose_dtype(self._request[1], "cpu")
        self.batch_tokens = _CPU_TOKENS

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process loads the files anew, and chooses its own device and precision."""
        with tempfile.TemporaryDirectory() as folder:
            self.save(Path(folder))
            files = {path.name: path.read_bytes() for path in Path(folder).iterdir()}
        return _from_files, (files, *self._request, output_names(self.model.config))

    def windows(self, texts: Sequence[str]) -> tuple[list[Window], list[int]]:
        """Overlapping windows of tokens that cover the texts, and the index of each window's text."""
        with quietly():
            encoded = self.tokenizer(
                list(texts), return_special_tokens_mask=True, split_special_tokens=True, truncation=False
            )
        windows: list[Window] = []
        owners = []
        for owner, special in enumerate(encoded.pop("special_tokens_mask")):
            whole = {key: rows[owner] for key, rows in encoded.items()}
            parts = [whole] if len(special) <= self.window else self._split(whole, special)
            windows += parts
            owners += [owner] * len(parts)
        return windows, owners

    def _split(self, whole: Window, special: list[int]) -> list[Window]:
        """Each window keeps the opening and closing tokens, and the last is as full as the others."""
        first, last = special.index(0), len(special) - special[::-1].index(0)
        size = self.window - (len(special) - (last - first))
        starts = [*range(first, last - size, size - size // _OVERLAP), last - size]
        return [
            {key: row[:first] + row[start : start + size] + row[last:] for key, row in whole.items()}
            for start in starts
        ]

    def autocast(self) -> torch.autocast:
        return torch.autocast(self.device.partition(":")[0], self.dtype, enabled=self.dtype != torch.float32)

    def forward(self, windows: Sequence[Window]) -> torch.Tensor:
        with quietly():
            batch = self.tokenizer.pad(list(windows), padding_side="right", return_tensors="pt")
        return self.model(**batch.to(self.device)).logits.float()

    def batches(self, windows: Sequence[Window]) -> Iterator[list[int]]:
        """Indices of windows of like length, the longest first so that a lack of memory shows at once."""
        lengths = [len(window["input_ids"]) for window in windows]
        order = sorted(range(len(windows)), key=lambda index: -lengths[index])
        start = 0
        while start < len(order):
            count = max(1, self.batch_tokens // lengths[order[start]])
            yield order[start : start + count]
            start += count

    def within_memory(self, work: Callable[[], Any]) -> Any:
        """Do the work, and again with smaller batches for as long as it runs out of memory."""
        with enough_memory(self.device, "even one text"):
            while True:
                try:
                    return work()
                except (RuntimeError, MemoryError) as error:
                    if not is_out_of_memory(error) or self.batch_tokens == 1:
                        raise
                self.batch_tokens //= 2
                torch.cuda.empty_cache()
                logger.info("Out of memory: going on with batches of %d tokens.", self.batch_tokens)

    def logits(self, texts: Sequence[str]) -> list[np.ndarray]:
        """For each text, one row of logits per window."""
        if not texts:
            return []
        if self._spare and self.device != "cpu" and self._process != os.getpid():
            self._leave_the_gpu()
        windows, owners = self.windows(texts)
        logits = np.empty((len(windows), self.model.config.num_labels))

        def fill() -> None:
            with torch.no_grad(), self.autocast():
                for batch in self.batches(windows):
                    logits[batch] = self.forward([windows[index] for index in batch]).cpu().numpy()

        self.within_memory(fill)
        return np.split(logits, np.flatnonzero(np.diff(owners)) + 1)

    def fingerprint(self) -> str:
        """The SHA-256 of the vocabulary and the weights. A pinned encoder is known by its name."""
        digest = hashlib.sha256(ascii(sorted(self.tokenizer.get_vocab().items())).encode())
        # Beside an adapter's head, peft keeps the random one that it replaced.
        parameters = [value for name, value in self.model.named_parameters() if "original_module" not in name]
        if self.base and self.base.revision:
            digest.update(ascii(self.base).encode())
            parameters = list(adapters.adapter_weights(self.model).values())
        for parameter in parameters:
            digest.update(parameter.detach().cpu().contiguous().numpy())
        return digest.hexdigest()

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        with quietly():
            if self.base:
                adapters.save(self.model, self.base, folder)
            else:
                self.model.save_pretrained(folder)
            if self._has_own_tokenizer or not self.base:
                self.tokenizer.save_pretrained(folder)


def _from_files(files: dict[str, bytes], device: str, precision: str, outputs: list[str]) -> Network:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for name, content in files.items():
            Path(folder, name).write_bytes(content)
        network = Network(folder, device, precision, outputs)
    network.settle()
    return network
