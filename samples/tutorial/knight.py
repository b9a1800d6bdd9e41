"""Prints how many moves a knight needs to reach each square from a corner."""

JUMPS = [(x, y) for x in range(-2, 3) for y in range(-2, 3) if abs(x * y) == 2]
moves = {(0, 0): 0}
queue = [(0, 0)]
for x, y in queue:
    for square in ((x + dx, y + dy) for dx, dy in JUMPS):
        if square not in moves and 0 <= min(square) and max(square) < 8:
            moves[square] = moves[x, y] + 1
            queue.append(square)
for y in range(8):
    print([moves[x, y] for x in range(8)])
