"""Does the default action of the control whose name starts with the argument, as a screen reader's "activate" does."""
import sys
import time

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi


def find(node, name):
    if node.get_name().startswith(name):
        return node
    children = (node.get_child_at_index(index) for index in range(node.get_child_count()))
    return next(filter(None, (find(child, name) for child in children if child)), None)


# Chromium builds its tree only once something asks for it.
deadline = time.monotonic() + 20
while not (control := find(Atspi.get_desktop(0), sys.argv[1])):
    if time.monotonic() > deadline:
        sys.exit(f"Nothing is named “{sys.argv[1]}”.")
    time.sleep(0.2)
control.do_action(0)
