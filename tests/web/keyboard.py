import re
from html import unescape
from unittest.mock import patch


def type_keys(phone, field, keys):
    """One key at a time, at the end of whichever field has the focus."""
    for key in keys:
        held = re.search(f'data-control="{field}"[^>]*>([^<]*)', phone.html)[1]
        with patch.object(phone, "show", wraps=phone.show) as show:
            phone.type(field, unescape(held) + key)
        drawn = "".join(call.args[0] for call in show.call_args_list)
        *_, field = field, *re.findall('data-control="([^"]*)" data-focus', drawn)
    return phone
