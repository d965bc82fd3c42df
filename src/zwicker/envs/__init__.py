"""Zwicker for research libraries. Each adapter needs its extra; docs/research.md describes them."""
