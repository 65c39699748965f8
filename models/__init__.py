"""Learned models, their training and their weights."""
