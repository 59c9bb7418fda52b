"""How screens reach the referee: its ports, links and certificate."""
