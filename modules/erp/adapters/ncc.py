"""Yonyou NC Cloud's OpenAPI, as a third-party application with client credentials."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple
from urllib.parse import quote

from core.kernel.text import tr
from core.outside.failures import Rejected, Unconfirmed, Unreachable
from modules.erp.adapters import calling, ncc_crypto
from modules.erp.adapters.base import Adapter
from modules.erp.models import TOKEN, NccSigning

TOKEN_PATH = "/nccloud/opm/accesstoken"
ABOUT_THE_TOKEN = re.compile("token|令牌", re.IGNORECASE)


class Grant(NamedTuple):
    access_token: str
    security_key: str


class NcCloud(Adapter):
    """A token serves one sync or one round of the courier. It is renewed when refused, whatever life it claimed."""

    _grant: Grant | None = None

    def ask(self, path: str, question: Mapping[str, Any]) -> dict[str, Any]:
        return self._call(path, question, {})

    def submit(self, path: str, document: Mapping[str, Any], key: str) -> dict[str, Any]:
        return self._call(path, document, {"busi_id": key, "repeat_check": "Y"})

    def _call(self, path: str, document: Mapping[str, Any], headers: Mapping[str, str]) -> dict[str, Any]:
        body = json.dumps(document, ensure_ascii=False, separators=(",", ":"))
        status, answer = self._post(path, body, headers)
        if _refuses_token(status, answer):
            self._grant = None
            status, answer = self._post(path, body, headers)
        return calling.require_success(status, answer)

    def _post(self, path: str, body: str, more: Mapping[str, str]) -> tuple[int, dict[str, Any] | None]:
        connection = self.connection
        grant = self._grant = self._grant or self._sign_in()
        is_salted, is_old = connection.signing == NccSigning.SALTED, connection.signing == NccSigning.PLAIN
        headers = {
            "content-type": "application/json;charset=utf-8",
            "access_token": grant.access_token,
            "client_id": connection.client_id,
            "signature": ncc_crypto.sign(connection.client_id + body, connection.public_key, is_salted=is_salted),
            "ucg_flag": "y",
            **more,
        }
        try:
            wrapped = ncc_crypto.wrap(body, connection.security, grant.security_key, is_old=is_old)
        except ValueError:
            raise Rejected(tr("ERP 没有给出可用的加密密钥，请检查安全级别")) from None
        status, text = calling.call(connection, "POST", path, headers=headers, body=wrapped)
        # A refusal can come unwrapped at any level.
        if (answer := calling.parse(text)) is None:
            with suppress(ValueError):
                answer = calling.parse(ncc_crypto.unwrap(text, connection.security, grant.security_key, is_old=is_old))
        return status, answer

    def _sign_in(self) -> Grant:
        headers = {"content-type": "application/x-www-form-urlencoded"}
        try:
            status, text = calling.call(
                self.connection, "POST", TOKEN_PATH, headers=headers, query=self._credentials(), body=""
            )
            data = calling.require_success(status, calling.parse(text)).get("data")
        except Unconfirmed as failure:
            # The document itself has not left.
            raise Unreachable(failure.message) from None
        except Rejected as failure:
            raise Rejected(tr("获取访问令牌失败。{reason}", reason=failure.message)) from None
        given = data if isinstance(data, dict) else {}
        grant = Grant(str(given.get("access_token") or ""), str(given.get("security_key") or ""))
        if not re.fullmatch(TOKEN, grant.access_token):
            raise Rejected(tr("ERP 没有给出访问令牌，请检查地址"))
        self.hidden += grant
        return grant

    def _credentials(self) -> dict[str, str]:
        connection = self.connection
        is_new = connection.signing != NccSigning.PLAIN
        encrypted = ncc_crypto.encrypt_secret(self.secret, connection.public_key, is_oaep=is_new)
        signature = ncc_crypto.sign(connection.client_id + self.secret, connection.public_key, is_salted=is_new)
        # Either would do for signing in again.
        self.hidden += [encrypted, quote(encrypted, safe=""), signature]
        query = {
            "grant_type": "client_credentials",
            "client_id": connection.client_id,
            "client_secret": encrypted,
            "biz_center": connection.business_centre,
            "dsname": connection.data_source,
            "usercode": connection.user_code,
            "signature": signature,
        }
        return {name: value for name, value in query.items() if value}


def _refuses_token(status: int, answer: dict[str, Any] | None) -> bool:
    has_failed = status >= 400 or str((answer or {}).get("success")).lower() == "false"
    return status == 401 or (has_failed and bool(ABOUT_THE_TOKEN.search(calling.reason_in(answer))))
