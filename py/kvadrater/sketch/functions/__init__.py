"""The public functions. Each module lists its own in __all__, in the order of the reference.

A docstring is the function's entry there: what it does, and then an example. The reference adds
the imports, and makes an example that defines no function the body of draw().
"""
