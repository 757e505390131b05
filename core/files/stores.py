"""Which object store is a tenant's active one, and what may be changed in one that is relied on."""

import re
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

from django.db import transaction

from core.files import places, s3, vault
from core.files.models import ObjectStore, StoreCategory, StoredFile, StoreStatus
from core.kernel import actor
from core.kernel.errors import Conflict, Invalid, NotFound
from core.kernel.locks import lock_name, lock_row
from core.kernel.text import tr
from core.logs import events
from core.meta.resource import Change

SAMPLE = b"Xunbi tries a store before it relies on it."


def active() -> ObjectStore | None:
    with actor.tenant_wide("everyone's uploads go there, though few may see it"):
        return ObjectStore.objects.filter(status=StoreStatus.ACTIVE).first()


def hold_unmoved(store: ObjectStore) -> None:
    """For a file that was sent there a moment ago, while the store could still be repointed or deleted."""
    written_to = s3.location_of(store)
    try:
        is_there = s3.location_of(lock_row(store)) == written_to
    except NotFound:
        is_there = False
    if not is_there:
        raise Conflict(tr("对象存储的配置刚被修改，请重试"))


def try_out(store: ObjectStore, content: bytes) -> None:
    """Call it outside any transaction: the store may be slow to answer."""
    path = f"{store.tenant_id}/trial/{uuid.uuid4().hex}"
    with _step(tr("写入失败")):
        bucket = s3.bucket_of(store)
        digest = vault.put(bucket, path, content)
    try:
        with _step(tr("已写入，但读取失败")):
            vault.get(bucket, path, digest=digest)
    except Conflict:
        places.discard(bucket, path)
        raise
    with _step(tr("已写入并读回，但删除失败")):
        bucket.delete(path)


@contextmanager
def _step(failure: str) -> Iterator[None]:
    try:
        yield
    except places.StoreFailed as fault:
        raise Conflict(tr("{failure}：{cause}", failure=failure, cause=fault.message)) from None


def enable(store: ObjectStore) -> None:
    tried = store.version
    try_out(store, SAMPLE)
    with transaction.atomic():
        lock_name(f"the active object store of {store.tenant_id}")
        if lock_row(store).version != tried:
            raise Conflict(tr("对象存储的配置刚被修改，请重试"))
        if earlier := active():
            _set_status(lock_row(earlier), StoreStatus.IDLE)
        _set_status(store, StoreStatus.ACTIVE)
        events.record("storage.enabled", tr("启用了对象存储“{code}”", code=store.code))


def disable(store: ObjectStore) -> None:
    _set_status(store, StoreStatus.IDLE)
    events.record("storage.disabled", tr("停用了对象存储“{code}”，新文件改存平台自带的存储", code=store.code))


def _set_status(store: ObjectStore, status: StoreStatus) -> None:
    store.status = status
    store.version += 1
    store.save()


def check_address(change: Change[ObjectStore]) -> None:
    store = change.row
    try:
        _ = urlsplit(store.endpoint).port
    except ValueError:
        raise Invalid(tr("资源地址的主机或端口不正确"), field="endpoint") from None
    if store.category == StoreCategory.TENCENT and not (store.app_id or re.search(r"-\d{5,}$", store.bucket)):
        raise Invalid(tr("请输入应用 ID，或在空间名后带上 APPID"), field="appId")


def refuse_repointing(change: Change[ObjectStore]) -> None:
    store, before = change.row, change.before
    if before is None or s3.location_of(before) == s3.location_of(store):
        return
    field = "bucketName" if s3.location_of(before)[0] == s3.location_of(store)[0] else "endpoint"
    if count := _files_in(store):
        message = tr("该存储中已有 {count} 个文件，不能更换资源地址或空间。如需换用别处，请新增一条配置", count=count)
        raise Invalid(message, field=field)
    if store.is_active:
        raise Invalid(tr("该存储正在使用，请先停用再更换资源地址或空间"), field=field)


def refuse_removal(store: ObjectStore) -> None:
    if count := _files_in(store):
        raise Conflict(tr("对象存储“{code}”中还有 {count} 个文件，不能删除", code=store.code, count=count))
    if store.is_active:
        raise Conflict(tr("对象存储“{code}”正在使用，请先停用", code=store.code))


def _files_in(store: ObjectStore) -> int:
    return StoredFile._base_manager.filter(object_store=store).count()
