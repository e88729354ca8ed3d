"""The interface in each language: reading its messages.po, and keeping that up to date."""
