"""Files that people keep and exchange. docs/formats.md describes them."""
