"""What every screen stands on: words, errors, taps, the PIN and the controls."""

import pytest
from playwright.sync_api import expect

from tests.accessible import serious_faults_light_and_dark
from tests.contact_sheets import contact_sheet, page_text
from tests.staged import EnteredGame, staged
from tests.words.test_words import PARTICLES

pytestmark = pytest.mark.browser

SHARED = """async () => {
    const names = "api confirm controls dom icons korean seats sheet toast trying words".split(" ");
    window.shared = Object.assign({}, ...await Promise.all(names.map((name) => import(`./shared/${name}.js`))));
}"""
ASKS_FOR_PIN = """new Promise((answer) => {
    acting.then(() => answer(false));
    setInterval(() => document.querySelector(".pin") && answer(true), 20);
})"""
CONTROLS = """() => {
    const { chips, el, icon, languageSwitch, pictureTiles, seatStyle, segmented, stepper, toggle, t } = shared;
    window.told = [];
    const tell = (value) => told.push(value);
    const options = (...labels) => labels.map((label, value) => ({ label, value }));
    const tiles = ["cards", "trophy", "bolt"].map((name) => ({ value: name, label: name, picture: icon(name) }));
    const seats = Array.from({ length: 12 }, (_, index) => seatStyle(index)).map(({ shape, style }, index) =>
        el("b", { style: { ...style, color: "var(--seat)", "font-size": "1.4rem" } }, shape, index));
    shared.openSheet("controls", t("shared.live-table"), el("div", { className: "stack" },
        pictureTiles("Tiles", tiles, "cards", tell), segmented("Pace", options("Slow", "Quick"), 0, tell),
        chips("Chips", options("Axe", "Bow", "Bomb"), [0], tell), toggle("Hints", false, tell),
        stepper("Copies", 2, { min: 1, max: 3 }, tell), el("div", { className: "row" }, seats), languageSwitch()));
    shared.backTo(() => tell("back"));
    shared.toast(t("shared.offline"), { undo: () => tell("undo") });
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with staged(tmp_path_factory.mktemp("table")) as server:
        yield server


def ready(page):
    page.locator("#menu[aria-label]").wait_for(state="attached")
    page.evaluate(SHARED)
    return page


def act(page, action):
    """Begins an action as a tap would."""
    page.evaluate(f"() => {{ const {{ request }} = shared; window.acting = shared.trying({action})(); }}")


def test_the_language_follows_the_browser_until_it_is_switched(open_page, server):
    page = ready(open_page(server.link, locale="ko-KR"))
    expect(page.locator("html")).to_have_attribute("lang", "ko")
    assert "language=ko" in page.evaluate("shared.url('state')")
    assert page.evaluate("all => all.map(([word, pair]) => shared.withParticle(word, pair))", PARTICLES) == [
        joined for *_, joined in PARTICLES
    ]
    assert page.evaluate("shared.t('shared.seen', { things: ['지수', '민준', 'Tom'] })").startswith(
        "지수, 민준과 Tom이 "
    )
    page.evaluate("shared.openSheet('more', 'More', shared.languageSwitch())")
    page.get_by_role("dialog").get_by_role("radio", name="English").click()
    expect(page.locator("#picture")).to_have_attribute("alt", "The table, live")
    assert "language=en" in ready(page).evaluate("shared.url('state')")


def test_people_are_shown_only_sentences_that_were_written_for_them(open_page, server):
    page, sorry = ready(open_page(server.link)), page_text("shared.sorry")
    validator = [{"loc": ["body", "name"], "msg": "String should have at least 1 character"}]
    for answer, shown in (
        ({"status": 422, "json": {"message": "Type a name.", "detail": validator}}, "Type a name."),
        ({"status": 422, "json": {"detail": validator}}, sorry),
        ({"status": 400, "json": {"detail": "No such deck."}}, "No such deck."),
        ({"status": 500, "body": "Internal Server Error"}, sorry),
    ):
        page.route("**/api/games?*", lambda route, _, answer=answer: route.fulfill(**answer))
        act(page, "() => request('GET', 'games')")
        expect(page.locator(".toast")).to_have_text(shown)
    page.evaluate("shared.say('Saved.', 'good')")
    expect(page.locator(".toast")).to_have_text("Saved.")
    expect(page.get_by_role("dialog")).to_have_count(0)
    act(page, "() => shared.t('shared.lost') + null.name")
    expect(page.locator(".toast")).to_have_text(sorry)
    missing, failed = open_page.errors
    assert "shared.lost" in missing
    assert "TypeError" in failed
    open_page.errors.clear()


def test_a_button_ignores_taps_while_its_action_is_under_way(open_page, server):
    page = ready(open_page(server.link))
    begun = page.evaluate("""async () => {
        let finish, count = 0;
        const action = shared.trying(() => { count += 1; return new Promise((resolve) => { finish = resolve; }); });
        const button = shared.button("Save", action);
        button.click();
        button.click();
        const during = count;
        finish();
        await new Promise((resolve) => setTimeout(resolve));
        button.click();
        return [during, count];
    }""")
    assert begun == [1, 2]
    keys = []

    def note_key(route):
        keys.append(route.request.headers.get("idempotency-key"))
        route.fulfill()

    page.route("**/api/watch?*", note_key)
    for repeat in (False, True, True):
        page.evaluate("(repeat) => shared.request('POST', 'watch', { repeat })", repeat)
    assert keys[0] is None
    assert len(set(keys)) == 3


def test_a_pin_lasts_a_minute_within_its_sheet_and_never_opens_the_lock_or_the_link(open_page, server):
    page = ready(open_page(server.link))
    server.api.put("lock", json={"pin": "2468"}).raise_for_status()
    history = "() => request('GET', 'history')"

    def is_asked(action, pin=None):
        act(page, action)
        if not page.evaluate(ASKS_FOR_PIN):
            return False
        page.get_by_label("PIN", exact=True).fill(pin or "")
        page.get_by_role("button", name="Unlock" if pin else "Cancel").click()
        page.evaluate("acting")
        return True

    try:
        assert is_asked(history, "2468")
        assert is_asked(history), "it was entered for no sheet"
        assert is_asked("async () => { await request('GET', 'history'); shared.openSheet('a', 'A'); }", "2468")
        assert not is_asked(history)
        assert is_asked("() => request('PUT', 'lock', { body: { pin: null } })")
        assert is_asked(history, "2468")
        assert is_asked("() => request('POST', 'link')")
        assert is_asked(history, "2468")
        page.evaluate("() => { const now = Date.now; Date.now = () => now() + 60_000; }")
        assert is_asked(history, "2468")
        page.evaluate("new Promise((closed) => { shared.sheet.onclose = () => closed(); shared.closeSheet(); })")
        page.evaluate("shared.openSheet('b', 'B')")
        assert is_asked(history)
    finally:
        server.api.put("lock", json={"pin": None}, headers={"X-Pin": "2468"})


def test_the_controls_tell_what_was_chosen_and_are_accessible(open_page, server):
    page = ready(open_page(server.link, reduced_motion="reduce"))
    page.evaluate(CONTROLS)
    page.get_by_role("button", name="Undo").last.click()
    for role, name in (("radio", "trophy"), ("radio", "Quick"), ("checkbox", "Bomb"), ("switch", "Hints")):
        page.get_by_role(role, name=name).click()
    page.get_by_role("button", name="One more").click()
    expect(page.get_by_role("button", name="One more")).to_be_disabled()
    page.get_by_role("spinbutton").fill("-5")
    page.get_by_role("button", name="Back").click()
    assert page.evaluate("told") == ["undo", "trophy", 1, [0, 2], True, 3, 1, "back"]
    assert serious_faults_light_and_dark(page) == []


@pytest.mark.parametrize(
    ("game", "players"), [("emojinks-two", 2), ("kill-them-all", 4), ("emoji-party", 12), ("emojinks-one", 12)]
)
def test_any_game_can_be_entered_to_its_winner(server, game, players):
    EnteredGame(server, game, players).play(3).finish(*[1] * players)
    assert "winner" in [verdict["kind"] for verdict in server.game()["verdicts"]]


def test_the_controls_fit_in_every_language_on_every_device(open_page, server, tmp_path):
    def screens(page, _):
        ready(page).evaluate(CONTROLS)
        yield "controls"

    assert contact_sheet(open_page, server.link, screens, tmp_path / "sheet.jpg") == []
