"""Runs records through worker processes, with time limits and resuming."""
