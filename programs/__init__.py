"""The registry: one program per class, in folders by family."""
