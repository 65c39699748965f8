"""Jinja templates for what a language model is sent."""
