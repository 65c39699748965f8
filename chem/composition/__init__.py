"""Elements, isotopes, charges, and the components of salts and mixtures."""
