"""Running programs during the build."""
