"""Checking meaning with the quality estimator, and acting on it. Its modules load ONNX Runtime only when used."""
