import pytest

from cardref.engine.events import Correction, Described
from cardref.engine.facts import SymbolFacts
from cardref.engine.spotting.events import Placed
from cardref.service.table.play import Play
from tests.live import enter, live_table


@pytest.mark.parametrize(("follows_up", "left"), [(True, Placed), (False, Described)])
def test_a_correction_is_undone_with_the_entry_before_only_if_it_was_stored_so(tmp_path, follows_up, left):
    live = live_table(tmp_path)
    (placed,) = enter(live, Placed(t=5, player="Zoë"))
    enter(live, Described(facts=SymbolFacts("ghost")))
    enter(live, Correction(target=placed.cause, replacement=None, follows_up=follows_up))
    play = Play.resumed(1, live.store.games, live.shelf)
    play.undo()
    assert type(play.referee.log.last_entry()) is left
