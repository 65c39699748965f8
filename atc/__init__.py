"""Drug classes (ATC) from structure."""
