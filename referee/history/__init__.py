"""A game as a list of edits: undo, repairs, replay and export."""
