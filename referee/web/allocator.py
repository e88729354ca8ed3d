"""Making the C library give large blocks back to the system."""

import ctypes
import platform

_M_MMAP_THRESHOLD = -3  # from glibc's malloc.h
_LARGE_BYTES = 256 * 1024


def return_large_blocks() -> None:
    """Left alone, glibc keeps for each thread as much as its largest download ever took."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)
