"""What the tutor says when a time limit stops it."""

UNCHECKED = "Time ran out before the marks were checked, so this holds only if they are right."

# By whether the marks had been checked.
OUT_OF_TIME = {
    False: "Undecided: time ran out before the marks were checked.",
    True: "Undecided: the marks are right, but time ran out before the next step was found.",
}
