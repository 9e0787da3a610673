"""Which sums do two dice give most often?"""

from random import randint

import matplotlib.pyplot as plt

THROWS = 1000

sums = []
for _ in range(THROWS):
    sums.append(randint(1, 6) + randint(1, 6))

possible = range(2, 13)
plt.bar(possible, [sums.count(n) for n in possible], label="Thrown")
plt.plot(possible, [THROWS * (6 - abs(n - 7)) / 36 for n in possible], "ko", label="Expected")
plt.xticks(possible)
plt.xlabel("Sum of two dice")
plt.ylabel("Throws")
plt.legend()
plt.show()
