"""Interface text. The Chinese wording is the key into the translation catalogue."""

from django.utils.translation import gettext


def tr(message: str, /, **values: object) -> str:
    """Translates `message`, then fills its `{name}` placeholders. Users' text goes in `values`, never in `message`."""
    # No message of ours is ASCII, but a column's label may be, and Django's own catalogue has such words.
    translated = message if message.isascii() else gettext(message)
    return translated.format(**values) if values else translated


def camel(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(word.capitalize() for word in rest)
