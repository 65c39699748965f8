"""Functional groups."""
