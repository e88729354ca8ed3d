"""The rules that every set shares. They name no card."""
