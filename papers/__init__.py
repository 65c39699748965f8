"""Triage of medicinal-chemistry papers."""
