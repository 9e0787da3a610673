"""An editor with Run, Stop, output and steps."""
