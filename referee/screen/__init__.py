"""The table screen: panels of taps, and their HTML. It needs Jinja, and no web server."""
