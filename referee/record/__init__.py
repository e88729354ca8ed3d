"""The game record: text to typed lines and back, and the verdict on a whole record."""
