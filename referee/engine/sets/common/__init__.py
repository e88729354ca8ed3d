"""What several sets share, and the base game doesn't need."""
