"""The yardstick: a one-button Flet counter. A stock build runs this file as it is."""

import flet as ft


def main(page):
    count = 0
    label = ft.Text("Count: 0")

    def add():
        nonlocal count
        count += 1
        label.value = f"Count: {count}"

    page.add(label, ft.Button("Add", on_click=add))


def start(page):
    """The entry for a build made as Pegboard's is."""

    def show(screen):
        main(screen)
        page.post("shown")

    ft.run(show)


if __name__ == "__main__":
    ft.run(main)
