"""The facts and names in content/, each loaded once."""
