"""Cuts files, as users save them, into records."""
