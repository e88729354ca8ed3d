"""The rules. `game.Game` is the way in; docs/architecture.md is the map."""
