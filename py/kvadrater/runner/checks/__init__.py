"""What the worker does for a check: it observes a program, and reports plain values."""
