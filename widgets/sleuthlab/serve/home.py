from markupsafe import Markup


def home_page(base_url: str) -> Markup:
    return Markup("home")
