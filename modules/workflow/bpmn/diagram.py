"""A diagram that has passed every check that needs no category."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from modules.workflow.bpmn.checking import check_category
from modules.workflow.bpmn.document import load
from modules.workflow.bpmn.fields import Field, Value
from modules.workflow.bpmn.notes import notes_on
from modules.workflow.bpmn.paths import Paths, trace
from modules.workflow.bpmn.process import Kind, read_process
from modules.workflow.bpmn.rejections import check_rejections
from modules.workflow.bpmn.support import refuse_unsupported
from modules.workflow.bpmn.verdicts import read_verdicts


@dataclass(frozen=True)
class Step:
    """A reviewing user task."""

    id: str
    name: str
    slot: int


@dataclass(frozen=True)
class Route:
    steps: list[Step]
    trail: list[str]  # The id of every node and flow passed, from start to end.


@dataclass(frozen=True)
class Diagram:
    key: str
    name: str
    xml: str = field(repr=False)
    steps: list[Step]
    notes: list[str]
    _paths: Paths = field(repr=False, compare=False)

    def check(self, fields: Sequence[Field], slots: int) -> None:
        """Raises Invalid unless a category with these fields and this many slots can run it."""
        check_category(self._paths, fields, slots)

    def route(self, values: Mapping[str, Value]) -> Route:
        """Where a subject goes if everyone agrees, which may be past every step. Raises Conflict."""
        node = self._paths.process.start
        trail = [node.id]
        while node.kind is not Kind.END:
            flow = self._paths.forks[node].choose(values)
            node = flow.target
            trail += filter(None, (flow.id, node.id))
        steps = {step.id: step for step in self.steps}
        return Route([steps[each] for each in trail if each in steps], trail)


def read(content: bytes | str) -> Diagram:
    """Raises Invalid or TooLarge."""
    xml, root = load(content)
    refuse_unsupported(root)
    process = read_process(root)
    read_verdicts(process)
    paths = trace(process)
    check_rejections(paths)
    steps = [Step(task.id, task.name or task.id, slot) for task, slot in paths.slots.items()]
    return Diagram(process.key, process.name, xml, steps, notes_on(paths), paths)
