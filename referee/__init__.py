"""An unofficial rules reference and table referee for the card game BANG!.

The public surface is the `referee` command, the routes and the record format, as docs/ describes
them. Every Python module and name in this package is private and may change in any release.
"""

__all__: list[str] = []
