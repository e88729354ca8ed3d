"""Puts Pyodide into the wheel, or into the checkout for an editable install."""

import runpy
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class FetchRuntime(BuildHookInterface):
    def initialize(self, version, build_data):
        runtime = runpy.run_path(str(Path(self.root, "referee", "runtime", "fetch.py")))
        try:
            runtime["fetch"]()
        except runtime["NotFetched"] as failure:
            self.app.display_warning(f"{failure}. Games will need the server.")
        else:
            build_data["artifacts"].append(f"/referee/runtime/{runtime['FOLDER'].name}")
