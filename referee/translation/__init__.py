"""The interface in each language: reading its .po files, and keeping them up to date."""
