"""`rankroll demo`: the real bot against the sandbox, in a browser."""
