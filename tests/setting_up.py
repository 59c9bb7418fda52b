"""Steps through the set-up screens, once they are open."""

from tests.contact_sheets import page_text


def tap(page, key, language="en"):
    page.locator("#sheet").get_by_role("button", name=page_text(key, language)).click()


def choose_game(page, title):
    page.locator(".game-tile", has_text=title).click()


def type_names(page, names, language="en"):
    fields = page.locator(".name-row input")
    fields.first.wait_for()
    for index, name in enumerate(names):
        if index == fields.count():
            tap(page, "setup.add-player", language)
        fields.nth(index).fill(name)


def drag(page, handle, x, y):
    """To shares of the live picture."""
    plan = page.locator(".seating-plan")
    size = plan.bounding_box()
    handle.drag_to(plan, target_position={"x": x * size["width"], "y": y * size["height"]})


def start(page):
    """With the seats as they are shown. In a game that has turns, the first name starts unless another does."""
    if page.locator(".starter input").count() and not page.locator(".starter :checked").count():
        page.locator(".starter input").first.check()
    is_asked = page.locator(".seat-name:not(.is-taken)").count() > 0
    page.locator(".setup-foot .main").click()
    if is_asked:
        tap(page, "setup.seats-are-right")
