import pytest
from playwright.sync_api import expect

from cardref.datasets.builtin import emojinks, party
from cardref.datasets.deck import load_deck
from cardref.datasets.simulation import pairs
from cardref.datasets.simulation.game import Plan
from tests import setting_up
from tests.practising import begin, play_as, spot
from tests.running import served, served_afresh, until
from tests.tables import photo_of, still_video

pytestmark = pytest.mark.browser


@pytest.fixture
def dealt(tmp_path):
    """A server on a table where two cards lie dealt, and nobody has taught the deck."""
    cards = [emojinks.card(emojinks.PURPLE, number, 320)[0] for number in (1, 2)]
    video = still_video(photo_of(cards)[0], tmp_path / "table.mp4")
    with served(tmp_path, "serve", "--source", video, "--player", "<b>Zoë</b>@6", "--player", "민준@12") as server:
        until(lambda: server.game()["panel"])
        yield server


def test_the_demo_plays_to_its_winner(open_page, tmp_path):
    *_, winner, standings = pairs.simulate(Plan(2, cards=6)).truth
    with served_afresh(tmp_path, "demo", "--cards", 6) as server:
        page = open_page(server.link)
        page.get_by_role("button", name="Play again").wait_for()
        for name in winner["players"]:
            expect(page.locator("#verdict p")).to_contain_text(name)
        expect(page.locator(".count")).to_have_text([str(count) for count in standings["cards"].values()])
        expect(page.locator("#picture")).to_have_js_property("naturalWidth", 960)


def test_a_claim_is_told_wrong_or_right_and_one_tap_gives_the_round_away(open_page, dealt):
    page = open_page(dealt.link, 390, 844)
    round = dealt.game()["panel"]["round"]["id"]
    assert dealt.game()["verdicts"] == []
    assert dealt.api.get(f"rounds/{round}/symbol.jpg").status_code == 409
    page.get_by_role("button", name="<b>Zoë</b>").click()
    for number in range(1, 9):
        with page.expect_response("**/claim*") as answer:
            page.get_by_label(f"Card 1, symbol {number}").press("Enter")
        if answer.value.json()[-1]["kind"] == "take":
            break
        expect(page.locator(".message")).to_contain_text("Wrong, <b>Zoë</b>")
        expect(page.locator(".wrong")).to_have_count(number)
        expect(page.locator(".resting")).to_have_count(0)
    expect(page.locator("#verdict p")).to_have_text("Right! <b>Zoë</b> takes the pair.")
    page.get_by_role("group", name="Give the last round to").get_by_text("민준").click()
    expect(page.locator(".count")).to_have_text(["0", "2"])
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_a_symbol_marked_special_is_remembered_for_the_deck(open_page, dealt, tmp_path):
    page, game = open_page(dealt.link), dealt.game()
    expect(page.get_by_text("leave out special symbols")).to_be_visible()
    round = game["panel"]["round"]
    for x, y, *_ in round["spots"][0]:
        claim = {"game": game["number"], "player": "민준", "card": 0, "x": x, "y": y}
        dealt.api.post(f"rounds/{round['id']}/claim", json=claim)
    page.get_by_role("button", name="This symbol is special").click()
    page.get_by_role("button", name="Remember it").click()
    expect(page.locator("#verdict p")).to_contain_text("It was the hand with 2 fingers")
    assert [symbol.count for symbol in load_deck(tmp_path / "decks/own-emojinks").symbols] == [2]
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_text("leave out special symbols")).to_be_visible()
    assert not load_deck(tmp_path / "decks/own-emojinks").symbols


def test_a_deck_is_taught_and_a_game_set_up_on_the_tablet(open_page, tmp_path):
    video = still_video(photo_of([party.face(card) for card in list(party.CARDS)[:2]], 160)[0], tmp_path / "a.mp4")
    with served(tmp_path, "serve", "--source", video) as server:
        page = open_page(server.link)
        for name in ("Teach a box", "Emoji Party", "Count these", "That is all"):
            page.get_by_role("button", name=name).click()
        page.get_by_role("radio", name="One person").click()
        page.locator(".role-own > button").first.click()
        page.get_by_role("spinbutton", name="Copies").fill("7")
        for name in ("One more", "Done"):
            page.get_by_role("button", name=name).click()
        expect(page.locator("#sheet-title")).to_have_text("9 cards, 2 different")
        page.get_by_role("button", name="Save the deck").click()
        expect(page.locator("#sheet-title")).to_have_text("Emoji Party")
        setting_up.type_names(page, "ABC")
        setting_up.start(page)
        expect(page.locator(".count")).to_have_text(["3", "3", "3"])


def test_the_emoji_party_demo_shows_top_cards_and_the_turn_and_keeps_a_pair_secret(open_page, tmp_path):
    with served(tmp_path, "demo", "--game", "emoji-party") as server:
        page = open_page(server.link)
        page.locator(".seat .card").first.wait_for()
        expect(page.locator(".seat.to-play")).to_have_count(1)
        for kind, data in server.events():
            told = [verdict["kind"] for verdict in data["game"]["verdicts"]] if kind == "snapshot" else []
            if "match" in told:
                assert "grab" in told
                break
        expect(page.locator("#verdict")).to_contain_text("wins the race")


def test_a_challenge_in_game_two_shows_both_cards(open_page, tmp_path):
    with served(tmp_path, "demo", "--game", "emojinks-two", "--cards", 8) as server:
        page = open_page(server.link)
        page.get_by_role("button", name="Play again").wait_for()
        page.get_by_role("group", name="Challenge the last card of").get_by_role("button").first.click()
        expect(page.locator("#verdict")).to_contain_text("shares the")
        expect(page.get_by_alt_text("The two cards")).to_have_js_property("naturalWidth", 720)
        page.get_by_role("button", name="No, it goes back").click()
        expect(page.locator(".count")).to_have_text(["1"] * 4)


def test_kill_them_all_shows_what_each_emoji_needs(open_page, tmp_path):
    with served(tmp_path, "demo", "--game", "kill-them-all") as server:
        page = open_page(server.link)
        page.locator("#verdict").get_by_text("It still needs").wait_for()
        expect(page.locator(".face-up")).to_have_count(12)
        expect(page.get_by_text("Taken on trust")).to_be_visible()


@pytest.mark.parametrize("status", [401, 429, 503])
def test_a_refused_stream_is_explained_and_tried_again(open_page, dealt, status):
    page = open_page("about:blank")
    page.route("**/api/events?*", lambda route: route.fulfill(status=status, json={"detail": "Not just now."}))
    page.goto(dealt.link)
    expect(page.get_by_role("alert")).to_have_text("Not just now.")
    page.unroute_all()
    expect(page.locator(".count")).to_have_text(["0", "0"])
    expect(page.get_by_role("alert")).to_have_text("The video has ended.")  # all that is still wrong


def test_a_stream_that_never_answers_is_reported(open_page, dealt):
    page = open_page(dealt.link, first_script="EventSource = class extends EventTarget { close() {} }")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")


def test_a_hidden_tab_gives_up_its_connection_and_catches_up_when_shown(open_page, dealt):
    keep_stream = "EventSource = class extends EventSource { constructor(to) { window.stream = super(to); } }"
    page = open_page(dealt.link, first_script=keep_stream)
    expect(page.locator(".count")).to_have_text(["0", "0"])
    hide = """(value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    page.evaluate(hide, True)
    assert page.evaluate("stream.readyState === EventSource.CLOSED")
    dealt.api.post("counts", json={"game": 1, "cards": {"민준": 6}})
    page.evaluate(hide, False)
    expect(page.locator(".count")).to_have_text(["0", "6"])


def test_the_board_and_practice_work_where_storage_is_blocked(open_page, dealt):
    block = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })"
    page = open_page(dealt.link, first_script=block)
    for name in ("Tap for sound", "Mute", "Unmute", "More"):
        page.get_by_role("button", name=name, exact=True).click()
    page.get_by_role("link", name="Practice").click()
    play_as(page, "Bo")
    begin(page, "normal")
    spot(page)
    page.get_by_role("button", name="Stop").click()
    page.locator(".outcome").wait_for()
    assert len(dealt.api.get("practice/runs", params={"player": "Bo"}).json()) == 1


def test_the_sound_is_of_a_type_that_safari_records_under_for_as_long_as_the_microphone_is_on(open_page, dealt):
    page = open_page(dealt.link)
    page.evaluate("""() => {
        Object.defineProperty(navigator, "audioSession", { value: { type: "auto" } });
        const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
        navigator.mediaDevices.getUserMedia = (wanted) => {
            window.askedUnder = navigator.audioSession.type;
            return ask(wanted);
        };
    }""")
    for name in ("More", "Microphone on", "Counts", "Close"):
        page.get_by_role("button", name=name, exact=True).click()
    assert page.evaluate("[askedUnder, navigator.audioSession.type]") == ["play-and-record"] * 2
    for name in ("More", "Microphone off"):
        page.get_by_role("button", name=name, exact=True).click()
    assert page.evaluate("navigator.audioSession.type") == "playback"
