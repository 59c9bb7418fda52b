"""Games played as video. Each script keeps its own score, so its verdicts owe nothing to the engine."""
