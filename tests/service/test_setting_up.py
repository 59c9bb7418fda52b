"""The set-up screens, in a browser."""

import numpy as np
import pytest
from playwright.sync_api import expect

from cardref.datasets.simulation.camera import Rig
from cardref.datasets.simulation.game import Plan
from cardref.engine.events import Player, Started
from cardref.service.games import GAMES
from cardref.vision.capture.videos import write_film
from cardref.vision.geometry import hour_of, tilted
from cardref.vision.moves.seating import Seating
from tests.contact_sheets import contact_sheet
from tests.mjpeg import streaming
from tests.running import served, until
from tests.setting_up import choose_game, drag, start, tap, type_names
from tests.staged import NAMES, EnteredGame, staged
from tests.tables import FACES, laid, waving_from

pytestmark = pytest.mark.browser
PAIRS, PARTY, KILL = (str(GAMES[game].rules.title) for game in ("emojinks-one", "emoji-party", "kill-them-all"))
THREE = ("Mia", "Tom", "Zoë")
LOOKS = """all => all.map(one => [
    one.querySelector("b").textContent,
    one.querySelector(".seat-shape").style.fill,
    one.querySelector(".seat-shape path").getAttribute("d"),
])"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with staged(tmp_path_factory.mktemp("data"), fps=2, seconds=600) as server:
        yield server


@pytest.fixture
def page(open_page, server):
    """After a game of two that is over, so that each test has the same to remember."""
    EnteredGame(server, "emojinks-one", THREE[:2]).finish()
    return open_page(server.link, reduced_motion="reduce")


def open_setup(page, game=None):
    """As its buttons on other screens do."""
    page.locator("#menu button").first.wait_for()
    page.evaluate("import('./setup/setup.js').then(({ openSetup }) => openSetup())")
    if game:
        choose_game(page, game)


def started(page, server):
    """What Start sent."""
    start(page)
    expect(page.locator("#sheet")).to_be_hidden()
    return server.api.get("setup").json()


def name_on_plan(page, name):
    return page.locator(".seat-name", has_text=name)


def test_five_taps_lead_from_the_link_to_a_verdict_for_the_right_player(open_page, tmp_path):
    players = (Player("Ann", 12), Player("Bo", 6))  # each where the other is first shown
    simulation = GAMES["emojinks-one"].simulate(Plan(4, players, cards=2, rig=Rig(720, 15), pause_s=1, rowdiness=0))
    write_film(simulation.frames, 15, tmp_path / "game.mp4")
    (take,) = (true for true in simulation.truth if true["kind"] == "take")
    with served(tmp_path, "serve", "--source", tmp_path / "game.mp4") as server:
        page = open_page(server.link, reduced_motion="reduce")
        page.evaluate("window.taps = 0; addEventListener('pointerdown', () => taps++)")
        page.get_by_role("button", name="Set up a game").click()
        choose_game(page, PAIRS)
        type_names(page, ("Ann", "Bo"))
        expect(page.locator("#sheet")).not_to_contain_text("o'clock")
        drag(page, name_on_plan(page, "Ann"), 0.5, 0.05)
        start(page)
        expect(page.locator("#verdict")).to_contain_text(take["player"])
        given = until(lambda: [one for one in server.game()["verdicts"] if one["kind"] == "take"])
        assert [one["player"] for one in given] == [take["player"]]
        assert page.evaluate("taps") == 5


def test_players_take_their_seats_by_waving_one_at_a_time(open_page, tmp_path):
    table = laid([(FACES[0], (330, 130)), (FACES[1], (950, 590))])
    camera = {"picture": table}
    with streaming(camera) as address, served(tmp_path, "serve", "--source", address) as server:
        page = open_page(server.link)
        open_setup(page, PAIRS)
        expect(page.get_by_text("I see 2 cards, but no hands.")).to_be_visible()
        inked = """(on, [x, y]) => on.getContext("2d").getImageData(x - 90, y - 90, 180, 180).data.some(Boolean)"""
        assert [page.locator(".plan .marks").evaluate(inked, at) for at in ([330, 130], [330, 590])] == [True, False]
        type_names(page, ("Mia", "Tom"))
        call = page.locator(".seat-call")

        camera["picture"] = waving_from(table, 2, 8)
        expect(call).to_contain_text("One at a time")
        expect(call).to_contain_text("Mia, wave")
        camera["picture"] = waving_from(table, 8)
        expect(call).to_contain_text("Tom, wave")
        expect(page.get_by_text("I see 2 cards and 1 hand.")).to_be_visible()
        camera["picture"] = table
        expect(page.get_by_text("no hands")).to_be_visible()
        camera["picture"] = waving_from(table, 8)
        expect(call).to_contain_text("That hand comes from Mia's seat")
        camera["picture"] = waving_from(table, 2)
        expect(call).to_contain_text("Everyone has a seat")

        tap(page, "setup.start")
        seats = until(server.game)["seats"]
        assert {seat["name"]: seat["hour"] for seat in seats} == pytest.approx({"Mia": 8, "Tom": 2}, abs=0.5)


def test_seats_that_nobody_has_taken_are_asked_about_before_the_game_starts(page, server):
    before = server.game()["number"]
    open_setup(page, PAIRS)
    tap(page, "setup.start")
    expect(page.get_by_text("Is each name where that player sits?")).to_be_visible()
    assert server.game()["number"] == before
    tap(page, "setup.not-yet")
    page.locator(".seating-plan").click(position={"x": 20, "y": 180})
    name_on_plan(page, "Tom").press("ArrowRight")
    expect(page.get_by_text("Everyone has a seat")).to_be_visible()
    assert [one["hour"] for one in started(page, server)["players"]] == pytest.approx([9, 0.5], abs=0.2)


def test_the_browsers_back_steps_through_the_sheet_and_typed_names_outlast_a_reload(page, server):
    open_setup(page, PAIRS)
    type_names(page, NAMES)
    page.evaluate("history.back()")
    expect(page.locator(".game-tile").first).to_be_visible()
    page.wait_for_function("() => history.state")
    page.evaluate("history.back()")
    expect(page.locator("#sheet")).to_be_hidden()
    page.reload()
    open_setup(page, PAIRS)
    expect(page.locator(".name-row input")).to_have_count(len(NAMES))
    assert [field.input_value() for field in page.locator(".name-row input").all()] == list(NAMES)
    type_names(page, ("Mia", "mia"))
    start(page)
    expect(page.locator(".message")).to_contain_text("Two players are called Mia")


def test_once_start_is_tapped_a_change_of_colours_asks_for_it_again(page):
    open_setup(page, PAIRS)
    type_names(page, THREE)
    tap(page, "setup.start")
    expect(page.locator(".seats-question")).to_be_visible()
    drag(page, name_on_plan(page, "Zoë"), 0.03, 0.8)
    drag(page, name_on_plan(page, "Tom"), 0.97, 0.5)
    expect(page.locator(".setup-foot .main")).to_have_text("Start")


def test_under_a_tilted_camera_a_name_is_drawn_and_dropped_where_the_referee_looks_for_that_seat(page):
    size, centre = (1280, 720), (0.45, 0.6)
    seating = Seating(Started(game="", players=(Player("Mia", 10.5),), centre=centre), size)
    seating.to_plan = np.linalg.inv(tilted(*size, np.radians(55)))
    there_and_back = """async ([view, centre]) => {
        const clock = new (await import("./setup/clock.js")).Clock(view);
        const place = clock.placeOf(10.5, centre);
        return [place, clock.hourAt(place, centre)];
    }"""
    page.locator("#menu button").first.wait_for()
    place, hour = page.evaluate(there_and_back, [{"size": size, "to_overhead": seating.to_plan.tolist()}, centre])
    assert [hour, hour_of(seating.from_middle(np.multiply(place, size)))] == pytest.approx([10.5, 10.5], abs=0.01)
    assert min(place) == pytest.approx(0)


def test_a_pile_marker_does_not_stay_behind_at_an_old_seat(page, server):
    open_setup(page, PAIRS)
    tap(page, "setup.piles")
    drag(page, page.locator(".marker:not(.centre)").first, 0.3, 0.7)
    assert [one["pile"] for one in started(page, server)["players"]] == [pytest.approx([0.3, 0.7], abs=0.01), None]

    open_setup(page, PAIRS)
    expect(page.locator(".marker:visible")).to_have_count(1)
    drag(page, name_on_plan(page, "Tom"), 0.5, 0.95)  # so Mia is moved too
    expect(page.locator(".marker:visible")).to_have_count(0)
    players = started(page, server)["players"]
    assert [(one["name"], round(one["hour"]), one["pile"]) for one in players] == [("Mia", 0, None), ("Tom", 6, None)]


def test_a_head_start_shows_beside_start_and_stays_out_of_another_game(page, server):
    open_setup(page, PAIRS)
    tap(page, "setup.choices")
    page.get_by_role("group", name="Tom").get_by_role("button", name="One more").click()
    tap(page, "setup.done")
    assert [one["head_start"] for one in started(page, server)["players"]] == [0, 1]

    open_setup(page, PAIRS)
    expect(page.get_by_text("Head start for Tom: 1")).to_be_visible()
    tap(page, "shared.back")
    choose_game(page, KILL)
    assert [one["head_start"] for one in started(page, server)["players"]] == [0, 0]


def test_the_oldest_starts_and_play_has_the_colours_that_set_up_showed(page, server):
    open_setup(page, PARTY)
    type_names(page, THREE)
    tap(page, "setup.start")
    expect(page.locator(".message")).to_contain_text("Who is the oldest?")
    drag(page, name_on_plan(page, "Zoë"), 0.95, 0.5)
    page.get_by_role("radio", name="Tom").check()
    shown = page.locator(".seat-name").evaluate_all(LOOKS)
    started(page, server)
    seats = [(seat["name"], seat["to_play"]) for seat in server.game()["seats"]]
    assert seats == [("Tom", True), ("Zoë", False), ("Mia", False)]
    expect(page.locator(".seat")).to_have_count(3)
    assert sorted(page.locator(".seat").evaluate_all(LOOKS)) == sorted(shown)


def test_close_keeps_the_names_and_none_is_dropped_for_a_smaller_game(page):
    open_setup(page, PAIRS)
    type_names(page, NAMES[:5])
    tap(page, "shared.close")
    open_setup(page, KILL)
    assert [field.input_value() for field in page.get_by_label("Name", exact=True).all()] == list(NAMES[:5])
    tap(page, "setup.start")
    expect(page.locator(".message")).to_contain_text("This game takes 4 players at most. Remove 1")


def test_every_game_starts_with_what_is_first_offered(page, server):
    for game in server.api.get("games").json():
        open_setup(page, game["tagline"])
        type_names(page, NAMES[: game["players"][0]])
        assert started(page, server)["game"] == server.game()["id"] == game["id"]


def test_a_number_out_of_range_or_a_missing_name_never_makes_start_do_nothing(page, server):
    open_setup(page, PAIRS)
    tap(page, "setup.choices")
    page.get_by_role("spinbutton", name="Tom").fill("-3")
    page.get_by_role("switch", name="only some of the cards").check()
    page.get_by_role("spinbutton", name="Cards in play").fill("0.5")
    tap(page, "setup.done")
    type_names(page, ("Mia", "  "))
    tap(page, "setup.start")
    expect(page.locator(".message")).to_have_text("Everyone needs a name.")
    expect(page.get_by_label("Name", exact=True).last).to_be_focused()
    page.keyboard.type("Tom")
    sent = started(page, server)
    assert (sent["cards"], [one["head_start"] for one in sent["players"]]) == (2, [0, 0])


def test_house_rules_are_remembered_and_shown_but_hints_never_ask_a_child_for_the_pin(page, server):
    EnteredGame(server, "emoji-party", THREE, rules={"hints": "on", "fiesta": "on"}).finish()
    server.api.put("lock", json={"pin": "1234"}).raise_for_status()
    try:
        open_setup(page, PARTY)
        expect(page.get_by_text("Fiesta: On")).to_be_visible()
        assert started(page, server)["rules"] == {"fiesta": "on"}
    finally:
        server.api.put("lock", json={"pin": None}, headers={"X-Pin": "1234"}).raise_for_status()


def test_a_game_that_is_put_aside_is_named_and_has_two_ways_back(page, server):
    EnteredGame(server, "emoji-party", THREE).play(2)
    for way_back in ("Undo", "Go back to it"):
        open_setup(page, PAIRS)
        expect(page.get_by_text(f"Starting puts your game of {PARTY} aside")).to_be_visible()
        started(page, server)
        expect(page.locator(".toast")).to_contain_text(f"{PARTY} is put aside")
        if way_back == "Undo":
            page.locator(".toast").get_by_role("button", name=way_back).click()
        else:
            open_setup(page)
            page.get_by_role("button", name=way_back).click()
        until(lambda: server.game()["id"] == "emoji-party")
        assert [one["kind"] for one in server.game()["verdicts"]].count("flip") == 2


def test_a_game_that_has_already_begun_asks_for_its_counts(page):
    open_setup(page, PAIRS)
    tap(page, "setup.choices")
    page.get_by_role("switch", name="We have already begun").check()
    tap(page, "setup.done")
    start(page)
    expect(page.locator("#sheet").get_by_role("spinbutton")).to_have_count(2)


def test_twelve_long_names_fit_a_phone_in_both_languages(open_page, server, tmp_path):
    EnteredGame(server, "emoji-party", 12).finish()

    def screens(page, language):
        open_setup(page, GAMES["emoji-party"].rules.title.say(language))
        yield "table"

    assert contact_sheet(open_page, server.link, screens, tmp_path / "sheet.png", devices=((390, 844),)) == []
