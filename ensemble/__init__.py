"""The classifier that users call, and its result type."""
