"""What goes up for the Space: the demo, and beside it this package, which is on no index."""

import shutil
from pathlib import Path

PACKAGE = Path(__file__).parents[1]
DEMO_FILES = ["*.py", "*.css", "*.js", "*.html", "*.yaml", "README.md", "requirements.txt"]


def stage_space(demo: Path, folder: Path) -> None:
    """A Space installs its requirements before it has its files, so the package is imported from where it lies."""
    for path in (path for pattern in DEMO_FILES for path in demo.glob(pattern) if not path.name.startswith(".")):
        shutil.copyfile(path, folder / path.name)
    shutil.copytree(PACKAGE, folder / PACKAGE.name, ignore=shutil.ignore_patterns("__pycache__", ".*"))
