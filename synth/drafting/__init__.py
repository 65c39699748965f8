"""Drafts a program with no model."""
