"""What all games have underneath: places, cards that hands move between them, and the likeliest account of that."""
