"""Rings, ring systems, and the families that are named after them."""
