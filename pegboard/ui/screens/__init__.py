"""A module for each way of drawing a model. None imports another; `app.routes` names them."""
