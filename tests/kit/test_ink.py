"""The cards as a printer draws them, cut and folded in arrays."""

import re
import shutil
import subprocess

import numpy as np
import pytest

from harness.program import PATIENCE

pytestmark = pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs Poppler's pdftoppm")

MM = 2  # pixels


@pytest.fixture
def mask():
    """The real one."""


def picture(pdf, page):
    command = ["pdftoppm", "-r", str(25.4 * MM), "-f", str(page), "-l", str(page), str(pdf)]
    image = subprocess.check_output(command, timeout=PATIENCE)
    width, height = map(int, re.match(rb"P6\s+(\d+)\s+(\d+)", image).groups())
    return np.frombuffer(image[-3 * width * height :], np.uint8).reshape(height, width, 3)


def extent(ink):
    rows, columns = np.nonzero(ink)
    return rows.min(), -rows.max(), columns.min(), -columns.max()


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_folded_words_lie_behind_the_mask_in_black_ink(radio_print, tmp_path, paper):
    radio_print("--fallen", 3, "--paper", paper)
    for page in (5, 11):  # the first Signals, and the Names
        colours = picture(tmp_path / "kit.pdf", page)
        assert (colours.min(axis=2) == colours.max(axis=2)).all()
        for strip in np.array_split(colours[:, :, 0] < 128, 3):
            half = strip.shape[1] // 2
            # Fold 1 lays the right half, mirrored, behind the left. Its marks are left out.
            covers = strip[2 * MM : -2 * MM, : half - 5 * MM].copy()
            inside = strip[2 * MM : -2 * MM, ::-1][:, : half - 5 * MM].copy()
            middle = len(inside) // 2
            covers[middle - MM : middle + MM] = inside[middle - MM : middle + MM] = False
            inside[-3 * MM :] = inside[:, -2 * MM :] = False
            assert all(np.less(extent(covers), extent(inside)))
            # Fold 2 lays the back behind the front. No patch of 4 mm is clear on both.
            both = covers[:middle] | covers[::-1][:middle]
            patches = np.lib.stride_tricks.sliding_window_view(both, (4 * MM, 4 * MM))
            words = (inside[:middle] | inside[::-1][:middle])[2 * MM :, 2 * MM :]
            clear = ~patches.any(axis=(2, 3))
            assert not (clear & words[: clear.shape[0], : clear.shape[1]]).any()
