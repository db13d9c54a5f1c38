class CheneyError(ValueError):
    """Bad input, or a trick that can't be played. Its advice names Python's arguments."""

    __module__ = "cheney"
