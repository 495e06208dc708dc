"""Views turn the model into markup. They know no rules: those arrive as positions and events."""
