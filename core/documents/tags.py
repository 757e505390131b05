"""Finds a template's tags however an editor split or typed them, and leaves a numbered marker in place of each."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate

from lxml import etree

from core.documents.faults import Note
from core.documents.names import Element, above, drop, each, make_text, own_texts, replace, words_in
from core.documents.tidying import run_like

# One character for another, so that places in the text stay as they were.
BRACES = str.maketrans("｛｝％＃\u200b\ufeff", "{}%#  ")
TAG = re.compile(r"\{\s*\{(?P<value>[^{}]*)\}\s*\}|\{\s*%(?P<block>[^{}]*?)%\s*\}|\{#[^{}]*?#\}")
HALF_A_TAG = re.compile(r"\{\s*[{%]|[}%]\s*\}")
LOOKALIKE = re.compile(r"\{\s*[\w.]+\s*\}")
QUOTED = re.compile(r"""["“”＂]([^"“”＂]*)["“”＂]|['‘’＇]([^'‘’＇]*)['‘’＇]""")
BLOCK = re.compile(r"(?:(?P<level>p|tr)\s+)?(?P<keyword>\w*)\s*(?P<rest>.*)", re.IGNORECASE)
MARKER = re.compile(r"<\?tag (\d+)\?>")
AROUND = 15


@dataclass
class Tag:
    # "" for a value.
    keyword: str
    rest: str
    typed: str
    near: str
    marker: Element


def mark(root: Element, faults: list[Note], warnings: list[Note]) -> list[Tag]:
    """In reading order. A marker's number is its tag's place in the list."""
    tags = [tag for paragraph in each(root, "p") for tag in _mark_paragraph(paragraph, faults, warnings)]
    places = {marker: place for place, marker in enumerate(root.iter(etree.PI))}
    tags = sorted((tag for tag in tags if tag.marker in places), key=lambda tag: places[tag.marker])
    for number, tag in enumerate(tags):
        tag.marker.text = str(number)
    return tags


def _mark_paragraph(paragraph: Element, faults: list[Note], warnings: list[Note]) -> Iterator[Tag]:
    texts = list(own_texts(paragraph))
    typed = "".join(text.text for text in texts)
    plain = typed.translate(BRACES)
    found = list(TAG.finditer(plain))

    def around(match: re.Match[str]) -> str:
        return typed[max(0, match.start() - AROUND) : match.end() + AROUND][:120]

    outside = TAG.sub(lambda match: "_" * len(match[0]), plain)
    if half := HALF_A_TAG.search(outside):
        faults.append(Note("占位符的括号不成对，或被分在了两个段落中", {}, around(half)))
    elif single := LOOKALIKE.search(outside):
        warnings.append(Note("{typed} 会原样印出。占位符要用两层花括号", {"typed": single[0]}, around(single)))
    if not found:
        return
    holders = {"p": paragraph, "tr": above(paragraph, "tr")}
    alone_in = [name for name, holder in holders.items() if _holds_only(holder, typed[slice(*found[0].span())])]
    for match, run in zip(found, _gather(texts, [match.span() for match in found]), strict=True):
        marker, shown = etree.PI("tag"), typed[slice(*match.span())][:80]
        if match["value"] is not None:
            run[-1].append(marker)
            yield Tag("", _as_code(typed[slice(*match.span("value"))]), shown, around(match), marker)
        elif match["block"] is not None and (block := BLOCK.match(_as_code(typed[slice(*match.span("block"))]))):
            # With no level given, a tag takes with it the row or the paragraph that it has to itself.
            level = (block["level"] or "").lower() or next(reversed(alone_in), "")
            if level and level not in alone_in:
                message = "{typed} 应单独占表格的一行" if level == "tr" else "{typed} 应单独占一个段落"
                faults.append(Note(message, {"typed": shown}, around(match)))
            replace(holders[level] if level in alone_in else run, [marker])
            yield Tag(block["keyword"].lower() or "?", block["rest"], shown, around(match), marker)
        else:
            drop(holders[alone_in[-1]] if alone_in else run)


def _holds_only(holder: Element, typed: str) -> bool:
    if holder is None or each(holder, "sectPr drawing pict") or next(holder.iter(etree.PI), None) is not None:
        return False
    return words_in(holder).strip() == typed


def _gather(texts: list[Element], spans: list[tuple[int, int]]) -> list[Element]:
    """Cuts each span out of the runs, and gives the empty run that is left in its place, in its first one's look."""
    left = []
    for text, end in zip(texts, accumulate([len(text.text) for text in texts]), strict=True):
        run, words = text.getparent(), text.text
        start = done = end - len(words)
        pieces = []
        for first, last in (span for span in spans if span[0] < end and span[1] > start):
            if first > done:
                pieces.append(run_like(run, make_text(run, words[done - start : first - start])))
            if first >= start:
                left.append(run_like(run, make_text(run, "")))
                pieces.append(left[-1])
            done = min(last, end)
        if done < end:
            pieces.append(run_like(run, make_text(run, words[done - start :])))
        replace(run, pieces)
    return left


def _as_code(typed: str) -> str:
    """Undoes what an input method and autocorrection did, but not to the text between quotation marks."""
    pieces, done = [], 0
    for quoted in QUOTED.finditer(typed):
        pieces += [_half_width(typed[done : quoted.start()]), repr(quoted[1] or quoted[2] or "")]
        done = quoted.end()
    return "".join([*pieces, _half_width(typed[done:])]).strip("-").strip()


def _half_width(code: str) -> str:
    plain = unicodedata.normalize("NFKC", code).replace("。", ".")
    return "".join(character for character in plain if unicodedata.category(character) != "Cf")
