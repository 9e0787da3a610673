"""A first program. Change it, and press Run."""

name = "Ada"
print("Hello,", name)

for number in range(1, 6):
    print(number, "squared is", number * number)
