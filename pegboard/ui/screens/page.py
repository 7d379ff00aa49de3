"""Any screen that is made only of the common parts: menus, questions, forms and lists."""

from pegboard.ui.widgets.page import PageScreen as View

__all__ = ["View"]
