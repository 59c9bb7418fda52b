"""The photo finish of a grab: its times, and how far the camera's frame rate lets them be trusted."""

from cardref.engine.party.events import Finish, Grabbed
from cardref.engine.party.races import Races

TIE_RULE = "Hands that both keep hold go by the purple tip; otherwise the arm that carries it off wins."
LOOK_BACK_S = 3.0


def photo_finish(grab: Grabbed, races: Races) -> Finish | None:
    """None for a grab that no camera timed."""
    if not grab.frame_s:
        return None
    pairs = races.between(grab.t) or races.between(grab.t - LOOK_BACK_S)
    covered = None if races.between(grab.t) or not pairs else races.last_ended()
    rivals = sorted((t, name) for name, t in grab.arrivals.items() if name != grab.player)
    margin, trust = None, f"The camera sees a frame every {grab.frame_s:.3f} s, so no time here is closer than that."
    if covered is not None:
        margin = grab.t - covered
        finding = f"The pair was covered {margin:.2f} s before the eggplant moved."
    elif rivals and grab.player in grab.arrivals:
        margin = rivals[0][0] - grab.arrivals[grab.player]
        finding = (
            f"{grab.player}'s hand came {abs(margin):.2f} s {'before' if margin > 0 else 'after'} {rivals[0][1]}'s."
        )
        finding += "" if margin > 0 else f" {TIE_RULE}"
    else:
        finding = "No other hand was seen to reach it."
    too_close = margin is not None and abs(margin) < 1.01 * grab.frame_s
    if too_close:
        finding = f"Too close to call. {TIE_RULE if covered is None else 'A pair that was covered first is no pair.'}"
    appeared = max((top.t for top in pairs), default=None)
    return Finish(appeared, covered, dict(grab.arrivals), grab.t, margin, grab.frame_s, too_close, f"{finding} {trust}")
