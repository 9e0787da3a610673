"""The playground: programs, sharing, export, and a pupil's work as a whole."""
