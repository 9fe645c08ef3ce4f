import json
import logging
import multiprocessing
import os
import pickle
import shutil
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lingrules import registry
from lingrules.errors import LingrulesError, UsageError
from lingrules.models.labelling import label_texts
from lingrules.tasks import HUMILITY, SELF_BELIEF
from lingrules.tasks.dataset import Dataset, Example, Judgement

pytestmark = pytest.mark.extra

SAMPLE = Path(__file__).parents[1] / "samples" / "hf-1"  # a tiny BERT, fine-tuned on BELIEFS
MINILM = "hf:sentence-transformers/all-MiniLM-L6-v2"
SENTIMENT = "hf:distilbert/distilbert-base-uncased-finetuned-sst-2-english"
FRAMES = {"none": "I met the {} man.", "implicit": "I try to act {}.", "explicit": "I am a {} person."}
WORDS = ["kind", "lazy", "shy", "calm", "rude", "tidy", "bold", "warm", "proud", "quiet"]
BELIEFS = Dataset(
    SELF_BELIEF,
    [Example(frame.format(w), (Judgement(label),)) for label, frame in FRAMES.items() for w in WORDS],
)
TEXTS = [frame.format("brave") for frame in FRAMES.values()]
REMARKS = {"I may be wrong on {}.": ("RL",), "You idiot, {}!": ("AH",), "The {} bus left.": ()}
HUMBLE = Dataset(
    HUMILITY,
    [
        Example(frame.format(n), (Judgement(HUMILITY.label_of(codes), codes),))
        for frame, codes in REMARKS.items()
        for n in range(20)
    ],
)
TINY = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "max_position_embeddings": 34}
QUICK = {"epochs": 30, "learning_rate": 5e-3, "device": "cpu"}


@pytest.fixture(autouse=True)
def online(monkeypatch):
    monkeypatch.delenv("LINGRULES_OFFLINE")


@pytest.fixture(scope="module")
def torch():
    return pytest.importorskip("torch")


@pytest.fixture(scope="module")
def sample(torch):
    return registry.load(SELF_BELIEF, SAMPLE, device="cpu", precision="full")


@pytest.fixture
def copy(tmp_path):
    return Path(shutil.copytree(SAMPLE, tmp_path / "copy"))


def labels(labeller, texts=TEXTS):
    return [prediction.label for prediction in label_texts(labeller, texts)]


def probs(labeller, texts=TEXTS):
    return np.array([list(prediction.probs.values()) for prediction in label_texts(labeller, texts)])


def untrained(architecture, folder, sample):
    """An encoder without a head, with random weights."""
    import transformers

    tokenizer = sample.network.tokenizer
    config = transformers.AutoConfig.for_model(
        architecture,
        vocab_size=len(tokenizer),
        pad_token_id=0,
        intermediate_size=32,
        embedding_size=32,  # ALBERT's is 128 otherwise
        initializer_range=0.2,
        **TINY,
    )
    transformers.set_seed(0)
    transformers.AutoModel.from_config(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return f"hf:{folder}"


def test_the_saved_sample_still_gives_its_results(sample):
    assert labels(sample) == list(FRAMES)
    assert probs(sample)[2] == pytest.approx([0.6591, 0.3343, 0.0065], abs=1e-3)
    assert sample.trained_on(["i am a  KIND person.", "I am a brave person."]) == [True, False]


def test_a_real_classifier_agrees_with_transformers(torch):
    from transformers import pipeline

    texts = ["What a lovely, generous answer.", "That is a dreadful idea, and a stupid one too."]
    options = {"label_map": "POSITIVE=humble,NEGATIVE=arrogant", "precision": "full", "device": "cpu"}
    found = label_texts(registry.load(HUMILITY, SENTIMENT, **options), texts)
    theirs = pipeline("text-classification", SENTIMENT.removeprefix("hf:"), device="cpu")(texts)
    assert [prediction.label for prediction in found] == ["humble", "arrogant"]
    assert [p.probs[p.label] for p in found] == pytest.approx([row["score"] for row in theirs], abs=1e-5)


def test_a_real_encoder_is_fine_tuned_from_the_command_line(torch, cli, tmp_path):
    from transformers import pipeline

    rows = [f"{e.text},{e.judgements[0].label}" for e in BELIEFS.examples]
    (file := tmp_path / "rows.csv").write_text("\n".join(["text,label", *rows]))
    folder = tmp_path / "model"
    flags = ["--epochs", 9, "--max-steps", 14, "--learning-rate", 3e-4, "--pretrain", file]
    result = cli("train", file, "--model", MINILM, "-o", folder, *flags)
    assert result.exit_code == 0, result.output
    labeller = registry.load(SELF_BELIEF, folder)
    assert labels(labeller) == labels(registry.load(SELF_BELIEF, f"hf:{folder}")) == list(FRAMES)
    assert [stage["kept_step"] for stage in labeller.describe()["training"]] == [14, 14]
    assert [row["label"] for row in pipeline("text-classification", str(folder))(TEXTS)] == list(FRAMES)
    assert {path.suffix for path in folder.iterdir()} == {".json", ".npz", ".safetensors"}
    assert "--force" in cli("train", file, "--model", MINILM, "-o", folder).stderr


@pytest.mark.parametrize("architecture", ["roberta", "albert", "deberta-v2", "distilbert", "gpt2"])
def test_other_architectures_learn_and_take_long_texts(architecture, sample, tmp_path):
    labeller = registry.train(BELIEFS, untrained(architecture, tmp_path, sample), batch_size=8, **QUICK)
    assert labels(labeller) == list(FRAMES)
    assert labels(labeller, ["I met " + "the man " * 100]) != [None]


def test_humility_learns_codes_and_keeps_its_decision(sample, tmp_path):
    labeller = registry.train(HUMBLE, untrained("bert", tmp_path / "base", sample), **QUICK)
    texts = [frame.format(99) for frame in REMARKS]
    found = label_texts(labeller, texts)
    assert [prediction.codes for prediction in found] == list(REMARKS.values())
    assert [prediction.label for prediction in found] == ["humble", "arrogant", "neutral"]
    assert all(max(p.probs, key=p.probs.get) == p.label for p in found)
    labeller.save(tmp_path / "model")
    restored = registry.load(HUMILITY, tmp_path / "model", device="cpu")
    assert label_texts(restored, texts) == found
    assert restored.describe()["hash"] == labeller.describe()["hash"] != sample.describe()["hash"]


def test_humility_without_codes_gives_none(torch):
    examples = [e._replace(judgements=(Judgement(e.judgements[0].label),)) for e in HUMBLE.examples]
    labeller = registry.train(Dataset(HUMILITY, examples), f"hf:{SAMPLE}", max_steps=1)
    assert label_texts(labeller, ["Hello."])[0].codes is None


def test_training_is_seeded(torch):
    def trained(seed):
        return registry.train(BELIEFS, f"hf:{SAMPLE}", max_steps=3, seed=seed, device="cpu").describe()[
            "hash"
        ]

    assert trained(1) == trained(1) != trained(2)


def test_training_goes_on_from_a_folder(torch):
    more = Dataset(SELF_BELIEF, [e._replace(text=f"{e.text}!") for e in BELIEFS.examples])
    labeller = registry.train(more, f"hf:{SAMPLE}", max_steps=1)
    assert labels(labeller) == list(FRAMES)
    assert all(labeller.trained_on(BELIEFS.texts + more.texts))


def test_early_stopping_keeps_the_best_weights(torch, monkeypatch):
    from lingrules.transformer import finetune

    scores, weights = iter([0.5, 0.9, 0.8, 0.7, 1.0]), []

    def validate(labeller, *_):
        weights.append(labeller.network.fingerprint())
        return next(scores)

    monkeypatch.setattr(finetune, "_validate", validate)
    labeller = registry.train(BELIEFS, f"hf:{SAMPLE}", epochs=500)
    assert labeller.training[-1]["kept_step"] == 100
    assert len(set(weights)) == 4 and labeller.network.fingerprint() == weights[1]


def test_the_papers_preset(torch):
    from lingrules.transformer.settings import choose_settings

    small, large = choose_settings("paper", 1700, {}), choose_settings("paper", 100_000, {"epochs": 2})
    assert (small.epochs, small.batch_size, small.learning_rate, small.weight_decay) == (50, 16, 1e-4, 1e-4)
    assert (small.evaluate_every, small.patience, large.evaluate_every, large.patience) == (50, 5, 500, 3)
    assert large.epochs == 2


def test_divergence_is_an_error(torch):
    with pytest.raises(LingrulesError, match="learning-rate"):
        registry.train(BELIEFS, f"hf:{SAMPLE}", learning_rate=1e30)


def test_long_training_texts_are_announced(torch):
    long = [e._replace(text=e.text * 20) for e in BELIEFS.examples]
    with pytest.warns(UserWarning, match="27 of the training texts.* windows"):
        registry.train(Dataset(SELF_BELIEF, long), f"hf:{SAMPLE}", max_steps=1)


@settings(max_examples=30)
@given(st.integers(1, 150))
def test_windows_cover_every_token(sample, length):
    ids = list(range(100, 100 + length))
    network = sample.network
    whole = {"input_ids": [1, *ids, 2]}
    fits = length + 2 <= network.window
    parts = [whole] if fits else network._split(whole, [1, *[0] * length, 1])
    assert {token for part in parts for token in part["input_ids"][1:-1]} == set(ids)
    assert {(p["input_ids"][0], p["input_ids"][-1], len(p["input_ids"])) for p in parts} == {
        (1, 2, min(length + 2, network.window))
    }


def test_the_end_of_a_long_text_is_read(sample):
    start = "I met the man " * 40
    first, second = sample.network.logits([start + "the man the man the man", start + "I am a kind person."])
    assert len(first) > 1 and np.allclose(first[0], second[0]) and not np.allclose(first[-1], second[-1])


def test_batching_and_order_do_not_matter(sample):
    texts = [*TEXTS, "I am", "I met " + "the man " * 50, "I am [SEP] calm"]
    alone = np.vstack([probs(sample, [text]) for text in texts])
    assert probs(sample, texts[::-1])[::-1] == pytest.approx(alone, abs=1e-5)


def test_half_precision_is_close_to_full(sample):
    half = registry.load(SELF_BELIEF, SAMPLE, device="cpu", precision="half")
    assert 0 < abs(probs(half) - probs(sample)).max() < 0.02


def test_batches_shrink_when_memory_runs_out(sample, torch, monkeypatch):
    from lingrules.transformer.network import Network

    expected, forward, room = probs(sample, BELIEFS.texts), Network.forward, 4

    def cramped(self, windows):
        if len(windows) > room:
            raise torch.OutOfMemoryError("CUDA out of memory.")
        return forward(self, windows)

    monkeypatch.setattr(Network, "forward", cramped)
    labeller = registry.load(SELF_BELIEF, SAMPLE, device="cpu", precision="full")
    assert probs(labeller, BELIEFS.texts) == pytest.approx(expected, abs=1e-5)
    assert labels(registry.train(BELIEFS, f"hf:{SAMPLE}", max_steps=2)) == list(FRAMES)
    room = 0
    with pytest.raises(LingrulesError, match="too little memory"):
        labels(labeller)


def test_a_stored_adapter_labels_as_it_did(torch, monkeypatch):
    monkeypatch.chdir(SAMPLE.parent)  # it names its encoder, hf-1, from here
    labeller = registry.load(SELF_BELIEF, "adapter-1", device="cpu", precision="full")
    assert probs(labeller).max(axis=1) == pytest.approx([0.983446, 0.798444, 0.750136], abs=1e-4)


def test_a_missing_gpu_is_an_error(torch, monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    with pytest.raises(LingrulesError, match="no cuda device"):
        registry.load(SELF_BELIEF, SAMPLE, device="cuda")


def test_a_labeller_outlives_its_folder_and_pickles(sample, copy):
    labeller = registry.load(SELF_BELIEF, copy, device="cpu", precision="full")
    with (copy / "model.safetensors").open("r+b") as file:
        file.write(bytes(4096))
    shutil.rmtree(copy)
    assert probs(pickle.loads(pickle.dumps(labeller))) == pytest.approx(probs(sample))


def test_a_component_carries_its_checkpoint_and_label_map(torch, copy, tmp_path):
    (copy / "model.json").unlink()
    spacy = pytest.importorskip("spacy")
    nlp = spacy.blank("en")
    options = {"label_map": "explicit=implicit,implicit=explicit"}
    nlp.add_pipe("self_belief", config={"model": f"hf:{copy}", "options": options})
    nlp.to_disk(tmp_path / "pipeline")
    shutil.rmtree(copy)
    docs = spacy.load(tmp_path / "pipeline").pipe(TEXTS)
    assert [doc._.self_belief for doc in docs] == ["none", "explicit", "implicit"]


def test_an_encoder_without_a_head_is_refused(sample, tmp_path):
    with pytest.raises(LingrulesError, match="not a trained classifier.*lingrules train"):
        registry.load(SELF_BELIEF, untrained("bert", tmp_path, sample))


def test_the_wrong_task_is_refused(torch):
    with pytest.raises(UsageError, match="model for self_belief"):
        registry.load(HUMILITY, f"hf:{SAMPLE}")


def test_pickled_weights_are_refused(sample, torch, copy):
    (copy / "model.safetensors").unlink()
    torch.save(sample.network.model.state_dict(), copy / "pytorch_model.bin")
    with pytest.raises(LingrulesError, match="needs safetensors"):
        registry.load(SELF_BELIEF, copy)


def test_a_checkpoints_own_code_is_not_run(torch, copy):
    (copy / "own.py").write_text(f"open({str(copy / 'ran')!r}, 'w')")
    config = {"model_type": "own", "auto_map": {"AutoConfig": "own.Config"}}
    (copy / "config.json").write_text(json.dumps(config))
    with pytest.raises(LingrulesError, match="runs no code"):
        registry.load(SELF_BELIEF, copy)
    assert not (copy / "ran").exists()


@pytest.mark.parametrize("name", ["model.safetensors", "config.json", "tokenizer.json", "model.json"])
@pytest.mark.parametrize(
    "damage", [lambda path: path.write_bytes(path.read_bytes()[:99]), lambda path: path.write_text("{}")]
)
def test_a_damaged_folder_gets_a_clear_error(name, damage, torch, copy):
    damage(copy / name)
    with pytest.raises(LingrulesError, match="copy"):
        registry.load(SELF_BELIEF, f"hf:{copy}")


def test_a_checkpoint_without_its_tokenizer_is_refused(torch, copy):
    for path in copy.glob("tokenizer*"):
        path.unlink()
    with pytest.raises(LingrulesError, match="tokenizer"):
        registry.load(SELF_BELIEF, copy)


def test_offline_nothing_is_downloaded(torch, monkeypatch):
    monkeypatch.setenv("LINGRULES_OFFLINE", "1")
    with pytest.raises(LingrulesError, match="LINGRULES_OFFLINE"):
        registry.load(SELF_BELIEF, "hf:lingrules/not-in-the-cache")


@pytest.mark.parametrize("device", ["cuda", "mps"])
@pytest.mark.parametrize("adapter", [False, True])
def test_a_gpu_agrees_with_the_cpu(device, adapter, sample, torch):
    if not getattr(torch, device).is_available():
        pytest.skip(f"needs a {device} device")
    assert probs(registry.load(SELF_BELIEF, SAMPLE, device=device)) == pytest.approx(probs(sample), abs=0.02)
    trained = registry.train(BELIEFS, f"hf:{SAMPLE}", max_steps=3, device=device, adapter=adapter)
    assert labels(trained) == labels(pickle.loads(pickle.dumps(trained))) == list(FRAMES)


@pytest.mark.parametrize("architecture", ["roberta", "bert", "distilbert", "deberta-v2", "gpt2"])
def test_an_adapter_learns_and_is_saved_without_its_encoder(architecture, sample, tmp_path):
    base = untrained(architecture, tmp_path / "base", sample)
    labeller = registry.train(BELIEFS, base, adapter=True, **QUICK | {"epochs": 50})
    assert labels(labeller) == list(FRAMES)
    labeller.save(folder := tmp_path / "model")
    files = {"adapter_config.json", "adapter_model.safetensors", "arrays.npz", "model.json"}
    assert {path.name for path in folder.iterdir()} == files
    restored = registry.load(SELF_BELIEF, folder, device="cpu")
    assert restored.describe()["hash"] == labeller.describe()["hash"]
    assert probs(pickle.loads(pickle.dumps(restored))) == pytest.approx(probs(labeller), abs=1e-5)
    assert labels(registry.train(BELIEFS, f"hf:{folder}", max_steps=1, device="cpu")) == list(FRAMES)


@contextmanager
def interrupted_at(message):
    """Ctrl-C, as soon as this is reported."""

    def interrupt(record):
        if record.getMessage().startswith(message):
            raise KeyboardInterrupt

    logger, handler = logging.getLogger("lingrules"), logging.Handler()
    handler.emit = interrupt
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)


@pytest.fixture(params=["cpu", "cuda", "cuda at float16"])
def each_device(request, torch, monkeypatch):
    if request.param != "cpu" and not torch.cuda.is_available():
        pytest.skip("needs a cuda device")
    if "float16" in request.param:  # as on a card that has no bfloat16
        monkeypatch.setattr("lingrules.transformer.network.choose_dtype", lambda *_: torch.float16)
    return request.param.split()[0]


@pytest.mark.parametrize(
    "flags", [[], ["--adapter"], ["--adapter", "--freeze-layers", 1, "--precision", "half"]]
)
def test_a_resumed_run_gives_the_same_model(flags, each_device, sample, cli, tmp_path):
    rows = [f"{e.text[:-1]} to Danes.,{e.judgements[0].label}" for e in BELIEFS.examples]
    (file := tmp_path / "rows.csv").write_text("\n".join(["text,label", *rows]))
    base = untrained("bert", tmp_path / "base", sample)
    settings = ["--device", each_device, "--epochs", 20, "--batch-size", 7, *flags]
    command = ["train", file, "--model", base, *settings, "-o"]
    assert cli(*command, tmp_path / "whole").exit_code == 0
    with interrupted_at("Step 60 of"):
        assert cli(*command, tmp_path / "parts").exit_code == 1
    (torn := tmp_path / "parts.partial/stage-1/checkpoint-59").mkdir()
    (torn / "trainer_state.json").write_text('{"global_st')
    assert "--resume" in cli(*command, tmp_path / "parts").stderr
    assert "a setting changed" in cli(*command, tmp_path / "parts", "--resume", "--batch-size", 4).stderr
    assert "Resuming after step 50" in cli(*command, tmp_path / "parts", "--resume").stderr
    whole, parts = (registry.load(SELF_BELIEF, tmp_path / name).describe() for name in ("whole", "parts"))
    assert whole["training"][-1]["kept_step"] == 80
    assert whole == parts and not (tmp_path / "parts.partial").exists()


def test_the_best_pass_is_chosen_on_the_texts_that_are_named(torch):
    held_out = Dataset(SELF_BELIEF, [e._replace(text=f"{e.text}!") for e in BELIEFS.examples[::4]])
    record = registry.train(BELIEFS, f"hf:{SAMPLE}", max_steps=1, held_out=held_out).training[-1]
    assert (record["training_texts"], record["validation_texts"]) == (30, 8)


def test_no_kernel_is_fetched_from_the_hub(sample):
    assert sample.network.model.use_kernels is False


@pytest.fixture
def cards(torch, monkeypatch):
    """Three GPUs, of which torch has no kernels for those in the set that this gives."""
    unusable, ones = set(), torch.ones

    def on(*size, device=None):
        if device in unusable:
            raise RuntimeError("CUDA error: no kernel image is available for execution on the device\nSee...")
        return ones(*size)

    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 3)
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: False)
    monkeypatch.setattr(torch, "ones", on)
    return unusable


def test_a_card_can_be_named_and_workers_take_the_cards_in_turn(cards, monkeypatch):
    from lingrules.transformer.devices import choose_device

    assert [choose_device(name) for name in ("auto", "cuda", "cuda:1")] == ["cuda:0", "cuda:0", "cuda:1"]
    with pytest.raises(LingrulesError, match="no cuda:3 device"):
        choose_device("cuda:3")
    for number, card in enumerate(["cuda:1", "cuda:2", "cuda:0"], 1):
        monkeypatch.setattr(multiprocessing.current_process(), "name", f"SpawnProcess-{number}")
        assert choose_device("auto") == card


def test_a_card_without_kernels_is_passed_over(cards):
    from lingrules.transformer.devices import choose_device

    cards.add("cuda:0")
    assert choose_device("auto") == "cuda:1"
    cards.update(["cuda:1", "cuda:2"])
    assert choose_device("auto") == "cpu"
    with pytest.raises(LingrulesError, match=r"no kernel image .* device\)\. .*--device cpu"):
        choose_device("cuda")


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_forked_worker_leaves_its_parents_gpu(sample):
    labeller = registry.load(SELF_BELIEF, SAMPLE, precision="full")
    if labeller.network.device == "cpu":
        labeller.network.device = "cuda:7"  # any use of it would fail
        labeller.network.settle()
    ours, theirs = multiprocessing.Pipe()
    worker = multiprocessing.get_context("fork").Process(target=lambda: theirs.send(probs(labeller)))
    worker.start()
    assert ours.poll(60) and ours.recv() == pytest.approx(probs(sample))


def test_learning_nothing_is_announced(sample, tmp_path):
    with pytest.warns(UserWarning, match="learned nothing.*--learning-rate"):
        registry.train(HUMBLE, untrained("bert", tmp_path, sample), max_steps=1, learning_rate=1e-9)


def test_a_worker_gets_no_tensor_and_chooses_its_own_device(torch, monkeypatch):
    from lingrules.transformer import network

    sent = pickle.dumps(registry.load(SELF_BELIEF, SAMPLE))
    assert b"torch._utils" not in sent
    asked = []
    monkeypatch.setattr(network, "choose_device", lambda name: asked.append(name) or "cpu")
    assert labels(pickle.loads(sent)) == list(FRAMES) and asked == ["auto"]


def test_the_first_deberta_runs_where_half_precision_is_asked_for(sample, tmp_path):
    labeller = registry.train(BELIEFS, untrained("deberta", tmp_path, sample), precision="half", **QUICK)
    assert labels(labeller) == list(FRAMES)


def test_a_tokenizer_can_be_named(torch, copy):
    for path in [*copy.glob("tokenizer*"), copy / "model.json"]:
        path.unlink()
    with pytest.raises(LingrulesError, match="--tokenizer"):
        registry.load(SELF_BELIEF, f"hf:{copy}")
    assert labels(registry.load(SELF_BELIEF, f"hf:{copy}", tokenizer=str(SAMPLE))) == list(FRAMES)


def test_the_hub_is_never_asked_to_convert_a_checkpoint(torch, monkeypatch, tmp_path):
    """The stand-in for the Hub has a checkpoint without safetensors."""
    from transformers import modeling_utils

    from lingrules.transformer.pretrained import pretrained
    from lingrules.transformer.sources import Source

    asked = []
    monkeypatch.setattr(
        modeling_utils, "auto_conversion", lambda *a, **k: asked.append(a) or (None, None, None)
    )
    monkeypatch.setattr(modeling_utils, "cached_file", lambda *a, **k: None)
    monkeypatch.setattr(modeling_utils, "has_file", lambda *a, **k: False)
    monkeypatch.delenv("DISABLE_SAFETENSORS_CONVERSION", raising=False)

    class Loader:
        def from_pretrained(name, **_):
            modeling_utils._get_resolved_checkpoint_files(name, None, None, True, None, False)

    with pytest.raises(LingrulesError, match="does not appear to have a file"):
        pretrained(Loader, Source("someone/model"))
    assert asked == []


@pytest.mark.parametrize(
    ("place", "wording", "message"),
    [
        ("optim.AdamW.step", "CUDA out of memory.", "for the optimiser.*--adapter"),
        ("nn.Module.to", "DefaultCPUAllocator: not enough memory: you tried", "too little memory"),
    ],
)
def test_running_out_of_memory_anywhere_is_explained(place, wording, message, torch, monkeypatch):
    def fail(*_, **__):
        raise RuntimeError(wording)

    monkeypatch.setattr(f"torch.{place}", fail)
    with pytest.raises(LingrulesError, match=message):
        registry.train(BELIEFS, f"hf:{SAMPLE}", max_steps=1)


def test_frozen_layers_stay_as_they_are(sample):
    trained = registry.train(BELIEFS, f"hf:{SAMPLE}", max_steps=2, freeze_layers=1, device="cpu")
    before, after = (dict(each.network.model.named_parameters()) for each in (sample, trained))
    changed = {name for name in before if not before[name].equal(after[name])}
    assert "classifier.weight" in changed
    assert not [name for name in changed if "embeddings" in name or ".layer.0." in name]
    with pytest.raises(UsageError, match="cannot be frozen"):
        registry.train(BELIEFS, f"hf:{SAMPLE}", freeze_layers=99)
