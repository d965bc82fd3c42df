"""What is kept for a device, and forgetting it."""
