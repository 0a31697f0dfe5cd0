import pytest

from agent.model.serving import Hardware, launch
from knowledge.errors import InputError

ALL = {"vllm": "vllm", "llama.cpp": "llama-server", "transformers": "transformers"}


@pytest.fixture(autouse=True)
def linux(monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")


@pytest.mark.parametrize(
    ("machine", "backend", "name"),
    [
        (Hardware(80, 128), "vllm", "Qwen/Qwen3-32B-AWQ"),
        (Hardware(24, 32), "vllm", "Qwen/Qwen3-14B-AWQ"),
        (Hardware(0, 128), "llama.cpp", "Qwen/Qwen3-4B-GGUF:Q4_K_M"),
        (Hardware(0, 18, apple=True), "llama.cpp", "Qwen/Qwen3-8B-GGUF:Q4_K_M"),
    ],
)
def test_the_hardware_chooses_the_server_and_the_model(machine, backend, name):
    chosen = launch(machine, ALL, 8000)
    assert (chosen.backend, chosen.name) == (backend, name)
    assert chosen.command[-4:] == ("--host", "127.0.0.1", "--port", "8000")


@pytest.mark.parametrize(
    ("gpu", "model", "backend"),
    [(24, "/models/own.gguf", "llama.cpp"), (0, "Qwen/Qwen3-4B", "transformers")],
)
def test_a_named_model_goes_to_a_server_that_can_load_it(gpu, model, backend):
    assert launch(Hardware(gpu, 32), ALL, 8000, model=model).backend == backend


def test_with_no_server_installed_it_says_which_to_install():
    with pytest.raises(InputError, match=r"llama\.cpp.*Qwen3-4B"):
        launch(Hardware(0, 16), {}, 8000)
