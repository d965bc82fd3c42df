"""Joins another copy of a device's data to its own, without losing anything. See docs/architecture.md."""
