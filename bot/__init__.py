"""The process: command line, settings, taking updates in and sending replies out."""
