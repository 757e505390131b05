"""The one door. It fixes the clock, authenticates, checks key and api scope, and owns the transaction."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any

import orjson
from django.core.exceptions import BadRequest, RequestDataTooBig, SuspiciousOperation
from django.db import IntegrityError, transaction
from django.db.transaction import TransactionManagementError
from django.http import HttpRequest, HttpResponse, UnreadablePostError
from django.http.multipartparser import MultiPartParserError
from ninja.errors import HttpError, ValidationError

from core.clients import scopes
from core.http import envelope
from core.http.access import Access
from core.http.authentication import authenticate, require_own_page
from core.http.payload import to_refusal
from core.identity import actors, custody, screen_lock, signin
from core.identity.models import Credential
from core.kernel import actor, arrivals, clock
from core.kernel.errors import Conflict, Forbidden, Invalid, Refusal, TooLarge
from core.kernel.statements import known, together
from core.kernel.text import tr
from core.lifecycle import timers
from core.meta import kinds, loans
from core.meta.attachments import KILOBYTE, MEGABYTE
from core.outside import outages

log = logging.getLogger(__name__)

Run = Callable[..., HttpResponse]
# Where the server leaves its stamp. No header can become this key.
ARRIVAL = "xunbi.arrival"
LARGEST_BODY = 16 * MEGABYTE
MULTIPART_OVERHEAD = 64 * KILOBYTE


@dataclass(frozen=True)
class Gateway:
    access: Access
    # False for reads, and for the few writes that must keep something when they refuse.
    atomic: bool
    # Races a deadline: it is stamped on arrival, and whatever closes then waits for it.
    punctual: bool = False
    download: bool = False
    largest_body: int = LARGEST_BODY
    # Takes from the query the members that the body lacks. For the spec's calls that do not say which they use.
    reads_query: bool = False
    # A write that the spec calls with GET, which a link from another site must not set off.
    changes_by_get: bool = False

    def __call__(self, run: Run) -> Run:
        def guarded(request: HttpRequest, **path: Any) -> HttpResponse:
            try:
                self._receive(request)
                timing = arrivals.stamped(request.META.get(ARRIVAL)) if self.punctual else clock.fixed()
                with timing, actor.acting_as(self._admit(request)):
                    return self._transact(run, request, path) if self.atomic else run(request, **path)
            except Exception as fault:
                return answer_for(request, fault)

        return guarded

    def _receive(self, request: HttpRequest) -> None:
        """A request has arrived once its last byte has, and a slow sender must hold no lock."""
        # Django would decode the query in whatever charset the body claims, and some of those yield unstorable text.
        request.encoding = "utf-8"
        length = request.headers.get("Content-Length") or "0"
        if not length.isdecimal() or int(length) > self.largest_body + MULTIPART_OVERHEAD:
            raise TooLarge(tr("提交的内容过大，最大不超过{size}M", size=self.largest_body // MEGABYTE))
        # By route, never by the type that the sender claims. Only uploads are larger, and they open no transaction.
        if self.largest_body <= LARGEST_BODY:
            len(request.body)
        if self.reads_query and request.GET:
            _add_query(request)

    def _admit(self, request: HttpRequest) -> actor.Actor | None:
        if self.access.is_public:
            return None
        credential = authenticate(request, accepts_ticket=self.download)
        if self.changes_by_get:
            request.__dict__["changes_by_get"] = True
            require_own_page(request, credential)
        return self.actor_of(credential, request)

    def actor_of(self, credential: Credential, request: HttpRequest) -> actor.Actor:
        """Refuses unless that sign-in may make this call now."""
        self._check_sign_in(credential, request)
        user = credential.user
        runs_timers = not (self.punctual or self.access.is_part_of_signing_in)
        who, due = together(actors.reading(user), timers.due_in(user.tenant_id) if runs_timers else known([]))
        who = custody.as_held_by(credential, who)
        if not self.access.is_way_out:
            custody.refuse_if_overheard(credential, who)
        if self.access.is_part_of_signing_in:
            return who
        if user.password_expires:
            raise Forbidden(tr("请先修改初始密码"), data={"mustChangePassword": True})
        who = self._with_loan(who, request)
        require_open(who, self.access.keys, request.path)
        timers.run(who.tenant_id, due)
        return who

    def _with_loan(self, who: actor.Actor, request: HttpRequest) -> actor.Actor:
        if self.access.lent is None:
            return who
        model, parameter = self.access.lent
        try:
            pk = kinds.Id(parameter).clean(request.GET.get(parameter)) if parameter else None
        except Invalid:
            return who
        return loans.borrower(who, self.access.keys, model, pk)

    def _check_sign_in(self, credential: Credential, request: HttpRequest) -> None:
        if not self.access.is_way_out:
            signin.admit(credential.user)
        if not self.access.is_open_while_locked:
            screen_lock.refuse_if_locked(credential)
        if self.access.is_in_person and credential.is_delegated:
            raise Forbidden(tr("该操作须由本人登录后进行，应用不能代办"))
        if not self.access.is_part_of_signing_in:
            scopes.require(credential, scopes.READ if request.method == "GET" else scopes.WRITE)

    def _transact(self, run: Run, request: HttpRequest, path: dict[str, Any]) -> HttpResponse:
        with transaction.atomic():
            response = run(request, **path)
            # ninja has already turned any exception into a response.
            if response.status_code >= 400:
                transaction.set_rollback(True)
            elif transaction.get_rollback():
                raise TransactionManagementError("a swallowed error has undone the write that was to be acknowledged")
            return response


def _add_query(request: HttpRequest) -> None:
    if request.content_type == "multipart/form-data":
        form = request.GET.copy()
        for name, values in request.POST.lists():
            form.setlist(name, values)
        request.POST = form  # type: ignore[assignment]
        return
    # A body that is no JSON object is left for the parser to refuse.
    with suppress(orjson.JSONDecodeError):
        if isinstance(sent := orjson.loads(request.body.strip() or b"{}"), dict):
            query = {name: values[0] if len(values) == 1 else values for name, values in request.GET.lists()}
            request._body = orjson.dumps(query | sent)


def require_open(who: actor.Actor, keys: Sequence[str], path: str) -> None:
    """One of the call's keys, if it has any, and no api scope that closes it."""
    if keys:
        who.require(*keys)
    if not is_open(who, keys, path):
        raise Forbidden(tr("抱歉，你没有该接口的权限"))


def is_open(who: actor.Actor, keys: Sequence[str], path: str) -> bool:
    return (not keys or who.holds(*keys)) and not any(_covers(pattern, path) for pattern in who.closed_paths)


def _covers(pattern: str, path: str) -> bool:
    """`/project/*` and `/api/project/*` are the same. `list` and `page` are one call under two names."""
    wanted = pattern.strip().strip("/").removeprefix("api/")
    called = path.removeprefix("/api/")
    stem, _, last = called.rpartition("/")
    names = [f"{stem}/list", f"{stem}/page"] if last in ("list", "page") else [called]
    return any(fnmatchcase(name, wanted) for name in names)


def answer_for(request: HttpRequest, fault: Any) -> HttpResponse:
    match fault:
        case Refusal():
            refusal = fault
        case ValidationError():
            refusal = to_refusal(fault.errors)
        case RequestDataTooBig():
            refusal = TooLarge(tr("提交的内容过大"))
        case HttpError():
            refusal = Invalid(tr("请求内容不是有效的 JSON"))
        case SuspiciousOperation() | BadRequest() | MultiPartParserError() | UnreadablePostError():
            refusal = Invalid(tr("请求格式不正确"))
        case IntegrityError():
            log.warning("%s lost a race on a constraint: %s", request.path, str(fault).partition("\n")[0])
            refusal = Conflict(tr("数据刚被他人修改，请刷新后重试"))
        case _:
            request.__dict__["fault"] = fault
            log.error("%s %s failed", request.method, request.path, exc_info=fault)
            if outage := outages.behind(fault):
                return envelope.failure(503, outage.message)
            return envelope.failure(500, tr("抱歉，服务器出错了"))
    return envelope.refused(refusal)
