from django.http import HttpRequest
from ninja import Query

from core.crud import writes
from core.http.access import any_of
from core.http.payload import ById
from core.http.routes import Routes
from core.jobs import selectors as jobs
from core.jobs.selectors import JobStatus
from core.kernel.locks import lock_row
from modules.erp import connections
from modules.erp.resources import TRY, erp_connections, erp_syncs
from modules.erp.schemas import ErpMapping, ErpMappingChange, ErpReadiness, ErpSyncQuery, ErpTrialStep
from modules.erp.sync import job

routes = Routes("", tag="erp")


@routes.get(
    "requisitionPurchase/nccSyncRequisitionPurchaseByPkOrg", any_of(job.SYNC_KEY), atomic=True, changes_by_get=True
)
def sync(request: HttpRequest, query: Query[ErpSyncQuery]) -> JobStatus:
    """Starts a job. Its result, also when it fails, has the `id` that `erp/sync/detail` takes."""
    return jobs.status(job.start(request, query))


@routes.get(f"{erp_syncs.path}/readiness", any_of(job.SYNC_KEY))
def readiness() -> ErpReadiness:
    """The connection in use, and the codes that `pkOrg` is known to take."""
    return job.readiness()


@routes.post(f"{erp_connections.path}/test", any_of(*TRY.keys), atomic=False)
def try_out(query: Query[ById]) -> list[ErpTrialStep]:
    """Reads one page of each list, whether or not the connection is in use."""
    return connections.try_out(erp_connections.get(query.id))


@routes.get(f"{erp_connections.path}/mapping", any_of(*erp_connections.view_keys))
def mapping(query: Query[ById]) -> ErpMapping:
    return connections.describe_mapping(erp_connections.get(query.id))


@routes.post(f"{erp_connections.path}/saveMapping", any_of(*erp_connections.edit.keys))
def save_mapping(body: ErpMappingChange) -> ErpMapping:
    """`settings` holds values by `key`. One that is left out returns to its default."""
    connection = lock_row(erp_connections.get(body.id))
    writes.refuse_if_stale(erp_connections, connection, body.version)
    connections.save_mapping(connection, body.settings)
    return connections.describe_mapping(connection)
