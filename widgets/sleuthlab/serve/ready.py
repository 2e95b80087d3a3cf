"""Telling the person at the terminal that a server is up."""

import threading
import webbrowser


def announce(url: str, open_browser: bool, first_page: str = "") -> None:
    print(f"Ready: {url}\nPress Ctrl-C to stop.", flush=True)
    if open_browser:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=[first_page or url], daemon=True).start()
