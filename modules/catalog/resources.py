from collections.abc import Sequence

from django.db.models import Count

from core.identity.resources import users
from core.meta import kinds
from core.meta.importing import Import
from core.meta.resource import Field, Resource
from modules.catalog import buyers
from modules.catalog.headings import HEADINGS
from modules.catalog.models import ErpPerson, MaterialCategory, Product, ProductType


def _product_counts(types: Sequence[ProductType]) -> list[int]:
    counts = dict(Product.objects.filter(type__in=types).order_by().values_list("type").annotate(Count("pk")))
    return [counts.get(each.pk, 0) for each in types]


products = Resource(
    Product,
    title="产品",
    path="productLibrary",
    keys="productLibrary",
    page="/productLibrary/main",
    page_overrides="features/catalog/productOverrides",
    columns=["code", "name", "spec", "unit", "type", "update_time"],
    search=["name", "code", "spec", "type"],
    page_size=100,
    form=["name", "code", "spec", "unit", "type"],
    imports=Import(matched_by=["code"], call="import-product", headings=HEADINGS),
    is_extensible=True,
)

product_types = Resource(
    ProductType,
    title="产品类别",
    path="productType",
    keys="product_type",
    has_one_key=True,
    also_viewed_with=products.view_keys,
    replaces=["list", "remove"],
    page="/productLibrary/type",
    columns=["name", "create_user", "create_time", "count"],
    search=["name"],
    form=["name"],
    computed=[Field("count", kinds.Integer("产品数量"), _product_counts)],
    ordering=["id"],
)

material_categories = Resource(
    MaterialCategory,
    title="物料分类",
    path="materialType/materialtype",
    keys="materialtype",
    page="/productLibrary/materialType",
    parent="parent",
    columns=["name", "code", "sort", "buyers"],
    search=["name", "code"],
    form=["name", "code", "parent", "sort", "buyers"],
    imports=Import(matched_by=["code"]),
    ordering=["sort", "id"],
    before_save=[buyers.check_category],
    before_remove=[buyers.refuse_if_bought],
)

erp_persons = Resource(
    ErpPerson,
    title="ERP 人员",
    path="bladeNccUser/nccuser",
    keys="nccuser",
    # The user's form picks from them.
    also_viewed_with=[users.key("add"), users.key("edit")],
    page="/productLibrary/nccuser",
    columns=["code", "name", "department", "phone", "email", "user"],
    search=["code", "name", "department"],
    form=["code", "name", "department", "phone", "email"],
    imports=Import(matched_by=["code"]),
    ordering=["id"],
    before_remove=[buyers.refuse_if_linked],
)

users.extend(computed=buyers.FIELDS)
