import sys

from nonogram._cli.main import run_process

if __name__ == "__main__":
    sys.exit(run_process())
