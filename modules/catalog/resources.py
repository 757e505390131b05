from core.meta.importing import Import
from core.meta.resource import Resource
from modules.catalog.models import Product, ProductType

products = Resource(
    Product,
    title="产品",
    path="productLibrary",
    keys="productLibrary",
    page="/productLibrary/main",
    columns=["code", "name", "spec", "unit", "type", "update_time"],
    search=["name", "code", "spec", "type"],
    page_size=100,
    form=["name", "code", "spec", "unit", "type"],
    imports=Import(matched_by=["code"], call="import-product"),
    is_extensible=True,
)

product_types = Resource(
    ProductType,
    title="产品类别",
    path="productType",
    keys="product_type",
    has_one_key=True,
    also_viewed_with=products.view_keys,
    replaces=["list"],
    page="/productLibrary/type",
    columns=["name", "create_user", "create_time"],
    search=["name"],
    form=["name"],
    ordering=["id"],
)
