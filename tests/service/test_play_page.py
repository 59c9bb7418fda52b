"""The main screen: what it shows at a glance, and what it lets people do."""

import pytest
from playwright.sync_api import expect

from cardref.engine.events import Counted, Interrupted, Unexplained
from cardref.engine.kill_them_all.events import Dealt, WeaponLaid
from cardref.engine.party.events import Flipped, Grabbed
from cardref.engine.spotting.events import PairDealt, PairTaken, Placed
from cardref.engine.words import words
from tests.accessible import serious_faults_light_and_dark
from tests.hosted import hosted
from tests.running import until
from tests.staged import NAMES, EnteredGame
from tests.tapping import double_tap, tap

pytestmark = pytest.mark.browser

TABLET, PHONE = {"width": 1180, "height": 820}, {"width": 390, "height": 844}
# The words of these elements that are cut off, or broken over two lines.
BROKEN_WORDS = """(all) => all.flatMap((one) => [...one.textContent.matchAll(/[^\\s-]+/g)].filter((word) => {
    const range = new Range();
    range.setStart(one.firstChild, word.index);
    range.setEnd(one.firstChild, word.index + word[0].length);
    const tile = one.closest(".seat").getBoundingClientRect();
    return range.getClientRects().length > 1 || range.getBoundingClientRect().right > tile.right;
}).map(([word]) => word))"""
IS_UNCOVERED = """(one) => {
    const { left, right, bottom } = one.getBoundingClientRect();
    return one.contains(document.elementFromPoint((left + right) / 2, bottom - 3));
}"""


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with hosted(tmp_path_factory.mktemp("data")) as server:
        yield server


@pytest.fixture
def server(host):
    host.clear_table()
    return host


def test_a_new_pair_takes_the_last_rounds_symbol_and_colour_away(open_page, server):
    EnteredGame(server)
    page = open_page(server.link)
    server.enter(PairDealt(points=((9, 9), (50, 50)), symbol="frog"), PairTaken(player="Mia"))
    expect(page.locator("#news")).to_have_attribute("data-tone", "good")
    server.deal()
    expect(page.locator("#news p")).to_have_text("Which symbol is on both cards?")
    expect(page.locator("#news")).to_have_attribute("data-tone", "plain")
    expect(page.locator("#news small")).to_have_text("Last round: Mia takes the pair.")
    expect(page.locator("#news img, #marks circle")).to_have_count(0)


def test_a_double_tap_is_one_wrong_claim_and_a_pause_stops_claims_but_hides_no_ruling(open_page, server):
    game = EnteredGame(server, rules={"wrong-claim": "return-card"})
    game.command("counts", cards={"Mia": 5})
    round, (right, wrong, other, *_) = server.deal()
    page = open_page(server.link, has_touch=True)
    page.get_by_role("button", name="Mia").click()
    card, counts = page.get_by_alt_text("Card 1"), page.locator(".count")
    expect(card).not_to_have_js_property("naturalWidth", 0)
    box = card.bounding_box()
    for slip in (0, 5):  # a finger never lands twice on the same pixel
        page.touchscreen.tap(box["x"] + wrong[0] * box["width"] + slip, box["y"] + wrong[1] * box["height"])
    expect(page.locator(".message")).to_contain_text("Wrong, Mia")
    double_tap(page, page.locator(".enlarged .wrong"), "finger", lambda: None)
    assert [verdict["kind"] for verdict in server.game()["verdicts"]] == ["wrong_claim"]

    game.command("pause", paused=True)
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator("#paused")).to_contain_text("Paused")
    expect(page.locator("#news")).to_contain_text("Wrong, Mia")
    expect(page.locator("button.seat")).to_have_count(0)
    claim = {"game": server.game()["number"], "player": "Mia", "card": 0, "x": other[0], "y": other[1]}
    for route in (f"rounds/{round}/claim", "buzz"):
        refusal = server.api.post(route, json=claim)
        assert (refusal.status_code, refusal.json()["message"]) == (409, str(words("table.paused")))
    expect(counts).to_have_text(["4", "0"])

    tap(page, "Go on")
    page.get_by_role("button", name="Mia").click()
    card.click(position={"x": right[0] * box["width"], "y": right[1] * box["height"]})
    expect(counts).to_have_text(["6", "0"])
    expect(page.get_by_role("dialog")).to_have_count(0)
    tap(page, "Undo")
    expect(page.locator(".toast")).to_contain_text("Undone: ")
    expect(counts).to_have_text(["4", "0"])


def test_the_cards_rest_after_a_wrong_tap_and_longer_after_the_next_even_if_they_are_opened_again(open_page, server):
    EnteredGame(server)
    _, (_, *wrong) = server.deal()
    page = open_page(server.link)
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    spots, resting = server.game()["panel"]["round"]["spots"][0], page.locator(".resting")
    first, second = (page.get_by_label(f"Card 1, symbol {spots.index(spot) + 1}") for spot in wrong[:2])
    page.get_by_role("button", name="Mia").press("Enter")
    first.press("Enter")
    expect(resting).to_have_count(1)
    second.press("Enter")
    page.clock.run_for(900)
    expect(resting).to_have_count(0)
    assert len(server.game()["verdicts"]) == 1
    second.press("Enter")
    expect(resting).to_have_count(1)
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Mia").press("Enter")
    page.get_by_role("dialog").wait_for()
    page.clock.run_for(900)
    expect(resting).to_have_count(1)
    page.clock.run_for(900)
    expect(resting).to_have_count(0)


def test_time_put_aside_is_a_pause_but_a_blind_spell_is_asked_about_with_a_way_to_the_counts(open_page, server):
    EnteredGame(server)
    events = server.live.ask(lambda table: table.referee().log.events)
    until(lambda: server.live.ask(lambda table: table.referee().watcher))
    server.api.post("watch").raise_for_status()
    page, left = open_page(server.link), server.live.view.frame.t
    until(lambda: server.live.view.frame.t > left + 1)
    server.api.post("resume").raise_for_status()
    assert until(lambda: [event for event in events if isinstance(event, Interrupted)])[-1].quiet
    server.enter(Interrupted(seconds=9))
    tap(page, "No, set the counts")
    expect(page.get_by_role("dialog").get_by_role("spinbutton")).to_have_count(2)


def test_with_twelve_players_every_answer_is_on_the_screen_and_every_name_is_whole(open_page, server):
    EnteredGame(server, players=12)
    page = open_page(server.link)
    server.enter(PairDealt(), PairTaken(player="Tom", sure=False))
    answers = page.get_by_role("group", name="Who took that pair?").get_by_role("button")
    expect(answers).to_have_count(13)
    expect(page.locator(".who b")).to_have_text(NAMES)
    for size in (TABLET, PHONE):
        page.set_viewport_size(size)
        assert all(answer.evaluate(IS_UNCOVERED) for answer in answers.all())
        assert page.locator(".who b").evaluate_all(BROKEN_WORDS) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
    assert serious_faults_light_and_dark(page) == []
    answers.filter(has_text="Zoë").click()
    expect(page.locator("#verdict p")).to_have_text("Zoë takes the pair.")
    page.get_by_role("button", name="Give the last round to").click()
    page.get_by_role("dialog").get_by_role("button", name="Al", exact=True).click()
    expect(page.locator(".seat:has(.leading) .who")).to_have_text("Al")


def test_when_the_referee_has_lost_track_one_tap_repairs_the_game(open_page, server):
    EnteredGame(server, "emojinks-two", cards=12)
    page = open_page(server.link)
    server.enter(Unexplained(repairs=(Placed(t=server.live.view.frame.t, player="민준"),)))
    expect(page.locator("#verdict p")).to_have_text("Cards moved, and I could not follow. What is right?")
    expect(page.locator(".count")).to_have_text(["about 5", "about 5"])
    page.locator("#question").get_by_role("button", name="민준").click()
    expect(page.locator(".count")).to_have_text(["5", "4"])

    server.enter(Unexplained(repairs=(Counted(cards={"Mia": 1, "민준": 4}),)))
    expect(page.locator("#verdict p")).to_contain_text("The table does not agree with my counts.")
    server.enter(Counted(cards={"Mia": 3, "민준": 4}))
    expect(page.locator("#verdict p")).to_have_text("Play on!")


def test_the_leader_and_the_winner_are_those_with_fewest_where_fewest_wins(open_page, server):
    game = EnteredGame(server, "emojinks-two", 3)
    page = open_page(server.link)
    expect(page.locator("#counting")).to_contain_text("lowest wins")
    expect(page.locator(".leading")).to_have_count(0)
    game.play(1)
    expect(page.locator(".seat:has(.leading) .who")).to_have_text("Mia")
    game.finish(4, 0, 2)
    expect(page.locator("#verdict p")).to_have_text("민준 wins!")
    expect(page.locator(".podium li")).to_have_text(["민준1st", "Tom2nd", "Mia3rd"])
    expect(page.locator(".gain")).to_have_count(0)
    expect(page.locator(".confetti")).to_be_visible()
    assert serious_faults_light_and_dark(page) == []
    tap(page, "Play again")
    expect(page.locator("#verdict p")).to_contain_text("Cards dealt? Call a match")


def test_a_race_shows_and_names_its_pair_and_the_scores_say_where_the_other_cards_are(open_page, server):
    EnteredGame(server, "emoji-party", 5, cards=50).command("pause", paused=True)  # or the camera would miss the cards
    page = open_page(server.link)
    server.enter(Flipped(player="Mia", card="wink"), Flipped(player="민준", card="grin"))
    expect(page.locator("#news .next")).to_have_text("Tom's turn")
    assert list(server.game()["news"]["aloud"].values()) == [None, None], "a smiley's name would give a pair away"
    server.enter(Flipped(player="Tom", card="wink"), Grabbed(player="Mia"))
    expect(page.locator("#news p")).to_contain_text("The pair was the winking face.")
    expect(page.locator("#news").get_by_alt_text("wink")).to_have_count(2)
    away = 50 - sum(seat["cards"] for seat in server.game()["seats"])
    expect(page.locator("#notes")).to_contain_text(f"{away} cards are in the discards.")


def test_a_dead_emoji_looks_dead_and_no_weapon_is_broken_in_two(open_page, server):
    game = EnteredGame(server, "kill-them-all", 4)
    game.command("pause", paused=True)
    page = open_page(server.link)
    cards = server.live.ask(lambda table: list(table.referee().log.state.cards.values()))
    emojis = [card for card in cards if card.weapons][:12]
    server.enter(Dealt(owners={emoji.name: game.players[index // 3] for index, emoji in enumerate(emojis)}))
    server.enter(*(WeaponLaid(player="Mia", card=weapon, target=emojis[0].name) for weapon in emojis[0].weapons))
    expect(page.locator(".face-up.dead")).to_have_text(["dead"])
    expect(page.locator(".face-up.dead").get_by_alt_text(emojis[0].name)).to_have_css("filter", "grayscale(1)")
    expect(page.locator(".face-up").nth(1).locator("small")).to_have_text(emojis[1].weapons)
    for size in (TABLET, {"width": 820, "height": 1180}, PHONE):
        page.set_viewport_size(size)
        assert page.locator(".face-up small").evaluate_all(BROKEN_WORDS) == []


def test_a_game_that_is_put_aside_comes_back_by_undo_from_the_first_screen_or_from_more(open_page, server):
    EnteredGame(server).play(1)
    page = open_page(server.link)
    counts = page.locator(".count")
    for way_back in (page.locator(".toast button"), page.get_by_role("button", name="Resume Emojinks")):
        tap(page, "More", "Just watch")
        expect(page.get_by_role("heading", name="Just watching")).to_be_visible()
        way_back.click()
        expect(counts).to_have_text(["2", "0"])
    EnteredGame(server, "kill-them-all", 3)
    expect(page.locator(".toast")).to_contain_text("Your game of Emojinks, game one is put aside")
    page.reload()
    tap(page, "More")
    page.get_by_role("button", name="Resume Emojinks").click()
    expect(counts).to_have_text(["2", "0"])


def test_a_camera_in_trouble_and_a_game_unsaved_are_both_shown(open_page, server):
    state = server.api.get("state").json() | {"unsaved": "The disk is full."}
    state["camera"]["trouble"] = "The camera is covered."
    silent_stream = "EventSource = class extends EventTarget { constructor() { window.stream = super(); } close() {} }"
    page = open_page(server.link, first_script=silent_stream)
    page.wait_for_function("() => window.stream")
    page.evaluate(
        "(state) => stream.dispatchEvent(new MessageEvent('snapshot', { data: JSON.stringify(state) }))", state
    )
    assert page.locator("#trouble").inner_text() == "The camera is covered.\nThe disk is full."


def test_with_the_lock_on_buttons_that_need_the_pin_have_a_padlock_and_a_refused_rule_stays_off(open_page, server):
    EnteredGame(server, "emoji-party", 3)
    server.api.put("lock", json={"pin": "2468"}).raise_for_status()
    try:
        page = open_page(server.link)
        page.locator("body.locked .seat").first.wait_for()
        has_padlock = "(one) => getComputedStyle(one, '::after').maskImage.includes('padlock')"
        assert [one.inner_text() for one in page.locator("#menu button").all() if one.evaluate(has_padlock)] == [
            "Undo",
            "Counts",
        ]
        tap(page, "More")
        hints = page.get_by_role("radiogroup", name="Hints")
        hints.get_by_role("radio", name="On").click()
        tap(page, "Cancel")
        expect(hints.get_by_role("radio", name="Off")).to_be_checked()
        expect(page.locator(".message")).to_be_empty()
        tap(page, "Grown-up lock")
        expect(page.get_by_role("button", name="Remove the lock")).to_be_visible()
        tap(page, "Back")
    finally:
        server.api.put("lock", json={"pin": None}, headers={"X-Pin": "2468"})
    with page.expect_response("**/api/rule?*"):
        hints.get_by_role("radio", name="On").click()
    assert server.game()["house"]["hints"] == "on"
