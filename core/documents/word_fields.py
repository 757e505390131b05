"""Word's fields can fetch files and start programs. Only page numbers stay fields, and in our own spelling."""

import re
from copy import deepcopy
from dataclasses import dataclass, field

from core.documents import container
from core.documents.faults import Note, Unusable
from core.documents.names import Element, W, drop, each, find, is_on, make, make_text, near, replace, value, words_in

LIVE = ("PAGE", "NUMPAGES")
# These become the text that they last showed.
STEADY = re.compile(r"HYPERLINK|REF|NOTEREF|STYLEREF|FORM(TEXT|CHECKBOX|DROPDOWN)|XE|TC|=.*|")
# So do these, with a warning, since their author may expect them to follow each document.
CHANGING = re.compile(
    r"TOC|PAGEREF|SECTION(PAGES)?|(CREATE|SAVE|PRINT)?DATE|TIME|AUTHOR|TITLE|SUBJECT|FILENAME|DOCPROPERTY|MERGEFIELD"
    r"|SEQ"
)
# A reference to a clause's number, which a condition may change.
TO_A_NUMBER = re.compile(r"\s*REF\s.*\\[NRW]\b", re.IGNORECASE)


@dataclass
class _Field:
    instruction: str = ""
    # The runs of its marks and its instruction, and those of what it shows.
    code: list[Element] = field(default_factory=list)
    shown: list[Element] = field(default_factory=list)
    is_showing: bool = False
    # Its instruction holds another field, as in { = { NUMPAGES } - 1 }.
    is_computed: bool = False


def freeze(root: Element) -> list[Note]:
    """Each run must hold one thing. Returns warnings."""
    for simple in each(root, "fldSimple"):
        replace(simple, _spelled_out(simple, simple.get(W + "instr", ""), list(simple)))
    warnings, unfinished = [], list[_Field]()
    for run in each(root, "r"):
        mark, instruction = find(run, "fldChar"), find(run, "instrText")
        step = None if mark is None else mark.get(W + "fldCharType")
        if step == "begin":
            unfinished.append(_Field())
        if not unfinished:
            if mark is not None or instruction is not None:
                drop(run)
            continue
        current = unfinished[-1]
        if instruction is not None:
            current.instruction += instruction.text or ""
        is_shown = current.is_showing and mark is None and instruction is None
        (current.shown if is_shown else current.code).append(run)
        current.is_showing |= step == "separate"
        if step == "end":
            finished = unfinished.pop()
            if outer := next((one for one in unfinished if not one.is_showing), None):
                _name_of(finished)
                outer.code += finished.code + finished.shown
                outer.is_computed = True
            else:
                warnings += _settle(finished)
    if unfinished or any(stray.getparent().tag != W + "r" for stray in each(root, "fldChar instrText")):
        raise Unusable(container.DAMAGED)
    return warnings


def _name_of(found: _Field) -> str:
    """Refuses one that is not allowed."""
    name = next(iter(found.instruction.upper().split()), "").partition("\\")[0]
    if not (name in LIVE or STEADY.fullmatch(name) or CHANGING.fullmatch(name)):
        place = near(found.code[0])
        raise Unusable("模版不能含有 {name} 域，请删除，或选中后按 Ctrl+Shift+F9 转为文字", name=name[:30], near=place)
    return name


def _settle(found: _Field) -> list[Note]:
    name, first = _name_of(found), found.code[0]
    place = near(first)
    if name in LIVE:
        number = make(first, "r")
        number.extend([*(found.shown or [first])[0].findall(W + "rPr"), make_text(first, "1")])
        for run in _spelled_out(number, f" {name} ", [number]):
            first.addprevious(run)
        found.code += found.shown
    elif name == "FORMCHECKBOX" or (name == "FORMDROPDOWN" and not found.shown):
        first.replace(first[-1], make_text(first, _tick(first) if name == "FORMCHECKBOX" else _chosen_entry(first)))
        found.code.remove(first)
    shows = "".join(map(words_in, found.shown))
    for run in found.code:
        drop(run)
    if CHANGING.fullmatch(name) or found.is_computed or TO_A_NUMBER.match(found.instruction):
        return [Note("{name} 域不会更新，将始终显示模版中现在的内容", {"name": name}, shows[:40] or place)]
    return []


def _tick(start: Element) -> str:
    box = find(start, "fldChar/ffData/checkBox")
    return "☑" if is_on(box, "default" if find(box, "checked") is None else "checked") else "☐"


def _chosen_entry(start: Element) -> str:
    listed = find(start, "fldChar/ffData/ddList")
    entries = {str(at): entry.get(W + "val", "") for at, entry in enumerate(each(start, "listEntry"))}
    return entries.get(value(listed, "result") or value(listed, "default", "0"), "")


def _spelled_out(like: Element, instruction: str, shown: list[Element]) -> list[Element]:
    def run(content: Element) -> Element:
        new = make(like, "r")
        new.extend([*(deepcopy(look) for look in like.findall(W + "rPr")), content])
        return new

    code = make(like, "instrText")
    code.text = instruction
    begin, separate, end = (run(make(like, "fldChar", fldCharType=step)) for step in ("begin", "separate", "end"))
    return [begin, run(code), separate, *shown, end]
