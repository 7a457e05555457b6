"""What `--task` can name. To add a task, write a subclass of `base.Task` and give it a line in `TASKS`."""

from importlib import import_module
from typing import TYPE_CHECKING

from tuzet.errors import require, unknown

if TYPE_CHECKING:
    from tuzet.training.tasks.base import Task

# As `module:class`, so that listing the tasks imports none of them.
TASKS = {
    "edit": "tuzet.training.tasks.edit:EditTask",
    "translate": "tuzet.training.tasks.translate:TranslateTask",
    "mlm": "tuzet.training.tasks.mlm:MaskedLanguageTask",
    "estimate": "tuzet.training.tasks.estimate:EstimateTask",
}


def task_class(name: str) -> "type[Task]":
    """The class of the task with this `name`."""
    if name not in TASKS:
        raise unknown("task", name, TASKS)
    require("train", "training or publishing a model")
    module, _, class_name = TASKS[name].partition(":")
    return getattr(import_module(module), class_name)
