"""Making puzzles: generating them, judging and repairing drawings, and importing pictures."""
