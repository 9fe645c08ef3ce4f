"""A Hugging Face sequence classifier on a device: loading, windows, batches and precision."""

from __future__ import annotations

import hashlib
import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers

from lingrules.errors import LingrulesError, check_choice
from lingrules.text.download import is_offline

DEVICES = ("auto", "cpu", "cuda", "mps")
PRECISIONS = ("auto", "full", "half")
_MOST_TOKENS = 512
_OVERLAP = 8  # windows share one part in this many
logger = logging.getLogger(__name__)

Window = dict[str, list[int]]


def choose_device(name: str) -> str:
    available = {"cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available(), "cpu": True}
    check_choice("device", name, DEVICES)
    if name == "auto":
        return next(device for device, there in available.items() if there)
    if not available[name]:
        raise LingrulesError(f"PyTorch {torch.__version__} finds no {name} device here. Use `--device cpu`.")
    return name


def choose_dtype(precision: str, device: str) -> torch.dtype:
    """The type to compute in. `auto` is half precision where the hardware has it."""
    check_choice("precision", precision, PRECISIONS)
    if precision == "full":
        return torch.float32
    if device == "cpu":
        native = getattr(torch.cpu, "_is_avx512_bf16_supported", bool)()
        return torch.bfloat16 if native or precision == "half" else torch.float32
    has_bfloat = device == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.bfloat16 if has_bfloat else torch.float16


@contextmanager
def _quietly() -> Iterator[None]:
    """Without the library's progress bars and loading reports: what matters in them is checked here."""
    log = transformers.logging
    verbosity, had_bars = log.get_verbosity(), log.is_progress_bar_enabled()
    log.set_verbosity_error()
    log.disable_progress_bar()
    try:
        yield
    finally:
        log.set_verbosity(verbosity)
        if had_bars:
            log.enable_progress_bar()


def _pretrained(loader: Any, source: str, **options: Any) -> Any:
    try:
        with _quietly():
            return loader.from_pretrained(
                source, trust_remote_code=False, local_files_only=is_offline(), **options
            )
    except Exception as error:  # the loaders raise many kinds, plain Exception among them
        cause = str(error).strip().partition("\n")[0]
        access = "unset LINGRULES_OFFLINE to download it" if is_offline() else "check your connection"
        raise LingrulesError(
            f"The checkpoint {source!r} cannot be loaded ({cause}). Check its name or folder, or {access}. "
            "It needs safetensors weights, and an architecture that transformers knows: lingrules opens no "
            "pickle and runs no code from a checkpoint."
        ) from error


def output_names(source: str) -> list[str]:
    """What a checkpoint calls its outputs, in order."""
    names = _pretrained(transformers.AutoConfig, source).id2label
    return [str(names[index]) for index in sorted(names)]


class Network:
    """A checkpoint's classifier and tokenizer. With `outputs`, it gets a head for them, to be trained."""

    def __init__(self, source: str, device: str, precision: str, outputs: Sequence[str] = ()) -> None:
        self.device = choose_device(device)
        self.dtype = choose_dtype(precision, self.device)
        self.batch_tokens = 2048 if self.device == "cpu" else 16384
        head: dict[str, Any] = {}
        if outputs:
            head = {"id2label": dict(enumerate(outputs)), "ignore_mismatched_sizes": True}
            head["label2id"] = {name: index for index, name in enumerate(outputs)}
        self.model, report = _pretrained(
            transformers.AutoModelForSequenceClassification,
            source,
            use_safetensors=True,
            dtype=torch.float32,
            output_loading_info=True,
            **head,
        )
        if report["missing_keys"] and not outputs:
            raise LingrulesError(
                f"{source!r} is not a trained classifier: it has no {min(report['missing_keys'])}. "
                f"Fine-tune it with `lingrules train FILE --model hf:{source} -o DIR`."
            )
        for parameter in self.model.parameters():  # a copy, since loading maps the file into memory
            parameter.data = parameter.data.to(self.device, copy=True)
        self.model.to(self.device).eval()
        self.tokenizer = _pretrained(transformers.AutoTokenizer, source)
        if len(self.tokenizer) <= len(self.tokenizer.all_special_ids):
            raise LingrulesError(f"{source!r} has no tokenizer files. Save the tokenizer in that folder too.")
        if self.tokenizer.pad_token is None:  # decoders such as GPT-2
            self.tokenizer.pad_token = self.tokenizer.eos_token
        if getattr(self.model.config, "pad_token_id", None) is None:
            self.model.config.pad_token_id = self.tokenizer.pad_token_id
        positions = getattr(self.model.config, "max_position_embeddings", 0)
        room = positions - 2 if positions > 2 else _MOST_TOKENS  # RoBERTa reserves two positions
        self.window = min(self.tokenizer.model_max_length, room, _MOST_TOKENS)

    def windows(self, texts: Sequence[str]) -> tuple[list[Window], list[int]]:
        """Overlapping windows of tokens that cover the texts, and the index of each window's text."""
        with _quietly():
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
        return torch.autocast(self.device, self.dtype, enabled=self.dtype != torch.float32)

    def forward(self, windows: Sequence[Window]) -> torch.Tensor:
        with _quietly():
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
        while True:
            try:
                return work()
            except RuntimeError as error:
                if not any(sign in str(error) for sign in ("out of memory", "allocate memory")):
                    raise
            if self.batch_tokens == 1:
                raise LingrulesError(
                    f"The {self.device} device has too little memory for even one text. "
                    "Use a smaller model or another device."
                )
            self.batch_tokens //= 2
            torch.cuda.empty_cache()
            logger.info("Out of memory: going on with batches of %d tokens.", self.batch_tokens)

    def logits(self, texts: Sequence[str]) -> list[np.ndarray]:
        """For each text, one row of logits per window."""
        if not texts:
            return []
        windows, owners = self.windows(texts)
        logits = np.empty((len(windows), self.model.config.num_labels))

        def fill() -> None:
            with torch.no_grad(), self.autocast():
                for batch in self.batches(windows):
                    logits[batch] = self.forward([windows[index] for index in batch]).cpu().numpy()

        self.within_memory(fill)
        return np.split(logits, np.flatnonzero(np.diff(owners)) + 1)

    def fingerprint(self) -> str:
        """The SHA-256 of the weights and the vocabulary."""
        digest = hashlib.sha256(ascii(sorted(self.tokenizer.get_vocab().items())).encode())
        for parameter in self.model.parameters():
            digest.update(parameter.detach().cpu().contiguous().numpy())
        return digest.hexdigest()

    def save(self, folder: Path) -> None:
        with _quietly():
            self.model.save_pretrained(folder)
            self.tokenizer.save_pretrained(folder)
