from tests.postgres import book, location, postgres_url  # noqa: F401
