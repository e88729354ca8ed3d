"""Questions about a position, with no stored game behind them."""
