from core.meta.importing import Import
from core.meta.resource import Resource, whether
from modules.suppliers import blacklist, services
from modules.suppliers.models import Supplier, not_blacklisted

suppliers = Resource(
    Supplier,
    title="供应商",
    path="supplier",
    keys="supplierLibrary",
    also_viewed_with=["supplierLibrary_blackList"],
    page="/supplierLibrary/main",
    page_overrides="features/suppliers/overrides",
    columns=["number", "name", "credit_code", "categories", "contact_person", "contact_tel"],
    search=["name", "credit_code", "categories"],
    page_size=100,
    form=[
        "name",
        "credit_code",
        "categories",
        "contact_person",
        "contact_tel",
        "legal_person",
        "legal_person_tel",
        "established",
        "registered_capital",
        "tax_percent",
        "taxpayer_number",
        "opening_bank",
        "bank_account",
        "address",
        "post_code",
        "fax",
        "business_scope",
        "business_products",
        "performance",
        "attachments",
    ],
    imports=Import(matched_by=["credit_code"]),
    is_extensible=True,
    ordering=["id"],
    # Unlike `isBlack`, it also serves a role that does not see that column.
    filters={"inLibrary": whether("在库", not_blacklisted)},
    actions=[blacklist.ADD, blacklist.LIFT],
    removable=blacklist.unless_deletable,
    before_save=[services.complete],
)
