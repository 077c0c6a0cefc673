PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test test-rest lint

demo: .venv/base  ## Grade a sample class
	$(BIN)/grader demo

test: .venv/dev  ## The plain tests
	$(BIN)/pytest -n auto --dist worksteal -m "not (slow or docker or postgres or browser or torch)"

test-rest: .venv/torch  ## The slow tests, and those that need Docker, PostgreSQL, Chromium or PyTorch
	$(BIN)/pytest -n auto --dist worksteal --durations 15 -m "slow or docker or postgres or browser or torch"

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	for folder in $$(ls exercises/*/*.py | grep -v /starter.py | xargs -n 1 dirname | uniq); do \
		$(BIN)/mypy --no-error-summary $$folder || exit 1; done
	$(BIN)/lint-imports

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/base: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@ .venv/base

.venv/torch: .venv/dev
	$(BIN)/python -m pip install --quiet torch==2.13.0
	touch $@
