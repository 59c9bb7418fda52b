"""Watches Emoji Party."""
