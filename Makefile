# Each target sets up what it needs in .venv.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet
SETUP_FLAGS ?=

.PHONY: demo test test-extras test-all lint docs bench models parser

demo: .venv/core parser
	$(BIN)/lingrules label lingrules/examples/demo.csv --table
	$(BIN)/lingrules label lingrules/examples/demo.csv --task humility --table
	$(BIN)/lingrules explain "I'm not a patient person."

test: .venv/dev parser
	$(BIN)/pytest -n auto --dist loadfile

test-extras: .venv/extras parser
	$(BIN)/pytest -n auto --dist loadfile -m extra

test-all: test test-extras

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

docs: .venv/docs
	$(BIN)/sphinx-build --quiet --fail-on-warning --fresh-env --doctree-dir build/doctrees docs site

bench: .venv/extras parser
	for name in speed results pictures; do $(BIN)/python -m benchmarks $$name || exit; done

# MODELS may name some, as in: make models MODELS=humility-linear
models: .venv/extras parser
	$(BIN)/python -m training $(MODELS)

parser: .venv/core
	@$(BIN)/lingrules setup $(SETUP_FLAGS)

.venv/core: setup.cfg
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(PIP) -e .
	touch $@

.venv/dev .venv/docs: .venv/%: .venv/core
	$(PIP) -e ".[$*]"
	touch $@

# torch goes first, in the release that the tests were run with.
.venv/extras: .venv/dev .venv/docs
	$(PIP) torch==2.13.0
	$(PIP) -e ".[all,spacy-transformers]" -r tests/requirements.txt
	touch $@
