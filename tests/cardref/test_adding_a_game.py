"""What docs/adding-a-game.md promises is true."""

import re
from pathlib import Path

from cardref.datasets.simulation.camera import Rig
from cardref.datasets.simulation.game import COMPASS_PLAYERS, Plan
from cardref.service.games import GAMES, spotting_game
from tests.tables import faults, refereed, verdicts_of

ROOT = Path(__file__).parents[2]
GUIDE = (ROOT / "docs/adding-a-game.md").read_text("utf-8")


def test_the_description_in_the_guide_is_filmed_and_refereed_with_no_other_code(monkeypatch):
    (code,), made = re.findall("```python\n(.*?)```", GUIDE, re.DOTALL), {}
    exec(code, made)
    monkeypatch.setitem(GAMES, "two-wells", spotting_game(made["TwoWells"]))
    plan = Plan(1, COMPASS_PLAYERS[:3], cards=9, rig=Rig(720, 15), pause_s=0.8)
    truth, referee = refereed("two-wells", plan, taught=True)
    assert {"place", "winner"} <= {true["kind"] for true in truth}
    assert faults(truth, verdicts_of(referee)) == []
