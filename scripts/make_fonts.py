"""Cut the app's two fonts from Roboto, adding the suits and a few signs from DejaVu Sans.

Needs `fonttools`, and Debian's fonts-roboto-unhinted and fonts-dejavu-core:

    python scripts/make_fonts.py /usr/share/fonts/truetype
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

OUT = Path(__file__).parent.parent / "assets" / "fonts"
# Latin with Vietnamese, Greek, Cyrillic and punctuation.
LETTERS = "20-7E,A0-24F,2B9-2BC,300-323,370-3CE,400-4FF,1E00-1EFF,2010-203A,20AC,2212,2264,2265"
SIGNS = "♣♦♥♠●■◆○✓←→"


def make(roboto: Path, dejavu: TTFont, out: Path) -> None:
    font = TTFont(roboto, recalcTimestamp=False)
    # Without its outline, a character that the font lacks would be drawn as nothing at all.
    cutter = subset.Subsetter(subset.Options(layout_features=["ccmp", "mark"], notdef_outline=True))
    cutter.populate(unicodes=subset.parse_unicodes(LETTERS))
    cutter.subset(font)
    for sign in SIGNS:
        source, name = dejavu.getBestCmap()[ord(sign)], f"sign{ord(sign):X}"
        font["glyf"][name] = dejavu["glyf"][source]
        font["glyf"][name].removeHinting()
        font["hmtx"][name] = dejavu["hmtx"][source]
        for table in font["cmap"].tables:
            table.cmap[ord(sign)] = name
    font.setGlyphOrder(font["glyf"].glyphOrder)
    font.save(out)


if __name__ == "__main__":
    fonts = Path(sys.argv[1])
    signs = TTFont(fonts / "dejavu" / "DejaVuSans.ttf")
    for weight in ("Regular", "Bold"):
        source = fonts / "roboto" / "unhinted" / "RobotoTTF" / f"Roboto-{weight}.ttf"
        make(source, signs, OUT / f"Pegboard-{weight}.ttf")
