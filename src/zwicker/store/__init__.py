"""SQLite: tables with their matches, and what a device remembers."""
