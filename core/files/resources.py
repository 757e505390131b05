from collections.abc import Sequence

from django.db.models import Count

from core.files import stores
from core.files.models import ObjectStore, StoredFile
from core.kernel import actor
from core.kernel.text import tr
from core.meta import kinds
from core.meta.resource import Action, Field, Resource


def _file_counts(rows: Sequence[ObjectStore]) -> list[int]:
    held = StoredFile._base_manager.filter(object_store__in=rows)
    counts = dict(held.values_list("object_store").annotate(Count("pk")))
    return [counts.get(row.pk, 0) for row in rows]


# These two call the store, which must not happen in a transaction, so their routes are in api.py.
ENABLE: Action[ObjectStore] = Action(
    "enable", "启用", keys=["oss_enable"], guard=lambda store: tr("该配置已启用") if store.is_active else None
)
DEBUG: Action[ObjectStore] = Action(
    "debug",
    "调试",
    keys=["oss_view"],
    guard=lambda store: None if actor.current().is_admin else tr("只有管理员可以调试"),
)
DISABLE: Action[ObjectStore] = Action(
    "disable",
    "停用",
    keys=["oss_enable"],
    guard=lambda store: None if store.is_active else tr("该配置未启用"),
    run=stores.disable,
    confirm="停用后新文件将存到平台自带的存储，已有文件不受影响，是否继续？",
)

object_stores = Resource(
    ObjectStore,
    title="对象存储",
    path="blade-resource/oss",
    keys="oss",
    page="/resource/oss",
    page_overrides="features/storage/overrides",
    columns=["category", "code", "endpoint", "bucket", "file_count", "status"],
    search=["category", "code", "bucket"],
    form=["category", "code", "endpoint", "bucket", "access_key", "secret_key", "app_id", "region", "remark"],
    computed=[Field("file_count", kinds.Integer("文件数"), _file_counts)],
    # A key is named after the last action that has it.
    actions=[DISABLE, ENABLE, DEBUG],
    before_save=[stores.check_address, stores.refuse_repointing],
    before_remove=[stores.refuse_removal],
)
