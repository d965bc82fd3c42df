"""The parts of `zwicker play`."""
