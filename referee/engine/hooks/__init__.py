"""The hooks by which cards, abilities, events and sets bend the core rules.

A hook is a class with one method. A piece inherits the hooks that it needs, and `listeners.py`
finds the pieces that have a given hook. Each is called with the player that it bears on, its
`holder`.
"""
