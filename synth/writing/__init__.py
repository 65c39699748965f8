"""Writes programs with a language model: prompts, providers and the search."""
