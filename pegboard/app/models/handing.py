"""Keys that hand something to another app, and then say only what happened."""

from functools import partial

from pegboard.app.actions import Action, Run, Tell, call
from pegboard.app.navigator import Navigator
from pegboard.app.parts import Gesture, Key
from pegboard.i18n import tr

# A key carries what it hands over, and is sent again each time that its screen is drawn.
_LARGEST_SHARED = 3_000_000


def text_key(label: str, text: str, then: Action = (), copy: bool = False) -> Key:
    """Through the share sheet, or else by the clipboard. `then` follows only if it went."""
    gesture = Gesture("copy" if copy else "share", partial(_told, then, ""), text)
    return Key(label, (), "plain" if copy else "primary", client=gesture)


def file_key(nav: Navigator, label: str, name: str, content: bytes, then: Action = ()) -> Key:
    """Through the share sheet, or else as a download."""
    if not nav.shell.has_page or len(content) > _LARGEST_SHARED:
        return Key(label, Run(call(_save, name, content, then)), "primary")
    return Key(
        label, (), "primary", client=Gesture("file", partial(_told, then, name), name, content)
    )


async def _save(nav: Navigator, name: str, content: bytes, then: Action) -> Action:
    return _told(then, name, "saved" if await nav.shell.save_file(name, content) else "cancelled")


def _told(then: Action, file: str, outcome: str) -> Action:
    if outcome == "cancelled":
        return ()
    told = {
        "shared": tr("Sent."),
        "copied": tr("Copied. Paste it into a message."),
        "saved": tr("Look among this device’s downloads for {file}.", file=file),
    }
    if outcome not in told:
        return Tell(tr("This browser would not share or copy it."), problem=True)
    return (then, Tell(told[outcome])) if not isinstance(then, Tell) else then
