"""The process: command line, settings, receiving updates and sending replies."""
