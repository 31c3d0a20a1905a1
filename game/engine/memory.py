"""Keeps the program from holding more memory than it uses."""

import ctypes
import gc
import sys
from contextlib import suppress


def return_free_pages() -> None:
    # A scene and its clips hold each other, and with them its pictures. What was kept for it in
    # a weak dictionary goes at the next pass.
    while gc.collect():
        pass
    trim_heap()


def trim_heap() -> None:
    """Pictures of many sizes leave holes in the heap, which glibc keeps unless it is asked."""
    if sys.platform == "linux":
        with suppress(AttributeError):  # another C library
            ctypes.CDLL(None).malloc_trim(0)
