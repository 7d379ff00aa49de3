"""Puts together the files that a browser loads, for the server and for `pegboard build`."""
