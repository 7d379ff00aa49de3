PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 2 --dist worksteal -ra

# Tests start dozens of Pythons, and each would compile the package again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test quick lint bench site pictures contact-sheets words browser

run: $(READY)
	$(BIN)/pegboard

test: $(READY) browser
	$(PYTEST)

quick: $(READY)
	PEGBOARD_QUICK=1 $(PYTEST) --ignore tests/browser -m "not browser"

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(READY) browser
	$(BIN)/python -m tests.benchmarks

site: $(READY)
	$(BIN)/pegboard build

pictures: $(READY) browser
	$(BIN)/python -m scripts.pictures

contact-sheets: $(READY) browser
	$(BIN)/python -m scripts.contact_sheets

words: $(READY)
	$(BIN)/python -m scripts.words

browser: $(READY)
	@scripts/get-browsers.sh .venv

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@
