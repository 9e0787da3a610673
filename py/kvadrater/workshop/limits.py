"""What a learner's program may use."""

SECONDS = 5  # then the program is interrupted
PATIENCE = 2  # seconds more, and then the page ends the whole worker
MEMORY_MB = 512
OUTPUT_CHARACTERS = 20_000
CODE_CHARACTERS = 100_000
