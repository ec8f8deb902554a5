"""The command as a process of its own. On most puzzles, starting and ending are the main cost."""

import atexit
import gc
import os
import sys

_OBJECTS_PER_COLLECTION = 200_000  # little is garbage, so little is collected


def run_process() -> int:
    status = None

    @atexit.register  # before any other handler, so that it runs after them all
    def leave_without_freeing_every_object() -> None:
        if status == 0:
            sys.stdout.flush()
            os._exit(0)

    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    from nonogram._cli.main import main  # only now, since importing makes most of the objects

    status = main()
    return status


if __name__ == "__main__":
    sys.exit(run_process())
