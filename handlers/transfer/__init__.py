"""Files and pasted sheets coming in, /export going out, and /forget."""
