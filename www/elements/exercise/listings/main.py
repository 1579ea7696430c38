#
# @main
#   python3 lock.py < tests.txt
from __future__ import annotations

import sys

# @ownPrinting
answers_file, sys.stdout = sys.stdout, sys.stderr
# @ownTests
__name__ = "lock"

# ANSWERS


case_count, *all_codes = sys.stdin.read().split()
for case in range(int(case_count)):
    print(fewest_moves(all_codes[2 * case], all_codes[2 * case + 1]), file=answers_file)
