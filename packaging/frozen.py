"""Where both bundled programs start. Each knows which it is by its own name."""

import sys
from pathlib import Path

if __name__ == "__main__":
    if Path(sys.executable).stem.lower() == "bingo-odds":
        from bingo_gui import cli

        sys.exit(cli.main())
    from bingo_gui.ui.shell import app

    sys.exit(app.main())
