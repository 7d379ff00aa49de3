"""Every change is one of these values. `App.check` and `App.run` do the same work on it."""
