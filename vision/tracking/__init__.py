"""The fourth stage: following hands, cards and the totem from frame to frame."""
