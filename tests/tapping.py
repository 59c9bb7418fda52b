"""Tapping a page's buttons."""

import time


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).first.click()


def double_tap(page, button, pointer, between):
    """The page has changed by the second tap, as `between` waits for. Taps carry their times, so load is no matter."""
    button.scroll_into_view_if_needed()
    box, device, began = button.bounding_box(), page.context.new_cdp_session(page), time.time()
    at = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    for number in (1, 2):
        if pointer == "mouse":
            page.mouse.move(**at)
            page.mouse.down(click_count=number)
            page.mouse.up(click_count=number)
        else:
            for kind, points, after in (("touchStart", [at], 0), ("touchEnd", [], 0.05)):
                touch = {"type": kind, "touchPoints": points, "timestamp": began + 0.2 * (number - 1) + after}
                device.send("Input.dispatchTouchEvent", touch)
        between()
    page.wait_for_timeout(900)
