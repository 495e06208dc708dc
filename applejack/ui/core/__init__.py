"""What every feature builds on: the model, screens, messages, effects and the way back."""
