PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin

.PHONY: run demo test check format schema bench

run: $(VENV)/.installed
	$(BIN)/tenplus serve $(ARGS)

demo: $(VENV)/.installed
	$(BIN)/tenplus demo $(ARGS)

test: check
	$(BIN)/python -m tests.support.chromium
	$(BIN)/python -m tests.support.nginx
	$(BIN)/pytest --numprocesses 2 $(ARGS)
	$(BIN)/python -m tests.support.postgres $(BIN)/pytest --numprocesses 2 -m "not packaging and not once" $(ARGS)

check: $(VENV)/.installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m django makemigrations --check --dry-run --settings tests.settings

format: $(VENV)/.installed-dev
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format

schema: $(VENV)/.installed-dev
	$(BIN)/python -m tests.api.record
	$(BIN)/python -m django spectacular --validate --fail-on-warn --file docs/openapi.yaml --settings tests.settings

bench: $(VENV)/.installed-dev
	$(BIN)/python -m bench $(ARGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Tenplus needs Python 3.11 or later.")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	touch $@

$(VENV)/.installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@ $(VENV)/.installed
