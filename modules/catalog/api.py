from core.crud.lens import Lens, Record
from core.crud.schemas import record_schema
from core.http.access import any_of
from core.http.routes import Routes
from modules.catalog.resources import product_types

routes = Routes("productType")


@routes.get("list", any_of(*product_types.view_keys), gives=list[record_schema(product_types)])  # type: ignore[misc]
def all_types() -> list[Record]:
    """An array, not a page."""
    lens = Lens(product_types)
    return lens.dump(list(lens.rows()))
