"""The review: what a reviewer is asked, and what follows from the answers."""
