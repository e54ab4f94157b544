"""Pillow's part in the benchmark: `take FOLDER COUNT` makes photos, and `copy FOLDER TARGET SIDE` reduces them."""

import sys
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageOps

_SIZE = 4032, 3024
_ORIENTATION = 0x0112


def take(folder: Path, count: int) -> None:
    """Shapes under grain, which make a file as large as a phone's. Every third is held upright."""
    folder.mkdir()
    grain = Image.merge("RGB", [Image.effect_noise((1344, 1008), 60) for _ in "RGB"]).resize(_SIZE)
    for number in range(count):
        random = Random(number)
        photo = Image.frombytes("RGB", (4, 3), random.randbytes(36)).resize(_SIZE, Image.Resampling.BILINEAR)
        for _ in range(12):
            centre = random.randrange(_SIZE[0]), random.randrange(_SIZE[1])
            ImageDraw.Draw(photo).circle(centre, random.randrange(100, 700), f"#{random.randbytes(3).hex()}")
        exif = Image.Exif()
        exif[_ORIENTATION] = 1 if number % 3 else 6
        Image.blend(photo, grain, 0.15).save(folder / f"view {number}.jpg", quality=92, exif=exif)


def copy(folder: Path, target: Path, side: int) -> None:
    target.mkdir(exist_ok=True)
    for file in folder.iterdir():
        with Image.open(file) as photo:
            # As the game does: the decoder may shrink as far as it can, and the compression is light.
            photo.draft("RGB", (side, side * photo.height // photo.width))
            photo.thumbnail((side, side))
            ImageOps.exif_transpose(photo).save(target / f"{file.stem}.png", compress_level=3)


if __name__ == "__main__":
    if sys.argv[1] == "take":
        take(Path(sys.argv[2]), int(sys.argv[3]))
    else:
        copy(Path(sys.argv[2]), Path(sys.argv[3]), int(sys.argv[4]))
