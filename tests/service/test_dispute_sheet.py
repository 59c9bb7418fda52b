"""Settling disputes in a browser. The tests share ten filmed seconds of Emoji Party, which end in a false grab."""

import pytest
from playwright.sync_api import expect

from tests.running import served, until
from tests.staged import EnteredGame

pytestmark = pytest.mark.browser
PHONE = (390, 844)
PICTURE = "canvas => canvas.toDataURL()"


@pytest.fixture(scope="module")
def filmed(tmp_path_factory):
    with served(tmp_path_factory.mktemp("data"), "demo", "--game", "emoji-party", "--seed", 17) as server:
        (grab,) = until(lambda: [verdict for verdict in server.game()["verdicts"] if verdict["kind"] == "false_grab"])
        until(lambda: server.api.get("replay").json()[-1]["t"] > grab["t"] + 1.2)
        server.grab, server.command = int(grab["id"].partition(".")[0]), EnteredGame.of(server).command
        server.command("pause", paused=True)
        yield server


@pytest.fixture
def server(filmed):
    yield filmed
    while filmed.game()["undoable"]:
        filmed.command("log/undo")


def tap(page, *names):
    for name in names:
        within = page.get_by_role("dialog") if page.get_by_role("dialog").count() else page
        within.get_by_role("button", name=name).first.click()
        if name == "Dispute":
            page.get_by_role("dialog").wait_for()


def counts(server):
    return {seat["name"]: seat["cards"] for seat in server.game()["seats"]}


def test_whether_there_was_a_pair_is_settled_in_two_taps_and_the_cards_to_move_are_named(open_page, server):
    tablet, phone, before = open_page(server.link), open_page(server.link, *PHONE), counts(server)
    tap(tablet, "Dispute")
    expect(tablet.get_by_role("heading", name="Was a pair showing when North grabbed?")).to_be_visible()
    expect(tablet.get_by_label("Photo finish")).to_contain_text("The pair was covered")
    tap(tablet, "A pair was showing")
    expect(tablet.locator(".outcome-verdict").first).to_contain_text("North wins the race")
    after = counts(server)
    paid = {name: before[name] - after[name] for name in before if before[name] > after[name]}
    in_words = {1: "one card", 2: "two cards"}
    moves = [f"{name} gives {in_words[count]} to North." for name, count in paid.items()]
    assert moves
    expect(tablet.locator(".outcome-moves li")).to_have_text(moves)
    expect(phone.locator(".count")).to_have_text([str(count) for count in after.values()])
    tap(tablet, "Undo")
    expect(tablet.locator(".message")).to_have_text("Undone: the ruling “North grabbed with a pair showing”.")
    assert counts(server) == before


def test_who_was_first_is_settled_in_three_taps(open_page, server):
    page = open_page(server.link, *PHONE)
    tap(page, "Dispute", "Who was first?", "West")
    expect(page.locator(".outcome-verdict").first).to_contain_text("False grab by West")
    expect(page.locator(".outcome-counts")).to_contain_text("North")


def test_what_the_card_was_is_settled_in_three_taps(open_page, server):
    page = open_page(server.link)
    tap(page, "Dispute", "Which card was it?")
    expect(page.get_by_role("button", name="as I called it")).to_contain_text("sunglasses")
    tap(page, "neutral")
    expect(page.locator(".outcome-verdict").first).to_contain_text("East flips the straight face")
    assert server.game()["verdicts"][-1]["kind"] == "grab"  # so it covered no pair


def test_each_question_has_its_own_close_ups_and_the_replay_loops_steps_and_zooms(open_page, server):
    who, pair, card = (
        server.api.get("dispute", params={"topic": one}).json()["case"] for one in ("who", "pair", "card")
    )
    assert [len(case["evidence"]["close_ups"]) for case in (who, pair, card)] == [1, 4, 1]
    assert sorted(pair["evidence"]["owners"]) == sorted(counts(server))
    (left, top, right, bottom), (x, y, _) = who["evidence"]["close_ups"][0], who["frames"][0]["marks"]["totem"]
    assert (x, y) == pytest.approx(((left + right) / 2, (top + bottom) / 2), abs=20)
    page = open_page(server.link)
    tap(page, "Dispute")
    clock, replay = page.get_by_label("Time", exact=True), page.get_by_label("The replay", exact=True)
    assert clock.bounding_box()["y"] >= replay.bounding_box()["y"] + replay.bounding_box()["height"], "it hides nothing"
    for sign in "−+−":  # noqa: RUF001
        expect(clock).to_contain_text(sign)
    page.emulate_media(reduced_motion="reduce")
    tap(page, "Who was first?")
    page.get_by_role("heading", name="Who was first?").wait_for()
    pictures = set()
    for time in ("+0.00 s", "+0.03 s", "+0.07 s"):
        expect(clock).to_have_text(time)
        pictures.add(replay.evaluate(PICTURE))
        tap(page, "One frame on")
    expect(clock).to_have_text("+0.10 s")
    for change in (lambda: None, lambda: tap(page, "Names and marks"), lambda: tap(page, "Close up"), replay.click):
        change()
        until(lambda: replay.evaluate(PICTURE) not in pictures)
        pictures.add(replay.evaluate(PICTURE))


def test_on_a_phone_the_replay_stays_in_sight_and_a_struck_event_can_be_put_back(open_page, server):
    page, before = open_page(server.link, *PHONE), counts(server)
    tap(page, "Dispute", "Something else")
    page.get_by_role("button", name="South flips the angry face").scroll_into_view_if_needed()
    expect(page.get_by_label("The replay", exact=True)).to_be_in_viewport(ratio=0.99)
    tap(page, "South flips the angry face")
    expect(page.locator(".dispute-moment")).to_contain_text("South flips the angry face")
    expect(page.get_by_label("The replay", exact=True)).to_be_in_viewport(ratio=0.99)
    tap(page, "It never happened")
    page.get_by_role("heading", name="Settled").wait_for()
    assert counts(server) != before
    tap(page, "Back", "Put it back")
    expect(page.locator(".outcome-verdict").first).to_have_text("South flips the angry face.")
    assert counts(server) == before


@pytest.mark.parametrize("hears_of_it", [True, False])
def test_a_stale_sheet_shows_the_game_as_it_now_stands(open_page, server, hears_of_it):
    page = open_page(server.link)
    tap(page, "Dispute")
    if not hears_of_it:
        page.evaluate("async () => (await import('./shared/live.js')).followers.clear()")
    server.command(f"log/{server.grab}/change", values={"player": "West"})
    if not hears_of_it:
        tap(page, "A pair was showing")
    expect(page.get_by_role("heading", name="when West grabbed")).to_be_visible()
    expect(page.locator(".message")).to_contain_text("Someone has just changed the game")
    tap(page, "A pair was showing")
    expect(page.locator(".outcome-verdict").first).to_contain_text("West wins the race")


def test_counts_follow_the_game_and_saving_them_keeps_the_play_since(open_page, server):
    page, before = open_page(server.link), counts(server)
    tap(page, "Counts")
    page.get_by_role("group", name="South").get_by_role("button", name="One fewer").click()
    for player in ("South", "West"):
        server.command("log/insert", label="A card was flipped", values={"player": player, "card": "grin"})
    expect(page.get_by_role("spinbutton", name="West")).to_have_value(str(before["West"] - 1))
    expect(page.get_by_text("1 played since")).to_be_visible()
    tap(page, "Save")
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert counts(server) == before | {"South": before["South"] - 2, "West": before["West"] - 1}
