"""What a game consists of: pieces, players and the table. Plain data, with no rules."""
