"""`accelerate launch train/train.py RECIPE [OPTIONS]`: `tuzet train`, on as many devices as the launch config names."""

import sys

from tuzet.cli import main

if __name__ == "__main__":
    sys.exit(main(["train", *sys.argv[1:]]))
