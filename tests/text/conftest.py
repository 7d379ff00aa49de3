import pytest

from pegboard.text.catalogue import use_words


@pytest.fixture
def british():
    use_words(british=True)
    yield
    use_words(british=False)
