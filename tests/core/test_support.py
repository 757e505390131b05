"""The tests' own tools, where a fault would let other tests pass unseen."""

import pytest

from core.identity.models import Role, User
from tests.support.database import nothing_written
from tests.support.world import holder_of

WRITES = {
    "insert": lambda: holder_of(),
    "text": lambda: Role._base_manager.filter(alias="supplier").update(name="改名"),
    "json": lambda: User._base_manager.filter(account="buyer").update(extra={"a": 1}),
    "link": lambda: User.roles.through.objects.filter(user__account="buyer").delete(),
}


@pytest.mark.parametrize("write", WRITES)
def test_any_write_is_noticed(world, write):
    with pytest.raises(AssertionError, match="identity_"), nothing_written():
        WRITES[write]()
