"""Whether a diagram suits a category: its fields, their types and its slots."""

from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches

from core.kernel.errors import Invalid
from core.kernel.text import listed, tr
from modules.workflow.bpmn import names, vocabulary
from modules.workflow.bpmn.conditions import (
    EQUALITIES,
    Comparison,
    Mismatch,
    Name,
    as_type,
    comparisons,
    verdict_variables,
)
from modules.workflow.bpmn.document import shorten
from modules.workflow.bpmn.fields import Field, FieldType
from modules.workflow.bpmn.paths import Paths

LIKENESS_OF_A_MISSPELLING = 0.8


def check_category(paths: Paths, fields: Sequence[Field], slots: int) -> None:
    known = {field.name: field for field in fields}
    for fork in paths.running_forks:
        for flow, condition in fork.conditions.items():
            try:
                for variable in verdict_variables(condition):
                    _check_verdict(variable, known)
                for comparison in comparisons(condition):
                    _check_comparison(comparison, known)
            except Invalid as refusal:
                raise Invalid(tr("{flow}的条件有误：{reason}", flow=flow.mention, reason=refusal.message)) from None
    for task, slot in paths.slots.items():
        if slot > slots:
            message = (
                tr("{task}属于第 {slot} 级审批，但此类流程只有 {slots} 级", task=task.mention, slot=slot, slots=slots)
                if task.slot or names.level(task.name)
                else tr(
                    "{task}是第 {slot} 个审批任务，但此类流程只有 {slots} 级。"
                    "请为任务指定审批级别（xunbi:slot）；发起人自己的任务，请把办理人设为 {initiator}",
                    task=task.mention,
                    slot=slot,
                    slots=slots,
                    initiator="${initiator}",
                )
            )
            raise Invalid(message)


def _check_verdict(variable: str, known: Mapping[str, Field]) -> None:
    if variable in known and not vocabulary.names_verdict(variable):
        raise Invalid(tr("字段 {field} 不能决定驳回，只有审核人可以。请让这条分支经过审批任务", field=variable))
    if alike := get_close_matches(variable, known, n=1, cutoff=LIKENESS_OF_A_MISSPELLING):
        raise Invalid(tr("分不清 {variable} 是审批结果还是字段 {field}", variable=shorten(variable), field=alike[0]))


def _check_comparison(comparison: Comparison, known: Mapping[str, Field]) -> None:
    for name in comparison.fields:
        if name not in known:
            raise Invalid(tr("。").join(_about_unknown(name, known)))
    field, other = known[comparison.field], comparison.other
    if isinstance(other, Name):
        is_comparable = field.type is FieldType.NUMBER or comparison.operator in EQUALITIES
        if known[other.text].type is not field.type or not is_comparable:
            raise Invalid(
                tr("{first}和 {second}不能这样比较", first=_mention(field), second=_mention(known[other.text]))
            )
    elif other is not None:
        try:
            as_type(field.type, comparison, other)
        except Mismatch:
            raise Invalid(_about_type(field)) from None


def _about_unknown(name: str, known: Mapping[str, Field]) -> Iterator[str]:
    yield tr("没有字段 {field}", field=shorten(name))
    if vocabulary.names_verdict(name):
        yield tr("如果它是审批结果，同意请写 {agreed}，驳回请写 {rejected}", agreed="${pass}", rejected="${!pass}")
    if known:
        yield tr("可用的字段有：{fields}", fields=listed(map(_mention, known.values())))
    else:
        yield tr("此类流程没有可用于条件的字段")


def _about_type(field: Field) -> str:
    if field.type is FieldType.NUMBER:
        return tr("{field}是数字，只能与数字比较", field=_mention(field))
    if field.type is FieldType.BOOLEAN:
        return tr("{field}只能判断是否等于 true 或 false", field=_mention(field))
    return tr("{field}是文本，只能判断是否等于加引号的文本", field=_mention(field))


def _mention(field: Field) -> str:
    return tr("{name}（{label}）", name=field.name, label=field.label)
