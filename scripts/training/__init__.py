"""The compiled parts of scripts/train_master.py."""
