from itertools import count

SUBMIT = "field-setting/submit"
_serial = count(1)


def try_add(admin, of_type="text", resource="product", **options):
    dictionary = {"dictionary": "supplier_classification"} if of_type.startswith("dict") else {}
    body = {"resource": resource, "label": f"字段{next(_serial)}", "type": of_type, **dictionary, **options}
    return admin.try_post(SUBMIT, body)


def add(admin, *arguments, **options):
    """The definition. Its `field` is the wire."""
    return try_add(admin, *arguments, **options).data


def try_change(admin, definition, **changes):
    return admin.try_post(SUBMIT, {"id": definition["id"], **changes})


def try_product(admin, values):
    serial = next(_serial)
    kind = admin.post("productType/submit", {"name": f"类别{serial}"})
    body = {"name": "螺栓", "code": f"P{serial}", "spec": "M8", "unit": "件", "type": kind["id"], **values}
    return admin.try_post("productLibrary/submit", body)


def product(admin, values):
    return try_product(admin, values).data


def try_update(admin, saved, values):
    return admin.try_post("productLibrary/submit", {"id": saved["id"], **values})
