"""Steroids, terpenoids, and what the skeletons of natural products carry."""
