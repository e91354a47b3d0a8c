import pytest

from handlers.pictures.studio import Studio


@pytest.fixture
def studio():
    studio = Studio()
    yield studio
    studio.close()
