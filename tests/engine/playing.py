"""Tiny games, played event by event."""

from dataclasses import replace

from cardref.engine.events import Player, Started
from cardref.engine.log import Log
from cardref.engine.verdicts import Unsure


class Play:
    def __init__(self, rules, names, deck, switches):
        players = tuple(Player(name, hour) for hour, name in enumerate(names))
        switches = {name.replace("_", "-"): value for name, value in switches.items()}
        self.log, self.t = Log(rules, Started(game=rules.id, players=players, deck=deck, switches=switches)), 0

    @property
    def state(self):
        return self.log.state

    def add(self, event, after=1):
        """Log an event some seconds after the last, and return the verdicts that are new."""
        self.t += after
        before = self.log.verdicts()
        self.last = self.log.add(replace(event, t=event.t or self.t))
        return [verdict for verdict in self.log.verdicts() if verdict not in before]

    def choose(self, label):
        """Tap a button of the newest question that has it, or else of an offer."""
        questions = [verdict for verdict in self.log.verdicts()[::-1] if isinstance(verdict, Unsure)]
        choices = [choice for row in (*questions, *self.state.offers()) for choice in row.choices]
        return self.add(next(choice for choice in choices if str(choice.label) == label).event)

    def counts(self):
        return list(self.state.standings().values())


def kinds(verdicts):
    return [verdict.kind for verdict in verdicts if verdict.kind != "reminder"]
