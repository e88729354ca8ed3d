"""What a phone downloads to run Referee by itself: Pyodide, and a bundle of the app."""
