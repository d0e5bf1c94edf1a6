# `make` builds both games into output/. `make test` runs every check.
PYTHON ?= python3
BIN := .venv/bin
INSTALL_STAMP := .venv/.installed
PYTHON_HINT := glitchpress needs Python 3.15 or newer. Get it from python.org or with \
	uv python install 3.15, then run: make PYTHON=python3.15

.PHONY: all setup pango test verapdf docs bench pins clean

all: setup
	$(BIN)/glitchpress build

setup: $(INSTALL_STAMP) pango

$(INSTALL_STAMP): requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 15) and "$(PYTHON_HINT)")'
	$(PYTHON) -m venv --clear .venv
	$(BIN)/python -m pip install --quiet --only-binary :all: --requirement requirements.txt
	$(BIN)/python -m pip install --quiet --no-deps --no-build-isolation --editable .
	touch $@

pango: $(INSTALL_STAMP)
	@$(BIN)/python -c 'import weasyprint' >/dev/null 2>&1 || sh .dev/install-pango

test: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest --numprocesses auto --dist loadfile

# Needs verapdf on the PATH, or micromamba to fetch it.
verapdf: setup
	command -v verapdf || test -x .tools/verapdf/bin/verapdf || micromamba create --yes --quiet --prefix "$(CURDIR)/.tools/verapdf" --channel conda-forge verapdf
	for size in a5 6x9 a4 letter; do $(BIN)/glitchpress book --size $$size --output output/ua/$$size.pdf || exit 1; done
	for theme in content/themes/*/; do theme=$$(basename $$theme); $(BIN)/glitchpress book .dev/sample/salt-road.md --theme $$theme --output output/ua/$$theme.pdf || exit 1; done
	PATH="$$PATH:$(CURDIR)/.tools/verapdf/bin" verapdf --flavour ua1 --format text --verbose output/ua/*.pdf

docs: setup
	$(BIN)/python .dev/art/render.py
	$(BIN)/python .dev/command_reference.py
	$(BIN)/python .dev/readme_images.py

bench: setup
	$(BIN)/python -m pip install --quiet --requirement tests/benchmarks/requirements.txt
	$(BIN)/python tests/benchmarks/run.py $(if $(MANUSCRIPT),--manuscript "$(MANUSCRIPT)")

pins:
	$(PYTHON) -m venv --clear .tools/pins
	.tools/pins/bin/python -m pip install --quiet --editable '.[dev]'
	.tools/pins/bin/python -m pip freeze --exclude-editable > requirements.txt

clean:
	rm -rf .venv .tools .mypy_cache .ruff_cache .pytest_cache .import_linter_cache
