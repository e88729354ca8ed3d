"""The rules of clubs: results, scoring, seating and tournaments. No Flask and no database."""
