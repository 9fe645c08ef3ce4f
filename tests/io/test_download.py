"""The downloaders are stand-ins here, so nothing is fetched."""

import importlib
import sys

import pytest

import lingrules
from lingrules.io import download

NAME = "en_core_web_test"
CONDA = f"""#!/bin/sh
while [ "$1" != -p ]; do shift; done
mkdir -p "$2/{NAME}" "$2/{NAME}-3.8.0.dist-info"
echo > "$2/{NAME}/__init__.py"
"""


@pytest.fixture
def site(tmp_path, monkeypatch):
    """An empty site-packages, a spaCy downloader that cannot connect, and no conda."""

    def cannot_connect(name):
        raise OSError("cannot connect")

    (site := tmp_path / "site").mkdir()
    monkeypatch.syspath_prepend(site)
    monkeypatch.delenv("LINGRULES_OFFLINE")
    monkeypatch.setattr(download, "PIPELINES", (NAME,))
    monkeypatch.setattr(download, "_from_spacy", cannot_connect)
    monkeypatch.setattr(download.sysconfig, "get_path", lambda _: str(site))
    monkeypatch.setattr(download.shutil, "which", lambda _: None)
    yield site
    importlib.invalidate_caches()


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")
def test_setup_falls_back_to_conda(site, tmp_path, monkeypatch, cli):
    (conda := tmp_path / "mamba").write_text(CONDA)
    conda.chmod(0o755)
    monkeypatch.setattr(download.shutil, "which", {"mamba": str(conda)}.get)
    result = cli("setup", "--parser", NAME)
    assert f"parser {NAME}: installed" in result.stdout
    assert "Fetching" in result.stderr
    assert (site / NAME / "__init__.py").is_file()


def test_first_need_tries_each_source_and_reports_each_failure(site, cli):
    result = cli("explain", "I am shy.", "--parser", NAME)
    assert result.exit_code == 1
    assert "spacy: cannot connect" in result.stderr
    assert "conda: none of" in result.stderr


def test_offline_forbids_fetching(site, monkeypatch, cli):
    monkeypatch.setenv("LINGRULES_OFFLINE", "1")
    result = cli("explain", "I am shy.", "--parser", NAME)
    assert result.exit_code == 1
    assert "LINGRULES_OFFLINE" in result.stderr
    assert "Fetching" not in result.stderr


def test_the_library_never_fetches(site):
    with pytest.raises(lingrules.LingrulesError, match="Run `lingrules setup --parser"):
        lingrules.label("I am shy.", parser=NAME)


def test_a_package_that_is_no_pipeline():
    with pytest.raises(lingrules.LingrulesError, match="spaCy cannot load 'numpy'"):
        lingrules.label("I am shy.", parser="numpy")
