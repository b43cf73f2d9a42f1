"""Times one peer on one roll. Usage: peers.py flint|scipy COUNT FACES RUNS; prints JSON."""

import json
import sys
import time

import flint
import numpy
import scipy
import scipy.fft


def with_flint(count, faces):
    return flint.fmpz_poly([1] * faces) ** count


def with_scipy(count, faces):
    size = count * (faces - 1) + 1
    padded = scipy.fft.next_fast_len(size, real=True)
    spectrum = scipy.fft.rfft(numpy.full(faces, 1 / faces), padded)
    return scipy.fft.irfft(spectrum**count, padded)[:size]


PEERS = {
    "flint": (with_flint, f"FLINT {flint.__FLINT_VERSION__}"),
    "scipy": (with_scipy, f"SciPy {scipy.__version__}"),
}


def main():
    solve, name = PEERS[sys.argv[1]]
    count, faces, runs = map(int, sys.argv[2:])
    times = []
    for _ in range(runs):
        started = time.perf_counter()
        chances = solve(count, faces)
        times.append(1000 * (time.perf_counter() - started))
    middle = str(chances[count * (faces - 1) // 2])
    print(json.dumps({"name": name, "times": times, "middle": middle}))


main()
