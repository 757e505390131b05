from core.meta.importing import Import
from core.meta.resource import Action, Lines, Resource, Verb
from core.outside import activation
from modules.erp import connections, tasks
from modules.erp.models import ErpConnection, ErpFinding, ErpOrganisation, ErpSupplier, ErpSync
from modules.erp.sync.job import SYNC_KEY
from modules.orders import outbox

COUNTS = ["added", "changed", "unchanged", "conflicts", "faults"]

# It calls the ERP, which must not happen in a transaction, so its route is in api.py.
TRY: Action[ErpConnection] = Action("test", "测试连接", keys=["erpconnection_test"])

erp_connections = Resource(
    ErpConnection,
    title="ERP 连接",
    path="erp/connection",
    keys="erpconnection",
    page="/erp/connection",
    page_overrides="features/erp/connectionOverrides",
    columns=["name", "protocol", "address", "status", "remark"],
    search=["name", "protocol"],
    form=[
        "name",
        "protocol",
        "address",
        "client_id",
        "secret",
        "business_centre",
        "public_key",
        "data_source",
        "user_code",
        "signing",
        "security",
        "supplier_fallback",
        "default_organisation",
        "remark",
    ],
    actions=[
        *activation.actions(
            "erpconnection_enable",
            on_enabling="启用后将从这个 ERP 同步请购单，并向它推送订单，是否继续？",
            on_disabling="停用后不能同步请购单，新订单也不再推送，是否继续？",
        ),
        TRY,
    ],
    removable=activation.unless_in_use,
    before_save=[connections.check],
)

erp_organisations = Resource(
    ErpOrganisation,
    title="ERP 组织对照",
    path="erp/organisation",
    keys="erporganisation",
    page="/erp/organisation",
    columns=["code", "organisation", "update_time"],
    search=["code"],
    form=["code", "organisation"],
)

erp_suppliers = Resource(
    ErpSupplier,
    title="ERP 供应商对照",
    path="erp/supplier",
    keys="erpsupplier",
    page="/erp/supplier",
    columns=["code", "supplier", "update_time"],
    search=["code", "supplier"],
    form=["code", "supplier"],
    imports=Import(matched_by=["code"]),
)

erp_findings = Resource(
    ErpFinding,
    title="同步发现的问题",
    also_viewed_with=["erpsync_view", SYNC_KEY],
    columns=["kind", "subject", "message"],
    ordering=["kind", "id"],
)

erp_syncs = Resource(
    ErpSync,
    title="ERP 同步记录",
    path="erp/sync",
    keys="erpsync",
    also_viewed_with=[SYNC_KEY],
    page="/erp/sync",
    page_overrides="features/erp/syncOverrides",
    verbs=[Verb.READ],
    columns=["start_time", "user", "start_date", "end_date", "state", *COUNTS],
    search=["state", "start_time"],
    lines=[Lines("findings", erp_findings, link="sync", wire="findings")],
)

outbox.drained_by(
    outbox.Carrier(
        is_open=lambda tenant_id: ErpConnection.active(tenant_id) is not None, wake=lambda: tasks.send_dispatches()
    )
)
