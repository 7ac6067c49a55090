"""Plays Char & Codes as a screen reader does: through AT-SPI and the keyboard, with no picture.

Usage: screen_reader.py PROGRAM DATA_FOLDER, on a private display and session bus.
"""

import subprocess
import sys
import time
from typing import Callable, TypeVar

from gi.repository import GLib

T = TypeVar("T")
PATIENCE_SECONDS = 30

announced: list[str] = []
focused: list[str] = []


def eventually(what: str, check: Callable[[], T]) -> T:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if found := check():
                return found
        except GLib.Error:
            pass  # The tree changed while it was being read.
        time.sleep(0.05)
    sys.exit(f"never happened: {what}\nannounced: {announced}\nfocused: {focused}")


def switch_accessibility_on() -> bool:
    request = (
        "dbus-send --session --print-reply --dest=org.a11y.Bus /org/a11y/bus"
        " org.freedesktop.DBus.Properties.Set string:org.a11y.Status"
    ).split()
    return all(
        subprocess.run([*request, f"string:{flag}", "variant:boolean:true"], capture_output=True).returncode == 0
        for flag in ("IsEnabled", "ScreenReaderEnabled")
    )


def xdotool(words: str) -> bool:
    return subprocess.run(["xdotool", *words.split()], capture_output=True).returncode == 0


def play(game: subprocess.Popen[bytes]) -> None:
    # It connects as it is imported, so the bus must be up first.
    import pyatspi

    def note_focus(event: pyatspi.Atspi.Event) -> None:
        if event.detail1:
            focused.append(event.source.name)

    pyatspi.Registry.registerEventListener(lambda event: announced.append(str(event.any_data)), "object:announcement")
    pyatspi.Registry.registerEventListener(note_focus, "object:state-changed:focused")

    def screen() -> dict[str, pyatspi.Accessible]:
        desktop = pyatspi.Registry.getDesktop(0)
        windows = [window for program in desktop if program for window in program if window]
        return {node.name: node for window in windows for node in window if node}

    def find(label: str) -> pyatspi.Accessible:
        return eventually(f"{label!r} is on screen", lambda: [screen()[label]] if label in screen() else [])[0]

    eventually("the window opens", lambda: xdotool("search --onlyvisible --class glyphcade windowfocus --sync"))
    assert find("Char & Codes").getRoleName() == "heading"
    assert find("Start").getRoleName() == "push button"
    assert any(name.startswith("A computer stores") and name.endswith("the answer.") for name in screen())
    find("Start").queryAction().doAction(0)

    find("click to match char to code")
    labels = set(screen())
    pairs = [chr(code) for code in range(65, 91) if {f"Letter {chr(code)}", f"Code {code}"} <= labels]
    assert pairs, labels
    xdotool("key Tab")
    eventually("the focus follows Tab", lambda: "click to match char to code" in focused)
    xdotool("key Return")
    eventually("the result is announced", lambda: any(f"{len(pairs)} Matched" in news for news in announced))
    for letter in pairs:
        find(f"Letter {letter}, matched")

    find(f"Pair {pairs[0]} {ord(pairs[0])}").queryComponent().grabFocus()
    eventually("its forms are announced", lambda: any(f"U+{ord(pairs[0]):04X}" in news for news in announced))
    find("Exit").queryAction().doAction(0)
    assert game.wait(PATIENCE_SECONDS) == 0


def main() -> None:
    program, data = sys.argv[1:]
    started = [subprocess.Popen(["/usr/libexec/at-spi-bus-launcher", "--launch-immediately"])]
    try:
        eventually("the accessibility bus starts", switch_accessibility_on)
        arguments = ["codes", "--seed", "12", "--level", "2", "--presenter", "software", "--data-dir", data]
        started.append(subprocess.Popen([program, *arguments]))
        play(started[-1])
    finally:
        for process in reversed(started):
            process.terminate()


main()
