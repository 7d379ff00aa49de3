PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: run test lint bench browser

run: $(READY)
	$(BIN)/pegboard

test: $(READY) browser
	$(BIN)/pytest

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(READY) browser
	$(BIN)/python -m tests.benchmarks

browser: $(READY)
	@scripts/get-chromium.sh $(BIN)/playwright

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@
