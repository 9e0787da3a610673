"""Code in the reader's language."""


def translated_code(code: str, language: str) -> str:
    return code
