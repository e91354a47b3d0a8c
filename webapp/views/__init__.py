"""What the page is sent. All of it is drawn from the viewer's sight, and is plain text."""
