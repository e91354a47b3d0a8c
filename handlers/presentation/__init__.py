"""From what a viewer may see to text, keyboards and drawings."""
