from datetime import UTC, datetime, timedelta

from cardref.service.history.evening import evening_of

NOW = datetime(2030, 1, 2, 1, tzinfo=UTC)


def game(hours_ago, winners, players="ABC", **more):
    begun = (NOW - timedelta(hours=hours_ago)).isoformat()
    return {"id": 1, "title": "A game", "begun": begun, "players": list(players), "winners": list(winners)} | more


def board(games, fresh_start=None):
    return [(one.place, one.name, one.won, one.played) for one in evening_of(games, NOW, fresh_start).players]


def test_wins_add_up_past_midnight_and_an_unfinished_game_counts_for_nobody():
    games = [game(0.1, ""), game(0.5, "BC"), game(2, "B", players="AB"), game(6, "C")]
    assert board(games) == [(1, "B", 2, 3), (1, "C", 2, 2), (3, "A", 0, 3)]


def test_a_long_break_or_a_fresh_start_begins_another_evening():
    games = [game(1, "A", "AB"), game(2, "B", "AB"), game(8, "B", "AB")]
    assert board(games) == [(1, "A", 1, 2), (1, "B", 1, 2)]
    assert board(games, fresh_start=NOW - timedelta(hours=1.5)) == [(1, "A", 1, 1), (2, "B", 0, 1)]
    assert board(games[2:]) == []


def test_an_old_game_that_is_finished_tonight_counts_tonight():
    assert board([game(50, "A", "AB", reopened=NOW.isoformat())]) == [(1, "A", 1, 1), (2, "B", 0, 1)]
