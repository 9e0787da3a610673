"""What a learner's program draws with."""
