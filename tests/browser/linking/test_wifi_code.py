"""The Wi-Fi code as a camera would see it."""

import json
import subprocess
from io import BytesIO

from PIL import Image

from tests.browser.harness import wait_until_ready
from tests.browser.layout import assert_fits
from tests.browser.phones import control, tap
from tooling.project import ROOT

_DECODE = """
import { readFileSync } from "node:fs";
import decodeQR from "qr/decode.js";
const [width, height] = process.argv.slice(1).map(Number);
console.log(JSON.stringify(decodeQR({ width, height, data: readFileSync(0) })));
"""


def decoded(png):
    picture = Image.open(BytesIO(png)).convert("RGBA")
    command = ["node", "--input-type=module", "-e", _DECODE, *map(str, picture.size)]
    return json.loads(subprocess.check_output(command, input=picture.tobytes(), cwd=ROOT))


def test_the_drawn_code_decodes_to_the_network(phone, site):
    phone.goto(site.url)
    wait_until_ready(phone)
    tap(phone, "phones", "wifi-code")
    control(phone, "wifi-name").fill("Möwe; Deck 9")
    control(phone, "wifi-password").fill('Yo ho:"HO"\\')
    tap(phone, "main")
    picture = phone.locator("#wifi-qr").screenshot(animations="disabled")
    assert decoded(picture) == r"WIFI:T:WPA;S:Möwe\; Deck 9;P:Yo ho\:\"HO\"\\;;"
    assert_fits(phone)
