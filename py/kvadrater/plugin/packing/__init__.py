"""Packing the runtime with Node, before any site is built."""
