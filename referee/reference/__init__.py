"""The reference's pages in each language: their words, their links, and search."""
