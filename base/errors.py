"""The error that users are meant to read."""


class MolkindError(Exception):
    """A fault that the user can mend. The message names the input and the cause."""
