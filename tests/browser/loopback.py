"""A network of the tests' own, so that WebRTC can reach nothing but this machine."""

import ctypes
import fcntl
import os
import shlex
import shutil
import socket
import struct
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

_CLONE_NEWNET = 0x40000000
_SIOCSIFFLAGS, _IFF_UP = 0x8914, 1

# Where there is no namespace to be had, this keeps every other address out of the codes.
ONLY_LOOPBACK = """{
  const prototype = globalThis.RTCPeerConnection?.prototype ?? {};
  const { get } = Object.getOwnPropertyDescriptor(prototype, "localDescription") ?? {};
  const foreign = /^a=candidate:(?!.* 127\\.0\\.0\\.1 ).*\\r\\n/gm;
  Object.defineProperty(prototype, "localDescription", {
    get() {
      const { type, sdp } = get.call(this);
      return { type, sdp: sdp.replace(foreign, "") };
    },
  });
}"""


class Loopback:
    """A Linux network namespace, if we may make one. One thread lives in it and keeps it alive."""

    def __init__(self):
        self._thread = ThreadPoolExecutor(1)
        self.path = self.run(_enter_new_namespace)

    @property
    def private(self):
        return self.path is not None

    def run(self, function):
        """Sockets that the function opens are inside."""
        return self._thread.submit(function).result()

    def wrap(self, executable, folder):
        """A program that runs the given one inside."""
        if not self.private:
            return executable
        script = folder / "inside"
        command = shlex.join(["nsenter", f"--net={self.path}", executable])
        script.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        script.chmod(0o700)
        return script

    @property
    def can_drop(self):
        return self.private and bool(shutil.which("tc"))

    @contextmanager
    def dropping(self):
        """Every packet inside vanishes, and its sender is not told."""
        assert self.can_drop, "only ever in a namespace of our own"

        def queue(verb, *kind):
            command = ["tc", "qdisc", verb, "dev", "lo", "root", *kind]
            self.run(lambda: subprocess.run(command, check=True))

        queue("add", "pfifo", "limit", "0")
        try:
            yield
        finally:
            queue("del")

    def close(self):
        self._thread.shutdown()


def _enter_new_namespace():
    if sys.platform != "linux" or not shutil.which("nsenter"):
        return None
    if ctypes.CDLL(None).unshare(_CLONE_NEWNET):
        return None
    with socket.socket() as probe:
        fcntl.ioctl(probe, _SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", _IFF_UP))
    return f"/proc/{os.getpid()}/task/{threading.get_native_id()}/ns/net"
