"""The process that reads, fills and converts one template, in a folder of its own. It imports no Django."""

import json
import sys
from contextlib import suppress
from pathlib import Path

from core.documents import converting, fitting, language, numbering, orders, package, tags, tidying, typesetting
from core.documents.faults import Note, Unusable
from core.documents.names import each, words_in
from core.documents.orders import Limits, Order, Outcome

MOST_NOTES = 30
MOST_TAGS = 2000


def carry_out(template: bytes, order: Order, outcome: Outcome) -> None:
    document = package.read(template)
    outcome.warnings += tidying.tidy(document)
    found = {story: tags.mark(story.root, outcome.faults, outcome.warnings) for story in document.stories}
    if sum(map(len, found.values())) > MOST_TAGS:
        raise Unusable("模版中的占位符超过 {most} 个", most=MOST_TAGS)
    for its_tags in found.values():
        outcome.uses += language.check(its_tags, outcome.faults)
    outcome.wording = "\n".join(map(words_in, each(document.root, "p")))
    if lacking := typesetting.lacking("".join(words_in(story.root) for story in found)):
        signs = " ".join(lacking[:20])
        outcome.warnings.append(Note("字库中没有这些字符，它们将印成 [U+编码]：{signs}", {"signs": signs}))
    if outcome.faults or {use.name for use in outcome.uses}.difference(order.known):
        return
    for story, its_tags in found.items():
        typesetting.make_printable(story.root)
        story.root = language.fill(story.root, its_tags, order.values)
        typesetting.settle(story.root)
    numbering.flatten(document)
    fitting.fit_figures(document.root, document.root_of("styles"))
    outcome.pdf, outcome.pages = converting.to_pdf(document, order.libreoffice)


def _confine(limits: Limits) -> None:
    """Windows has no such limits, and macOS may refuse one. The server's own clock holds everywhere."""
    if sys.platform == "win32":
        return
    import resource

    memory, file = limits.memory_megabytes * 2**20, limits.file_megabytes * 2**20
    for limit, soft, hard in (
        (resource.RLIMIT_CPU, limits.cpu_seconds, limits.cpu_seconds + 1),
        (resource.RLIMIT_DATA, memory, memory),
        (resource.RLIMIT_FSIZE, file, file),
        (resource.RLIMIT_CORE, 0, 0),
    ):
        with suppress(ValueError):  # It is lower already.
            resource.setrlimit(limit, (soft, hard))


def main() -> None:
    order, outcome = Order(**json.loads(Path(orders.ORDER).read_bytes())), Outcome()
    _confine(Limits(*order.limits))
    try:
        carry_out(Path(orders.TEMPLATE).read_bytes(), order, outcome)
    except Unusable as fault:
        outcome.faults.append(fault.note)
    Path(orders.PDF).write_bytes(outcome.pdf)
    told = vars(outcome) | {"faults": outcome.faults[:MOST_NOTES], "warnings": outcome.warnings[:MOST_NOTES]}
    Path(orders.OUTCOME).write_text(json.dumps(told | {"pdf": None}))


if __name__ == "__main__":
    main()
