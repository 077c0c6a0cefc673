"""A real Jupyter kernel."""

import contextlib
import sys
import tempfile

from jupyter_client.manager import KernelManager


@contextlib.contextmanager
def running_kernel(folder, python=sys.executable):
    """Gives a function that runs cells, and returns the last one's result or error."""

    def run(*cells):
        for cell in cells:
            messages = []
            client.execute_interactive(cell, output_hook=messages.append, stop_on_error=False, timeout=200)
        (shown,) = (each["content"] for each in messages if each["msg_type"] in ("execute_result", "error"))
        return shown.get("data", shown)

    with tempfile.TemporaryDirectory() as home:
        manager = KernelManager(transport="ipc", ip=f"{home}/k", connection_file=f"{home}/kernel.json")
        manager.kernel_spec.argv = [str(python), "-m", "ipykernel_launcher", "-f", "{connection_file}"]
        manager.start_kernel(cwd=str(folder), extra_arguments=[f"--ipython-dir={home}"])
        client = manager.client()
        try:
            client.start_channels()
            client.wait_for_ready(60)
            run.reset = lambda: client.execute_interactive("get_ipython().reset()", silent=True, timeout=60)
            yield run
        finally:
            client.stop_channels()
            manager.shutdown_kernel()
