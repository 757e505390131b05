import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.contrib.auth.hashers import Argon2PasswordHasher

from core.identity.hashing import AT_ONCE, Hasher


@pytest.mark.parametrize("work", ["encode", "verify"])
def test_only_a_few_passwords_are_in_memory_at_once(monkeypatch, work):
    entered, may_leave = threading.Semaphore(0), threading.Event()
    monkeypatch.setattr(Argon2PasswordHasher, work, lambda *_: entered.release() or may_leave.wait(30))
    with ThreadPoolExecutor(AT_ONCE + 1) as pool:
        done = [pool.submit(getattr(Hasher(), work), "password", "other") for _ in range(AT_ONCE + 1)]
        inside = [*(entered.acquire(timeout=30) for _ in range(AT_ONCE)), entered.acquire(timeout=0.05)]
        may_leave.set()
    assert inside == [True] * AT_ONCE + [False]
    assert all(each.result() for each in done)
