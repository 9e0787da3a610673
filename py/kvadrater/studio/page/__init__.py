"""The playground in the page."""
