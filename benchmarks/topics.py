"""Time the paper's topic preset on 7,500 sentences, about as many as the paper had."""

import tempfile
import time
from pathlib import Path

import click

from benchmarks.texts import texts_of
from lingrules.study import fit_topics
from lingrules.study.reports.pages import write_topic_folder
from lingrules.study.topics.words import count_words

SENTENCES = 7500
LIMIT = 120  # seconds


@click.command(help=__doc__)
def main() -> None:
    texts = texts_of("self_belief/unlabelled")
    long_enough = (text for text in texts if count_words(text) >= 10)
    sentences = [next(long_enough) for _ in range(SENTENCES)]
    started, cpu = time.perf_counter(), time.process_time()

    def report(step: str) -> None:
        print(f"{step}: {time.perf_counter() - started:.1f} s ({time.process_time() - cpu:.1f} s of CPU)")

    topics = fit_topics(sentences, keep="all", preset="paper")
    print(f"{len(topics.names)} topics from {topics.settings['documents']:,} sentences with a usable word")
    report("Fitted")
    with tempfile.TemporaryDirectory() as folder:
        write_topic_folder(topics, Path(folder))
    report("Fitted, saved and drawn")
    print(f"That is {(time.perf_counter() - started) / LIMIT:.0%} of the limit of {LIMIT} s.")
