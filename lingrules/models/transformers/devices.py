"""Where a network runs, in what precision, and what to say when memory runs out."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch

from lingrules.errors import LingrulesError, check_choice

DEVICES = ("auto", "cpu", "cuda", "mps")
PRECISIONS = ("auto", "full", "half")
_NO_MEMORY = ("out of memory", "allocate memory", "not enough memory", "alloc_failed")  # torch's wordings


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


def is_out_of_memory(error: BaseException) -> bool:
    return isinstance(error, MemoryError) or any(sign in str(error).lower() for sign in _NO_MEMORY)


@contextmanager
def enough_memory(
    device: str, purpose: str, fix: str = "Use a smaller model or another device."
) -> Iterator[None]:
    try:
        yield
    except (RuntimeError, MemoryError) as error:
        if not is_out_of_memory(error):
            raise
        raise LingrulesError(f"The {device} device has too little memory for {purpose}. {fix}") from None
