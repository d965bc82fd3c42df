"""What all features build on: declaring an operation, its caller, its input, its refusals and the database."""
