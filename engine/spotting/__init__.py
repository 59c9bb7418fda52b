"""The spotting games: any two cards share one symbol, and whoever names it first moves a card."""
