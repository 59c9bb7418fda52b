"""The rules: events in, state and verdicts out. No pixels, clock or I/O."""
