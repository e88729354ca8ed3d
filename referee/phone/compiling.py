"""Bytecode for the next start, which then takes a fraction of the time.

It is made in the phone, because the server's Python is another version.
"""

import py_compile
import sys
import sysconfig
import tempfile
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_STORED, ZipFile

from referee.runtime.container import pack


class Compiler:
    """Compiles the standard library's modules that are in use. Python has kept the app's itself."""

    def __init__(self, app_folder: str) -> None:
        self._app_folder = Path(app_folder)
        version = sysconfig.get_config_var("py_version_nodot")
        self._source = next(Path(one) for one in sys.path if one.endswith(f"python{version}.zip"))
        self._library = BytesIO(self._source.read_bytes())
        self._steps = self._compile()

    def step(self) -> bool:
        """Does a little, and says whether there is more."""
        return next(self._steps, False)

    def result(self) -> tuple[bytes, bytes]:
        """The standard library with its bytecode, and the app's bytecode as a container."""
        files = {
            path.relative_to(self._app_folder).as_posix(): path.read_bytes()
            for path in self._app_folder.rglob("__pycache__/*")
        }
        return self._library.getvalue(), b"".join(pack(files))

    def _compile(self) -> Iterator[bool]:
        files = {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}
        with (
            ZipFile(self._library, "a", ZIP_STORED) as library,
            tempfile.TemporaryDirectory() as scratch,
        ):
            source, compiled = Path(scratch, "module.py"), Path(scratch, "module.pyc")
            names = set(library.namelist())
            for name in sorted(names):
                is_source = name.endswith(".py") and f"{name}c" not in names
                if is_source and f"{self._source}/{name}" in files:
                    source.write_bytes(library.read(name))
                    py_compile.compile(
                        str(source),
                        str(compiled),
                        f"{self._source}/{name}",
                        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
                    )
                    library.writestr(f"{name}c", compiled.read_bytes())
                    yield True
