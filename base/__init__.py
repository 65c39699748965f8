"""Errors and file handling that every other folder shares."""
