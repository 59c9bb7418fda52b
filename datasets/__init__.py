"""Deck folders, artwork, synthetic scenes and simulated games."""
