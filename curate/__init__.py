"""Tools for curators: audit, enrichment and ontology extension."""
