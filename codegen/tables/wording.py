"""Labels and help from a table's comments."""

import re

from core.meta.kinds import UNSTORABLE

LONGEST_LABEL = 40
LONGEST_HELP = 200
# As in "状态：0 停用，1 启用" and "类型(1货物 2服务)".
LISTS_VALUES = re.compile(r"(?P<label>[^:：(（,，;；]+?)\s*[:：(（,，;；]\s*(?P<help>-?\d\D.*\d.*?)[)）]?")


def tidy(text: str) -> str:
    return " ".join(UNSTORABLE.sub(" ", text).split())


def label_and_help(comment: str, otherwise: str) -> tuple[str, str | None]:
    text = tidy(comment) or tidy(otherwise) or "?"
    if (listing := LISTS_VALUES.fullmatch(text[:LONGEST_HELP])) and len(listing["label"]) <= LONGEST_LABEL:
        return listing["label"], listing["help"]
    if len(text) <= LONGEST_LABEL:
        return text, None
    opening = re.split(r"[。，；：（(,;:]", text)[0].strip() or text
    return opening[:LONGEST_LABEL].rstrip(), text[:LONGEST_HELP]


def title(comment: str, otherwise: str) -> str:
    """A table's comment calls it a table, which its page should not: 设备信息表 is 设备信息, and 仪表 stays."""
    return re.sub(r"(?<=信息|记录|明细|台账|档案|分类|类别|管理|配置)表$", "", label_and_help(comment, otherwise)[0])
