"""The words in which people write questions, in English and Persian."""
