"""Reading and writing puzzles. `table` lists the formats."""
