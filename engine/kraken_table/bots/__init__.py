"""Players made of code: views in, actions out."""
