from core.identity.models import Organisation

DEPT = "blade-system/dept"


def department(name, parent_id):
    """A body that is valid for a root too."""
    contact = {"contactPerson": "联系人", "contactTel": "010-12345678"}
    bank = {"legalPerson": "法人", "legalPersonTel": "010-12345678", "openingBank": "银行", "bankAccount": "1"}
    return {"deptName": name, "parentId": parent_id, "deptCategory": 2, **contact, **bank}


def misnumbered():
    """The organisations whose descendants by mptt's numbering are not those by their parent links."""
    parents = dict(Organisation._base_manager.values_list("pk", "parent"))

    def is_under(pk, ancestor):
        return pk is not None and (pk == ancestor or is_under(parents[pk], ancestor))

    return [
        pk
        for pk in parents
        if {row["pk"] for row in Organisation.at_or_below([pk])} != {each for each in parents if is_under(each, pk)}
    ]
