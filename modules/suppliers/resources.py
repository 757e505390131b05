from core.meta.importing import Import
from core.meta.resource import Resource
from modules.suppliers import services
from modules.suppliers.models import Supplier

suppliers = Resource(
    Supplier,
    title="供应商",
    path="supplier",
    keys="supplierLibrary",
    page="/supplierLibrary/main",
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
    before_save=[services.complete],
)
