"""Lets the device answer a request after the control that made it has left the screen."""

import flet as ft


def accept_late_replies(page: ft.Page) -> None:
    """Flet drops the whole connection for such a reply, as when the phone is turned twice."""
    deliver = page.session.handle_invoke_method_results

    def deliver_to_page(control_id: int, call_id: str, result: object, error: str | None) -> None:
        # The call's id alone finds the caller. The control need only exist, and the page does.
        deliver(page._i, call_id, result, error)

    page.session.handle_invoke_method_results = deliver_to_page  # type: ignore[method-assign]
