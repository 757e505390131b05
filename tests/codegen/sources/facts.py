import pytest

from codegen.sources.reading import list_tables
from core.kernel.errors import Invalid


def facts(table):
    """What is known of each column beyond the usual, by its name."""
    return {
        column.name: column.model_dump(exclude_defaults=True, exclude={"name", "declared"}) for column in table.columns
    }


def refusal_of(address):
    with pytest.raises(Invalid) as refusal:
        list_tables(address)
    return refusal.value.message
