"""Finding the texts to translate, and translating the words in code."""
