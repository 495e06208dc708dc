"""The page as pure Python: messages change a model, and views turn the model into markup."""
