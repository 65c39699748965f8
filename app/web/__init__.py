"""The web app: an HTTP API, and pages that need no build step."""
