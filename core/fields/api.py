"""What the field settings need beside the calls that `resources.added_fields` gets from its metadata."""

from ninja import Query

from core.fields import schemas, selectors, services
from core.fields.resources import KEY
from core.http.access import any_of
from core.http.routes import Routes

routes = Routes("field-setting")


@routes.get("entities", any_of(KEY))
def entities() -> list[schemas.TailoredEntity]:
    return selectors.entities()


@routes.get("dictionaries", any_of(KEY))
def dictionaries() -> list[schemas.DictionaryChoice]:
    """The business dictionaries that an added field can choose from."""
    return selectors.dictionaries()


@routes.get("built-in", any_of(KEY))
def built_in(query: Query[schemas.ByResource]) -> list[schemas.BuiltInField]:
    return selectors.built_in_fields(selectors.resource_for(query.resource))


@routes.post("override", any_of(KEY))
def override(body: schemas.Relabelling) -> None:
    """Sets a built-in field's label and length limit. One that is left out returns to its default."""
    services.override(code=body.resource, wire=body.field, label=body.label, max_length=body.max_length)
