"""Word lists from a tiny VerbNet and WordNet of our own. The downloaders are stand-ins."""

import shutil
import sys

import pytest

from lingrules import registry
from lingrules.io import download, word_sources
from lingrules.rules.word_lists import read_words
from lingrules.tasks import SELF_BELIEF

CLASSES = {
    "cheer-1.1": (["cheer", "root_for"], ["applaud"]),
    "cheer-2.1": (["gladden"], []),
    "mull-3": (["mull"], []),
}
# Each sense's words, meaning, and the places of its narrower senses.
SENSES = [
    (["thanks", "Thank_you"], "words of gratitude", [1]),
    (["bow"], "thanks by bending", []),
    (["bow", "prow"], "a ship's front", []),
]


def write_verbnet(folder):
    def members(verbs):
        return "<MEMBERS>" + "".join(f'<MEMBER name="{verb}" wn=""/>' for verb in verbs) + "</MEMBERS>"

    folder.mkdir(parents=True)
    for name, (verbs, below) in CLASSES.items():
        subclass = f'<SUBCLASSES><VNSUBCLASS ID="{name}-1">{members(below)}</VNSUBCLASS></SUBCLASSES>'
        (folder / f"{name}.xml").write_text(f'<VNCLASS ID="{name}">{members(verbs)}{subclass}</VNCLASS>')


def write_wordnet(folder):
    """A sense is known by its offset in the file, so each line is padded to 100 bytes."""
    folder.mkdir(parents=True)
    files = {
        name: ""
        for part in ("noun", "verb", "adj", "adv")
        for name in (f"data.{part}", f"index.{part}", f"{part}.exc")
    }
    offsets = {}
    for place, (words, meaning, below) in enumerate(SENSES):
        names, links = "".join(f"{w} 0 " for w in words), "".join(f"~ {n * 100:08} n 0000 " for n in below)
        files["data.noun"] += (
            f"{f'{place * 100:08} 00 n {len(words):02} {names}{len(below):03} {links}| {meaning}':99}\n"
        )
        for word in words:
            offsets.setdefault(word.lower(), []).append(f"{place * 100:08}")
    files["index.noun"] = "".join(
        f"{w} n {len(at)} 0 {len(at)} 0 {' '.join(at)}\n" for w, at in offsets.items()
    )
    files |= {"lexnames": "00 noun.act 1\n", "index.sense": "", "data.adj": "  1 WordNet 3.0 Copyright\n"}
    for name, content in files.items():
        (folder / name).write_bytes(content.encode())


@pytest.fixture
def corpora(tmp_path, monkeypatch):
    """The cache's folder of corpora, still empty, and the only one that nltk searches."""
    monkeypatch.setattr("nltk.data.path", [])
    monkeypatch.setattr(word_sources, "user_cache_path", lambda _: tmp_path)
    monkeypatch.chdir(tmp_path)
    return word_sources.data_folder() / "corpora"


def test_a_class_brings_its_subclasses_and_is_named_in_any_clear_way(corpora, cli):
    write_verbnet(corpora / "verbnet3")
    cli("data", "words", "--verbnet", "1.1", "--verbnet", "Mull", "-o", "verbs.txt")
    assert read_words(corpora.parents[1] / "verbs.txt", strict=True) == {
        "applaud",
        "cheer",
        "root for",
        "mull",
    }
    for name, hint in [("cheer", "cheer-1.1, cheer-2.1"), ("gladden", "cheer-2.1"), ("mul-3", "'mull-3'?")]:
        assert hint in cli("data", "words", "--verbnet", name).stderr


def test_the_theoretical_model_takes_the_users_classes_for_a_bin(corpora, cli, tmp_path):
    write_verbnet(corpora / "verbnet3")
    (tmp_path / "verbs_affective.add.txt").write_text("hate\n")
    model = registry.load(
        SELF_BELIEF, "theoretical", verbnet={"affective": ["1.1", "mull"]}, lexicons=tmp_path
    )
    assert {verb: source for verb, (bin_, source) in model.verbs.items() if bin_ == "affective"} == {
        **dict.fromkeys(["applaud", "cheer", "root for"], "cheer-1.1"),
        "mull": "mull-3",
        "hate": "own-list",
    }
    assert model.verbs["think"] == ("cognitive", "consider-29.9")
    label = ["label", "-", "--model", "theoretical", "--verbnet"]
    done = cli(*label, "affective=1.1,mull", input="text\nI applaud myself.\nI love myself.\n")
    assert [line.split(",")[1] for line in done.stdout.splitlines()[1:]] == ["explicit", "none"]
    for wrong, hint in [("mull", "BIN=CLASS"), ("afective=mull", "'affective'?")]:
        assert hint in cli(*label, wrong, input="text\nHi.\n").stderr


def test_words_come_in_a_block_for_each_sense(corpora, cli, tmp_path):
    write_wordnet(corpora / "wordnet")
    (tmp_path / "own.txt").write_text("thanks\nta\n")
    grown = cli("data", "words", "--from", "own.txt", "--steps", 1)
    assert grown.stdout.split("\n\n")[1:] == [
        "# Your own words\nta\nthanks",
        "# thanks.n.01: words of gratitude\nthank you",
        "# bow.n.01: thanks by bending\nbow\n",
    ]
    assert "no entry for: ta." in grown.stderr
    assert ["prow" in cli("data", "words", seed).stdout for seed in ("bow", "bow.n.01")] == [True, False]
    assert cli("data", "words", "bow", "--part-of-speech", "verb").exit_code == 1


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")
def test_a_corpus_is_fetched_on_first_need_from_the_source_that_works(corpora, cli, tmp_path, monkeypatch):
    assert "LINGRULES_OFFLINE" in cli("data", "words", "--verbnet", "mull").stderr
    monkeypatch.delenv("LINGRULES_OFFLINE")
    monkeypatch.setattr(download, "_corpus_from_nltk", lambda _: None)
    monkeypatch.setattr(shutil, "which", lambda _: None)
    failed = cli("data", "words", "--verbnet", "mull").stderr
    assert "nltk: nothing arrived" in failed and "conda: none of" in failed
    write_verbnet(tmp_path / "package" / "corpora" / "verbnet3")
    (conda := tmp_path / "mamba").write_text(
        f'#!/bin/sh\ncp -R "{tmp_path}/package" "$4"\nchmod -R g+w "$4"\n'
    )
    conda.chmod(0o755)
    monkeypatch.setattr(shutil, "which", {"mamba": str(conda)}.get)
    first, second = (cli("data", "words", "--verbnet", "mull") for _ in range(2))
    assert first.stdout == second.stdout and first.stdout.endswith("# mull-3\nmull\n")
    assert "Fetching" in first.stderr and "Fetching" not in second.stderr
