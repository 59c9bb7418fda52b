"""The decks that come with cardref, drawn with Noto Emoji."""
