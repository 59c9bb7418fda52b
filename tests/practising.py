"""Playing the practice page, as tests of it and of other things do."""

# The page plays itself, tapping as soon as each pair is painted, and notes how long that took by its own clock.
SPOT = """async (pairs) => {
    const spans = [];
    const deadline = performance.now() + 60000;
    const frame = () => (performance.now() < deadline ? new Promise(requestAnimationFrame) : Promise.reject("stuck"));
    for (let last; spans.length < pairs;) {
        let drawn;
        while (!(drawn = document.querySelector(".two-cards")) || drawn === last) await frame();
        const seen = performance.now();
        while (!("ready" in drawn.dataset)) await frame();
        const all = [...(last = drawn).querySelectorAll("button")];
        all.find((one) => all.filter((other) => other.ariaLabel === one.ariaLabel).length > 1).click();
        spans.push((performance.now() - seen) / 1000);
    }
    return spans;
}"""
LET_A_MINUTE_PASS = "{ const now = performance.now.bind(performance); performance.now = () => now() + 61000; }"


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def play_as(page, name):
    page.locator("button.player").click()
    page.locator(".who input").fill(name)
    page.keyboard.press("Enter")
    page.locator(".who").wait_for(state="hidden")


def begin(page, kind, *choices):
    for choice in choices:
        page.get_by_role("radio", name=choice, exact=True).check()
    page.locator(f".kinds [data-kind={kind}]").click()


def spot(page, pairs=1):
    return page.evaluate(SPOT, pairs)


def sprint(page, pairs):
    """Find some pairs, and let the rest of the minute pass at once."""
    spot(page, pairs)
    page.locator("[data-ready]").wait_for()
    page.evaluate(LET_A_MINUTE_PASS)
    page.locator(".outcome").wait_for()
    page.evaluate("delete performance.now")


def stored_run(key, player, kind="normal", mode="sprint", pairs=3, seconds=2.0, **more):
    attempts = [{"symbol": "star", "seconds": seconds, "mistakes": [], "found": True}] * pairs
    run = {"id": key, "player": player, "deck": "built-in:emojinks", "kind": kind, "mode": mode}
    return run | {"when": "2027-01-01T10:00:00Z", "complete": True, "attempts": attempts} | more
