"""The worker's side: running a learner's program, waiting and stepping."""
