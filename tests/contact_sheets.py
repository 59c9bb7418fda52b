"""Screens in both languages, light and dark, on a tablet and a phone, all on one picture to look at."""

from io import BytesIO
from itertools import product

from fluent.runtime import FluentBundle, FluentResource
from PIL import Image

from cardref.engine.words import LANGUAGES
from cardref.engine.words.korean import with_particle
from cardref.service import PAGE

DEVICES = ((1180, 820), (390, 844))
SCHEMES = ("light", "dark")
MARGIN_PX, SHEET_PX = 16, 2000
TOO_WIDE = "all => all.some(one => one.scrollWidth > one.clientWidth + 1)"


def page_text(key, language="en", **arguments):
    """A message of the page, by which to find a button in any language."""
    topic, name = key.split(".")
    bundle = FluentBundle([language], functions={"PARTICLE": with_particle}, use_isolating=False)
    bundle.add_resource(FluentResource((PAGE / "words" / language / f"{topic}.ftl").read_text("utf-8")))
    return bundle.format_pattern(bundle.get_message(name).value, arguments)[0]


def contact_sheet(open_page, link, screens, path, devices=DEVICES):
    """Writes a row for each screen in each language, and returns the views that are wider than their device.

    `screens(page, language)` goes through the screens, and yields the name of each when it is showing.
    """
    rows, too_wide = [], []
    for language in LANGUAGES:
        page = open_page(link, *devices[0], locale=language, reduced_motion="reduce")
        for number, name in enumerate(screens(page, language)):
            shots = []
            for (width, height), scheme in product(reversed(devices), SCHEMES):  # ends on the first device
                page.set_viewport_size({"width": width, "height": height})
                page.emulate_media(color_scheme=scheme)
                shots.append(Image.open(BytesIO(page.screenshot(type="jpeg", quality=90))))
                if page.locator("html, dialog[open]").evaluate_all(TOO_WIDE):
                    too_wide.append((name, language, width, scheme))
            rows.append((number, shots))
        page.close()
    _pasted([shots for _, shots in sorted(rows, key=lambda row: row[0])]).save(path)
    return too_wide


def _pasted(rows):
    width = sum(shot.width + MARGIN_PX for shot in rows[0])
    height = max(shot.height for shot in rows[0]) + MARGIN_PX
    sheet = Image.new("RGB", (width, height * len(rows)), "grey")
    for number, shots in enumerate(rows):
        left = MARGIN_PX // 2
        for shot in shots:
            sheet.paste(shot, (left, number * height + MARGIN_PX // 2))
            left += shot.width + MARGIN_PX
    return sheet.resize((SHEET_PX, sheet.height * SHEET_PX // width), Image.Resampling.LANCZOS)
