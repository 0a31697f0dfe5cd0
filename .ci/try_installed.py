"""Uses an installed `bianzheng`, named as the argument, from the command line and over HTTP."""

import json
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

command = sys.argv[1]
note = "失眠3个月，多梦易醒，心悸健忘，神疲乏力，食少便溏。舌淡苔薄白，脉细弱。"

diagnosis = json.loads(subprocess.check_output([command, "diagnose", "--json", note]))
assert diagnosis["conclusion"][0] == "心脾两虚", diagnosis["conclusion"]
assert diagnosis["plans"][0]["herbs"]

given = [command, "diagnose", "--json", note, "--candidates", "肝火上炎;心脾两虚"]
assert json.loads(subprocess.check_output(given))["conclusion"] == ["心脾两虚"]

with subprocess.Popen([command, "serve", "--no-browser"], stdout=subprocess.PIPE, text=True) as app:
    try:
        address = app.stdout.readline().split()[-1]
        with build_opener(ProxyHandler({})).open(address, timeout=60) as page:
            assert "辨证" in page.read().decode()
    finally:
        app.terminate()
print("The installed wheel works.")
