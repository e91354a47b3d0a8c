"""`rankroll doctor`: it checks an installation, changes nothing, and says what to fix."""
