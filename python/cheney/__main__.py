"""The `cheney` command."""

import signal
import sys

from . import _native


def main() -> None:
    """Run the Rust command with this process's arguments, and exit with its status."""
    # Let Ctrl-C end the process at once. Python's own handler would wait for the command to return.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(_native.command(["cheney", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
