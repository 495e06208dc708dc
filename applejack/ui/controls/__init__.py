"""What each message does to the model, one topic a module."""
