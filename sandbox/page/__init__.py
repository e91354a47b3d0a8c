"""A chat page in the browser, through which one visitor plays every person in a sandbox."""

from sandbox.page.scene import Hint, Labels, Scene, Seat
from sandbox.page.server import ChatPage

__all__ = ["ChatPage", "Hint", "Labels", "Scene", "Seat"]
