"""The `nonogram` command: one module for each subcommand."""
