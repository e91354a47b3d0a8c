import pytest

from pictures.renderer import Renderer


@pytest.fixture
def renderer():
    renderer = Renderer()
    yield renderer
    renderer.close()
