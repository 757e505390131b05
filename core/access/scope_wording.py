"""A data scope's columns by their labels, where it stores their names on the wire."""

from collections.abc import Sequence

from core.identity.actors import rule_of
from core.identity.models import DataScope
from core.kernel.text import tr
from core.meta import registry, scoping, tailoring
from core.meta.scoping import ScopeType

Labels = dict[str, str]


def bases(scopes: Sequence[DataScope]) -> list[str]:
    """The column that each goes by, or its condition."""

    def basis(scope: DataScope, labels: Labels) -> str:
        if scope.type in (ScopeType.ALL, ScopeType.CUSTOM):
            return scope.condition if scope.type == ScopeType.CUSTOM else ""
        column = scoping.owner_column(rule_of(scope))
        return tr("记录本身") if column == "id" else labels.get(column, column)

    return list(map(basis, scopes, _labels_for(scopes)))


def field_names(scopes: Sequence[DataScope]) -> list[str]:
    def names(scope: DataScope, labels: Labels) -> str:
        listed = scoping.listed_fields(rule_of(scope))
        return (
            tr("全部字段") if "*" in listed else tr("、").join(dict.fromkeys(labels.get(name, name) for name in listed))
        )

    return list(map(names, scopes, _labels_for(scopes)))


def _labels_for(scopes: Sequence[DataScope]) -> list[Labels]:
    codes = {scope.resource for scope in scopes}
    labels: dict[str, Labels] = {}
    for code, tailored in tailoring.of_each([each for each in registry.resources() if each.code in codes]).items():
        parts = [
            ((f.name, f.wire, f.label_wire or f.wire), f.kind.title) for f in (*tailored.built_in, *tailored.added)
        ]
        labels[code] = {name: label for names, label in parts for name in names}
        labels[code] |= {
            name: tr(each.resource.title) for each in tailored.resource.lines for name in (each.name, each.wire)
        }
    return [labels.get(scope.resource, {}) for scope in scopes]
