"""Making a character: the wizard, its screens (which also edit a finished one), and /new."""
