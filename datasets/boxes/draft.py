"""The deck that a box would make now: what was worked out, overruled by what people have said."""

from dataclasses import dataclass, replace
from typing import get_args

from cardref.datasets.boxes.box import REWARD_ROLES
from cardref.datasets.boxes.checks import Doubt
from cardref.datasets.boxes.designs import Design, LeafletName, Role
from cardref.datasets.boxes.lettering import FLAWLESS, title_and_text
from cardref.datasets.boxes.study import Study
from cardref.datasets.boxes.wording import effect_of, unique_names
from cardref.datasets.deck import Deck, Drawing
from cardref.engine.builtin_names import EMOJI_PARTY
from cardref.engine.facts import CardFacts, Effect, Thinned
from cardref.engine.names import Names
from cardref.engine.words import Language, Words, series, words

LEAFLET: tuple[LeafletName, ...] = get_args(LeafletName)
MOST_ACTION = 500  # letters
_REWARDS = {role: reward for reward, role in REWARD_ROLES.items()}
_NOUNS = {"action": "action", "emoji": "emoji", "weapon": "weapon"} | dict.fromkeys(_REWARDS.keys(), "smiley")


@dataclass(frozen=True)
class DraftCard:
    design: Design
    role: Role | None  # None while its icon has not been explained
    name: str
    copies: int
    action: str
    effect: Effect | None
    weapons: list[Design]
    leaflet: LeafletName | None
    doubt: Doubt | None


class Draft:
    def __init__(self, study: Study, language: Language = "en") -> None:
        """A card that is pointed out as one of the leaflet's, and has no title, is named in `language`."""
        study.catch_up()
        self._language = language
        self.shown = Names(study.box.deck.facts).shown
        self._study, self._box, self._holds = study, study.box, study.box.deck.holds
        designs = self._box.designs
        self.icons = study.icons.worth_asking([one for one in designs if not (one.said.role or one.seems_a_back)])
        self._opened = {design.stored.facts.name for design in designs if design.stored}
        self._back = self._likeliest_back()
        self._roles = {design: design.said.role or self._guessed_role(design) for design in designs}
        self._names = self._unique_names()
        self.cards = [self._card(design) for design in designs]
        self.in_play = [card for card in self.cards if card.role not in ("back", "nothing")]

    @property
    def has_back(self) -> bool:
        return self._back is not None or self._box.deck.back is not None

    @property
    def leaflet_names(self) -> list[LeafletName]:
        """The action cards to ask about. A box with only four has the leaflet's four, and only Fiesta's is unknown."""
        actions = [card for card in self.in_play if card.role == "action"]
        if not self._holds.smileys or all(card.design.stored for card in actions):
            return []
        return ["smoke"] if len(actions) == len(LEAFLET) else list(LEAFLET)

    @property
    def lacks(self) -> Words | None:
        """Why it cannot be saved yet."""
        if not self.in_play:
            return words("teaching.lacks-cards")
        if any(card.role is None and not card.design.stored for card in self.in_play):
            return words("teaching.lacks-meanings")
        emojis = [card for card in self.in_play if card.role == "emoji"]
        if unarmed := next((card for card in emojis if not card.weapons), None):
            return words("teaching.lacks-weapons", emoji=self.shown(unarmed.name))
        return None

    @property
    def warnings(self) -> list[Words]:
        """Weapons that Emojis list, and that the deck would not have."""
        losers: dict[Design, list[Words]] = {}
        for card in self.in_play:
            for weapon in self._listed_weapons(card.design) if card.role == "emoji" else []:
                if self._roles[weapon] != "weapon":
                    losers.setdefault(weapon, []).append(self.shown(card.name))
        return [
            words("teaching.weapon-left-out", weapon=self.shown(self._names[weapon]), emojis=series(names))
            for weapon, names in losers.items()
        ]

    def saved_into(self, deck: Deck) -> Deck:
        """`deck` is the box's as it is now, which may have learnt cards in play meanwhile."""
        cards = {card: drawing for card, drawing in deck.cards.items() if card.name not in self._opened}
        cards |= {self._facts(card): self._drawing(card.design) for card in self.in_play}
        names = {card.design.stored.facts.name: card.name for card in self.in_play if card.design.stored}
        return replace(
            deck,
            cards=cards,
            views={names.get(name, name): views for name, views in deck.views.items()},
            back=self._drawing(self._back) if self._back else deck.back,
            copies_confirmed=self._was_counted() and self._knows_what_is_dealt(),
        )

    def _was_counted(self) -> bool:
        """Not if only one of each card was shown, or only some cards were added to a deck whose counts are a guess."""
        unseen = [card for card in self.in_play if not card.design.copies]
        return any(card.copies > 1 for card in self.in_play) and not (unseen and self._box.deck.approximate)

    def _knows_what_is_dealt(self) -> bool:
        """A small table takes out the leaflet's action cards, so counts are "about" if none of them is known."""
        return self.leaflet_names != list(LEAFLET) or any(card.leaflet for card in self.in_play)

    def _likeliest_back(self) -> Design | None:
        said = [design for design in self._box.designs if design.said.role == "back"]
        seeming = [design for design in self._box.designs if design.seems_a_back and not design.said.role]
        return max(said or seeming, key=lambda design: len(design.copies), default=None)

    def _guessed_role(self, design: Design) -> Role | None:
        if design is self._back:
            return "back"
        if design.seems_a_back:
            return "nothing"
        if self._holds.smileys:
            return self._guessed_party_role(design)
        if self._holds.weapons:
            return self._guessed_kill_role(design)
        return "card"

    def _guessed_party_role(self, design: Design) -> Role | None:
        """The greatest reward that its icons show. A new card that is known to show none is an action card."""
        meanings = [icon.meaning for icon in self.icons if design in icon.designs]
        for role in reversed(_REWARDS):
            if role in meanings:
                return role
        return None if None in meanings or design.stored else "action"

    def _guessed_kill_role(self, design: Design) -> Role:
        emojis = self._study.emojis
        if design in emojis:
            return "emoji"
        if self._is_listed(design):
            return "weapon"
        if self._printed(design)[1] or emojis:
            return "action"
        return "weapon" if self._box.copies_of(design) > 1 else "emoji"

    def _is_listed(self, design: Design) -> bool:
        return any(design in listed.weapons for listed in self._study.emojis.values())

    def _printed(self, design: Design) -> tuple[str, str]:
        listed = self._study.emojis.get(design)
        return title_and_text(listed.other_lines if listed else self._study.lines[design])

    def _wanted_name(self, design: Design) -> str | None:
        said = design.said
        in_leaflet = EMOJI_PARTY[said.leaflet].say(self._language) if said.leaflet else None
        return said.name or self._printed(design)[0] or in_leaflet

    def _unique_names(self) -> dict[Design, str]:
        wanted = {design: self._wanted_name(design) for design in self._roles}
        nouns = {design: _NOUNS.get(role or "own", "card") for design, role in self._roles.items()}
        others = [card.name for card in self._box.deck.cards if card.name not in self._opened]
        return unique_names(wanted, nouns, others)

    def _card(self, design: Design) -> DraftCard:
        said, role, name = design.said, self._roles[design], self._names[design]
        action = self._printed(design)[1][:MOST_ACTION] if said.action is None else said.action
        effect = effect_of(action) if said.effect is None else said.effect
        is_party_action = role == "action" and not self._holds.weapons
        leaflet = said.leaflet or next((one for one in LEAFLET if one == name.casefold()), None)
        return DraftCard(
            design,
            role,
            name,
            self._box.copies_of(design),
            action if role == "action" else "",
            effect if is_party_action and isinstance(effect, Effect) else None,
            self._weapons(design) if role == "emoji" else [],
            leaflet if is_party_action else None,
            None if said.checked else self._doubt(design),
        )

    def _listed_weapons(self, design: Design) -> list[Design]:
        if design.said.weapons is not None:
            return [one for one in self._box.designs if one.id in design.said.weapons]
        return self._study.emojis[design].weapons if design in self._study.emojis else []

    def _weapons(self, design: Design) -> list[Design]:
        return [one for one in self._listed_weapons(design) if self._roles[one] == "weapon"]

    def _doubt(self, design: Design) -> Doubt | None:
        role, said = self._roles[design], design.said
        if role in ("back", "nothing"):
            return Doubt("another-back") if role == "nothing" and not said.role else None
        doubt = self._study.doubts.get(design)
        if doubt and (doubt.other is None or self._roles[doubt.other] != "nothing"):
            return doubt
        if role == "action" and self._holds.smileys and said.action is None and said.effect is None:
            is_read = self._printed(design)[1] and all(line.score >= FLAWLESS for line in self._study.lines[design])
            return None if is_read else Doubt("which-text")
        if not self._holds.weapons:
            return None
        listed = self._study.emojis.get(design)
        if role == "emoji" and said.weapons is None:
            return None if listed and listed.sure else Doubt("which-weapons")
        is_plain = said.role or self._is_listed(design) or self._printed(design)[1]
        return None if is_plain else Doubt("which-kind")

    def _facts(self, card: DraftCard) -> CardFacts:
        return CardFacts(
            card.name,
            card.copies,
            reward=_REWARDS.get(card.role or "card"),
            action=card.action if card.role == "action" else None,
            effect=card.effect,
            weapons=tuple(self._names[weapon] for weapon in card.weapons),
            weapon=card.role == "weapon",
            thinned=self._thinned(card),
        )

    def _thinned(self, card: DraftCard) -> Thinned | None:
        if card.role != "action" or not self._holds.smileys:
            return None
        if card.design.stored and not card.design.said.leaflet:
            return card.design.stored.facts.thinning
        if card.leaflet == "smoke":
            return Thinned.FIESTA
        return Thinned.SMALL_TABLE if card.leaflet or self.leaflet_names == ["smoke"] else None

    def _drawing(self, design: Design) -> Drawing:
        if design.stored and not self._study.quarters(design):
            return design.stored.drawing
        return self._study.picture(design).copy
