"""Where the app runs: on the local server, or in a phone’s browser."""
