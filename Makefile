PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin

.PHONY: run test test-slow lint lint-js bench messages lock

run: $(VENV)/runtime.stamp
	$(BIN)/rankroll --or-demo

test: $(VENV)/dev.stamp
	$(BIN)/pytest -n auto --dist worksteal -m "not slow"

test-slow: $(VENV)/dev.stamp
	$(BIN)/pytest -n auto --dist worksteal -m slow

lint: $(VENV)/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Needs Node.js.
lint-js: node_modules/.package-lock.json
	node_modules/.bin/eslint --max-warnings 0 sandbox/page/static webapp/static
	node_modules/.bin/tsc
	node_modules/.bin/tsc -p webapp

bench: $(VENV)/dev.stamp
	$(BIN)/pip install -q -r benchmarks/requirements.txt
	$(BIN)/python -m benchmarks
	$(BIN)/python -m benchmarks.reading
	$(BIN)/python -m benchmarks.app
	$(BIN)/python -m benchmarks.fight

# Brings the catalogues in step with the source.
messages: $(VENV)/dev.stamp
	$(BIN)/python -m locales.update

# Needs uv.
lock:
	uv pip compile -q --universal --python-version 3.11 --no-header pyproject.toml -o requirements.txt
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate --extra dev \
		-c requirements.txt pyproject.toml -o requirements-dev.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "rankroll needs Python 3.11 or newer: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/runtime.stamp: pyproject.toml requirements.txt | $(BIN)/pip
	$(BIN)/pip install -q -r requirements.txt -e .
	touch $@

$(VENV)/dev.stamp: requirements-dev.txt $(VENV)/runtime.stamp
	$(BIN)/pip install -q -r requirements-dev.txt
	touch $@

node_modules/.package-lock.json: package.json package-lock.json
	npm ci --no-audit --no-fund
