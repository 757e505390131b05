from core.fields import selectors, services
from core.kernel.text import tr
from core.meta import kinds
from core.meta.models import AddedField
from core.meta.resource import Action, Resource, Verb, derived

KEY = "field_setting"
SWITCHES = ["is_required", "is_listed", "is_searched", "supplier_sees"]

added_fields = Resource(
    AddedField,
    title="自定义字段",
    path="field-setting",
    keys=KEY,
    has_one_key=True,
    # Never removed: a retired field keeps its data.
    verbs=[Verb.READ, Verb.WRITE],
    columns=["label", "type", *SWITCHES, "field", "is_retired"],
    form=["resource", "label", "type", "dictionary", "max_length", "is_multiline", "places", "hint", "sort", *SWITCHES],
    ordering=["is_retired", "sort", "id"],
    page_size=100,
    computed=[derived("holds_data", kinds.Boolean("已有数据"), selectors.holds_data, detail_only=True)],
    actions=[
        Action(
            "retire",
            "停用",
            keys=[KEY],
            guard=lambda row: tr("该字段已经停用") if row.is_retired else None,
            run=services.retire,
            confirm="停用后该字段不再显示，已填的数据会保留，可以随时恢复。确定停用吗?",
        ),
        Action(
            "restore",
            "恢复",
            keys=[KEY],
            guard=lambda row: None if row.is_retired else tr("该字段没有停用"),
            run=services.restore,
        ),
    ],
    before_save=[services.check_added],
    after_save=[services.name_added],
)
