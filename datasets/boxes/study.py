"""All that can be worked out from a box's pictures. It takes seconds, so it is kept until the cards change."""

from collections.abc import Hashable

from cardref.datasets.boxes.artwork import Artwork
from cardref.datasets.boxes.box import Box
from cardref.datasets.boxes.checks import Doubt, doubts_about
from cardref.datasets.boxes.designs import Copy, Design, Stored, turned
from cardref.datasets.boxes.icons import Icons
from cardref.datasets.boxes.lettering import FLAWLESS, Line, legible, lines_on
from cardref.datasets.boxes.upright import upright_turns
from cardref.datasets.boxes.weapons import Listed, lists_of_weapons
from cardref.vision.geometry import Picture

MOST_READ = 2  # further copies of a card whose text is in doubt


class Study:
    def __init__(self, box: Box) -> None:
        self.box = box
        self.icons = Icons()
        self.turns: dict[Design, int] = {}  # anticlockwise quarter turns that stand each upright
        self.lines: dict[Design, list[Line]] = {}
        self.emojis: dict[Design, Listed] = {}
        self.doubts: dict[Design, Doubt] = {}
        self._read_before: dict[tuple[Copy, int], list[Line]] = {}
        self._models: dict[Design, Copy | Stored] = {}
        self._studied: Hashable = None

    def catch_up(self) -> None:
        box = self.box
        cards = tuple(map(self._grounds, box.designs))
        if cards == self._studied:
            return
        self._models = {design: design.model for design in box.designs}
        self.turns = dict.fromkeys(box.designs, 0)
        self.turns |= upright_turns([design for design in box.designs if not design.stored], self._read)
        self.lines = {design: self._clearest_lines(design) for design in box.designs}
        artworks = {
            design: Artwork(self._upright(design), self.lines[design])
            for design in box.designs
            if not design.seems_a_back
        }
        if box.deck.holds.smileys:
            self.icons.find_on(artworks)
        if box.deck.holds.weapons:
            self.emojis = lists_of_weapons(artworks, {one: box.copies_of(one) for one in artworks})
        self.doubts = doubts_about(box)
        self._studied = cards

    def _grounds(self, design: Design) -> Hashable:
        """All that the study of a design depends on, so that nothing else makes it be done again."""
        has_several = self.box.copies_of(design) > 1
        return design, tuple(design.copies), has_several, design.seems_a_back

    def picture(self, design: Design) -> Picture:
        """As it will be stored."""
        return turned(self._models[design].picture, self.quarters(design))

    def quarters(self, design: Design) -> int:
        return self.turns[design] if design.said.quarters is None else design.said.quarters

    def _upright(self, design: Design) -> Picture:
        return turned(self._models[design].picture, self.turns[design])

    def _read(self, design: Design, quarters: int) -> list[Line]:
        model = self._models[design]
        if isinstance(model, Stored):
            name = model.facts.name
            return [Line(name, 1, (0, 0, 0, 0), is_sideways=False)] if model.facts.weapon else []
        return self._read_copy(model, quarters)

    def _read_copy(self, copy: Copy, quarters: int) -> list[Line]:
        if (copy, quarters) not in self._read_before:
            self._read_before[copy, quarters] = lines_on(turned(copy.picture, quarters))
        return self._read_before[copy, quarters]

    def _clearest_lines(self, design: Design) -> list[Line]:
        """Where the pictured copy is read with a doubt, another may be read with none."""
        lines = legible(self._read(design, self.turns[design]))
        if _are_flawless(lines):
            return lines
        others = [copy for copy in design.copies if copy is not self._models[design]]
        for copy in others[:MOST_READ]:
            again = legible(self._read_copy(copy, self.turns[design]))
            if len(again) == len(lines) and _are_flawless(again):
                return again
        return lines


def _are_flawless(lines: list[Line]) -> bool:
    return all(line.score >= FLAWLESS for line in lines)
