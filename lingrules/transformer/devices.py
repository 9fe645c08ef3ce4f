"""Where a network runs, in what precision, and what to say when memory runs out."""

import multiprocessing
import re
from collections.abc import Iterator
from contextlib import contextmanager

import torch

from lingrules.errors import LingrulesError, check_choice

DEVICES = ("auto", "cpu", "cuda", "mps")
PRECISIONS = ("auto", "full", "half")
_NO_MEMORY = ("out of memory", "allocate memory", "not enough memory", "alloc_failed")  # torch's wordings


def choose_device(name: str) -> str:
    """A device on which torch can compute. `auto` and `cuda` give each worker a card in turn."""
    if not re.fullmatch(r"cuda:\d+", name):
        check_choice("device", name, DEVICES)
    present = [*_cards(), *(["mps"] if torch.backends.mps.is_available() else []), "cpu"]
    wanted = [device for device in present if name in ("auto", device, device.partition(":")[0])]
    if not wanted:
        raise LingrulesError(f"PyTorch {torch.__version__} finds no {name} device here. Use `--device cpu`.")
    for device in wanted:
        if not (fault := _fault(device)):
            return device
    raise LingrulesError(
        f"PyTorch {torch.__version__} cannot compute on {device} ({fault}). "
        "Install a build of it that suits this card, or use `--device cpu`."
    )


def _cards() -> list[str]:
    """All GPUs, starting from the one whose turn this process is. Workers' names end in their numbers."""
    count = torch.cuda.device_count() if torch.cuda.is_available() else 0
    number = re.search(r"\d+$", multiprocessing.current_process().name)
    return [f"cuda:{(card + int(number[0] if number else 0)) % count}" for card in range(count)]


def _fault(device: str) -> str:
    """torch lists a card even if it has no kernels for it, or this process is a fork that cannot use it."""
    try:
        torch.ones(1, device=device).add(1).item()
    except RuntimeError as error:
        return str(error).strip().partition("\n")[0]
    return ""


def choose_dtype(precision: str, device: str) -> torch.dtype:
    """The type to compute in. `auto` is half precision where the hardware has it."""
    check_choice("precision", precision, PRECISIONS)
    if precision == "full":
        return torch.float32
    if device == "cpu":
        native = getattr(torch.cpu, "_is_avx512_bf16_supported", bool)()
        return torch.bfloat16 if native or precision == "half" else torch.float32
    has_bfloat = device.startswith("cuda") and torch.cuda.get_device_capability(device) >= (8, 0)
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
