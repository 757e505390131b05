"""The import-linter contract for the modules, whose layers pyproject.toml lists."""

from typing import Any

from grimp import ImportGraph
from importlinter import ContractCheck
from importlinter.contracts.layers import Layer, LayersContract, ModuleTail


class ModuleLayers(LayersContract):
    """Puts unlisted modules, which `codegen` makes, on top: the plain contract would let anyone import them."""

    def check(self, graph: ImportGraph, verbose: bool, **kwargs: Any) -> ContractCheck:
        layers: list[Layer] = self.layers  # type: ignore[assignment]
        listed = {tail.name for layer in layers for tail in layer.module_tails}
        unlisted = {module.removeprefix("modules.") for module in graph.find_children("modules")} - listed
        if unlisted:
            layers.insert(0, Layer({ModuleTail(name) for name in unlisted}, is_independent=False))
        return super().check(graph, verbose, **kwargs)
