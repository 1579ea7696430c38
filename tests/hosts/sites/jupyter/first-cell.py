from pathlib import Path
from IPython.display import HTML


def figure(tag):
    script = Path("open-the-lock.js").read_text()
    return HTML(f"<script>{script}</script>{tag}")


figure('<open-the-lock start="5289" target="2571"></open-the-lock>')
