"""Picks the few classes of an answer that a chemist would name, and the one to lead with."""
