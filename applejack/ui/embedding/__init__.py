"""What a blogger pastes into a post. The page and the command line both write it from here."""
