"""What goes up for the Space: the demo, and beside it this package, which is on no index."""

import shutil
from pathlib import Path

PACKAGE = Path(__file__).parents[1]
DEMO_FILES = ["*.py", "*.yaml", "page/*.css", "page/*.js", "page/*.html", "README.md", "requirements.txt"]


def stage_space(demo: Path, folder: Path) -> None:
    """A Space installs its requirements before it has its files, so the package is imported from where it lies."""
    for path in (path for pattern in DEMO_FILES for path in demo.glob(pattern) if not path.name.startswith(".")):
        copy = folder / path.relative_to(demo)
        copy.parent.mkdir(exist_ok=True)
        shutil.copyfile(path, copy)
    shutil.copytree(PACKAGE, folder / PACKAGE.name, ignore=shutil.ignore_patterns("__pycache__", ".*"))
