"""Emoji and icon drawings, from SVG to sprites."""

import json
import shutil
import subprocess
import tarfile
from pathlib import Path

import cv2
import numpy as np
import resvg_py

from cardref.datasets.sprites import Sprite, trimmed
from cardref.engine.errors import InputError

_NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
_VIEW_BOX = (("left", 0), ("top", 0), ("width", 16), ("height", 16))


def rendered(svg: str, size: int) -> Sprite:
    png = resvg_py.svg_to_bytes(svg_string=svg, width=size, skip_system_fonts=True)
    picture = cv2.imdecode(np.frombuffer(bytes(png), np.uint8), cv2.IMREAD_UNCHANGED)
    assert picture is not None
    return trimmed(cv2.cvtColor(picture, cv2.COLOR_RGBA2mRGBA))


def icon_set(name: str, cache: Path) -> dict[str, str]:
    """The SVG text of each drawing in an Iconify set, which npm fetches into `cache` the first time."""
    pattern = f"iconify-json-{name}-[0-9]*.tgz"
    if not any(cache.glob(pattern)):
        npm = shutil.which("npm")
        if npm is None:
            raise InputError(f"npm is needed to fetch the {name} artwork. Install Node.js and try again.")
        cache.mkdir(parents=True, exist_ok=True)
        subprocess.run([npm, "pack", "--silent", f"@iconify-json/{name}"], cwd=cache, check=True, capture_output=True)
    with tarfile.open(max(cache.glob(pattern))) as archive:
        member = archive.extractfile("package/icons.json")
        assert member is not None
        catalogue = json.load(member)

    def svg(icon: dict[str, str]) -> str:
        box = (icon.get(key, catalogue.get(key, usual)) for key, usual in _VIEW_BOX)
        return f'<svg {_NAMESPACES} viewBox="{" ".join(map(str, box))}">{icon["body"]}</svg>'

    return {title: svg(icon) for title, icon in catalogue["icons"].items()}
