import copy
import json
import re
from dataclasses import replace

import pytest
from django.db import models

from codegen.introspect import introspect
from codegen.plan import Unplannable, plan
from codegen.render import render
from modules.catalog.resources import product_types, products


def altered(resource, **changes):
    """A copy, since constructing a resource would register it."""
    resource = copy.copy(resource)
    vars(resource).update(changes)
    return resource


def files_for(**changes):
    return render(plan(replace(introspect(), **changes)))


def test_calls_are_typed_by_plain_names_without_their_envelope():
    files = files_for()
    assert '"productLibrary/page": { query: T.ListQuery; data: T.Paged<T.Product> };' in files["calls.ts"]
    assert '"productLibrary/remove": { query: { ids: number[] }; data: null };' in files["calls.ts"]
    assert '"blade-user/update-password": { body: T.PasswordChange; data: null };' in files["calls.ts"]
    assert set(re.findall(r"\bT\.(\w+)", files["calls.ts"])) <= set(re.findall(r"export type (\w+)", files["types.ts"]))
    assert "Envelope" not in files["types.ts"]


def test_choices_become_enums_with_their_members_names():
    assert re.search(r'export const RoleKind = \{[^}]* ADMIN: "admin",', files_for()["types.ts"])


def test_only_a_resource_with_a_page_gets_one():
    files = files_for(resources=[products, altered(product_types, page=None)])
    assert [name for name in files if name.startswith("pages/")] == ["pages/ProductPage.tsx"]
    assert 'keys: ["productLibrary_view"]' in files["routes.ts"]


def test_a_title_stays_text():
    title = '"特殊" \'产品\' {{ x }} ${y} `z` \\\n");'
    [literal] = re.findall(r"title: t\((.*)\),\n", files_for(resources=[altered(products, title=title)])["routes.ts"])
    assert json.loads(literal) == title


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"resources": [products, altered(product_types, page=products.page)]}, "both have the page"),
        ({"resources": [altered(products, path=None)]}, "no path"),
        ({"choices": [models.TextChoices("Product", "A B")]}, "shares its name"),
        ({"choices": [models.TextChoices("Twin", "A"), models.TextChoices("Twin", "B")]}, "shares its name"),
    ],
)
def test_what_cannot_be_generated_is_refused(changes, reason):
    with pytest.raises(Unplannable, match=reason):
        files_for(**changes)
