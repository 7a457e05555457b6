import sys

from tuzet.cli import main

sys.exit(main())
