"""The table screen."""

from pegboard.ui.screens.table.screen import TableScreen as View

__all__ = ["View"]
