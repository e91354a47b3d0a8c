"""Starting and ending a campaign, its GMs, menus and settings."""
