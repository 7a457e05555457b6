"""A contract for import-linter. Its own `acyclic_siblings` overlooks a circle through a package's `__init__`."""

from graphlib import CycleError, TopologicalSorter

from importlinter import Contract, ContractCheck, fields, output
from importlinter.application.contract_utils import AlertLevel, remove_ignored_imports_and_report


class NoCircles(Contract):
    """No module imports itself by way of others, be it inside a function or under `TYPE_CHECKING`."""

    ignored_imports = fields.SetField(subfield=fields.ImportExpressionField(), required=False)

    def check(self, graph, verbose, **_):
        warnings = list(remove_ignored_imports_and_report(graph, self.ignored_imports, AlertLevel.WARN).warnings)
        importers = {module: graph.find_modules_that_directly_import(module) for module in sorted(graph.modules)}
        try:
            TopologicalSorter(importers).prepare()
        except CycleError as error:
            return ContractCheck(kept=False, metadata={"circle": error.args[1]}, warnings=warnings)
        return ContractCheck(kept=True, warnings=warnings)

    def render_broken_contract(self, check):
        output.print_error(" -> ".join(check.metadata["circle"]))
