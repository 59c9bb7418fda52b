"""What people entered, in a few words."""

from cardref.engine.events import Correction, Counted, Event, Switched
from cardref.engine.log import Log
from cardref.engine.words import Words, words


def entry_words(log: Log, entry: Event) -> Words:
    state = log.state
    match entry:
        case Correction(replacement=None):
            return words("disputes.entry-struck", event=state.told(log.events[entry.target]))
        case Correction(replacement=Event() as replacement):
            return words("disputes.entry-ruled", event=state.told(replacement))
        case Counted():
            return words("disputes.entry-counts", counts=state.told(entry))
        case Switched():
            return words("disputes.entry-switched", rule=state.switches[entry.switch].title)
    return words("disputes.entry-added", event=state.told(entry))
