"""The store of a working registry: attempts, review answers and runs."""
