class CheneyError(ValueError):
    """Bad input, or a trick that can't be played. The message is the command's."""

    __module__ = "cheney"
