"""All that each screen shows. `app.routes` says which is which."""
