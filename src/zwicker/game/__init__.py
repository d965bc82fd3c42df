"""The rules of Zwicker: the one authority on what is legal. Standard library only; docs/rules.md is the source."""
