import csv
import gzip
import hashlib
import json
import threading
import time
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

import pytest

from lingrules.errors import LingrulesError
from lingrules.tasks.public import PublicSet, catalogue, sets

FILES = {
    "ann/posts/my posts: 1.csv": b'title,body\r\nHello,"I am &amp; was\r\nshy."\r\n\r\nBye\r\n',
    "bo/lines/all.txt": b"x\n\nI  ran\x00\xff.\n",
}
SOURCES = [("posts", "csv", "title body", "unescape invisible"), ("lines", "lines", "", "one_line")]
TEXTS = [("posts", 0, 7, "I am & was\nshy.", "explicit"), ("lines", 2, 0, "I ran\ufffd.", "none")]
WHOLE = 'id,text,label\n0,"I am & was\nshy.",explicit\n1,I ran\ufffd.,none\n'.encode()


def read(path):
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8", newline="") as file:
        return list(map(json.loads, file) if ".jsonl" in path.suffixes else csv.DictReader(file))


def write(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    with gzip.open(path, "wt", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)


class Handler(BaseHTTPRequestHandler):
    """Serves OWNER/REPO/COMMIT/PATH. A file's `faults` come first, one for each request."""

    def do_GET(self):
        owner, repository, _commit, path = unquote(self.path).lstrip("/").split("/", 3)
        self.server.asked.append(name := f"{owner}/{repository}/{path}")
        fault = (self.server.faults.get(name) or [None]).pop(0)
        body = self.server.files.get(name, b"")
        self.send_response(fault if isinstance(fault, int) else 200 if body else 404)
        if fault == 429:
            self.send_header("Retry-After", "3")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[:3] if fault == "cut" else body)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch, tmp_path):
    """A local stand-in for GitHub, and an empty cache."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as local:
        local.asked, local.faults, local.files, local.waits = [], {}, dict(FILES), []
        monkeypatch.setenv("LINGRULES_DATA_URL", f"http://127.0.0.1:{local.server_port}")
        monkeypatch.setenv("LINGRULES_DATA", str(tmp_path / "cache"))
        monkeypatch.setenv("LINGRULES_OFFLINE", "0")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(time, "sleep", local.waits.append)
        threading.Thread(target=local.serve_forever, args=(0.01,), daemon=True).start()
        yield local
        local.shutdown()


@pytest.fixture
def tiny(server, tmp_path, monkeypatch):
    """The only public set, with a text from each of two files."""
    sources = []
    for (name, content), (source, format, fields, steps) in zip(FILES.items(), SOURCES, strict=True):
        repository, _, path = name.rpartition("/")
        place = {"source": source, "repository": repository, "commit": "c0ffee", "path": path}
        file = {"bytes": len(content), "sha256": hashlib.sha256(content).hexdigest(), "format": format}
        sources.append(place | file | {"fields": fields, "steps": steps, "licence": "MIT", "credit": "Ann"})
    write(tmp_path / "pointers/sources.csv.gz", sources)
    rows = [
        {"id": id_, "source": source, "record": record, "start": start, "end": start + len(text)}
        | {"check": hashlib.sha1(text.encode()).hexdigest()[:10], "label": label}
        for id_, (source, record, start, text, label) in enumerate(TEXTS)
    ]
    write(tmp_path / "pointers/self_belief/tiny.csv.gz", rows)
    only = PublicSet("self_belief/tiny", "testing", "Two texts", pointers=tmp_path / "pointers")
    monkeypatch.setattr(sets, "catalogue", lambda: {only.name: only})
    return only


def test_a_set_is_downloaded_once_with_its_size_said_first(cli, tiny, server):
    first, second = cli("data", "get", "self_belief/tiny"), cli("data", "get", "self_belief")
    assert first.stdout == second.stdout == f"{tiny.path}\n"
    assert first.stderr.startswith("Downloading 0.1 MB in 2 files") and not second.stderr
    assert tiny.path.read_bytes() == WHOLE and server.asked == list(FILES)


def test_it_carries_on_after_a_broken_connection(cli, tiny, server):
    server.faults["bo/lines/all.txt"] = ["cut"]
    failed = cli("data", "get", tiny.name)
    assert failed.exit_code == 1 and "carries on" in failed.stderr and not tiny.path.exists()
    assert "in 1 file " in cli("data", "get", tiny.name).stderr
    assert tiny.path.read_bytes() == WHOLE and server.asked == [*FILES, "bo/lines/all.txt"]


def test_a_damaged_source_in_the_cache_is_downloaded_again(tiny, server, tmp_path):
    tiny.get().unlink()
    (tmp_path / "cache" / "sources" / tiny.sources[1].sha256).write_bytes(b"cut")
    assert tiny.get().read_bytes() == WHOLE and server.asked == [*FILES, "bo/lines/all.txt"]


def test_it_waits_as_long_as_a_rate_limit_asks(cli, tiny, server):
    server.faults["bo/lines/all.txt"] = [429, 429]
    assert cli("data", "get", tiny.name).exit_code == 0 and server.waits == [3, 3]


def test_it_backs_off_and_then_gives_up(cli, tiny, server):
    server.faults["bo/lines/all.txt"] = [500] * 99
    assert "stayed busy" in cli("data", "get", tiny.name).stderr
    assert len(server.waits) > 4 and server.waits == sorted(set(server.waits))


def test_every_source_that_has_gone_or_changed_is_named(cli, tiny, server):
    server.files = {"bo/lines/all.txt": b"other"}
    result = cli("data", "get", tiny.name)
    assert "ann/posts/my posts: 1.csv at commit c0ffee: it has gone" in result.stderr
    assert "bo/lines/all.txt at commit c0ffee: it has changed" in result.stderr
    assert result.exit_code == 1 and not tiny.path.exists()


def test_offline_only_a_folder_serves(cli, tiny, server, tmp_path, monkeypatch):
    monkeypatch.setenv("LINGRULES_OFFLINE", "1")
    assert "LINGRULES_OFFLINE forbids" in cli("data", "get", tiny.name).stderr
    assert "there is no file" in cli("data", "get", tiny.name, "--from", tmp_path).stderr
    for name, content in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_bytes(content)
    assert cli("data", "get", tiny.name, "--from", tmp_path).exit_code == 0
    assert tiny.path.read_bytes() == WHOLE and not server.asked


@pytest.mark.parametrize("damaged", [WHOLE[:-20], WHOLE.replace(b"none", b"implicit"), b"\xff", b""])
def test_a_changed_file_in_the_cache_is_neither_used_nor_replaced(tiny, damaged):
    tiny.get().write_bytes(damaged)
    with pytest.raises(LingrulesError, match="changed or cut short"):
        tiny.get()
    assert tiny.path.read_bytes() == damaged


def test_a_benchmark_fetches_its_set(cli, tiny):
    flags = ("benchmark", "--data", tiny.name, "--model", "fast")
    assert json.loads(cli(*flags, "--json", "-").stdout)["data"]["texts"] == 2
    assert "Leave out --task" in cli(*flags, "--task", "humility").stderr
    assert "not both" in cli(*flags, tiny.path).stderr
    assert "Did you mean 'self_belief/tiny'" in cli("benchmark", "--data", "self_belief/tin").stderr


def test_the_list_credits_each_set(cli):
    listed = {block.partition(":")[0]: block for block in cli("data", "list").stdout.split("\n\n")}
    assert list(listed)[:-1] == list(catalogue())
    assert all(
        part in listed["self_belief/dev"] for part in ("1,000 texts", "290.8 MB", "PDDL", "language model")
    )
    assert "two annotators" in listed["humility/published"] and "Nobody" in listed["humility/unlabelled"]
    assert "no labels" in cli("benchmark", "--data", "humility/unlabelled").stderr


@pytest.mark.extra
@pytest.mark.parametrize("name", catalogue())
def test_the_pointers_and_labels_are_those_of_the_research_data(name, data_folder, monkeypatch):
    monkeypatch.setenv("LINGRULES_DATA", str(data_folder))
    assert catalogue()[name].get().is_relative_to(data_folder)


@pytest.mark.extra
@pytest.mark.parametrize("name", [name for name, each in catalogue().items() if not each.source])
def test_real_sources_give_the_labelled_texts(name, data_folder, server, tmp_path):
    """The sample holds the first records of a few sources, in every format."""
    if not (sample := data_folder / "pointers" / "sample").is_dir():
        pytest.skip("needs the sample of source files, in pointers/sample of the research data")
    whole, sources = catalogue()[name], {row["source"]: row for row in read(sample / "sources.csv")}
    table = read(whole.pointers / f"{name}.csv.gz")
    kept = [
        at
        for at, row in enumerate(table)
        if int(row["record"]) < int(sources.get(row["source"], {}).get("records", 0))
    ]
    if not kept:
        pytest.skip("the sample holds none of its texts")
    write(tmp_path / "pointers/sources.csv.gz", list(sources.values()))
    write(tmp_path / f"pointers/{name}.csv.gz", [table[at] for at in kept])
    server.files = {
        path.relative_to(sample).as_posix(): path.read_bytes() for path in sample.rglob("*") if path.is_file()
    }
    made = replace(whole, pointers=tmp_path / "pointers").get()
    expected = read(data_folder / made.relative_to(tmp_path / "cache"))
    assert [[*row.items()] for row in read(made)] == [[*expected[at].items()] for at in kept]
