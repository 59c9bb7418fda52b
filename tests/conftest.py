import os
import shutil

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as cardref does, which is too late once NumPy has loaded

import cv2
import pytest
from filelock import FileLock
from hypothesis import settings
from playwright.sync_api import expect, sync_playwright

from cardref.datasets.simulation import pairs
from cardref.datasets.simulation.game import Plan
from cardref.vision.capture.videos import write_film
from tests.computer import needs
from tests.running import PATIENCE_S

settings.register_profile("seeded", derandomize=True, max_examples=120, deadline=None, database=None)
settings.load_profile("seeded")
os.environ["LANGUAGE"] = "en"  # commands follow the locale
cv2.setNumThreads(1)
expect.set_options(timeout=1000 * PATIENCE_S)

MOST_WORKERS = 8  # each has a browser, a server and a film in memory
LONGEST_FIRST = ("vision", "service", "cardref", "datasets")  # the folders whose files take longest


def pytest_xdist_auto_num_workers():
    """One more than there are cores, since tests often wait for a film or a timer."""
    return min(os.cpu_count() + 1, MOST_WORKERS)


def pytest_collection_modifyitems(items):
    """Long files go first, so that the workers finish together."""
    places = {folder: place for place, folder in enumerate(LONGEST_FIRST)}
    items.sort(key=lambda item: places.get(item.path.parent.name, len(places)))


@pytest.fixture(scope="session")
def common_folder(tmp_path_factory, worker_id):
    """A folder that all the workers of this run share."""
    own = tmp_path_factory.getbasetemp()
    return own if worker_id == "master" else own.parent


@pytest.fixture(scope="session")
def short_game(common_folder):
    """A video of two rounds of Emojinks, and what truly happened in it."""
    simulation = pairs.simulate(Plan(seed=4, cards=4, pause_s=0.8))
    path = common_folder / "game.mp4"
    with FileLock(common_folder / "game.lock"):
        if not path.exists():
            write_film(simulation.frames, simulation.frames.rig.fps, path)
    return path, simulation.truth


@pytest.fixture(scope="session")
def launch():
    """Starts Chromium with some flags."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    needs(chromium, "chromium on PATH")
    with sync_playwright() as playwright:

        def launched(*flags, program=None):
            return playwright.chromium.launch(executable_path=program or chromium, args=["--disable-gpu", *flags])

        yield launched


@pytest.fixture(scope="session")
def browser(launch):
    """Chromium's headless shell opens a page at half the cost, having no window round it."""
    flags = "--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"
    return launch(*flags, program=shutil.which("chromium-headless-shell"))


@pytest.fixture
def open_page(browser):
    """Opens a link on a tablet or a phone. Any error in the page's scripts, or missing message, fails the test.

    `first_script` runs before the page's own.
    """
    pages, errors = [], []

    def heard(message):
        if message.type == "error" and message.text.startswith("cardref:"):
            errors.append(message.text)

    def opened(link, width=1180, height=820, first_script=None, **options):
        page = browser.new_page(viewport={"width": width, "height": height}, **options)
        page.set_default_timeout(1000 * PATIENCE_S)
        if first_script:
            page.add_init_script(first_script)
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
