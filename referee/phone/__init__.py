"""Referee as it runs in a browser, on Pyodide: the server's own views, over games in memory."""
