"""A seeded generator of labelled pictures of cards, for training the detector."""
