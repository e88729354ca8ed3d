"""Standings and results as CSV, and past results from CSV as people save it."""
