"""Learns a whole box from spreads of its cards."""
