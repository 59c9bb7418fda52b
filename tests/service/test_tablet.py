"""What tablets do otherwise than Chromium, acted out in it as their sources have it."""

import pytest
from playwright.sync_api import expect

from tests.staged import EnteredGame, staged

pytestmark = pytest.mark.browser

LIKE_SAFARI = """
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    const voices = [{ lang: "en-GB", localService: true }];
    Object.defineProperty(window, "speechSynthesis", { value: window.speech = {
        queue: [],
        get speaking() { return this.queue.length > 0; },
        getVoices: () => voices,
        speak(utterance) { if (utterance.text) this.queue.push(utterance); },
        cancel() { setTimeout(() => { this.queue = []; }, 20); },  // it is done later, to whatever is there by then
    }});
    window.locks = [];
    navigator.wakeLock.request = async () => {
        if (!window.event?.isTrusted) throw new DOMException("No tap", "NotAllowedError");
        return locks[locks.push({ released: false }) - 1];
    };
"""


def test_a_verdict_that_interrupts_another_is_spoken_and_a_lost_wake_lock_is_taken_again(open_page, tmp_path):
    with staged(tmp_path, seconds=60) as server:
        game, page = EnteredGame(server), open_page(server.link, first_script=LIKE_SAFARI)
        expect(page.get_by_text(game.players[0]).first).to_be_visible()
        page.get_by_role("heading", level=1).click()
        for player in game.players:
            game.play()
            heard = "name => speech.queue.length === 1 && speech.queue[0].text.includes(name)"
            page.wait_for_function(heard, arg=player)
        assert page.evaluate("speech.queue[0].lang") == "en-GB"
        page.evaluate("locks[0].released = true")
        page.get_by_role("heading", level=1).click()
        assert page.evaluate("locks.map((lock) => lock.released)") == [True, False]
