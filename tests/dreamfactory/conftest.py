import pytest
from dreamfactory.game import Game


@pytest.fixture
def game(oldhaunt, tmp_path):
    return Game(oldhaunt, tmp_path)
