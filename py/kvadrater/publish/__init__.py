"""Building the site: widgets, source excerpts, the runtime and the offline copy."""
