import pytest
from click.testing import CliRunner

from ui.cli.main import cli


@pytest.fixture
def run(clinic):
    """Runs a command on the test's clinic."""
    return lambda *arguments, input=None: CliRunner().invoke(
        cli, arguments, input, obj=lambda **_: clinic
    )
