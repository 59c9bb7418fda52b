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
