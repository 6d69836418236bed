PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
PYTEST = $(BIN)/pytest --numprocesses 2 --dist worksteal $(ARGS)
ON_POSTGRES := $(BIN)/python -m tests.support.postgres
REPEATED := database and not slow

.PHONY: run demo test test-all check format schema bench

run: $(VENV)/.installed
	$(BIN)/tenplus serve $(ARGS)

demo: $(VENV)/.installed
	$(BIN)/tenplus demo $(ARGS)

test: check
	$(BIN)/python -m tests.support.chromium
	$(PYTEST) -m "not slow"
	$(ON_POSTGRES) $(PYTEST) -m "$(REPEATED)"

# Adds whatever `test` left out on each database.
test-all: test
	$(BIN)/python -m tests.support.nginx
	$(PYTEST) -m "slow"
	$(ON_POSTGRES) $(PYTEST) -m "not once and not ($(REPEATED))"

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

# Pip arrives last, so an environment without it was left half made.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Tenplus needs Python 3.11 or later.")'
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || { echo "This Python can't make a virtual environment. On Debian or Ubuntu, install python3-venv." >&2; exit 1; }
	$(PYTHON) -m venv --clear $(VENV)

$(VENV)/.installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	touch $@

$(VENV)/.installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@ $(VENV)/.installed
