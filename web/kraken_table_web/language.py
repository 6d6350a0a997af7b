"""Every word on screen passes through gettext here."""

import gettext

_translations = gettext.translation("kraken_table", fallback=True)
_ = _translations.gettext
ngettext = _translations.ngettext
