figure('<open-the-lock-search start="27" target="65" swaps="off" algorithm="bfs" step="7" readonly></open-the-lock-search>')
