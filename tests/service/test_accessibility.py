"""Every screen, light and dark, on tablets and a phone. Set SCREENSHOTS to a folder to keep a picture of each."""

import os

import pytest

from cardref.datasets.builtin import emojinks
from tests.accessible import serious_faults
from tests.contact_sheets import TOO_WIDE
from tests.practising import begin, spot
from tests.running import served, until
from tests.tables import FACES, photo_of, saved, still_video

pytestmark = pytest.mark.browser
UPRIGHT_TABLET_PX = 820
SIZES = ((1180, 820, "dark"), (UPRIGHT_TABLET_PX, 1180, "light"), (390, 844, "light"))
FIELDS_UNDER_16_PX = """[...document.querySelectorAll("input, select, textarea")]
    .filter((one) => parseFloat(getComputedStyle(one).fontSize) < 16).map((one) => one.outerHTML)"""


def screens(page, server, photo, spread):
    """Goes through the screens, and names each when it is showing."""

    def tap(*names, then=None):
        for name in names:
            sheet = page.locator("dialog[open]")
            within = sheet if sheet.count() else page
            within.get_by_role("button", name=name).first.click()
            page.wait_for_timeout(150)
        if then:
            page.locator(then).first.wait_for()

    page.get_by_text("Point the camera").wait_for()
    yield "first"
    tap("Set up a game", then=".game-tile")
    yield "games"
    tap("Emojinks, game one", then=".seen:has-text('I see')")
    for field, name in zip(page.get_by_label("Name", exact=True).all(), ("Zoë", "Bo"), strict=True):
        field.fill(name)
    yield "set-up"
    tap("Cards and house rules", then=".more-choices")
    yield "house-rules"
    tap("Done", "Start", "Yes, start", then="button.seat")
    tap("Zoë", then=".enlarged")
    yield "claim"
    tap("Close")
    server.api.post(
        "log/insert", json={"game": 1, "revision": 0, "label": "A pair was taken", "values": {"player": "Bo"}}
    )
    page.get_by_text("Bo takes").wait_for()
    yield "game"
    for name, taps, then in (
        ("counts", ["Counts"], "form"),
        ("dispute", ["Dispute"], "canvas"),
        ("insert", ["Dispute", "Something else", "Add what was missed"], ".entering-recap, .of-signs"),
        ("settled", ["Dispute", "as it stands now"], ".outcome-verdict"),
        ("more", ["More"], ".ways"),
        ("camera", ["More", "Camera"], ".advice small"),
        ("rules", ["More", "How to play"], ".rules"),
        ("buzzer", ["More", "Use as a buzzer", "Bo"], ".buzz"),
        ("decks", ["More", "Decks"], ".shelved"),
        ("boxes", ["More", "Decks", "Teach a box"], ".boxes"),
        ("history", ["More", "History"], ".history-games"),
        ("past-game", ["More", "History", "Unfinished"], ".story"),
        ("link", ["More", "Add a screen"], ".link"),
    ):
        tap(*taps, then=f"dialog[open]:is({then}), dialog[open] {then}")
        yield name
        tap("Close")
    tap("More", "Decks", "Teach a box", "Emojinks", "Count these cards", then=".spread")
    yield "spreads"
    tap("That is all", then=".symbols")
    yield "symbols"
    tap("Symbol 1", then=".one-card")
    yield "symbol"
    tap("Back", then=".symbols")
    tap("Close", "More", "Decks", "Teach a box", "Emoji Party", then=".sure")
    yield "sure"
    tap("Drop them", then=".looking")
    page.get_by_label("Add photos of spreads").set_input_files(spread)
    tap("That is all", then=".questions")
    yield "review"
    page.get_by_role("radio", name="One person").click()
    page.locator(".role-own").wait_for()
    page.locator(".role-action > button").click()
    yield "card"
    tap("Some copies", then=".large")
    yield "copies"
    tap("Back", "Done", "Save the deck", then=".plan")
    tap("Close", "More", "Decks", "Our Emoji Party", then=".deck-top")
    yield "deck"
    tap("Close", "More")
    page.get_by_label("Check a photo").set_input_files(photo)
    page.locator(".checked").wait_for()
    yield "photo"
    page.goto(server.link.replace("?", "camera.html?"))
    page.get_by_role("button", name="Start the camera").wait_for()
    yield "phone"
    page.goto(server.link.replace("?", "practice.html?"))
    page.locator(".cover img").first.wait_for()
    yield "practice"
    begin(page, "normal")
    spot(page)
    yield "sprint"
    tap("Stop", then=".outcome")
    yield "result"
    tap("My progress", then=".chart")
    yield "progress"
    tap("Back", then=".kinds")
    begin(page, "drill")
    page.locator(".piles img").nth(2).wait_for()
    yield "drill"


def test_axe_finds_nothing_serious_and_nothing_is_wider_than_the_screen(open_page, tmp_path):
    table = photo_of([emojinks.card(emojinks.PURPLE, number, 320)[0] for number in (1, 2)], 230)[0][28:-28]
    spread = saved(photo_of([FACES[0], FACES[0], FACES[-1]])[0], tmp_path / "spread.jpg")
    faults = []
    with served(tmp_path, "serve", "--source", still_video(table, tmp_path / "a.mp4", 200)) as server:
        until(lambda: server.api.get("frame.jpg").is_success)
        page = open_page(server.link)
        for name in screens(page, server, saved(table, tmp_path / "a.jpg"), spread):
            for width, height, scheme in SIZES:
                page.set_viewport_size({"width": width, "height": height})
                page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
                if width != UPRIGHT_TABLET_PX:  # axe is slow, and has seen both sets of colours without it
                    faults += [(name, scheme, *fault) for fault in serious_faults(page)]
                if page.locator("html, dialog[open]").evaluate_all(TOO_WIDE):
                    faults.append((name, width, "too wide"))
                faults += [(name, "an iPhone would zoom", one) for one in page.evaluate(FIELDS_UNDER_16_PX)]
                if folder := os.environ.get("SCREENSHOTS"):
                    page.screenshot(path=f"{folder}/{name}-{width}.png")
    assert faults == []
