"""What docs/adding-a-game.md promises is true."""

import ast
import re
from pathlib import Path

from cardref.datasets.named_decks import BUILT_IN_DECKS
from cardref.datasets.simulation.camera import Rig
from cardref.datasets.simulation.game import COMPASS_PLAYERS, Plan
from cardref.service.games import GAMES, spotting_game
from tests.tables import faults, refereed, verdicts_of

ROOT = Path(__file__).parents[2]
GUIDE = (ROOT / "docs/adding-a-game.md").read_text("utf-8")
NAMES = "|".join({*GAMES, *BUILT_IN_DECKS})
GAME_NAME = re.compile(f"(own-|built-in:)?({NAMES})")


def sources(pattern):
    folders = ("engine", "vision", "datasets", "models", "service", "cardref")
    paths = (path for folder in folders for path in (ROOT / folder).rglob(pattern) if "vendor" not in path.parts)
    return {path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in paths}


def test_the_description_in_the_guide_is_filmed_and_refereed_with_no_other_code(monkeypatch):
    (code,), made = re.findall("```python\n(.*?)```", GUIDE, re.DOTALL), {}
    exec(code, made)
    monkeypatch.setitem(GAMES, "two-wells", spotting_game(made["TwoWells"]))
    plan = Plan(1, COMPASS_PLAYERS[:3], cards=9, rig=Rig(720, 15), pause_s=0.8)
    truth, referee = refereed("two-wells", plan, taught=True)
    assert {"place", "winner"} <= {true["kind"] for true in truth}
    assert faults(truth, verdicts_of(referee)) == []


def test_the_guide_lists_every_source_file_that_names_its_example():
    naming = [name for name, text in (sources("*.py") | sources("*.js")).items() if re.search("(?i)kill[-_]them", text)]
    assert naming
    assert [name for name in naming if f"`{name}`" not in GUIDE] == []


def branches(tree):
    """The parts of a module that choose between values: comparisons, patterns and tests of a prefix."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Compare | ast.MatchValue):
            yield from ast.walk(node)
        elif isinstance(node, ast.Call) and getattr(node.func, "attr", "") in ("startswith", "endswith"):
            yield from node.args


def test_no_python_branches_on_a_games_name():
    found = [
        f"{name}:{node.lineno}"
        for name, text in sources("*.py").items()
        for node in branches(ast.parse(text))
        if isinstance(node, ast.Constant) and GAME_NAME.fullmatch(str(node.value))
    ]
    assert found == []


def test_the_page_does_not_so_much_as_name_a_game():
    quoted_or_key = re.compile(rf"""["'`](own-|built-in:)?({NAMES})["'`]|\b({NAMES}):""")
    texts = sources("*.js") | sources("*.html") | sources("*.css")
    assert [name for name, text in texts.items() if quoted_or_key.search(text)] == []
