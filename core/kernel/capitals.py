from decimal import Decimal

from core.kernel import money


def in_capitals(yuan: Decimal) -> str:
    """An amount of RMB as a contract or a cheque spells it out."""
    import cn2an  # Slow to import, and seldom needed.

    return str(cn2an.an2cn(f"{money.round2(yuan):f}", "rmb"))
