import os
import shutil

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as cardref does, which is too late once NumPy has loaded

import cv2
import pytest
from hypothesis import settings
from playwright.sync_api import expect, sync_playwright

from cardref.datasets.simulation import pairs
from cardref.datasets.simulation.game import Plan
from cardref.vision.capture.videos import write_film
from tests.computer import needs

settings.register_profile("seeded", derandomize=True, max_examples=120, deadline=None, database=None)
settings.load_profile("seeded")
os.environ["LANGUAGE"] = "en"  # commands follow the locale
cv2.setNumThreads(1)
expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def short_game(tmp_path_factory):
    """A video of two rounds of Emojinks, and what truly happened in it."""
    simulation = pairs.simulate(Plan(seed=4, cards=4, pause_s=0.8))
    path = tmp_path_factory.mktemp("video") / "game.mp4"
    write_film(simulation.frames, simulation.frames.rig.fps, path)
    return path, simulation.truth


@pytest.fixture(scope="session")
def launch():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    needs(chromium, "chromium on PATH")
    with sync_playwright() as playwright:
        yield lambda *flags: playwright.chromium.launch(executable_path=chromium, args=flags)


@pytest.fixture(scope="session")
def browser(launch):
    return launch("--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream")


@pytest.fixture
def open_page(browser):
    """Opens a link on a tablet or a phone. Any error in the page's scripts, or missing message, fails the test."""
    pages, errors = [], []

    def heard(message):
        if message.type == "error" and message.text.startswith("cardref:"):
            errors.append(message.text)

    def opened(link, width=1180, height=820, **options):
        page = browser.new_page(viewport={"width": width, "height": height}, **options)
        page.set_default_timeout(60_000)
        page.on("pageerror", errors.append)
        page.on("console", heard)
        page.goto(link)
        pages.append(page)
        return page

    opened.errors = errors
    yield opened
    for page in pages:
        page.close()
    assert not errors
