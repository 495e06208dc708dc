import sys

# Checked before the imports below, whose syntax an older Python cannot even read.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Applejack needs Python 3.11 or later. Install it from python.org.")

from applejack.cli import main

sys.exit(main())
