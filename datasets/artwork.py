"""Emoji, icons and fonts, from their packages to sprites."""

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
from cardref.engine.words import words

_NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
_VIEW_BOX = (("left", 0), ("top", 0), ("width", 16), ("height", 16))


def rendered(svg: str, size: int) -> Sprite:
    png = resvg_py.svg_to_bytes(svg_string=svg, width=size, skip_system_fonts=True)
    picture = cv2.imdecode(np.frombuffer(bytes(png), np.uint8), cv2.IMREAD_UNCHANGED)
    assert picture is not None
    return trimmed(cv2.cvtColor(picture, cv2.COLOR_RGBA2mRGBA))


def _packaged(package: str, file: str, cache: Path) -> bytes:
    """A file of an npm package, which is fetched into `cache` the first time."""
    pattern = f"{package.lstrip('@').replace('/', '-')}-[0-9]*.tgz"
    if not any(cache.glob(pattern)):
        npm = shutil.which("npm")
        if npm is None:
            raise InputError(words("files.needs-npm", package=package))
        cache.mkdir(parents=True, exist_ok=True)
        subprocess.run([npm, "pack", "--silent", package], cwd=cache, check=True, capture_output=True)
    with tarfile.open(max(cache.glob(pattern))) as archive:
        member = archive.extractfile(f"package/{file}")
        assert member is not None
        return member.read()


def typeface(name: str, weight: int, cache: Path) -> bytes:
    """The file of a Fontsource font."""
    return _packaged(f"@fontsource/{name}", f"files/{name}-latin-{weight}-normal.woff", cache)


def icon_set(name: str, cache: Path) -> dict[str, str]:
    """The SVG text of each drawing in an Iconify set."""
    catalogue = json.loads(_packaged(f"@iconify-json/{name}", "icons.json", cache))

    def svg(icon: dict[str, str]) -> str:
        box = (icon.get(key, catalogue.get(key, usual)) for key, usual in _VIEW_BOX)
        return f'<svg {_NAMESPACES} viewBox="{" ".join(map(str, box))}">{icon["body"]}</svg>'

    return {title: svg(icon) for title, icon in catalogue["icons"].items()}
