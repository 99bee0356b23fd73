"""Draws the README's picture of the kit. `python -m tests.kit.picture docs/kit.png`"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

PAGES = (1, 2, 15, 5)  # the instructions, the crib, a pay book and three Signals
DOTS_AN_INCH, MARGIN, TABLE = 48, 14, 85  # the margin is in dots, and the table is a grey


def picture(folder: Path) -> Image.Image:
    """Four pages of the default kit, side by side. The user's record of kits is left alone."""
    pdf = folder / "kit.pdf"
    command = [sys.executable, "-m", "radio", "print", "--seed", "0", "--output", pdf]
    subprocess.run(command, env=os.environ | {"RADIO_HOME": str(folder)}, check=True)
    subprocess.run(["pdftoppm", "-gray", "-r", str(DOTS_AN_INCH), pdf, folder / "page"], check=True)
    pages = [Image.open(folder / f"page-{number:02}.pgm") for number in PAGES]
    step = pages[0].width + MARGIN
    table = Image.new("L", (step * len(pages) + MARGIN, pages[0].height + 2 * MARGIN), TABLE)
    for place, page in enumerate(pages):
        table.paste(page, (MARGIN + place * step, MARGIN))
    return table


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        picture(Path(scratch)).quantize(16).save(sys.argv[1], optimize=True, bits=4)
