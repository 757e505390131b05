"""Argon2id within a server's memory. Django's takes 100 MiB a password, in as many threads as there are sign-ins."""

import threading

from django.contrib.auth.hashers import Argon2PasswordHasher

AT_ONCE = 2
_turn = threading.BoundedSemaphore(AT_ONCE)


class Hasher(Argon2PasswordHasher):
    """A stored hash names its own costs, and is checked by those."""

    # In KiB. OWASP's least is 19 MiB with two passes.
    memory_cost = 24 * 1024
    time_cost = 5
    parallelism = 1

    def must_update(self, encoded: str) -> bool:
        """Django would save a new hash unasked and unlocked, and a new hash means a new password to social links."""
        return False

    def encode(self, password: str, salt: str) -> str:
        with _turn:
            return super().encode(password, salt)

    def verify(self, password: str, encoded: str) -> bool:
        with _turn:
            return super().verify(password, encoded)
