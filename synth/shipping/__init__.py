"""Changes what molkind ships, and follows the ontology's releases."""
