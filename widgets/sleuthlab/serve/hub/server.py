"""Standalone Voila for one account, which only that account can reach."""

import os
import re
import sys
import tempfile
from importlib.metadata import version
from typing import Any
from urllib.parse import urlsplit

from htpy import Node
from jupyterhub.singleuser.extension import JupyterHubAuthorizer, JupyterHubIdentityProvider

from sleuthlab import classroom
from sleuthlab.classroom.store import accounts
from sleuthlab.serve import cards
from sleuthlab.serve.hub.checks import check_settings
from sleuthlab.serve.hub.kernels import FewKernels
from sleuthlab.serve.rendering import App
from sleuthlab.serve.routes import apps_alone
from sleuthlab.serve.standalone import MAX_MESSAGE_BYTES, Standalone, standalone_config

# Jupyter runs code that it finds in these, and by default they are in the account's home folder.
_FOLDERS = ("IPYTHONDIR", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR")


class _HubApp(App):
    def turns_away(self) -> bool:
        if accounts.teaches(account := accounts.signed_in()):
            return False
        self.show(cards.not_a_teacher(self.base_url, account), 403)
        return True

    def way_out(self) -> Node:
        return cards.sign_out(self.base_url)


class _HubVoila(Standalone):
    behind_proxy = True

    def init_handlers(self) -> list[Any]:
        prefix = re.escape(self.base_url.rstrip("/"))
        signing = [(prefix + path, *rest) for path, *rest in self.identity_provider.get_handlers()]
        return [*signing, *apps_alone(self, super().init_handlers(), _HubApp)]


def serve() -> None:
    place = urlsplit(os.environ.get("JUPYTERHUB_SERVICE_URL", ""))
    if place.scheme != "http":
        sys.exit("sleuthlab: this is for a JupyterHub to start, with its internal_ssl off.")
    check_settings()
    os.environ.update({classroom.SETTING: "1", accounts.ACCOUNT: os.environ["JUPYTERHUB_USER"]})
    with tempfile.TemporaryDirectory(prefix="sleuthlab-") as scratch:
        os.environ.update(dict.fromkeys(_FOLDERS, scratch))
        config = standalone_config(place.hostname or "", place.port or 80)
        config.Voila.update(
            base_url=os.environ["JUPYTERHUB_SERVICE_PREFIX"],
            identity_provider_class=JupyterHubIdentityProvider,
            authorizer_class=JupyterHubAuthorizer,
            auto_token=True,  # Voila then leaves the token to the hub.
            tornado_settings={
                "websocket_max_message_size": MAX_MESSAGE_BYTES,
                "headers": {"X-JupyterHub-Version": version("jupyterhub")},
            },
        )
        config.VoilaConfiguration.multi_kernel_manager_class = FewKernels
        app = _HubVoila(config=config)
        app.initialize([])
        app.start()
