"""What it takes to run a trained editor, without torch or transformers: its manifest, tokenizer, decoding and gate."""
