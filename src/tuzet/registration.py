"""Makes `import tuzet` enough for `transformers.pipeline("post-editing")`, without importing transformers.

Importing transformers takes seconds, so the pipeline is registered only once the program itself imports its pipelines.
"""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

_PIPELINES, _OURS = "transformers.pipelines", "tuzet.pipeline"


def register_pipeline() -> None:
    """Now, if transformers' pipelines have been imported, and otherwise when they are."""
    if _PIPELINES in sys.modules:
        import_module(_OURS)
    else:
        sys.meta_path.insert(0, _Finder())


class _Finder:
    def find_spec(self, name: str, path: Any, target: ModuleType | None = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name == _PIPELINES else None
        if spec is None or type(spec.loader) is not SourceFileLoader:
            return None
        spec.loader = _ThenOurs(name, spec.loader.path)
        return spec


class _ThenOurs(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        import_module(_OURS)
