"""Questions about the specs that need no driver: what a value means, and what changed."""
