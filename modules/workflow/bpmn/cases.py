"""Every way in which some conditions can come out, found by trying values around those they name."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Context, Decimal
from itertools import pairwise, product
from math import prod

from modules.workflow.bpmn.conditions import Comparison, Condition, Name, compare, comparisons, unquote, walk
from modules.workflow.bpmn.fields import Value

# For one diagram. The cases multiply with each field, so there must be an end to trying them.
MOST_WORK = 200_000
_EXACT = Context(prec=300)


class TooComplex(Exception):
    pass


class Budget:
    def __init__(self) -> None:
        self.left = MOST_WORK

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise TooComplex


@dataclass(frozen=True)
class Case:
    # By identity, since Python holds a comparison with 1 equal to one with true.
    results: dict[int, bool]

    def test(self, comparison: Comparison) -> bool:
        return self.results[id(comparison)]


def cases(conditions: Sequence[Condition], budget: Budget) -> Iterator[Case]:
    """Raises TooComplex, or Mismatch if a field is used as two types."""
    groups: dict[tuple[str, ...], list[Comparison]] = {}
    for condition in conditions:
        for comparison in comparisons(condition):
            groups.setdefault(tuple(sorted(comparison.fields)), []).append(comparison)
    outcomes = [_outcomes(fields, group, budget) for fields, group in groups.items()]
    budget.spend(prod(map(len, outcomes)) * sum(1 for condition in conditions for _ in walk(condition)))
    keys = [id(comparison) for group in groups.values() for comparison in group]
    for combination in product(*outcomes):
        yield Case(dict(zip(keys, (result for outcome in combination for result in outcome), strict=True)))


def _outcomes(fields: tuple[str, ...], group: list[Comparison], budget: Budget) -> set[tuple[bool, ...]]:
    """The different results of the comparisons on one field, or between one pair."""
    samples: list[dict[str, Value]]
    if len(fields) == 2:
        samples = [{fields[0]: 0, fields[1]: other} for other in (-1, 0, 1)]
    else:
        literals = [comparison.other for comparison in group if not isinstance(comparison.other, Name)]
        samples = [{fields[0]: value} for value in _values_around(literals)]
    budget.spend(len(samples) * len(group))
    return {tuple(compare(comparison, sample) for comparison in group) for sample in samples}


def _values_around(literals: list[Value]) -> list[Value]:
    empty: list[Value] = [None] if None in literals else []
    written = [literal for literal in literals if literal is not None]
    meant = [unquote(literal) for literal in written]
    if all(isinstance(value, bool) for value in meant):
        return [True, False, *empty]
    numbers = [value for value in meant if isinstance(value, Decimal)]
    if len(numbers) == len(meant):
        numbers = sorted(set(numbers))
        between = [_EXACT.divide(_EXACT.add(low, high), 2) for low, high in pairwise(numbers)]
        return [Decimal("-Infinity"), *numbers, *between, Decimal("Infinity"), *empty]
    unnamed_text = "\0"
    return [*map(str, written), unnamed_text, *empty]
