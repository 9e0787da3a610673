"""Which sums do two dice give most often?"""

from random import randint

import matplotlib.pyplot as plt

THROWS = 1000

sums = []
for _ in range(THROWS):
    sums.append(randint(1, 6) + randint(1, 6))

possible = range(2, 13)
counts = []
expected = []
for n in possible:
    counts.append(sums.count(n))
    ways = 6 - abs(n - 7)
    expected.append(THROWS * ways / 36)

plt.bar(possible, counts, label="Thrown")
plt.plot(possible, expected, "ko", label="Expected")
plt.xticks(possible)
plt.xlabel("Sum of two dice")
plt.ylabel("Throws")
plt.legend()
plt.show()
