"""In a game of pairs too, one player can be shown the answer and nobody else."""

import pytest
from playwright.sync_api import expect

from tests.hosted import hosted
from tests.staged import EnteredGame


@pytest.mark.browser
def test_the_shared_symbol_is_ringed_on_one_screen_and_stays_a_secret_from_the_table(open_page, tmp_path):
    with hosted(tmp_path) as server:
        EnteredGame(server)
        server.deal()
        page = open_page(server.link)
        page.locator("button.seat", has_text="Mia").click()
        page.get_by_role("button", name="Show me").click()
        expect(page.locator(".enlarged .answer")).to_have_count(2)
        game = server.game()
        assert server.api.get(f"rounds/{game['panel']['round']['id']}/symbol.jpg").status_code == 409
        assert {"match", "answer"}.isdisjoint(verdict["kind"] for verdict in game["verdicts"])
