"""Languages as data: each folder here with a `pack.yaml` is a pack, and one engine reads them all."""
