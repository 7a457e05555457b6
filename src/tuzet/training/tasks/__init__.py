"""What `--task` can name: a key of `TASKS`, or any subclass of `base.Task` as `module:Class`."""

import sys
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from tuzet.errors import InputError, failing_as, require, unknown

if TYPE_CHECKING:
    from tuzet.training.tasks.base import Task

# As `module:class`, so that listing the tasks imports none of them.
TASKS = {
    "edit": "tuzet.training.tasks.edit:EditTask",
    "llm": "tuzet.training.tasks.llm:LlmTask",
    "translate": "tuzet.training.tasks.translate:TranslateTask",
    "mlm": "tuzet.training.tasks.mlm:MaskedLanguageTask",
    "estimate": "tuzet.training.tasks.estimate:EstimateTask",
}


def task_class(name: str) -> "type[Task]":
    """The class of the task with this `name`. A user's own module is installed, or in the working directory."""
    if name not in TASKS and ":" not in name:
        raise unknown("task", name, [*TASKS, "module:Class"])
    require("train", "training")
    module, _, class_name = TASKS.get(name, name).partition(":")
    if name not in TASKS and str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    with failing_as(f"the task {name} cannot be imported"):
        found = getattr(import_module(module), class_name)
    if not (isinstance(found, type) and issubclass(found, import_module(f"{__name__}.base").Task)):
        raise InputError(f"{name} is not a subclass of {__name__}.base.Task")
    if lacking := vars(found)["__abstractmethods__"]:
        raise InputError(f"the task {name} lacks {', '.join(sorted(lacking))}")
    return found
