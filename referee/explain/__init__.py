"""A game in words and figures: sentences, hints, odds, results and citations."""
