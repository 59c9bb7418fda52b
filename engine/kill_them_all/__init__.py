"""Kill Them All: lay the weapons that each of your three Emojis lists, and be the first to kill all three."""
