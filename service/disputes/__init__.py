"""Looking back at a moment: its pictures and sound, the questions about it, and what a ruling changed."""
