import pytest

from core.kernel.sealing import BrokenSeal, seal, unseal


def test_equal_contents_seal_differently_and_come_back():
    first, second = (seal(b"4321.87", belongs_to="a") for _ in range(2))
    assert first != second
    assert unseal(first, belongs_to="a") == unseal(second, belongs_to="a") == b"4321.87"


def test_any_changed_or_missing_byte_breaks_the_seal():
    sealed = seal(b"4321.87", belongs_to="a")
    for n in range(len(sealed)):
        for damaged in (sealed[:n], sealed[:n] + bytes([sealed[n] ^ 1]) + sealed[n + 1 :]):
            with pytest.raises(BrokenSeal):
                unseal(damaged, belongs_to="a")


def test_sealed_bytes_belong_to_one_record_and_one_key(settings):
    sealed = seal(b"4321.87", belongs_to="a")
    with pytest.raises(BrokenSeal, match="altered"):
        unseal(sealed, belongs_to="b")
    settings.SEAL_KEY = "00" * 32
    with pytest.raises(BrokenSeal, match="another key"):
        unseal(sealed, belongs_to="a")
