"""The board: its geometry, apart from its drawing."""
