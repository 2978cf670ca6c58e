PYTHON ?= python3
HOST ?= 127.0.0.1
PORT ?= 8000
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
BASELINE := tests/bench/boardgame
CATALOGS := $(wildcard locale/*/LC_MESSAGES/*.po)

# The tests start a hundred processes, and each would compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-server test-browser test-postgres lint lint-types lint-python lint-scripts bench soak

run: .venv/installed
	@exec $(BIN)/ludo serve --host $(HOST) --port $(PORT)

# Two at a time, so that one works while the other waits for a timer. The longest comes first.
test: .venv/installed-dev
	@$(MAKE) --no-print-directory --keep-going --jobs 2 test-browser test-server test-postgres

test-server: .venv/installed-dev
	$(BIN)/pytest -n 2 --dist loadfile --ignore tests/browser

test-postgres: .venv/installed-dev
	$(BIN)/pytest -n 2 --dist loadfile --ignore tests/browser --postgres

# Playwright's event loop can't share a process with the async tests.
test-browser: .venv/installed-dev
	$(BIN)/pytest -n 2 --dist loadfile tests/browser

lint:
	@$(MAKE) --no-print-directory --jobs 2 lint-types lint-scripts lint-python

lint-types: .venv/installed-dev
	$(BIN)/mypy

lint-python: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports --no-cache
	$(BIN)/python manage.py makemigrations --check --dry-run --settings tests.settings
	$(BIN)/python manage.py catalogs --check --settings tests.settings

lint-scripts: node_modules/.package-lock.json
	npx biome ci --error-on-warnings
	npx tsc -p .
	npx tsc -p tsconfig.worker.json
	npx eslint static/js
	npx stylelint 'static/css/**/*.css'

# Needs Node, PostgreSQL and Redis. For one part: make bench BENCH="--only speed"
bench: .venv/installed-dev $(BASELINE)/node_modules/.package-lock.json
	$(BIN)/python -m tests.bench $(BENCH)

# Needs PostgreSQL and Redis. For other faults: make soak SOAK="--seed 2"
soak: .venv/installed-dev
	$(BIN)/python -m tests.soak $(SOAK)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Ludo needs Python 3.11 or newer: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/installed: pyproject.toml $(CATALOGS) | $(BIN)/python
	@echo "Installing into .venv; the first time takes a minute."
	@$(INSTALL) --editable .
	@touch $@

.venv/installed-dev: pyproject.toml $(CATALOGS) | $(BIN)/python
	$(INSTALL) --editable '.[dev]'
	@touch $@ .venv/installed

node_modules/.package-lock.json: package-lock.json
	npm ci

$(BASELINE)/node_modules/.package-lock.json: $(BASELINE)/package-lock.json
	cd $(BASELINE) && npm ci --ignore-scripts
