"""Noto Serif SC, under the Open Font License, from the npm package @expo-google-fonts/noto-serif-sc.

A checkout reads it in node_modules, and a wheel carries two weights and the licence. The wheel's build imports this
file, so it must not need Django.
"""

from pathlib import Path

from core.site.environment import ROOT

FAMILY = "Noto Serif SC"
INSTALLED = ROOT / "node_modules" / "@expo-google-fonts" / "noto-serif-sc"
CARRIED = Path(__file__).with_name("noto-serif-sc")
REGULAR, BOLD = "400Regular/NotoSerifSC_400Regular.ttf", "700Bold/NotoSerifSC_700Bold.ttf"


def path(weight: str) -> Path:
    return (CARRIED if CARRIED.exists() else INSTALLED) / weight


def files_to_carry() -> dict[str, str]:
    """{source: place in the wheel}"""
    names = (REGULAR, BOLD, "LICENSE_FONT")
    return {str(INSTALLED / name): (CARRIED / name).relative_to(ROOT).as_posix() for name in names}
