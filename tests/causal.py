"""Untrained causal models of real classes, small enough to train in a second."""

TURNS = "{% for m in messages %}<|im_start|>{{ m['role'] }}\n{{ m['content'] }}<|im_end|>\n{% endfor %}"
CHATML = TURNS + "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
NO_SYSTEM = "{% if messages[0]['role'] == 'system' %}{{ raise_exception('System role not supported') }}{% endif %}"
# As Gemma 4's: an answer begins after an empty thought, which is not shown before earlier answers.
THINKING = TURNS + (
    "{% if add_generation_prompt %}<|im_start|>assistant\n"
    "{% if enable_thinking is false %}<think></think>{% endif %}{% endif %}"
)
SIZES = {
    "hidden_size": 32,
    "intermediate_size": 64,
    "num_hidden_layers": 2,
    "num_attention_heads": 2,
    "num_key_value_heads": 2,
    "initializer_range": 0.2,
    "bos_token_id": None,
    "eos_token_id": 0,
    "pad_token_id": 0,
}
TEXT = """the old red cat dog bird sees likes finds near under house tree river and then very small color colour
Post-edit the translation into English, in the wording of any matches. Answer with it alone. system user assistant
{"matches":[["source","translation"],["terms"]],"corrections":"doubts"}"""


def tiny_tokenizer(template=CHATML):
    from tokenizers import ByteLevelBPETokenizer
    from transformers import PreTrainedTokenizerFast

    trained = ByteLevelBPETokenizer()
    special = ["<|endoftext|>", "<|im_start|>", "<|im_end|>"]
    trained.train_from_iterator([TEXT], 500, min_frequency=1, show_progress=False, special_tokens=special)
    trained.add_tokens(["<think>", "</think>"])
    return PreTrainedTokenizerFast(tokenizer_object=trained._tokenizer, eos_token=special[0], chat_template=template)


def tiny_causal(folder, kind="llama", template=CHATML, **sizes):
    """`gemma` has the classes of Gemma 4 12B, with their layers for pictures and sound."""
    import transformers

    tokenizer = tiny_tokenizer(template)
    sizes = SIZES | {"vocab_size": len(tokenizer)} | sizes
    if kind == "llama":
        config = transformers.LlamaConfig(**sizes)
    else:
        layers = {"layer_types": ["sliding_attention", "full_attention"], "sliding_window": 24}
        text = sizes | layers | {"head_dim": 16, "global_head_dim": 16, "final_logit_softcapping": 30.0}
        vision = {"mm_embed_dim": 32, "output_proj_dims": 32, "mm_posemb_size": 4, "patch_size": 2}
        config = transformers.Gemma4UnifiedConfig(
            text_config=text, vision_config=vision, audio_config={"audio_embed_dim": 64}
        )
    transformers.set_seed(0)
    transformers.AutoModelForCausalLM.from_config(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    (folder / "README.md").write_text("---\nlicense: apache-2.0\n---\n")
    return folder
