"""Valid rows and forms for any resource, derived from the kinds of its fields."""

from contextlib import suppress
from decimal import Decimal
from itertools import count
from uuid import UUID

import pytest
from model_bakery import baker

from core.dictionaries.models import BusinessEntry
from core.dictionaries.selectors import open_values
from core.documents.outline import to_docx
from core.kernel.actor import as_system
from core.kernel.errors import Invalid
from core.meta import kinds, registry
from core.meta.attachments import WORD, Files
from core.meta.base import Entity
from core.meta.fields import kind_of
from core.meta.resource import Verb
from tests.contract.areas import ADOPTED, BESIDE_THE_FORM, HINTS, REFERRED, UNSTAMPED
from tests.support.calendar import DAY, START, wire
from tests.support.caller import JPEG, md5
from tests.support.world import HOME, holder_of, role

STAMPS = {column.name for column in Entity._meta.fields}
EVERY = [
    each for each in registry.resources() if each.code in ADOPTED or not (each.is_generated or each.code in UNSTAMPED)
]
ROUTED = [resource for resource in EVERY if resource.path]
WRITABLE = [resource for resource in ROUTED if Verb.WRITE in resource.verbs]
REMOVABLE = [resource for resource in ROUTED if Verb.REMOVE in resource.verbs]
_serial = count(1)


def over(resources):
    return pytest.mark.parametrize("resource", resources, ids=lambda resource: resource.code)


def over_form_fields(*of_kinds):
    pairs = [(each, each.fields[name]) for each in WRITABLE for name in each.form]
    wanted = [pytest.param(r, f, id=f"{r.code}.{f.wire}") for r, f in pairs if isinstance(f.kind, of_kinds)]
    return pytest.mark.parametrize(("resource", "field"), wanted)


def has_tenant(model):
    return hasattr(model, "tenant")


def hints_for(model):
    return {name: hint() if callable(hint) else hint for name, hint in HINTS.get(model.__name__, {}).items()}


def make(model, tenant=HOME, making=(), **given):
    """A stored row with every described field filled, references included, so that joins have work to do."""
    values = {**hints_for(model), **given}
    with as_system(tenant):
        for column in (*model._meta.fields, *model._meta.many_to_many):
            kind = kind_of(column)
            if column.name in values or column.name in STAMPS or column.name == "tenant" or column.primary_key:
                continue
            if column.many_to_many and kind:
                values[column.name] = [make(column.related_model, tenant)]
            elif column.is_relation and column.related_model not in (model, *making) and (kind or _is_needed(column)):
                values[column.name] = make(column.related_model, tenant, (model, *making), **_fit(model, column.name))
            elif kind and not column.is_relation and not isinstance(kind, Files):
                values[column.name] = _plain(kind)
        return baker.make(model, **values, **({"tenant_id": tenant} if has_tenant(model) else {}))


def form(resource, author):
    """A body for `submit` that fills the whole form."""
    hints, body = hints_for(resource.model), dict(BESIDE_THE_FORM.get(resource.code, {}))
    for field in map(resource.fields.__getitem__, resource.form):
        if field.name in hints or field.name == resource.parent:
            body[field.wire] = hints.get(field.name)
        else:
            body[field.wire] = sent_value(resource, field, author)
    return body


def sent_value(resource, field, author, tenant=HOME):
    kind = field.kind
    if isinstance(kind, Files):
        return [
            author.upload("样例.docx", to_docx("{{ title }}"))
            if kind.policy is WORD
            else author.upload("样例.jpg", JPEG)
        ]
    if isinstance(kind, kinds.Ref):
        model = resource.model._meta.get_field(field.name).related_model
        # A model with a rule of its own may be in the author's reach only as its creator.
        own = {"create_user": author.user} if "staff_rule" in vars(model) else {}
        target = make(model, tenant, **own, **_fit(resource.model, field.name))
        return [target.pk] if isinstance(kind, kinds.Refs) else target.pk
    with as_system(tenant):
        value = _plain(kind)
    if type(kind) is kinds.DateTime:
        return wire(value)
    return (
        f"{kind.dump(value):f}" if isinstance(value, Decimal) else str(value) if isinstance(kind, kinds.Date) else value
    )


def free_text(resource):
    """A field that takes any words, for tests that need to change or find a row."""
    names = resource.form or [name for name in (*resource.columns, *resource.fields) if resource.fields[name].is_stored]
    fields = map(resource.fields.__getitem__, names)
    return next(field for field in fields if type(field.kind) is kinds.Text and not field.kind.pattern)


def words(field):
    return _plain(field.kind)


def scoped_user(resource, **scope):
    """Holds all of the resource's keys, under one data scope."""
    keys = {resource.key("view")} | ({resource.key(verb) for verb in ("add", "edit")} if resource.form else set())
    keys |= {resource.key("delete")} if resource in REMOVABLE else set()
    keys |= {resource.exports.key} - {None}
    # Only the platform's administrator can hold the keys of what all tenants share.
    kind = "purchaser" if has_tenant(resource.model) else "administrator"
    return holder_of(role(*keys, kind=kind, scopes=[{"resource": resource.code, **scope}]))


def _fit(model, reference):
    return REFERRED.get(model.__name__, {}).get(reference, {})


def _is_needed(column):
    return not (column.null or column.has_default() or column.many_to_many)


def _plain(kind):
    n = next(_serial)
    match kind:
        case kinds.Password():
            return md5(f"an uncommon password {n}")
        case kinds.Text():
            return _text(kind, n)
        case kinds.Dictionary():
            key = int((open_values(kind.code, system=kind.system) or [_first_entry(kind.code)])[0].key)
            return [key] if isinstance(kind, kinds.Ids) else key
        case kinds.Number() if kind.minimum < 0 or kind.maximum > 10**9:
            # A table's number, which may have to be unique.
            steps = int(kind.maximum * 10**kind.places)
            return kind.parse(Decimal(n % steps + 1).scaleb(-kind.places))
        case kinds.Integer():
            return int(max(kind.minimum, 1))
        case kinds.Number():
            return max(Decimal(kind.minimum), Decimal(10) ** -kind.places)
        case kinds.Date():
            return (START + n * DAY).date()
        case kinds.DateTime():
            return START + n * DAY  # Later fields get later times, as a deadline and a delivery need.
        case kinds.Choice():
            return kind.choices.values[0]
        case kinds.Boolean():
            return False
    raise NotImplementedError(f"add a sample for {type(kind).__name__}")


def _first_entry(code):
    """A generated module may name a dictionary that only its installation has."""
    return BusinessEntry.objects.create(code=code, key="1", label="样例", sort=1)


def _text(kind, n):
    """The first of a few shapes that the kind accepts. All have one width, so that none contains another."""
    shapes = (f"样{n:04x}", f"s{n:05}", f"1{n:010}", f"92{n:016}", f"s{n:05}@example.com", chr(0x4E00 + n))
    for shape in (*shapes, f"{n:06}", f"{n // 60 % 24:02}:{n % 60:02}", str(UUID(int=n))):
        with suppress(Invalid):
            return kind.parse(shape)
    raise NotImplementedError(f"add a shape or a hint for {kind.label}")
