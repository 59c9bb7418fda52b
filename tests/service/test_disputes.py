import pytest
from playwright.sync_api import expect

from cardref.datasets.builtin import emojinks
from cardref.vision.geometry import project
from tests.running import served, until
from tests.tables import photo_of, saved, still_video


@pytest.fixture(scope="module")
def pair(tmp_path_factory):
    """A photo of two cards, the shared symbol's place on each, and the place of another on the second."""
    (a, on_a), (b, on_b) = (emojinks.card(emojinks.YELLOW, number, 320) for number in (3, 40))
    photo, matrices = photo_of([a, b], 260)
    (shared,), other = on_a.keys() & on_b.keys(), min(on_b.keys() - on_a.keys())
    spots = [(0, on_a[shared]), (1, on_b[shared]), (1, on_b[other])]
    points = [project(matrices[card], outline).mean(axis=0).tolist() for card, outline in spots]
    return saved(photo, tmp_path_factory.mktemp("photo") / "pair.jpg"), photo, points


@pytest.mark.browser
def test_a_false_grab_is_disputed_stepped_through_and_overruled_and_a_second_screen_follows(open_page, tmp_path):
    with served(tmp_path, "demo", "--game", "emoji-party", "--seed", 17) as server:
        tablet, phone = open_page(server.link), open_page(server.link, 390, 844)
        tablet.locator("#verdict").get_by_text("False grab").wait_for()
        tablet.get_by_role("button", name="Pause").click()
        tablet.get_by_role("button", name="Go on").wait_for()
        accused = phone.locator(".count").all_inner_texts()
        tablet.get_by_role("button", name="Dispute").click()
        expect(tablet.get_by_role("heading", name="False grab")).to_be_visible()
        expect(tablet.get_by_label("Photo finish")).to_contain_text("The pair was covered")
        pictures = set()
        for clock in ("+0.00 s", "+0.03 s", "+0.07 s"):
            expect(tablet.get_by_label("Time", exact=True)).to_have_text(clock)
            pictures.add(tablet.get_by_label("The replay").evaluate("canvas => canvas.toDataURL()"))
            tablet.get_by_role("button", name="Frame ▶").click()
        assert len(pictures) == 3
        tablet.get_by_role("button", name="A pair was showing").click()
        expect(phone.locator(".count")).not_to_have_text(accused)
        phone.get_by_role("button", name="Dispute").click()
        expect(phone.get_by_role("heading", name="wins the race")).to_be_visible()
        tablet.get_by_role("button", name="Undo").click()
        expect(phone.locator(".count")).to_have_text(accused)


@pytest.mark.browser
@pytest.mark.parametrize("way", ["Check a photo", "Just watch"])
def test_with_no_set_up_two_tapped_symbols_are_called_the_same_or_different(open_page, pair, tmp_path, way):
    file, photo, (first, same, other) = pair
    with served(tmp_path, "serve", "--source", still_video(photo, tmp_path / "a.mp4", seconds=60)) as server:
        page = open_page(server.link)
        if way == "Check a photo":
            page.get_by_label(way).set_input_files(file)
        else:
            page.get_by_role("button", name=way).click()
            until(lambda: server.api.get("replay").json())
            page.get_by_role("button", name="Dispute").click()
            page.get_by_role("button", name="Compare symbols").click()
        expect(page.get_by_role("heading", name="2 cards, 1 sure match")).to_be_visible()
        for second, answer in ((same, "They are the same"), (other, "They are different")):
            for point in (first, second):
                script = "(svg, [x, y]) => new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()).toJSON()"
                at = page.get_by_label("The photo").evaluate(script, point)
                page.mouse.click(at["x"], at["y"])
            expect(page.locator(".message")).to_contain_text(answer)
        expect(page.get_by_alt_text("The two symbols, aligned")).to_be_visible()
