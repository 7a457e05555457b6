PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.installed
TORCH := $(shell grep '^torch==' requirements.lock)
SHIPPED := kk-light kk-full uz-light uz-full
PAPERS := post-editing lstm bert turkic synthetic hindi

.PHONY: install run test test-slow lint docs quality benchmark models publish demo lock $(PAPERS:%=paper-%)

install: $(READY)

# The default Linux build of torch brings gigabytes of CUDA libraries, so a machine without a GPU takes the CPU build:
# from pip's own sources if they have it, else from PyTorch's.
cpu_torch = if [ "$$(uname)" = Linux ] && ! nvidia-smi >/dev/null 2>&1; then \
	    $(1)/pip install -q --no-deps '$(TORCH)+cpu' 2>/dev/null || \
	    $(1)/pip install -q --no-deps '$(TORCH)+cpu' --index-url https://download.pytorch.org/whl/cpu; \
	fi

$(READY): pyproject.toml requirements.lock
	$(PYTHON) -m venv .venv
	$(call cpu_torch,$(BIN))
	$(BIN)/pip install -qq -r requirements.lock
	$(BIN)/pip install -qq --no-deps --no-build-isolation -e .
	touch $@

run: $(READY)
	@$(BIN)/tuzet edit examples/kk.mt.txt --lang kk --source examples/en.txt --diff
	@$(BIN)/tuzet edit examples/uz.mt.txt --lang uz --source examples/en.txt --diff

test: $(READY)
	$(BIN)/pytest -q -m 'not slow'

test-slow: $(READY)
	$(BIN)/pytest -q -m slow

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: $(READY)
	$(BIN)/mkdocs build

quality: $(READY)
	@$(BIN)/python infer/quality.py

benchmark: $(READY) runs/joey/.installed
	@$(BIN)/python infer/benchmark $(PARTS)

runs/joey/.installed: infer/benchmark/joey.txt
	$(PYTHON) -m venv runs/joey
	$(call cpu_torch,runs/joey/bin)
	runs/joey/bin/pip install -qq '$(TORCH)' -r $<
	runs/joey/bin/pip install -qq --no-deps joeynmt==2.3.0
	touch $@

$(PAPERS:%=paper-%): paper-%: $(READY)
	@$(BIN)/python train/papers/$(subst -,_,$*).py

models: $(READY)
	for name in $(SHIPPED); do \
	    $(BIN)/tuzet train train/recipes/$$name.yaml && $(BIN)/python train/ship.py runs/$$name $$name || exit 1; \
	done

publish: $(READY)
	@test -n "$(OWNER)" || { echo 'usage: make publish OWNER=your-hub-name [PUSH=--public]'; exit 2; }
	for name in $(SHIPPED); do \
	    $(BIN)/tuzet push src/tuzet/models/weights/$$name $(OWNER)/tuzet-$$name $(PUSH) || exit 1; \
	done

demo: $(READY)
	$(BIN)/python demo/app.py

lock: $(READY)
	$(BIN)/pip freeze --exclude-editable | grep -viE '^(nvidia-|cuda-|triton)' | sed 's/+cpu//' > requirements.lock
