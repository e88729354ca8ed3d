"""What a referee sees and taps: the history of a game, its sentences, and the taps on offer."""
