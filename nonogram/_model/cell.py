"""What a cell is, and what it may still be."""

from typing import TypeAlias

# 0 is an empty cell, and 1 to 26 are the inks in palette order.
Value: TypeAlias = int
EMPTY: Value = 0

# The values that a cell may still take, as a set: bit v stands for value v.
Options: TypeAlias = int


def only(value: Value) -> Options:
    return 1 << value


def anything(ink_count: int) -> Options:
    """The options of a cell about which nothing is known."""
    return (2 << ink_count) - 1


def allows(options: Options, value: Value) -> bool:
    return bool(options >> value & 1)


def is_filled(options: Options) -> bool:
    """Whether the cell is known to hold some ink, though perhaps not which."""
    return not allows(options, EMPTY)


def known_value(options: Options) -> Value | None:
    """The cell's value, if only one is left."""
    return options.bit_length() - 1 if options.bit_count() == 1 else None


def values_in(options: Options) -> list[Value]:
    return [value for value in range(options.bit_length()) if allows(options, value)]
