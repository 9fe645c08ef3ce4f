"""Opening a checkpoint with transformers: quietly, without pickles or its own code, and changing nothing."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import torch
import transformers

from lingrules.errors import LingrulesError
from lingrules.io.download import is_offline
from lingrules.transformer.devices import is_out_of_memory
from lingrules.transformer.sources import Source


@contextmanager
def quietly() -> Iterator[None]:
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


def pretrained(loader: Any, source: Source, **options: Any) -> Any:
    # Otherwise transformers asks a service to convert pickled weights, which opens a pull request on them.
    os.environ["DISABLE_SAFETENSORS_CONVERSION"] = "1"
    stay_local = is_offline() or bool(source.revision and source.is_cached())
    try:
        with quietly():
            return loader.from_pretrained(
                source.name,
                revision=source.revision or "main",
                trust_remote_code=False,
                local_files_only=stay_local,
                **options,
            )
    except Exception as error:  # the loaders raise many kinds, plain Exception among them
        if is_out_of_memory(error):
            raise LingrulesError(
                f"There is too little memory to load {source.name!r}. Use a smaller model."
            ) from None
        cause = str(error).strip().partition("\n")[0]
        access = "unset LINGRULES_OFFLINE to download it" if is_offline() else "check your connection"
        raise LingrulesError(
            f"The checkpoint {source.name!r} cannot be loaded ({cause}). Check its name or folder, "
            f"or {access}. It needs safetensors weights, and an architecture that transformers knows: "
            "lingrules opens no pickle and runs no code from a checkpoint."
        ) from error


def load_tokenizer(source: Source) -> Any:
    fix = "Name the tokenizer of its encoder, as in `--tokenizer FacebookAI/roberta-large`."
    try:
        tokenizer = pretrained(transformers.AutoTokenizer, source)
    except LingrulesError as error:
        raise LingrulesError(f"{error} {fix}") from error
    if len(tokenizer) <= len(tokenizer.all_special_ids):
        raise LingrulesError(f"{source.name!r} has no tokenizer files. {fix}")
    if tokenizer.pad_token is None:  # decoders such as GPT-2
        tokenizer.pad_token = tokenizer.eos_token
    return tokenizer


def load_classifier(source: Source, outputs: Sequence[str]) -> tuple[Any, set[str]]:
    """The model, with a head for any `outputs`, and the names of the weights that the checkpoint lacks."""
    head: dict[str, Any] = {}
    if outputs:
        head = {"id2label": dict(enumerate(outputs)), "ignore_mismatched_sizes": True}
        head["label2id"] = {name: index for index, name in enumerate(outputs)}
    model, report = pretrained(
        transformers.AutoModelForSequenceClassification,
        source,
        use_safetensors=True,
        use_kernels=False,  # else native code is fetched from the Hub, and run
        dtype=torch.float32,
        output_loading_info=True,
        **head,
    )
    if (untrained := report["missing_keys"]) and not outputs:
        raise LingrulesError(
            f"{source.name!r} is not a trained classifier: it has no {min(untrained)}. "
            f"Fine-tune it with `lingrules train FILE --model hf:{source.name} -o DIR`."
        )
    return model, untrained


def load_config(source: Source) -> Any:
    return pretrained(transformers.AutoConfig, source)


def output_names(config: Any) -> list[str]:
    """What a checkpoint calls its outputs, in order."""
    return [str(name) for _, name in sorted(config.id2label.items())]
