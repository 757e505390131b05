"""`manage.py demo` behind the fence. It undoes a request that asks for that with the header X-Undo."""

import multiprocessing
import os
import sys

from tests.fuzzing.api.fence import raise_fence


def undo_on_request():
    from django.core.handlers.base import BaseHandler
    from django.db import connection, transaction

    respond = BaseHandler._get_response

    def undoing(self, request):
        if "X-Undo" not in request.headers:
            return respond(self, request)
        with transaction.atomic():
            response = respond(self, request)
            if response.status_code < 400:
                connection.check_constraints()  # As the commit would.
            transaction.set_rollback(True)
        return response

    BaseHandler._get_response = undoing


if __name__ == "__main__":
    port = int(sys.argv[sys.argv.index("--port") + 1])
    raise_fence(setattr, [port])
    # Started any other way, the serving process would be outside the fence.
    multiprocessing.set_start_method("fork")
    os.environ["XUNBI_DATASOURCE_HOSTS"] = os.path.join(os.environ["XUNBI_DATA"], "sources")
    os.environ["XUNBI_SMS_RELAY"] = f"http://127.0.0.1:{port}"

    from core.identity.hashing import Hasher
    from core.site import cli

    Hasher.time_cost, Hasher.memory_cost = 1, 8
    undo_on_request()
    cli.main()
